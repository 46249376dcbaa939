//! The states of a puzzle as 64-bit numbers, and the moves between them.

use crate::{Error, MAX_PEGS, Move, Rules};

/// The most disks that any state holds: two bits each.
const MOST_DISKS: usize = 32;

/// A set of pegs, one bit each.
pub(super) type Pegs = u32;

/// For each disk, smallest first, the pegs that it may stand on during a search.
pub(super) type Homes = [Pegs; MOST_DISKS];

/// Which way a search runs. Going backward, every move is reversed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub(super) fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// The rules as a graph on the pegs. A state holds the peg of disk 1 in its lowest bits.
pub(super) struct Space {
    pegs: usize,
    /// The bits that a disk takes in a state.
    bits: usize,
    /// By direction and peg: where one move leads.
    targets: [[Pegs; MAX_PEGS]; 2],
    /// By direction and peg: where any number of moves lead.
    reach: [[Pegs; MAX_PEGS]; 2],
}

/// Two different states, without the large disks that they share.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub start: u64,
    pub goal: u64,
    pub disks: usize,
}

impl Space {
    pub(super) fn new(rules: &Rules) -> Self {
        let pegs = rules.pegs();
        let mut targets = [[0; MAX_PEGS]; 2];
        for (source, target) in rules.arcs() {
            targets[Direction::Forward as usize][usize::from(source)] |= 1 << target;
            targets[Direction::Backward as usize][usize::from(target)] |= 1 << source;
        }
        let reach = targets.map(|mut reach| {
            for via in 0..pegs {
                reach[via] |= 1 << via;
                for peg in 0..pegs {
                    if reach[peg] >> via & 1 == 1 {
                        reach[peg] |= reach[via];
                    }
                }
            }
            reach
        });
        Self { pegs, bits: pegs.next_power_of_two().ilog2() as usize, targets, reach }
    }

    pub(super) fn pegs(&self) -> usize {
        self.pegs
    }

    pub(super) fn all_pegs(&self) -> Pegs {
        (1 << self.pegs) - 1
    }

    pub(super) fn is_classic(&self) -> bool {
        (0..self.pegs).all(|peg| self.targets[0][peg] | 1 << peg == self.all_pegs())
    }

    pub(super) fn allows(&self, direction: Direction, source: usize, target: usize) -> bool {
        self.targets[direction as usize][source] >> target & 1 == 1
    }

    /// Encodes a puzzle, or refuses one that is plainly unsolvable or too wide.
    pub(super) fn ends(&self, start: &[u8], goal: &[u8]) -> Result<Ends, Error> {
        let pairs = || start.iter().zip(goal);
        if pairs().any(|(&from, &to)| self.between(from.into(), to.into()) == 0) {
            return Err(Error::unsolvable());
        }
        let disks = pairs().rposition(|(from, to)| from != to).map_or(0, |index| index + 1);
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
    pub(super) fn ends_between(&self, start: u64, goal: u64) -> Ends {
        let disks = (start ^ goal).ilog2() as usize / self.bits + 1;
        let kept = u64::MAX >> (64 - disks * self.bits);
        Ends { start: start & kept, goal: goal & kept, disks }
    }

    /// The pegs that a lone disk can visit on its way from one peg to another.
    fn between(&self, from: usize, to: usize) -> Pegs {
        self.reach[Direction::Forward as usize][from] & self.reach[Direction::Backward as usize][to]
    }

    /// A disk on any other peg than these could never get to its goal. Disks that the puzzle
    /// lacks are held to peg 0, as in a state's unused bits.
    pub(super) fn homes(&self, ends: Ends) -> Homes {
        let mut homes = [1; MOST_DISKS];
        for (disk, home) in homes[..ends.disks].iter_mut().enumerate() {
            *home = self.between(self.peg(ends.start, disk), self.peg(ends.goal, disk));
        }
        homes
    }

    /// The peg of a disk. Here disks count from 0.
    #[inline]
    pub(super) fn peg(&self, state: u64, disk: usize) -> usize {
        (state >> (disk * self.bits)) as usize & ((1 << self.bits) - 1)
    }

    /// The state with a disk moved from one peg to another.
    #[inline]
    pub(super) fn moved(&self, state: u64, disk: usize, source: usize, target: usize) -> u64 {
        state ^ ((source ^ target) as u64) << (disk * self.bits)
    }

    /// The pegs that hold a disk.
    pub(super) fn occupied(&self, state: u64, disks: usize) -> Pegs {
        (0..disks).fold(0, |pegs, disk| pegs | 1 << self.peg(state, disk))
    }

    /// The move between two neighbouring states.
    pub(super) fn move_between(&self, before: u64, after: u64) -> Move {
        let disk = (before ^ after).ilog2() as usize / self.bits;
        let (source, target) = (self.peg(before, disk) as u8, self.peg(after, disk) as u8);
        Move { disk: disk as u16 + 1, source, target }
    }

    /// Calls `visit` with each top disk, smallest first, its peg, and the pegs it may move to.
    #[inline]
    pub(super) fn for_each_top(
        &self,
        state: u64,
        disks: usize,
        direction: Direction,
        mut visit: impl FnMut(usize, usize, Pegs),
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

/// The members of a set of pegs, in order.
#[inline]
pub(super) fn each(mut pegs: Pegs) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let peg = (pegs != 0).then(|| pegs.trailing_zeros() as usize);
        pegs &= pegs.wrapping_sub(1);
        peg
    })
}
