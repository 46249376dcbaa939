//! Checks an answer that is a JSON-like value.

use std::fmt;

use serde_json::Value;

use super::{Answer, MoveSink, ValueReader};
use crate::{Attempt, CheckOptions, Error, Limits, MoveChecker, Puzzle, Reason, Report, State};

/// [`Puzzle::check_value`] for a list whose items come one at a time. Moves take no memory.
///
/// ```
/// use hanoi_core::{CheckOptions, Limits, Puzzle, ValueChecker};
/// use serde_json::json;
///
/// let (puzzle, options) = (Puzzle::builder().disks(2).build()?, CheckOptions::new());
/// let limits = Limits::new();
/// let mut checker = ValueChecker::new(&puzzle, &options, &limits)?;
/// assert!(checker.push(&json!({"from": "A", "to": "B"})));
/// assert!(!checker.push(&json!([0, 1])));
/// assert_eq!(checker.finish()?.valid_moves, 1);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct ValueChecker<'a> {
    reader: ValueReader<'a, MoveChecker>,
    puzzle: &'a Puzzle,
    options: &'a CheckOptions,
    limits: &'a Limits,
}

impl<'a> ValueChecker<'a> {
    /// Begins to check a list.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has.
    pub fn new(
        puzzle: &'a Puzzle,
        options: &'a CheckOptions,
        limits: &'a Limits,
    ) -> Result<Self, Error> {
        let reader = ValueReader::new(puzzle, options, MoveChecker::new(puzzle, limits))?;
        Ok(Self { reader, puzzle, options, limits })
    }

    /// Reads the next item. It returns false once later items can make no difference.
    pub fn push(&mut self, item: &Value) -> bool {
        self.reader.push(item)
    }

    /// [`Self::push`] for a row of an array of numbers, whose pegs count from the options' base.
    #[inline(always)]
    pub fn push_row(&mut self, row: impl Into<Attempt>) -> bool {
        self.reader.push_row(row.into())
    }

    /// Ends the list and judges it.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::check_value_with`].
    pub fn finish(self) -> Result<Report, Error> {
        self.reader.finish()?.report(self.puzzle, self.options, self.limits)
    }
}

impl fmt::Debug for ValueChecker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ValueChecker").finish_non_exhaustive()
    }
}

impl MoveSink for MoveChecker {
    fn state(&self) -> State {
        self.replay.board.state()
    }

    #[inline(always)]
    fn attempt(&mut self, attempt: Attempt) -> bool {
        self.push(attempt)
    }

    fn refuse(&mut self, reason: Reason, message: String) -> bool {
        self.reject(reason, message);
        false
    }
}

impl Answer<MoveChecker> {
    fn report(
        self,
        puzzle: &Puzzle,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        match self {
            Self::Text(text) => puzzle.check_with(&text, options, limits),
            Self::Moves(checker) => checker.finish(),
        }
    }
}

impl Puzzle {
    /// Checks text; a list of lines, of moves or of states; or a conversation, of which the model's
    /// last reply is read, or failing that its calls of tools. Any other value is a bad move.
    ///
    /// # Errors
    ///
    /// None with the default options and limits: a wrong answer is a report, never an error.
    ///
    /// ```
    /// use serde_json::json;
    ///
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// assert!(puzzle.check_value(&json!([[1, 0, 1], "A->C", {"from": "B", "to": "C"}]))?.solved);
    /// let chat = json!([
    ///     {"role": "user", "content": "For example: A->B, A->C, B->C"},
    ///     {"role": "assistant", "content": "I give up."},
    /// ]);
    /// assert_eq!(puzzle.reward_value(&chat)?, 0.0);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check_value(&self, answer: &Value) -> Result<Report, Error> {
        self.check_value_with(answer, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::check_value`], with options and limits.
    ///
    /// # Errors
    ///
    /// As for [`Self::check_with`], or a list of moves comes with a format or a template.
    pub fn check_value_with(
        &self,
        answer: &Value,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let reader = ValueReader::new(self, options, MoveChecker::new(self, limits))?;
        reader.read(answer)?.report(self, options, limits)
    }

    /// [`Self::reward`] for what [`Self::check_value`] takes.
    ///
    /// # Errors
    ///
    /// None with the default options and limits.
    pub fn reward_value(&self, answer: &Value) -> Result<f64, Error> {
        self.reward_value_with(answer, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::reward_value`], with options and limits.
    ///
    /// # Errors
    ///
    /// As for [`Self::check_value_with`].
    pub fn reward_value_with(
        &self,
        answer: &Value,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<f64, Error> {
        Ok(self.check_value_with(answer, options, &limits.clone().reward_only())?.reward)
    }
}
