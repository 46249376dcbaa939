//! One layer of the search within one page. Nearly all the time goes here.

use super::super::budget::Memory;
use super::masks::{MoveMasks, pair};
use super::message::Message;
use super::page::{Page, PageMap};
use super::pool::BufferPool;
use super::scope::Scope;
use super::word::{MOST, Word};
use crate::Error;
use crate::graph::{Renaming, SAME_NAMES};

/// What the pages of a layer read.
pub(super) struct Layer<'a, W: Word> {
    pub moves: &'a MoveMasks<W>,
    pub scope: &'a Scope<W>,
    pub inbox: &'a [Message<W>],
    pub pool: &'a BufferPool,
    /// What the other side of the search has visited.
    pub other: &'a PageMap<W>,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub wide: bool,
}

/// What some steps of pages came to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub work: u64,
    pub states: u64,
}

/// A thread's room to lay a page out in full. Between steps, all its words are empty.
#[repr(C, align(32))]
pub(super) struct Workspace<W: Word> {
    old: [W; MOST],
    new: [W; MOST],
    /// The bytes of the words to store.
    kept: [u8; MOST * 32],
    /// Their places.
    places: [u8; MOST],
    /// The words of `new` that are in use.
    touched: W,
    /// States on their way to a page that has other names for the pegs.
    renamed: Option<Box<[W; MOST]>>,
    /// The messages written since they were last taken away.
    pub messages: Vec<Message<W>>,
}

impl<W: Word> Workspace<W> {
    pub(super) fn new() -> Box<Self> {
        let (blank, touched, messages) = ([W::EMPTY; MOST], W::EMPTY, Vec::new());
        Box::new(Self {
            old: blank,
            new: blank,
            renamed: None,
            kept: [0; MOST * 32],
            places: [0; MOST],
            touched,
            messages,
        })
    }

    /// Adds states to the page that is stepped next.
    pub(super) fn seed(&mut self, at: u8, states: W) {
        self.new[usize::from(at)] |= states;
        self.touched.insert(at);
    }

    /// Takes a page one move further, and writes its messages to other pages.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        page: &mut Page<W>,
        &Layer { moves, scope, inbox, pool, .. }: &Layer<W>,
        memory: &Memory,
        tally: &mut Tally,
    ) -> Result<(), Error> {
        while let Some(message) = inbox.get(page.inbox as usize) {
            message.unpack(&mut self.new, &mut self.touched, moves.gates());
            page.inbox = message.next;
        }
        let was_stored = page.stored;
        for (at, word) in was_stored.members().zip(page.words.iter()) {
            self.old[usize::from(at)] = word;
            self.new[usize::from(at)] |= moves.spread(word);
        }
        // The map of a page's words is itself a set of placements.
        let open =
            (moves.spread(page.fresh) | self.touched | was_stored) & scope.words & !page.full;
        let closed = (self.touched | was_stored) & !open;
        let kept = self.gather(page, open, moves, scope);
        for at in closed.members() {
            (self.old[usize::from(at)], self.new[usize::from(at)]) = (W::EMPTY, W::EMPTY);
        }
        self.write_messages(page, moves, scope);
        let mut states = 0;
        for &at in &self.places[..kept] {
            self.old[usize::from(at)] = W::EMPTY;
            states += std::mem::take(&mut self.new[usize::from(at)]).len();
        }
        self.touched = W::EMPTY;
        let orbit = scope.symmetry.as_ref().map_or(1, |it| it.orbit(&scope.graph, page.index));
        tally.states += u64::from(states) * orbit;
        tally.work += 4 + u64::from(open.len());
        pool.store(&mut page.words, &self.kept[..kept * W::BYTES], memory)
    }

    /// Completes the `open` words with the moves between words, and updates the page's maps. The
    /// words to store go to `kept`, and their number is returned. `new` is left with only the
    /// states gained. The loop has no branch that depends on a word's contents.
    #[inline(always)]
    fn gather(
        &mut self,
        page: &mut Page<W>,
        open: W,
        moves: &MoveMasks<W>,
        scope: &Scope<W>,
    ) -> usize {
        let (sources, gates, bits, mut kept) = (moves.sources(), moves.gates(), scope.bits, 0);
        for lane in 0..W::LANES {
            let (mut stored, mut fresh, mut full) = (0, 0, 0);
            let mut rest = open.lanes()[lane];
            while rest != 0 {
                let bit = rest & rest.wrapping_neg();
                let at = (lane * 64 + rest.trailing_zeros() as usize) % MOST;
                rest ^= bit;
                let mut word = self.new[at];
                for (&source, &gate) in sources[at * gates.len()..][..gates.len()].iter().zip(gates)
                {
                    word |= self.old[usize::from(source)] & gate;
                }
                word = word & bits;
                let gained = word ^ self.old[at];
                self.new[at] = gained;
                word.write(&mut self.kept[kept % MOST * W::BYTES..][..W::BYTES]);
                self.places[kept % MOST] = at as u8;
                kept += usize::from(!word.is_empty());
                stored |= if word.is_empty() { 0 } else { bit };
                fresh |= if gained.is_empty() { 0 } else { bit };
                full |= if (word ^ bits).is_empty() { bit } else { 0 };
            }
            page.stored.lanes_mut()[lane] = stored;
            page.fresh.lanes_mut()[lane] = fresh;
            page.full.lanes_mut()[lane] |= full;
        }
        kept
    }

    #[inline(always)]
    fn write_messages(&mut self, page: &Page<W>, moves: &MoveMasks<W>, scope: &Scope<W>) {
        for (number, &gate) in moves.gates().iter().enumerate() {
            if (page.fresh & gate).is_empty() {
                continue;
            }
            let Some((next, source, target)) = scope.next_page(page.index, number, moves.direction)
            else {
                continue;
            };
            let mut next = Some(next);
            if let Some(symmetry) = &scope.symmetry {
                let pages = (page.index, next.take().unwrap_or_default());
                symmetry.for_each_image(&scope.graph, pages, (source, target), |image, names| {
                    if *names == SAME_NAMES {
                        next = Some(image);
                    } else {
                        let renamed = pair(names[source].into(), names[target].into());
                        self.send_renamed(
                            image,
                            (page.fresh & gate, gate),
                            names,
                            (renamed, moves.gates()[renamed]),
                        );
                    }
                });
            }
            if let Some(next) = next {
                Message::pack(next, (&self.new, page.fresh), (number, gate), &mut self.messages);
            }
        }
    }

    /// Sends the gained states in a gate, at some places, through the gate that new names make of it.
    fn send_renamed(
        &mut self,
        page: u64,
        (places, gate): (W, W),
        names: &Renaming,
        new_gate: (usize, W),
    ) {
        let mut new_bits = [0; MOST];
        for bit in gate.members() {
            new_bits[usize::from(bit)] = W::placement(W::digits(bit).map(|peg| names[peg].into()));
        }
        let (renamed, mut used) =
            (self.renamed.get_or_insert_with(|| Box::new([W::EMPTY; MOST])), W::EMPTY);
        for at in places.members() {
            let new_at = new_bits[usize::from(at)];
            used.insert(new_at);
            let word = &mut renamed[usize::from(new_at)];
            let gained = self.new[usize::from(at)] & gate;
            gained.members().for_each(|bit| word.insert(new_bits[usize::from(bit)]));
        }
        Message::pack(page, (renamed, used), new_gate, &mut self.messages);
        used.members().for_each(|at| renamed[usize::from(at)] = W::EMPTY);
    }
}
