//! A move, and an attempt at one.

use std::fmt;

use crate::peg::PegLetter;

/// One disk going from one peg to another.
///
/// Moves sort by disk, then source, then target. The layout is that of the C struct `hanoi_move`:
/// four bytes with no padding.
///
/// ```
/// use hanoi_core::Move;
///
/// let first = Move { disk: 1, source: 0, target: 2 };
/// assert_eq!(first.to_string(), "Move disk 1 from A to C");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Move {
    /// The disk, from 1, the smallest.
    pub disk: u16,
    /// The peg that it leaves, from 0.
    pub source: u8,
    /// The peg that it lands on, from 0.
    pub target: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (source, target) = (PegLetter(self.source), PegLetter(self.target));
        write!(f, "Move disk {} from {source} to {target}", self.disk)
    }
}

/// A move as someone proposed it, before any check: it may name peg 257, or leave its disk unnamed.
///
/// ```
/// use hanoi_core::{Attempt, Rules, State};
///
/// let state = State::tower(3, 3, 0)?;
/// let top_disk = Attempt { disk: None, source: 0, target: 2 };
/// assert_eq!(state.apply(top_disk, &Rules::default())?.to_string(), "3,2//1");
/// assert_eq!(Attempt::from((0, 2)), top_disk);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    /// The disk, or `None` for whichever is on top of the source.
    pub disk: Option<i64>,
    /// The peg to take it from, counted from 0.
    pub source: i64,
    /// The peg to put it on, counted from 0.
    pub target: i64,
}

impl From<Move> for Attempt {
    #[inline]
    fn from(Move { disk, source, target }: Move) -> Self {
        Self { disk: Some(disk.into()), source: source.into(), target: target.into() }
    }
}

/// From `(disk, source, target)`.
impl From<(i64, i64, i64)> for Attempt {
    fn from((disk, source, target): (i64, i64, i64)) -> Self {
        Self { disk: Some(disk), source, target }
    }
}

/// From `(source, target)`.
impl From<(i64, i64)> for Attempt {
    fn from((source, target): (i64, i64)) -> Self {
        Self { disk: None, source, target }
    }
}

/// From `(source, target)`, as a [`Move`] holds them.
impl From<(u8, u8)> for Attempt {
    fn from((source, target): (u8, u8)) -> Self {
        Self { disk: None, source: source.into(), target: target.into() }
    }
}

/// From `(source, target)`, as bare literals.
impl From<(i32, i32)> for Attempt {
    fn from((source, target): (i32, i32)) -> Self {
        Self { disk: None, source: source.into(), target: target.into() }
    }
}
