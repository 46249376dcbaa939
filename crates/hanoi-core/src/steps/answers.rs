//! Replays whatever `check` reads.

use serde_json::Value;

use super::{Replayer, Step};
use crate::check::value::{Answer, MoveSink, ValueReader};
use crate::{Attempt, CheckOptions, Error, Limits, Puzzle, Reason, State};

/// The steps so far, unless a search was cancelled.
struct Steps {
    replayer: Replayer,
    steps: Result<Vec<Step>, Error>,
}

impl Steps {
    fn add(&mut self, step: Result<Step, Error>) -> bool {
        match (&mut self.steps, step) {
            (Ok(steps), Ok(step)) => steps.push(step),
            (_, Err(error)) => self.steps = Err(error),
            (Err(_), _) => {}
        }
        self.steps.is_ok()
    }
}

impl MoveSink for Steps {
    fn state(&self) -> State {
        self.replayer.game().state()
    }

    fn attempt(&mut self, attempt: Attempt) -> bool {
        let step = self.replayer.push(attempt);
        self.add(step)
    }

    fn refuse(&mut self, reason: Reason, message: String) -> bool {
        let step = match reason {
            Reason::NoMoves => Err(Error::argument(message)),
            _ => Ok(self.replayer.reject(reason)),
        };
        self.add(step)
    }
}

impl Puzzle {
    /// A step for each item of the list that [`check`](Self::check) would judge. One that is
    /// illegal, or is no move, leaves the board as it is, and the replay goes on.
    ///
    /// # Errors
    ///
    /// The text says something but has no moves, or its numbered pegs could count from 0 or from 1.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// let steps = puzzle.replay("A->B\nA->B\nA->C")?;
    /// assert_eq!(steps[1].reason, Some(hanoi_core::Reason::LargerOnSmaller));
    /// assert_eq!((steps[2].line, &steps[2].distance_left), (Some(3), &Some(1.into())));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn replay(&self, text: &str) -> Result<Vec<Step>, Error> {
        self.replay_with(text, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::replay`], with the options of [`Self::check_with`] and the limits of
    /// [`Replayer::new`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::replay`] and of [`Self::check_with`].
    pub fn replay_with(
        &self,
        text: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Vec<Step>, Error> {
        let items = self.written_moves(text, options)?;
        let mut replayer = Replayer::new(self, limits)?;
        let step = |(line, item)| {
            let step = match item {
                Ok(attempt) => replayer.push(attempt)?,
                Err(reason) => replayer.reject(reason),
            };
            Ok(Step { line: Some(line), ..step })
        };
        items.into_iter().map(step).collect()
    }

    /// [`Self::replay_with`] for what [`Self::check_value`] takes.
    ///
    /// # Errors
    ///
    /// Those of [`Self::replay`] and of [`Self::check_value_with`].
    pub fn replay_value_with(
        &self,
        answer: &Value,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Vec<Step>, Error> {
        let steps = Steps { replayer: Replayer::new(self, limits)?, steps: Ok(Vec::new()) };
        match ValueReader::new(self, options, steps)?.read(answer)? {
            Answer::Text(text) => self.replay_with(&text, options, limits),
            Answer::Moves(Steps { steps, .. }) => steps,
        }
    }
}
