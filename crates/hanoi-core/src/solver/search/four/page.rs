//! The states that a side has visited, in pages of words.

use super::super::budget::{Budget, Counted, too_large};
use super::super::hash_table::HashTable;
use super::pool::WordBuffer;
use super::word::Word;
use crate::Error;

/// The end of a list of messages.
pub(super) const NO_MESSAGE: u32 = u32::MAX;

/// The visited states among the 65,536 that have the same disks above the eighth.
///
/// Only words on the frontier take room. One that is empty or full is a bit in a map.
pub(super) struct Page {
    pub index: u64,
    /// The first of the messages that wait for this page.
    pub inbox: u32,
    /// The words that gained states in the last layer.
    pub fresh: Word,
    /// The words that hold every state in scope.
    pub full: Word,
    /// The words in `words`: those that are partly visited, or fresh.
    pub stored: Word,
    pub words: WordBuffer,
}

impl Counted for Page {
    const BYTES: u64 = 136;
}

/// States that enter a page by a move of a disk above the eighth.
#[derive(Clone, Copy)]
pub(super) struct Message {
    pub page: u64,
    /// The next message to the same page.
    pub next: u32,
    pub pair: u8,
    pub folded: Word,
}

impl Counted for Message {
    const BYTES: u64 = 48;
}

impl Page {
    pub(super) fn new(index: u64) -> Self {
        let none = Word::EMPTY;
        Self {
            index,
            inbox: NO_MESSAGE,
            fresh: none,
            full: none,
            stored: none,
            words: WordBuffer::default(),
        }
    }

    /// Reads the first things that a step of this page reads, to bring them into the cache.
    #[inline(always)]
    pub(super) fn warm(&self, inbox: &[Message]) -> u64 {
        let message = inbox.get(self.inbox as usize);
        let next = message.and_then(|message| inbox.get(message.next as usize));
        let word = |at: usize| self.words.get(at).map_or(0, |word| word.0[0]);
        next.map_or(0, |message| message.page) ^ word(0) ^ word(2) ^ word(4)
    }

    /// The words that hold any state.
    pub(super) fn visited(&self) -> Word {
        self.stored | self.full
    }

    /// One of the stored words. Every fresh word is stored.
    pub(super) fn word(&self, at: u8) -> Word {
        self.words.get(self.stored.rank(at)).expect("the word is stored")
    }

    /// Those of `states` that one of the [`Self::visited`] words holds.
    pub(super) fn common(&self, at: u8, states: Word) -> Word {
        if self.full.contains(at) { states } else { states & self.word(at) }
    }
}

/// A set of states as words, each with the disks above the fourth that its states share.
pub(super) type States = Vec<(u64, Word)>;

impl Counted for (u64, Word) {}

/// The pages that a side has touched. None is ever forgotten, which one-way rules need.
#[derive(Default)]
pub(super) struct PageMap {
    pub pages: Vec<Page>,
    /// Where each index is in `pages`.
    slots: HashTable,
}

impl PageMap {
    #[inline(always)]
    pub(super) fn warm(&self, indexes: impl Iterator<Item = u64>) {
        self.slots.warm(indexes);
    }

    /// Adds to `met` the states of `page`'s fresh words that are here too.
    #[inline(always)]
    pub(super) fn find_common(&self, page: &Page, met: &mut States) {
        let Some(slot) = self.slots.get(page.index) else { return };
        let twin = &self.pages[slot as usize];
        for at in (page.fresh & twin.visited()).members() {
            let common = twin.common(at, page.word(at));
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
