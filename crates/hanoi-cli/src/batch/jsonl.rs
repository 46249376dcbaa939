//! Rows of JSON Lines. Results are spliced into each line, whose own text is left as it is.

use std::fmt::{self, Write};
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::json;
use serde_json::value::RawValue;

use super::buffer::Edit;
use super::columns::{Columns, Header, Key};
use super::judge::Outcome;
use super::row::Row;
use super::value::{Value, string};
use crate::report_json;

/// A line that holds a JSON object.
pub(super) struct Object<'a> {
    line: &'a str,
    pub(super) header: Header,
    /// Where each member's value lies.
    values: Vec<Range<usize>>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(line: &'a str, columns: &Columns) -> Result<Self, String> {
        // What Python writes for some floats, and the mark of a file that was joined on, are masked
        // with as many bytes of strict JSON.
        let masked = || {
            line.replace("NaN", "111").replace("Infinity", "11111111").replace('\u{feff}', "   ")
        };
        let spans = members(line).or_else(|_| members(&masked())).map_err(|error| {
            let problem = error.to_string().replace(" at line 1 column", " at column");
            format!("cannot read the line as JSON ({problem}): write one whole object a line")
        })?;
        let (names, values) = spans
            .into_iter()
            .map(|(name, value)| (string(&line[name]).into_owned(), value))
            .unzip();
        Ok(Self { line, header: columns.header(names), values })
    }

    pub(super) fn read(&self) -> Result<Row<'a>, String> {
        self.header.refuse_twins()?;
        Ok(Row::new(&self.header, |place| Value::from_json(&self.line[self.values[place].clone()])))
    }

    /// The edits that give the line its results. `rename` gives the name that each goes by.
    pub(super) fn results(
        &self,
        outcome: &Outcome,
        mut rename: impl FnMut(&str) -> String,
    ) -> Vec<Edit> {
        let (own, distance) = (self.header.place(Key::Distance), json!(outcome.distance));
        let replaced = own.filter(|_| outcome.settles_distance());
        let replaced = replaced.map(|place| (self.values[place].clone(), distance.to_string()));

        let spaced = self.values.first().is_some_and(|span| self.line[..span.start].ends_with(' '));
        let space = if spaced { " " } else { "" };
        let report = outcome.report.iter().flat_map(report_json::fields);
        let report = report.filter(|(name, _)| name != "distance");
        let results = own.is_none().then(|| ("distance".to_owned(), distance)).into_iter();
        let mut added = String::new();
        for (name, value) in results.chain(report).chain([("error".into(), json!(outcome.error))]) {
            let comma = if added.is_empty() && self.values.is_empty() { "" } else { "," };
            write!(added, "{comma}{space}\"{}\":{space}{value}", rename(&name))
                .expect("a string takes every write");
        }
        let end = self.values.last().map_or_else(|| after_brace(self.line), |span| Some(span.end));
        replaced.into_iter().chain(end.map(|end| (end..end, in_ascii(added)))).collect()
    }
}

/// Makes a line that is no object into one that holds it, so that the output is still JSON Lines.
pub(super) fn wrap(line: &str, outcome: &Outcome) -> Vec<Edit> {
    let object = json!({"input": line, "distance": null, "error": outcome.error});
    vec![(0..line.len(), in_ascii(object.to_string()))]
}

/// Gives an error to a line of which only the beginning is at hand.
pub(super) fn put_error_first(beginning: &str, outcome: &Outcome) -> Vec<Edit> {
    let error = format!("\"error\":{},", json!(outcome.error));
    Vec::from_iter(after_brace(beginning).map(|at| (at..at, error)))
}

fn after_brace(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('{')?;
    Some(line.len() - rest.len())
}

/// The same JSON in ASCII alone, which every encoding has.
fn in_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut ascii = String::new();
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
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
