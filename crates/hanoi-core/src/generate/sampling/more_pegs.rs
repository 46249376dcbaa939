//! Puzzles on four or more pegs: scatter disks until start and goal are far enough apart, then keep
//! a stretch of a shortest solution. The search is asked only for distances and sorted hints.

use super::random::Random;
use super::sampler::Sampler;
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::generate::{census, measure};
use crate::graph::Reach;
use crate::{Count, Error, ErrorKind, Puzzle, Rules};

/// Where the pegs are not all connected: how often each disk is scattered, and after how many
/// disks in a row that gain nothing the larger ones are left alone.
const PASSES: usize = 8;
const PATIENCE: usize = 32;

/// A pair that is too long by no more than this is shortened a move at a time.
const NEAR_ENOUGH: u64 = 4;

pub(super) struct MorePegs<'a> {
    request: &'a Request<'a>,
    backwards: Rules,
    connected: bool,
    /// Every start and goal that one disk can have.
    journeys: Vec<(u8, u8)>,
    least: u64,
    /// Where the pegs are connected, no more than the distance of the farthest towers.
    most: u64,
    /// The pegs of each tower puzzle with its distance, once they are needed.
    towers: Vec<((u8, u8), u64)>,
    greatest: Option<u64>,
}

/// A pair with its distance.
type Measured = (Pair, u64);

impl<'a> MorePegs<'a> {
    pub(super) fn new(request: &'a Request<'a>, effort: &mut Effort) -> Result<Self, Error> {
        let (rules, reach) = (request.rules, Reach::new(request.rules));
        let pegs = 0..rules.pegs() as u8;
        let journeys = pegs.clone().flat_map(|from| pegs.clone().map(move |to| (from, to)));
        let narrow = |count: &Count| count.to_u64().unwrap_or(u64::MAX);
        let mut sampler = Self {
            request,
            backwards: rules.reversed(),
            connected: reach.is_connected(),
            journeys: journeys.filter(|&(a, b)| reach.leads(a.into(), b.into())).collect(),
            least: narrow(&request.least),
            most: request.most.as_ref().map_or(u64::MAX, narrow),
            towers: Vec::new(),
            greatest: (request.disks == 0).then_some(0),
        };
        if sampler.connected && request.most.is_some() {
            sampler.most = sampler.most.min(sampler.longest_transfer(effort)?);
        }
        Ok(sampler)
    }

    /// The distance of the farthest towers, or of fewer disks' if that is already enough.
    fn longest_transfer(&self, effort: &mut Effort) -> Result<u64, Error> {
        let Request { rules, disks, .. } = *self.request;
        if rules.is_classic() {
            // The length of Frame and Stewart's method, which needs no search.
            let solution = Puzzle::tower(disks, rules.clone(), 0, 1)?.solve()?;
            return Ok(solution.length().to_u64().unwrap_or(u64::MAX));
        }
        let mut longest = 0;
        for size in 1..=disks {
            for &(from, to) in &self.journeys {
                let towers = Pair { start: vec![from; size], goal: vec![to; size] };
                longest = longest.max(measure::distance(rules, &towers, effort)?.unwrap_or(0));
                if longest >= self.most {
                    return Ok(longest);
                }
            }
        }
        Ok(longest)
    }

    /// Any state as both start and goal; or, if the largest disk must move, any one move of it.
    fn begin(&self, random: &mut Random) -> Option<Measured> {
        let Request { rules, disks, all_disks, .. } = *self.request;
        if !all_disks {
            return Some((Pair::default().above(&random.pegs(disks, rules.pegs())), 0));
        }
        let (source, target) = random.take(&mut rules.arcs().collect())?;
        let others: Vec<u8> =
            (0..rules.pegs() as u8).filter(|&p| p != source && p != target).collect();
        let smaller: Vec<u8> = (1..disks).map(|_| others[random.below(others.len())]).collect();
        let [start, goal] = [source, target].map(|peg| [&smaller[..], &[peg]].concat());
        Some((Pair { start, goal }, 1))
    }

    /// Gives each disk a new start and goal, smallest first, until the distance reaches `wanted`.
    /// A change that would lower the distance, or leave no solution, is not made.
    fn scatter(
        &self,
        (pair, distance): &mut Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let mut gained = 0;
        for index in 0..self.request.disks {
            if *distance >= wanted || (!self.connected && index >= gained + PATIENCE) {
                break;
            }
            let mut next = pair.clone();
            (next.start[index], next.goal[index]) =
                self.journeys[random.below(self.journeys.len())];
            if next == *pair || !self.keeps_largest(&next) {
                continue;
            }
            let measured = measure::distance(self.request.rules, &next, effort)?;
            if let Some(measured) = measured.filter(|measured| measured >= distance) {
                gained = if measured > *distance { index } else { gained };
                (*pair, *distance) = (next, measured);
            }
        }
        Ok(())
    }

    fn keeps_largest(&self, pair: &Pair) -> bool {
        !self.request.all_disks || pair.start.last() != pair.goal.last()
    }

