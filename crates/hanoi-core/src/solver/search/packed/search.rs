//! Breadth first from both ends, one state at a time.

use std::mem;

use super::super::budget::{Budget, Wanted, too_large};
use super::super::hash_table::HashTable;
use super::quotient::Quotient;
use crate::graph::Direction::{self, Backward, Forward};
use crate::graph::Ends;
use crate::{Error, Move};

/// The states expanded together, so that their cache misses overlap.
const BATCH: usize = 32;

/// What the table holds for a state.
fn label(side: Direction, depth: u32) -> u32 {
    depth << 1 | side as u32
}

pub(super) struct Search<'a> {
    pub quotient: Quotient<'a>,
    seen: HashTable,
    /// By side: the states at the greatest depth, and that depth.
    pub frontiers: [Vec<u64>; 2],
    pub depths: [u32; 2],
    /// Buffers, kept so that a deep and narrow search allocates nothing for a layer.
    expanded: Vec<u64>,
    nexts: Vec<u64>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        quotient: Quotient<'a>,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (mut seen, mut frontiers) = (HashTable::default(), [Vec::new(), Vec::new()]);
        for (side, state) in [(Forward, ends.start), (Backward, ends.goal)] {
            seen.get_or_insert(state, label(side, 0), budget)?;
            budget.memory.push(&mut frontiers[side as usize], state)?;
        }
        Ok(Self {
            quotient,
            seen,
            frontiers,
            depths: [0; 2],
            expanded: Vec::new(),
            nexts: Vec::new(),
        })
    }

    pub(super) fn distance(&self) -> u64 {
        self.depths.into_iter().map(u64::from).sum()
    }

    /// Deepens the narrower side until the two meet, and returns where. The first layer is a
    /// forward one, so the meeting is never at the start. None if a layer is wider than `widest`.
    pub(super) fn meet(
        &mut self,
        wanted: Wanted,
        widest: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u64>>, Error> {
        let mut met = Vec::new();
        while met.is_empty() {
            let [forward, backward] = self.frontiers.each_ref().map(Vec::len);
            if forward == 0 || backward == 0 {
                return Err(Error::unsolvable());
            }
            if forward.min(backward) > widest {
                return Ok(None);
            }
            budget.counter.rule_out_below(self.distance() + 1);
            let side = if forward <= backward { Forward } else { Backward };
            self.deepen(side, wanted, &mut met, budget)?;
        }
        Ok(Some(met))
    }

    /// Adds a layer to one side. States that the other side has seen go to `met` instead.
    pub(super) fn deepen(
        &mut self,
        side: Direction,
        wanted: Wanted,
        met: &mut Vec<u64>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let (frontier, depth) =
            (&mut self.frontiers[side as usize], &mut self.depths[side as usize]);
        *depth += 1;
        if *depth >= HashTable::MAX_VALUE / 2 {
            return Err(too_large());
        }
        let label = label(side, *depth);
        mem::swap(frontier, &mut self.expanded);
        frontier.clear();
        for batch in self.expanded.chunks(BATCH) {
            self.nexts.clear();
            for &state in batch {
                self.quotient.canonical_neighbours(state, side, &mut self.nexts);
            }
            self.seen.warm(self.nexts.iter().copied());
            for &next in &self.nexts {
                match self.seen.get_or_insert(next, label, budget)? {
                    None => {
                        budget.counter.states += 1;
                        budget.memory.push(frontier, next)?;
                    }
                    Some(other) if (other ^ label) & 1 == 1 => {
                        budget.memory.push(met, next)?;
                        if wanted == Wanted::One {
                            return Ok(());
                        }
                    }
                    Some(_) => {}
                }
            }
            budget.tick((batch.len() + self.nexts.len()) as u64)?;
        }
        Ok(())
    }

    /// Lists the moves between a meeting state and one end, beginning at the meeting state.
    pub(super) fn walk_home(
        &mut self,
        mut here: u64,
        side: Direction,
        moves: &mut Vec<Move>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let depth = self.depths[side as usize];
        budget.memory.reserve(moves, depth as usize)?;
        for depth in (0..depth).rev() {
            self.nexts.clear();
            self.quotient.neighbours(here, side.reversed(), &mut self.nexts);
            let nearer =
                |next| self.seen.get(self.quotient.canonical(next)) == Some(label(side, depth));
            let next = self.nexts.iter().copied().find(|&next| nearer(next));
            let next = next.expect("a state was reached from the layer before it");
            moves.push(match side {
                Forward => self.quotient.graph.move_between(next, here),
                Backward => self.quotient.graph.move_between(here, next),
            });
            here = next;
            budget.tick(self.nexts.len() as u64)?;
        }
        Ok(())
    }

    /// The states at `depth` on one side that are next to one of `states`, which lie a layer deeper.
    pub(super) fn nearer(
        &mut self,
        states: &[u64],
        side: Direction,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Vec<u64>, Error> {
        let mut found = Vec::new();
        for &state in states {
            self.nexts.clear();
            self.quotient.canonical_neighbours(state, side.reversed(), &mut self.nexts);
            for &before in &self.nexts {
                // Removing the label keeps a state from being found twice.
                if self.seen.replace(before, label(side, depth), HashTable::MAX_VALUE) {
                    budget.memory.push(&mut found, before)?;
                }
            }
            budget.tick(self.nexts.len() as u64)?;
        }
        Ok(found)
    }
}
