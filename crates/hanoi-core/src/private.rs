//! The insides that a pickle, the command and the page need, and that no other front would. They
//! can change in any release, which is why those crates ask for this exact version.

pub use crate::notation::{plain, write_csv_cell};
pub use crate::textbook::recursion::{OpenCall, calls_from};

use crate::solver::plan::Plan;
use crate::textbook::Calls;
use crate::{Error, Move, Puzzle, Rendering, Solution, State};

/// Whether it took a search to find this solution.
pub fn is_searched(solution: &Solution) -> bool {
    solution.proved_optimal() && solution.puzzle().task().needs_search()
}

/// Unpickles a solution that [`is_searched`]. The moves are replayed, but that none are shorter is
/// taken on trust, like everything in a pickle.
pub fn unpickle_searched(puzzle: Puzzle, moves: Vec<Move>) -> Result<Solution, Error> {
    if !puzzle.task().needs_search() {
        return puzzle.prove();
    }
    let step = |state: State, &made: &Move| state.apply(made, puzzle.rules());
    if moves.iter().try_fold(puzzle.start().clone(), step)? != *puzzle.goal() {
        return Err(Error::argument("the moves do not end at the goal"));
    }
    Ok(Solution::new(puzzle, Plan::listed(moves), true))
}

/// Takes the moves from another solver, which must be at the same place in the same solution.
pub fn render_instead(
    rendering: Rendering,
    moves: impl Iterator<Item = Move> + Send + Sync + 'static,
) -> Rendering {
    rendering.with_moves(moves)
}

/// The call stack now, from `depth` inwards.
pub fn open_calls(calls: &Calls, depth: usize) -> impl Iterator<Item = OpenCall> + '_ {
    calls.open(depth)
}
