//! A solution in compressed form: single moves, and transfers of whole towers that split on demand.

use std::ops::Deref;

use super::{frame_stewart, three_pegs};
use crate::{Count, Move};

/// Disks of consecutive sizes, going as a tower from one peg to another.
///
/// Within one plan, equal transfers are the same moves, so they can be built once and copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Transfer {
    /// How many smaller disks stay out of it.
    pub(crate) smaller: u16,
    pub(crate) disks: u16,
    pub(crate) source: u8,
    pub(crate) target: u8,
    /// A bit for each other peg that it may use.
    pub(crate) spares: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Move(Move),
    /// Never of zero disks, so every part has at least one move.
    Transfer(Transfer),
}

impl Part {
    /// Makes the part's moves on the peg of each disk, smallest first.
    pub(crate) fn apply(self, positions: &mut [u8]) {
        match self {
            Self::Move(made) => positions[usize::from(made.disk) - 1] = made.target,
            Self::Transfer(tower) => {
                positions[tower.smaller.into()..][..tower.disks.into()].fill(tower.target);
            }
        }
    }
}

/// The parts of one transfer, in order.
pub(crate) struct Split {
    parts: [Part; Self::MOST],
    len: usize,
}

impl Split {
    pub(crate) const MOST: usize = 5;

    /// These parts, without the transfers of no disks.
    #[inline]
    pub(super) fn of<const N: usize>(parts: [Part; N]) -> Self {
        let mut split = Self { parts: [Part::Move(Move::default()); Self::MOST], len: 0 };
        for part in parts {
            if !matches!(part, Part::Transfer(Transfer { disks: 0, .. })) {
                split.parts[split.len] = part;
                split.len += 1;
            }
        }
        split
    }
}

impl Deref for Split {
    type Target = [Part];

    #[inline]
    fn deref(&self) -> &[Part] {
        &self.parts[..self.len]
    }
}

/// How long each transfer is, and how it splits.
pub(super) enum Transfers {
    /// The plan lists every move.
    None,
    ThreePegs(three_pegs::Table),
    FrameStewart(frame_stewart::Table),
}

pub(crate) struct Plan {
    pub(crate) parts: Vec<Part>,
    pub(crate) length: Count,
    transfers: Transfers,
}

static ONE: Count = Count::from_u128(1);

impl Plan {
    pub(super) fn new(parts: Vec<Part>, length: Count, transfers: Transfers) -> Self {
        Self { parts, length, transfers }
    }

    pub(crate) fn listed(moves: Vec<Move>) -> Self {
        let length = Count::from(moves.len() as u64);
        Self::new(moves.into_iter().map(Part::Move).collect(), length, Transfers::None)
    }

    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.transfers, Transfers::None)
    }

    #[inline]
    pub(crate) fn length_of(&self, part: Part) -> &Count {
        match (part, &self.transfers) {
            (Part::Move(_), _) => &ONE,
            (Part::Transfer(tower), Transfers::ThreePegs(table)) => table.length(tower),
            (Part::Transfer(tower), Transfers::FrameStewart(table)) => table.length(tower),
            (Part::Transfer(_), Transfers::None) => unreachable!("a listed plan has no transfer"),
        }
    }

    #[inline]
    pub(crate) fn split(&self, tower: Transfer) -> Split {
        match &self.transfers {
            Transfers::ThreePegs(table) => table.split(tower),
            Transfers::FrameStewart(table) => table.split(tower),
            Transfers::None => unreachable!("a listed plan has no transfer"),
        }
    }

    /// The most transfers that lie one within another: each has fewer disks than the last.
    pub(crate) fn depth(&self) -> usize {
        let disks = |part: &Part| match part {
            Part::Move(_) => 0,
            Part::Transfer(tower) => tower.disks.into(),
        };
        match self.transfers {
            Transfers::None => 0,
            _ => self.parts.iter().map(disks).max().unwrap_or(0),
        }
    }

    /// Finds move `index`, which must exist. Returns the place among `self.parts` of the part that
    /// holds it, and the move. `within` hears the parts before and after it in each transfer on the
    /// way down.
    pub(crate) fn descend(
        &self,
        mut index: Count,
        mut within: impl FnMut(&[Part], &[Part]),
    ) -> (usize, Move) {
        let place = match (&self.transfers, index.to_u64()) {
            (Transfers::None, Some(index)) => index as usize,
            _ => self.locate(&self.parts, &mut index),
        };
        let mut part = self.parts[place];
        loop {
            match part {
                Part::Move(found) => return (place, found),
                Part::Transfer(tower) => {
                    let split = self.split(tower);
                    let place = self.locate(&split, &mut index);
                    within(&split[..place], &split[place + 1..]);
                    part = split[place];
                }
            }
        }
    }

    /// The place of the part that holds move `index`, which becomes an index within that part.
    #[inline]
    fn locate(&self, parts: &[Part], index: &mut Count) -> usize {
        let holds = |&part: &Part| !index.take(self.length_of(part));
        parts.iter().position(holds).expect("the index is within the parts")
    }
}
