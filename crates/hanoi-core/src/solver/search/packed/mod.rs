//! The simple search, for any number of pegs: breadth first from both ends, one state at a time.
//!
//! One table keeps every state seen, with the end it was seen from and its depth. A path is read
//! back from the depths.

mod quotient;
mod search;

use super::budget::{Budget, Wanted};
use crate::graph::Direction::{Backward, Forward};
use crate::graph::{Ends, Region, StateGraph};
use crate::{Error, Move};
use quotient::Quotient;
use search::Search;

/// A search whose sides have met.
pub(super) struct Met<'a> {
    search: Search<'a>,
    ends: Ends,
    states: Vec<u64>,
}

/// Searches until the sides meet, unless both come to have a layer wider than `widest`.
pub(super) fn meet<'a>(
    graph: &'a StateGraph,
    (ends, region): (Ends, Region),
    wanted: Wanted,
    widest: usize,
    budget: &mut Budget,
) -> Result<Option<Met<'a>>, Error> {
    let mut search = Search::new(Quotient { graph, region }, ends, budget)?;
    Ok(search.meet(wanted, widest, budget)?.map(|states| Met { search, ends, states }))
}

impl Met<'_> {
    pub(super) fn distance(&self) -> u64 {
        self.search.distance()
    }

    pub(super) fn path(mut self, budget: &mut Budget) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        self.search.walk_home(self.states[0], Forward, &mut moves, budget)?;
        moves.reverse();
        self.search.walk_home(self.states[0], Backward, &mut moves, budget)?;
        Ok(moves)
    }

    /// Every move that begins a shortest way, sorted. All the meeting states were wanted.
    pub(super) fn first_moves(self, budget: &mut Budget) -> Result<Vec<Move>, Error> {
        let Self { mut search, ends, mut states } = self;
        for depth in (1..search.depths[Forward as usize]).rev() {
            let nearer = search.nearer(&states, Forward, depth, budget)?;
            budget.memory.free(std::mem::replace(&mut states, nearer));
        }
        let (quotient, mut nexts) = (&search.quotient, Vec::new());
        quotient.neighbours(ends.start, Forward, &mut nexts);
        nexts.retain(|&next| states.contains(&quotient.canonical(next)));
        Ok(nexts.into_iter().map(|next| quotient.graph.move_between(ends.start, next)).collect())
    }

    /// Hands over the states that lie one, two and more moves along some shortest way, up to the
    /// goal. All the meeting states were wanted, and there was no symmetry.
    pub(super) fn for_each_step(
        self,
        budget: &mut Budget,
        mut visit: impl FnMut(&[u64], &mut Budget) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self { mut search, mut states, .. } = self;
        let mut earlier = vec![states.clone()];
        for depth in (1..search.depths[Forward as usize]).rev() {
            budget.memory.charge(64)?;
            earlier.push(search.nearer(&earlier[earlier.len() - 1], Forward, depth, budget)?);
        }
        earlier.into_iter().rev().try_for_each(|states| visit(&states, budget))?;
        for depth in (0..search.depths[Backward as usize]).rev() {
            let nearer = search.nearer(&states, Backward, depth, budget)?;
            budget.memory.free(std::mem::replace(&mut states, nearer));
            visit(&states, budget)?;
        }
        Ok(())
    }
}
