//! Remembers the lines, and the elements of a list, that were one move and nothing else.
//!
//! A long answer has few different ones, apart from the numbers of its steps. One is known again
//! only if the reader's state and its bytes are the same, or the same but for its first number when
//! that is too large for a disk or a peg and is no part of the move. The grammar tells no two such
//! numbers apart, so the memo cannot change a result.

use std::ops::Range;

use super::item::Stated;
use super::lex::Setup;
use super::syntax::RawDisk;

/// The longest text that is remembered, in words of eight bytes.
const WORDS: usize = 12;
pub(super) const LONGEST: usize = 8 * WORDS;
const SLOTS: usize = 2048;
/// How many slots are tried, so that no text can make a search long.
const PROBES: usize = 6;

/// A move, and where it is in its text, by byte and by line.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub stated: Stated,
    pub at: usize,
    pub line: u64,
    pub indent: u8,
    /// The line ends in the whole text.
    pub lines: u64,
}

pub(super) struct Memo {
    /// Open addressing: an index into `entries` plus one, or 0.
    slots: Vec<u16>,
    pub entries: Vec<([u64; WORDS], Entry)>,
    key: [u64; WORDS],
    /// No disk or peg is above this, nor one more than a peg.
    pub largest: i64,
    /// The last text that was remembered had a step's number.
    numbered: bool,
}

impl Memo {
    pub(super) fn new(setup: &Setup) -> Self {
        let numeric =
            setup.names.iter().any(|(name, _)| name.contains(|c: char| c.is_ascii_digit()));
        let largest = if numeric { i64::MAX } else { setup.disks.max(setup.pegs) + 1 };
        Self {
            slots: vec![0; SLOTS],
            entries: Vec::new(),
            key: [0; WORDS],
            largest,
            numbered: false,
        }
    }

    pub(super) fn clear(&mut self) {
        if !self.entries.is_empty() {
            self.slots.fill(0);
            self.entries.clear();
        }
    }

    /// The first number in `text`, if it comes soon and is large.
    #[inline]
    fn step(&self, text: &[u8]) -> Option<Range<usize>> {
        let head = &text[..text.len().min(32)];
        let start = head.iter().position(u8::is_ascii_digit)?;
        let digits = head[start..].iter().take(12).take_while(|byte| byte.is_ascii_digit());
        let (value, end) = digits
            .fold((0, start), |(sum, end), digit| (sum * 10 + i64::from(digit - b'0'), end + 1));
        (value > self.largest).then_some(start..end)
    }

    /// Makes the key of `text` up to the byte `last`, and gives its slots and its length. A step's
    /// number becomes 0xFF, which is never in UTF-8.
    #[inline(always)]
    fn read(&mut self, text: &[u8], last: u8, step: Range<usize>) -> Option<(Range<usize>, usize)> {
        const ONES: u64 = u64::MAX / 255;
        let below = |byte: usize| {
            u64::MAX.checked_shl(8 * byte.min(8) as u32).map_or(u64::MAX, |above| !above)
        };
        let mut hash = 0_u64;
        for (index, bytes) in text.as_chunks::<8>().0.iter().take(WORDS).enumerate() {
            let mut word = u64::from_le_bytes(*bytes);
            let other = word ^ (ONES * u64::from(last));
            // The lowest bit that is set lies in the first byte that is `last`.
            let found = other.wrapping_sub(ONES) & !other & ONES << 7;
            word |= below(step.end.saturating_sub(8 * index))
                & !below(step.start.saturating_sub(8 * index));
            self.key[index] = word & (found ^ found.wrapping_sub(1));
            hash = hash.rotate_left(23) ^ self.key[index];
            if found != 0 {
                let mixed = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let first = (mixed >> (64 - SLOTS.ilog2())) as usize;
                return Some((
                    first..first + PROBES,
                    8 * index + found.trailing_zeros() as usize / 8 + 1,
                ));
            }
        }
        None
    }

    /// The move that `text`, up to the byte `last`, is known to be, and the length of that.
    #[inline(always)]
    pub(super) fn get(&mut self, text: &[u8], last: u8) -> Option<(&Entry, usize)> {
        let (slots, length) = match self.numbered.then(|| self.step(text)).flatten() {
            Some(step) => self.read(text, last, step)?,
            None => self.read(text, last, 0..0)?,
        };
        let key = &self.key[..length.div_ceil(8)];
        let mut entries = slots.map_while(|slot| {
            self.entries.get(usize::from(self.slots[slot % SLOTS]).wrapping_sub(1))
        });
        entries
            .find(|(own, _)| own.iter().zip(key).fold(0, |other, (a, b)| other | a ^ b) == 0)
            .map(|(_, entry)| (entry, length))
    }

    /// Remembers that the first `length` bytes of `text` were one move, if their last comes only once.
    pub(super) fn insert(&mut self, text: &[u8], length: usize, entry: Entry) {
        let raw = entry.stated.raw;
        let disk = if let Some(RawDisk::Certain(disk) | RawDisk::OrStep(disk, _)) = raw.disk {
            disk
        } else {
            0
        };
        let unused =
            [disk, raw.source.0, raw.target.0].iter().all(|part| (0..=self.largest).contains(part));
        let step = self.step(text).filter(|step| step.end < length).unwrap_or(0..0);
        let numbered = !step.is_empty();
        let Some((slots, _)) =
            self.read(text, text[length - 1], step).filter(|key| unused && key.1 == length)
        else {
            return;
        };
        if self.entries.len() == SLOTS / 2 {
            self.clear();
        }
        if let Some(slot) = slots.map(|slot| slot % SLOTS).find(|&slot| self.slots[slot] == 0) {
            self.entries.reserve(if self.entries.is_empty() { 16 } else { 0 });
            self.entries.push((self.key, entry));
            (self.slots[slot], self.numbered) = (self.entries.len() as u16, numbered);
        }
    }
}
