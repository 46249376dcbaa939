//! A cell, or a member of an object. JSON stays as it was written, since a tree of it would take
//! tens of times its size.

use std::borrow::Cow;
use std::fmt;

use hanoi_core::__private::plain;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde_json::value::RawValue;

pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    /// Any JSON but a string.
    Json(&'a str),
}

impl<'a> Value<'a> {
    pub(super) fn from_json(json: &'a str) -> Self {
        if json.starts_with('"') { Self::Text(string(json)) } else { Self::Json(json) }
    }

    pub(super) fn as_str(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json,
        }
    }

    pub(super) fn into_text(self) -> Option<Cow<'a, str>> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A whole number, also as spreadsheets and data frames write it: `12.0`, `12,00`, `1.2E+01`.
    /// One too large to hold becomes the largest that can be held.
    pub(super) fn whole(&self) -> Option<i64> {
        if let Ok(integer) = self.as_str().parse() {
            return Some(integer);
        }
        let text = match self {
            Self::Json(json) => Cow::from(*json),
            Self::Text(text) => {
                let text = plain(text).replace(',', ".");
                // To some, 1.000 is a thousand.
                if text.split_once('.').is_some_and(|(_, it)| it.len() == 3 && !it.contains('e')) {
                    return None;
                }
                text.into()
            }
        };
        let number: f64 =
            text.parse().ok().filter(|_| text.contains(|c: char| c.is_ascii_digit()))?;
        (number == number.trunc()).then_some(number as i64)
    }

    /// Hands over a list's items one by one. None if this is no list, or once `each` gives None.
    pub(super) fn for_each(&self, each: impl FnMut(Self) -> Option<()>) -> Option<()> {
        struct Items<F>(F);

        impl<'a, F: FnMut(Value<'a>) -> Option<()>> Visitor<'a> for Items<F> {
            type Value = ();

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<(), A::Error> {
                while let Some(item) = list.next_element::<&RawValue>()? {
                    self.0(Value::from_json(item.get())).ok_or_else(|| Error::custom("refused"))?;
                }
                Ok(())
            }
        }

        let Self::Json(json) = self else { return None };
        serde_json::Deserializer::from_str(json).deserialize_seq(Items(each)).ok()
    }

    /// What `read` makes of each of a list's items, if it makes something of all.
    pub(super) fn list<T>(&self, read: impl Fn(Self) -> Option<T>) -> Option<Vec<T>> {
        let mut list = Vec::new();
        self.for_each(|item| read(item).map(|item| list.push(item))).map(|()| list)
    }
}

/// The beginning of the value, for a message.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start: String = self.as_str().chars().take(40).collect();
        let more = if start.len() < self.as_str().len() { "..." } else { "" };
        match self {
            Self::Text(_) => write!(f, "{start:?}{more}"),
            Self::Json(_) => write!(f, "{start}{more}"),
        }
    }
}

/// The text of a JSON string. Half a surrogate pair, as a cut-off answer may end in, is replaced.
pub(super) fn string(json: &str) -> Cow<'_, str> {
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
