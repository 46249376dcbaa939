//! The moves of small transfers, built once and kept to be copied.

use std::ops::Range;

use crate::solver::part::{Kind, Part, Transfer};
use crate::solver::plan::Plan;
use crate::{Count, Move};

/// The longest block. It takes in 11 classic disks and 7 adjacent ones, and the few blocks that a
/// long solution repeats then fit a first-level cache together.
const LONGEST: usize = 2200;

/// The store holds this many of its longest blocks. Three pegs repeat at most six, at two sizes.
const ROOM: usize = 16;

/// Blocks of moves in one buffer that never grows. When it is full, it is emptied.
pub(super) struct Store {
    longest: usize,
    /// A slot for a single move, then the blocks.
    moves: Vec<Move>,
    /// Where transfers lie in `moves`, by their hash. A newcomer takes the slot over.
    slots: Vec<(Part, Range<u32>)>,
}

impl Store {
    /// A store in proportion to the number of moves that will be asked of it.
    pub(super) fn new(wanted: &Count) -> Self {
        let wanted = wanted.to_u64().unwrap_or(u64::MAX);
        let longest = (wanted / 8).min(LONGEST as u64) as usize;
        let longest = if longest < 8 { 0 } else { longest };
        let mut moves = Vec::with_capacity(1 + longest * ROOM);
        moves.push(Move::default());
        let slots = if longest == 0 { 0 } else { longest.next_power_of_two().clamp(32, 512) };
        Self { longest, moves, slots: vec![Default::default(); slots] }
    }

    /// The most moves that a part given to [`Store::fetch`] may have.
    #[inline]
    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    #[inline]
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the part's moves lie in [`Store::moves`], until the next call.
    #[inline(always)]
    pub(super) fn fetch(&mut self, plan: &Plan, part: Part) -> Range<usize> {
        match part.kind() {
            Kind::Move(single) => {
                self.moves[0] = single;
                0..1
            }
            Kind::Transfer(tower) => self.find(tower).unwrap_or_else(|| {
                if self.is_full() {
                    self.moves.truncate(1);
                    self.slots.fill(Default::default());
                }
                self.build(plan, tower)
            }),
        }
    }

    /// Whether the next fetch may empty the store, and with it every range given so far.
    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.moves.len() > self.longest * (ROOM - 1) + 1
    }

    /// Appends the transfer's moves, copying those of its parts that are already here.
    fn build(&mut self, plan: &Plan, tower: Transfer) -> Range<usize> {
        let start = self.moves.len();
        for &part in plan.split(tower).iter() {
            match part.kind() {
                Kind::Move(single) => self.moves.push(single),
                Kind::Transfer(smaller) => match self.find(smaller) {
                    Some(known) => self.moves.extend_from_within(known),
                    None => drop(self.build(plan, smaller)),
                },
            }
        }
        let (slot, end) = (self.slot(tower), self.moves.len());
        self.slots[slot] = (tower.into(), start as u32..end as u32);
        start..end
    }

    #[inline]
    fn find(&self, tower: Transfer) -> Option<Range<usize>> {
        let (held, range) = &self.slots[self.slot(tower)];
        (*held == tower.into()).then_some(range.start as usize..range.end as usize)
    }

    /// On three pegs, transfers of up to 32 disks never share one of 512 slots.
    #[inline]
    fn slot(&self, tower: Transfer) -> usize {
        let pegs = u32::from(tower.source) * 4 + u32::from(tower.target);
        let rest = (tower.spares ^ u32::from(tower.smaller) << 20).wrapping_mul(0x9e37_79b1) >> 16;
        (u32::from(tower.disks) * 16 + pegs + rest) as usize & (self.slots.len() - 1)
    }
}
