//! One row: reading its cells, and writing it back with more.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::Value as Json;

use super::columns::{self, Name, Source};
use super::value::Value;
use super::{Form, Layout, Record, csv, json};
use crate::failure::Failure;

pub(crate) struct Row<'a> {
    pub(super) layout: &'a Layout,
    pub(super) record: &'a Record,
    pub(super) names: Cow<'a, [Name<'a>]>,
    /// Where each value lies in the record. A row of CSV may have fewer than there are names.
    cells: Cow<'a, [Range<usize>]>,
    /// Why the cells cannot be trusted.
    problem: Option<String>,
    passed_over: Option<usize>,
}

impl<'a> Row<'a> {
    pub(super) fn new(layout: &'a Layout, record: &'a Record) -> Self {
        let (names, cells) = (Cow::from(&layout.names[..]), Cow::from(&record.cells[..]));
        let mut row = Self { layout, record, names, cells, problem: None, passed_over: None };
        match layout.form {
            Form::Csv(_) if !row.is_blank_from(row.names.len()) => {
                row.problem = Some(format!(
                    "the row has {} cells, but the header has {}: put quotes around a cell that \
                     holds the separator",
                    row.cells.len(),
                    row.names.len()
                ));
            }
            Form::JsonLines | Form::Json if !row.is_blank() => row.parse_object(),
            _ => {}
        }
        row
    }

    fn parse_object(&mut self) {
        let (body, start) = (self.body(), self.record.body.start);
        match json::members(body) {
            Ok(members) => {
                self.names = members.iter().map(|(it, _)| json::name(&body[it.clone()])).collect();
                self.cells =
                    members.iter().map(|(_, it)| start + it.start..start + it.end).collect();
                self.layout.first_names.get_or_init(|| columns::list(&self.names));
                self.layout.columns.meet(&self.names);
            }
            Err(error) => {
                let error = error.to_string().replace(" at line 1 column", " at column");
                self.problem = Some(format!("the row is no JSON object: {error}"));
            }
        }
    }

