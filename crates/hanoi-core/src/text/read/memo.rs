//! Remembers the lines that were one move and nothing else.
//!
//! A long answer has few different lines, unless it numbers them. A line is known again only if
//! its bytes and the scanner's context are the same, so the memo cannot change a result.

use super::event::{Event, Place, Sink, Written};

/// The longest line that is remembered, in words of eight bytes.
const WORDS: usize = 12;
const SLOTS: usize = 1024;
const CAPACITY: usize = SLOTS / 2;

/// A line up to its line feed.
pub(super) struct Key {
    words: [u64; WORDS],
    hash: u64,
    pub length: usize,
}

impl Key {
    /// The first line of `text`, if it is short. It is hashed while its end is looked for.
    #[inline]
    pub fn of(text: &[u8], context: u64) -> Option<Self> {
        const ONES: u64 = u64::MAX / 255;
        let mut key = Self { words: [0; WORDS], hash: context, length: 0 };
        for (index, bytes) in text.as_chunks::<8>().0.iter().take(WORDS).enumerate() {
            let mut word = u64::from_le_bytes(*bytes);
            let other = word ^ (ONES * u64::from(b'\n'));
            // The lowest bit that is set lies in the first line feed.
            let found = other.wrapping_sub(ONES) & !other & ONES << 7;
            word &= found ^ found.wrapping_sub(1);
            key.words[index] = word;
            key.hash = (key.hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            if found != 0 {
                key.length = 8 * index + found.trailing_zeros() as usize / 8 + 1;
                return Some(key);
            }
        }
        None
    }
}

pub(super) struct Entry {
    key: Key,
    context: u64,
    pub written: Written,
    /// Where the move begins in the line.
    pub at: usize,
}

pub(super) struct Memo {
    /// Open addressing: an index into `entries` plus one, or 0.
    slots: [u16; SLOTS],
    entries: Vec<Entry>,
}

impl Memo {
    pub fn new() -> Self {
        Self { slots: [0; SLOTS], entries: Vec::new() }
    }

    /// The slots where `key` may be. They are few, so that no text can make the search long.
    #[inline]
    fn probes(key: &Key) -> impl Iterator<Item = usize> + use<> {
        let first = (key.hash >> 54) as usize;
        (first..first + 6).map(|slot| slot % SLOTS)
    }

    #[inline]
    pub fn get(&self, key: &Key, context: u64) -> Option<&Entry> {
        let used = key.length.div_ceil(8);
        let mut entries = Self::probes(key)
            .map_while(|slot| self.entries.get(usize::from(self.slots[slot]).wrapping_sub(1)));
        entries.find(|entry| {
            let same = |(a, b): (&u64, &u64)| a == b;
            entry.key.hash == key.hash
                && entry.context == context
                && entry.key.words.iter().zip(&key.words[..used]).all(same)
        })
    }

    pub fn insert(&mut self, key: Key, context: u64, written: Written, at: usize) {
        if self.entries.len() == CAPACITY {
            self.slots = [0; SLOTS];
            self.entries.clear();
        }
        if let Some(slot) = Self::probes(&key).find(|&slot| self.slots[slot] == 0) {
            if self.entries.is_empty() {
                self.entries.reserve(24);
            }
            self.entries.push(Entry { key, context, written, at });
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
