//! Remembers the lines that were one move and nothing else.
//!
//! A long answer has few different lines, apart from the numbers of its steps. A line is known
//! again only if the scanner's context and its bytes are the same, or the same but for its first
//! number when that is too large for a disk or a peg and is no part of the move. The grammar tells
//! no two such numbers apart, so the memo cannot change a result.

use super::event::{Event, Place, Sink, Written};
use super::setting::Setting;

/// The longest line that is remembered, in words of eight bytes.
const WORDS: usize = 12;
const SLOTS: usize = 2048;
const CAPACITY: usize = SLOTS / 2;
/// How many slots are tried, so that no text can make a search long.
const PROBES: usize = 6;
/// A step's number lies within this many bytes of the start of its line.
const HEAD: usize = 24;

/// A line up to its line feed.
struct Key {
    words: [u64; WORDS],
    hash: u64,
    length: usize,
}

/// The bytes of a step's number, which a key has as 0xFF: that is never in UTF-8.
type Mask = std::ops::Range<usize>;

impl Key {
    const EMPTY: Self = Self { words: [0; WORDS], hash: 0, length: 0 };

    /// Becomes the first line of `text`, if that is short. It is hashed while its end is looked for.
    #[inline(always)]
    fn read(&mut self, text: &[u8], mask: Mask) -> Option<()> {
        const ONES: u64 = u64::MAX / 255;
        let below = |byte: usize| {
            u64::MAX.checked_shl(8 * byte.min(8) as u32).map_or(u64::MAX, |above| !above)
        };
        let mut hash = 0_u64;
        for (index, bytes) in text.as_chunks::<8>().0.iter().take(WORDS).enumerate() {
            let mut word = u64::from_le_bytes(*bytes);
            let other = word ^ (ONES * u64::from(b'\n'));
            // The lowest bit that is set lies in the first line feed.
            let found = other.wrapping_sub(ONES) & !other & ONES << 7;
            word |= below(mask.end.saturating_sub(8 * index))
                & !below(mask.start.saturating_sub(8 * index));
            word &= found ^ found.wrapping_sub(1);
            self.words[index] = word;
            hash = (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            if found != 0 {
                (self.hash, self.length) =
                    (hash, 8 * index + found.trailing_zeros() as usize / 8 + 1);
                return Some(());
            }
        }
        None
    }

    #[inline]
    fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        let first = (self.hash >> (64 - SLOTS.ilog2())) as usize;
        (first..first + PROBES).map(|slot| slot % SLOTS)
    }
}

pub(super) struct Entry {
    words: [u64; WORDS],
    context: u64,
    pub length: usize,
    pub written: Written,
    /// Where the move begins in the line.
    pub at: usize,
}

pub(super) struct Memo {
    /// Open addressing: an index into `entries` plus one, or 0.
    slots: Box<[u16; SLOTS]>,
    entries: Vec<Entry>,
    key: Key,
    /// No disk or peg is above this, nor one more than a peg.
    largest: i64,
    /// The last line that was remembered had a step's number.
    numbered: bool,
}

impl Memo {
    pub(super) fn new(setting: &Setting) -> Self {
        let largest = if setting.has_numeric_names() {
            i64::MAX
        } else {
            setting.disks.max(setting.pegs) + 1
        };
        Self {
            slots: Box::new([0; SLOTS]),
            entries: Vec::new(),
            key: Key::EMPTY,
            largest,
            numbered: false,
        }
    }

    /// The first number in `text`, if it comes soon and is large.
    #[inline]
    fn step(&self, text: &[u8]) -> Option<Mask> {
        let head = &text[..text.len().min(HEAD)];
        let start = head.iter().position(u8::is_ascii_digit)?;
        let digits = head[start..].iter().take(12).take_while(|byte| byte.is_ascii_digit());
        let (value, end) = digits.fold((0, start), |(value, end), digit| {
            (value * 10 + i64::from(digit - b'0'), end + 1)
        });
        (value > self.largest).then_some(start..end)
    }

    /// The move that the first line of `text` is known to be.
    #[inline(always)]
    pub(super) fn get(&mut self, text: &[u8], context: u64) -> Option<&Entry> {
        match self.numbered.then(|| self.step(text)).flatten() {
            Some(mask) => self.key.read(text, mask)?,
            None => self.key.read(text, 0..0)?,
        }
        let key = &self.key;
        let words = &key.words[..key.length.div_ceil(8)];
        let entry = |slot: usize| self.entries.get(usize::from(self.slots[slot]).wrapping_sub(1));
        key.slots().map_while(entry).find(|entry| {
            entry.context == context && entry.words.iter().zip(words).all(|(a, b)| a == b)
        })
    }

    /// Remembers that the first `length` bytes of `text` were one move, if they are one short line.
    pub(super) fn insert(
        &mut self,
        text: &[u8],
        length: usize,
        context: u64,
        written: Written,
        at: usize,
    ) {
        let small = |part: i64| (0..=self.largest).contains(&part);
        let unused =
            small(written.disk.unwrap_or(0)) && small(written.source) && small(written.target);
        let mask = self.step(text).filter(|mask| mask.end < length);
        if !unused
            || self.key.read(text, mask.clone().unwrap_or(0..0)).is_none()
            || self.key.length != length
        {
            return;
        }
        self.numbered = mask.is_some();
        if self.entries.len() == CAPACITY {
            self.slots.fill(0);
            self.entries.clear();
        }
        if let Some(slot) = self.key.slots().find(|&slot| self.slots[slot] == 0) {
            if self.entries.is_empty() {
                self.entries.reserve(24);
            }
            self.entries.push(Entry { words: self.key.words, context, length, written, at });
            self.slots[slot] = self.entries.len() as u16;
        }
    }
}

/// Passes everything on, and notes whether it was exactly one move.
pub(super) struct Witness<'a, S> {
    pub sink: &'a mut S,
    pub told: usize,
    pub last: Option<(Written, usize)>,
}

impl<S: Sink> Sink for Witness<'_, S> {
    #[inline]
    fn push(&mut self, written: &Written, place: &Place<'_>) {
        (self.told, self.last) = (self.told + 1, Some((*written, place.at)));
        self.sink.push(written, place);
    }

    fn note(&mut self, event: Event, place: &Place<'_>) {
        self.told += 1;
        self.sink.note(event, place);
    }
}
