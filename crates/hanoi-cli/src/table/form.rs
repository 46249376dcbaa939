//! Which form a table has and, in CSV, where its header is and what separates its cells.

use std::cmp::Reverse;

use ::csv::ByteRecord;
use memchr::{memchr2, memrchr2};

use super::columns::Columns;
use super::csv;
use crate::failure::Failure;
use crate::input::{Charset, Input};

/// How many lines, and how many bytes, are looked at to find the header.
const HEAD_LINES: usize = 101;
const HEAD_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// With this delimiter.
    Csv(u8),
    JsonLines,
    /// An array of objects, or indented objects one after another.
    Json,
}

impl Form {
    /// CSV with commas.
    pub(crate) const CSV: Self = Self::Csv(b',');

    pub(crate) fn is_csv(self) -> bool {
        matches!(self, Self::Csv(_))
    }
}

/// The form of a table, and the length of the title above any header. It reads only as far as it
/// must, since the rest of a pipe may be slow to come.
pub(super) fn find(input: &mut Input, columns: &Columns) -> Result<(Form, usize), Failure> {
    let mut is_all = false;
    loop {
        match settle(input.held(), is_all, columns, input.charset) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => is_all = !input.read_more()?,
            Err(problem) => return Err(Failure::bad_input(format!("{}: {problem}", input.name))),
        }
    }
}

/// None asks for more of the file.
fn settle(
    head: &[u8],
    is_all: bool,
    columns: &Columns,
    charset: Charset,
) -> Result<Option<(Form, usize)>, String> {
    let first_line = &head[..memchr2(b'\n', b'\r', head).unwrap_or(head.len())];
    if first_line.contains(&0) {
        charset.decode(first_line)?;
    }
    if let Some(form) = json_form(head) {
        return Ok(Some((form, 0)));
    }
    let lines = head.iter().filter(|&&byte| byte == b'\n').count();
    let is_enough = is_all || lines > HEAD_LINES || head.len() > HEAD_BYTES;
    let whole_lines = memrchr2(b'\n', b'\r', head).map_or(0, |end| end + 1);
    let head = if is_all { head } else { &head[..whole_lines] }.trim_ascii_end();
    match likeliest_header(head, columns, charset) {
        // A log may begin with a banner.
        Some(Header { known: 0, .. }) if has_json_line(head) => Ok(Some((Form::JsonLines, 0))),
        Some(header @ Header { known: 0, .. }) if is_enough => {
            charset.decode(header.cells.as_slice())?;
            let names = csv::names(&header.cells, charset);
            columns.note_seen(&names);
            columns.require_chosen()?;
            Err(columns.none_known(&names))
        }
        Some(header) if header.known > 1 || is_enough => {
            Ok(Some((Form::Csv(header.delimiter), header.start)))
        }
        // It has no rows, or a first one that is very long.
        None if is_enough => Ok(Some((Form::JsonLines, 0))),
        _ => Ok(None),
    }
}

fn json_form(head: &[u8]) -> Option<Form> {
    let (first, rest) = head.trim_ascii_start().split_first()?;
    let (space, next) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
    match (first, next.first()?) {
        (b'[', b'{' | b']') => Some(Form::Json),
        (b'{', _) if memchr2(b'\n', b'\r', space).is_some() => Some(Form::Json),
        (b'{', _) => Some(Form::JsonLines),
        _ => None,
    }
}

/// In a cell of CSV, the quote would be doubled.
fn has_json_line(head: &[u8]) -> bool {
    head.windows(4).any(|bytes| bytes.starts_with(b"\n{\"") && bytes[3] != b'"')
}

/// A row at the head of a file, as one delimiter cuts it.
struct Header {
    start: usize,
    delimiter: u8,
    cells: ByteRecord,
    known: usize,
}

/// How like a header a row is, with what counts most first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    known_up_to_two: usize,
    is_no_note: bool,
    has_several_cells: bool,
}

impl Header {
    /// The header is the first row to name two known columns. Failing that, it is the likeliest to
    /// name one: a title may be `Start`, and a note above the table may be `Disks,3`.
    fn rank(&self) -> Rank {
        let filled = || self.cells.iter().filter_map(|cell| cell.trim_ascii().first());
        let is_note = self.known == 1 && filled().any(u8::is_ascii_digit);
        Rank {
            known_up_to_two: self.known.min(2),
            is_no_note: !is_note,
            has_several_cells: filled().count() > 1,
        }
    }

    /// How many rows, from this one on, have as many cells.
    fn rows_alike(&self, head: &[u8]) -> usize {
        let rows = csv::reader(&head[self.start..], self.delimiter).into_byte_records();
        rows.flatten().filter(|cells| cells.len() == self.cells.len()).count()
    }
}

/// Each delimiter offers a header, and the one wins that the most rows bear out. Under a wrong
/// delimiter, prose may name more columns than the header does, and `3,2,1//` is three cells.
fn likeliest_header(head: &[u8], columns: &Columns, charset: Charset) -> Option<Header> {
    let header_under = |delimiter| {
        let rows = csv::reader(head, delimiter).into_byte_records().take(HEAD_LINES).flatten();
        let candidates = rows.map(|cells| {
            let start = cells.position().map_or(0, |position| position.byte() as usize);
            let known = columns.count_known(&csv::names(&cells, charset));
            Header { start, delimiter, cells, known }
        });
        candidates.min_by_key(|row| Reverse(row.rank()))
    };
    let delimiters = declared_delimiter(head).into_iter().chain(*b",;\t");
    delimiters.filter_map(header_under).min_by_key(|header| {
        let Rank { known_up_to_two, is_no_note, has_several_cells } = header.rank();
        let plausibility = (known_up_to_two > 0, is_no_note, has_several_cells);
        Reverse((plausibility, header.rows_alike(head), known_up_to_two))
    })
}

/// The delimiter that a first line such as `sep=|` gives for spreadsheets.
fn declared_delimiter(head: &[u8]) -> Option<u8> {
    let (word, rest) = head.strip_prefix(b"\"").unwrap_or(head).split_at_checked(4)?;
    let is_possible = |byte: &u8| byte.is_ascii() && !b"\"\r\n".contains(byte);
    rest.first().copied().filter(is_possible).filter(|_| word.eq_ignore_ascii_case(b"sep="))
}
