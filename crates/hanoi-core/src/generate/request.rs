//! What the parts of the generator share: the request, its answers, and the effort of their work.

use crate::state::unsettled;
use crate::{Count, Error, Limits, Progress, Rules};

/// Which puzzles are wanted.
pub(super) struct Request<'a> {
    pub(super) rules: &'a Rules,
    pub(super) disks: usize,
    pub(super) all_disks: bool,
    /// The goal of every puzzle, if they share one.
    pub(super) goal: Option<Vec<u8>>,
    pub(super) least: Count,
    /// None if no distance was asked for. `least` is then 1.
    pub(super) most: Option<Count>,
}

impl Request<'_> {
    pub(super) fn admits(&self, distance: &Count) -> bool {
        self.least <= *distance && self.most.as_ref().is_none_or(|most| distance <= most)
    }

    /// The sizes that a wanted puzzle's core may have, other than 0.
    pub(super) fn core_sizes(&self) -> std::ops::RangeInclusive<usize> {
        if self.all_disks { self.disks.max(1)..=self.disks } else { 1..=self.disks }
    }
}

/// The peg of each disk, smallest first, at the start and at the goal.
///
/// A pair's *core* is its disks up to the largest that must move. Larger ones never move, so they
/// may stand anywhere without changing the distance.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pair {
    pub(super) start: Vec<u8>,
    pub(super) goal: Vec<u8>,
}

impl Pair {
    pub(super) fn core_size(&self) -> usize {
        unsettled(&self.start, &self.goal)
    }

    pub(super) fn core(&self) -> Self {
        let size = self.core_size();
        Self { start: self.start[..size].to_vec(), goal: self.goal[..size].to_vec() }
    }

    /// The pair with larger disks that stay on these pegs.
    pub(super) fn above(&self, larger: &[u8]) -> Self {
        Self { start: [&self.start, larger].concat(), goal: [&self.goal, larger].concat() }
    }
}

/// Hears a core and its distance, and says whether to go on.
pub(super) type Visit<'a> = dyn FnMut(&Pair, &Count) -> bool + 'a;

/// Counts steps of work, each some tens of nanoseconds, and calls the caller's hook.
pub(super) struct Effort<'a> {
    pub(super) limits: &'a Limits,
    pub(super) steps: u64,
    reported: u64,
}

impl<'a> Effort<'a> {
    /// The steps between two calls of the hook.
    pub(super) const BEAT: u64 = 1 << 14;

    pub(super) fn new(limits: &'a Limits) -> Self {
        Self { limits, steps: 0, reported: 0 }
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Error> {
        self.steps += steps;
        if self.steps - self.reported < Self::BEAT {
            return Ok(());
        }
        self.reported = self.steps;
        self.limits.report(Progress::default())
    }
}
