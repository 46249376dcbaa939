//! The rows of a table one by one. A parser reads ahead to find where a row ends, and the row is
//! then taken from the input as it stands.

use std::error::Error;
use std::ops::Range;

use ::csv::{ByteRecord, Reader};
use memchr::memchr2;

use super::lookahead::{LONGEST_ROW, Lookahead};
use super::pipeline::Source;
use super::{Form, csv, json};
use crate::failure::{Failure, Status};
use crate::input::{Input, LineCount, MARK};

/// A row as it is in the file, with the line ends, brackets and commas around it.
pub(crate) struct Record {
    pub(crate) bytes: Vec<u8>,
    /// The row itself. It is empty in what follows the last row.
    pub(super) body: Range<usize>,
    /// The cells of CSV, without their quotes.
    pub(super) cells: ByteRecord,
    /// The line on which the row begins.
    pub(crate) line: u64,
}

/// The rows of a table, after any title.
pub(crate) struct Records {
    form: Form,
    /// Holds the input in every form, though it parses only CSV.
    reader: Reader<Lookahead>,
    lines: LineCount,
    in_array: bool,
    peeked: Option<Record>,
}

impl Records {
    /// `title` has been consumed already.
    pub(super) fn new(input: Input, form: Form, title: &[u8]) -> Self {
        let delimiter = if let Form::Csv(delimiter) = form { delimiter } else { b',' };
        let reader = csv::reader(Lookahead::new(input), delimiter);
        let mut lines = LineCount::default();
        lines.pass(title);
        Self { form, reader, lines, in_array: false, peeked: None }
    }

    pub(crate) fn peek(&mut self) -> Result<Option<&Record>, Failure> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    fn input(&self) -> &Input {
        &self.reader.get_ref().input
    }

    fn cut(&mut self) -> Result<Record, Box<dyn Error>> {
        let between: &[u8] = if self.form == Form::Json { b"\r\n\t ,[]" } else { b"\r\n" };
        let charset = self.input().charset;
        let source = self.reader.get_mut();
        let start = source.find(0, |bytes| bytes.iter().position(|it| !between.contains(it)))?;
        let (before, rest) = source.input.held().split_at(start);
        self.lines.pass(before);
        if let Some(&bracket) = before.iter().rfind(|byte| b"[]".contains(byte)) {
            self.in_array = bracket == b'[';
        }

        let mut cells = ByteRecord::with_capacity(64, 8);
        let end = match self.form {
            _ if rest.is_empty() && !self.in_array => start,
            Form::Csv(delimiter) => {
                start + csv::read_row(&mut self.reader, start, delimiter, &mut cells)?
            }
            Form::JsonLines => source.find(start, |bytes| memchr2(b'\n', b'\r', bytes))?,
            Form::Json => start + json::length_of_value(source.at(start), charset)?,
        };
        let (bytes, line) = (self.reader.get_mut().take_line(end), self.lines.line());
        self.lines.pass(&bytes[start..]);
        // Files that are joined keep their byte-order marks.
        let is_marked = self.form == Form::JsonLines && bytes[start..].starts_with(MARK);
        let start = if is_marked { start + MARK.len() } else { start };
        Ok(Record { bytes, body: start..end, cells, line })
    }
}

impl Source for Records {
    type Item = Record;
    const NOUN: &str = "row";

    /// A row whose end cannot be found is a failure, since no later row can be found either.
    fn next(&mut self) -> Result<Option<Record>, Failure> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        let record = self.cut().map_err(|problem| {
            let is_too_long = self.input().held().len() > LONGEST_ROW;
            let status = if is_too_long { Status::PastLimit } else { Status::BadInput };
            Failure { status, ..Failure::at_line(&self.input().name, self.lines.line(), problem) }
        })?;
        Ok((!record.bytes.is_empty()).then_some(record))
    }

    fn size(record: &Record) -> usize {
        record.bytes.len()
    }

    fn is_ready(&self) -> bool {
        self.form == Form::Json || memchr2(b'\n', b'\r', self.input().held()).is_some()
    }
}
