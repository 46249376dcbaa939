//! The moves of one puzzle, with interchangeable pegs folded together.

use crate::graph::{Direction, Region, StateGraph};
use crate::peg::each;

/// Of the states that differ only in the names of the region's spare pegs, it has the canonical one.
pub(super) struct Quotient<'a> {
    pub graph: &'a StateGraph,
    pub region: Region,
}

impl Quotient<'_> {
    #[inline]
    pub(super) fn canonical(&self, state: u64) -> u64 {
        match self.region.spares {
            0 => state,
            spares => self.graph.canonical(state, self.region.disks, spares).0,
        }
    }

    /// Every state one move away, in the order of the moves.
    pub(super) fn neighbours(&self, state: u64, direction: Direction, found: &mut Vec<u64>) {
        self.graph.for_each_neighbour(state, &self.region, direction, |next| found.push(next));
    }

    /// The canonical form of every state one move from a canonical one.
    #[inline]
    pub(super) fn canonical_neighbours(
        &self,
        state: u64,
        direction: Direction,
        found: &mut Vec<u64>,
    ) {
        let Region { disks, ref domains, spares } = self.region;
        if spares == 0 {
            return self.neighbours(state, direction, found);
        }
        // The order of the spare pegs can change only when one of them gains or loses its bottom.
        let (mut occupied, mut bottoms) = (0, 0u32);
        for disk in (0..disks).rev() {
            let peg = 1 << self.graph.peg(state, disk);
            bottoms |= u32::from(spares & !occupied & peg != 0) << disk;
            occupied |= peg;
        }
        let empty = spares & !occupied;
        let repeats = empty & empty.wrapping_sub(1);
        self.graph.for_each_top(state, disks, direction, |disk, source, targets| {
            found.extend(each(targets & domains[disk] & !repeats).map(|target| {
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
