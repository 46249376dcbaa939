//! The states of a puzzle as 64-bit numbers, and the moves between them.

use super::reach::Reach;
use crate::peg::{PegSet, each};
use crate::state::unsettled;
use crate::{Error, MAX_PEGS, Move, Rules};

/// The most disks that any state holds: two bits each.
const MOST_DISKS: usize = 32;

/// The states that a search need visit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Region {
    pub disks: usize,
    /// For each disk, smallest first, the pegs that it may stand on. Disks that the puzzle lacks
    /// are held to peg 0, as in a state's unused bits.
    pub domains: [PegSet; MOST_DISKS],
    /// Pegs that can trade names without changing the question. Of the states that differ only by
    /// such a trade, a search may visit just one.
    pub spares: PegSet,
}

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
#[derive(Clone)]
pub(crate) struct StateGraph {
    pegs: usize,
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

    /// The bits that a disk takes in a state.
    #[inline]
    pub(crate) fn bits(&self) -> usize {
        self.bits
    }

    pub(crate) fn all_pegs(&self) -> PegSet {
        (1 << self.pegs) - 1
    }

    pub(crate) fn is_classic(&self) -> bool {
        (0..self.pegs).all(|peg| self.targets[0][peg] | 1 << peg == self.all_pegs())
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.reach.is_connected()
    }

    /// Whether every move can be undone.
    pub(crate) fn is_reversible(&self) -> bool {
        self.targets[0] == self.targets[1]
    }

    #[inline]
    pub(crate) fn allows(&self, direction: Direction, source: usize, target: usize) -> bool {
        self.targets[direction as usize][source] >> target & 1 == 1
    }

    /// Encodes a puzzle, or refuses one that is plainly unsolvable or too wide.
    pub(crate) fn ends(&self, start: &[u8], goal: &[u8]) -> Result<Ends, Error> {
        if start.iter().zip(goal).any(|(&from, &to)| !self.reach.leads(from.into(), to.into())) {
            return Err(Error::unsolvable());
        }
        let disks = unsettled(start, goal);
        Ok(Ends { start: self.pack(&start[..disks])?, goal: self.pack(&goal[..disks])?, disks })
    }

    /// Encodes the peg of each disk, smallest first, unless there are too many.
    pub(crate) fn pack(&self, positions: &[u8]) -> Result<u64, Error> {
        let (disks, pegs, most) = (positions.len(), self.pegs, 64 / self.bits);
        if disks > most {
            return Err(Error::limit(format!(
                "too many disks to search: disk {disks} must move, and on {pegs} pegs the limit \
                 is {most} disks, not counting larger ones that are already in place"
            )));
        }
        Ok(positions.iter().rfold(0, |state, &peg| state << self.bits | u64::from(peg)))
    }

    /// A state as a number in the base of the number of pegs.
    pub(crate) fn index(&self, state: u64) -> u64 {
        let disks = (u64::BITS - state.leading_zeros()).div_ceil(self.bits as u32) as usize;
        (0..disks).rfold(0, |index, disk| index * self.pegs as u64 + self.peg(state, disk) as u64)
    }

    /// The ends of the way between two different states.
    pub(crate) fn ends_between(&self, start: u64, goal: u64) -> Ends {
        let disks = (start ^ goal).ilog2() as usize / self.bits + 1;
        let kept = u64::MAX >> (64 - disks * self.bits);
        Ends { start: start & kept, goal: goal & kept, disks }
    }

    /// The largest set of pegs, none of them `occupied`, that the rules treat alike; or none, if no
    /// two are.
    pub(crate) fn spares(&self, occupied: PegSet) -> PegSet {
        let alike = |a: usize, b: usize| {
            self.targets.iter().all(|targets| {
                let differs = (targets[a] ^ targets[b]) & !(1 << a | 1 << b);
                differs == 0 && targets[a] >> b & 1 == targets[b] >> a & 1
            })
        };
        let empty = self.all_pegs() & !occupied;
        let class =
            |a| each(empty).filter(|&b| alike(a, b)).fold(0, |class: PegSet, b| class | 1 << b);
        let largest = each(empty).map(class).max_by_key(|class| class.count_ones());
        largest.filter(|class| class.count_ones() > 1).unwrap_or(0)
    }

    /// The states that can lie on a way between these ends.
    pub(crate) fn region(&self, Ends { start, goal, disks }: Ends) -> Region {
        let mut domains = [1; MOST_DISKS];
        for (disk, domain) in domains[..disks].iter_mut().enumerate() {
            *domain = self.reach.between(self.peg(start, disk), self.peg(goal, disk));
        }
        let spares = self.spares(self.occupied(start, disks) | self.occupied(goal, disks));
        Region { disks, domains, spares }
    }

    /// The states that can lie on a way from anywhere to `goal`, with no symmetry.
    pub(crate) fn region_around(&self, goal: u64, disks: usize) -> Region {
        let mut domains = [1; MOST_DISKS];
        for (disk, domain) in domains[..disks].iter_mut().enumerate() {
            *domain = self.reach.leading_to(self.peg(goal, disk));
        }
        Region { disks, domains, spares: 0 }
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
    #[inline]
    pub(crate) fn occupied(&self, state: u64, disks: usize) -> PegSet {
        (0..disks).fold(0, |pegs, disk| pegs | 1 << self.peg(state, disk))
    }

    /// The move between two neighbouring states.
    pub(crate) fn move_between(&self, before: u64, after: u64) -> Move {
        let disk = (before ^ after).ilog2() as usize / self.bits;
        let (source, target) = (self.peg(before, disk) as u8, self.peg(after, disk) as u8);
        Move { disk: disk as u16 + 1, source, target }
    }

    /// Calls `visit` with every state one move away, in the order of the moves.
    #[inline]
    pub(crate) fn for_each_neighbour(
        &self,
        state: u64,
        region: &Region,
        direction: Direction,
        mut visit: impl FnMut(u64),
    ) {
        self.for_each_top(state, region.disks, direction, |disk, source, targets| {
            let targets = each(targets & region.domains[disk]);
            targets.for_each(|target| visit(self.moved(state, disk, source, target)));
        });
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
