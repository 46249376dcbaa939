//! The two measures of an answer: the score, which needs distances, and an estimate that does not.

use crate::board::Board;
use crate::state::{tower_peg, unsettled};
use crate::{Count, Limits, Puzzle};

/// `whole` and `left` are the distances before and after the moves.
pub(super) fn score(solved: bool, moves: u64, whole: &Count, left: &Count) -> f64 {
    if solved {
        return of_solved(moves, whole);
    }
    let gained = whole.checked_sub(left).unwrap_or_default();
    0.5 * gained.to_f64() / whole.to_f64().max(moves as f64 + 1.0)
}

/// The reward of a puzzle that is too large to search, for moves that have led to `board`.
pub(super) fn estimate(solved: bool, moves: u64, puzzle: &Puzzle, board: &Board) -> f64 {
    if solved { of_solved(moves, &yardstick(puzzle)) } else { 0.5 * progress(puzzle, board) }
}

fn of_solved(moves: u64, shortest: &Count) -> f64 {
    // An answer could be shorter than the best known.
    let thrift = if *shortest >= moves { 1.0 } else { shortest.to_f64() / moves as f64 };
    0.5 + 0.5 * thrift
}

/// A tower's best known length. Otherwise a length that no solution beats: a move for each disk
/// that is out of place.
fn yardstick(puzzle: &Puzzle) -> Count {
    let task = puzzle.task();
    let known = if task.needs_search() {
        task.unproved_length()
    } else {
        task.distance(&Limits::new()).ok()
    };
    let ends = puzzle.start().positions().iter().zip(puzzle.goal().positions());
    known.unwrap_or_else(|| (ends.filter(|(start, goal)| start != goal).count() as u64).into())
}

/// From 0 to less than 1, and never falling along a shortest solution.
///
/// Such a solution never moves the largest disks once they are in place, so their number only
/// grows. Seen from its end, the same holds of the largest disks that are still where they began,
/// so theirs only shrinks. That counts too if the start is a tower, which must be taken apart.
fn progress(puzzle: &Puzzle, board: &Board) -> f64 {
    let (start, goal) = (puzzle.start().positions(), puzzle.goal().positions());
    let disks = unsettled(start, goal);
    let out_of_place = unsettled(board.positions(), goal);
    if board.positions() == start || out_of_place > disks || disks == 0 {
        return 0.0;
    }
    // The last move may be a large disk's, and an answer may go wrong at the goal itself.
    let is_at_end = out_of_place == 0 || is_one_move_from(board, goal);
    let placed = disks - if is_at_end { 1 } else { out_of_place };
    match tower_peg(&start[..disks]) {
        Some(_) => (unsettled(start, board.positions()) + placed) as f64 / (2 * disks) as f64,
        None => placed as f64 / disks as f64,
    }
}

fn is_one_move_from(board: &Board, goal: &[u8]) -> bool {
    let mut found = false;
    board.clone().for_each_next(|_, after| found |= after == goal);
    found
}
