//! The states that a search may visit, and how a state divides into a page, a word and a bit.

use super::masks::PAIRS;
use super::symmetry::Symmetry;
use super::word::Word;
use crate::MAX_PEGS;
use crate::graph::{Direction, Region, StateGraph};

/// Where a word is: the index of its page, and its place there in the lowest byte.
pub(super) type Address = u64;

/// The states with every disk in its domain.
pub(super) struct Scope<W> {
    pub graph: StateGraph,
    pub bits: W,
    pub words: W,
    /// By peg, the lowest bit in a page's index of each disk that may stand there.
    pages: [u64; MAX_PEGS],
    /// The lowest bit of every disk in a state.
    low_bits: u64,
    pub symmetry: Option<Symmetry>,
}

impl<W: Word> Scope<W> {
    pub(super) fn new(graph: &StateGraph, Region { domains, disks, spares }: &Region) -> Self {
        let (bits, large) = (graph.bits(), disks.saturating_sub(2 * W::DISKS));
        let mut pages = [0; MAX_PEGS];
        for (peg, page) in pages[..graph.pegs()].iter_mut().enumerate() {
            let large = domains[2 * W::DISKS..][..large].iter();
            *page = large.rfold(0, |disks, domain| disks << bits | u64::from(domain >> peg & 1));
        }
        Self {
            graph: graph.clone(),
            bits: W::product(|disk| domains[disk]),
            words: W::product(|disk| domains[W::DISKS + disk]),
            pages,
            low_bits: (0..64 / bits).fold(0, |low, _| low << bits | 1),
            symmetry: (spares.count_ones() > 1 && large > 0).then(|| Symmetry::new(*spares, large)),
        }
    }

    /// The bits of a disk in a state, which are known at compile time where that matters.
    #[inline(always)]
    fn disk_bits(&self) -> usize {
        if W::DISKS > 1 { W::PEGS.next_power_of_two().ilog2() as usize } else { self.graph.bits() }
    }

    /// The index of a state's page.
    #[inline]
    pub(super) fn page_of(&self, state: u64) -> u64 {
        state >> (2 * W::DISKS * self.disk_bits())
    }

    /// A state's word, and its bit there.
    #[inline]
    pub(super) fn locate(&self, state: u64) -> (Address, u8) {
        let placement = |first: usize| {
            W::placement((first..first + W::DISKS).map(|disk| self.graph.peg(state, disk)))
        };
        (self.page_of(state) << 8 | u64::from(placement(W::DISKS)), placement(0))
    }

    /// The inverse of [`Self::locate`].
    pub(super) fn state(&self, address: Address, bit: u8) -> u64 {
        let pegs = W::digits(bit).chain(W::digits(address as u8));
        pegs.rfold(address >> 8, |state, peg| state << self.disk_bits() | peg as u64)
    }

    /// The move of a disk of the page's index between a pair of pegs, if there is one: the page
    /// that it leads to, its source and its target.
    #[inline(always)]
    pub(super) fn next_page(
        &self,
        page: u64,
        pair: usize,
        direction: Direction,
    ) -> Option<(u64, usize, usize)> {
        let disks_on = |peg: u8| {
            let other = page ^ (self.low_bits * u64::from(peg));
            !(0..self.disk_bits()).fold(0, |any, bit| any | other >> bit) & self.low_bits
        };
        let (a, b) = PAIRS[pair];
        let (on_a, on_b) = (disks_on(a), disks_on(b));
        let disk = (on_a | on_b) & (on_a | on_b).wrapping_neg();
        let (source, target) = if disk & on_a != 0 { (a, b) } else { (b, a) };
        let (source, target) = (usize::from(source), usize::from(target));
        (disk & self.pages[target] != 0 && self.graph.allows(direction, source, target))
            .then(|| (page ^ (disk * (source ^ target) as u64), source, target))
    }
}
