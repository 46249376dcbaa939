//! The parts of a plan: single moves, and transfers of whole towers.

use std::ops::Deref;

use crate::Move;

/// Disks of consecutive sizes, going as a tower from one peg to another.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Transfer {
    /// How many smaller disks stay out of it.
    pub(crate) smaller: u16,
    pub(crate) disks: u16,
    pub(crate) source: u8,
    pub(crate) target: u8,
    /// A bit for each other peg that it may use.
    pub(crate) spares: u32,
}

/// A move or a transfer. Within one plan, equal parts are the same moves, so they can be built once
/// and copied.
///
/// It is packed into one word because walking a plan does little but store and load parts, and a
/// processor stalls when it loads as a whole what it has just stored field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part(u64);

pub(crate) enum Kind {
    Move(Move),
    Transfer(Transfer),
}

// Where each field begins: 5 bits for a peg, 13 for a number of disks, 26 for a set of pegs.
const TARGET: u32 = 5;
const DISKS: u32 = 10;
const SMALLER: u32 = 23;
const SPARES: u32 = 36;
const IS_MOVE: u64 = 1 << 62;

impl From<Transfer> for Part {
    #[inline]
    fn from(tower: Transfer) -> Self {
        Self(
            u64::from(tower.source)
                | u64::from(tower.target) << TARGET
                | u64::from(tower.disks) << DISKS
                | u64::from(tower.smaller) << SMALLER
                | u64::from(tower.spares) << SPARES,
        )
    }
}

impl From<Move> for Part {
    #[inline]
    fn from(Move { disk, source, target }: Move) -> Self {
        Self(
            Self::from(Transfer { disks: disk, source, target, ..Transfer::default() }).0 | IS_MOVE,
        )
    }
}

impl Part {
    #[inline]
    pub(crate) fn kind(self) -> Kind {
        let bits = |from: u32, to: u32| (self.0 >> from) & ((1 << (to - from)) - 1);
        let (source, target) = (bits(0, TARGET) as u8, bits(TARGET, DISKS) as u8);
        let (disks, smaller) = (bits(DISKS, SMALLER) as u16, bits(SMALLER, SPARES) as u16);
        if self.0 & IS_MOVE != 0 {
            return Kind::Move(Move { disk: disks, source, target });
        }
        Kind::Transfer(Transfer {
            smaller,
            disks,
            source,
            target,
            spares: (self.0 >> SPARES) as u32,
        })
    }

    /// Makes the part's moves on the peg of each disk, smallest first.
    pub(crate) fn apply(self, positions: &mut [u8]) {
        match self.kind() {
            Kind::Move(made) => positions[usize::from(made.disk) - 1] = made.target,
            Kind::Transfer(tower) => {
                positions[tower.smaller.into()..][..tower.disks.into()].fill(tower.target);
            }
        }
    }
}

/// The parts of one transfer, in order. None is a transfer of no disks, so each has a move.
pub(crate) struct Split {
    parts: [Part; Self::MOST],
    len: usize,
}

impl Split {
    pub(crate) const MOST: usize = 5;

    #[inline]
    pub(super) fn of<const N: usize>(given: [Part; N]) -> Self {
        let mut parts = [Part::default(); Self::MOST];
        parts[..N].copy_from_slice(&given);
        Self { parts, len: N }
    }
}

impl Deref for Split {
    type Target = [Part];

    #[inline]
    fn deref(&self) -> &[Part] {
        &self.parts[..self.len]
    }
}
