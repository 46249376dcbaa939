//! What the ways of drawing puzzles share.

use super::random::Random;
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::{Count, Error};

/// The puzzles of one request.
pub(super) trait Sampler {
    /// Draws one. None is a miss.
    fn draw(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<(Pair, Count)>, Error>;

    /// Visits every core of one disk or more once, in no promised order. Returns false if `visit`
    /// stopped it, or if it would take more than about `budget` steps of effort.
    fn census(
        &mut self,
        budget: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error>;

    /// The greatest distance that the request could have asked for, if it is known.
    fn greatest(&self) -> Option<Count>;

    /// What is known of the greatest distance, if that explains why no puzzle was drawn.
    fn out_of_reach(&self) -> Option<String> {
        None
    }
}

impl Request<'_> {
    /// Any start with any other goal, or the fixed one, evenly. There must be a disk.
    pub(super) fn any_pair(&self, random: &mut Random) -> Pair {
        loop {
            let start = random.pegs(self.disks, self.rules.pegs());
            let goal =
                self.goal.clone().unwrap_or_else(|| random.pegs(self.disks, self.rules.pegs()));
            let pair = Pair { start, goal };
            if self.core_sizes().contains(&pair.core_size()) {
                return pair;
            }
        }
    }
}
