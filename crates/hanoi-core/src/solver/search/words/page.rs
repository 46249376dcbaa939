//! The states that a side has visited, in pages of words.

use super::super::budget::{Budget, Counted, too_large};
use super::super::hash_table::HashTable;
use super::message::{Message, NO_MESSAGE};
use super::pool::WordBuffer;
use super::scope::Address;
use super::word::Word;
use crate::Error;

/// A set of states, as words.
pub(super) type States<W> = Vec<(Address, W)>;

impl<W: Word> Counted for (Address, W) {}

/// The visited states among those that differ only in the disks of a word and of its place.
///
/// Only words on the frontier take room. One that is empty or full is a bit in a map.
pub(super) struct Page<W> {
    pub index: u64,
    /// The first of the messages that wait for this page.
    pub inbox: u32,
    /// The words that gained states in the last layer.
    pub fresh: W,
    /// The words that hold every state in scope.
    pub full: W,
    /// The words in `words`: those that are partly visited, or fresh.
    pub stored: W,
    pub words: WordBuffer,
}

/// The 8 bytes by which a page is larger than this are charged with its buffer.
impl<W: Word> Counted for Page<W> {
    const BYTES: u64 = 40 + 3 * W::BYTES as u64;
}

impl<W: Word> Page<W> {
    fn new(index: u64) -> Self {
        let (none, words) = (W::EMPTY, WordBuffer::default());
        Self { index, inbox: NO_MESSAGE, fresh: none, full: none, stored: none, words }
    }

    /// Reads the first things that a step of this page reads, to bring them into the cache.
    #[inline(always)]
    pub(super) fn warm(&self, inbox: &[Message<W>]) -> u64 {
        let message = inbox.get(self.inbox as usize);
        let next = message.and_then(|message| inbox.get(message.next as usize));
        next.map_or(0, |message| message.page) ^ self.words.warm()
    }

    /// The visited states of the word `at` a place. A full one has bits out of scope too.
    #[inline]
    pub(super) fn word(&self, at: u8) -> W {
        match self.stored.contains(at) {
            true => self.words.get(self.stored.rank(at)),
            false if self.full.contains(at) => !W::EMPTY,
            false => W::EMPTY,
        }
    }
}

/// The pages that a side has touched. None is ever forgotten, which one-way rules need.
#[derive(Default)]
pub(super) struct PageMap<W> {
    pub pages: Vec<Page<W>>,
    /// Where each index is in `pages`.
    slots: HashTable,
}

impl<W: Word> PageMap<W> {
    #[inline(always)]
    pub(super) fn warm(&self, indexes: impl Iterator<Item = u64>) {
        self.slots.warm(indexes);
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u64) -> Option<&Page<W>> {
        self.slots.get(index).map(|slot| &self.pages[slot as usize])
    }

    /// Adds to `met` the states of `page`'s fresh words that are here too.
    #[inline(always)]
    pub(super) fn find_common(&self, page: &Page<W>, met: &mut States<W>) {
        let Some(twin) = self.get(page.index) else { return };
        for at in (page.fresh & (twin.stored | twin.full)).members() {
            let common = page.word(at) & twin.word(at);
            if !common.is_empty() {
                met.push((page.index << 8 | u64::from(at), common));
            }
        }
    }

    /// The slot of a page, which is made if it is new.
    #[inline]
    pub(super) fn slot(&mut self, index: u64, budget: &mut Budget) -> Result<u32, Error> {
        let new = self.pages.len() as u32;
        if let Some(slot) = self.slots.get_or_insert(index, new, budget)? {
            return Ok(slot);
        }
        if new == HashTable::MAX_VALUE {
            return Err(too_large());
        }
        budget.memory.push(&mut self.pages, Page::new(index))?;
        Ok(new)
    }
}
