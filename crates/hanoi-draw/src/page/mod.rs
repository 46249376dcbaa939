//! The page that steps through a solution. This module records the moves and the call stacks;
//! `page.js` replays the record and knows no rule of the puzzle.

use std::fmt::Write;

use hanoi_core::__private::{self, PegLetter, calls_from, check_names, open_calls};
use hanoi_core::textbook::EventKind;
use hanoi_core::{Count, Error, ErrorKind, Names, Puzzle, Solution};
use serde_json::json;

use crate::Picture;
use crate::sketch::{KEPT_AT_BOTTOM, KEPT_ON_TOP, MOST_NUMBERED, PALETTE};
use crate::summary::quality;
use crate::svg::MOST_IN_A_ROW;
use crate::words::{counted, grouped, letters};

/// One self-contained web page that plays a solution and steps through it, forward and back.
///
/// It shows the pegs, the moves that the rules allow, the current move, and, for a puzzle that
/// [`textbook::recursive`] takes, the call stack. It loads nothing from anywhere.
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
    skip: Count,
    limit: Count,
}

impl<'a> Page<'a> {
    /// The most moves that one page holds. [`Page::html`] has an example.
    pub const MAX_MOVES: u64 = 200_000;

    /// A page for the solution's first [`Page::MAX_MOVES`] moves. A page that holds only a part of
    /// its solution says so. [`Page`] has an example.
    pub fn new(solution: &'a Solution) -> Self {
        Self { solution, names: None, skip: Count::ZERO, limit: Self::MAX_MOVES.into() }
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

    /// Begins after so many moves, at once however many they are. Steps keep their numbers.
    /// [`Page`] has an example.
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
        let record = self.record()?;
        let mut picture = Picture::of_puzzle(puzzle);
        if let Some(names) = &self.names {
            picture = picture.names(names)?;
        }
        let (disks, pegs) = (counted(puzzle.disks(), "disk"), puzzle.rules().pegs());
        let fill = |slot: &str| match slot {
            "size" => format!("{disks} on {pegs} pegs"),
            "picture" => picture.svg(),
            // Inside a script element, only `<` can end the text.
            "record" => record.to_string().replace('<', "\\u003c"),
            "style" => include_str!("page.css").to_owned(),
            "script" => [include_str!("board.js"), include_str!("page.js")].concat(),
            _ => unreachable!("page.html has no slot {slot}"),
        };
        // Slots stand between pairs of `@@`. One pass, so that a peg name is never taken for one.
        let parts = include_str!("page.html").split("@@").enumerate();
        Ok(parts.map(|(i, part)| if i % 2 == 0 { part.to_owned() } else { fill(part) }).collect())
    }

    /// All that the script needs. Counts are text, since JavaScript rounds numbers past 2^53.
    fn record(&self) -> Result<serde_json::Value, Error> {
        let (solution, puzzle) = (self.solution, self.solution.puzzle());
        let state = solution.state_after(&self.skip)?;
        let stop = &self.skip + &self.limit;
        if solution.range(&self.skip, &stop).remaining() > Self::MAX_MOVES {
            let most = grouped(Self::MAX_MOVES);
            let message = format!("a page holds at most {most} moves: lower the limit");
            return Err(__private::error(ErrorKind::LimitExceeded, message));
        }
        // The record begins with the move that led to the first board, if one did.
        let first = self.skip.checked_sub(&1.into()).unwrap_or_default();
        let pegs = solution.range(&first, &stop).flat_map(|made| [made.source, made.target]);
        let moves = pegs.fold(String::new(), |mut text, peg| {
            let _ = write!(text, "{}", PegLetter(peg));
            text
        });
        let rules = puzzle.rules();
        let names = self.names.as_ref().map(|names| names.as_slice().to_vec());
        Ok(json!({
            "names": names.unwrap_or_else(|| letters(rules.pegs())),
            "rules": rules.to_string(),
            "arcs": rules.arcs().collect::<Vec<_>>(),
            "disks": puzzle.disks(),
            "stacks": state.stacks(),
            "length": solution.length().to_string(),
            "quality": quality(solution),
            "skip": self.skip.to_string(),
            "calls": call_stacks(puzzle, &first, moves.len() / 2),
            "moves": moves,
            "mostMoves": Self::MAX_MOVES,
            "look": {
                "colours": PALETTE.map(|(colour, _)| colour),
                "mostNumbered": MOST_NUMBERED,
                "mostInARow": MOST_IN_A_ROW,
                "keptOnTop": KEPT_ON_TOP,
                "keptAtBottom": KEPT_AT_BOTTOM,
            },
        }))
    }
}

/// The call stack at each of `count` moves from the index `first`, or `None` if the textbook
/// recursion does not take the puzzle.
///
/// Each stack is written as a change to the one before: `<` drops the innermost call, `AC23` adds a
/// call from A to C that is at the second of its three statements, and `.` ends the change.
fn call_stacks(puzzle: &Puzzle, first: &Count, count: usize) -> Option<String> {
    let mut calls = calls_from(puzzle, first).ok()?;
    let (mut text, mut written) = (String::new(), 0_usize);
    for _ in 0..count {
        // A call has gone on to another statement if it made an event, or called one that did.
        let mut unchanged = written;
        let made = calls.find(|event| {
            let changed = event.depth - usize::from(event.kind == EventKind::Enter);
            unchanged = unchanged.min(changed);
            event.kind == EventKind::Move
        })?;
        text.extend(std::iter::repeat_n('<', written - unchanged));
        for call in open_calls(&calls, unchanged) {
            let (source, target) = (PegLetter(call.source), PegLetter(call.target));
            write!(text, "{source}{target}{}{}", call.begun, call.statements).ok()?;
        }
        text.push('.');
        written = made.depth + 1;
    }
    Some(text)
}
