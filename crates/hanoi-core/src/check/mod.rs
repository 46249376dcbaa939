//! Checking an answer.
//!
//! The reader in `text::read` turns text into events. `choice` picks the list that counts, `list`
//! settles what its numbers mean, and `replay` plays it. Every list is played as it is read, so
//! none has to be kept.

mod choice;
mod gauge;
mod lane;
mod list;
mod replay;
mod report;
mod trail;

use std::fmt;

pub use report::{Fault, Report, Verdict};

use crate::text::Letter;
use crate::text::read::Reader;
use crate::{Attempt, Error, Format, Limits, Names, PegBase, Puzzle, Reason};
use choice::Choice;
use gauge::Gauge;
use replay::Replay;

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
        let names = options.names.as_ref().map(|names| names.for_pegs(puzzle.rules().pegs()));
        let names = names.transpose()?.unwrap_or_default();
        let base = match options.format {
            Some(Format::Pairs) => Some(PegBase::One),
            Some(_) => Some(PegBase::Zero),
            None => options.peg_base,
        };
        Ok(Self {
            reader: Reader::new(puzzle, options.format, names),
            choice: Choice::new(Gauge::new(puzzle, limits), base, names),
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
    replay: Replay,
    gauge: Gauge,
}

impl MoveChecker {
    /// Begins to check an answer to `puzzle`. [`MoveChecker`] has an example.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        Self { replay: Replay::new(puzzle), gauge: Gauge::new(puzzle, limits) }
    }

    /// Plays the next move. It returns false once a fault or a cancellation has ended the replay;
    /// later moves are then ignored. [`MoveChecker`] has an example.
    #[inline]
    pub fn push(&mut self, attempt: impl Into<Attempt>) -> bool {
        if self.replay.fault.is_some() || self.gauge.cancelled() {
            return false;
        }
        let attempt = attempt.into();
        match self.replay.judge(attempt, self.gauge.puzzle.rules()) {
            Ok(made) => self.replay.play(made, &mut self.gauge),
            Err(reason) => self.refuse(reason, attempt),
        }
        self.replay.fault.is_none()
    }

    #[cold]
    fn refuse(&mut self, reason: Reason, attempt: Attempt) {
        let name = |peg: i64| match reason {
            Reason::NoSuchPeg => peg.to_string(),
            _ => Letter(peg as u8).to_string(),
        };
        let fault = self.replay.refusal(reason, attempt, self.gauge.puzzle.rules(), name);
        self.replay.fault = Some(fault);
    }

    /// Ends the moves and judges them. [`MoveChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn finish(mut self) -> Result<Report, Error> {
        self.replay.report(&mut self.gauge)
    }
}

impl fmt::Debug for MoveChecker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveChecker").field("moves", &self.replay.moves).finish_non_exhaustive()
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
        let mut checker = TextChecker::new(self, options, limits)?;
        checker.feed(answer)?;
        checker.finish()
    }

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

    /// [`Self::check_moves`], with limits. A search may take 64 MiB unless they say otherwise.
    ///
    /// # Errors
    ///
    /// The hook cancelled a search.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(1).pegs(4).build()?;
    /// let limits = hanoi_core::Limits::new().max_memory(1 << 20);
    /// assert!(puzzle.check_moves_with([(1, 0, 3)], &limits)?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check_moves_with(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let mut checker = MoveChecker::new(self, limits);
        moves.into_iter().all(|attempt| checker.push(attempt));
        checker.finish()
    }
}
