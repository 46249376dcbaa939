//! Rows of JSON Lines. Results are spliced into each line, whose own text is left as it is.

use std::borrow::Cow;
use std::fmt;
use std::io::Write;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::judge::Outcome;
use super::row::{Key, Row, free_name};
use super::source::Charset;
use crate::report_json;
use hanoi_core::__private::plain;

/// A line that holds a JSON object.
pub(super) struct Object<'a> {
    bytes: &'a [u8],
    charset: Charset,
    /// Each member's name, through [`plain`], and where its value lies.
    names: Vec<String>,
    values: Vec<Range<usize>>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(bytes: &'a [u8], charset: Charset) -> Result<Self, String> {
        let as_it_is = str::from_utf8(bytes).ok().filter(|_| !charset.has_pairs());
        let spans = match as_it_is.map(members) {
            Some(Ok(spans)) => spans,
            _ => members(&masked(bytes, charset)).map_err(|error| {
                let problem = error.to_string().replace(" at line 1 column", " at column");
                format!("cannot read the line as JSON ({problem}): write one whole object a line")
            })?,
        };
        let (names, values): (Vec<_>, _) = spans.into_iter().unzip();
        let name = |span: Range<usize>| plain(&string(&charset.decode(&bytes[span])));
        Ok(Self { bytes, charset, names: names.into_iter().map(name).collect(), values })
    }

    pub(super) fn read(&self) -> Result<Row, String> {
        let (mut row, mut seen) = (Row::default(), [false; Key::ALL.len()]);
        for (name, span) in self.names.iter().zip(&self.values) {
            let Some(key) = Key::named(name) else { continue };
            if std::mem::replace(&mut seen[key as usize], true) {
                return Err(format!("two keys are named {name}: rename one"));
            }
            let text = self.charset.decode(&self.bytes[span.clone()]);
            row.0[key as usize] = match &*text {
                _ if text.starts_with('"') => string(&text).into(),
                // As data frames write a missing value.
                "NaN" => Value::Null,
                _ => serde_json::from_str(&text).unwrap_or_else(|_| text.into()),
            };
        }
        Ok(row)
    }

    /// Writes the line with its results. `renamed` hears each result whose own name was taken.
    pub(super) fn write(
        &self,
        outcome: &Outcome,
        renamed: &mut impl FnMut(&str, &str),
        out: &mut Vec<u8>,
    ) {
        let (distance, mut copied) = (json!(outcome.distance), 0);
        for (_, span) in self.names.iter().zip(&self.values).filter(|(name, _)| *name == "distance")
        {
            out.extend(&self.bytes[copied..span.start]);
            write_ascii(&distance, out);
            copied = span.end;
        }
        let after_brace =
            || self.bytes.iter().position(|&byte| byte == b'{').map_or(0, |at| at + 1);
        let end = self.values.last().map_or_else(after_brace, |span| span.end);
        out.extend(&self.bytes[copied..end]);

        let spaced = self.values.first().is_some_and(|span| self.bytes[span.start - 1] == b' ');
        let space = if spaced { " " } else { "" };
        let report = outcome.report.iter().flat_map(report_json::fields);
        let report = report.filter(|(name, _)| name != "distance");
        let distance = (copied == 0).then(|| ("distance".to_owned(), distance));
        let added = distance.into_iter().chain(report);
        for (index, (name, value)) in
            added.chain([("error".into(), json!(outcome.error))]).enumerate()
        {
            let free = free_name(&name, &self.names);
            if free != name {
                renamed(&name, &free);
            }
            let comma = if index == 0 && self.names.is_empty() { "" } else { "," };
            write!(out, "{comma}{space}\"{free}\":{space}").expect("a vector takes every write");
            write_ascii(&value, out);
        }
        out.extend(&self.bytes[end..]);
    }
}

/// Writes a line that is no object as one that holds it, so that the output is still JSON Lines.
pub(super) fn write_unread(line: &str, outcome: &Outcome, out: &mut Vec<u8>) {
    write_ascii(&json!({"input": line, "distance": null, "error": outcome.error}), out);
}

/// Writes JSON in ASCII alone, which is right in every encoding.
fn write_ascii(value: &Value, out: &mut Vec<u8>) {
    for unit in value.to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => out.push(byte),
            _ => out.extend(format!("\\u{unit:04x}").bytes()),
        }
    }
}

/// The line as strict JSON in ASCII, with everything in its place: other characters are blanked
/// out, as are the `NaN` and `Infinity` that Python writes.
fn masked(bytes: &[u8], charset: Charset) -> String {
    let (mut text, mut in_pair) = (String::with_capacity(bytes.len()), false);
    for &byte in bytes {
        let hidden = in_pair || !byte.is_ascii();
        in_pair = charset.has_pairs() && !in_pair && (0x81..0xff).contains(&byte);
        text.push(if hidden { '_' } else { char::from(byte) });
    }
    // In a string, a byte-order mark is three blanked bytes like any others.
    if bytes.starts_with("\u{feff}".as_bytes()) {
        text.replace_range(..3, "   ");
    }
    text.replace("NaN", "111").replace("Infinity", "11111111")
}

/// Where each member's name and value lie in the text of an object.
fn members(text: &str) -> serde_json::Result<Vec<(Range<usize>, Range<usize>)>> {
    struct Members<'a>(&'a str);

    impl<'a> Visitor<'a> for Members<'a> {
        type Value = Vec<(Range<usize>, Range<usize>)>;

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

/// The text of a JSON string. Half a surrogate pair, as a cut-off answer may end in, is replaced.
fn string(json: &str) -> Cow<'_, str> {
    struct Lossy;

    impl Visitor<'_> for Lossy {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            Ok(String::from_utf8_lossy(bytes).into_owned())
        }
    }

    if !json.contains('\\') {
        return json.trim_matches('"').into();
    }
    serde_json::Deserializer::from_str(json).deserialize_bytes(Lossy).map_or(json.into(), Cow::from)
}
