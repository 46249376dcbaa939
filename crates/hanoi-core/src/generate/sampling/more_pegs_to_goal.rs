//! Puzzles on four or more pegs with one goal: scatter disks until the start is far enough from it,
//! then walk along a shortest solution. The search is asked only for distances and sorted hints.

use super::random::Random;
use super::sampler::Sampler;
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::generate::{census, measure};
use crate::graph::Reach;
use crate::{Count, Error, Move, Oracle, State};

/// How often each disk is scattered, and after how many disks in a row that gain nothing the larger
/// ones are left alone.
const PASSES: usize = 4;
const PATIENCE: usize = 32;

/// A start that is too far by no more than this is brought nearer a move at a time.
const NEAR_ENOUGH: u64 = 4;

/// The most states of the oracle. Unlike the constants above, it decides only how soon puzzles come.
const TABLED_STATES: usize = 1 << 24;

pub(super) struct MorePegsToGoal<'a> {
    request: &'a Request<'a>,
    goal: &'a [u8],
    /// For the starts in which only the smallest disks move, which may come to share a table.
    oracle: Oracle,
    greatest: Option<u64>,
}

/// A pair with its distance.
type Measured = (Pair, u64);

impl<'a> MorePegsToGoal<'a> {
    pub(super) fn new(request: &'a Request<'a>, goal: &'a [u8]) -> Self {
        let pegs = request.rules.pegs();
        let small = goal[..goal.len().min(TABLED_STATES.ilog(pegs) as usize)].to_vec();
        let oracle = Oracle::for_goal(request.rules, &State::from_positions(pegs, small));
        Self { request, goal, oracle, greatest: goal.is_empty().then_some(0) }
    }

    /// The pair with its distance, if it is solvable and its largest disk moves where that must be.
    fn measure(&self, pair: Pair, effort: &mut Effort) -> Result<Option<Measured>, Error> {
        if !self.keeps_largest(&pair) {
            return Ok(None);
        }
        let distance = match self.small(&pair, effort)? {
            Some(start) => {
                self.oracle.distance_from(start, effort.limits)?.and_then(|it| it.to_u64())
            }
            None => measure::distance(self.request.rules, &pair, effort)?,
        };
        Ok(distance.map(|distance| (pair, distance)))
    }

    fn hints(&self, pair: &Pair, effort: &mut Effort) -> Result<Vec<Move>, Error> {
        match self.small(pair, effort)? {
            Some(start) => self.oracle.hints_from(start, effort.limits),
            None => measure::hints(self.request.rules, pair, effort),
        }
    }

