//! Checks an answer that is a list of moves.

use std::fmt;

use super::distances::{Distances, Purpose};
use super::replay::Replay;
use super::report::{Fault, Report};
use crate::board::peg_name;
use crate::{Attempt, Error, Limits, Puzzle, Reason};

/// Checks moves that come one at a time, in memory that does not grow with their number.
///
/// ```
/// use hanoi_core::{Limits, MoveChecker, Puzzle, Verdict};
///
/// let mut checker = MoveChecker::new(&Puzzle::builder().disks(2).build()?, &Limits::new());
/// assert!(checker.push((0, 1)));
/// assert!(!checker.push((0, 1)));
/// assert_eq!(checker.finish()?.verdict, Verdict::Illegal);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct MoveChecker {
    pub(super) replay: Replay,
    distances: Distances,
}

impl MoveChecker {
    /// Begins to check an answer to `puzzle`.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        let distances = Distances::new(puzzle, limits, Purpose::Report);
        Self { replay: Replay::new(&distances), distances }
    }

    /// Plays the next move. It returns false once a fault or a cancellation has ended the replay;
    /// later moves are then ignored.
    #[inline(always)]
    pub fn push(&mut self, attempt: impl Into<Attempt>) -> bool {
        if self.replay.fault.is_some() || self.distances.cancelled() {
            return false;
        }
        let attempt = attempt.into();
        match self.replay.board.judge(attempt) {
            Ok(made) => self.replay.play(made, &mut self.distances),
            Err(reason) => self.explain(reason, attempt),
        }
        self.replay.fault.is_none()
    }

    #[cold]
    fn explain(&mut self, reason: Reason, attempt: Attempt) {
        let name = |peg: i64| match reason {
            Reason::NoSuchPeg => peg.to_string(),
            _ => peg_name(peg),
        };
        self.reject(reason, self.replay.board.explain(reason, attempt, name));
    }

    /// Ends the replay with this fault, unless it has ended already: for an item that is no move.
    pub fn reject(&mut self, reason: Reason, message: impl Into<String>) {
        let fault = Fault::new(self.replay.moves, None, reason, message.into());
        self.replay.fault.get_or_insert(fault);
    }

    fn check_all(mut self, moves: impl IntoIterator<Item: Into<Attempt>>) -> Result<Report, Error> {
        moves.into_iter().all(|attempt| self.push(attempt));
        self.finish()
    }

    /// Ends the moves and judges them.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn finish(mut self) -> Result<Report, Error> {
        self.replay.report(&mut self.distances)
    }
}

impl fmt::Debug for MoveChecker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveChecker").field("moves", &self.replay.moves).finish_non_exhaustive()
    }
}

impl Puzzle {
    /// Replays moves, with pegs that count from 0, and says how good they are. It takes no more
    /// of them after a fault.
    ///
    /// # Errors
    ///
    /// None with the default limits: a wrong answer is a report, never an error.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// assert!(puzzle.check_moves([(0, 1), (0, 2), (1, 2)])?.solved);
    /// assert_eq!(puzzle.check_moves(puzzle.solve()?)?.optimal, Some(true));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check_moves(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
    ) -> Result<Report, Error> {
        self.check_moves_with(moves, &Limits::new())
    }

    /// [`Self::check_moves`], with limits.
    ///
    /// # Errors
    ///
    /// The hook cancelled a search.
    pub fn check_moves_with(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
        limits: &Limits,
    ) -> Result<Report, Error> {
        MoveChecker::new(self, limits).check_all(moves)
    }

    /// [`Self::reward`] for moves, with pegs that count from 0.
    ///
    /// # Errors
    ///
    /// None with the default limits.
    pub fn reward_moves(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
    ) -> Result<f64, Error> {
        self.reward_moves_with(moves, &Limits::new())
    }

    /// [`Self::reward_moves`], with the limits of [`Self::check_moves_with`].
    ///
    /// # Errors
    ///
    /// The hook cancelled a search.
    pub fn reward_moves_with(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
        limits: &Limits,
    ) -> Result<f64, Error> {
        Ok(self.check_moves_with(moves, &limits.clone().reward_only())?.reward)
    }
}
