//! Checks an answer that is text.

use std::fmt;

use super::distances::{Distances, Purpose};
use super::note::{Note, NoteKind};
use super::replay::Replay;
use super::report::{Fault, Report};
use crate::answer::{Judge, Outcome, Player, Reader};
use crate::board::Board;
use crate::error::Setting;
use crate::solver::Course;
use crate::{Error, Format, Limits, Move, Names, PegBase, Puzzle, Reason, Style};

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
    template: Option<Style>,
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

    /// Reads strictly what [`Style::template`] writes with this template, in any language. The
    /// total may be there or not. It cannot be combined with a [`format`](Self::format).
    ///
    /// # Errors
    ///
    /// [`Style::template`] refuses the template, or it lacks `{source}` or `{target}`.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Limits, Puzzle};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// let options = CheckOptions::new().template("schijf {disk} naar {target} van {source}")?;
    /// assert!(puzzle.check_with("schijf 1 naar C van A", &options, &Limits::new())?.solved);
    /// assert!(!puzzle.check_with("A->C", &options, &Limits::new())?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn template(mut self, template: &str) -> Result<Self, Error> {
        if !self.template.insert(Style::template(template)?).has_both_pegs() {
            return Err(Error::argument("a template to read needs {source} and {target}"));
        }
        Ok(self)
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
    reader: Reader<Replay>,
}

impl Player for Replay {
    type Shared = Distances;

    #[inline]
    fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn play(&mut self, made: Move, distances: &mut Distances) {
        Replay::play(self, made, distances);
    }
}

impl TextChecker {
    /// Begins to check an answer to `puzzle`. [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has, or have a format and a template.
    pub fn new(puzzle: &Puzzle, options: &CheckOptions, limits: &Limits) -> Result<Self, Error> {
        Self::for_purpose(Purpose::Report, puzzle, options, limits)
    }

    pub(crate) fn for_purpose(
        purpose: Purpose,
        puzzle: &Puzzle,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Self, Error> {
        Self::measured_by(Distances::new(puzzle, limits, purpose), options)
    }

    fn measured_by(shared: Distances, options: &CheckOptions) -> Result<Self, Error> {
        let puzzle = shared.puzzle.clone();
        let names = options.names.as_ref().map(|names| names.for_pegs(puzzle.rules().pegs()));
        let names = names.transpose()?.unwrap_or_default();
        let base = match options.format {
            Some(Format::Pairs) => Some(PegBase::One),
            Some(_) => Some(PegBase::Zero),
            None => options.peg_base,
        };
        if options.format.is_some() && options.template.is_some() {
            return Err(Error::argument("give a format or a template to read, not both"));
        }
        let style = options.format.map(Style::new).or(options.template.clone());
        let style =
            style.map(|style| options.names.iter().cloned().fold(style.total(true), Style::names));
        let start = Replay::new(&shared);
        let judge = Judge { puzzle, start, shared, base, names: names.to_vec() };
        Ok(Self { reader: Reader::new(style, judge)? })
    }

    /// Reads the next piece. Where the text is cut makes no difference to the report.
    /// [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn feed(&mut self, text: &str) -> Result<(), Error> {
        self.reader.feed(text);
        self.reader.selector.judge.shared.status()
    }

    fn check_all(mut self, text: &str) -> Result<Report, Error> {
        self.feed(text)?;
        self.finish()
    }

    /// Ends the text and judges it. [`TextChecker`] has an example.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn finish(self) -> Result<Report, Error> {
        let (outcome, Judge { mut start, shared: mut distances, .. }) = self.reader.finish();
        let Outcome::List { reading, lines, base, wrong_total } = outcome else {
            start.fault = Some(no_moves(outcome, &mut distances));
            return start.report(&mut distances);
        };
        let mut replay = reading.player;
        replay.fault = reading.refusal.map(|refusal| {
            let (line, excerpt) = refusal.place;
            let fault = Fault::new(replay.moves, Some(line), refusal.reason, refusal.message);
            Fault { excerpt: Some(excerpt), setting: refusal.advice, ..fault }
        });
        let total = wrong_total.map(|(total, line, moves)| {
            let message = format!("the total is given as {total}, but the list has {moves}");
            Note { kind: NoteKind::WrongTotal, line, message }
        });
        let state = reading.wrong_state.map(|(line, board)| {
            let message = format!("the state printed here is not the board, which is {board}");
            Note { kind: NoteKind::WrongState, line, message }
        });
        let mut notes: Vec<_> = total.into_iter().chain(state).collect();
        notes.sort_by_key(|note| note.line);
        Ok(Report { lines, peg_base: base, notes, ..replay.report(&mut distances)? })
    }
}

/// The fault of a text that has no list.
fn no_moves(outcome: Outcome<Replay>, distances: &mut Distances) -> Fault {
    let fault = |message| Fault::new(0, None, Reason::NoMoves, message);
    let count = match (outcome, distances.whole().exact()) {
        (Outcome::Unfinished(line), _) => {
            return fault(format!(
                "the <think> on line {line} is never closed, so there is no answer"
            ));
        }
        (Outcome::NoMoves(Some(total)), Some(distance)) if total == distance.to_string() => {
            format!("the count of {total} is the distance, but ")
        }
        (Outcome::NoMoves(Some(total)), Some(distance)) => {
            format!("the count of {total} is not the distance, which is {distance}, and ")
        }
        _ => String::new(),
    };
    let message = count
        + "no move was found: write one a line, as in \"Move disk 1 from A to C\"; if the pegs \
           are called something else, give their names";
    Fault { setting: Some(Setting::Names), ..fault(message) }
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
        Ok(TextChecker::for_purpose(Purpose::Reward, self, options, limits)?
            .check_all(answer)?
            .reward)
    }

    /// Checks a turn in a game that stands at the start, and keeps its valid moves.
    pub(crate) fn check_turn(
        &self,
        course: Option<Course>,
        answer: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let distances = Distances::new(self, limits, Purpose::Play).along(course);
        TextChecker::measured_by(distances, options)?.check_all(answer)
    }
}
