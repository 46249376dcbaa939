//! Checks an answer that is text.

use std::fmt;

use super::distances::{Distances, Purpose};
use super::options::CheckOptions;
use super::report::{Fault, Report};
use crate::answer::{Context, NoList, Played, Reader, WrittenMove};
use crate::error::Setting;
use crate::{Error, Limits, Puzzle, Reason};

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
}

impl TextChecker {
    /// Begins to check an answer to `puzzle`.
    ///
    /// # Errors
    ///
    /// The options name more or fewer pegs than the puzzle has, or have a format and a template.
    pub fn new(puzzle: &Puzzle, options: &CheckOptions, limits: &Limits) -> Result<Self, Error> {
        Self::measured_by(Distances::new(puzzle, limits, Purpose::Report), options)
    }

    pub(super) fn measured_by(distances: Distances, options: &CheckOptions) -> Result<Self, Error> {
        let setup = options.setup(&distances.puzzle)?;
        let context = Context { setup, distances, goes_on: false, every: None };
        Ok(Self { reader: Reader::new(options.style()?, context)? })
    }

    /// Reads the next piece. Where the text is cut makes no difference to the report.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn feed(&mut self, text: &str) -> Result<(), Error> {
        self.reader.feed(text);
        self.reader.context.distances.status()
    }

    pub(super) fn check_all(mut self, text: &str) -> Result<Report, Error> {
        self.feed(text)?;
        self.finish()
    }

    /// Ends the text and judges it.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn finish(self) -> Result<Report, Error> {
        let (played, mut context) = self.reader.finish();
        let played = played.unwrap_or_else(|why| {
            let mut nothing = Played::nothing(&context);
            nothing.replay.fault = no_moves(why, &mut context.distances);
            nothing
        });
        report(played, &mut context.distances)
    }
}

impl fmt::Debug for TextChecker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextChecker").finish_non_exhaustive()
    }
}

fn report(played: Played, distances: &mut Distances) -> Result<Report, Error> {
    let Played { replay, notes, lines, offset, base: peg_base, is_thinking: in_thinking, .. } =
        played;
    Ok(Report { lines, offset, in_thinking, peg_base, notes, ..replay.report(distances)? })
}

/// The fault of a text that has no list, unless it is blank.
fn no_moves(why: NoList, distances: &mut Distances) -> Option<Fault> {
    let fault = |message| Fault::new(0, None, Reason::NoMoves, message);
    let count = match why {
        NoList::Blank => return None,
        NoList::Unfinished(line) => {
            let message =
                format!("the thinking on line {line} is never closed, so there is no answer");
            return Some(fault(message));
        }
        NoList::Prose(count) => count,
    };
    let distance = count.as_ref().and_then(|_| Some(distances.whole().exact()?.to_string()));
    let start = match count.zip(distance) {
        Some((count, distance)) if count == distance => {
            format!("the count of {count} is the distance, but ")
        }
        Some((count, distance)) => {
            format!("the count of {count} is not the distance, which is {distance}, and ")
        }
        None => String::new(),
    };
    let message = start
        + "no move was found: write one a line, as in \"Move disk 1 from A to C\"; if the pegs \
           are called something else, give their names";
    Some(Fault { setting: Some(Setting::Names), ..fault(message) })
}

impl Puzzle {
    /// A report for every list of moves in a text, in order, thinking included.
    ///
    /// # Errors
    ///
    /// None with the default options and limits.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(1).build()?;
    /// let reports = puzzle.check_each("<think>A->C</think>A->B")?;
    /// let found: Vec<_> = reports.iter().map(|own| (own.solved, own.in_thinking, own.offset)).collect();
    /// assert_eq!(found, [(true, true, Some(7)), (false, false, Some(19))]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check_each(&self, text: &str) -> Result<Vec<Report>, Error> {
        self.check_each_with(text, &CheckOptions::new(), &Limits::new())
    }

    /// [`Self::check_each`], with the options and limits of [`Self::check_with`].
    ///
    /// # Errors
    ///
    /// As for [`Self::check_with`].
    pub fn check_each_with(
        &self,
        text: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Vec<Report>, Error> {
        let TextChecker { mut reader } = TextChecker::new(self, options, limits)?;
        reader.context.every = Some(Vec::new());
        reader.feed(text);
        let (lists, Context { mut distances, .. }) = reader.finish_each();
        if !lists.is_empty() {
            // The lists share this search, and each makes its others afresh.
            distances.whole();
        }
        lists.into_iter().map(|played| report(played, &mut distances.clone())).collect()
    }

    /// The items of the list that counts, played past any that is illegal or is no move.
    pub(crate) fn written_moves(
        &self,
        text: &str,
        options: &CheckOptions,
    ) -> Result<Vec<WrittenMove>, Error> {
        let no_search = Limits::new().max_memory(0);
        let TextChecker { mut reader } = TextChecker::new(self, options, &no_search)?;
        reader.context.goes_on = true;
        reader.feed(text);
        let (fault, written) = match reader.finish() {
            (Ok(played), _) => (played.replay.fault, played.written),
            (Err(why), mut context) => (no_moves(why, &mut context.distances), Vec::new()),
        };
        match fault {
            Some(Fault {
                reason: Reason::NoMoves | Reason::Ambiguous, message, setting, ..
            }) => Err(setting.into_iter().fold(Error::argument(message), Error::advising)),
            _ => Ok(written),
        }
    }
}
