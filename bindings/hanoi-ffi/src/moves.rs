//! Pulling moves, one at a time or into an array

use std::ffi::c_char;
use std::mem::MaybeUninit;

use hanoi_core::{Count, Move, Moves};

use crate::boundary::{Failure, ListOut, Outcome, boxed, give, given, guard, parsed};
use crate::solution::hanoi_solution;
use crate::state::hanoi_move;
use crate::status::hanoi_status::{self, *};

/// An iterator over moves of a solution, which it may outlive. Going forward, it allocates nothing
/// after it is made.
///
/// Free it with hanoi_moves_free. Only one thread may use it at a time; give each its own.
pub struct hanoi_moves(Moves);

/// Makes an iterator over all the moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_moves(
    solution: Option<&hanoi_solution>,
    moves_out: Option<&mut MaybeUninit<*mut hanoi_moves>>,
) -> hanoi_status {
    give(moves_out, "moves_out", || Ok(boxed(hanoi_moves(given(solution, "solution")?.0.moves()))))
}

/// Makes an iterator from index `start` up to, but not including, `stop`. The range is cut to the
/// moves that there are.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_range(
    solution: Option<&hanoi_solution>,
    start: u64,
    stop: u64,
    moves_out: Option<&mut MaybeUninit<*mut hanoi_moves>>,
) -> hanoi_status {
    give(moves_out, "moves_out", || {
        Ok(boxed(hanoi_moves(given(solution, "solution")?.0.range(start, stop))))
    })
}

/// The same for indexes of any size. A NULL `start` is 0, and a NULL `stop` is the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_range_decimal(
    solution: Option<&hanoi_solution>,
    start: *const c_char,
    stop: *const c_char,
    moves_out: Option<&mut MaybeUninit<*mut hanoi_moves>>,
) -> hanoi_status {
    give(moves_out, "moves_out", || {
        let solution = &given(solution, "solution")?.0;
        // SAFETY: the header's conventions.
        let index = |text, name| unsafe { parsed::<Count>(text, name) };
        let (start, stop) = (index(start, "start")?.unwrap_or_default(), index(stop, "stop")?);
        Ok(boxed(hanoi_moves(solution.range(start, stop.as_ref().unwrap_or(solution.length())))))
    })
}

/// Frees an iterator.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_moves_free(moves: Option<Box<hanoi_moves>>) {
    drop(moves);
}

/// Takes the next move, or gives HANOI_DONE.
///
///     while (hanoi_moves_next(moves, &move) == HANOI_OK) draw(move);
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_moves_next(
    moves: Option<&mut hanoi_moves>,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    give(move_out, "move_out", || or_done(given(moves, "moves")?.0.next()))
}

/// Takes the last of the moves that are left, or gives HANOI_DONE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_moves_next_back(
    moves: Option<&mut hanoi_moves>,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    give(move_out, "move_out", || or_done(given(moves, "moves")?.0.next_back()))
}

/// Takes the next moves into `buffer`, at close to the speed of memory. `filled_out` receives how
/// many: fewer than `capacity` only when the moves run out, which is still HANOI_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_moves_fill(
    moves: Option<&mut hanoi_moves>,
    buffer: *mut hanoi_move,
    capacity: usize,
    filled_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { fill(&mut given(moves, "moves")?.0, buffer, capacity, filled_out) })
}

/// The same with no iterator: fills `buffer` with the moves from index `start`. To go through a
/// long solution, an iterator is faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_fill(
    solution: Option<&hanoi_solution>,
    start: u64,
    buffer: *mut hanoi_move,
    capacity: usize,
    filled_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let stop = Count::from(start) + &Count::from(capacity as u64);
        let mut moves = given(solution, "solution")?.0.range(start, stop);
        // SAFETY: the header's conventions.
        unsafe { fill(&mut moves, buffer, capacity, filled_out) }
    })
}

#[inline]
fn or_done(taken: Option<Move>) -> Outcome<hanoi_move> {
    taken.map(Into::into).ok_or_else(|| Failure::new(HANOI_DONE, "the iterator has no move left"))
}

/// # Safety
///
/// As for [`ListOut::new`].
unsafe fn fill(
    moves: &mut Moves,
    buffer: *mut hanoi_move,
    capacity: usize,
    filled_out: Option<&mut MaybeUninit<usize>>,
) -> Outcome {
    const { assert!(size_of::<Move>() == size_of::<hanoi_move>()) };
    let filled_out = given(filled_out, "filled_out")?;
    // SAFETY: the caller's promise, and both types are `repr(C)` with the same fields.
    let mut out = unsafe { ListOut::new(buffer.cast::<Move>(), capacity, Some(filled_out)) }?;
    // SAFETY: `Moves::fill` reads no element that it has not written.
    let filled = moves.fill(unsafe { &mut *(std::ptr::from_mut(out.room()) as *mut [Move]) });
    out.finish(filled)
}
