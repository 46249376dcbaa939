//! Which solver serves a puzzle.

use super::frame_stewart::Towers;
use super::plan::Plan;
use super::search::GoalSearch;
use super::three_pegs;
use crate::state::unsettled;
use crate::{Count, Error, Limits, Move, Rules};

/// A puzzle without its settled disks.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(super) rules: &'a Rules,
    pub(super) start: &'a [u8],
    pub(super) goal: &'a [u8],
}

enum Solver {
    /// The start is the goal.
    Nothing,
    ThreePegs,
    /// Frame-Stewart, where it is proved shortest.
    Towers(Towers),
    Search,
}

impl<'a> Task<'a> {
    pub(crate) fn new(rules: &'a Rules, start: &'a [u8], goal: &'a [u8]) -> Self {
        let disks = unsettled(start, goal);
        Self { rules, start: &start[..disks], goal: &goal[..disks] }
    }

    /// The disks that are not settled.
    pub(crate) fn disks(self) -> usize {
        self.start.len()
    }

    /// The task as a move of one tower under classic rules, if it is one.
    fn towers(self) -> Option<Towers> {
        Towers::between(self.rules.pegs(), self.start, self.goal)
            .filter(|_| self.rules.is_classic())
    }

    fn solver(self) -> Solver {
        if self.start.is_empty() {
            Solver::Nothing
        } else if !self.rules.may_search() {
            Solver::ThreePegs
        } else {
            self.towers().filter(|towers| towers.is_proved()).map_or(Solver::Search, Solver::Towers)
        }
    }

    /// Whether no formula gives the distance.
    pub(crate) fn needs_search(self) -> bool {
        matches!(self.solver(), Solver::Search)
    }

    pub(crate) fn distance(self, limits: &Limits) -> Result<Count, Error> {
        let Self { rules, start, goal } = self;
        match self.solver() {
            Solver::Nothing => Ok(Count::ZERO),
            Solver::ThreePegs => three_pegs::distance(rules, start, goal),
            Solver::Towers(towers) => Ok(towers.length()),
            Solver::Search => {
                let search = |limits: &_| GoalSearch::new(rules, goal).distance(start, limits);
                limits.once(rules, [start, goal], search).map(Count::from)
            }
        }
    }

    pub(crate) fn hints(self, limits: &Limits) -> Result<Vec<Move>, Error> {
        let Self { rules, start, goal } = self;
        match self.solver() {
            Solver::Nothing => Ok(Vec::new()),
            Solver::ThreePegs => three_pegs::first_moves(rules, start, goal),
            Solver::Towers(towers) => Ok(towers.first_moves()),
            Solver::Search => GoalSearch::new(rules, goal).first_moves(start, limits),
        }
    }

    /// How many shortest ways there are.
    pub(crate) fn count(self, limits: &Limits) -> Result<Count, Error> {
        let Self { rules, start, goal } = self;
        match self.solver() {
            Solver::Nothing => Ok(Count::from(1)),
            Solver::ThreePegs => three_pegs::count(rules, start, goal),
            Solver::Towers(_) | Solver::Search => GoalSearch::new(rules, goal).count(start, limits),
        }
    }

    pub(crate) fn shortest(self, limits: &Limits) -> Result<Plan, Error> {
        let Self { rules, start, goal } = self;
        match self.solver() {
            Solver::Nothing => Ok(Plan::listed(Vec::new())),
            Solver::ThreePegs => Plan::three_pegs(rules, start, goal),
            Solver::Towers(towers) => Ok(Plan::frame_stewart(towers)),
            Solver::Search => GoalSearch::new(rules, goal).plan(start, limits),
        }
    }

    /// The length of Frame-Stewart's way, if the task is a tower whose distance needs a search.
    pub(crate) fn unproved_length(self) -> Option<Count> {
        self.needs_search().then(|| self.towers()).flatten().map(Towers::length)
    }

    /// The plan that is only the best known, if the task is a whole tower of `disks` disks on five
    /// or more classic pegs.
    pub(crate) fn best_known(self, disks: usize) -> Option<Plan> {
        let unproved = self.rules.pegs() > 4 && self.start.len() == disks;
        unproved.then(|| self.towers()).flatten().map(Plan::frame_stewart)
    }
}
