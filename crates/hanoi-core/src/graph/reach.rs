//! Where a lone disk can go.

use crate::peg::PegSet;
use crate::{MAX_PEGS, Rules};

/// The transitive closure of some rules.
#[derive(Clone)]
pub(crate) struct Reach {
    pegs: usize,
    /// By peg: where any number of moves lead.
    from: [PegSet; MAX_PEGS],
}

impl Reach {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (pegs, mut from) = (rules.pegs(), [0; MAX_PEGS]);
        (0..pegs).for_each(|peg| from[peg] = rules.targets(peg as u8) | 1 << peg);
        for via in 0..pegs {
            for peg in 0..pegs {
                from[peg] |= from[via] * (from[peg] >> via & 1);
            }
        }
        Self { pegs, from }
    }

    pub(crate) fn leads(&self, source: usize, target: usize) -> bool {
        self.from[source] >> target & 1 == 1
    }

    /// The pegs from which a disk can get to `target`.
    pub(crate) fn leading_to(&self, target: usize) -> PegSet {
        (0..self.pegs).fold(0, |pegs, peg| pegs | (self.from[peg] >> target & 1) << peg)
    }

    /// The pegs that a disk can visit on its way from one peg to another.
    pub(crate) fn between(&self, source: usize, target: usize) -> PegSet {
        self.from[source] & self.leading_to(target)
    }

    /// Whether a disk can get from any peg to any other. Every state can then be reached from every
    /// other.
    pub(crate) fn is_connected(&self) -> bool {
        self.from[..self.pegs].iter().all(|pegs| pegs.count_ones() as usize == self.pegs)
    }
}
