//! Exact search, for four or more pegs. `docs/search.md` gives the method and why it is right.
//!
//! Positions are the peg of each disk, smallest first. The start and the goal differ.

mod budget;
mod goal;
mod hash_table;
mod packed;
mod pair;
#[cfg(test)]
mod tests;
mod towers;
mod ways;
mod words;

pub(super) use goal::{GoalSearch, SET_UP_WORK};

use crate::graph::{Ends, StateGraph};
use crate::{Count, Error, Limits, Move, Rules};
use pair::{Method, PairSearch};

/// A puzzle that needs a search.
pub(super) struct Question {
    graph: StateGraph,
    ends: Ends,
    method: Method,
}

impl Question {
    pub(super) fn new(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Self, Error> {
        let graph = StateGraph::new(rules);
        Ok(Self { ends: graph.ends(start, goal)?, graph, method: Method::Best })
    }

    /// Leaves the word search out, for a benchmark to compare it with.
    pub(super) fn packed(self) -> Self {
        Self { method: Method::Packed, ..self }
    }

    pub(super) fn distance(&self, limits: &Limits) -> Result<u64, Error> {
        PairSearch::new(&self.graph, self.method, limits).distance(self.ends)
    }

    pub(super) fn path(&self, limits: &Limits) -> Result<Vec<Move>, Error> {
        PairSearch::new(&self.graph, self.method, limits).path(self.ends, None)
    }

    pub(super) fn first_moves(&self, limits: &Limits) -> Result<Vec<Move>, Error> {
        PairSearch::new(&self.graph, self.method, limits).first_moves(self.ends, None)
    }

    pub(super) fn count(&self, limits: &Limits) -> Result<Count, Error> {
        PairSearch::new(&self.graph, self.method, limits).count(self.ends)
    }
}
