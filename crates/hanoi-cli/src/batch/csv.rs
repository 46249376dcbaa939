//! Rows of a CSV file. Each cell keeps its own bytes, so its quoting comes out as it went in.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use serde_json::Value;

use super::judge::Outcome;
use super::row::{Key, Row, free_name};
use super::source::{Charset, Source};
use crate::failure::Failure;
use crate::report_json;
use hanoi_core::__private::{plain, write_csv_cell};

pub(super) const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// What spreadsheets call a row of totals, whose sum of disks is no puzzle.
const TOTALS: [&str; 7] = ["total", "totals", "grand total", "sum", "合计", "总计", "汇总"];

/// The cells of one row.
#[derive(Default)]
pub(super) struct Cells {
    /// Where each cell lies among the row's bytes, quotes included, and where it ends in `text`.
    spans: Vec<(Range<usize>, usize)>,
    /// Every cell without its quoting.
    text: Vec<u8>,
    /// A quote is never closed, so the row was ended with the quote's line.
    unclosed: bool,
}

impl Cells {
    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    fn bytes(&self, index: usize) -> &[u8] {
        let Some((_, end)) = self.spans.get(index) else { return &[] };
        &self.text[index.checked_sub(1).map_or(0, |before| self.spans[before].1)..*end]
    }

    /// Each cell as the name of a column.
    pub(super) fn names(&self, charset: Charset) -> Vec<String> {
        (0..self.len()).map(|index| plain(&charset.decode(self.bytes(index)))).collect()
    }

    fn are_blank(&self, from: usize, charset: Charset) -> bool {
        (from..self.len()).all(|index| charset.decode(self.bytes(index)).trim().is_empty())
    }
}

/// Finds rows and cells.
pub(super) struct Splitter {
    reader: Reader,
    pub(super) delimiter: u8,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), delimiter }
    }

    /// The row at `begin`, and where it ends: without its line end, and with it.
    pub(super) fn split(
        &mut self,
        source: &mut Source,
        begin: usize,
    ) -> Result<(Cells, (usize, usize)), Failure> {
        let mut cells = Cells::default();
        // The reader would pass over an empty line.
        if matches!(source.peek(begin)?, [] | [b'\r' | b'\n', ..]) {
            return Ok((cells, source.line_end(begin)?));
        }
        self.reader.reset();
        let (mut cell, mut offset, mut piece) = (begin, begin, [0; 512]);
        loop {
            let bytes = source.peek(offset)?;
            let ended = bytes.is_empty();
            let (found, read, written) =
                self.reader.read_field(if ended { b"\n" } else { bytes }, &mut piece);
            cells.text.extend(&piece[..written]);
            offset += read;
            match found {
                ReadFieldResult::Field { record_end } => {
                    cells.spans.push((cell - begin..offset - 1 - begin, cells.text.len()));
                    if record_end {
                        return Ok((cells, source.line_end(offset - 1)?));
                    }
                    cell = offset;
                }
                _ if ended => {
                    let ends = source.line_end(cell)?;
                    cells.spans.push((cell - begin..ends.0 - begin, cells.text.len()));
                    return Ok((Cells { unclosed: true, ..cells }, ends));
                }
                _ => {}
            }
        }
    }
}

