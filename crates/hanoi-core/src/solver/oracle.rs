//! Many questions about one goal.

use super::search::GoalSearch;
use super::task::Task;
use crate::{Count, Error, Limits, Rules, State};

/// Distances from many states to one goal. Where they need a search, they share it.
pub(crate) struct Oracle {
    rules: Rules,
    goal: State,
    search: Option<GoalSearch>,
}

impl Oracle {
    pub(crate) fn new(rules: &Rules, goal: &State) -> Self {
        Self { rules: rules.clone(), goal: goal.clone(), search: None }
    }

    /// The distance from `state`, which has the goal's pegs and disks.
    pub(crate) fn distance(&mut self, state: &State, limits: &Limits) -> Result<Count, Error> {
        let (rules, goal) = (&self.rules, self.goal.positions());
        let task = Task::new(rules, state.positions(), goal);
        if !task.needs_search() {
            return task.distance(limits);
        }
        let search = self.search.get_or_insert_with(|| GoalSearch::new(rules, goal));
        search.distance_from(state.positions(), limits).map(Count::from)
    }
}
