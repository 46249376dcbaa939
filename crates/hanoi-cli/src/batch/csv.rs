//! Rows of a CSV file. Results are spliced into each row, so its quoting comes out as it went in.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use hanoi_core::__private::{plain, write_csv_cell};

use super::buffer::{Buffer, Edit};
use super::columns::{Header, Key};
use super::judge::Outcome;
use super::row::Row;
use super::value::Value;
use crate::failure::Failure;
use crate::report_json;

/// What spreadsheets call a row of totals, whose sum of disks is no puzzle.
const TOTALS: [&str; 7] = ["total", "totals", "grand total", "sum", "合计", "总计", "汇总"];

/// The cells of one row.
#[derive(Default)]
pub(super) struct Cells {
    /// Where each cell lies in the row, quotes included, and where it ends in `text`.
    spans: Vec<(Range<usize>, usize)>,
    /// Every cell without its quoting.
    text: Vec<u8>,
    /// A quote is never closed, so the row was ended with the quote's line.
    unclosed: bool,
    /// How many cells came in earlier pieces, of a row that is too long to hold.
    earlier: usize,
}

impl Cells {
    fn get(&self, index: usize) -> Cow<'_, str> {
        let Some((_, end)) = self.spans.get(index) else { return "".into() };
        let text = &self.text[index.checked_sub(1).map_or(0, |before| self.spans[before].1)..*end];
        str::from_utf8(text).expect("text is cut at ASCII characters").into()
    }

    pub(super) fn names(&self) -> Vec<String> {
        (0..self.spans.len()).map(|index| self.get(index).into_owned()).collect()
    }

    fn are_blank(&self, from: usize) -> bool {
        (from..self.spans.len()).all(|index| self.get(index).trim().is_empty())
    }
}

/// Finds rows and cells.
pub(super) struct Splitter {
    reader: Reader,
    /// How many cells have come of a row that is past the limit and has not ended.
    unfinished: Option<usize>,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), unfinished: None }
    }

    /// The row at `begin`, and where it ends, with its line end. None is past the limit: the next
    /// call goes on with the same row, once all that is held has been taken.
    pub(super) fn split(
        &mut self,
        buffer: &mut Buffer,
        begin: usize,
    ) -> Result<Option<(Cells, usize)>, Failure> {
        let resumed = self.unfinished.take();
        let mut cells = Cells { earlier: resumed.unwrap_or(0), ..Cells::default() };
        if resumed.is_none() {
            // The reader would pass over an empty line, also after the mark of a file joined on.
            let mark = if buffer.peek(begin)?.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
            if matches!(buffer.peek(begin + mark)?, [] | [b'\r' | b'\n', ..]) {
                return Ok(buffer.line_end(begin)?.map(|end| (cells, end)));
            }
            self.reader.reset();
        }
        let (mut cell, mut offset, mut piece) = (begin, begin, [0; 512]);
        while !buffer.is_full(offset, offset + size_of_val(&cells.spans[..])) {
            let text = buffer.peek(offset)?;
            let ended = text.is_empty();
            let (found, read, written) =
                self.reader.read_field(if ended { b"\n" } else { text }, &mut piece);
            cells.text.extend(&piece[..written]);
            offset += if ended { 0 } else { read };
            let (end, is_last) = match found {
                ReadFieldResult::Field { record_end } => (offset - usize::from(!ended), record_end),
                _ if ended => (offset, true),
                _ => continue,
            };
            let is_open = !matches!(found, ReadFieldResult::Field { .. });
            let own = &buffer.held()[cell..end];
            let stray = own.find(['\n', '\r']).filter(|_| is_open || !closes_well(own));
            // The beginning of a row that is resumed has been written already.
            let stray = stray.filter(|_| resumed.is_none());
            let end = stray.map_or(end, |line_end| cell + line_end);
            cells.unclosed = is_open || stray.is_some();
            cells.spans.push((cell - begin..end - begin, cells.text.len()));
            if is_last || cells.unclosed {
                return Ok(Some((cells, buffer.line_end(end)?.unwrap_or(end))));
            }
            cell = offset;
        }
        self.unfinished = Some(cells.earlier + cells.spans.len());
        Ok(None)
    }
}

/// Whether a cell's closing quote stands at its end. If not, that quote belongs to a later row.
fn closes_well(cell: &str) -> bool {
    let inside = cell.split_once('"').and_then(|(_, rest)| rest.trim_end().strip_suffix('"'));
    inside.is_some_and(|inside| inside.split("\"\"").all(|part| !part.contains('"')))
}

