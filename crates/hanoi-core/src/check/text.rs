//! Checks an answer that is text.

use std::fmt;

use super::choice::Choice;
use super::distances::{Distances, Purpose};
use super::report::Report;
use crate::answer::Reader;
use crate::{Error, Format, Limits, Names, PegBase, Puzzle};

/// How to read the text of an answer. By default it is read tolerantly.
///
/// ```
/// use hanoi_core::{CheckOptions, Limits, Puzzle};
///
/// let options = CheckOptions::new().names("source,aux,dest".parse()?);
/// let puzzle = Puzzle::builder().disks(1).build()?;
/// assert!(puzzle.check_with("source -> dest", &options, &Limits::new())?.solved);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    peg_base: Option<PegBase>,
    format: Option<Format>,
    names: Option<Names>,
}

impl CheckOptions {
    /// Tolerant reading, with the usual names for the pegs. [`CheckOptions`] has an example.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether numbered pegs count from 0 or from 1. Without it, the first peg of the list
    /// that is 0, or that equals the number of pegs, settles it.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Limits, PegBase, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// assert_eq!(puzzle.check("1 2")?.verdict, Verdict::Unreadable);
    /// let options = CheckOptions::new().peg_base(PegBase::One);
    /// assert_eq!(puzzle.check_with("1 2", &options, &Limits::new())?.valid_moves, 1);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[must_use]
    pub fn peg_base(mut self, base: PegBase) -> Self {
        self.peg_base = Some(base);
        self
    }

    /// Reads this format strictly, and nothing else. A format fixes its own peg base.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Format, Limits, Puzzle};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// let options = CheckOptions::new().format(Format::Json);
    /// assert!(puzzle.check_with("[[1,0,2]]", &options, &Limits::new())?.solved);
    /// assert!(!puzzle.check_with("A->C", &options, &Limits::new())?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Says what the answer calls the pegs. [`CheckOptions`] has an example.
    #[must_use]
    pub fn names(mut self, names: Names) -> Self {
        self.names = Some(names);
        self
    }
}

/// Checks text that comes in pieces, in memory that does not grow with it.
///
/// ```
/// use hanoi_core::{CheckOptions, Limits, Puzzle, TextChecker};
///
/// let puzzle = Puzzle::builder().disks(1).build()?;
/// let mut checker = TextChecker::new(&puzzle, &CheckOptions::new(), &Limits::new())?;
/// checker.feed("Move disk 1 fr")?;
/// checker.feed("om A to C")?;
/// assert!(checker.finish()?.solved);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct TextChecker {
    reader: Reader,
    choice: Choice,
}

impl TextChecker {
    /// Begins to check an answer to `puzzle`. [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has.
    pub fn new(puzzle: &Puzzle, options: &CheckOptions, limits: &Limits) -> Result<Self, Error> {
        Self::for_purpose(Purpose::Report, puzzle, options, limits)
    }

    pub(crate) fn for_purpose(
        purpose: Purpose,
        puzzle: &Puzzle,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let names = options.names.as_ref().map(|names| names.for_pegs(puzzle.rules().pegs()));
        let names = names.transpose()?.unwrap_or_default();
        let base = match options.format {
            Some(Format::Pairs) => Some(PegBase::One),
            Some(_) => Some(PegBase::Zero),
            None => options.peg_base,
        };
        Ok(Self {
            reader: Reader::new(puzzle, options.format, names),
            choice: Choice::new(Distances::new(puzzle, limits, purpose), base, names),
        })
    }

    /// Reads the next piece. Where the text is cut makes no difference to the report.
    /// [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn feed(&mut self, text: &str) -> Result<(), Error> {
        self.reader.feed(text, &mut self.choice);
        self.choice.status()
    }

    /// Ends the text and judges it. [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn finish(mut self) -> Result<Report, Error> {
        self.reader.finish(&mut self.choice);
        self.choice.report()
    }
}

impl fmt::Debug for TextChecker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextChecker").finish_non_exhaustive()
    }
}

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

    /// [`Self::check`], with options and limits. A search may take 64 MiB unless the limits say
    /// otherwise. [`CheckOptions`] has an example.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has, or the hook cancelled a search.
    pub fn check_with(
        &self,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        self.check_for(Purpose::Report, answer, options, limits)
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
        Ok(self.check_for(Purpose::Reward, answer, options, limits)?.reward)
    }

    pub(crate) fn check_for(
        &self,
        purpose: Purpose,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let mut checker = TextChecker::for_purpose(purpose, self, options, limits)?;
        checker.feed(answer)?;
        checker.finish()
    }
}
