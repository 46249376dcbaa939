//! Lets a parser read the input, which still holds those bytes until a row is taken from them.

use std::io::{self, Read};

use crate::input::Input;

/// The most bytes in a row.
pub(super) const LONGEST_ROW: usize = 256 << 20;

/// A place is an index into what the input holds.
pub(super) struct Lookahead {
    pub(super) input: Input,
    /// Where the parser reads next.
    place: usize,
    /// How many bytes the parser has read in all.
    total: u64,
}

impl Lookahead {
    pub(super) fn new(input: Input) -> Self {
        Self { input, place: 0, total: 0 }
    }

    pub(super) fn at(&mut self, place: usize) -> &mut Self {
        self.place = place;
        self
    }

    /// The place of a parser that has dealt with this many of the bytes that it has read.
    pub(super) fn place_after(&self, parsed: u64) -> usize {
        self.place - (self.total - parsed) as usize
    }

    /// The first place from this one on that `search` finds, or else the end of the file.
    pub(super) fn find(
        &mut self,
        mut place: usize,
        search: impl Fn(&[u8]) -> Option<usize>,
    ) -> io::Result<usize> {
        loop {
            let bytes = self.bytes_from(place)?;
            match search(bytes) {
                Some(found) => return Ok(place + found),
                None if bytes.is_empty() => return Ok(place),
                None => place += bytes.len(),
            }
        }
    }

    /// Takes the bytes before this place, and the line end there if it has come.
    pub(super) fn take_line(&mut self, end: usize) -> Vec<u8> {
        let count = match self.input.held()[end..] {
            [b'\r', b'\n', ..] => end + 2,
            [b'\r' | b'\n', ..] => end + 1,
            _ => end,
        };
        let bytes = self.input.held()[..count].to_vec();
        self.input.consume(count);
        self.place = self.place.saturating_sub(count);
        bytes
    }

    /// There are none only at the end of the file.
    fn bytes_from(&mut self, place: usize) -> io::Result<&[u8]> {
        if place > LONGEST_ROW {
            return Err(io::Error::other(format!(
                "the row is past the limit of {} MiB: look for a quote that is never closed, or \
                 give so long an answer to hanoi check",
                LONGEST_ROW >> 20
            )));
        }
        if place == self.input.held().len() {
            self.input.read_more()?;
        }
        Ok(&self.input.held()[place..])
    }
}

impl Read for Lookahead {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes_from(self.place)?.read(into)?;
        self.place += count;
        self.total += count as u64;
        Ok(count)
    }
}
