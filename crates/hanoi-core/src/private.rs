//! What the workspace's other crates need of this one, and no one else may use. It can change in
//! any release, which is why those crates ask for this exact version.

pub use crate::answer::{Slot, slot};
pub use crate::check::Purpose;
pub use crate::error::Setting;
pub use crate::iter::{Block, BlockKey};
pub use crate::limits::{CHECK_MEMORY, SEARCH_MEMORY};
pub use crate::notation::{PegResolver, parse_positions, plain, write_csv_cell};
pub use crate::peg::PegLetter;
pub use crate::solver::{Cell, Rows, may_search};
pub use crate::textbook::recursion::{OpenCall, calls_from};

use crate::solver::plan::Plan;
use crate::textbook::Calls;
use crate::{
    CheckOptions, Error, ErrorKind, Fault, Generated, Generator, Limits, Move, MoveChecker, Moves,
    Names, Oracle, Placement, Puzzle, PuzzleBuilder, Reason, Rendering, Report, Rules, Solution,
    State, TextChecker,
};

/// An error about input that the core's types cannot hold.
pub fn error(kind: ErrorKind, message: impl Into<String>) -> Error {
    Error::new(kind, message)
}

/// The option that an error's message ends by advising.
pub fn error_advice(error: &Error) -> Option<Setting> {
    error.setting()
}

/// The option that a fault's message ends by advising.
pub fn fault_advice(fault: &Fault) -> Option<Setting> {
    fault.setting
}

/// [`State::new`], where a user may have written any number for a disk.
pub fn state_from_numbers(stacks: &[Vec<i64>]) -> Result<State, Error> {
    State::from_numbers(stacks)
}

/// A state of this puzzle, given as a start is.
pub fn state_from(puzzle: &Puzzle, given: &Placement) -> Result<State, Error> {
    puzzle.state_from(given)
}

/// The rules and the start alone, where a goal plays no part.
pub fn build_start(builder: &PuzzleBuilder) -> Result<(Rules, State), Error> {
    builder.build_start()
}

/// Refuses names for another number of pegs.
pub fn check_names(names: Option<&Names>, pegs: usize) -> Result<(), Error> {
    names.map_or(Ok(()), |names| names.for_pegs(pegs).map(drop))
}

/// What [`Puzzle::solve`] gives, if that is only the best known. It never searches.
pub fn best_known(puzzle: &Puzzle) -> Option<Solution> {
    puzzle.best_known()
}

/// Whether it took a search to find this solution.
pub fn is_searched(solution: &Solution) -> bool {
    solution.proved_optimal() && solution.puzzle().task().needs_search()
}

/// The distance by the simple search that the benchmark compares with. The ends must differ.
pub fn packed_distance(puzzle: &Puzzle, with_moves: bool, limits: &Limits) -> Result<u64, Error> {
    puzzle.task().packed_distance(with_moves, limits)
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

/// The next moves without copying them: at least one, and at most `most`, which is not 0.
#[inline]
pub fn next_block(moves: &mut Moves, most: usize) -> Option<Block<'_>> {
    moves.next_block(most)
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

/// Makes these limits, and their clones, search for each distance only once. No result changes.
pub fn remembering(limits: Limits) -> Limits {
    limits.remembering()
}

/// A checker of text that does only what its purpose needs.
pub fn text_checker(
    purpose: Purpose,
    puzzle: &Puzzle,
    options: &CheckOptions,
    limits: &Limits,
) -> Result<TextChecker, Error> {
    TextChecker::for_purpose(purpose, puzzle, options, limits)
}

/// A checker of moves that does only what its purpose needs.
pub fn move_checker(purpose: Purpose, puzzle: &Puzzle, limits: &Limits) -> MoveChecker {
    MoveChecker::for_purpose(purpose, puzzle, limits)
}

/// Ends the replay at an item that is no move, or that names no peg.
pub fn reject(checker: &mut MoveChecker, reason: Reason, message: String) {
    checker.reject(reason, message);
}

/// Whether a search for the report passed its limit, so that a greater one might fill more fields.
pub fn met_limit(report: &Report) -> bool {
    report.met_limit
}

/// Whether there is no score, and a best known length stands in for a distance in the reward.
pub fn is_against_best_known(report: &Report) -> bool {
    report.against_best_known
}

/// Hands over each puzzle as it is made. After an error, those are too few and must be dropped.
pub fn generate_each(
    generator: &Generator,
    count: usize,
    limits: &Limits,
    deliver: impl FnMut(Generated),
) -> Result<(), Error> {
    generator.generate_each(count, limits, deliver)
}

/// Refuses a result of this many items, each of `bytes`, that is past the memory limit.
pub fn check_room(limits: &Limits, items: Option<u64>, bytes: u64) -> Result<usize, Error> {
    limits.check_room("the result", items, bytes)
}

/// [`Oracle::distances`], into an element for each row.
pub fn write_distances(
    oracle: &Oracle,
    rows: Rows,
    out: &mut [i64],
    limits: &Limits,
) -> Result<(), Error> {
    oracle.write_distances(rows, out, limits)
}

/// [`Oracle::hint_mask`], into cells that are all false.
pub fn write_hint_mask(
    oracle: &Oracle,
    rows: Rows,
    out: &mut [bool],
    limits: &Limits,
) -> Result<(), Error> {
    oracle.write_hint_mask(rows, out, limits)
}

/// [`Oracle::legal_mask`], into cells that are all false.
pub fn write_legal_mask(
    oracle: &Oracle,
    rows: Rows,
    out: &mut [bool],
    limits: &Limits,
) -> Result<(), Error> {
    oracle.write_legal_mask(rows, out, limits)
}

/// How many states there are, unless a table of them passes the memory limit.
pub fn table_length<C: Cell>(oracle: &Oracle, limits: &Limits) -> Result<usize, Error> {
    oracle.table_length::<C>(limits)
}

/// [`Oracle::table`], into cells that are all -1. Returns false if a distance does not fit.
pub fn write_narrow_table(
    oracle: &Oracle,
    out: &mut [i16],
    limits: &Limits,
) -> Result<bool, Error> {
    oracle.write_table(out, limits)
}

/// [`Oracle::table`], into cells that are all -1.
pub fn write_table(oracle: &Oracle, out: &mut [i32], limits: &Limits) -> Result<(), Error> {
    oracle.write_wide_table(out, limits)
}
