//! States that differ only in the names of interchangeable pegs.

use super::states::{Region, StateGraph};
use crate::Error;
use crate::peg::{PegSet, each};

/// The new name of each peg.
pub(crate) type Renaming = [u8; 32];

pub(crate) const SAME_NAMES: Renaming = {
    let (mut names, mut peg) = ([0; 32], 0);
    while peg < 32 {
        names[peg] = peg as u8;
        peg += 1;
    }
    names
};

impl StateGraph {
    /// Renames the spare pegs so that the one with the larger bottom disk comes first, and the
    /// empty ones last.
    #[inline]
    pub(crate) fn canonical(&self, state: u64, disks: usize, spares: PegSet) -> (u64, Renaming) {
        let (mut names, mut unnamed, mut unused) = (SAME_NAMES, spares, each(spares));
        let mut renamed = state;
        for disk in (0..disks).rev() {
            let peg = self.peg(state, disk) % 32;
            if unnamed >> peg & 1 == 1 {
                unnamed ^= 1 << peg;
                names[peg] = unused.next().unwrap_or_default() as u8;
            }
            renamed = self.moved(renamed, disk, peg, names[peg].into());
        }
        each(unnamed).zip(unused).for_each(|(peg, name)| names[peg] = name as u8);
        (renamed, names)
    }

    /// Adds every state that a renaming of the spare pegs makes of these, and sorts them. `grow`
    /// hears how many more there are about to be, and may refuse.
    pub(crate) fn close_under_symmetry(
        &self,
        states: &mut Vec<u64>,
        &Region { disks, spares, .. }: &Region,
        mut grow: impl FnMut(usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // Once they are closed under the earlier pegs, one exchange brings in the next.
        for peg in each(spares) {
            let before = states.len();
            for earlier in each(spares & ((1 << peg) - 1)) {
                grow(before)?;
                states.extend_from_within(..before);
                for state in states.iter_mut().rev().take(before) {
                    *state = (0..disks).fold(*state, |state, disk| match self.peg(state, disk) {
                        on if on == peg || on == earlier => self.moved(state, disk, peg, earlier),
                        _ => state,
                    });
                }
            }
            states.sort_unstable();
            states.dedup();
        }
        Ok(())
    }
}
