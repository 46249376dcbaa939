//! Puzzles on three pegs with one goal. The start is built from the largest disk down, as in
//! `three_pegs`, so that the distance comes out right.

use super::outline::{greatest, least, sum};
use super::random::Random;
use super::sampler::Sampler;
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::graph::Reach;
use crate::solver::Task;
use crate::solver::three_pegs::{END, Lengths, Term, for_each_disk, with_disk, without_disk};
use crate::{Count, Error};

/// What is left to pay once the disks not yet placed have gone to each tower, or to their goal.
type Rest = Lengths<4>;

/// What is known of one number of disks.
struct Level {
    /// From each tower to each place.
    towers: [Lengths<4>; 3],
    /// No state is farther than this from each place.
    farthest: Lengths<4>,
}

pub(super) struct ThreePegsToGoal<'a> {
    request: &'a Request<'a>,
    goal: &'a [u8],
    connected: bool,
    /// By disk and peg.
    terms: Vec<[Vec<Term>; 3]>,
    levels: Vec<Level>,
}

/// The distance of a state, from that of its unplaced disks to each place.
fn distance(unplaced: &Lengths<4>, rest: &Rest) -> Option<Count> {
    least(unplaced.iter().zip(rest).map(|(length, rest)| sum(length, rest)))
}

impl<'a> ThreePegsToGoal<'a> {
    pub(super) fn new(request: &'a Request<'a>, goal: &'a [u8]) -> Self {
        let zeros = || [(); 4].map(|()| Some(Count::ZERO));
        let mut levels = vec![Level { towers: [(); 3].map(|()| zeros()), farthest: zeros() }];
        let mut terms = Vec::new();
        for_each_disk(request.rules, goal, |disk| {
            let below = &levels[terms.len()];
            let towers = [0, 1, 2].map(|peg| with_disk(&disk[peg], &below.towers[peg]));
            let far = [0, 1, 2].map(|peg| with_disk(&disk[peg], &below.farthest));
            let farthest = [0, 1, 2, END].map(|to| greatest(far.iter().map(|far| &far[to])));
            levels.push(Level { towers, farthest });
            terms.push(disk);
        });
        Self { request, goal, connected: Reach::new(request.rules).is_connected(), terms, levels }
    }

    /// What is left with the disk at `index` on each peg that it may start on. The largest has no
    /// `rest` above it.
    fn placements(&self, index: usize, rest: Option<&Rest>) -> Vec<(u8, Rest)> {
        let arrived = [None, None, None, Some(Count::ZERO)];
        let may_stand =
            |&peg: &u8| rest.is_some() || !self.request.all_disks || peg != self.goal[index];
        let place =
            |peg| without_disk(&self.terms[index][usize::from(peg)], rest.unwrap_or(&arrived));
        (0..3).filter(may_stand).map(|peg| (peg, place(peg))).collect()
    }

    /// The least distance of any way to place this many disks, and the greatest of a tower of them.
    ///
    /// Where the pegs are connected, they can be placed to give any distance between, and some peg
    /// for the next disk keeps that so. For walk that tower to where the distance is least. It falls
    /// by at most one a move, and whenever the next disk moves, the smaller ones are a tower.
    fn span(&self, unplaced: usize, rest: &Rest) -> Option<(Count, Count)> {
        let towers = self.levels[unplaced].towers.iter().filter_map(|tower| distance(tower, rest));
        rest.iter().flatten().min().cloned().zip(towers.max())
    }

    /// The steps of effort for placing one disk.
    fn cost(&self) -> u64 {
        16 + self.goal.len() as u64 / 32
    }
}

impl Sampler for ThreePegsToGoal<'_> {
    fn draw(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<(Pair, Count)>, Error> {
        let (request, mut pair) = (self.request, Pair::default().above(self.goal));
        // The few states that can reach the goal under other rules are listed instead.
        let Some(largest) = self.goal.len().checked_sub(1).filter(|_| self.connected) else {
            return Ok(None);
        };
        effort.spend(self.cost() * self.goal.len() as u64)?;
        let Some(most) = &request.most else {
            let pair = request.any_pair(random);
            let distance =
                Task::new(request.rules, &pair.start, &pair.goal).distance(effort.limits)?;
            return Ok(Some((pair, distance)));
        };
        let spans = self
            .placements(largest, None)
            .into_iter()
            .filter_map(|(_, rest)| self.span(largest, &rest));
        let (nearest, farthest) =
            spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let (least, most) = (nearest.max(request.least.clone()), farthest.min(most.clone()));
        if least > most {
            return Ok(None);
        }
        let (wanted, mut above) = (random.between(&least, &most), None);
        for index in (0..=largest).rev() {
            let mut fitting = self.placements(index, above.as_ref());
            fitting.retain(|(_, rest)| {
                self.span(index, rest).is_some_and(|(near, far)| near <= wanted && wanted <= far)
            });
            let Some((peg, rest)) = random.take(&mut fitting) else { return Ok(None) };
            (pair.start[index], above) = (peg, Some(rest));
        }
        Ok(Some((pair, wanted)))
    }

    fn census(
        &mut self,
        budget: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error> {
        let (request, stop) = (self.request, effort.steps + budget);
        let mut pair = Pair::default().above(self.goal);
        let mut pending = Vec::new();
        if let Some(index) = self.goal.len().checked_sub(1) {
            pending.extend(
                self.placements(index, None).into_iter().map(|(peg, rest)| (index, peg, rest)),
            );
        }
        while let Some((index, peg, rest)) = pending.pop() {
            effort.spend(self.cost())?;
            if effort.steps > stop {
                return Ok(false);
            }
            let Some(nearest) = rest.iter().flatten().min() else { continue };
            if request.most.as_ref().is_some_and(|most| nearest > most)
                || distance(&self.levels[index].farthest, &rest)
                    .is_some_and(|bound| bound < request.least)
            {
                continue;
            }
            pair.start[index] = peg;
            if index > 0 {
                let next = self.placements(index - 1, Some(&rest)).into_iter();
                pending.extend(next.map(|(peg, rest)| (index - 1, peg, rest)));
            } else if *nearest > 0 && !visit(&pair, nearest) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The bound is the greatest distance if a tower meets it.
    fn greatest(&self) -> Option<Count> {
        let Level { towers, farthest } = &self.levels[self.goal.len()];
        let is_met = |bound: &Count| towers.iter().any(|tower| tower[END].as_ref() == Some(bound));
        farthest[END].clone().filter(|bound| !self.request.all_disks && is_met(bound))
    }
}
