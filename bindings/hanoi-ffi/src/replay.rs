//! An answer move by move
//!
//! An illegal move leaves the board as it is, and the replay goes on. Each function calls `on_step`
//! with `user` for every move, and gives HANOI_STOPPED if that returned nonzero.

use std::ffi::{CString, c_char, c_int, c_void};

use hanoi_core::{Attempt, Count, Gain, Replayer, Step};

use crate::boundary::{Outcome, array, given, guard, stopped, text};
use crate::check::{hanoi_pair, reading};
use crate::options::{hanoi_options, limits};
use crate::puzzle::hanoi_puzzle;
use crate::report::reason_number;
use crate::state::{hanoi_move, hanoi_state};
use crate::status::hanoi_status;

/// In a hanoi_step, a number that has no value or does not fit.
pub const HANOI_NO_VALUE: i64 = -9_223_372_036_854_775_807;

/// One move, legal or not. It and what it points to last until the callback returns.
#[repr(C)]
pub struct hanoi_step {
    /// Its place in the answer, from 0.
    pub index: u64,
    /// Its line, from 1, if the answer is text.
    pub line: i64,
    /// The disk that was named, or else the one on top of the source.
    pub disk: i64,
    /// The peg to take it from, unless the move could not be read.
    pub source: i64,
    /// The peg to put it on, likewise.
    pub target: i64,
    /// The fewest moves after it, unless the goal is out of reach or a search is past the limit.
    pub distance_left: i64,
    /// The distance before a legal move, less the distance after.
    pub progress: i64,
    /// How often the state after a legal move had been reached before, counting the start.
    pub visits: i64,
    /// 0 for a legal move, or else a hanoi_reason.
    pub reason: c_int,
    /// The board after it.
    pub state: *const hanoi_state,
    /// `distance_left` at any size, or NULL.
    pub distance_left_decimal: *const c_char,
    /// `progress` at any size, or NULL.
    pub progress_decimal: *const c_char,
}

/// Hears one step. Nonzero stops the replay.
pub type hanoi_step_fn =
    Option<unsafe extern "C-unwind" fn(user: *mut c_void, step: *const hanoi_step) -> c_int>;

/// Replays the list that hanoi_puzzle_check would judge. Text that has none, unless it is blank,
/// gives HANOI_INVALID_ARGUMENT, and so do numbered pegs that could count from 0 or from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_replay(
    puzzle: Option<&hanoi_puzzle>,
    answer: *const c_char,
    format: *const c_char,
    options: Option<&hanoi_options>,
    on_step: hanoi_step_fn,
    user: *mut c_void,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (reading, answer, listener) = unsafe {
            (reading(format, options)?, text(answer, "answer")?, Listener::new(on_step, user)?)
        };
        let steps = given(puzzle, "puzzle")?.0.replay_with(answer, &reading, &limits(options))?;
        steps.into_iter().try_for_each(|step| listener.tell(step))
    })
}

/// Replays an array of `count` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_replay_moves(
    puzzle: Option<&hanoi_puzzle>,
    moves: *const hanoi_move,
    count: usize,
    options: Option<&hanoi_options>,
    on_step: hanoi_step_fn,
    user: *mut c_void,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        let attempts = array(moves, count, "moves")?.iter().map(|&made| made.into());
        replay(puzzle, attempts, options, Listener::new(on_step, user)?)
    })
}

/// Replays an array of `count` moves that leave their disks unnamed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_replay_pairs(
    puzzle: Option<&hanoi_puzzle>,
    pairs: *const hanoi_pair,
    count: usize,
    options: Option<&hanoi_options>,
    on_step: hanoi_step_fn,
    user: *mut c_void,
) -> hanoi_status {
    let attempt = |pair: &hanoi_pair| Attempt::from((pair.source, pair.target));
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        let attempts = array(pairs, count, "pairs")?.iter().map(attempt);
        replay(puzzle, attempts, options, Listener::new(on_step, user)?)
    })
}

fn replay(
    puzzle: Option<&hanoi_puzzle>,
    mut attempts: impl Iterator<Item = Attempt>,
    options: Option<&hanoi_options>,
    listener: Listener,
) -> Outcome {
    let mut replayer = Replayer::new(&given(puzzle, "puzzle")?.0, &limits(options))?;
    attempts.try_for_each(|attempt| listener.tell(replayer.push(attempt)?))
}

struct Listener {
    on_step: unsafe extern "C-unwind" fn(*mut c_void, *const hanoi_step) -> c_int,
    user: *mut c_void,
}

impl Listener {
    /// # Safety
    ///
    /// `on_step` may be called with `user` for as long as this lives.
    unsafe fn new(on_step: hanoi_step_fn, user: *mut c_void) -> Outcome<Self> {
        Ok(Self { on_step: given(on_step, "on_step")?, user })
    }

    fn tell(&self, step: Step) -> Outcome {
        let signed = |number: Option<u64>| number.and_then(|number| number.try_into().ok());
        let number = |number: Option<i64>| number.unwrap_or(HANOI_NO_VALUE);
        let (left, progress) = (step.distance_left.as_ref(), step.progress.as_ref());
        let decimals = [left.map(Count::to_string), progress.map(Gain::to_string)];
        let decimals = decimals.map(|digits| CString::new(digits?).ok());
        let [distance_left_decimal, progress_decimal] = decimals
            .each_ref()
            .map(|text| text.as_ref().map_or(std::ptr::null(), |it| it.as_ptr()));
        let state = hanoi_state(step.state);
        let told = hanoi_step {
            index: step.index,
            line: number(signed(step.line)),
            disk: number(step.disk),
            source: number(step.source),
            target: number(step.target),
            distance_left: number(signed(left.and_then(Count::to_u64))),
            progress: number(progress.and_then(Gain::to_i64)),
            visits: number(signed(step.visits)),
            reason: reason_number(step.reason),
            state: &state,
            distance_left_decimal,
            progress_decimal,
        };
        // SAFETY: the promise made to `new`.
        let stop = unsafe { (self.on_step)(self.user, &told) } != 0;
        if stop { Err(stopped()) } else { Ok(()) }
    }
}
