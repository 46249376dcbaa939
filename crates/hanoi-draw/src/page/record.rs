//! All that the page's script needs to know, as JSON: the puzzle, a part of its solution, the call
//! stacks, and the distances. The script looks things up in it, and solves nothing.

use std::fmt::Write;

use hanoi_core::__private::{calls_from, open_calls};
use hanoi_core::textbook::{self, EventKind};
use hanoi_core::{Count, Error, ErrorKind, Oracle, PegLetter, Puzzle, Solution, State};
use serde_json::{Value, json};

use crate::sketch::{KEPT_AT_BOTTOM, KEPT_ON_TOP, MOST_NUMBERED, PALETTE};
use crate::words::grouped;

pub const MOST_MOVES: u64 = 200_000;

/// A puzzle with more states has no table of distances.
const MOST_STATES: usize = 100_000;

/// The radix of a distance: the greatest that JavaScript's `parseInt` reads.
const RADIX: u32 = 36;

/// The moves that a page steps through: a part of a solution, or of an answer.
pub struct Course {
    /// How many moves the whole has.
    pub length: Count,
    pub first_board: State,
    /// Two letters for each move.
    pub moves: String,
    /// The length to measure a game against, and whether none can be shorter.
    pub fewest: Option<Count>,
    pub proved: bool,
    pub calls: Option<String>,
    pub three_stacks: bool,
    pub answer: Option<Value>,
}

/// The indexes at which the recorded moves begin and stop. They begin with the move that led to the
/// first board, if one did.
pub fn part(length: &Count, skip: &Count, limit: &Count) -> Result<(Count, Count), Error> {
    let Some(rest) = length.checked_sub(skip) else {
        let message = format!("cannot skip {skip} moves: there are {length}");
        return Err(Error::new(ErrorKind::OutOfRange, message));
    };
    let shown = limit.min(&rest);
    if *shown > MOST_MOVES {
        let most = grouped(MOST_MOVES);
        let message = format!("a page holds at most {most} moves: lower the limit");
        return Err(Error::new(ErrorKind::LimitExceeded, message));
    }
    Ok((skip.checked_sub(&1.into()).unwrap_or_default(), skip + shown))
}

pub fn course(solution: &Solution, skip: &Count, limit: &Count) -> Result<Course, Error> {
    let (puzzle, length) = (solution.puzzle(), solution.length());
    let first_board = solution.state_after(skip)?;
    let (first, stop) = part(length, skip, limit)?;
    let pegs = solution.range(&first, &stop).flat_map(|made| [made.source, made.target]);
    let moves = pegs.fold(String::new(), |mut text, peg| {
        let _ = write!(text, "{}", PegLetter(peg));
        text
    });
    Ok(Course {
        length: length.clone(),
        first_board,
        calls: call_stacks(puzzle, &first, moves.len() / 2),
        moves,
        fewest: Some(length.clone()),
        proved: solution.proved_optimal(),
        three_stacks: textbook::three_stacks(puzzle).is_ok() && *length > 0,
        answer: None,
    })
}

/// Counts are text, since JavaScript rounds numbers past 2^53.
pub fn record(puzzle: &Puzzle, course: &Course, skip: &Count) -> Result<Value, Error> {
    let table = distances(puzzle)?;
    // Where a solution is only the best known, the table may prove it.
    let proves = |table: &[i32]| {
        let distance = puzzle.start().index().to_u64().map(|index| table[index as usize]);
        distance.is_some_and(|distance| course.length == distance as u64)
    };
    Ok(json!({
        "rules": puzzle.rules().to_string(),
        "arcs": puzzle.rules().arcs().collect::<Vec<_>>(),
        "disks": puzzle.disks(),
        "start": puzzle.start().stacks(),
        "goal": puzzle.goal().stacks(),
        "length": course.length.to_string(),
        "fewest": course.fewest.as_ref().map(Count::to_string),
        "proved": course.proved || table.as_deref().is_some_and(proves),
        "distances": table.as_deref().map(distances_text),
        "skip": skip.to_string(),
        "firstBoard": course.first_board.stacks(),
        "moves": course.moves,
        "calls": course.calls,
        "threeStacks": course.three_stacks,
        "answer": course.answer,
        "look": {
            "colours": PALETTE.map(|(colour, _)| colour),
            "mostNumbered": MOST_NUMBERED,
            "keptOnTop": KEPT_ON_TOP,
            "keptAtBottom": KEPT_AT_BOTTOM,
        },
    }))
}

/// Every state's distance to the goal, if the states are few enough.
fn distances(puzzle: &Puzzle) -> Result<Option<Vec<i32>>, Error> {
    let states = puzzle.rules().pegs().checked_pow(puzzle.disks() as u32);
    states.filter(|&states| states <= MOST_STATES).map(|_| Oracle::new(puzzle).table()).transpose()
}

/// Each distance plus one, so that 0 is out of reach, in as many digits as the greatest needs.
fn distances_text(table: &[i32]) -> String {
    let values = table.iter().map(|distance| (distance + 1).unsigned_abs());
    let width = values.clone().fold(1, u32::max).ilog(RADIX) + 1;
    let digits = |value: u32| (0..width).rev().map(move |place| value / RADIX.pow(place) % RADIX);
    values.flat_map(digits).filter_map(|digit| char::from_digit(digit, RADIX)).collect()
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
