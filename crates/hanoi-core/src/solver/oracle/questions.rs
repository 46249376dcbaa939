//! The oracle, what it keeps, and the questions about one state.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::board::Board;
use crate::solver::plan::Plan;
use crate::solver::search::GoalSearch;
use crate::solver::task::Task;
use crate::solver::three_pegs::{BEYOND, Matrices, NARROW_DISKS};
use crate::{Count, Error, Limits, Move, Rules, State};

/// A unit of a search's work takes as long as writing this many states into a table.
const STATES_PER_WORK: u64 = 4;

/// Unasked, a table may take one part in this many of the memory limit.
const TABLE_SHARE: u64 = 16;

/// Distances and best moves from any number of states to one goal.
///
/// It keeps what it has searched, within the memory limit. That makes it faster, and never changes
/// a value. Threads may share it, and so do its clones.
///
/// ```
/// use hanoi_core::{DiskOrder, Oracle, Puzzle, Rules};
///
/// let oracle = Oracle::new(&Puzzle::tower(3, Rules::default(), 0, 2)?);
/// assert_eq!(oracle.distance(&"1//3,2".parse()?)?, Some(1.into()));
/// assert_eq!(oracle.distances(&[0, 0, 0, 2, 2, 2], DiskOrder::SmallestFirst)?, [7, 0]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Oracle(Arc<Kept>);

struct Kept {
    rules: Rules,
    goal: State,
    matrices: OnceLock<Matrices>,
    search: OnceLock<GoalSearch>,
    /// On four or more pegs, every state's distance, or `None` if that was tried and did not fit.
    table: OnceLock<Option<Vec<i16>>>,
}

/// A way to any state's distance that needs no search.
#[derive(Clone, Copy)]
pub(super) enum Lookup<'a> {
    Matrices(&'a Matrices),
    Table(&'a [i16], usize),
}

impl Lookup<'_> {
    /// The distance from the peg of each disk, smallest first, or [`BEYOND`].
    #[inline(always)]
    pub(super) fn distance(self, positions: &[u8]) -> u64 {
        match self {
            Self::Matrices(matrices) => matrices.distance(positions),
            Self::Table(table, pegs) => {
                let index =
                    positions.iter().rfold(0, |index, &peg| index * pegs + usize::from(peg));
                table[index].try_into().unwrap_or(BEYOND)
            }
        }
    }

    /// The same, where [`BEYOND`] can only mean that there is no way.
    fn exact(self, positions: &[u8]) -> Option<u64> {
        Some(self.distance(positions)).filter(|&distance| distance != BEYOND)
    }
}

impl Oracle {
    pub(crate) fn for_goal(rules: &Rules, goal: &State) -> Self {
        let (matrices, search, table) = Default::default();
        Self(Arc::new(Kept { rules: rules.clone(), goal: goal.clone(), matrices, search, table }))
    }

