//! The distance to one goal from a board that changes.
//!
//! The recurrence is taken from the largest disk down, and its partial results are kept. A move
//! spoils only those of the disk that moved and the smaller ones. Small disks move most, so that is
//! a constant number on average.

use std::sync::Arc;

use super::recurrence::{END, Term, for_each_disk};
use crate::{Count, Rules};

/// What is left to pay once some of the smallest disks have gone to each place.
type Rest = [Option<Count>; 4];

#[derive(Clone)]
pub(crate) struct Tracker {
    /// By disk and peg.
    terms: Arc<[[Vec<Term>; 3]]>,
    /// By the number of those disks.
    rests: Vec<Rest>,
    /// The largest disk that has moved since `rests` was right.
    stale: usize,
}

impl Tracker {
    pub(crate) fn new(rules: &Rules, goal: &[u8]) -> Self {
        let mut terms = Vec::with_capacity(goal.len());
        for_each_disk(rules, goal, |disk| terms.push(disk));
        let mut rests = vec![Rest::default(); goal.len() + 1];
        rests[goal.len()][END] = Some(Count::ZERO);
        Self { terms: terms.into(), rests, stale: goal.len() }
    }

    #[inline]
    pub(crate) fn moved(&mut self, disk: usize) {
        self.stale = self.stale.max(disk);
    }

    /// The distance from the peg of each disk, smallest first, or `None` if there is no way.
    #[inline]
    pub(crate) fn distance(&mut self, positions: &[u8]) -> Option<&Count> {
        for disk in (0..std::mem::take(&mut self.stale)).rev() {
            let [rest, above] = self.rests.get_disjoint_mut([disk, disk + 1]).expect("they differ");
            *rest = Rest::default();
            for Term { to, via, moves } in &self.terms[disk][usize::from(positions[disk])] {
                let Some(length) = above[*to].as_ref().map(|length| length + moves) else {
                    continue;
                };
                if rest[*via].as_ref().is_none_or(|best| length < *best) {
                    rest[*via] = Some(length);
                }
            }
        }
        self.rests[0].iter().flatten().min()
    }
}
