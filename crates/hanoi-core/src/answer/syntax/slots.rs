//! The three slots of a move, and the values that fill them.

use crate::answer::kind::Kind::*;
use crate::answer::segment::{Cursor, need};

/// How a peg is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    Letters,
    Sides,
    Names,
    /// They count from a base that the text has yet to show.
    Numbers,
    /// А, Б, В, Г, С: they may look like A, B and C, or follow their own alphabet.
    Cyrillic,
    /// By the disk that lies on it, as in a PDDL plan.
    Disks,
}

/// A peg as it is written, which the puzzle need not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawPeg(pub i64, pub Naming);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RawDisk {
    Certain(i64),
    /// From the smallest disk or from the largest.
    Lettered(i64),
    /// A number that is a step instead, if such numbers count a list of at least so many moves.
    OrStep(i64, u8),
}

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawMove {
    pub disk: Option<RawDisk>,
    pub source: RawPeg,
    pub target: RawPeg,
    /// It has the form of a PDDL action.
    pub action: bool,
}

impl RawMove {
    pub(crate) fn new(disk: Option<RawDisk>, pegs: [i64; 2], naming: Naming) -> Self {
        let [source, target] = pegs.map(|peg| RawPeg(peg, naming));
        Self { disk, source, target, action: false }
    }

    /// The move between two pegs, unless only one of them is a number: `1 -> C` names no source.
    #[inline]
    pub(crate) fn between(from: Cursor<'_>, to: Cursor<'_>) -> Option<Self> {
        // Beside `L` or `R`, `C` is the centre.
        let beside = |own: RawPeg, other: RawPeg, at: Cursor<'_>| match (own, other.1) {
            (RawPeg(peg, Naming::Letters), Naming::Sides) if at.kind == Letter => {
                (peg == 2).then_some(RawPeg(1, Naming::Sides))
            }
            _ => Some(own),
        };
        let (source, target) = (peg(from)?, peg(to)?);
        need((source.1 == Naming::Numbers) == (target.1 == Naming::Numbers))?;
        let (source, target) = (beside(source, target, to)?, beside(target, source, from)?);
        Some(Self { disk: None, source, target, action: false })
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.source.1 == Naming::Numbers || self.target.1 == Naming::Numbers
    }

    /// Whether both may be between the same pegs, whichever way each calls them.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let shift = other.source.0.saturating_sub(self.source.0);
        (shift == 0 || shift == i64::from(other.is_numbered()) - i64::from(self.is_numbered()))
            && other.target.0.saturating_sub(self.target.0) == shift
    }

    /// Whether its disk cannot be `other`.
    pub(crate) fn disk_differs(&self, other: Option<RawDisk>) -> bool {
        use RawDisk::*;
        matches!((self.disk, other), (Some(Certain(a) | OrStep(a, 2..)), Some(Certain(b) | OrStep(b, 2..))) if a != b)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// It has a verb, or names its disk in words.
    Sentence,
    Arrowed,
    /// Values and separators alone: how many values, if the first is a number, and else 0.
    Row(u8),
    Bracketed,
}

/// A move, and the token after it.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    pub raw: RawMove,
    pub shape: Shape,
    pub end: Cursor<'a>,
}

#[inline]
pub(crate) fn peg(at: Cursor<'_>) -> Option<RawPeg> {
    let side = || at.setup().side(b'a' + at.place() as u8).map(i64::from);
    Some(match (at.name, at.kind) {
        (Some(peg), _) => RawPeg(peg.into(), Naming::Names),
        (_, Number) => RawPeg(at.number()?, Naming::Numbers),
        (_, Letter) if side().is_some() => RawPeg(side()?, Naming::Sides),
        (_, Letter) if at.setup().letters => RawPeg(at.place(), Naming::Letters),
        (_, Cyrillic) if at.setup().letters => RawPeg(at.place(), Naming::Cyrillic),
        (_, Side) if at.setup().sides => RawPeg(at.place(), Naming::Sides),
        (_, Nth) => RawPeg(at.place(), Naming::Letters),
        _ => return None,
    })
}

pub(super) fn disk(at: Cursor<'_>) -> Option<RawDisk> {
    let disks = at.setup().disks;
    let size = match at.kind {
        Number => return at.number().map(RawDisk::Certain),
        // "Disk n" is any disk.
        Letter if at.place() < disks && !(at.is_letter(b'n') && at.lower) => {
            return Some(RawDisk::Lettered(at.place()));
        }
        Letter if disks <= 3 => b"sml".iter().position(|&size| at.is_letter(size))?,
        _ => need(at.is(Size)).map(|()| at.place() as usize)?,
    };
    [Some(1), (disks == 3).then_some(2), Some(disks)][size].map(RawDisk::Certain)
}