/// What the header says about every row.
pub(super) struct Layout {
    delimiter: u8,
    /// Whether the header quotes every name, as we then do with what we add.
    quote_all: bool,
    /// The input's columns.
    pub(super) names: Vec<String>,
    columns: [Option<usize>; Key::ALL.len()],
    /// Each result that is added, and the name that it goes by.
    pub(super) added: Vec<(&'static str, String)>,
}

impl Layout {
    pub(super) fn new(
        delimiter: u8,
        (bytes, header): (&[u8], &Cells),
        charset: Charset,
    ) -> Result<Self, String> {
        let names = header.names(charset);
        let mut columns = [None; Key::ALL.len()];
        for (index, key) in names.iter().enumerate().filter_map(|(i, n)| Some((i, Key::named(n)?)))
        {
            if columns[key as usize].replace(index).is_some() {
                return Err(format!("two columns are named {}: rename one", key.name()));
            }
        }
        let report =
            columns[Key::Answer as usize].map_or(&["error"][..], |_| &report_json::COLUMNS);
        let report = report.iter().copied().filter(|&name| name != "distance");
        let distance = (!names.iter().any(|name| name == "distance")).then_some("distance");
        let added = distance.into_iter().chain(report);
        let added = added.map(|name| (name, free_name(name, &names))).collect();
        let quote_all = header.spans.iter().all(|(span, _)| bytes[span.clone()].starts_with(b"\""));
        Ok(Self { delimiter, quote_all, names, columns, added })
    }

    /// What a row says, or None if it is empty.
    pub(super) fn read(&self, cells: &Cells, charset: Charset) -> Option<Result<Row, String>> {
        let width = self.names.len();
        if cells.unclosed {
            return Some(Err("a quote is never closed, so the row was ended with its line".into()));
        }
        if cells.are_blank(0, charset) {
            return None;
        }
        if !cells.are_blank(width, charset) {
            return Some(Err(format!(
                "the row has {} cells, but the header has {width}: a cell that holds the separator \
                 must begin and end with a quote; the extra cells follow this one",
                cells.len()
            )));
        }
        let cell = |index| Value::from(charset.decode(cells.bytes(index)));
        let row = Row(self.columns.map(|column| column.map_or(Value::Null, cell)));
        let label = || plain(&charset.decode(cells.bytes(0)));
        if !row.has_any(&[Key::Start, Key::Goal, Key::Answer]) && TOTALS.contains(&&*label()) {
            return Some(Err("this row holds totals, not a puzzle; if not, rename it".into()));
        }
        Some(Ok(row))
    }

    pub(super) fn write_header(&self, bytes: &[u8], out: &mut Vec<u8>) {
        out.extend(bytes);
        for (_, name) in &self.added {
            out.push(self.delimiter);
            write_csv_cell(name.as_bytes(), self.quote_all, out);
        }
    }

    /// Writes a row's bytes with its results, which stand under their names however long it is.
    pub(super) fn write(
        &self,
        (bytes, cells): (&[u8], &Cells),
        outcome: Option<&Outcome>,
        charset: Charset,
        out: &mut Vec<u8>,
    ) {
        if outcome.is_none() && cells.len() <= 1 {
            return out.extend(bytes);
        }
        let distance = outcome.and_then(|outcome| outcome.distance.as_ref());
        let distance = distance.map(ToString::to_string).unwrap_or_default();
        let error = outcome.and_then(|outcome| outcome.error.as_deref()).unwrap_or_default();
        let report = report_json::cells(outcome.and_then(|outcome| outcome.report.as_ref()), error);
        let write_own = |index: usize, out: &mut Vec<u8>| {
            out.extend(cells.spans.get(index).map_or(&[][..], |(span, _)| &bytes[span.clone()]));
            out.extend((cells.unclosed && index + 1 == cells.len()).then_some(b'"'));
        };
        for (index, name) in self.names.iter().enumerate() {
            out.extend((index > 0).then_some(self.delimiter));
            if name == "distance" {
                write_csv_cell(distance.as_bytes(), self.quote_all, out);
            } else {
                write_own(index, out);
            }
        }
        for &(name, _) in &self.added {
            let index = report_json::COLUMNS.iter().position(|&column| column == name);
            let text = index.filter(|_| name != "distance").map_or(&distance, |at| &report[at]);
            out.push(self.delimiter);
            write_csv_cell(&charset.encode(text), self.quote_all, out);
        }
        for index in self.names.len()..cells.len() {
            out.push(self.delimiter);
            write_own(index, out);
        }
    }
}
