//! The simple search, for any number of pegs: breadth first from both ends, one state at a time.
//!
//! One table keeps every state seen, with the end it was seen from and its depth. A path is read
//! back from the depths.

mod quotient;
mod towers;

use std::mem;

use super::budget::{Budget, too_large};
use super::hash_table::HashTable;
use crate::graph::Direction::{self, Backward, Forward};
use crate::graph::{Ends, StateGraph};
use crate::{Error, Move};
use quotient::Quotient;
use towers::Towers;

/// The states expanded together, so that their cache misses overlap.
const BATCH: usize = 32;

pub(super) fn distance(graph: &StateGraph, ends: Ends, budget: &mut Budget) -> Result<u64, Error> {
    if let Some(towers) = Towers::new(graph, ends) {
        return towers.distance(budget);
    }
    let mut search = Search::new(Quotient::new(graph, ends), ends, budget)?;
    search.meet(Wanted::One, budget)?;
    Ok(search.distance())
}

pub(super) fn path(
    graph: &StateGraph,
    ends: Ends,
    budget: &mut Budget,
) -> Result<Vec<Move>, Error> {
    if let Some(towers) = Towers::new(graph, ends) {
        return towers.path(budget);
    }
    let mut search = Search::new(Quotient::new(graph, ends), ends, budget)?;
    let middle = search.meet(Wanted::One, budget)?[0];
    let mut moves = Vec::new();
    search.walk_home(middle, Forward, &mut moves, budget)?;
    moves.reverse();
    search.walk_home(middle, Backward, &mut moves, budget)?;
    Ok(moves)
}

pub(super) fn first_moves(
    graph: &StateGraph,
    ends: Ends,
    budget: &mut Budget,
) -> Result<Vec<Move>, Error> {
    let mut search = Search::new(Quotient::new(graph, ends), ends, budget)?;
    let mut on_the_way = search.meet(Wanted::All, budget)?;
    for depth in (1..search.depths[Forward as usize]).rev() {
        on_the_way = search.predecessors(on_the_way, depth, budget)?;
    }
    let mut nexts = Vec::new();
    search.quotient.neighbours(ends.start, Forward, &mut nexts);
    nexts.retain(|&next| on_the_way.contains(&search.quotient.canonical(next)));
    Ok(nexts.into_iter().map(|next| graph.move_between(ends.start, next)).collect())
}

/// How many of the states where the two sides meet are needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    One,
    All,
}

/// What the table holds for a state.
fn label(side: Direction, depth: u32) -> u32 {
    depth << 1 | side as u32
}

struct Search<'a> {
    quotient: Quotient<'a>,
    seen: HashTable,
    /// By side: the states at the greatest depth, and that depth.
    frontiers: [Vec<u64>; 2],
    depths: [u32; 2],
    /// Buffers, kept so that a deep and narrow search allocates nothing for a layer.
    expanded: Vec<u64>,
    nexts: Vec<u64>,
}

impl<'a> Search<'a> {
    fn new(quotient: Quotient<'a>, ends: Ends, budget: &mut Budget) -> Result<Self, Error> {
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

    fn distance(&self) -> u64 {
        self.depths.into_iter().map(u64::from).sum()
    }

    /// Deepens the narrower side until the two meet, and returns where. The first layer is a
    /// forward one, so the meeting is never at the start.
    fn meet(&mut self, wanted: Wanted, budget: &mut Budget) -> Result<Vec<u64>, Error> {
        let mut met = Vec::new();
        while met.is_empty() {
            let [forward, backward] = self.frontiers.each_ref().map(Vec::len);
            if forward == 0 || backward == 0 {
                return Err(Error::unsolvable());
            }
            budget.counter.rule_out_below(self.distance() + 1);
            let side = if forward <= backward { Forward } else { Backward };
            self.deepen(side, wanted, &mut met, budget)?;
        }
        Ok(met)
    }

    /// Adds a layer to one side. States that the other side has seen go to `met` instead.
    fn deepen(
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
    fn walk_home(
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

    /// The states at `depth` from the start that have a move to one of `states`.
    fn predecessors(
        &mut self,
        states: Vec<u64>,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Vec<u64>, Error> {
        let mut found = Vec::new();
        for &state in &states {
            self.nexts.clear();
            self.quotient.canonical_neighbours(state, Backward, &mut self.nexts);
            for &before in &self.nexts {
                // Removing the label keeps a state from being found twice.
                if self.seen.replace(before, label(Forward, depth), HashTable::MAX_VALUE) {
                    budget.memory.push(&mut found, before)?;
                }
            }
            budget.tick(self.nexts.len() as u64)?;
        }
        budget.memory.free(states);
        Ok(found)
    }
}
