//! The page that shows a solution and lets its reader play. `page.html` has slots for the record,
//! the style, the script and the words.

mod answer;
mod language;
mod record;

use hanoi_core::{Count, Error, Names, Puzzle, Solution, Step};
use serde_json::json;

pub use self::language::Language;
use crate::svg;
use crate::words::{Escaped, letters};

const TEMPLATE: &str = include_str!("page.html");

const STYLE: &str = concat!(
    include_str!("style/page.css"),
    include_str!("style/board.css"),
    include_str!("style/controls.css"),
    include_str!("style/panels.css"),
);

/// The files make one script, in which each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("script/dom.js"),
    include_str!("script/words.js"),
    include_str!("script/position.js"),
    include_str!("script/game.js"),
    include_str!("script/clock.js"),
    include_str!("script/address.js"),
    include_str!("script/board.js"),
    include_str!("script/message.js"),
    include_str!("script/puzzle.js"),
    include_str!("script/calls.js"),
    include_str!("script/three_stacks.js"),
    include_str!("script/answer.js"),
    include_str!("script/watch.js"),
    include_str!("script/feedback.js"),
    include_str!("script/log.js"),
    include_str!("script/pointer.js"),
    include_str!("script/play.js"),
    include_str!("script/main.js"),
);

/// One self-contained web page that steps through a solution or an answer, and lets its reader play
/// the puzzle.
///
/// Beside the solution it shows the [`textbook`](hanoi_core::textbook) methods that take the
/// puzzle. A game by hand begins at the puzzle's start, and for a puzzle of up to 100,000 states it
/// has distances and hints. The page loads nothing from anywhere.
///
/// ```
/// let solution = hanoi_core::Puzzle::builder().disks(64).build()?.solve()?;
/// let page = hanoi_draw::Page::new(&solution).skip(1 << 63).limit(100).html()?;
/// assert!(page.starts_with("<!doctype html>"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Page<'a> {
    puzzle: &'a Puzzle,
    subject: Subject<'a>,
    names: Option<Names>,
    language: Language,
    skip: Count,
    limit: Count,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Solution(&'a Solution),
    Answer { steps: &'a [Step], distance: Option<&'a Count> },
}

impl<'a> Page<'a> {
    /// The most moves that one page holds.
    pub const MAX_MOVES: u64 = record::MOST_MOVES;

    /// A page for the solution's first [`Page::MAX_MOVES`] moves. A page that holds only a part of
    /// its solution says so.
    pub fn new(solution: &'a Solution) -> Self {
        Self::of(solution.puzzle(), Subject::Solution(solution))
    }

    /// A page for the `steps` of an answer to this puzzle, with its wasted and illegal moves marked.
    /// `distance` is the puzzle's. Where that is not known, the page has no game to play.
    pub fn of_answer(puzzle: &'a Puzzle, steps: &'a [Step], distance: Option<&'a Count>) -> Self {
        Self::of(puzzle, Subject::Answer { steps, distance })
    }

    fn of(puzzle: &'a Puzzle, subject: Subject<'a>) -> Self {
        let (skip, limit) = (Count::ZERO, Self::MAX_MOVES.into());
        Self { puzzle, subject, names: None, language: Language::default(), skip, limit }
    }

    /// Labels the pegs with these names in place of `A`, `B`, `C`. A name stays text, whatever it
    /// holds.
    ///
    /// # Errors
    ///
    /// There is not one name for each peg.
    pub fn names(mut self, names: &Names) -> Result<Self, Error> {
        names.for_pegs(self.puzzle.rules().pegs())?;
        self.names = Some(names.clone());
        Ok(self)
    }

    /// Writes the page in this language in place of English.
    pub fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Begins after so many moves, at once however many they are. Steps keep their
    /// numbers.
    pub fn skip(mut self, moves: impl Into<Count>) -> Self {
        self.skip = moves.into();
        self
    }

    /// Holds at most so many moves.
    pub fn limit(mut self, moves: impl Into<Count>) -> Self {
        self.limit = moves.into();
        self
    }

    /// The page's text.
    ///
    /// # Errors
    ///
    /// More moves are skipped than there are, or a [`Page::limit`] leaves more than
    /// [`Page::MAX_MOVES`] to show.
    pub fn html(&self) -> Result<String, Error> {
        let Self { puzzle, skip, limit, .. } = self;
        let names = self.names.as_ref().map(|names| names.as_slice().to_vec());
        let names = names.unwrap_or_else(|| letters(puzzle.rules().pegs()));
        let words = self.language.words();
        let course = match self.subject {
            Subject::Solution(solution) => record::course(solution, skip, limit)?,
            Subject::Answer { steps, distance } => {
                answer::course(puzzle, steps, distance, skip, limit)?
            }
        };
        let mut record = record::record(puzzle, &course, skip)?;
        record["names"] = json!(names);
        record["words"] = json!(words);
        let fill = |slot: &str| match slot {
            "lang" => self.language.column_and_tag().1.to_owned(),
            "startPicture" => svg::state(puzzle.start(), &names),
            "goalPicture" => svg::state(puzzle.goal(), &names),
            // Inside a script element, only `<` can end the text.
            "record" => record.to_string().replace('<', "\\u003c"),
            "style" => STYLE.to_owned(),
            "script" => SCRIPT.to_owned(),
            key => Escaped(&words[key]).to_string(),
        };
        // Slots stand between pairs of `@@`. One pass, so that a peg name is never taken for one.
        let parts = TEMPLATE.split("@@").enumerate();
        Ok(parts.map(|(i, part)| if i % 2 == 0 { part.to_owned() } else { fill(part) }).collect())
    }
}
