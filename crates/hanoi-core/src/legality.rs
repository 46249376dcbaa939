//! Whether a move may be made, and if not, why.

use std::fmt;

use crate::{Attempt, Move, Rules};

/// Why a move, or the text of an answer, was refused. Of several that apply, the first is given.
///
/// ```
/// assert_eq!(hanoi_core::Reason::LargerOnSmaller.to_string(), "larger_on_smaller");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The puzzle has no such peg.
    NoSuchPeg,
    /// The puzzle has no such disk.
    NoSuchDisk,
    /// The source is the target.
    SamePeg,
    /// The source holds no disk.
    EmptyPeg,
    /// The disk that was named is not on top of the source.
    WrongDisk,
    /// The rules allow no move from the source to the target.
    ForbiddenByRules,
    /// The disk on top of the target is smaller.
    LargerOnSmaller,
    /// The text holds no move.
    NoMoves,
    /// Something is meant as a move and cannot be read.
    BadMove,
    /// The pegs are numbered, and could count from 0 or from 1.
    Ambiguous,
}

impl Reason {
    /// The name that reports use in every language.
    ///
    /// ```
    /// assert_eq!(hanoi_core::Reason::EmptyPeg.as_str(), "empty_peg");
    /// ```
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NoSuchPeg => "no_such_peg",
            Self::NoSuchDisk => "no_such_disk",
            Self::SamePeg => "same_peg",
            Self::EmptyPeg => "empty_peg",
            Self::WrongDisk => "wrong_disk",
            Self::ForbiddenByRules => "forbidden_by_rules",
            Self::LargerOnSmaller => "larger_on_smaller",
            Self::NoMoves => "no_moves",
            Self::BadMove => "bad_move",
            Self::Ambiguous => "ambiguous",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The move that `attempt` stands for, where `top` gives the disk on top of a peg.
#[inline(always)]
pub(crate) fn judge(
    attempt: Attempt,
    rules: &Rules,
    disks: usize,
    top: impl Fn(u8) -> Option<u16>,
) -> Result<Move, Reason> {
    let pegs = 0..rules.pegs() as i64;
    if !pegs.contains(&attempt.source) || !pegs.contains(&attempt.target) {
        return Err(Reason::NoSuchPeg);
    }
    if attempt.disk.is_some_and(|disk| !(1..=disks as i64).contains(&disk)) {
        return Err(Reason::NoSuchDisk);
    }
    let (source, target) = (attempt.source as u8, attempt.target as u8);
    if source == target {
        return Err(Reason::SamePeg);
    }
    let disk = top(source).ok_or(Reason::EmptyPeg)?;
    if attempt.disk.is_some_and(|named| named != i64::from(disk)) {
        return Err(Reason::WrongDisk);
    }
    if !rules.allows(source, target) {
        return Err(Reason::ForbiddenByRules);
    }
    if top(target).is_some_and(|below| below < disk) {
        return Err(Reason::LargerOnSmaller);
    }
    Ok(Move { disk, source, target })
}

/// Says why [`judge`] refused `attempt`. `name` words a peg, which may be one that does not exist.
#[cold]
pub(crate) fn explain(
    reason: Reason,
    attempt: Attempt,
    rules: &Rules,
    positions: &[u8],
    name: impl Fn(i64) -> String,
) -> String {
    let top = |peg: i64| positions.iter().position(|&p| i64::from(p) == peg).map_or(0, |i| i + 1);
    let (source, target) = (name(attempt.source), name(attempt.target));
    let (pegs, disks) = (rules.pegs() as i64, positions.len());
    let disk = attempt.disk.unwrap_or_default();
    match reason {
        Reason::NoSuchPeg => {
            let peg = if (0..pegs).contains(&attempt.source) { target } else { source };
            format!("there is no peg {peg}: the pegs are {} to {}", name(0), name(pegs - 1))
        }
        Reason::NoSuchDisk if disks == 0 => "the puzzle has no disks to move".to_owned(),
        // The number has saturated, so it is not the one that was written.
        Reason::NoSuchDisk if disk.unsigned_abs() >= i64::MAX as u64 => {
            format!("no disk has so long a number: the disks are 1 to {disks}")
        }
        Reason::NoSuchDisk => format!("there is no disk {disk}: the disks are 1 to {disks}"),
        Reason::SamePeg => format!("a move from {source} to {target} goes nowhere"),
        Reason::EmptyPeg => format!("peg {source} is empty, so nothing can move from it"),
        Reason::WrongDisk => {
            let (on, top) = (i64::from(positions[disk as usize - 1]), top(attempt.source));
            if on == attempt.source {
                format!("disk {disk} cannot leave {source}: disk {top} is on top")
            } else {
                format!("disk {disk} is on {}, not on {source}, whose top disk is {top}", name(on))
            }
        }
        Reason::ForbiddenByRules => format!(
            "disk {} cannot go from {source} to {target}: the rules ({rules}) do not allow it",
            top(attempt.source)
        ),
        Reason::LargerOnSmaller => format!(
            "disk {} cannot go from {source} onto the smaller disk {} on {target}",
            top(attempt.source),
            top(attempt.target)
        ),
        Reason::NoMoves | Reason::BadMove | Reason::Ambiguous => {
            unreachable!("only the reader of text finds {reason}")
        }
    }
}
