//! The distance to one goal from a board that changes.
//!
//! The recurrence is taken from the largest disk down, and its partial results are kept. A move
//! spoils only those of the disk that moved and the smaller ones. Small disks move most, so that is
//! a constant number on average.

use std::sync::Arc;

use super::matrices::{BEYOND, Matrix, NARROW_DISKS, Vector, matrix, times};
use super::recurrence::{Lengths, Term, for_each_disk, without_disk};
use crate::{Count, Rules};

#[derive(Clone)]
pub(crate) struct Tracker {
    partials: Width,
    /// The largest disk that has moved since they were right.
    stale: usize,
}

#[derive(Clone)]
enum Width {
    Narrow(Partials<Matrix, Vector>),
    Wide(Partials<Vec<Term>, Lengths<4>>),
}

#[derive(Clone)]
struct Partials<Step, Rest> {
    /// By disk and peg.
    steps: Arc<[[Step; 3]]>,
    /// For each number of the smallest disks: what is left to pay once they have gone to each place.
    rests: Vec<Rest>,
}

impl<Step, Rest: Clone> Partials<Step, Rest> {
    /// `arrived` is the rest once all the disks have gone somewhere: nothing, if that is the goal.
    fn new(rules: &Rules, goal: &[u8], arrived: Rest, step: impl Fn(Vec<Term>) -> Step) -> Self {
        let mut steps = Vec::with_capacity(goal.len());
        for_each_disk(rules, goal, |terms| steps.push(terms.map(&step)));
        Self { steps: steps.into(), rests: vec![arrived; goal.len() + 1] }
    }

    /// Works out the rests again for these smallest disks, and gives that for no disk.
    #[inline]
    fn refresh(&mut self, positions: &[u8], without: impl Fn(&Step, &Rest) -> Rest) -> &Rest {
        for (disk, &peg) in positions.iter().enumerate().rev() {
            self.rests[disk] = without(&self.steps[disk][usize::from(peg)], &self.rests[disk + 1]);
        }
        &self.rests[0]
    }
}

impl Tracker {
    pub(crate) fn new(rules: &Rules, goal: &[u8]) -> Self {
        let partials = if goal.len() <= NARROW_DISKS {
            Width::Narrow(Partials::new(rules, goal, [BEYOND, BEYOND, BEYOND, 0], |terms| {
                matrix(&terms)
            }))
        } else {
            Width::Wide(Partials::new(
                rules,
                goal,
                [None, None, None, Some(Count::ZERO)],
                |terms| terms,
            ))
        };
        Self { partials, stale: goal.len() }
    }

    #[inline]
    pub(crate) fn moved(&mut self, disk: usize) {
        self.stale = self.stale.max(disk);
    }

    /// The distance from the peg of each disk, smallest first, or `None` if there is no way.
    #[inline]
    pub(crate) fn distance(&mut self, positions: &[u8]) -> Option<Count> {
        let moved = &positions[..std::mem::take(&mut self.stale)];
        match &mut self.partials {
            Width::Narrow(partials) => {
                let rest = partials.refresh(moved, |matrix, rest| times(rest, matrix));
                rest.iter().copied().min().filter(|&least| least != BEYOND).map(Count::from)
            }
            Width::Wide(partials) => {
                let rest = partials.refresh(moved, |terms, rest| without_disk(terms, rest));
                rest.iter().flatten().min().cloned()
            }
        }
    }
}
