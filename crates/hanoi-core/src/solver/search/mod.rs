//! Exact search, for four or more pegs. `docs/search.md` gives the method and why it is right.
//!
//! Positions are the peg of each disk, smallest first. The start and the goal differ.

mod budget;
mod four;
mod hash_table;
mod packed;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::graph::StateGraph;
use crate::{Error, ErrorKind, Limits, Move, Rules};
use budget::Budget;
use four::Kernel;

/// The most answers that a [`GoalSearch`] remembers.
const MOST_ANSWERS: usize = 1024;

pub(crate) fn distance(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<u64, Error> {
    let (graph, budget) = (&StateGraph::new(rules), &mut Budget::new(limits));
    let ends = graph.ends(start, goal)?;
    match graph.pegs() {
        4 => Kernel::new(graph).distance(graph, ends, budget),
        _ => packed::distance(graph, ends, budget),
    }
}

/// A shortest way.
pub(crate) fn path(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let (graph, budget) = (&StateGraph::new(rules), &mut Budget::new(limits));
    let ends = graph.ends(start, goal)?;
    match graph.pegs() {
        4 => Kernel::new(graph).path(graph, ends, budget),
        _ => packed::path(graph, ends, budget),
    }
}

/// Every move that begins a shortest way, sorted.
pub(crate) fn first_moves(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let (graph, budget) = (&StateGraph::new(rules), &mut Budget::new(limits));
    let ends = graph.ends(start, goal)?;
    match graph.pegs() {
        4 => Kernel::new(graph).first_moves(graph, ends, budget),
        _ => packed::first_moves(graph, ends, budget),
    }
}

/// Distances from many states to one goal, which share what they can.
pub(crate) struct GoalSearch {
    graph: StateGraph,
    goal: Vec<u8>,
    kernel: Option<Kernel>,
    /// By start and number of disks that must move. Refusals too, since they cost the most.
    answers: HashMap<(u64, usize), Result<u64, Error>>,
}

impl GoalSearch {
    pub(crate) fn new(rules: &Rules, goal: &[u8]) -> Self {
        let (graph, goal) = (StateGraph::new(rules), goal.to_vec());
        Self { graph, goal, kernel: None, answers: HashMap::new() }
    }

    /// The distance from `start`, which has all the goal's disks and may equal it.
    pub(crate) fn distance_from(&mut self, start: &[u8], limits: &Limits) -> Result<u64, Error> {
        let graph = &self.graph;
        let ends = graph.ends(start, &self.goal)?;
        if ends.disks == 0 {
            return Ok(0);
        }
        let key = (ends.start, ends.disks);
        if let Some(answer) = self.answers.get(&key) {
            return answer.clone();
        }
        let budget = &mut Budget::new(limits);
        let answer = if graph.pegs() == 4 {
            let mut kernel = self.kernel.take().unwrap_or_else(|| Kernel::new(graph));
            kernel.next_distance(graph, ends, budget).inspect(|_| self.kernel = Some(kernel))
        } else {
            packed::distance(graph, ends, budget)
        };
        let cancelled = answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled);
        if self.answers.len() < MOST_ANSWERS && !cancelled {
            self.answers.insert(key, answer.clone());
        }
        answer
    }
}