    /// The start of the oracle's disks, if no other moves.
    fn small<'p>(&self, pair: &'p Pair, effort: &mut Effort) -> Result<Option<&'p [u8]>, Error> {
        effort.spend(if self.oracle.has_table() { 16 } else { Effort::BEAT })?;
        let disks = self.oracle.goal().disks();
        Ok((pair.core_size() <= disks).then(|| &pair.start[..disks]))
    }

    fn keeps_largest(&self, pair: &Pair) -> bool {
        !self.request.all_disks || pair.start.last() != pair.goal.last()
    }

    /// Starts the disk at `index` on `peg` instead, if that gives a distance that is `better`.
    fn try_peg(
        &self,
        found: &mut Measured,
        (index, peg): (usize, u8),
        better: impl Fn(u64) -> bool,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let mut next = found.0.clone();
        if std::mem::replace(&mut next.start[index], peg) != peg
            && let Some(next) = self.measure(next, effort)?.filter(|next| better(next.1))
        {
            *found = next;
        }
        Ok(())
    }

    /// Gives each disk a new start, smallest first, until the distance reaches `wanted`. A change
    /// that would lower the distance, or leave no solution, is not made.
    fn scatter(
        &self,
        found: &mut Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let mut gained = 0;
        for index in 0..self.goal.len() {
            let before = found.1;
            if before >= wanted || index >= gained + PATIENCE {
                break;
            }
            let peg = random.peg(self.request.rules.pegs());
            self.try_peg(found, (index, peg), |distance| distance >= before, effort)?;
            gained = if found.1 > before { index } else { gained };
        }
        Ok(())
    }

    /// Takes a tower in place of a start that is too near, if one is farther.
    fn gather(
        &self,
        found: &mut Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        for peg in random.shuffled(Vec::from_iter(0..self.request.rules.pegs() as u8)) {
            let tower = Pair { start: vec![peg; self.goal.len()], goal: self.goal.to_vec() };
            if found.1 < wanted
                && let Some(tower) = self.measure(tower, effort)?.filter(|tower| tower.1 > found.1)
            {
                *found = tower;
            }
        }
        Ok(())
    }

    /// Brings the start to exactly `wanted`: first by putting disks on any peg, largest first, and
    /// then by making moves. None if the largest disk would have to make one of them.
    fn approach(
        &self,
        mut found: Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<Pair>, Error> {
        for index in (0..found.0.core_size().saturating_sub(1)).rev() {
            let before = found.1;
            if before - wanted > NEAR_ENOUGH {
                let peg = random.peg(self.request.rules.pegs());
                self.try_peg(
                    &mut found,
                    (index, peg),
                    |own| (wanted..before).contains(&own),
                    effort,
                )?;
            }
        }
        let (mut pair, distance) = found;
        for _ in wanted..distance {
            let after = |hint: Move| {
                let mut next = pair.clone();
                next.start[usize::from(hint.disk) - 1] = hint.target;
                next
            };
            let nexts = self.hints(&pair, effort)?.into_iter().map(after);
            let mut nexts = nexts.filter(|next| self.keeps_largest(next)).collect();
            let Some(next) = random.take(&mut nexts) else { return Ok(None) };
            pair = next;
        }
        Ok(Some(pair))
    }
}

impl Sampler for MorePegsToGoal<'_> {
    fn draw(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<(Pair, Count)>, Error> {
        let request = self.request;
        let connected = Reach::new(request.rules).is_connected();
        if connected && request.most.is_none() {
            let found = self.measure(request.any_pair(random), effort)?;
            return Ok(found.map(|(pair, distance)| (pair, distance.into())));
        }
        let narrow = |count: &Count| count.to_u64().unwrap_or(u64::MAX);
        let (least, most) =
            (narrow(&request.least), request.most.as_ref().map_or(u64::MAX, narrow));
        let draw_up_to =
            |most: u64, random: &mut Random| narrow(&random.between(&least.into(), &most.into()));
        let mut wanted = draw_up_to(most, random);

        let mut pair = Pair::default().above(self.goal);
        if let Some(largest) = pair.start.last_mut().filter(|_| request.all_disks) {
            *largest =
                (*largest + 1 + random.peg(request.rules.pegs() - 1)) % request.rules.pegs() as u8;
        }
        let Some(mut found) = self.measure(pair, effort)? else { return Ok(None) };
        for _ in 0..PASSES {
            self.scatter(&mut found, wanted, random, effort)?;
        }
        if connected && found.1 < wanted {
            self.gather(&mut found, wanted, random, effort)?;
        }
        if found.1 < least {
            return Ok(None);
        }
        if found.1 < wanted {
            wanted = draw_up_to(found.1, random);
        }
        Ok(self.approach(found, wanted, random, effort)?.map(|pair| (pair, wanted.into())))
    }

    fn census(
        &mut self,
        budget: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error> {
        let farthest = census::around_goal(self.request, self.goal, budget, effort, visit)?;
        // The census may look no farther than was asked for.
        self.greatest = farthest.filter(|&farthest| self.request.least > farthest);
        Ok(farthest.is_some())
    }

    fn greatest(&self) -> Option<Count> {
        self.greatest.map(Count::from)
    }
}
