//! Playing
//!
//! On three pegs a move and its new distance take a constant time on average. On more, a game follows
//! the solution that it has until the player leaves it, and a question may then need a search.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::Game;

use crate::boundary::{ListOut, TextOut, boxed, give, given, guard, known, reachable, small, text};
use crate::check::{give_report, hanoi_report, reading};
use crate::options::{hanoi_options, limits};
use crate::puzzle::{give_puzzle, hanoi_puzzle};
use crate::state::{give_state, hanoi_move, hanoi_state};
use crate::status::hanoi_status;

/// A board to make moves on, which knows how far it is from the goal.
///
/// Free it with hanoi_game_free. Questions keep their work in it, so they too need it to themselves.
pub struct hanoi_game(Game);

/// Makes a game at the puzzle's start.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_new(
    puzzle: Option<&hanoi_puzzle>,
    game_out: Option<&mut MaybeUninit<*mut hanoi_game>>,
) -> hanoi_status {
    give(game_out, "game_out", || Ok(boxed(hanoi_game(Game::new(&given(puzzle, "puzzle")?.0)))))
}

/// Makes a copy, with the same moves to take back.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_copy(
    game: Option<&hanoi_game>,
    game_out: Option<&mut MaybeUninit<*mut hanoi_game>>,
) -> hanoi_status {
    give(game_out, "game_out", || Ok(boxed(hanoi_game(given(game, "game")?.0.clone()))))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_free(game: Option<Box<hanoi_game>>) {
    drop(game);
}

/// Makes a copy of the puzzle that is being played.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_puzzle(
    game: Option<&hanoi_game>,
    puzzle_out: Option<&mut MaybeUninit<*mut hanoi_puzzle>>,
) -> hanoi_status {
    give_puzzle(puzzle_out, || Ok(given(game, "game")?.0.puzzle().clone()))
}

/// Makes the state in which the disks are now.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_state(
    game: Option<&hanoi_game>,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || Ok(given(game, "game")?.0.state()))
}

/// Whether the disks are at the goal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_solved(
    game: Option<&hanoi_game>,
    solved_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(solved_out, "solved_out", || Ok(given(game, "game")?.0.solved()))
}

/// The moves made and not taken back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_moves(
    game: Option<&hanoi_game>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        out.put(given(game, "game")?.0.moves().iter().copied().map(Into::into))
    })
}

/// Every move that can be made now, sorted: at most one for each pair of pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_legal_moves(
    game: Option<&hanoi_game>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        out.put(given(game, "game")?.0.legal_moves().into_iter().map(Into::into))
    })
}

/// Moves the top disk of `source` to `target`. `move_out` may be NULL. On HANOI_ILLEGAL_MOVE nothing
/// has changed, hanoi_last_reason() says why, and the message tells a player.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_move(
    game: Option<&mut hanoi_game>,
    source: c_int,
    target: c_int,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| {
        let made = given(game, "game")?.0.make_move((source, target))?;
        move_out.map(|out| out.write(made.into()));
        Ok(())
    })
}

/// Checks text as an answer from the board as it stands, as hanoi_puzzle_check does, and makes its
/// valid moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_play(
    game: Option<&mut hanoi_game>,
    answer: *const c_char,
    format: *const c_char,
    options: Option<&hanoi_options>,
    report_out: Option<&mut MaybeUninit<*mut hanoi_report>>,
) -> hanoi_status {
    give_report(report_out, || {
        // SAFETY: the header's conventions.
        let (answer, reading) = unsafe { (text(answer, "answer")?, reading(format, options)?) };
        Ok(given(game, "game")?.0.play_with(answer, &reading, &limits(options))?)
    })
}

/// Takes back the last move, or gives HANOI_NONE if none has been made. `move_out` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_undo(
    game: Option<&mut hanoi_game>,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| {
        let made = known(given(game, "game")?.0.undo(), "no move has been made")?;
        move_out.map(|out| out.write(made.into()));
        Ok(())
    })
}

/// Begins again with no move made, at `state`, or at the puzzle's start if that is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_reset(
    game: Option<&mut hanoi_game>,
    state: Option<&hanoi_state>,
) -> hanoi_status {
    guard(|| Ok(given(game, "game")?.0.reset(state.map(|state| &state.0))?))
}

/// One move for a hint button: the next of a solution from here, as hanoi_puzzle_solve defines one.
/// It gives HANOI_NONE at the goal, and where the goal is out of reach. Following it from a classic
/// tower never needs a search.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_hint(
    game: Option<&mut hanoi_game>,
    options: Option<&hanoi_options>,
    move_out: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    give(move_out, "move_out", || {
        let hint = given(game, "game")?.0.hint_with(&limits(options))?;
        known(hint.map(Into::into), "no move brings the goal nearer")
    })
}

/// Every move that begins a shortest way from here, sorted: none at the goal, or if it is
/// out of reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_hints(
    game: Option<&mut hanoi_game>,
    options: Option<&hanoi_options>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        out.put(given(game, "game")?.0.hints_with(&limits(options))?.into_iter().map(Into::into))
    })
}

/// The fewest moves from here to the goal, exactly, or HANOI_NONE if it is out of reach.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_distance_left(
    game: Option<&mut hanoi_game>,
    options: Option<&hanoi_options>,
    distance_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(distance_out, "distance_out", || {
        small(
            &reachable(given(game, "game")?.0.distance_left_with(&limits(options))?)?,
            "hanoi_game_distance_left",
        )
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_distance_left_decimal(
    game: Option<&mut hanoi_game>,
    options: Option<&hanoi_options>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(reachable(given(game, "game")?.0.distance_left_with(&limits(options))?)?)
    })
}
