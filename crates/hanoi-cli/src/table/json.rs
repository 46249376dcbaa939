//! JSON: where a row ends, and where its members lie.

use std::error::Error;
use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::columns::Name;

/// How many bytes the first value takes.
pub(super) fn length_of_value(source: impl Read) -> Result<usize, Box<dyn Error>> {
    let mut values = Deserializer::from_reader(Masked::new(source)).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => Ok(values.byte_offset()),
        Some(Err(error)) if error.is_io() => Err(error.into()),
        Some(Err(error)) => Err(format!("the JSON is damaged: {error} of this row").into()),
        None => Err("the JSON is cut off: its array is never closed".into()),
    }
}

/// The names of an object's members, and where their values lie.
pub(super) fn members(object: &[u8]) -> serde_json::Result<Vec<(Name<'_>, Range<usize>)>> {
    let spans = match str::from_utf8(object).map(spans) {
        Ok(Ok(spans)) => spans,
        _ => spans(&io::read_to_string(Masked::new(object)).expect("it is all ASCII"))?,
    };
    Ok(spans.into_iter().map(|[key, value]| (name(&object[key]), value)).collect())
}

/// The value at a path such as `out.text` or `choices.0.text`, in any letter case.
pub(super) fn descend<'a>(json: &'a [u8], path: &str) -> Option<&'a [u8]> {
    path.split('.').try_fold(json, |json, step| {
        if json.starts_with(b"[") {
            let items: Vec<&RawValue> = serde_json::from_slice(json).ok()?;
            return Some(items.get(step.parse::<usize>().ok()?)?.get().as_bytes());
        }
        let (_, value) = members(json).ok()?.into_iter().rfind(|(name, _)| name.plain == step)?;
        Some(&json[value])
    })
}

fn name(quoted: &[u8]) -> Name<'_> {
    let bare = &quoted[1..quoted.len() - 1];
    let unescaped = bare.contains(&b'\\').then(|| serde_json::from_slice(quoted).ok());
    Name::new(unescaped.flatten().unwrap_or_else(|| String::from_utf8_lossy(bare)))
}

pub(super) fn write(value: &impl serde::Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(out, value).expect("a vector takes every write");
}

/// JSON in which what `serde_json` would refuse is masked, byte for byte: text that may not be
/// UTF-8, and Python's `NaN` and `Infinity`. Places in it are those of the original.
struct Masked<R> {
    source: R,
    in_float: bool,
}

impl<R> Masked<R> {
    fn new(source: R) -> Self {
        Self { source, in_float: false }
    }
}

impl<R: Read> Read for Masked<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(into)?;
        for byte in &mut into[..count] {
            self.in_float = b"NI".contains(byte) || (self.in_float && b"afinty".contains(byte));
            if self.in_float {
                *byte = b'1';
            } else if !byte.is_ascii() {
                *byte = b'?';
            }
        }
        Ok(count)
    }
}

/// Where each member's name, with its quotes, and its value lie.
fn spans(text: &str) -> serde_json::Result<Vec<[Range<usize>; 2]>> {
    struct Members<'a>(&'a str);

    impl<'a> Visitor<'a> for Members<'a> {
        type Value = Vec<[Range<usize>; 2]>;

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
                spans.push([span(name), span(value)]);
            }
            Ok(spans)
        }
    }

    let mut reader = Deserializer::from_str(text);
    let spans = reader.deserialize_map(Members(text))?;
    reader.end().map(|()| spans)
}