    /// Moves disks, in a random order, to where they stand in a tower puzzle that is far enough.
    /// Bisection finds a point on the way at which the distance reaches `wanted`.
    fn gather(
        &mut self,
        found: &mut Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let Request { rules, disks, .. } = *self.request;
        let towers = |(from, to)| Pair { start: vec![from; disks], goal: vec![to; disks] };
        if self.towers.is_empty() {
            for &journey in self.journeys.iter().filter(|(from, to)| from != to) {
                let distance = match self.towers.first() {
                    Some(&(_, distance)) if rules.is_classic() => distance,
                    _ => measure::distance(rules, &towers(journey), effort)?.unwrap_or(0),
                };
                self.towers.push((journey, distance));
            }
        }
        let mut far: Vec<_> = self.towers.iter().filter(|(_, own)| *own >= wanted).collect();
        let Some(&(journey, distance)) = random.take(&mut far) else { return Ok(()) };
        let order: Vec<usize> = random.shuffled((0..2 * disks).collect());
        let (scattered, _) = std::mem::replace(found, (towers(journey), distance));
        let (mut too_few, mut enough) = (0, order.len());
        while enough - too_few > 1 {
            let (mut pair, middle) = (scattered.clone(), too_few.midpoint(enough));
            for &slot in &order[..middle] {
                match slot % 2 {
                    0 => pair.start[slot / 2] = journey.0,
                    _ => pair.goal[slot / 2] = journey.1,
                }
            }
            match measure::distance(rules, &pair, effort)? {
                Some(distance) if distance >= wanted && self.keeps_largest(&pair) => {
                    (*found, enough) = ((pair, distance), middle);
                }
                _ => too_few = middle,
            }
        }
        Ok(())
    }

    /// Puts each disk that moves on any peg, at each end and largest first, where that brings the
    /// distance down towards `wanted`. It spares most of the searches that shortening would take.
    fn approach(
        &self,
        found: &mut Measured,
        wanted: u64,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let rules = self.request.rules;
        let moves = |&index: &usize| found.0.start[index] != found.0.goal[index];
        let moving: Vec<usize> = (0..self.request.disks).filter(moves).collect();
        // The largest of them is left alone.
        for (&index, end) in moving.iter().rev().skip(1).flat_map(|index| [(index, 0), (index, 1)])
        {
            if found.1 - wanted <= NEAR_ENOUGH {
                break;
            }
            let mut next = found.0.clone();
            [&mut next.start, &mut next.goal][end][index] = random.peg(rules.pegs());
            if next != found.0 {
                let measured = measure::distance(rules, &next, effort)?;
                if let Some(distance) = measured.filter(|own| (wanted..found.1).contains(own)) {
                    *found = (next, distance);
                }
            }
        }
        Ok(())
    }

    /// Takes one move off a shortest solution, at either end.
    fn shorten(
        &self,
        pair: &Pair,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Pair, Error> {
        let turned = |Pair { start, goal }| Pair { start: goal, goal: start };
        for at_goal in random.shuffled([false, true]) {
            let (rules, seen) = match at_goal {
                false => (self.request.rules, pair.clone()),
                true => (&self.backwards, turned(pair.clone())),
            };
            let mut hints = measure::hints(rules, &seen, effort)?;
            while let Some(hint) = random.take(&mut hints) {
                let mut next = seen.clone();
                next.start[usize::from(hint.disk) - 1] = hint.target;
                if self.keeps_largest(&next) {
                    return Ok(if at_goal { turned(next) } else { next });
                }
            }
        }
        unreachable!("of two or more moves, the first or the last can be spared")
    }
}

/// Adds the way out of a limit that a puzzle of any distance has met.
fn advise(error: Error) -> Error {
    match error.kind() {
        ErrorKind::LimitExceeded => error.about(
            "with no distance given, every disk is searched (ask for a distance, or for fewer disks)",
        ),
        _ => error,
    }
}

impl Sampler for MorePegs<'_> {
    fn draw(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<(Pair, Count)>, Error> {
        if self.connected && self.request.most.is_none() {
            let pair = self.request.any_pair(random);
            let distance = measure::distance(self.request.rules, &pair, effort).map_err(advise)?;
            return Ok(distance.map(|distance| (pair, distance.into())));
        }
        if self.least > self.most {
            return Ok(None);
        }
        let least = Count::from(self.least);
        let draw_up_to = |most: u64, random: &mut Random| {
            random.between(&least, &most.into()).to_u64().expect("it is no more than a u64")
        };
        let mut wanted = draw_up_to(self.most, random);
        let Some(mut found) = self.begin(random) else { return Ok(None) };
        for _ in 0..if self.connected { 1 } else { PASSES } {
            self.scatter(&mut found, wanted, random, effort)?;
        }
        if self.connected && found.1 < wanted {
            self.gather(&mut found, wanted, random, effort)?;
        }
        if found.1 < self.least {
            return Ok(None);
        }
        if found.1 < wanted {
            wanted = draw_up_to(found.1, random);
        }
        self.approach(&mut found, wanted, random, effort)?;
        let (mut pair, distance) = found;
        for _ in wanted..distance {
            pair = self.shorten(&pair, random, effort)?;
        }
        Ok(Some((pair, wanted.into())))
    }

    fn census(
        &mut self,
        budget: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error> {
        let farthest = census::all_pairs(self.request, budget, effort, visit)?;
        // The census looks no farther than was asked for.
        self.greatest = farthest.filter(|&farthest| farthest < self.least);
        Ok(farthest.is_some())
    }

    fn greatest(&self) -> Option<Count> {
        self.greatest.map(Count::from)
    }

    fn out_of_reach(&self) -> Option<String> {
        (self.least > self.most).then(|| {
            format!(
                "on four or more pegs, puzzles of this size are generated only up to the distance \
                 between the farthest towers, which is {}: ask for a shorter distance or more disks",
                self.most
            )
        })
    }
}
