//! Questions from one state or many about one goal, which share what they search.
//!
//! While they are few, they share the side of the search that grows from the goal. Once they have
//! cost as much as a table of every distance would, they share that.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::{Budget, Wanted};
use super::pair::{Method, PairSearch, words_win};
use super::proof;
use super::words::{Meeting, WordSearch};
use crate::graph::{Ends, Region, StateGraph};
use crate::outcomes::Outcomes;
use crate::solver::frame_stewart::Towers;
use crate::solver::plan::Plan;
use crate::state::unsettled;
use crate::{Count, Error, ErrorKind, Limits, Move, Rules};

/// The work that it takes to begin a search.
pub(in crate::solver) const SET_UP_WORK: u64 = 500;

pub(in crate::solver) struct GoalSearch {
    graph: StateGraph,
    goal: Vec<u8>,
    /// By the start's unsettled disks and the memory limit.
    outcomes: Outcomes<(Vec<u8>, u64)>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// A backward side for each number of disks that must move. A thread takes them while it
    /// searches, and another then begins its own.
    sides: BTreeMap<usize, WordSearch>,
    work: u64,
}

impl GoalSearch {
    pub(in crate::solver) fn new(rules: &Rules, goal: &[u8]) -> Self {
        Self {
            graph: StateGraph::new(rules),
            goal: goal.to_vec(),
            outcomes: Outcomes::new(),
            kept: Mutex::default(),
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The work of all the searches so far.
    pub(in crate::solver) fn work(&self) -> u64 {
        self.kept().work
    }

    /// Frees the sides, and begins to count work again.
    pub(in crate::solver) fn forget(&self) {
        *self.kept() = Kept::default();
    }

    /// The distance from `start`, which has all the goal's disks and is not the goal.
    pub(in crate::solver) fn distance(&self, start: &[u8], limits: &Limits) -> Result<u64, Error> {
        let key = (start[..unsettled(start, &self.goal)].to_vec(), limits.memory());
        self.outcomes.get_or_search(key, || self.find_distance(start, limits))
    }

    pub(in crate::solver) fn first_moves(
        &self,
        start: &[u8],
        limits: &Limits,
    ) -> Result<Vec<Move>, Error> {
        if let Some(towers) = self.proved_towers(start, limits)? {
            return Ok(towers.first_moves());
        }
        let ends = self.graph.ends(start, &self.goal)?;
        self.ask(ends, Wanted::All, limits, |search, meeting| search.first_moves(ends, meeting))
    }

    pub(in crate::solver) fn plan(&self, start: &[u8], limits: &Limits) -> Result<Plan, Error> {
        match self.proved_towers(start, limits)? {
            Some(towers) => Ok(Plan::frame_stewart(towers)),
            None => self.path(start, limits).map(Plan::listed),
        }
    }

    pub(super) fn path(&self, start: &[u8], limits: &Limits) -> Result<Vec<Move>, Error> {
        let ends = self.graph.ends(start, &self.goal)?;
        self.ask(ends, Wanted::One, limits, |search, meeting| search.path(ends, meeting))
    }

    /// How many shortest ways there are.
    pub(in crate::solver) fn count(&self, start: &[u8], limits: &Limits) -> Result<Count, Error> {
        let ends = self.graph.ends(start, &self.goal)?;
        PairSearch::new(&self.graph, Method::Best, limits).count(ends)
    }

    /// The puzzle as the move of a tower that awaits proof, if it is one.
    fn towers(&self, start: &[u8]) -> Option<Towers> {
        let towers = Towers::between(self.graph.pegs(), start, &self.goal)?;
        (self.graph.is_classic() && !towers.is_proved()).then_some(towers)
    }

    fn find_distance(&self, start: &[u8], limits: &Limits) -> Result<u64, Error> {
        if let Some(towers) = self.towers(start) {
            let budget = &mut Budget::new(limits);
            let confirmed = proof::confirms(towers, budget);
            self.kept().work += SET_UP_WORK + budget.counter.work;
            if confirmed? {
                return Ok(towers.length().to_u64().expect("a searched tower is short"));
            }
        }
        let ends = self.graph.ends(start, &self.goal)?;
        self.ask(ends, Wanted::One, limits, |search, meeting| {
            meeting.map_or_else(|| search.distance(ends), |meeting| Ok(meeting.distance()))
        })
    }

    /// The puzzle as the move of a tower, if it is one and Frame-Stewart's way proves shortest.
    fn proved_towers(&self, start: &[u8], limits: &Limits) -> Result<Option<Towers>, Error> {
        let Some(towers) = self.towers(start) else { return Ok(None) };
        Ok((towers.length() == self.distance(start, limits)?).then_some(towers))
    }

    /// Lets `answer` finish from a meeting with the kept side. Where that cannot serve, or takes
    /// too much memory, `answer` searches by itself, so that what is kept never causes a refusal.
    fn ask<T>(
        &self,
        ends: Ends,
        wanted: Wanted,
        limits: &Limits,
        answer: impl Fn(&mut PairSearch, Option<Meeting>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut sides = std::mem::take(&mut self.kept().sides);
        let mut search = PairSearch::new(&self.graph, Method::Best, limits);
        let region = self.graph.region(ends);
        // The first question may well be the only one, and nothing beats a search of its own.
        let shares = self.work() > 0 && words_win(&self.graph, &region);
        let mut attempt = || {
            let budget = &mut search.budget;
            budget.memory.charge(sides.values().map(WordSearch::bytes).sum())?;
            let meeting =
                shares.then(|| self.meet(&mut sides, ends, wanted, budget)).transpose()?;
            answer(&mut search, meeting.filter(|meeting| meeting.before > 0))
        };
        let (mut answered, mut work) = (attempt(), SET_UP_WORK);
        if answered.as_ref().is_err_and(|error| error.kind() == ErrorKind::LimitExceeded)
            && (shares || !sides.is_empty())
        {
            sides.clear();
            work += search.budget.counter.work;
            search = PairSearch::new(&self.graph, Method::Best, limits);
            answered = answer(&mut search, None);
        }
        let kept = &mut *self.kept();
        kept.work += work + search.budget.counter.work;
        kept.sides.extend(sides);
        answered
    }

    fn meet(
        &self,
        sides: &mut BTreeMap<usize, WordSearch>,
        ends: Ends,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        let mut search = match sides.remove(&ends.disks) {
            Some(search) => search,
            None => {
                self.aim(ends.goal, &self.graph.region_around(ends.goal, ends.disks), budget)?
            }
        };
        let meeting = search.meet_from(&[ends.start], wanted, budget);
        if meeting.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Unsolvable) {
            sides.insert(ends.disks, search);
        }
        meeting
    }

    fn aim(&self, goal: u64, region: &Region, budget: &mut Budget) -> Result<WordSearch, Error> {
        let mut search = WordSearch::new(&self.graph, true);
        search.aim(&[goal], region, budget).map(|()| search)
    }

    /// The distance from each of some states. `None` is out of reach.
    pub(in crate::solver) fn distances(
        &self,
        starts: &[&[u8]],
        limits: &Limits,
    ) -> Result<Vec<Option<u64>>, Error> {
        self.kept().sides.clear();
        let (mut found, mut questions) =
            (vec![None; starts.len()], Vec::with_capacity(starts.len()));
        for (place, start) in starts.iter().enumerate() {
            match Error::unless_unsolvable(self.graph.ends(start, &self.goal))? {
                Some(Ends { disks: 0, .. }) => found[place] = Some(0),
                ends => questions.extend(ends.map(|ends| (ends.disks, ends.start, place))),
            }
        }
        questions.sort_unstable();
        for alike in questions.chunk_by(|a, b| a.0 == b.0) {
            let (disks, budget) = (alike[0].0, &mut Budget::new(limits));
            let repeats = || alike.chunk_by(|a, b| a.1 == b.1);
            let states: Vec<u64> = repeats().map(|same| same[0].1).collect();
            let goal = self.graph.pack(&self.goal[..disks])?;
            let shared = (states.len() > 1).then(|| {
                self.aim(goal, &self.graph.region_around(goal, disks), budget)?
                    .distances(&states, budget)
            });
            self.kept().work += SET_UP_WORK + budget.counter.work;
            let distances = match shared {
                Some(shared) if !shared.as_ref().is_err_and(|error| budget.may_retry(error, 0)) => {
                    shared?
                }
                _ => {
                    let alone = |same: &[(_, _, usize)]| {
                        Error::unless_unsolvable(self.distance(starts[same[0].2], limits))
                    };
                    repeats().map(alone).collect::<Result<_, _>>()?
                }
            };
            for (same, distance) in repeats().zip(distances) {
                same.iter().for_each(|&(.., place)| found[place] = distance);
            }
        }
        Ok(found)
    }

    /// Writes the distance of every state that can reach the goal, by its index. Returns
    /// false if one does not fit a cell.
    pub(in crate::solver) fn fill<C: Copy + TryFrom<u64>>(
        &self,
        cells: &mut [C],
        limits: &Limits,
    ) -> Result<bool, Error> {
        let (goal, budget) = (self.graph.pack(&self.goal)?, &mut Budget::new(limits));
        self.aim(goal, &self.graph.region_around(goal, self.goal.len()), budget)?
            .fill(cells, budget)
    }

    /// How many states lie at each distance.
    pub(in crate::solver) fn layers(&self, limits: &Limits) -> Result<Vec<u64>, Error> {
        let (goal, disks, budget) =
            (self.graph.pack(&self.goal)?, self.goal.len(), &mut Budget::new(limits));
        let spares = self.graph.spares(self.graph.occupied(goal, disks));
        let region = Region { spares, ..self.graph.region_around(goal, disks) };
        let mut search = self.aim(goal, &region, budget)?;
        if self.graph.is_connected() {
            // Every page will be visited, so this much is sure to be needed.
            let pages = search.least_bytes(&region);
            budget.memory.charge(pages).map(|()| budget.memory.release(pages))?;
        }
        search.layers(budget)
    }
}
