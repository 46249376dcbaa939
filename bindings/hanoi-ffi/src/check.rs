//! Checking an answer
//!
//! Moves are replayed in order from the start. The earliest fault decides, and nothing after it is
//! judged. A wrong answer is not an error: the call gives HANOI_OK, and the report says the rest.

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr;

use hanoi_core::{Attempt, CheckOptions, Report, TextChecker};
use libc::FILE;

use crate::boundary::{
    Out, Outcome, Stream, array, boxed, give, given, guard, parsed, stopped, text,
};
use crate::options::{hanoi_options, limits};
use crate::puzzle::hanoi_puzzle;
use crate::state::hanoi_move;
use crate::status::hanoi_status;

/// What checking an answer found.
///
/// Free it with hanoi_report_free. It never changes, so threads may share it.
pub struct hanoi_report(pub(crate) Report);

/// A move that leaves its disk unnamed: whichever is on top of `source`.
#[repr(C)]
pub struct hanoi_pair {
    /// The peg to take it from, counted from 0.
    pub source: c_int,
    /// The peg to put it on, counted from 0.
    pub target: c_int,
}

/// Checks text. With a NULL `format` the reading is tolerant: sentences in any language, arrows,
/// pairs, tuples, JSON or table rows. With a format of hanoi_solution_write, it is strict. Of the
/// options it reads the names, the peg base, the disk order, the template, and those for searches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check(
    puzzle: Option<&hanoi_puzzle>,
    answer: *const c_char,
    format: *const c_char,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let (reading, answer) = unsafe { (reading(format, options)?, text(answer, "answer")?) };
        Ok(given(puzzle, "puzzle")?.0.check_with(answer, &reading, &limits(options))?)
    })
}

/// The same for UTF-8 text that it reads from `file`, to its end, in memory that does not grow with
/// the text. A failed read gives HANOI_IO_ERROR, never a report on a part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check_file(
    puzzle: Option<&hanoi_puzzle>,
    file: *mut FILE,
    format: *const c_char,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let (reading, file) = unsafe { (reading(format, options)?, Stream::new(file)?) };
        let mut checker =
            TextChecker::new(&given(puzzle, "puzzle")?.0, &reading, &limits(options))?;
        file.read_text(|piece| Ok(checker.feed(piece)?))?;
        Ok(checker.finish()?)
    })
}

/// Hears one report, which lasts until it returns. Nonzero stops the call with HANOI_STOPPED.
pub type hanoi_report_fn =
    Option<unsafe extern "C-unwind" fn(user: *mut c_void, report: *const hanoi_report) -> c_int>;

/// Calls `on_report` with `user` for every list of moves in the text, in order, thinking included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check_each(
    puzzle: Option<&hanoi_puzzle>,
    answer: *const c_char,
    format: *const c_char,
    options: Option<&hanoi_options>,
    on_report: hanoi_report_fn,
    user: *mut c_void,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (reading, answer) = unsafe { (reading(format, options)?, text(answer, "answer")?) };
        let (puzzle, on_report) = (given(puzzle, "puzzle")?, given(on_report, "on_report")?);
        for report in puzzle.0.check_each_with(answer, &reading, &limits(options))? {
            // SAFETY: the header's conventions.
            if unsafe { on_report(user, &hanoi_report(report)) } != 0 {
                return Err(stopped());
            }
        }
        Ok(())
    })
}

/// Checks an answer that is JSON: a list of moves, of lines or of states, or a conversation as a
/// model's interface records it. What is not JSON gives HANOI_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check_json(
    puzzle: Option<&hanoi_puzzle>,
    json: *const c_char,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let (reading, json) = unsafe { (reading(ptr::null(), options)?, text(json, "json")?) };
        Ok(given(puzzle, "puzzle")?.0.check_json_with(json, &reading, &limits(options))?)
    })
}

/// Checks an array of `count` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check_moves(
    puzzle: Option<&hanoi_puzzle>,
    moves: *const hanoi_move,
    count: usize,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let moves = unsafe { array(moves, count, "moves") }?.iter().copied();
        Ok(given(puzzle, "puzzle")?.0.check_moves_with(moves, &limits(options))?)
    })
}

/// Checks an array of `count` moves that leave their disks unnamed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check_pairs(
    puzzle: Option<&hanoi_puzzle>,
    pairs: *const hanoi_pair,
    count: usize,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    let attempt = |pair: &hanoi_pair| Attempt::from((pair.source, pair.target));
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let moves = unsafe { array(pairs, count, "pairs") }?.iter().map(attempt);
        Ok(given(puzzle, "puzzle")?.0.check_moves_with(moves, &limits(options))?)
    })
}

/// The reward of text, as hanoi_report_reward would give it, with fewer searches, and none to prove
/// a tower's length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_reward(
    puzzle: Option<&hanoi_puzzle>,
    answer: *const c_char,
    format: *const c_char,
    options: Option<&hanoi_options>,
    reward_out: Option<&mut MaybeUninit<f64>>,
) -> hanoi_status {
    give(reward_out, "reward_out", || {
        // SAFETY: the header's conventions.
        let (reading, answer) = unsafe { (reading(format, options)?, text(answer, "answer")?) };
        Ok(given(puzzle, "puzzle")?.0.reward_with(answer, &reading, &limits(options))?)
    })
}

/// The same for an array of `count` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_reward_moves(
    puzzle: Option<&hanoi_puzzle>,
    moves: *const hanoi_move,
    count: usize,
    options: Option<&hanoi_options>,
    reward_out: Option<&mut MaybeUninit<f64>>,
) -> hanoi_status {
    give(reward_out, "reward_out", || {
        // SAFETY: the header's conventions.
        let moves = unsafe { array(moves, count, "moves") }?.iter().copied();
        Ok(given(puzzle, "puzzle")?.0.reward_moves_with(moves, &limits(options))?)
    })
}

/// The same for the JSON of hanoi_puzzle_check_json.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_reward_json(
    puzzle: Option<&hanoi_puzzle>,
    json: *const c_char,
    options: Option<&hanoi_options>,
    reward_out: Option<&mut MaybeUninit<f64>>,
) -> hanoi_status {
    give(reward_out, "reward_out", || {
        // SAFETY: the header's conventions.
        let (reading, json) = unsafe { (reading(ptr::null(), options)?, text(json, "json")?) };
        let limits = limits(options).reward_only();
        Ok(given(puzzle, "puzzle")?.0.check_json_with(json, &reading, &limits)?.reward)
    })
}

/// Frees a report.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_free(report: Option<Box<hanoi_report>>) {
    drop(report);
}

/// # Safety
///
/// `format` is NULL or a C string.
pub(crate) unsafe fn reading(
    format: *const c_char,
    options: Option<&hanoi_options>,
) -> Outcome<CheckOptions> {
    let mut reading = options.map(|options| options.template.clone()).unwrap_or_default();
    // SAFETY: the caller's promise.
    if let Some(format) = unsafe { parsed(format, "format") }? {
        reading = reading.format(format);
    }
    if let Some(base) = options.and_then(|options| options.peg_base) {
        reading = reading.peg_base(base);
    }
    if let Some(order) = options.and_then(|options| options.disk_order) {
        reading = reading.disk_order(order);
    }
    if let Some(names) = options.and_then(|options| options.names.clone()) {
        reading = reading.names(names);
    }
    Ok(reading)
}

pub(crate) fn give_report(
    report_out: Out<*mut hanoi_report>,
    check: impl FnOnce() -> Outcome<Report>,
) -> hanoi_status {
    give(report_out, "report_out", || check().map(hanoi_report).map(boxed))
}
