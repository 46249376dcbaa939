//! What the parts of the generator share: the request, its answers, and the meter of their work.

use super::random::Random;
use crate::{Count, Error, Limits, Progress, Rules};

/// Which puzzles are wanted.
pub(super) struct Request<'a> {
    pub(super) rules: &'a Rules,
    pub(super) disks: usize,
    pub(super) all_disks: bool,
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

    /// Any start with any other goal, evenly. There must be a disk.
    pub(super) fn any_pair(&self, random: &mut Random) -> Pair {
        loop {
            let start = random.pegs(self.disks, self.rules.pegs());
            let pair = Pair { start, goal: random.pegs(self.disks, self.rules.pegs()) };
            if self.core_sizes().contains(&pair.core_size()) {
                return pair;
            }
        }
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
        self.start.iter().zip(&self.goal).rposition(|(a, b)| a != b).map_or(0, |index| index + 1)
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

/// The puzzles of one request.
pub(super) trait Space {
    /// Draws one. None is a miss.
    fn draw(
        &mut self,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<(Pair, Count)>, Error>;

    /// Visits every core of one disk or more once, in no promised order. Returns false if `visit`
    /// stopped it, or if it would take more than about `budget` of the meter's steps.
    fn census(&mut self, budget: u64, meter: &mut Meter, visit: &mut Visit) -> Result<bool, Error>;

    /// The greatest distance that the request could have asked for, if it is known.
    fn greatest(&self) -> Option<Count>;

    /// What is known of the greatest distance, if that explains why no puzzle was drawn.
    fn out_of_reach(&self) -> Option<String> {
        None
    }
}

/// Counts steps of work, each some tens of nanoseconds, and calls the caller's hook.
pub(super) struct Meter<'a> {
    pub(super) limits: &'a Limits,
    pub(super) steps: u64,
    reported: u64,
}

impl<'a> Meter<'a> {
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

/// Whether a lone disk can go from each peg to each other: `[source][target]`.
pub(super) fn reach(rules: &Rules) -> Vec<Vec<bool>> {
    let pegs = 0..rules.pegs() as u8;
    let row = |a| pegs.clone().map(|b| a == b || rules.allows(a, b)).collect();
    let mut reach: Vec<Vec<bool>> = pegs.clone().map(row).collect();
    for via in 0..reach.len() {
        let onward = reach[via].clone();
        for row in reach.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onward).for_each(|(reached, &onward)| *reached |= onward);
        }
    }
    reach
}

/// The rules under which a solution runs backwards.
pub(super) fn reversed(rules: &Rules) -> Rules {
    Rules::new(rules.pegs(), rules.arcs().map(|(source, target)| (target, source)))
        .expect("the pegs are the same")
}
