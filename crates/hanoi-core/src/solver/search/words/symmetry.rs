//! Of the pages that differ only in the names of interchangeable pegs, a search keeps one.
//!
//! It is the *canonical* one, in which the spare peg with the larger bottom disk comes first, and
//! the empty ones last. A page holds all its own states, so it is the same under any renaming of
//! the spare pegs that its index leaves empty.

use crate::graph::{Renaming, StateGraph};
use crate::peg::{PegSet, each};

pub(super) struct Symmetry {
    spares: PegSet,
    /// The disks of a page's index.
    disks: usize,
}

impl Symmetry {
    pub(super) fn new(spares: PegSet, disks: usize) -> Self {
        Self { spares, disks }
    }

    pub(super) fn is_canonical(&self, graph: &StateGraph, page: u64) -> bool {
        graph.canonical(page, self.disks, self.spares).0 == page
    }

    /// How many pages a canonical one stands for.
    #[inline]
    pub(super) fn orbit(&self, graph: &StateGraph, page: u64) -> u64 {
        let empty = (self.spares & !graph.occupied(page, self.disks)).count_ones();
        (empty + 1..=self.spares.count_ones()).map(u64::from).product()
    }

    /// Calls `send` with each canonical page that must hear of a move from the canonical `page` to
    /// `next`, and the renaming that takes the move's states there.
    #[inline]
    pub(super) fn for_each_image(
        &self,
        graph: &StateGraph,
        (page, next): (u64, u64),
        (source, target): (usize, usize),
        mut send: impl FnMut(u64, &Renaming),
    ) {
        // A move to one empty spare peg stands for the moves to all.
        let empty = self.spares & !graph.occupied(page, self.disks);
        if empty >> target & 1 == 1 && target != empty.trailing_zeros() as usize {
            return;
        }
        let (image, renaming) = graph.canonical(next, self.disks, self.spares);
        send(image, &renaming);
        // A disk that left a spare peg empty could as well have come from any other empty one.
        let empty = self.spares & !graph.occupied(next, self.disks);
        for other in each(empty & !(1 << source)).filter(|_| empty >> source & 1 == 1) {
            let mut renaming = renaming;
            renaming.swap(source, other);
            send(image, &renaming);
        }
    }
}
