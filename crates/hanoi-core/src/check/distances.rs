//! Distances to the goal, asked for as seldom as possible.
//!
//! A small puzzle's are always found, and its reward is its score. Any other distance gets a brief
//! search, and is found afresh, so that whether it meets the limit depends on no other question.

use crate::solver::Task;
use crate::state::tower_peg;
use crate::{Count, Error, ErrorKind, Limits, Puzzle, State};

/// What an answer is checked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Report,
    /// The report, and the valid moves themselves.
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Distance {
    Exact(Count),
    Unreachable,
    /// The length of a tower's best known solution, which was not proved shortest.
    BestKnown(Count),
    /// The search passed its limit, was cancelled, or was not needed.
    Unknown,
}

impl Distance {
    pub(super) fn exact(&self) -> Option<&Count> {
        match self {
            Self::Exact(count) => Some(count),
            _ => None,
        }
    }

    /// The length of the best known way, proved shortest or not.
    pub(super) fn best(&self) -> Option<&Count> {
        match self {
            Self::Exact(count) | Self::BestKnown(count) => Some(count),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Distances {
    pub puzzle: Puzzle,
    pub purpose: Purpose,
    pub limits: Limits,
    /// Whether the reward is the score.
    pub is_exact: bool,
    whole: Option<Distance>,
    /// A search between the ends has passed its limit, so no other such is tried.
    exhausted: bool,
    /// A cancellation, kept here so that replaying a move need not return a `Result`.
    failure: Option<Error>,
}

impl Distances {
    pub(super) fn new(puzzle: &Puzzle, limits: &Limits, purpose: Purpose) -> Self {
        let rules = puzzle.rules();
        Self {
            puzzle: puzzle.clone(),
            purpose,
            limits: limits.clone(),
            is_exact: !rules.may_search()
                || limits.hold_placements(rules.pegs(), puzzle.task().disks()),
            whole: None,
            exhausted: limits.is_reward_only(),
            failure: None,
        }
    }

    /// The distance from the start.
    pub(super) fn whole(&mut self) -> Distance {
        let whole = self.whole.take().unwrap_or_else(|| self.ask(&self.puzzle.start().clone()));
        // On many pegs a search takes more memory for each placement, and may run out.
        self.is_exact &= whole != Distance::Unknown;
        self.whole.insert(whole).clone()
    }

    /// The distance from `state`, which legal moves have led to.
    pub(super) fn left(&mut self, state: &State) -> Distance {
        match self.whole() {
            whole if whole == Distance::Unreachable || state == self.puzzle.start() => whole,
            _ => self.ask(state),
        }
    }

    /// Whether `moves` moves that led to `state` begin a shortest solution, if that can be known.
    pub(super) fn on_course(&mut self, state: &State, moves: u64) -> Option<bool> {
        let whole = match self.whole() {
            Distance::Exact(whole) => whole,
            Distance::Unreachable => return Some(moves == 0),
            Distance::BestKnown(_) | Distance::Unknown => return None,
        };
        let Some(due) = whole.checked_sub(&moves.into()) else { return Some(false) };
        if due == 0 {
            return Some(state == self.puzzle.goal());
        }
        if self.exhausted {
            return None;
        }
        let left = self.left(state);
        self.exhausted = left.exact().is_none() && left != Distance::Unreachable;
        (!self.exhausted).then(|| left.exact() == Some(&due))
    }

    #[inline]
    pub(super) fn cancelled(&self) -> bool {
        self.failure.is_some()
    }

    /// Fails if a search was cancelled.
    pub(super) fn status(&self) -> Result<(), Error> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn ask(&mut self, state: &State) -> Distance {
        let task =
            Task::new(self.puzzle.rules(), state.positions(), self.puzzle.goal().positions());
        let found = if task.needs_search() {
            self.search(task, state)
        } else {
            Some(task.distance(&self.limits))
        };
        match found {
            Some(Ok(count)) => return Distance::Exact(count),
            Some(Err(error)) if error.kind() == ErrorKind::Unsolvable => {
                return Distance::Unreachable;
            }
            Some(Err(error)) if error.kind() != ErrorKind::LimitExceeded => {
                self.failure = Some(error)
            }
            _ => {}
        }
        task.unproved_length().map_or(Distance::Unknown, Distance::BestKnown)
    }

    /// The distance that no formula gives, unless it is not worth a search.
    fn search(&self, task: Task, state: &State) -> Option<Result<Count, Error>> {
        let is_tower = task.unproved_length().is_some();
        let is_needless = self.limits.is_reward_only() && (is_tower || !self.is_exact);
        if self.cancelled() || is_needless {
            return None;
        }
        if let Some(left) = rest_of_proved_solution(&self.puzzle, state) {
            return Some(Ok(left));
        }
        if self.is_exact && self.limits.hold_placements(self.puzzle.rules().pegs(), task.disks()) {
            return Some(task.distance(&self.limits));
        }
        let brief = self.limits.for_checking();
        (!is_tower || may_prove_tower(task.disks(), &brief)).then(|| task.distance(&brief))
    }
}

/// The distance of a state that the solution of some tower passes, on four classic pegs, where that
/// solution is proved shortest. So a game that follows its hints is measured at any size.
fn rest_of_proved_solution(puzzle: &Puzzle, state: &State) -> Option<Count> {
    let rules = Some(puzzle.rules()).filter(|rules| rules.pegs() == 4 && rules.is_classic())?;
    let target = tower_peg(puzzle.goal().positions())?;
    (0..4).find_map(|source| {
        let tower = Puzzle::tower(puzzle.disks(), rules.clone(), source, target).ok()?;
        let solution = tower.solve().ok()?;
        solution.length().checked_sub(&solution.index_of(state).ok()??)
    })
}

/// Each disk about doubles the cost of proving a tower's length, so a check does not begin the proof
/// for a tall one: by default from 16 disks.
fn may_prove_tower(disks: usize, limits: &Limits) -> bool {
    const BYTES_FOR_NO_DISKS: u64 = 2 << 10;
    (limits.memory() / BYTES_FOR_NO_DISKS)
        .checked_ilog2()
        .is_some_and(|most| disks <= most as usize)
}
