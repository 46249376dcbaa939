//! The rows of a table one by one, as bytes.

use std::io::{self, BufRead};
use std::ops::Range;

use memchr::memchr2;

use super::pipeline::Source;
use super::{Form, csv, json};
use crate::failure::{Failure, Status};
use crate::input::{Input, LineCount};

/// The most bytes in a row.
const LONGEST_ROW: usize = 256 << 20;

/// A row as it is in the file, with the line ends and commas around it.
#[derive(Default)]
pub(crate) struct Record {
    pub(super) bytes: Vec<u8>,
    /// The row itself. It is empty in what follows the last row.
    pub(super) body: Range<usize>,
    /// Where each cell of CSV lies, with its quotes.
    pub(super) cells: Vec<Range<usize>>,
    /// The line on which the row begins.
    pub(crate) line: u64,
}

impl Record {
    pub(crate) fn size(&self) -> usize {
        self.bytes.len() + size_of_val(&self.cells[..])
    }

    /// Takes bytes up to the one that `find` finds, which is given, or else to the end of the file.
    pub(super) fn take_until(
        &mut self,
        source: &mut impl BufRead,
        mut find: impl FnMut(&[u8]) -> Option<usize>,
    ) -> Result<Option<u8>, Break> {
        loop {
            let held = source.fill_buf()?;
            let found = find(held);
            let (count, next) = (found.unwrap_or(held.len()), found.and_then(|at| held.get(at)));
            let next = next.copied();
            self.take(source, count)?;
            if found.is_some() || count == 0 {
                return Ok(next);
            }
        }
    }

    /// Takes this many of the bytes that the source holds.
    pub(super) fn take(&mut self, source: &mut impl BufRead, count: usize) -> Result<(), Break> {
        if count > 0 {
            self.bytes.extend(&source.fill_buf()?[..count]);
            source.consume(count);
        }
        if self.size() > LONGEST_ROW { Err(Break::TooLong) } else { Ok(()) }
    }

    /// Takes the empty lines before a row.
    pub(super) fn take_line_ends(&mut self, source: &mut impl BufRead) -> Result<(), Break> {
        self.take_until(source, |held| held.iter().position(|byte| !b"\r\n".contains(byte)))?;
        self.body = self.bytes.len()..self.bytes.len();
        Ok(())
    }
}

/// Why the end of a row cannot be found, and so no later row either.
pub(super) enum Break {
    Unreadable(io::Error),
    TooLong,
    /// What is wrong at this byte of the record.
    Malformed(usize, &'static str),
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

enum Cutter {
    Csv(Box<csv::Cutter>),
    Lines,
    Json(json::Cutter),
}

/// The rows of a table, after any header.
pub(crate) struct Records {
    input: Input,
    cutter: Cutter,
    lines: LineCount,
    peeked: Option<Record>,
}

impl Records {
    /// `title` has been consumed already.
    pub(super) fn new(input: Input, form: Form, title: &[u8]) -> Self {
        let cutter = match form {
            Form::Csv(delimiter) => Cutter::Csv(csv::Cutter::new(delimiter).into()),
            Form::JsonLines => Cutter::Lines,
            Form::Json => Cutter::Json(json::Cutter::default()),
        };
        let mut lines = LineCount::default();
        lines.pass(title);
        Self { input, cutter, lines, peeked: None }
    }

    pub(crate) fn peek(&mut self) -> Result<Option<&Record>, Failure> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }
}

impl Source for Records {
    type Item = Record;
    const NOUN: &str = "row";

    /// A stray quote, an array that is cut off, or a row past the limit is a failure.
    fn next(&mut self) -> Result<Option<Record>, Failure> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        let (mut record, input) = (Record::default(), &mut self.input);
        let cut = match &mut self.cutter {
            Cutter::Csv(cutter) => cutter.cut(input, &mut record),
            Cutter::Lines => json::cut_line(input, &mut record),
            Cutter::Json(cutter) => cutter.cut(input, &mut record),
        };
        if record.bytes.ends_with(b"\r") && input.held().starts_with(b"\n") {
            record.bytes.push(b'\n');
            input.consume(1);
        }
        let place = if let Err(Break::Malformed(at, _)) = cut { at } else { record.body.start };
        self.lines.pass(&record.bytes[..place]);
        record.line = self.lines.line();
        self.lines.pass(&record.bytes[place..]);
        let at_line = |problem: &str| Failure::at_line(&input.name, record.line, problem);
        match cut {
            Ok(()) => Ok((!record.bytes.is_empty()).then_some(record)),
            Err(Break::Unreadable(error)) => Err(error.into()),
            Err(Break::Malformed(_, problem)) => Err(at_line(problem)),
            Err(Break::TooLong) => {
                let problem = format!(
                    "the row is past the limit of {} MiB: look for a quote that is never closed, \
                     or give so long an answer to hanoi check",
                    LONGEST_ROW >> 20
                );
                Err(Failure { status: Status::PastLimit, ..at_line(&problem) })
            }
        }
    }

    fn size(record: &Record) -> usize {
        record.size()
    }

    fn is_ready(&self) -> bool {
        matches!(self.cutter, Cutter::Json(_)) || memchr2(b'\n', b'\r', self.input.held()).is_some()
    }
}
