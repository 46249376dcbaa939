//! One side of the search: every state within some number of moves of its seeds.

use std::mem;

use super::super::budget::{Budget, too_large};
use super::masks::MoveMasks;
use super::message::{Message, NO_MESSAGE};
use super::page::{Page, PageMap, States};
use super::pool::BufferPool;
use super::scope::{Address, Scope};
use super::step::{Layer, Tally};
use super::word::Word;
use super::workers::{Output, Workers};
use crate::Error;

/// The messages routed together, so that their cache misses overlap.
const BATCH: usize = 64;

/// What both sides of a search work with.
pub(super) struct Context<'a, 'b, W: Word> {
    pub moves: &'a MoveMasks<W>,
    pub scope: &'a Scope<W>,
    pub workers: &'a mut Workers<W>,
    pub budget: &'a mut Budget<'b>,
}

/// How far a side has come.
#[derive(Clone, Copy, Default)]
pub(in crate::solver::search) struct SideSize {
    /// The moves from the seeds to the farthest states.
    pub radius: u64,
    pub states: u64,
    /// The last layer added nothing, so no later one will.
    pub closed: bool,
    /// The work spent on it, and the memory charged for it.
    pub work: u64,
    pub bytes: u64,
}

#[derive(Default)]
pub(super) struct SearchSide<W: Word> {
    pub size: SideSize,
    pub visited: PageMap<W>,
    pool: BufferPool,
    /// The slots of the pages that gained states in the last layer.
    active: Vec<u32>,
    /// The messages written in the last layer, and the buffer for those of the next.
    inbox: Vec<Message<W>>,
    outbox: Vec<Message<W>>,
}

impl<W: Word> SearchSide<W> {
    /// A side of radius 0 round `seeds`, which are sorted. Those that `other` holds go to `met`.
    pub(super) fn new(
        seeds: &[(Address, W)],
        other: &Self,
        met: &mut States<W>,
        context: &mut Context<W>,
    ) -> Result<Self, Error> {
        let (mut side, before) = (Self::default(), context.budget.memory.used());
        for seeds in seeds.chunk_by(|a, b| a.0 >> 8 == b.0 >> 8) {
            let slot = side.visited.slot(seeds[0].0 >> 8, context.budget)?;
            context.budget.memory.push(&mut side.active, slot)?;
            for &(index, states) in seeds {
                context.workers.workspace.seed(index as u8, states);
            }
            side.step(slot as usize, other, met, context)?;
        }
        mem::swap(&mut side.inbox, &mut side.outbox);
        side.size.bytes = context.budget.memory.used() - before;
        Ok(side)
    }

    /// The pages that gained states in the last layer.
    pub(super) fn active_pages(&self) -> impl Iterator<Item = &Page<W>> {
        self.active.iter().map(|&slot| &self.visited.pages[slot as usize])
    }

    /// Adds the states one move further. Those that `other` holds go to `met`.
    pub(super) fn grow(
        &mut self,
        other: &Self,
        met: &mut States<W>,
        context: &mut Context<W>,
    ) -> Result<(), Error> {
        let others = context.budget.memory.used() - self.size.bytes;
        self.route(context)?;
        self.step(0, other, met, context)?;
        self.active.retain(|&slot| !self.visited.pages[slot as usize].fresh.is_empty());
        mem::swap(&mut self.inbox, &mut self.outbox);
        self.outbox.clear();
        self.size.radius += 1;
        self.size.closed = self.active.is_empty();
        self.size.bytes = context.budget.memory.used() - others;
        Ok(())
    }

    /// Drops the side. Freeing a million pages takes long enough to need reports.
    pub(super) fn free(mut self, budget: &mut Budget) -> Result<(), Error> {
        budget.memory.release(self.size.bytes);
        while self.visited.pages.pop().is_some() {
            budget.tick(8)?;
        }
        self.pool.free(budget)
    }

    /// Steps the active pages, but for the first `skip`.
    fn step(
        &mut self,
        skip: usize,
        other: &Self,
        met: &mut States<W>,
        Context { moves, scope, workers, budget }: &mut Context<W>,
    ) -> Result<(), Error> {
        let (inbox, pool) = (&self.inbox, &self.pool);
        let layer = Layer { moves, scope, inbox, pool, other: &other.visited, wide: workers.wide };
        let output = Output { messages: &mut self.outbox, met, tally: Tally::default() };
        let slots = &self.active[skip..];
        let tally = workers.step(&layer, slots, &mut self.visited.pages, output, budget)?;
        self.size.work += tally.work;
        self.size.states += tally.states;
        self.pool.settle(&budget.memory)
    }

    /// Links each message to its page, and makes that page active.
    fn route(&mut self, Context { scope, budget, .. }: &mut Context<W>) -> Result<(), Error> {
        if self.inbox.len() >= NO_MESSAGE as usize {
            return Err(too_large());
        }
        // The order of the messages depends on the threads. Reserving first keeps the peak of
        // memory from depending on it too.
        budget.memory.reserve(&mut self.active, self.inbox.len())?;
        let was_active = self.active.len();
        for (batch, messages) in self.inbox.chunks_mut(BATCH).enumerate() {
            self.visited.warm(messages.iter().map(|message| message.page));
            for (number, message) in (batch * BATCH..).zip(messages.iter_mut()) {
                let slot = self.visited.slot(message.page, budget)?;
                let page = &mut self.visited.pages[slot as usize];
                if page.inbox == NO_MESSAGE && page.fresh.is_empty() {
                    if (page.full ^ scope.words).is_empty() {
                        continue;
                    }
                    self.active.push(slot);
                }
                message.next = mem::replace(&mut page.inbox, number as u32);
            }
            budget.tick(messages.len() as u64)?;
        }
        if self.active.len() > was_active {
            self.active.sort_unstable();
        }
        Ok(())
    }
}
