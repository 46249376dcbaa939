//! JSON: where a row ends, and where its members lie.

use std::error::Error;
use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::UTF_8;
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::columns::Name;
use super::masked::Masked;
use crate::input::Charset;
use crate::output::encode;

/// How many bytes the first value takes.
pub(super) fn length_of_value(
    source: impl Read,
    charset: Charset,
) -> Result<usize, Box<dyn Error>> {
    let source = Masked::new(source, charset);
    let mut values = Deserializer::from_reader(source).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => Ok(values.byte_offset()),
        Some(Err(error)) if error.is_io() => Err(error.into()),
        Some(Err(error)) => Err(format!("the JSON is damaged: {error} of this row").into()),
        None => Err("the JSON is cut off: its array is never closed".into()),
    }
}

/// The names of an object's members, and where their values lie.
pub(super) fn members(
    object: &[u8],
    charset: Charset,
) -> serde_json::Result<Vec<(Name<'_>, Range<usize>)>> {
    let spans = parse(object, charset, member_spans)?;
    Ok(spans.into_iter().map(|[key, value]| (name(&object[key], charset), value)).collect())
}

/// The value at a path such as `out.text` or `choices.0.text`, in any letter case.
pub(super) fn descend<'a>(json: &'a [u8], path: &str, charset: Charset) -> Option<&'a [u8]> {
    path.split('.').try_fold(json, |json, step| {
        let value = if json.starts_with(b"[") {
            parse(json, charset, item_spans).ok()?.into_iter().nth(step.parse().ok()?)?
        } else {
            members(json, charset).ok()?.into_iter().rfind(|(name, _)| name.plain == step)?.1
        };
        Some(&json[value])
    })
}

fn name(quoted: &[u8], charset: Charset) -> Name<'_> {
    let text = |bytes| charset.bytes.decode_without_bom_handling(bytes).0;
    let unescaped = quoted.contains(&b'\\').then(|| serde_json::from_str(&text(quoted)).ok());
    Name::new(unescaped.flatten().unwrap_or_else(|| text(&quoted[1..quoted.len() - 1])))
}

pub(super) fn write(value: &impl serde::Serialize, charset: Charset, out: &mut Vec<u8>) {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).expect("a vector takes every write");
    if charset.bytes != UTF_8 {
        let written = out.split_off(start);
        out.extend(encode(&String::from_utf8_lossy(&written), charset.bytes));
    }
}

/// Most JSON needs no mask, and is quicker without.
fn parse<T>(
    json: &[u8],
    charset: Charset,
    spans: fn(&str) -> serde_json::Result<T>,
) -> serde_json::Result<T> {
    if charset.bytes == UTF_8
        && let Ok(Ok(found)) = str::from_utf8(json).map(spans)
    {
        return Ok(found);
    }
    spans(&io::read_to_string(Masked::new(json, charset)).expect("it is all ASCII"))
}

fn span(text: &str, part: &RawValue) -> Range<usize> {
    let start = part.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + part.get().len()
}

fn item_spans(text: &str) -> serde_json::Result<Vec<Range<usize>>> {
    let items: Vec<&RawValue> = serde_json::from_str(text)?;
    Ok(items.into_iter().map(|item| span(text, item)).collect())
}

/// Where each member's name, with its quotes, and its value lie.
fn member_spans(text: &str) -> serde_json::Result<Vec<[Range<usize>; 2]>> {
    struct Members<'a>(&'a str);

    impl<'a> Visitor<'a> for Members<'a> {
        type Value = Vec<[Range<usize>; 2]>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut spans = Vec::new();
            while let Some((name, value)) = map.next_entry()? {
                spans.push([span(self.0, name), span(self.0, value)]);
            }
            Ok(spans)
        }
    }

    let mut reader = Deserializer::from_str(text);
    let spans = reader.deserialize_map(Members(text))?;
    reader.end().map(|()| spans)
}
