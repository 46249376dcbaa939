//! Questions from many states about one goal, which share what they search.
//!
//! While they are few, they share the side of the search that grows from the goal. Once they have
//! cost as much as a table of every distance would, they share that.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::{Budget, Wanted};
use super::pair::{Method, PairSearch, words_win};
use super::towers::HalfWay;
use super::words::{Meeting, WordSearch};
use crate::graph::{Ends, Region, StateGraph};
use crate::{Error, ErrorKind, Limits, Move, Rules};

/// With this many distances remembered, all are forgotten.
const MOST_ANSWERS: usize = 1 << 12;

/// The work that it takes to begin a search.
pub(in crate::solver) const SET_UP_WORK: u64 = 500;

pub(in crate::solver) struct GoalSearch {
    graph: StateGraph,
    goal: Vec<u8>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// A backward side for each number of disks that must move. A thread takes them while it
    /// searches, and another then begins its own.
    sides: BTreeMap<usize, WordSearch>,
    /// By start, number of disks and memory limit. Refusals too, since they cost the most.
    answers: HashMap<(u64, usize, u64), Result<u64, Error>>,
    work: u64,
}

impl GoalSearch {
    pub(in crate::solver) fn new(rules: &Rules, goal: &[u8]) -> Self {
        Self { graph: StateGraph::new(rules), goal: goal.to_vec(), kept: Mutex::default() }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The work of all the searches so far.
    pub(in crate::solver) fn work(&self) -> u64 {
        self.kept().work
    }

    /// Frees what is kept, and begins to count work again.
    pub(in crate::solver) fn forget(&self) {
        *self.kept() = Kept::default();
    }

    /// The distance from `start`, which has all the goal's disks and is not the goal.
    pub(in crate::solver) fn distance(&self, start: &[u8], limits: &Limits) -> Result<u64, Error> {
        let ends = self.graph.ends(start, &self.goal)?;
        let key = (ends.start, ends.disks, limits.memory());
        if let Some(answer) = self.kept().answers.get(&key) {
            return answer.clone();
        }
        let answer = self.ask(ends, Wanted::One, limits, |search, meeting| {
            meeting.map_or_else(|| search.distance(ends), |meeting| Ok(meeting.distance()))
        });
        if !answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled) {
            let answers = &mut self.kept().answers;
            if answers.len() == MOST_ANSWERS {
                answers.clear();
            }
            answers.insert(key, answer.clone());
        }
        answer
    }

    pub(in crate::solver) fn first_moves(
        &self,
        start: &[u8],
        limits: &Limits,
    ) -> Result<Vec<Move>, Error> {
        let ends = self.graph.ends(start, &self.goal)?;
        self.ask(ends, Wanted::All, limits, |search, meeting| search.first_moves(ends, meeting))
    }

    pub(in crate::solver) fn path(
        &self,
        start: &[u8],
        limits: &Limits,
    ) -> Result<Vec<Move>, Error> {
        let ends = self.graph.ends(start, &self.goal)?;
        self.ask(ends, Wanted::One, limits, |search, meeting| search.path(ends, meeting))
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
        let shares = self.work() > 0
            && words_win(&self.graph, &region)
            && HalfWay::new(&self.graph, ends).is_none();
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
