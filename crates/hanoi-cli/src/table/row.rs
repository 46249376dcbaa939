//! One row, and the values in its cells.

use std::borrow::Cow;
use std::ops::Range;

use super::columns::{self, Name};
use super::value::Value;
use super::{Layout, Record, json};
use crate::failure::Failure;

pub(crate) struct Row<'a> {
    pub(crate) layout: &'a Layout,
    pub(super) record: &'a Record,
    pub(super) names: Cow<'a, [Name<'a>]>,
    /// Where each value of an object lies in the body.
    pub(super) members: Vec<Range<usize>>,
    /// Why the cells cannot be trusted.
    pub(super) problem: Option<String>,
    passed_over: Option<usize>,
}

impl<'a> Row<'a> {
    pub(super) fn new(layout: &'a Layout, record: &'a Record) -> Self {
        let (names, members) = (Cow::from(&layout.names[..]), Vec::new());
        let mut row = Self { layout, record, names, members, problem: None, passed_over: None };
        if !layout.form.is_csv() && !row.is_blank() {
            row.parse_object();
        } else if !row.is_blank_from(row.names.len()) {
            row.problem = Some(format!(
                "the row has {} cells, but the header has {}: put quotes around a cell that holds \
                 the separator",
                record.cells.len(),
                row.names.len()
            ));
        }
        row
    }

    fn parse_object(&mut self) {
        match json::members(self.body(), self.layout.charset) {
            Ok(members) => {
                let (names, members): (Vec<_>, _) = members.into_iter().unzip();
                (self.names, self.members) = (names.into(), members);
                self.layout.columns.note_seen(&self.names);
            }
            Err(error) => {
                let error = error.to_string().replace(" at line 1 column", " at column");
                self.problem = Some(format!("the row is no JSON object: {error}"));
            }
        }
    }

    pub(super) fn body(&self) -> &'a [u8] {
        &self.record.bytes[self.record.body.clone()]
    }

    /// The text of a cell, or the JSON of a member. A row of CSV may end before its header does.
    pub(super) fn cell(&self, place: usize) -> &'a [u8] {
        match self.members.get(place) {
            Some(member) => &self.body()[member.clone()],
            None => self.record.cells.get(place).unwrap_or_default(),
        }
    }

    /// Whether there is nothing to read. Such a row is still to be written.
    pub(crate) fn is_blank(&self) -> bool {
        if self.layout.form.is_csv() {
            self.is_blank_from(0)
        } else {
            self.body().trim_ascii().is_empty()
        }
    }

    fn is_blank_from(&self, first: usize) -> bool {
        let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut texts =
            self.record.cells.iter().skip(first).map(|it| self.layout.charset.decode(it));
        texts.all(|text| text.is_ok_and(|text| text.chars().all(is_space)))
    }

    /// The names of the columns, in lower case.
    pub(crate) fn columns(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &*name.plain)
    }

    /// Whether the row has a column of this name, in lower case, whatever it is read as.
    pub(crate) fn has_column(&self, column: &str) -> bool {
        self.columns().any(|own| own == column)
    }

    /// The column that one of the table's names is read from, if the row has it at its top level.
    pub(crate) fn column_of(&self, name: &str) -> Option<&'a str> {
        let column = self.layout.columns.field(name)?.column.as_deref()?;
        self.has_column(column).then_some(column)
    }

    /// Takes the cell in this column for empty.
    pub(crate) fn pass_over(&mut self, column: &str) {
        self.passed_over = self.names.iter().position(|name| name.plain == column);
    }

    pub(crate) fn line(&self) -> u64 {
        self.record.line
    }

    pub(crate) fn failure(&self, problem: impl std::fmt::Display) -> Failure {
        Failure::at_line(&self.layout.name, self.record.line, problem)
    }

    /// The value for one of the names that the table was opened with, unless it is missing, blank,
    /// or `NA`, as R writes that.
    pub(crate) fn get(&self, name: &str) -> Result<Option<Value<'a>>, String> {
        Ok(self.get_even_blank(name)?.filter(|value| !matches!(value.as_str().trim(), "" | "NA")))
    }

    pub(crate) fn lacks(&self, name: &str) -> bool {
        matches!(self.get(name), Ok(None))
    }

    pub(crate) fn get_even_blank(&self, name: &str) -> Result<Option<Value<'a>>, String> {
        let Some(field) = self.layout.columns.field(name) else { return Ok(None) };
        let Some(column) = &field.column else { return Ok(None) };
        let Some(cell) = self.find(column)? else { return Ok(None) };
        field.note_seen();
        self.value(cell).map_err(|error| format!("{name}: {error}"))
    }

    /// The value in any column, named in lower case. In JSON that may be a path: `out.text`.
    pub(crate) fn column(&self, column: &str) -> Result<Option<Value<'a>>, String> {
        let Some(cell) = self.find(column)? else { return Ok(None) };
        self.value(cell).map_err(|error| format!("{column}: {error}"))
    }

    pub(super) fn find(&self, column: &str) -> Result<Option<&'a [u8]>, String> {
        if let Some(problem) = &self.problem {
            return Err(problem.clone());
        }
        Ok(match (columns::place(&self.names, column)?, column.split_once('.')) {
            (Some(place), _) => (self.passed_over != Some(place)).then(|| self.cell(place)),
            (None, Some((outer, path))) if !self.layout.form.is_csv() => {
                self.find(outer)?.and_then(|outer| json::descend(outer, path, self.layout.charset))
            }
            (None, _) => None,
        })
    }

    pub(super) fn value<'v>(&self, cell: &'v [u8]) -> Result<Option<Value<'v>>, String> {
        Ok(match self.layout.charset.decode(cell)? {
            text if self.layout.form.is_csv() => Some(Value::Text(text)),
            // Data frames write NaN for a missing value.
            json if json == "null" || json == "NaN" => None,
            json => Some(Value::from_json(json)),
        })
    }
}
