//! Exact search, for four or more pegs. `docs/search.md` gives the method and why it is right.
//!
//! Positions are the peg of each disk, smallest first. The start and the goal differ.

mod budget;
mod four;
mod packed;
mod space;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::{Error, ErrorKind, Limits, Move, Rules};
use budget::Budget;
use four::Kernel;
use space::Space;

/// When checking an answer, a search gets one unit of work for every this many bytes of its memory
/// limit. Wide searches run out of memory at about the same time.
const BYTES_PER_WORK: u64 = 2;

/// The most answers that a [`GoalSearch`] remembers.
const MOST_ANSWERS: usize = 1024;

pub(crate) fn distance(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<u64, Error> {
    let (space, budget) = (&Space::new(rules), &mut Budget::new(limits));
    let ends = space.ends(start, goal)?;
    match space.pegs() {
        4 => Kernel::new(space).distance(space, ends, budget),
        _ => packed::distance(space, ends, budget),
    }
}

/// A shortest way.
pub(crate) fn path(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let (space, budget) = (&Space::new(rules), &mut Budget::new(limits));
    let ends = space.ends(start, goal)?;
    match space.pegs() {
        4 => Kernel::new(space).path(space, ends, budget),
        _ => packed::path(space, ends, budget),
    }
}

/// Every move that begins a shortest way, sorted.
pub(crate) fn first_moves(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let (space, budget) = (&Space::new(rules), &mut Budget::new(limits));
    let ends = space.ends(start, goal)?;
    match space.pegs() {
        4 => Kernel::new(space).first_moves(space, ends, budget),
        _ => packed::first_moves(space, ends, budget),
    }
}

/// Distances from many states to one goal, for checking an answer. Each is limited in its work as
/// well as in its memory.
pub(crate) struct GoalSearch {
    space: Space,
    goal: Vec<u8>,
    limits: Limits,
    kernel: Option<Kernel>,
    /// By start and number of disks that must move. Refusals too, since they cost the most.
    answers: HashMap<(u64, usize), Result<u64, (ErrorKind, String)>>,
}

impl GoalSearch {
    pub(crate) fn new(rules: &Rules, goal: &[u8], limits: &Limits) -> Self {
        let (space, goal, limits) = (Space::new(rules), goal.to_vec(), limits.clone());
        Self { space, goal, limits, kernel: None, answers: HashMap::new() }
    }

    /// The distance from `start`, which has all the goal's disks and may equal it.
    pub(crate) fn distance_from(&mut self, start: &[u8]) -> Result<u64, Error> {
        let space = &self.space;
        let ends = space.ends(start, &self.goal)?;
        if ends.disks == 0 {
            return Ok(0);
        }
        let key = (ends.start, ends.disks);
        if let Some(answer) = self.answers.get(&key) {
            return answer.clone().map_err(|(kind, message)| Error::new(kind, message));
        }
        let budget = &mut Budget::with_work_limit(&self.limits, BYTES_PER_WORK);
        let answer = if space.pegs() == 4 {
            let mut kernel = self.kernel.take().unwrap_or_else(|| Kernel::new(space));
            kernel.next_distance(space, ends, budget).inspect(|_| self.kernel = Some(kernel))
        } else {
            packed::distance(space, ends, budget)
        };
        let copy = answer.as_ref().copied().map_err(|error| (error.kind(), error.to_string()));
        if self.answers.len() < MOST_ANSWERS && !matches!(copy, Err((ErrorKind::Cancelled, _))) {
            self.answers.insert(key, copy);
        }
        answer
    }
}
