//! Distances to the goal, asked for as seldom as possible.

use crate::solver::Oracle;
use crate::{Count, Error, ErrorKind, Limits, Puzzle, State};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Distance {
    Exact(Count),
    Unreachable,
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
}

pub(super) struct Distances {
    pub puzzle: Puzzle,
    oracle: Oracle,
    limits: Limits,
    whole: Option<Distance>,
    /// A search between the ends has passed its limit, so no other such is tried.
    exhausted: bool,
    /// Some search has passed its limit.
    pub met_limit: bool,
    /// A cancellation, kept here so that replaying a move need not return a `Result`.
    failure: Option<Error>,
}

impl Distances {
    pub(super) fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        Self {
            puzzle: puzzle.clone(),
            oracle: Oracle::new(puzzle.rules(), puzzle.goal()),
            limits: limits.for_checking(),
            whole: None,
            exhausted: false,
            met_limit: false,
            failure: None,
        }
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
            _ => self.ask(state),
        }
    }

    /// Whether `moves` moves that led to `state` begin a shortest solution, if that can be known.
    pub(super) fn on_course(&mut self, state: &State, moves: u64) -> Option<bool> {
        let whole = match self.whole() {
            Distance::Exact(whole) => whole,
            Distance::Unreachable => return Some(moves == 0),
            Distance::Unknown => return None,
        };
        let Some(due) = whole.checked_sub(&moves.into()) else { return Some(false) };
        if due == 0 {
            return Some(state == self.puzzle.goal());
        }
        if self.exhausted {
            return None;
        }
        let left = self.left(state);
        self.exhausted = left == Distance::Unknown;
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
        if self.cancelled() {
            return Distance::Unknown;
        }
        match self.oracle.distance(state, &self.limits) {
            Ok(count) => Distance::Exact(count),
            Err(error) if error.kind() == ErrorKind::Unsolvable => Distance::Unreachable,
            Err(error) => {
                self.failure = Some(error).filter(|error| error.kind() != ErrorKind::LimitExceeded);
                self.met_limit = true;
                Distance::Unknown
            }
        }
    }
}