/// What the header says about every row.
pub(super) struct Layout {
    delimiter: u8,
    /// Whether the header quotes every name, as we then do with what we add.
    quote_all: bool,
    pub(super) header: Header,
    /// The results that are added.
    pub(super) added: Vec<&'static str>,
}

impl Layout {
    /// `text` and `cells` are the header's.
    pub(super) fn new(delimiter: u8, header: Header, text: &str, cells: &Cells) -> Self {
        let report = header.place(Key::Answer).map_or(&["error"][..], |_| &report_json::COLUMNS);
        let report = report.iter().copied().filter(|&name| name != "distance");
        let distance = header.place(Key::Distance).is_none().then_some("distance");
        let quote_all = cells.spans.iter().all(|(span, _)| text[span.clone()].starts_with('"'));
        Self { delimiter, quote_all, added: distance.into_iter().chain(report).collect(), header }
    }

    /// What a row says, or None if it is empty.
    pub(super) fn read<'a>(&self, cells: &'a Cells) -> Option<Result<Row<'a>, String>> {
        let width = self.header.names.len();
        if cells.unclosed {
            return Some(Err(
                "a quote is never closed, so the row was ended with its line; within \
                             quotes, write a quote twice"
                    .into(),
            ));
        }
        if cells.are_blank(0) {
            return None;
        }
        if !cells.are_blank(width) {
            return Some(Err(format!(
                "the row has {} cells, but the header has {width}: a cell that holds the separator \
                 must begin and end with a quote; the extra cells follow this one",
                cells.spans.len()
            )));
        }
        let row = Row::new(&self.header, |index| Value::Text(cells.get(index)));
        let is_total = || TOTALS.contains(&&*plain(&cells.get(0)));
        if !row.has_any(&[Key::Start, Key::Goal, Key::Answer]) && is_total() {
            return Some(Err("this row holds totals, not a puzzle; if not, rename it".into()));
        }
        Some(Ok(row))
    }

    /// The edits that give a row its results. An empty row has no outcome.
    pub(super) fn results(&self, cells: &Cells, outcome: Option<&Outcome>) -> Vec<Edit> {
        let Some(outcome) = outcome else {
            let blanks = self.added.iter().map(|_| "");
            return if cells.spans.len() > 1 {
                self.edits(cells, None, blanks)
            } else {
                Vec::new()
            };
        };
        let distance = outcome.distance.as_ref().map(ToString::to_string).unwrap_or_default();
        let error = outcome.error.as_deref().unwrap_or_default();
        let report = report_json::cells(outcome.report.as_ref(), error);
        let added = self.added.iter().map(|&name| {
            let index = report_json::COLUMNS.iter().position(|&column| column == name);
            index.filter(|_| name != "distance").map_or(&distance, |at| &report[at]).as_str()
        });
        self.edits(cells, outcome.settles_distance().then_some(&distance), added)
    }

    /// The edits that put `distance` in the input's column for it, and `added` under their names,
    /// however many cells the row has.
    pub(super) fn edits(
        &self,
        cells: &Cells,
        distance: Option<&str>,
        added: impl Iterator<Item: AsRef<str>>,
    ) -> Vec<Edit> {
        let (width, own) = (self.header.names.len(), self.header.place(Key::Distance));
        let end_of = |count: usize| {
            let (span, _) = &cells.spans[count.min(cells.spans.len()) - 1];
            span.end..span.end
        };
        let mut edits = Vec::new();
        if let Some(((span, _), distance)) = own.and_then(|own| cells.spans.get(own)).zip(distance)
        {
            edits.push((span.clone(), self.joined([distance].into_iter()).split_off(1)));
        }
        edits.extend(cells.unclosed.then(|| (end_of(usize::MAX), "\"".to_owned())));
        let missing = cells.earlier + cells.spans.len()..width;
        let padding = missing.map(|index| distance.filter(|_| own == Some(index)).unwrap_or(""));
        let place = end_of(if cells.earlier > 0 { usize::MAX } else { width });
        edits.push((place, self.joined(padding) + &self.joined(added)));
        edits.sort_by_key(|(span, _)| span.start);
        edits
    }

    /// The cells, each after a delimiter.
    fn joined(&self, cells: impl Iterator<Item: AsRef<str>>) -> String {
        let mut out = Vec::new();
        for cell in cells {
            let cell = cell.as_ref().as_bytes();
            // What the file's encoding lacks is written as `&#NNN;`.
            let quote = self.quote_all || cell.contains(&self.delimiter) || !cell.is_ascii();
            out.push(self.delimiter);
            write_csv_cell(cell, quote, &mut out);
        }
        String::from_utf8(out).expect("quoting adds only ASCII")
    }
}
