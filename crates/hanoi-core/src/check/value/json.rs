//! Checks an answer that is the text of a JSON value.

use std::fmt;

use serde_core::de::{Deserializer as _, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::ValueChecker;
use crate::{CheckOptions, Error, Limits, Puzzle, Report};

impl Puzzle {
    /// [`Self::check_value`] for the value's JSON. A long list of moves takes no memory.
    ///
    /// # Errors
    ///
    /// The text is not JSON.
    pub fn check_json(&self, json: &str) -> Result<Report, Error> {
        self.check_json_with(json, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::check_json`], with options and limits.
    ///
    /// # Errors
    ///
    /// As for [`Self::check_value_with`], or the text is not JSON.
    pub fn check_json_with(
        &self,
        json: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let not_json = |error| Error::argument(format!("the answer is not JSON: {error}"));
        if !json.trim_start().starts_with('[') {
            let value = tree(serde_json::from_str(json).map_err(not_json)?);
            return self.check_value_with(&value, options, limits);
        }
        let mut checker = ValueChecker::new(self, options, limits)?;
        let mut reader = Deserializer::from_str(json);
        reader
            .deserialize_seq(Items(&mut checker))
            .and_then(|()| reader.end())
            .map_err(not_json)?;
        checker.finish()
    }
}

/// A list is never held as a tree, which would take tens of times its size.
struct Items<'c, 'a>(&'c mut ValueChecker<'a>);

impl<'de> Visitor<'de> for Items<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let mut going = true;
        while let Some(item) = list.next_element()? {
            going = going && self.0.push(&tree(item));
        }
        Ok(())
    }
}

/// What no tree can hold, since it is nested too deeply or has a number out of range, is `null`.
fn tree(json: &RawValue) -> Value {
    let mended = |_| serde_json::from_str(&whole_characters(json.get()));
    serde_json::from_str(json.get()).or_else(mended).unwrap_or_default()
}

/// JSON with each lone half of a surrogate pair replaced, such as a cut-off reply may end in.
fn whole_characters(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut rest) = (String::new(), json);
    while let Some(start) = rest.find('\\') {
        mended += &rest[..start];
        rest = &rest[start..];
        let (escape, length) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (&rest[..12], 12),
            (Some(0xD800..0xE000), _) => ("\u{FFFD}", 6),
            _ => (&rest[..2], 2),
        };
        mended += escape;
        rest = &rest[length..];
    }
    mended + rest
}
