//! One layer of the search within one page. Nearly all the time goes here.

use super::super::budget::Memory;
use super::fold::FOLDS;
use super::moves::{GATES, MoveMasks, Scope};
use super::page::{Message, NO_MESSAGE, Page, PageMap};
use super::pool::BufferPool;
use super::word::Word;
use crate::Error;

/// What the pages of a layer read.
pub(super) struct Layer<'a> {
    pub moves: &'a MoveMasks,
    pub scope: &'a Scope,
    pub inbox: &'a [Message],
    pub pool: &'a BufferPool,
    /// What the other side of the search has visited.
    pub other: &'a PageMap,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub wide: bool,
}

/// What some steps of pages came to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub work: u64,
    pub states: u64,
}

/// A thread's room to lay a page out in full. Between steps, `old` and `new` are empty.
#[repr(align(32))]
pub(super) struct Workspace {
    old: [Word; 256],
    new: [Word; 256],
    kept: [[u8; Word::BYTES]; 256],
    /// The words of `new` that are in use.
    touched: Word,
    /// The messages written since they were last taken away.
    pub messages: Vec<Message>,
}

impl Workspace {
    pub(super) fn new() -> Box<Self> {
        let (blank, touched) = ([Word::EMPTY; 256], Word::EMPTY);
        Box::new(Self {
            old: blank,
            new: blank,
            kept: [[0; Word::BYTES]; 256],
            touched,
            messages: Vec::new(),
        })
    }

    /// Adds states to the page that is stepped next.
    pub(super) fn seed(&mut self, at: u8, states: Word) {
        self.new[usize::from(at)] |= states;
        self.touched.insert(at);
    }

    /// Takes a page one move further, and writes its messages to other pages.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        page: &mut Page,
        &Layer { moves, scope, inbox, pool, .. }: &Layer,
        memory: &Memory,
        tally: &mut Tally,
    ) -> Result<(), Error> {
        while let Some(message) = inbox.get(page.inbox as usize) {
            FOLDS[usize::from(message.pair)].unpack(message.folded, &mut self.new);
            self.touched |= GATES[usize::from(message.pair)];
            page.inbox = message.next;
        }
        let was_stored = page.stored;
        for (at, word) in was_stored.members().zip(page.words.iter()) {
            self.old[usize::from(at)] = word;
            self.new[usize::from(at)] |= moves.spread(word);
        }
        // The map of a page's words is itself a set of placements, of disks 5 to 8.
        let near = moves.spread(page.fresh) & scope.words;
        let open = (near | self.touched | was_stored) & !page.full;
        let closed = (self.touched | was_stored) & page.full;
        let kept = self.gather(page, open, moves, scope);
        for at in closed.members() {
            self.old[usize::from(at)] = Word::EMPTY;
            self.new[usize::from(at)] = Word::EMPTY;
        }
        self.write_messages(page, moves, scope);
        let mut states = 0;
        for at in page.stored.members() {
            states += self.new[usize::from(at)].len();
            self.old[usize::from(at)] = Word::EMPTY;
            self.new[usize::from(at)] = Word::EMPTY;
        }
        self.touched = Word::EMPTY;
        tally.states += u64::from(states);
        tally.work += 4 + u64::from(open.len());

        pool.store(&mut page.words, self.kept[..kept].as_flattened(), memory)
    }

    /// Completes the `open` words with the moves of disks 5 to 8, and updates the page's maps.
    /// The words to store go to `kept`, and their number is returned. `new` is left with only the
    /// states gained. The loop has no branch that depends on a word's contents.
    #[inline(always)]
    fn gather(&mut self, page: &mut Page, open: Word, moves: &MoveMasks, scope: &Scope) -> usize {
        let mut kept = 0;
        for lane in 0..4 {
            let (mut stored, mut fresh, mut full) = (0, 0, 0);
            let mut rest = open.0[lane];
            while rest != 0 {
                let bit = rest & rest.wrapping_neg();
                let at = (lane * 64 + rest.trailing_zeros() as usize) % 256;
                rest ^= bit;
                let mut word = self.new[at];
                for (source, gate) in moves.sources[at].into_iter().zip(moves.gates) {
                    word |= self.old[usize::from(source)] & gate;
                }
                word &= scope.bits;
                let gained = word ^ self.old[at];
                self.new[at] = gained;
                self.kept[kept % 256] = word.to_bytes();
                kept += usize::from(!word.is_empty());
                stored |= if word.is_empty() { 0 } else { bit };
                fresh |= if gained.is_empty() { 0 } else { bit };
                full |= if (word ^ scope.bits).is_empty() { bit } else { 0 };
            }
            page.stored.0[lane] = stored;
            page.fresh.0[lane] = fresh;
            page.full.0[lane] |= full;
        }
        kept
    }

    #[inline(always)]
    fn write_messages(&mut self, page: &Page, moves: &MoveMasks, scope: &Scope) {
        for (pair, fold) in FOLDS.iter().enumerate() {
            if (page.fresh & GATES[pair]).is_empty() {
                continue;
            }
            let Some(next) = moves.next_page(page.index, pair, scope) else { continue };
            let folded = fold.pack(&self.new);
            if !folded.is_empty() {
                self.messages.push(Message {
                    page: next,
                    next: NO_MESSAGE,
                    pair: pair as u8,
                    folded,
                });
            }
        }
    }
}
