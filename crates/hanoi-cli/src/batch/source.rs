//! A table's own bytes, so that what passes through is never decoded and encoded again.
//!
//! In UTF-8, GBK and Windows-1252, separators, quotes and line ends are single ASCII bytes that
//! are never part of another character. UTF-16 alone is read as UTF-8, and turned back on writing.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::failure::{Failure, Status, in_context};
use crate::input::{Input, open_bytes};

/// How much is read at a time, and how much is looked at to tell the encoding.
const WINDOW: usize = 64 << 10;

/// The most bytes in one row.
const LONGEST_ROW: usize = 256 << 20;

const MARK: &[u8] = "\u{feff}".as_bytes();

/// What the bytes of a [`Source`] mean.
#[derive(Clone, Copy)]
pub(super) struct Charset(&'static Encoding);

impl Charset {
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match str::from_utf8(bytes) {
            // Windows-1252 is also the guess for UTF-8 that begins with a stray byte.
            Ok(text) if self.0 == WINDOWS_1252 => text.into(),
            _ => self.0.decode_without_bom_handling(bytes).0,
        }
    }

    pub(super) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        self.0.encode(text).0
    }

    /// Whether the byte after one above ASCII belongs to the same character.
    pub(super) fn has_pairs(self) -> bool {
        self.0 != UTF_8 && !self.0.is_single_byte()
    }
}

/// How to write bytes as their source had them.
#[derive(Clone, Copy)]
pub(super) struct Form {
    utf16: Option<&'static Encoding>,
    has_mark: bool,
}

impl Form {
    /// What the file begins with, before [`Form::encode`].
    pub(super) fn mark(self) -> &'static [u8] {
        if self.has_mark { MARK } else { b"" }
    }

    pub(super) fn encode(self, bytes: Vec<u8>) -> Vec<u8> {
        let Some(order) = self.utf16 else { return bytes };
        let unit = if order == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(unit).collect()
    }
}

enum Reader {
    Bytes(Box<dyn Read + Send>),
    Utf16(Box<Input>),
}

pub(super) struct Source {
    reader: Reader,
    pub(super) name: String,
    pub(super) form: Form,
    buffer: Vec<u8>,
    /// How much of `buffer` has been taken.
    taken: usize,
    ended: bool,
    /// None while all has been ASCII.
    encoding: Option<&'static Encoding>,
    /// The line on which the bytes not yet taken begin.
    pub(super) line: u64,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (mut bytes, name) = open_bytes(path)?;
        let in_file = |error| in_context(error, "read", &name);
        let mut head = Vec::new();
        (&mut bytes).take(4).read_to_end(&mut head).map_err(in_file)?;
        let begun = Input::new(Cursor::new(head.clone()), name.clone())?;
        let utf16 = begun.encoding().filter(|&found| found == UTF_16LE || found == UTF_16BE);
        let form = Form { utf16, has_mark: begun.has_mark() };
        let head = head.strip_prefix(MARK).unwrap_or(&head).to_vec();
        let bytes = Cursor::new(head).chain(bytes);
        let reader = match utf16 {
            Some(_) => Reader::Utf16(Box::new(Input::new(bytes, name.clone())?)),
            None => Reader::Bytes(Box::new(bytes)),
        };
        let encoding = begun.encoding().map(|_| UTF_8);
        Ok(Self {
            reader,
            name,
            form,
            buffer: Vec::new(),
            taken: 0,
            ended: false,
            encoding,
            line: 1,
        })
    }

    pub(super) fn charset(&self) -> Charset {
        Charset(self.encoding.unwrap_or(UTF_8))
    }

    /// The bytes that have been read and not yet taken.
    pub(super) fn held(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    /// The held bytes from `offset` on. It reads more if there are none, so none means the end.
    pub(super) fn peek(&mut self, offset: usize) -> Result<&[u8], Failure> {
        while self.held().len() <= offset && !self.ended {
            if offset > LONGEST_ROW {
                let (name, line, most) = (&self.name, self.line, LONGEST_ROW >> 20);
                let message = format!(
                    "{name}, line {line}: the row is longer than the limit of {most} MiB; look \
                     for a quote that is never closed"
                );
                return Err(Failure::new(Status::PastLimit, message));
            }
            self.buffer.drain(..std::mem::take(&mut self.taken));
            let known = self.buffer.len();
            self.read()?;
            let ascii = known + Encoding::ascii_valid_up_to(&self.buffer[known..]);
            if self.encoding.is_none() && ascii < self.buffer.len() {
                self.settle_encoding(ascii)?;
            }
        }
        Ok(self.held().get(offset..).unwrap_or_default())
    }

    /// Where the line that holds `offset` ends: without its line end, and with it.
    pub(super) fn line_end(&mut self, mut offset: usize) -> Result<(usize, usize), Failure> {
        loop {
            let bytes = self.peek(offset)?;
            if bytes.is_empty() {
                return Ok((offset, offset));
            }
            let Some(found) = memchr::memchr2(b'\n', b'\r', bytes) else {
                offset += bytes.len();
                continue;
            };
            let end = offset + found;
            let both = bytes[found] == b'\r' && self.peek(end + 1)?.starts_with(b"\n");
            return Ok((end, end + 1 + usize::from(both)));
        }
    }

    /// Takes this many of the held bytes, which end with a whole line.
    pub(super) fn take(&mut self, count: usize) -> Vec<u8> {
        let bytes = self.held()[..count].to_vec();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
        self.line += memchr::memchr2_iter(b'\n', b'\r', &bytes).filter(ends_line).count() as u64;
        self.taken += count;
        bytes
    }

    fn read(&mut self) -> Result<(), Failure> {
        let known = self.buffer.len();
        match &mut self.reader {
            Reader::Utf16(input) => {
                self.buffer.extend(input.next_chunk()?.unwrap_or_default().as_bytes());
                if input.malformed() {
                    let name = &self.name;
                    return Err(Failure::bad_input(format!(
                        "{name} begins as UTF-16 but is damaged or cut off: save it again"
                    )));
                }
            }
            Reader::Bytes(bytes) => {
                self.buffer.resize(known + WINDOW, 0);
                let count = loop {
                    match bytes.read(&mut self.buffer[known..]) {
                        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                        read => break read.map_err(|e| in_context(e, "read", &self.name))?,
                    }
                };
                self.buffer.truncate(known + count);
            }
        }
        self.ended = self.buffer.len() == known;
        Ok(())
    }

    /// Has [`Input`] tell the encoding from the first byte past ASCII, which is at `first`.
    fn settle_encoding(&mut self, first: usize) -> Result<(), Failure> {
        while self.buffer.len() < first + WINDOW && !self.ended {
            self.read()?;
        }
        // Behind four plain bytes, the sample cannot pass for a byte-order mark or for UTF-16.
        let sample = [b"    ", &self.buffer[first..self.buffer.len().min(first + WINDOW)]].concat();
        let whole = sample.iter().rposition(u8::is_ascii).filter(|_| !self.ended);
        let whole = whole.filter(|&last| last >= 4).map_or(sample.len(), |last| last + 1);
        let mut input = Input::new(Cursor::new(sample[..whole].to_vec()), String::new())?;
        while input.next_chunk()?.is_some() {}
        self.encoding = input.encoding();
        Ok(())
    }
}