    /// The pegs and the allowed moves.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &State {
        &self.0.goal
    }

    /// The fewest moves from `state` to the goal, or `None` if the goal is out of reach.
    ///
    /// # Errors
    ///
    /// The state has other pegs or disks than the goal, or a search passes its memory limit.
    pub fn distance(&self, state: &State) -> Result<Option<Count>, Error> {
        self.distance_with(state, &Limits::new())
    }

    /// [`Oracle::distance`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `distance`, or the hook cancelled the search.
    pub fn distance_with(&self, state: &State, limits: &Limits) -> Result<Option<Count>, Error> {
        state.check_like(self.goal())?;
        self.distance_from(state.positions(), limits)
    }

    /// Every move that begins a shortest way from `state`, sorted. There is none at the goal, or if
    /// the goal is out of reach.
    ///
    /// # Errors
    ///
    /// As for [`Oracle::distance`].
    ///
    /// ```
    /// use hanoi_core::{Move, Oracle, Puzzle, Rules};
    ///
    /// let oracle = Oracle::new(&Puzzle::tower(3, Rules::default(), 0, 2)?);
    /// assert_eq!(oracle.hints(&"1//3,2".parse()?)?, [Move { disk: 1, source: 0, target: 2 }]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn hints(&self, state: &State) -> Result<Vec<Move>, Error> {
        self.hints_with(state, &Limits::new())
    }

    /// [`Oracle::hints`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Oracle::distance_with`].
    pub fn hints_with(&self, state: &State, limits: &Limits) -> Result<Vec<Move>, Error> {
        state.check_like(self.goal())?;
        self.hints_from(state.positions(), limits)
    }

    pub(crate) fn distance_from(
        &self,
        positions: &[u8],
        limits: &Limits,
    ) -> Result<Option<Count>, Error> {
        let task = self.task(positions);
        Error::unless_unsolvable(match self.exact_lookup(task, limits)? {
            Some(lookup) => return Ok(lookup.exact(positions).map(Count::from)),
            None if task.needs_search() => {
                self.search().distance(positions, limits).map(Count::from)
            }
            None => task.distance(limits),
        })
    }

    pub(crate) fn hints_from(&self, positions: &[u8], limits: &Limits) -> Result<Vec<Move>, Error> {
        let task = self.task(positions);
        let hints = match self.exact_lookup(task, limits)? {
            Some(lookup) if positions != self.goal().positions() => {
                Ok(Board::new(self.rules(), positions).best_moves(|_, after| lookup.exact(after)))
            }
            None if task.needs_search() => self.search().first_moves(positions, limits),
            _ => task.hints(limits),
        };
        Ok(Error::unless_unsolvable(hints)?.unwrap_or_default())
    }

    /// A shortest way, if there is one.
    pub(crate) fn plan_from(
        &self,
        positions: &[u8],
        limits: &Limits,
    ) -> Result<Option<Plan>, Error> {
        let task = self.task(positions);
        Error::unless_unsolvable(match task.needs_search() {
            true => self.search().plan(positions, limits),
            false => task.shortest(limits),
        })
    }

    /// Whether every distance is at hand on four or more pegs.
    pub(crate) fn has_table(&self) -> bool {
        self.0.table.get().is_some_and(Option::is_some)
    }

    pub(crate) fn task<'a>(&'a self, positions: &'a [u8]) -> Task<'a> {
        Task::new(self.rules(), positions, self.goal().positions())
    }

    pub(super) fn search(&self) -> &GoalSearch {
        self.0.search.get_or_init(|| GoalSearch::new(self.rules(), self.goal().positions()))
    }

    pub(super) fn matrices(&self) -> &Matrices {
        self.0.matrices.get_or_init(|| Matrices::new(self.rules(), self.goal().positions()))
    }

    /// How many states there are, if that fits.
    pub(super) fn states(&self) -> Option<u64> {
        (self.rules().pegs() as u64).checked_pow(self.goal().disks() as u32)
    }

    /// The lookup for one question, if there is one that gives every distance in full.
    fn exact_lookup(&self, task: Task, limits: &Limits) -> Result<Option<Lookup<'_>>, Error> {
        let serves = match self.rules().may_search() {
            true => self.has_table() || task.needs_search(),
            false => self.goal().disks() <= NARROW_DISKS,
        };
        if serves { self.lookup(0, limits) } else { Ok(None) }
    }

    /// On four or more pegs, a table is made once the searches so far, and `work` more, have cost
    /// as much as it would.
    pub(super) fn lookup(&self, work: u64, limits: &Limits) -> Result<Option<Lookup<'_>>, Error> {
        if !self.rules().may_search() {
            return Ok(Some(Lookup::Matrices(self.matrices())));
        }
        let is_due = |&states: &u64| {
            self.0.table.get().is_none()
                && states <= limits.memory() / TABLE_SHARE / size_of::<i16>() as u64
                && states / STATES_PER_WORK <= self.search().work().saturating_add(work)
        };
        if let Some(states) = self.states().filter(is_due) {
            self.search().forget();
            let table = allocate(states as usize, -1)
                .and_then(|mut table| Ok(self.search().fill(&mut table, limits)?.then_some(table)));
            let table = Error::unless_past_limit(table)?.flatten();
            self.0.table.get_or_init(|| table);
        }
        let table = self.0.table.get().and_then(Option::as_deref);
        Ok(table.map(|table| Lookup::Table(table, self.rules().pegs())))
    }
}

/// A result of some length, unless the system refuses the memory.
pub(super) fn allocate<T: Clone>(length: usize, each: T) -> Result<Vec<T>, Error> {
    let mut result = Vec::new();
    let refusal = |_| Error::limit("the system has no memory for the result: ask for less");
    result.try_reserve_exact(length).map_err(refusal)?;
    result.resize(length, each);
    Ok(result)
}

/// Refuses a caller's array that is not of the result's length.
pub(super) fn check_length<T>(array: &[T], length: usize) -> Result<(), Error> {
    if array.len() == length {
        return Ok(());
    }
    Err(Error::argument(format!("the array has {} elements, not {length}", array.len())))
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle").field("rules", self.rules()).field("goal", self.goal()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DiskOrder::SmallestFirst, Puzzle};

    #[test]
    fn a_table_is_made_only_where_it_pays_and_fits() {
        let puzzle = Puzzle::tower(10, Rules::classic(4).unwrap(), 0, 3).unwrap();
        let least = (1 << 20) * TABLE_SHARE * 2;
        for (rows, memory, expected) in
            [(1, least, false), (9999, least, true), (9999, least - 1, false)]
        {
            let (oracle, limits) = (Oracle::new(&puzzle), Limits::new().max_memory(memory));
            let positions = [1, 3, 3, 3, 3, 3, 3, 3, 3, 3].repeat(rows);
            let distances = oracle.distances_with(&positions, SmallestFirst, &limits).unwrap();
            assert_eq!((distances, oracle.has_table()), (vec![1; rows], expected));
        }
    }
}
