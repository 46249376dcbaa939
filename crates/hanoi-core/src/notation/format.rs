//! The named formats of a list of moves.

use std::fmt;
use std::str::FromStr;

use super::width::plain;
use crate::Error;
use crate::error::quote;

/// A named way to write moves. Each variant shows disk 1 going from the first peg to the third.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `Move disk 1 from A to C`
    #[default]
    Text,
    /// `move disk from a------>c`
    Arrow,
    /// `move 1 from left to right`; letters on more than three pegs.
    Words,
    /// `move1 a->c`
    Compact,
    /// The number of moves on the first line, then `1 3`.
    Pairs,
    /// The header `step,disk,source,target`, then `1,1,A,C`.
    Csv,
    /// `[[1,0,2]]`
    Json,
}

impl Format {
    /// Every named format.
    pub const ALL: &'static [Self] =
        &[Self::Text, Self::Arrow, Self::Words, Self::Compact, Self::Pairs, Self::Csv, Self::Json];

    /// The format's name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Arrow => "arrow",
            Self::Words => "words",
            Self::Compact => "compact",
            Self::Pairs => "pairs",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = plain(text);
        Self::ALL.iter().copied().find(|format| format.as_str() == name).ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().map(|format| format.as_str()).collect();
            Error::argument(format!(
                "unknown format {}: use one of {}",
                quote(text),
                known.join(", ")
            ))
        })
    }
}
