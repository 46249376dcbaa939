//! One layer of the search within one page. Nearly all the time goes here.

use super::super::budget::{Counted, Memory};
use super::fold::FOLDS;
use super::layer::Layer;
use super::moves::{GATES, Moves, Scope};
use super::word::Word;
use crate::Error;

/// The end of a list of letters.
pub(super) const NO_LETTER: u32 = u32::MAX;

/// The visited states among the 65,536 that have the same disks above the eighth.
///
/// Only words on the frontier take room. One that is empty or full is a bit in a map.
pub(super) struct Page {
    pub index: u64,
    /// The first of the letters that wait for this page.
    pub mail: u32,
    /// The words that gained states in the last layer.
    pub fresh: Word,
    /// The words that hold every state in scope.
    pub full: Word,
    /// The words in `words`: those that are partly visited, or fresh.
    stored: Word,
    words: Vec<Word>,
}

impl Counted for Page {
    const BYTES: u64 = 136;
}

/// States that enter a page by a move of a disk above the eighth.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub page: u64,
    /// The next letter to the same page.
    pub next: u32,
    pair: u8,
    folded: Word,
}

impl Counted for Letter {
    const BYTES: u64 = 48;
}

impl Page {
    pub(super) fn new(index: u64) -> Self {
        let none = Word::EMPTY;
        Self { index, mail: NO_LETTER, fresh: none, full: none, stored: none, words: Vec::new() }
    }

    /// Reads the first things that a step of this page reads, to bring them into the cache.
    #[inline(always)]
    pub(super) fn warm(&self, mail: &[Letter]) -> u64 {
        let letter = mail.get(self.mail as usize);
        let next = letter.and_then(|letter| mail.get(letter.next as usize));
        let word = |at: usize| self.words.get(at).map_or(0, |word| word.0[0]);
        next.map_or(0, |letter| letter.page) ^ word(0) ^ word(2) ^ word(4)
    }

    /// The words that hold any state.
    pub(super) fn visited(&self) -> Word {
        self.stored | self.full
    }

    /// One of the stored words. Every fresh word is stored.
    pub(super) fn word(&self, at: u8) -> Word {
        self.words[self.stored.rank(at)]
    }

    /// Those of `states` that one of the [`Self::visited`] words holds.
    pub(super) fn common(&self, at: u8, states: Word) -> Word {
        if self.full.contains(at) { states } else { states & self.word(at) }
    }
}

/// What some steps of pages came to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub work: u64,
    pub states: u64,
}

/// A thread's room to lay a page out in full. Between steps, `old` and `new` are empty.
#[repr(align(32))]
pub(super) struct Desk {
    old: [Word; 256],
    new: [Word; 256],
    kept: [Word; 256],
    /// The words of `new` that are in use.
    touched: Word,
    /// The letters written since they were last taken away.
    pub letters: Vec<Letter>,
}

impl Desk {
    pub(super) fn new() -> Box<Self> {
        let (blank, touched) = ([Word::EMPTY; 256], Word::EMPTY);
        Box::new(Self { old: blank, new: blank, kept: blank, touched, letters: Vec::new() })
    }

    /// Adds states to the page that is stepped next.
    pub(super) fn seed(&mut self, at: u8, states: Word) {
        self.new[usize::from(at)] |= states;
        self.touched.insert(at);
    }

    /// Takes a page one move further, and writes its letters to other pages.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        page: &mut Page,
        &Layer { moves, scope, mail, shelf, .. }: &Layer,
        memory: &Memory,
        tally: &mut Tally,
    ) -> Result<(), Error> {
        while let Some(letter) = mail.get(page.mail as usize) {
            FOLDS[usize::from(letter.pair)].unpack(letter.folded, &mut self.new);
            self.touched |= GATES[usize::from(letter.pair)];
            page.mail = letter.next;
        }
        let was_stored = page.stored;
        for (at, &word) in was_stored.members().zip(&page.words) {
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
        self.write_letters(page, moves, scope);
        let mut states = 0;
        for at in page.stored.members() {
            states += self.new[usize::from(at)].len();
            self.old[usize::from(at)] = Word::EMPTY;
            self.new[usize::from(at)] = Word::EMPTY;
        }
        self.touched = Word::EMPTY;
        tally.states += u64::from(states);
        tally.work += 4 + u64::from(open.len());

        shelf.fit(&mut page.words, kept, memory)?;
        page.words.extend_from_slice(&self.kept[..kept]);
        Ok(())
    }

    /// Completes the `open` words with the moves of disks 5 to 8, and updates the page's maps.
    /// The words to store go to `kept`, and their number is returned. `new` is left with only the
    /// states gained. The loop has no branch that depends on a word's contents.
    #[inline(always)]
    fn gather(&mut self, page: &mut Page, open: Word, moves: &Moves, scope: &Scope) -> usize {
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
                self.kept[kept % 256] = word;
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
    fn write_letters(&mut self, page: &Page, moves: &Moves, scope: &Scope) {
        for (pair, fold) in FOLDS.iter().enumerate() {
            if (page.fresh & GATES[pair]).is_empty() {
                continue;
            }
            let Some(next) = moves.next_page(page.index, pair, scope) else { continue };
            let folded = fold.pack(&self.new);
            if !folded.is_empty() {
                self.letters.push(Letter { page: next, next: NO_LETTER, pair: pair as u8, folded });
            }
        }
    }
}
