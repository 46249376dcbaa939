//! Solutions

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;

use hanoi_core::{Count, Solution, Style};
use libc::FILE;

use crate::boundary::{
    Failure, Outcome, Stream, TextOut, boxed, deliver, give, given, guard, known, parsed, small,
    stopped, text,
};
use crate::options::{hanoi_options, limits};
use crate::puzzle::hanoi_puzzle;
use crate::state::{give_state, hanoi_move, hanoi_state};
use crate::status::hanoi_status::{self, *};

/// The moves that solve a puzzle, made as they are asked for. Its memory does not grow with its
/// length, unless it came from a search.
///
/// Free it with hanoi_solution_free. It never changes, so threads may share it.
pub struct hanoi_solution(pub(crate) Solution);

/// Hears one move. Nonzero stops the run.
pub type hanoi_move_fn =
    Option<unsafe extern "C-unwind" fn(user: *mut c_void, r#move: hanoi_move) -> c_int>;

/// Makes a shortest solution; or, for towers on five or more classic pegs, the best known, which
/// says so through hanoi_solution_proved_optimal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_solve(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    solution_out: Option<&mut MaybeUninit<*mut hanoi_solution>>,
) -> hanoi_status {
    give(solution_out, "solution_out", || {
        Ok(boxed(hanoi_solution(given(puzzle, "puzzle")?.0.solve_with(&limits(options))?)))
    })
}

/// Makes a solution that is proved shortest. It searches where hanoi_puzzle_solve would give only
/// the best known.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_prove(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_options>,
    solution_out: Option<&mut MaybeUninit<*mut hanoi_solution>>,
) -> hanoi_status {
    give(solution_out, "solution_out", || {
        Ok(boxed(hanoi_solution(given(puzzle, "puzzle")?.0.prove_with(&limits(options))?)))
    })
}

/// Frees a solution.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_free(solution: Option<Box<hanoi_solution>>) {
    drop(solution);
}

/// The number of moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_length(
    solution: Option<&hanoi_solution>,
    length_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(length_out, "length_out", || {
        small(given(solution, "solution")?.0.length(), "hanoi_solution_length")
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_length_decimal(
    solution: Option<&hanoi_solution>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(given(solution, "solution")?.0.length())
    })
}

/// Whether it is proved that no solution is shorter.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_proved_optimal(
    solution: Option<&hanoi_solution>,
    proved_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(proved_out, "proved_out", || Ok(given(solution, "solution")?.0.proved_optimal()))
}

/// The move at `index`, in time that grows with the disks and not with the index.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_get(
    solution: Option<&hanoi_solution>,
    index: u64,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    give(move_out, "move_out", || get(solution, index.into()))
}

/// The same for an index of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_get_decimal(
    solution: Option<&hanoi_solution>,
    index: *const c_char,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    give(move_out, "move_out", || get(solution, unsafe { text(index, "index") }?.parse()?))
}

/// Makes the state after the first `moves` moves, from 0 up to the length.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_state_after(
    solution: Option<&hanoi_solution>,
    moves: u64,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || Ok(given(solution, "solution")?.0.state_after(moves)?))
}

/// The same for any number of moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_state_after_decimal(
    solution: Option<&hanoi_solution>,
    moves: *const c_char,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || {
        // SAFETY: the header's conventions.
        let moves: Count = unsafe { text(moves, "moves") }?.parse()?;
        Ok(given(solution, "solution")?.0.state_after(moves)?)
    })
}

/// After how many moves `state` occurs, or HANOI_NONE if it never does. It needs no search.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_index_of(
    solution: Option<&hanoi_solution>,
    state: Option<&hanoi_state>,
    index_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(index_out, "index_out", || small(&index_of(solution, state)?, "hanoi_solution_index_of"))
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_index_of_decimal(
    solution: Option<&hanoi_solution>,
    state: Option<&hanoi_state>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { TextOut::new(buffer, size, needed_out) }?.put(index_of(solution, state)?))
}

/// Calls `on_move` with `user` for each move in turn. Gives HANOI_STOPPED if it returned nonzero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_for_each(
    solution: Option<&hanoi_solution>,
    on_move: hanoi_move_fn,
    user: *mut c_void,
) -> hanoi_status {
    guard(|| {
        let (solution, on_move) = (given(solution, "solution")?, given(on_move, "on_move")?);
        // SAFETY: the header's conventions.
        let call = move |made: hanoi_core::Move| unsafe { on_move(user, made.into()) };
        let mut moves = solution.0.moves();
        while let Some(block) = moves.next_block() {
            if deliver(block.moves, call).is_break() {
                return Err(stopped());
            }
        }
        Ok(())
    })
}

/// Prints the moves to `file`, and flushes it. Of the options it reads the names and the total.
///
///     format          disk 1 from the first peg to the third
///     "text" or NULL  Move disk 1 from A to C
///     "arrow"         move disk from a------>c
///     "words"         move 1 from left to right
///     "compact"       move1 a->c
///     "pairs"         1 3            after a line with the number of moves
///     "csv"           1,1,A,C        after the header step,disk,source,target
///     "json"          [[1,0,2]]
///
/// A failed write ends it with HANOI_IO_ERROR. As with fwrite, a closed pipe raises SIGPIPE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_write(
    solution: Option<&hanoi_solution>,
    file: *mut FILE,
    format: *const c_char,
    options: Option<&hanoi_options>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (file, style) = unsafe { (Stream::new(file)?, style(format, options)?) };
        Ok(given(solution, "solution")?.0.write(file, &style)?)
    })
}

/// The same text in a buffer. Past 1 GiB it gives HANOI_LIMIT_EXCEEDED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_text(
    solution: Option<&hanoi_solution>,
    format: *const c_char,
    options: Option<&hanoi_options>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (out, style) =
            unsafe { (TextOut::new(buffer, size, needed_out)?, style(format, options)?) };
        out.put(given(solution, "solution")?.0.text(&style)?)
    })
}

/// # Safety
///
/// `format` is NULL or a C string.
unsafe fn style(format: *const c_char, options: Option<&hanoi_options>) -> Outcome<Style> {
    // SAFETY: the caller's promise.
    let format = unsafe { parsed(format, "format") }?;
    let total = options.is_some_and(|options| options.total);
    let mut style = Style::new(format.unwrap_or_default()).total(total);
    if let Some(names) = options.and_then(|options| options.names.clone()) {
        style = style.names(names);
    }
    Ok(style)
}

fn index_of(solution: Option<&hanoi_solution>, state: Option<&hanoi_state>) -> Outcome<Count> {
    let index = given(solution, "solution")?.0.index_of(&given(state, "state")?.0)?;
    known(index, "the solution does not pass through the state")
}

fn get(solution: Option<&hanoi_solution>, index: Count) -> Outcome<hanoi_move> {
    let solution = &given(solution, "solution")?.0;
    solution.get(&index).map(Into::into).ok_or_else(|| {
        let length = solution.length();
        let message = format!("the solution has {length} move(s), from index 0: none at {index}");
        Failure::new(HANOI_OUT_OF_RANGE, message)
    })
}
