//! CSV: reading a row, and writing a cell.

use std::borrow::Cow;
use std::error::Error;
use std::io::Read;

use csv::{ByteRecord, Reader, ReaderBuilder};
use hanoi_core::__private::write_csv_cell;
use memchr::{memchr_iter, memchr3};
use serde_json::Value as Json;

use super::columns::Name;
use super::json;
use super::lookahead::Lookahead;
use crate::input::Charset;

pub(super) fn reader<R: Read>(source: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source)
}

/// Reads the cells of the row at `start`, and gives its length.
pub(super) fn read_row(
    reader: &mut Reader<Lookahead>,
    start: usize,
    delimiter: u8,
    cells: &mut ByteRecord,
) -> Result<usize, Box<dyn Error>> {
    reader.read_byte_record(cells)?;
    let source = reader.get_ref();
    let line = &source.input.held()[start..source.place_after(reader.position().byte())];
    let row = line.strip_suffix(b"\n").or(line.strip_suffix(b"\r")).unwrap_or(line);
    if row.contains(&b'"') && as_written(row, cells, delimiter).any(|it| is_stray(it, delimiter)) {
        return Err("a quote opens a cell and does not close it; within quotes, write a quote \
                    twice"
            .into());
    }
    Ok(row.len())
}

/// Whether a quote has swallowed what was meant for other cells, or would swallow ours.
fn is_stray(written: &[u8], delimiter: u8) -> bool {
    let is_open = memchr_iter(b'"', written).count() % 2 == 1;
    let is_closed_at_its_end = written.trim_ascii_end().ends_with(b"\"");
    let needs_quotes = memchr3(delimiter, b'\n', b'\r', written).is_some();
    written.starts_with(b"\"") && (is_open || (needs_quotes && !is_closed_at_its_end))
}

/// The cells as they stand in the row. Each ends at the first delimiter that is not its own text.
pub(super) fn as_written<'a>(
    row: &'a [u8],
    cells: &ByteRecord,
    delimiter: u8,
) -> impl Iterator<Item = &'a [u8]> {
    let (mut delimiters, mut start) = (memchr_iter(delimiter, row), 0);
    cells.iter().map(move |cell| {
        let end = delimiters.nth(memchr_iter(delimiter, cell).count()).unwrap_or(row.len());
        let written = &row[start..end];
        start = end + 1;
        written
    })
}

pub(super) fn names(header: &ByteRecord, charset: Charset) -> Vec<Name<'static>> {
    let text = |cell| charset.bytes.decode_without_bom_handling(cell).0.into_owned();
    header.iter().map(|cell| Name::new(text(cell).into())).collect()
}

/// Null is an empty cell, and a list or an object is its JSON. No text begins a formula.
pub(super) fn write_cell(value: &Json, delimiter: u8, charset: Charset, out: &mut Vec<u8>) {
    let text = match value {
        Json::Null => return,
        Json::Number(number) => return json::write(number, charset, out),
        Json::String(text) => Cow::from(text),
        other => other.to_string().into(),
    };
    // What the encoding lacks becomes `&#NNN;`, which may hold the delimiter.
    let quote = text.as_bytes().contains(&delimiter) || !text.is_ascii();
    write_csv_cell(&charset.bytes.encode(&text).0, quote, out);
}
