//! Distances to the goal, asked for as seldom as possible.
//!
//! Each is found afresh, so that whether it meets a limit depends on no other question.

use crate::solver::{Course, Task};
use crate::{Count, Error, ErrorKind, Limits, Move, Puzzle, State};

/// What an answer is checked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Every field of the report.
    Report,
    /// Only the reward, which takes fewer searches.
    Reward,
    /// The report, and the valid moves themselves.
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Distance {
    Exact(Count),
    Unreachable,
    /// The length of a tower's best known solution, which was not proved shortest.
    BestKnown(Count),
    /// The search passed its limit, or was cancelled.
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

pub(crate) struct Distances {
    pub puzzle: Puzzle,
    pub purpose: Purpose,
    limits: Limits,
    whole: Option<Distance>,
    /// In a game, the solution that it has.
    course: Option<Course>,
    /// A search between the ends has passed its limit, so no other such is tried.
    exhausted: bool,
    /// Some search has passed its limit.
    pub met_limit: bool,
    /// A cancellation, kept here so that replaying a move need not return a `Result`.
    failure: Option<Error>,
}

impl Distances {
    pub(super) fn new(puzzle: &Puzzle, limits: &Limits, purpose: Purpose) -> Self {
        Self {
            puzzle: puzzle.clone(),
            purpose,
            limits: limits.for_checking(),
            whole: None,
            course: None,
            exhausted: purpose == Purpose::Reward,
            met_limit: false,
            failure: None,
        }
    }

    /// The distances of a turn in a game, which need no search along its course.
    pub(super) fn along(self, course: Option<Course>) -> Self {
        let whole = course.as_ref().and_then(Course::distance).map(Distance::Exact);
        Self { whole, course, ..self }
    }

    /// The distance after these moves, if they keep to a game's course.
    pub(super) fn after(&mut self, played: &[Move]) -> Option<Distance> {
        let mut course = self.course.take()?;
        played.iter().for_each(|&made| course.moved(made));
        course.distance().map(Distance::Exact)
    }

    /// The distance from the start.
    pub(super) fn whole(&mut self) -> Distance {
        let whole = self.whole.take().unwrap_or_else(|| self.ask(&self.puzzle.start().clone()));
        self.whole.insert(whole).clone()
    }

    /// The distance from `state`, which legal moves have led to.
    pub(super) fn left(&mut self, state: &State) -> Distance {
        match self.whole() {
            whole if whole == Distance::Unreachable || state == self.puzzle.start() => whole,
            Distance::Unknown if self.purpose == Purpose::Reward => Distance::Unknown,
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
        let unproved = task.unproved_length().map_or(Distance::Unknown, Distance::BestKnown);
        if self.cancelled() || self.purpose == Purpose::Reward && unproved != Distance::Unknown {
            return unproved;
        }
        match task.distance(&self.limits) {
            Ok(count) => return Distance::Exact(count),
            Err(error) if error.kind() == ErrorKind::Unsolvable => return Distance::Unreachable,
            Err(error) if error.kind() == ErrorKind::LimitExceeded => self.met_limit = true,
            Err(error) => self.failure = Some(error),
        }
        unproved
    }
}