    fn body(&self) -> &'a [u8] {
        &self.record.bytes[self.record.body.clone()]
    }

    /// The bytes of a cell, with any quotes.
    pub(super) fn cell(&self, place: usize) -> &'a [u8] {
        self.cells.get(place).map_or(&[], |cell| &self.record.bytes[cell.clone()])
    }

    /// Whether there is nothing to read. Such a row is still to be written.
    pub(crate) fn is_blank(&self) -> bool {
        match self.layout.form {
            Form::Csv(_) => self.is_blank_from(0),
            _ => self.body().trim_ascii().is_empty(),
        }
    }

    fn is_blank_from(&self, first: usize) -> bool {
        let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
        (first..self.cells.len()).all(|place| {
            csv::text(self.cell(place), self.layout.charset)
                .is_ok_and(|it| it.chars().all(is_space))
        })
    }

    /// Whether the row has a column of this name, in lower case, whatever it is read as.
    pub(crate) fn has_column(&self, column: &str) -> bool {
        self.names.iter().any(|name| name.plain == column)
    }

    /// The names of the columns, in lower case.
    pub(crate) fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(|name| &*name.plain)
    }

    /// Whether `--column` names this column.
    pub(crate) fn is_chosen(&self, column: &str) -> bool {
        self.layout.columns.reader_of(column).is_some_and(|source| source.is_chosen)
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

    /// An object may have none of the columns that a header must have one of.
    pub(super) fn require_known_column(&self) -> Result<(), String> {
        let has =
            |source: &Source| source.column.as_ref().is_some_and(|it| self.find(it) != Ok(None));
        match self.layout.columns.0.iter().any(has) {
            true => Ok(()),
            false => Err(self.layout.columns.none_known(&columns::list(&self.names))),
        }
    }

    /// The column that one of the table's names is read from, if the row has it at its top level.
    pub(crate) fn column_of(&self, name: &str) -> Option<&'a str> {
        let column = self.layout.columns.source(name)?.column.as_deref()?;
        self.has_column(column).then_some(column)
    }

    /// The names to try for a result, from 0 on: `score`, `hanoi_score`, `hanoi_score_2`.
    pub(crate) fn result_name(name: &str, attempt: usize) -> Cow<'_, str> {
        match attempt {
            0 => name.into(),
            1 => format!("hanoi_{name}").into(),
            _ => format!("hanoi_{name}_{attempt}").into(),
        }
    }

    /// The value for one of the names that the table was opened with, unless it is missing, blank,
    /// or `NA`, as R writes that.
    pub(crate) fn get(&self, name: &str) -> Result<Option<Value<'a>>, String> {
        Ok(self.get_even_blank(name)?.filter(|value| !matches!(value.as_str().trim(), "" | "NA")))
    }

    pub(crate) fn get_even_blank(&self, name: &str) -> Result<Option<Value<'a>>, String> {
        self.problem.clone().map_or(Ok(()), Err)?;
        let Some(source) = self.layout.columns.source(name) else { return Ok(None) };
        let Some(column) = &source.column else { return Ok(None) };
        let cell = self.find(column)?.inspect(|_| source.meet());
        cell.map_or(Ok(None), |cell| self.value(cell).map_err(|error| format!("{name}: {error}")))
    }

    /// The value in any column, named in lower case. In JSON that may be a path: `out.text`.
    pub(crate) fn column(&self, column: &str) -> Result<Option<Value<'a>>, String> {
        self.problem.clone().map_or(Ok(()), Err)?;
        let value = |cell| self.value(cell).map_err(|error| format!("{column}: {error}"));
        self.find(column)?.map_or(Ok(None), value)
    }

    pub(super) fn find(&self, column: &str) -> Result<Option<&'a [u8]>, String> {
        Ok(match columns::place(&self.names, column)? {
            Some(place) => Some(self.cell(place)).filter(|_| self.passed_over != Some(place)),
            None if matches!(self.layout.form, Form::Csv(_)) => None,
            None => match column.split_once('.') {
                Some((outer, path)) => self.find(outer)?.and_then(|it| json::descend(it, path)),
                None => None,
            },
        })
    }

    pub(super) fn value<'v>(&self, cell: &'v [u8]) -> Result<Option<Value<'v>>, String> {
        let charset = self.layout.charset;
        if let Form::Csv(_) = self.layout.form {
            return csv::text(cell, charset).map(|text| Some(Value::Text(text)));
        }
        let Cow::Borrowed(json) = charset.decode(cell)? else { unreachable!("JSON is in UTF-8") };
        // Data frames write NaN for a missing value.
        Ok((!["null", "NaN"].contains(&json)).then(|| Value::from_json(json)))
    }

    /// Writes the row as it came, but with these fields. One takes the place of the row's own of
    /// that name, and otherwise follows the row. In CSV the names must be those of the heading.
    pub(crate) fn write(&self, fields: &[(impl AsRef<str>, Json)], out: &mut Vec<u8>) {
        let (mut replaced, mut added) =
            (vec![None; self.names.len()], Vec::with_capacity(fields.len()));
        for (name, value) in fields {
            match self.names.iter().rposition(|own| own.plain == name.as_ref()) {
                Some(place) => replaced[place] = Some(value),
                None => added.push((name.as_ref(), value)),
            }
        }
        let Record { bytes, body, .. } = self.record;
        out.extend(&bytes[..body.start]);
        let written = match self.layout.form {
            _ if self.cells.len() < 2 && self.is_blank() => body.start,
            Form::Csv(delimiter) => self.write_cells(delimiter, &replaced, &added, out),
            _ if self.problem.is_some() => self.write_wrapped(&added, out),
            _ => self.write_members(&replaced, &added, out),
        };
        out.extend(&bytes[written..]);
    }

    /// This and the next two say how much of the record they have dealt with.
    fn write_cells(
        &self,
        delimiter: u8,
        replaced: &[Option<&Json>],
        added: &[(&str, &Json)],
        out: &mut Vec<u8>,
    ) -> usize {
        let all = replaced.iter().copied().chain(added.iter().map(|&(_, value)| Some(value)));
        for (place, value) in all.enumerate() {
            out.extend((place > 0).then_some(delimiter));
            match value {
                Some(value) => csv::write_cell(value, delimiter, self.layout.charset, out),
                None => out.extend(self.cell(place)),
            }
        }
        // Cells that have no name follow ours, which so stand under their own.
        self.cells[self.cells.len().min(self.names.len()) - 1].end
    }

    fn write_members(
        &self,
        replaced: &[Option<&Json>],
        added: &[(&str, &Json)],
        out: &mut Vec<u8>,
    ) -> usize {
        let (bytes, mut copied) = (&self.record.bytes, self.record.body.start);
        let inside = copied + self.body().iter().take_while(|&&byte| byte != b'{').count() + 1;
        for (cell, value) in self.cells.iter().zip(replaced) {
            if let Some(value) = value {
                out.extend(&bytes[copied..cell.start]);
                write_json(value, out);
                copied = cell.end;
            }
        }
        let end = self.cells.last().map_or(inside, |cell| cell.end);
        out.extend(&bytes[copied..end]);
        // New members are spaced and indented as the first is.
        let is_spaced = self.cells.first().is_some_and(|cell| bytes[cell.start - 1] == b' ');
        let space = if is_spaced { &b" "[..] } else { b"" };
        let indent = bytes[inside..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let indent = if indent > 0 { &bytes[inside..][..indent] } else { space };
        for (index, (name, value)) in added.iter().enumerate() {
            out.extend((index + self.cells.len() > 0).then_some(b','));
            out.extend(indent);
            write_json(name, out);
            out.push(b':');
            out.extend(space);
            write_json(value, out);
        }
        end
    }

    /// Makes what is no object into one that holds it, so that the output is still JSON.
    fn write_wrapped(&self, added: &[(&str, &Json)], out: &mut Vec<u8>) -> usize {
        let input = Json::from(String::from_utf8_lossy(self.body()));
        let members = [("input", &input)].into_iter().chain(added.iter().copied());
        write_json(&members.map(|(name, value)| (name, value.clone())).collect::<Json>(), out);
        self.record.body.end
    }
}

pub(super) fn write_json(value: &impl serde::Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(out, value).expect("a vector takes every write");
}
