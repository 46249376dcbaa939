//! Counts the shortest ways, one step along them at a time.

use super::budget::Budget;
use crate::graph::{Direction, Region, StateGraph};
use crate::{Count, Error};

/// What a state and its count are charged.
const STATE_BYTES: u64 = 64;

pub(super) struct Ways<'a> {
    graph: &'a StateGraph,
    region: Region,
    /// The states at the present step, sorted, and the ways from the start to each.
    pub states: Vec<u64>,
    counts: Vec<Count>,
}

impl<'a> Ways<'a> {
    pub(super) fn new(graph: &'a StateGraph, region: Region, start: u64) -> Self {
        Self { graph, region, states: vec![start], counts: vec![Count::from(1)] }
    }

    /// Goes on to all the states that lie one move further along some shortest way.
    pub(super) fn step(&mut self, next: &[u64], budget: &mut Budget) -> Result<(), Error> {
        let bytes = (self.states.len() + next.len()) as u64 * STATE_BYTES;
        budget.memory.charge(bytes)?;
        let (mut states, mut counts) = (next.to_vec(), budget.memory.allocate(next.len())?);
        states.sort_unstable();
        for &state in &states {
            let mut count = Count::ZERO;
            self.graph.for_each_neighbour(state, &self.region, Direction::Backward, |before| {
                if let Ok(place) = self.states.binary_search(&before) {
                    count += &self.counts[place];
                }
            });
            counts.push(count);
            budget.tick(2 * self.graph.pegs() as u64)?;
        }
        (self.states, self.counts) = (states, counts);
        budget.memory.release(bytes);
        Ok(())
    }

    /// The ways to the goal, once it is the present step.
    pub(super) fn total(mut self) -> Count {
        self.counts.swap_remove(0)
    }
}
