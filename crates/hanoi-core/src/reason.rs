//! Why a move was refused.

use std::fmt;

/// Why a move, or the text of an answer, was refused. Of several that apply, the first is given.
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
