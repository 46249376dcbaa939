//! A table's text beside its own bytes, so that what passes through is never encoded anew.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use memchr::{memchr2, memchr2_iter};

use crate::failure::Failure;
use crate::input::Input;

/// A part of a [`Record`]'s text, and what is written in its place.
pub(super) type Edit = (Range<usize>, String);

/// A row as it was in the file, with its line end.
pub(super) struct Record {
    pub(super) text: String,
    /// None where encoding the text gives the same.
    bytes: Option<Vec<u8>>,
    pub(super) encoding: &'static Encoding,
    pub(super) line: u64,
}

impl Record {
    /// Writes the record's own bytes, but for the edits, which are in order.
    pub(super) fn write(&self, edits: &[Edit], out: &mut Vec<u8>) {
        let copy = |span: Range<usize>, out: &mut Vec<u8>| match &self.bytes {
            Some(bytes) => out.extend(&bytes[self.offset(span.start)..self.offset(span.end)]),
            None => self.encode(&self.text[span], out),
        };
        let mut copied = 0;
        for (span, text) in edits {
            copy(copied..span.start, out);
            self.encode(text, out);
            copied = span.end;
        }
        copy(copied..self.text.len(), out);
    }

    fn encode(&self, text: &str, out: &mut Vec<u8>) {
        if self.encoding == UTF_16LE {
            out.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            out.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            out.extend(&*self.encoding.encode(text).0);
        }
    }

    /// The offset among the bytes for one in the text that is next to an ASCII character.
    fn offset(&self, in_text: usize) -> usize {
        let bytes = self.bytes.as_deref().unwrap_or_default();
        if self.text[in_text..].is_ascii() {
            return bytes.len() - (self.text.len() - in_text);
        }
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut decoded) = (0, 0);
        while decoded < in_text && read < bytes.len() {
            decoded += decoder.decode_to_utf8(&bytes[read..=read], &mut [0; 32], false).2;
            read += 1;
        }
        // A broken character shows only with the ASCII one after it.
        read - decoded.saturating_sub(in_text)
    }
}

/// What has been read of a table and not yet taken.
pub(super) struct Buffer {
    pub(super) input: Input,
    text: String,
    /// The same part of the file. Its line ends are those of the text, one for one.
    bytes: Vec<u8>,
    /// How much has been taken from the front of each.
    text_taken: usize,
    bytes_taken: usize,
    /// The most that is read for one record.
    pub(super) limit: usize,
    line: u64,
    /// Whether what was taken last ended in CR.
    after_return: bool,
}

impl Buffer {
    pub(super) fn new(input: Input, limit: usize) -> Self {
        let (text, bytes) = Default::default();
        Self {
            input,
            text,
            bytes,
            text_taken: 0,
            bytes_taken: 0,
            limit,
            line: 1,
            after_return: false,
        }
    }

    pub(super) fn held(&self) -> &str {
        &self.text[self.text_taken..]
    }

    /// Whether nothing is held from `offset` on, and a record of `size` may not be given more.
    pub(super) fn is_full(&self, offset: usize, size: usize) -> bool {
        offset == self.held().len() && size > self.limit
    }

    /// The held text from `offset` on. It reads more if there is none, so none means the end.
    pub(super) fn peek(&mut self, offset: usize) -> Result<&[u8], Failure> {
        while self.held().len() <= offset
            && let Some((bytes, text)) = self.input.next_chunk()?
        {
            // UTF-16 is the one that is written from its text, which must therefore be sound.
            let is_wide = !self.input.encoding().is_ascii_compatible();
            if is_wide && self.input.malformed {
                let name = &self.input.name;
                return Err(Failure::bad_input(format!(
                    "{name} begins as UTF-16 but is damaged or cut off: save it again"
                )));
            }
            self.text.drain(..std::mem::take(&mut self.text_taken));
            self.bytes.drain(..std::mem::take(&mut self.bytes_taken));
            self.text += &text;
            self.bytes.extend(if is_wide { text.as_bytes() } else { &bytes });
        }
        Ok(&self.held().as_bytes()[offset..])
    }

    /// Where the line that holds `offset` ends, with its line end. None is past the limit.
    pub(super) fn line_end(&mut self, mut offset: usize) -> Result<Option<usize>, Failure> {
        while !self.is_full(offset, offset) {
            let text = self.peek(offset)?;
            match memchr2(b'\n', b'\r', text) {
                None if text.is_empty() => return Ok(Some(offset)),
                None => offset += text.len(),
                Some(at) => {
                    let end = offset + at + 1;
                    let both = text[at] == b'\r' && self.peek(end)?.starts_with(b"\n");
                    return Ok(Some(end + usize::from(both)));
                }
            }
        }
        Ok(None)
    }

    /// Takes this much of the held text: whole lines, or else all of it.
    pub(super) fn take(&mut self, length: usize) -> Record {
        let (text, line) = (&self.text[self.text_taken..][..length], self.line);
        let mut bytes = &self.bytes[self.bytes_taken..];
        let (mut ends, mut last_end) = (memchr2_iter(b'\n', b'\r', bytes), 0);
        for at in memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            let after_return = if at == 0 { self.after_return } else { text[..at].ends_with('\r') };
            self.line += u64::from(!after_return || text[at..].starts_with('\r'));
            last_end = ends.next().expect("every line end was decoded from one") + 1;
        }
        if text.is_empty() || text.ends_with(['\n', '\r']) {
            bytes = &bytes[..last_end];
        }
        self.after_return = text.ends_with('\r');
        self.text_taken += length;
        self.bytes_taken += bytes.len();
        let bytes = (bytes != text.as_bytes()).then(|| bytes.to_vec());
        // A long record is never held more than twice.
        let is_long = length > self.text.len() / 2;
        if is_long {
            self.bytes = self.bytes[std::mem::take(&mut self.bytes_taken)..].to_vec();
        }
        let text = text.to_owned();
        if is_long {
            self.text = self.text[std::mem::take(&mut self.text_taken)..].to_owned();
        }
        Record { text, bytes, encoding: self.input.encoding(), line }
    }
}
