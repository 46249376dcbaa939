//! Puzzles
//!
//! On three pegs nothing is searched, at any size; nor are towers under classic rules on four.
//! Other puzzles are, and then a call may take long, and give HANOI_LIMIT_EXCEEDED or
//! HANOI_CANCELLED. A goal that cannot be reached gives HANOI_UNSOLVABLE.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::{Puzzle, State};

use crate::boundary::{
    ListOut, Out, Outcome, TextOut, boxed, give, given, guard, natural, optional_text, small,
};
use crate::options::{hanoi_options, limits, unless_auto};
use crate::state::{give_state, hanoi_move, hanoi_state, read_board, read_rules};
use crate::status::hanoi_status;

/// Rules, a start and a goal.
///
/// Free it with hanoi_puzzle_free. It never changes, so threads may share it.
pub struct hanoi_puzzle(pub(crate) Puzzle);

/// Makes a puzzle from text. `start` and `goal` are each a state ("3/2,1/"), or a peg ("B",
/// "middle") for the whole tower on it; NULL is the first peg for the start, and the last for the
/// goal.
///
/// `disks` may be HANOI_AUTO when a state gives it. For `pegs`, HANOI_AUTO is the number in the
/// states, else up to the last peg that the rules name, and at least 3.
///
///     hanoi_puzzle_new(8, NULL, 3, NULL, NULL, &puzzle);
///     hanoi_puzzle_new(HANOI_AUTO, "cyclic", HANOI_AUTO, "3/2,1/", "C", &puzzle);
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_new(
    disks: c_int,
    rules: *const c_char,
    pegs: c_int,
    start: *const c_char,
    goal: *const c_char,
    puzzle_out: Option<&mut MaybeUninit<*mut hanoi_puzzle>>,
) -> hanoi_status {
    give_puzzle(puzzle_out, || {
        // SAFETY: the header's conventions.
        let text = |start, name| unsafe { optional_text(start, name) };
        let mut builder = Puzzle::builder();
        if let Some(disks) = unless_auto(disks, "disks")? {
            builder = builder.disks(disks);
        }
        if let Some(pegs) = unless_auto(pegs, "pegs")? {
            builder = builder.pegs(pegs);
        }
        if let Some(rules) = text(rules, "rules")? {
            builder = builder.rules_text(rules);
        }
        if let Some(start) = text(start, "start")? {
            builder = builder.start(start);
        }
        if let Some(goal) = text(goal, "goal")? {
            builder = builder.goal(goal);
        }
        Ok(builder.build()?)
    })
}

/// Makes a puzzle from two boards of `disks` elements, as hanoi_state_from_pegs reads them. A NULL
/// `goal` is the tower on the last peg.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_from_pegs(
    disks: c_int,
    rules: *const c_char,
    pegs: c_int,
    start: *const c_int,
    goal: *const c_int,
    disk_order: c_int,
    puzzle_out: Option<&mut MaybeUninit<*mut hanoi_puzzle>>,
) -> hanoi_status {
    give_puzzle(puzzle_out, || {
        // SAFETY: the header's conventions.
        let rules = unsafe { read_rules(rules, unless_auto(pegs, "pegs")?) }?;
        let pegs = rules.pegs();
        // SAFETY: the header's conventions.
        let read = |board, name| unsafe { read_board(board, name, disks, disk_order, pegs) };
        let start = read(start, "start")?;
        let goal = if goal.is_null() {
            State::tower(natural(disks, "disks")?, pegs, pegs as u8 - 1)?
        } else {
            read(goal, "goal")?
        };
        Ok(Puzzle::new(rules, start, goal)?)
    })
}

/// Makes the puzzle with the same rules and goal, from another start.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_with_start(
    puzzle: Option<&hanoi_puzzle>,
    start: Option<&hanoi_state>,
    puzzle_out: Option<&mut MaybeUninit<*mut hanoi_puzzle>>,
) -> hanoi_status {
    give_puzzle(puzzle_out, || {
        Ok(given(puzzle, "puzzle")?.0.with_start(given(start, "start")?.0.clone())?)
    })
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_free(puzzle: Option<Box<hanoi_puzzle>>) {
    drop(puzzle);
}

/// The number of disks.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_disks(
    puzzle: Option<&hanoi_puzzle>,
    disks_out: Option<&mut MaybeUninit<c_int>>,
) -> hanoi_status {
    give(disks_out, "disks_out", || Ok(given(puzzle, "puzzle")?.0.disks() as c_int))
}

/// The number of pegs.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_pegs(
    puzzle: Option<&hanoi_puzzle>,
    pegs_out: Option<&mut MaybeUninit<c_int>>,
) -> hanoi_status {
    give(pegs_out, "pegs_out", || Ok(given(puzzle, "puzzle")?.0.rules().pegs() as c_int))
}

/// The rules, as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_rules(
    puzzle: Option<&hanoi_puzzle>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        unsafe { TextOut::new(buffer, size, needed_out) }?.put(given(puzzle, "puzzle")?.0.rules())
    })
}

/// Makes a copy of the start.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_start(
    puzzle: Option<&hanoi_puzzle>,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || Ok(given(puzzle, "puzzle")?.0.start().clone()))
}

/// Makes a copy of the goal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_goal(
    puzzle: Option<&hanoi_puzzle>,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || Ok(given(puzzle, "puzzle")?.0.goal().clone()))
}

/// The fewest moves from the start to the goal, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_distance(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    distance_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(distance_out, "distance_out", || {
        let distance = given(puzzle, "puzzle")?.0.distance_with(&limits(options))?;
        small(&distance, "hanoi_puzzle_distance")
    })
}

/// The same at any size. Asking for the size first does the work twice; with 4,096 disks a count
/// has at most 1,955 digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_distance_decimal(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(given(puzzle, "puzzle")?.0.distance_with(&limits(options))?)
    })
}

/// How many shortest solutions there are; 1 if the start is the goal. On four or more pegs it always
/// takes a search.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_count_shortest(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    count_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(count_out, "count_out", || {
        small(
            &given(puzzle, "puzzle")?.0.count_shortest_with(&limits(options))?,
            "hanoi_puzzle_count_shortest",
        )
    })
}

/// The same at any size. Asking for the size first does the work twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_count_shortest_decimal(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(given(puzzle, "puzzle")?.0.count_shortest_with(&limits(options))?)
    })
}

/// Every move that begins a shortest way from `state` to the goal, sorted: none at the goal, and at
/// most one for each pair of pegs, so 3 on three pegs. A NULL `state` is the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_hints(
    puzzle: Option<&hanoi_puzzle>,
    state: Option<&hanoi_state>,
    options: Option<&hanoi_options>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let puzzle = &given(puzzle, "puzzle")?.0;
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        let moved = state.map(|state| puzzle.with_start(state.0.clone())).transpose()?;
        let hints = moved.as_ref().unwrap_or(puzzle).hints_with(&limits(options))?;
        out.put(hints.into_iter().map(Into::into))
    })
}

pub(crate) fn give_puzzle(
    puzzle_out: Out<*mut hanoi_puzzle>,
    make: impl FnOnce() -> Outcome<Puzzle>,
) -> hanoi_status {
    give(puzzle_out, "puzzle_out", || make().map(hanoi_puzzle).map(boxed))
}
