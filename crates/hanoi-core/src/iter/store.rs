//! The moves of small transfers, built once and kept to be copied.

use std::ops::Range;

use super::block_cache::BlockCache;
use crate::solver::part::{Kind, Part};
use crate::solver::plan::Plan;
use crate::{Count, Move};

/// The longest block. It takes in 11 classic disks and 7 adjacent ones, and fits a first-level
/// cache beside its copy.
const LONGEST: usize = 2200;

/// The store holds this many of its longest blocks. Three pegs repeat at most six, at two sizes.
const ROOM: usize = 16;

pub(super) struct Store {
    longest: usize,
    blocks: BlockCache<Move>,
}

impl Store {
    /// A store in proportion to the number of moves that will be asked of it.
    pub(super) fn new(wanted: &Count) -> Self {
        let wanted = wanted.to_u64().unwrap_or(u64::MAX);
        let longest = (wanted / 8).min(LONGEST as u64) as usize;
        let longest = if longest < 8 { 0 } else { longest };
        Self { longest, blocks: BlockCache::new(ROOM, longest) }
    }

    /// The most moves that a part given to [`Store::fetch`] may have.
    #[inline]
    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    #[inline]
    pub(super) fn moves(&self) -> &[Move] {
        self.blocks.items()
    }

    /// Where the part's moves lie in [`Store::moves`], until the next call.
    #[inline(always)]
    pub(super) fn fetch(&mut self, plan: &Plan, part: Part) -> Range<usize> {
        self.blocks.fetch(plan, part, |part| match part.kind() {
            Kind::Move(single) => Some(single),
            Kind::Transfer(_) => None,
        })
    }
}
