//! The page that shows a solution and lets its reader play. `page.html` has slots for the record,
//! the style, the script and the words.

mod language;
mod record;

use hanoi_core::__private::check_names;
use hanoi_core::{Count, Error, Names, Solution};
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
    include_str!("script/watch.js"),
    include_str!("script/feedback.js"),
    include_str!("script/log.js"),
    include_str!("script/pointer.js"),
    include_str!("script/play.js"),
    include_str!("script/main.js"),
);

/// One self-contained web page that steps through a solution, and lets its reader play the puzzle.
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
    solution: &'a Solution,
    names: Option<Names>,
    language: Language,
    skip: Count,
    limit: Count,
}

impl<'a> Page<'a> {
    /// The most moves that one page holds. [`Page::html`] has an example.
    pub const MAX_MOVES: u64 = record::MOST_MOVES;

    /// A page for the solution's first [`Page::MAX_MOVES`] moves. A page that holds only a part of
    /// its solution says so. [`Page`] has an example.
    pub fn new(solution: &'a Solution) -> Self {
        let (skip, limit) = (Count::ZERO, Self::MAX_MOVES.into());
        Self { solution, names: None, language: Language::default(), skip, limit }
    }

    /// Labels the pegs with these names in place of `A`, `B`, `C`. A name stays text, whatever it
    /// holds.
    ///
    /// # Errors
    ///
    /// There is not one name for each peg.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// let page = hanoi_draw::Page::new(&solution).names(&"here,spare,there".parse()?)?;
    /// assert!(page.html()?.contains(">spare<"));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn names(mut self, names: &Names) -> Result<Self, Error> {
        check_names(Some(names), self.solution.puzzle().rules().pegs())?;
        self.names = Some(names.clone());
        Ok(self)
    }

    /// Writes the page in this language in place of English.
    ///
    /// ```
    /// use hanoi_draw::{Language, Page};
    ///
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// assert!(Page::new(&solution).language(Language::Chinese).html()?.contains("汉诺塔"));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Begins the solution after so many moves, at once however many they are. Steps keep their
    /// numbers. [`Page`] has an example.
    pub fn skip(mut self, moves: impl Into<Count>) -> Self {
        self.skip = moves.into();
        self
    }

    /// Holds at most so many moves. [`Page`] has an example.
    pub fn limit(mut self, moves: impl Into<Count>) -> Self {
        self.limit = moves.into();
        self
    }

    /// The page's text.
    ///
    /// # Errors
    ///
    /// More moves are skipped than the solution has, or a [`Page::limit`] leaves more than
    /// [`Page::MAX_MOVES`] to show.
    ///
    /// ```
    /// use hanoi_draw::Page;
    ///
    /// let solution = hanoi_core::Puzzle::builder().disks(20).build()?.solve()?;
    /// assert!(Page::new(&solution).limit(Page::MAX_MOVES + 1).html().is_err());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn html(&self) -> Result<String, Error> {
        let puzzle = self.solution.puzzle();
        let names = self.names.as_ref().map(|names| names.as_slice().to_vec());
        let names = names.unwrap_or_else(|| letters(puzzle.rules().pegs()));
        let words = self.language.words();
        let mut record = record::record(self.solution, &self.skip, &self.limit)?;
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
