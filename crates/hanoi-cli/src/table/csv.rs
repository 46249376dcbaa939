//! CSV: where a row's cells lie, and how a cell is read and written.

use std::borrow::Cow;
use std::io::BufRead;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use hanoi_core::__private::write_csv_cell;
use memchr::memchr3;
use serde_json::Value as Json;

use super::columns::Name;
use super::records::{Break, Record};
use super::row::write_json;
use crate::input::Charset;

/// Null is an empty cell, and a list or an object is its JSON. No text begins a formula.
pub(super) fn write_cell(value: &Json, delimiter: u8, charset: Charset, out: &mut Vec<u8>) {
    let text = match value {
        Json::Null => return,
        Json::Number(number) => return write_json(number, out),
        Json::String(text) => Cow::from(text),
        other => other.to_string().into(),
    };
    // What the encoding lacks becomes `&#NNN;`, which may hold the delimiter.
    let quote = text.as_bytes().contains(&delimiter) || !text.is_ascii();
    write_csv_cell(&charset.bytes.encode(&text).0, quote, out);
}

/// Finds the cells of rows.
pub(super) struct Cutter {
    reader: Reader,
    delimiter: u8,
    /// Where the reader unquotes a cell to. That is done again for the few that are read.
    scratch: [u8; 1024],
}

impl Cutter {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter,
            scratch: [0; 1024],
        }
    }

    pub(super) fn cut(&mut self, from: &mut impl BufRead, row: &mut Record) -> Result<(), Break> {
        row.take_line_ends(from)?;
        let mut start = row.bytes.len();
        loop {
            let (found, count, _) = self.reader.read_field(from.fill_buf()?, &mut self.scratch);
            row.take(from, count)?;
            let is_last = match found {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return Ok(()),
                _ => continue,
            };
            // A delimiter or a line end has been taken too, unless the file has ended.
            let end = row.bytes.len() - usize::from(count > 0);
            if self.has_stray_quote(&row.bytes[start..end]) {
                let problem = "a quote opens a cell and does not close it; within quotes, write a \
                               quote twice";
                return Err(Break::Malformed(start, problem));
            }
            row.cells.push(start..end);
            (start, row.body.end) = (row.bytes.len(), end);
            if is_last {
                return Ok(());
            }
        }
    }

    /// Whether a quote has swallowed what was meant for other cells, or would swallow ours.
    fn has_stray_quote(&self, cell: &[u8]) -> bool {
        let is_open = || cell.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        cell.starts_with(b"\"")
            && within_quotes(cell).is_none()
            && (is_open() || memchr3(self.delimiter, b'\n', b'\r', cell).is_some())
    }
}

/// What a cell has between its quotes, if it is properly quoted.
fn within_quotes(cell: &[u8]) -> Option<&[u8]> {
    let inside = cell.trim_ascii_end().strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    let mut quotes = memchr::memchr_iter(b'"', inside);
    while let Some(quote) = quotes.next() {
        quotes.next().filter(|&second| second == quote + 1)?;
    }
    Some(inside)
}

/// The text of a cell, without its quoting.
pub(super) fn text(cell: &[u8], charset: Charset) -> Result<Cow<'_, str>, String> {
    let Some(inside) = within_quotes(cell) else { return charset.decode(cell) };
    let text = charset.decode(inside)?;
    Ok(if text.contains('"') { text.replace("\"\"", "\"").into() } else { text })
}

pub(super) fn names(header: &Record, charset: Charset) -> Vec<Name<'static>> {
    let name = |cell: &[u8]| {
        let text = charset.bytes.decode_without_bom_handling(within_quotes(cell).unwrap_or(cell)).0;
        Name::new(text.replace("\"\"", "\"").into())
    };
    header.cells.iter().map(|cell| name(&header.bytes[cell.clone()])).collect()
}
