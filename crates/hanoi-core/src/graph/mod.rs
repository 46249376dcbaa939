//! The states of a puzzle as 64-bit numbers, and the moves between them.

mod reach;

pub(crate) use reach::Reach;

use crate::peg::PegSet;
use crate::state::unsettled;
use crate::{Error, MAX_PEGS, Move, Rules};

/// The most disks that any state holds: two bits each.
const MOST_DISKS: usize = 32;

/// For each disk, smallest first, the pegs that it may stand on during a search.
pub(crate) type Domains = [PegSet; MOST_DISKS];

/// Which way a search runs. Going backward, every move is reversed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub(crate) fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// The rules as a graph on the pegs. A state holds the peg of disk 1 in its lowest bits.
pub(crate) struct StateGraph {
    pegs: usize,
    /// The bits that a disk takes in a state.
    bits: usize,
    /// By direction and peg: where one move leads.
    targets: [[PegSet; MAX_PEGS]; 2],
    reach: Reach,
}

/// Two different states, without the large disks that they share.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub start: u64,
    pub goal: u64,
    pub disks: usize,
}

impl StateGraph {
    pub(crate) fn new(rules: &Rules) -> Self {
        let pegs = rules.pegs();
        let mut targets = [[0; MAX_PEGS]; 2];
        for (source, target) in rules.arcs() {
            targets[Direction::Forward as usize][usize::from(source)] |= 1 << target;
            targets[Direction::Backward as usize][usize::from(target)] |= 1 << source;
        }
        let reach = Reach::new(rules);
        Self { pegs, bits: pegs.next_power_of_two().ilog2() as usize, targets, reach }
    }

    pub(crate) fn pegs(&self) -> usize {
        self.pegs
    }

    pub(crate) fn all_pegs(&self) -> PegSet {
        (1 << self.pegs) - 1
    }

    pub(crate) fn is_classic(&self) -> bool {
        (0..self.pegs).all(|peg| self.targets[0][peg] | 1 << peg == self.all_pegs())
    }

    pub(crate) fn allows(&self, direction: Direction, source: usize, target: usize) -> bool {
        self.targets[direction as usize][source] >> target & 1 == 1
    }

    /// Encodes a puzzle, or refuses one that is plainly unsolvable or too wide.
    pub(crate) fn ends(&self, start: &[u8], goal: &[u8]) -> Result<Ends, Error> {
        if start.iter().zip(goal).any(|(&from, &to)| !self.reach.leads(from.into(), to.into())) {
            return Err(Error::unsolvable());
        }
        let disks = unsettled(start, goal);
        let (pegs, most) = (self.pegs, 64 / self.bits);
        if disks > most {
            return Err(Error::limit(format!(
                "too many disks to search: disk {disks} must move, and on {pegs} pegs the limit \
                 is {most} disks, not counting larger ones that are already in place"
            )));
        }
        let pack = |positions: &[u8]| {
            positions[..disks].iter().rfold(0, |state, &peg| state << self.bits | u64::from(peg))
        };
        Ok(Ends { start: pack(start), goal: pack(goal), disks })
    }

    /// The ends of the way between two different states.
    pub(crate) fn ends_between(&self, start: u64, goal: u64) -> Ends {
        let disks = (start ^ goal).ilog2() as usize / self.bits + 1;
        let kept = u64::MAX >> (64 - disks * self.bits);
        Ends { start: start & kept, goal: goal & kept, disks }
    }

    /// A disk on any other peg than these could never get to its goal. Disks that the puzzle
    /// lacks are held to peg 0, as in a state's unused bits.
    pub(crate) fn domains(&self, ends: Ends) -> Domains {
        let mut domains = [1; MOST_DISKS];
        for (disk, domain) in domains[..ends.disks].iter_mut().enumerate() {
            *domain = self.reach.between(self.peg(ends.start, disk), self.peg(ends.goal, disk));
        }
        domains
    }

    /// The peg of a disk. Here disks count from 0.
    #[inline]
    pub(crate) fn peg(&self, state: u64, disk: usize) -> usize {
        (state >> (disk * self.bits)) as usize & ((1 << self.bits) - 1)
    }

    /// The state with a disk moved from one peg to another.
    #[inline]
    pub(crate) fn moved(&self, state: u64, disk: usize, source: usize, target: usize) -> u64 {
        state ^ ((source ^ target) as u64) << (disk * self.bits)
    }

    /// The pegs that hold a disk.
    pub(crate) fn occupied(&self, state: u64, disks: usize) -> PegSet {
        (0..disks).fold(0, |pegs, disk| pegs | 1 << self.peg(state, disk))
    }

    /// The move between two neighbouring states.
    pub(crate) fn move_between(&self, before: u64, after: u64) -> Move {
        let disk = (before ^ after).ilog2() as usize / self.bits;
        let (source, target) = (self.peg(before, disk) as u8, self.peg(after, disk) as u8);
        Move { disk: disk as u16 + 1, source, target }
    }

    /// Calls `visit` with each top disk, smallest first, its peg, and the pegs it may move to.
    #[inline]
    pub(crate) fn for_each_top(
        &self,
        state: u64,
        disks: usize,
        direction: Direction,
        mut visit: impl FnMut(usize, usize, PegSet),
    ) {
        let mut open = self.all_pegs();
        for disk in 0..disks {
            let peg = self.peg(state, disk);
            if open >> peg & 1 == 1 {
                open ^= 1 << peg;
                visit(disk, peg, self.targets[direction as usize][peg] & open);
                if open & open.wrapping_sub(1) == 0 {
                    break;
                }
            }
        }
    }
}
