//! What a puzzle offers for an answer that is text.

use super::distances::{Distances, Purpose};
use super::options::CheckOptions;
use super::report::Report;
use super::text::TextChecker;
use crate::{Error, Limits, Puzzle};

impl Puzzle {
    /// Reads an answer in any usual notation, replays it, and says how good it is.
    ///
    /// # Errors
    ///
    /// None with the default options and limits: a wrong answer is a report, never an error.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// assert_eq!(puzzle.check("A->B, A->C, B->C")?.score, Some(1.0));
    /// assert_eq!(puzzle.check("moves = [[1, 0, 1]]")?.distance_left, Some(2.into()));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check(&self, answer: &str) -> Result<Report, Error> {
        self.check_with(answer, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::check`], with options and limits.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has, or have a format and a template;
    /// or the hook cancelled a search.
    pub fn check_with(
        &self,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        TextChecker::new(self, options, limits)?.check_all(answer)
    }

    /// The [`reward`](Report::reward) of an answer: a number from 0 to 1 for every answer to every
    /// puzzle. It takes fewer searches than a whole report, and none to prove a tower's length.
    ///
    /// # Errors
    ///
    /// None with the default options and limits.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// assert_eq!((puzzle.reward("A->B, A->C, B->C")?, puzzle.reward("no idea")?), (1.0, 0.0));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn reward(&self, answer: &str) -> Result<f64, Error> {
        self.reward_with(answer, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::reward`], with the options and limits of [`Self::check_with`].
    ///
    /// # Errors
    ///
    /// As for [`Self::check_with`].
    pub fn reward_with(
        &self,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<f64, Error> {
        Ok(self.check_with(answer, options, &limits.clone().reward_only())?.reward)
    }

    /// Checks a turn in a game that stands at the start, and keeps its valid moves.
    pub(crate) fn check_turn(
        &self,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let distances = Distances::new(self, limits, Purpose::Play);
        TextChecker::measured_by(distances, options)?.check_all(answer)
    }
}
