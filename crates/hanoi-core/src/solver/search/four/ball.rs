//! One side of the search: every state within some number of moves of its seeds.

use std::mem;

use super::super::budget::{Budget, Counted, too_large};
use super::super::table::Table;
use super::layer::{Crew, Harvest, Layer};
use super::moves::{Moves, Scope};
use super::page::{Letter, NO_LETTER, Page, Tally};
use super::shelf::Shelf;
use super::word::Word;
use crate::Error;

/// The letters routed together, so that their cache misses overlap.
const BATCH: usize = 64;

/// A set of states as words, each with the disks above the fourth that its states share.
pub(super) type States = Vec<(u64, Word)>;

impl Counted for (u64, Word) {}

/// The pages that a side has touched. None is ever forgotten, which one-way rules need.
#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<Page>,
    /// Where each index is in `pages`.
    slots: Table,
}

impl Atlas {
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
    fn slot(&mut self, index: u64, budget: &mut Budget) -> Result<u32, Error> {
        let new = self.pages.len() as u32;
        if let Some(slot) = self.slots.get_or_insert(index, new, budget)? {
            return Ok(slot);
        }
        if new == Table::MAX_VALUE {
            return Err(too_large());
        }
        budget.memory.push(&mut self.pages, Page::new(index))?;
        Ok(new)
    }
}

/// What both sides of a search work with.
pub(super) struct Tools<'a, 'b> {
    pub moves: &'a Moves,
    pub scope: &'a Scope,
    pub crew: &'a mut Crew,
    pub budget: &'a mut Budget<'b>,
}

#[derive(Default)]
pub(super) struct Ball {
    /// The moves from the seeds to the farthest states.
    pub radius: u64,
    /// The work spent on this side.
    pub work: u64,
    /// The memory charged for this side.
    pub bytes: u64,
    atlas: Atlas,
    shelf: Shelf,
    /// The slots of the pages that gained states in the last layer.
    active: Vec<u32>,
    /// The letters written in the last layer, and the buffer for those of the next.
    mail: Vec<Letter>,
    outbox: Vec<Letter>,
}

impl Ball {
    /// A ball of radius 0 round `seeds`, which are sorted. Those that `other` holds go to `met`.
    pub(super) fn new(
        seeds: &[(u64, Word)],
        other: &Self,
        met: &mut States,
        tools: &mut Tools,
    ) -> Result<Self, Error> {
        let (mut ball, before) = (Self::default(), tools.budget.memory.used());
        for seeds in seeds.chunk_by(|a, b| a.0 >> 8 == b.0 >> 8) {
            let slot = ball.atlas.slot(seeds[0].0 >> 8, tools.budget)?;
            tools.budget.memory.push(&mut ball.active, slot)?;
            for &(index, states) in seeds {
                tools.crew.desk.seed(index as u8, states);
            }
            ball.step(slot as usize, other, met, tools)?;
        }
        mem::swap(&mut ball.mail, &mut ball.outbox);
        ball.bytes = tools.budget.memory.used() - before;
        Ok(ball)
    }

    /// Whether the last layer added nothing, so that no later one will.
    pub(super) fn is_closed(&self) -> bool {
        self.active.is_empty()
    }

    /// Adds the states one move further. Those that `other` holds go to `met`.
    pub(super) fn grow(
        &mut self,
        other: &Self,
        met: &mut States,
        tools: &mut Tools,
    ) -> Result<(), Error> {
        let others = tools.budget.memory.used() - self.bytes;
        self.route(tools)?;
        self.step(0, other, met, tools)?;
        self.active.retain(|&slot| !self.atlas.pages[slot as usize].fresh.is_empty());
        mem::swap(&mut self.mail, &mut self.outbox);
        self.outbox.clear();
        self.radius += 1;
        self.bytes = tools.budget.memory.used() - others;
        Ok(())
    }

    /// Drops the ball. Freeing a million pages takes long enough to need reports.
    pub(super) fn dismantle(mut self, budget: &mut Budget) -> Result<(), Error> {
        while self.atlas.pages.pop().is_some() {
            budget.tick(8)?;
        }
        self.shelf.dismantle(budget)
    }

    /// Steps the active pages, but for the first `skip`.
    fn step(
        &mut self,
        skip: usize,
        other: &Self,
        met: &mut States,
        Tools { moves, scope, crew, budget }: &mut Tools,
    ) -> Result<(), Error> {
        let (mail, shelf) = (&self.mail, &self.shelf);
        let layer = Layer { moves, scope, mail, shelf, other: &other.atlas, wide: crew.wide };
        let harvest = Harvest { letters: &mut self.outbox, met, tally: Tally::default() };
        let slots = &self.active[skip..];
        self.work += crew.step(&layer, slots, &mut self.atlas.pages, harvest, budget)?.work;
        self.shelf.settle(&budget.memory)
    }

    /// Links each letter to its page, and makes that page active.
    fn route(&mut self, Tools { scope, budget, .. }: &mut Tools) -> Result<(), Error> {
        if self.mail.len() >= NO_LETTER as usize {
            return Err(too_large());
        }
        // The order of the letters depends on the threads. Reserving first keeps the peak of
        // memory from depending on it too.
        budget.memory.reserve(&mut self.active, self.mail.len())?;
        let was_active = self.active.len();
        for (batch, letters) in self.mail.chunks_mut(BATCH).enumerate() {
            self.atlas.slots.warm(letters.iter().map(|letter| letter.page));
            for (number, letter) in (batch * BATCH..).zip(letters.iter_mut()) {
                let slot = self.atlas.slot(letter.page, budget)?;
                let page = &mut self.atlas.pages[slot as usize];
                if page.mail == NO_LETTER && page.fresh.is_empty() {
                    if (page.full ^ scope.words).is_empty() {
                        continue;
                    }
                    self.active.push(slot);
                }
                letter.next = mem::replace(&mut page.mail, number as u32);
            }
            budget.tick(letters.len() as u64)?;
        }
        if self.active.len() > was_active {
            self.active.sort_unstable();
        }
        Ok(())
    }
}
