//! The moves of one puzzle, with interchangeable pegs folded together.

use crate::MAX_PEGS;
use crate::graph::{Direction, Domains, Ends, StateGraph};
use crate::peg::{PegSet, each};

pub(super) struct Quotient<'a> {
    pub graph: &'a StateGraph,
    disks: usize,
    domains: Domains,
    /// PegSet that can trade names without changing the question. Of the states that differ only by
    /// such a trade, the search visits one: the canonical one.
    spares: PegSet,
}

impl<'a> Quotient<'a> {
    /// Under classic rules, the pegs that are empty at both ends are interchangeable.
    pub(super) fn new(graph: &'a StateGraph, ends: Ends) -> Self {
        let used = graph.occupied(ends.start, ends.disks) | graph.occupied(ends.goal, ends.disks);
        let empty = graph.all_pegs() & !used;
        let spares = if empty.count_ones() > 1 && graph.is_classic() { empty } else { 0 };
        Self { graph, disks: ends.disks, domains: graph.domains(ends), spares }
    }

    /// Renames the spare pegs so that the one with the larger bottom disk comes first.
    #[inline]
    pub(super) fn canonical(&self, state: u64) -> u64 {
        if self.spares == 0 {
            return state;
        }
        let (mut names, mut named, mut unused) = ([0; MAX_PEGS], 0, self.spares);
        let mut renamed = state;
        for disk in (0..self.disks).rev() {
            let peg = self.graph.peg(state, disk);
            if self.spares >> peg & 1 == 1 {
                if named >> peg & 1 == 0 {
                    named |= 1 << peg;
                    names[peg] = unused.trailing_zeros() as u8;
                    unused &= unused - 1;
                }
                renamed = self.graph.moved(renamed, disk, peg, names[peg].into());
            }
        }
        renamed
    }

    /// Every state one move away, in the order of the moves.
    pub(super) fn neighbours(&self, state: u64, direction: Direction, found: &mut Vec<u64>) {
        self.graph.for_each_top(state, self.disks, direction, |disk, source, targets| {
            let targets = each(targets & self.domains[disk]);
            found.extend(targets.map(|target| self.graph.moved(state, disk, source, target)));
        });
    }

    /// The canonical form of every state one move from a canonical one.
    #[inline]
    pub(super) fn canonical_neighbours(
        &self,
        state: u64,
        direction: Direction,
        found: &mut Vec<u64>,
    ) {
        if self.spares == 0 {
            return self.neighbours(state, direction, found);
        }
        // The order of the spare pegs can change only when one of them gains or loses its bottom.
        let (mut occupied, mut bottoms) = (0, 0u32);
        for disk in (0..self.disks).rev() {
            let peg = 1 << self.graph.peg(state, disk);
            bottoms |= u32::from(self.spares & !occupied & peg != 0) << disk;
            occupied |= peg;
        }
        let empty = self.spares & !occupied;
        let repeats = empty & empty.wrapping_sub(1);
        self.graph.for_each_top(state, self.disks, direction, |disk, source, targets| {
            found.extend(each(targets & !repeats).map(|target| {
                let next = self.graph.moved(state, disk, source, target);
                if (bottoms >> disk | empty >> target) & 1 == 1 {
                    self.canonical(next)
                } else {
                    next
                }
            }));
        });
    }
}
