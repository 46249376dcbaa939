//! The solvers, and the one place that decides which of them serves a puzzle.

mod frame_stewart;
pub(crate) mod part;
pub(crate) mod plan;
mod search;
mod three_pegs;

use crate::state::tower_peg;
use crate::{Count, Error, Limits, Move, Puzzle, Rules, Solution, State};
use plan::Plan;

/// What is left of a puzzle without the large disks that are already in place.
///
/// Those never move in a shortest solution: strike their moves out of any solution, and what
/// remains is a shorter one.
struct Task<'a> {
    rules: &'a Rules,
    start: &'a [u8],
    goal: &'a [u8],
}

enum Solver {
    /// The start is the goal.
    Nothing,
    ThreePegs,
    /// Frame-Stewart, where it is proved shortest.
    Towers(frame_stewart::Towers),
    Search,
}

impl<'a> Task<'a> {
    fn new(rules: &'a Rules, start: &'a State, goal: &'a State) -> Self {
        let (start, goal) = (start.positions(), goal.positions());
        let disks = start.iter().zip(goal).rposition(|(a, b)| a != b).map_or(0, |index| index + 1);
        Self { rules, start: &start[..disks], goal: &goal[..disks] }
    }

    fn of(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle.rules(), puzzle.start(), puzzle.goal())
    }

    /// The task as a move of one tower under classic rules on four or more pegs, if it is one.
    fn towers(&self) -> Option<frame_stewart::Towers> {
        let (disks, pegs) = (self.start.len(), self.rules.pegs());
        if pegs == 3 {
            return None;
        }
        let (source, target) = (tower_peg(self.start)?, tower_peg(self.goal)?);
        self.rules.is_classic().then_some(frame_stewart::Towers { disks, pegs, source, target })
    }

    fn solver(&self) -> Solver {
        if self.start.is_empty() {
            Solver::Nothing
        } else if self.rules.pegs() == 3 {
            Solver::ThreePegs
        } else {
            self.towers().filter(|towers| towers.is_proved()).map_or(Solver::Search, Solver::Towers)
        }
    }

    /// The distance, with `search` to call on if no formula gives it.
    fn distance(&self, search: impl FnOnce() -> Result<u64, Error>) -> Result<Count, Error> {
        match self.solver() {
            Solver::Nothing => Ok(Count::ZERO),
            Solver::ThreePegs => three_pegs::distance(self.rules, self.start, self.goal),
            Solver::Towers(towers) => Ok(towers.length()),
            Solver::Search => search().map(Count::from),
        }
    }
}

pub(crate) fn distance(puzzle: &Puzzle, limits: &Limits) -> Result<Count, Error> {
    let task = Task::of(puzzle);
    task.distance(|| search::distance(task.rules, task.start, task.goal, limits))
}

pub(crate) fn hints(puzzle: &Puzzle, limits: &Limits) -> Result<Vec<Move>, Error> {
    let task = Task::of(puzzle);
    match task.solver() {
        Solver::Nothing => Ok(Vec::new()),
        Solver::ThreePegs => three_pegs::first_moves(task.rules, task.start, task.goal),
        Solver::Towers(towers) => Ok(towers.first_moves()),
        Solver::Search => search::first_moves(task.rules, task.start, task.goal, limits),
    }
}

/// The solution that is only the best known, for the puzzles that have one: towers on five or more
/// classic pegs.
pub(crate) fn best_known(puzzle: &Puzzle) -> Option<Solution> {
    let towers = Task::of(puzzle).towers()?;
    (towers.pegs > 4 && towers.disks == puzzle.disks())
        .then(|| Solution::new(puzzle.clone(), towers.plan(), false))
}

pub(crate) fn shortest(puzzle: &Puzzle, limits: &Limits) -> Result<Solution, Error> {
    let task = Task::of(puzzle);
    let plan = match task.solver() {
        Solver::Nothing => Plan::listed(Vec::new()),
        Solver::ThreePegs => three_pegs::plan(task.rules, task.start, task.goal)?,
        Solver::Towers(towers) => towers.plan(),
        Solver::Search => Plan::listed(search::path(task.rules, task.start, task.goal, limits)?),
    };
    Ok(Solution::new(puzzle.clone(), plan, true))
}

/// Distances from many states to one puzzle's goal. Where they need a search, they share it.
pub(crate) struct GoalDistances {
    puzzle: Puzzle,
    limits: Limits,
    search: Option<search::GoalSearch>,
}

impl GoalDistances {
    pub(crate) fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        Self { puzzle: puzzle.clone(), limits: limits.clone(), search: None }
    }

    /// The distance from `state`, which has the puzzle's pegs and disks.
    pub(crate) fn distance_from(&mut self, state: &State) -> Result<Count, Error> {
        let (rules, goal) = (self.puzzle.rules(), self.puzzle.goal());
        Task::new(rules, state, goal).distance(|| {
            let start = || search::GoalSearch::new(rules, goal.positions(), &self.limits);
            self.search.get_or_insert_with(start).distance_from(state.positions())
        })
    }
}
