//! JSON: where a row ends, and where its members lie.

use std::fmt;
use std::io::BufRead;
use std::ops::Range;

use memchr::{memchr2, memmem};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Form;
use super::columns::Name;
use super::records::{Break, Record};
use super::value::string;

/// The form of a file that begins as JSON does. `is_enough` says that no more will be looked at.
pub(super) fn form(head: &[u8], is_enough: bool) -> Option<Form> {
    let Some((first, rest)) = head.trim_ascii_start().split_first() else {
        return is_enough.then_some(Form::JsonLines);
    };
    let (space, next) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
    match (first, next.first()) {
        (b'[', Some(b'{' | b']')) => Some(Form::Json),
        (b'{', Some(_)) if memchr2(b'\n', b'\r', space).is_some() => Some(Form::Json),
        (b'{', Some(_)) => Some(Form::JsonLines),
        _ => None,
    }
}

pub(super) fn cut_line(from: &mut impl BufRead, row: &mut Record) -> Result<(), Break> {
    row.take_line_ends(from)?;
    let line_end = row.take_until(from, |held| memchr2(b'\n', b'\r', held))?;
    row.body.end = row.bytes.len();
    row.take(from, usize::from(line_end.is_some()))
}

/// Finds the items of an array by their brackets, so that only one at a time is held and parsed.
#[derive(Default)]
pub(super) struct Cutter {
    in_array: bool,
}

impl Cutter {
    pub(super) fn cut(&mut self, from: &mut impl BufRead, row: &mut Record) -> Result<(), Break> {
        let first = row.take_until(from, |held| held.iter().position(|&it| self.begins_row(it)))?;
        row.body = row.bytes.len()..row.bytes.len();
        let mut nesting = Nesting::default();
        row.take_until(from, |held| held.iter().position(|&byte| nesting.has_ended(byte)))?;
        row.body.end = row.bytes.len();
        if nesting.in_text || nesting.depth > 0 || (first.is_none() && self.in_array) {
            let problem = "a quote or a bracket is never closed: the JSON is damaged or cut off";
            return Err(Break::Malformed(row.body.start, problem));
        }
        Ok(())
    }

    fn begins_row(&mut self, byte: u8) -> bool {
        match byte {
            b'[' if !self.in_array => self.in_array = true,
            b']' => self.in_array = false,
            _ => return byte != b',' && !byte.is_ascii_whitespace(),
        }
        false
    }
}

#[derive(Default)]
struct Nesting {
    depth: usize,
    in_text: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether the value ended before this byte, or else cannot go on with it.
    fn has_ended(&mut self, byte: u8) -> bool {
        match byte {
            b'\n' | b'\r' if self.in_text => return true,
            _ if self.is_escaped => self.is_escaped = false,
            b'"' => self.in_text = !self.in_text,
            _ if self.in_text => self.is_escaped = byte == b'\\',
            b',' | b']' | b'\n' | b'\r' if self.depth == 0 => return true,
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        false
    }
}

/// Where a member's name, with its quotes, and its value lie.
pub(super) type Member = (Range<usize>, Range<usize>);

/// The members of an object. Its values may hold any bytes, and what Python writes for some floats.
pub(super) fn members(object: &[u8]) -> serde_json::Result<Vec<Member>> {
    if let Ok(Ok(members)) = str::from_utf8(object).map(parse) {
        return Ok(members);
    }
    // Those are masked with as many bytes of strict JSON.
    let mut masked: Vec<u8> =
        object.iter().map(|&it| if it.is_ascii() { it } else { b'?' }).collect();
    for float in ["NaN", "Infinity"] {
        memmem::find_iter(object, float).for_each(|at| masked[at..][..float.len()].fill(b'1'));
    }
    parse(str::from_utf8(&masked).expect("it is all ASCII"))
}

/// The value at a path such as `out.text` or `choices.0.text`, in any letter case.
pub(super) fn descend<'a>(json: &'a [u8], path: &str) -> Option<&'a [u8]> {
    let (step, rest) = path.split_once('.').map_or((path, None), |(step, it)| (step, Some(it)));
    let inner = if json.starts_with(b"[") {
        let items: Vec<&RawValue> = serde_json::from_slice(json).ok()?;
        items.get(step.parse::<usize>().ok()?)?.get().as_bytes()
    } else {
        let mut members = members(json).ok()?.into_iter();
        &json[members.rfind(|(key, _)| name(&json[key.clone()]).plain == step)?.1]
    };
    rest.map_or(Some(inner), |rest| descend(inner, rest))
}

pub(super) fn name(quoted: &[u8]) -> Name<'_> {
    Name::new(match str::from_utf8(quoted) {
        Ok(quoted) => string(quoted),
        Err(_) => String::from_utf8_lossy(&quoted[1..quoted.len() - 1]),
    })
}

fn parse(text: &str) -> serde_json::Result<Vec<Member>> {
    struct Members<'a>(&'a str);

    impl<'a> Visitor<'a> for Members<'a> {
        type Value = Vec<Member>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let span = |raw: &RawValue| {
                let start = raw.get().as_ptr().addr() - self.0.as_ptr().addr();
                start..start + raw.get().len()
            };
            let mut spans = Vec::new();
            while let Some((name, value)) = map.next_entry()? {
                spans.push((span(name), span(value)));
            }
            Ok(spans)
        }
    }

    let mut reader = serde_json::Deserializer::from_str(text);
    let spans = reader.deserialize_map(Members(text))?;
    reader.end().map(|()| spans)
}
