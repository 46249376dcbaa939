//! Which form a table has and, in CSV, where its header is and what separates its cells.

use std::io::BufRead;

use memchr::{memchr, memchr2, memmem, memrchr2};

use super::columns::{self, Columns, Name};
use super::records::Record;
use super::{csv, json};
use crate::failure::Failure;
use crate::input::{Charset, Input, LineCount};

/// How many lines, and how many bytes, are looked at to find the header.
const HEAD_LINES: u64 = 100;
const HEAD_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// With this delimiter.
    Csv(u8),
    JsonLines,
    /// An array of objects, or indented objects one after another.
    Json,
}

/// The form of a table, and the title above any header, which is consumed.
pub(super) fn find(input: &mut Input, columns: &Columns) -> Result<(Form, Vec<u8>), Failure> {
    let mut is_all = false;
    let (form, start) = loop {
        let (head, charset) = (input.held(), input.charset);
        let refusal = |problem| Failure::bad_input(format!("{}: {problem}", input.name));
        let first_line = &head[..memchr2(b'\n', b'\r', head).unwrap_or(head.len())];
        if memchr(0, first_line).is_some() {
            return Err(refusal(charset.decode(first_line).expect_err("a zero is no text")));
        }
        let mut lines = LineCount::default();
        lines.pass(head);
        let is_enough = is_all || lines.line() > HEAD_LINES || head.len() > HEAD_BYTES;
        if let Some(form) = json::form(head, is_enough) {
            break (form, 0);
        }
        let whole_lines = memrchr2(b'\n', b'\r', head).map_or(0, |end| end + 1);
        let head = if is_all { head } else { &head[..whole_lines] };
        match likeliest_header(head, columns, charset) {
            // A log may begin with a banner.
            Some(Header { known: 0, .. }) if memmem::find(head, b"\n{\"").is_some() => {
                break (Form::JsonLines, 0);
            }
            Some(header) if header.known > 1 || is_enough => {
                break (header.form(head, columns, charset).map_err(refusal)?, header.start);
            }
            None if is_enough => {
                return Err(refusal("it is neither JSON nor a table with a header".to_owned()));
            }
            _ => is_all = !input.read_more()?,
        }
    };
    let title = input.held()[..start].to_vec();
    input.consume(start);
    Ok((form, title))
}

/// A row at the head of a file, as one delimiter cuts it.
struct Header {
    start: usize,
    end: usize,
    delimiter: u8,
    names: Vec<Name<'static>>,
    known: usize,
}

impl Header {
    /// The header is the first row to name two known columns. Failing that, it is the likeliest to
    /// name one: a title may be `Start`, and a note above the table may be `Disks,3`.
    fn rank(&self) -> (usize, bool, bool) {
        let is_number = |name: &Name| name.plain.starts_with(char::is_numeric);
        let filled = self.names.iter().filter(|name| !name.plain.is_empty()).count();
        let has_number = self.known > 0 && self.names.iter().any(is_number);
        (self.known.min(2), !has_number, filled > 1)
    }

    fn form(&self, head: &[u8], columns: &Columns, charset: Charset) -> Result<Form, String> {
        if self.known == 0 {
            charset.decode(&head[self.start..self.end])?;
            let names = columns::list(&self.names);
            return Err(columns.complaint(&names).unwrap_or_else(|| columns.none_known(&names)));
        }
        // A lone column shows no delimiter, and its cells may hold commas: `3,2,1//`.
        let is_absent = |delimiter: &u8| !head[self.end..].contains(delimiter);
        let absent = b",;\t".iter().copied().find(is_absent).filter(|_| self.names.len() == 1);
        Ok(Form::Csv(absent.unwrap_or(self.delimiter)))
    }
}

fn likeliest_header(head: &[u8], columns: &Columns, charset: Charset) -> Option<Header> {
    let (mut best, mut start) = (None::<Header>, 0);
    for _ in 0..HEAD_LINES {
        start += head[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let rest = &head[start..];
        if rest.is_empty() || best.as_ref().is_some_and(|best| best.known > 1) {
            break;
        }
        let mut next = start + memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        for delimiter in declared_delimiter(head).into_iter().chain(*b",;\t") {
            let mut row = Record::default();
            if csv::Cutter::new(delimiter).cut(&mut &*rest, &mut row).is_err() {
                continue;
            }
            let (names, end) = (csv::names(&row, charset), start + row.bytes.len());
            // The further lines of a cell are no rows.
            if best.as_ref().is_some_and(|best| best.known > 0 && best.delimiter == delimiter) {
                next = end;
            }
            let header =
                Header { start, end, delimiter, known: columns.count_known(&names), names };
            if best.as_ref().is_none_or(|best| header.rank() > best.rank()) {
                best = Some(header);
            }
        }
        start = next;
    }
    best
}

/// The delimiter that a first line such as `sep=|` gives for spreadsheets.
fn declared_delimiter(head: &[u8]) -> Option<u8> {
    let (word, rest) = head.strip_prefix(b"\"").unwrap_or(head).split_at_checked(4)?;
    let is_possible = |byte: &u8| byte.is_ascii() && !b"\"\r\n".contains(byte);
    rest.first().copied().filter(is_possible).filter(|_| word.eq_ignore_ascii_case(b"sep="))
}
