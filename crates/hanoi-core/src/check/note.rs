//! What an answer claims wrongly.

use std::fmt;

/// The kind of a [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum NoteKind {
    /// A stated number of moves is not the number written.
    WrongTotal,
    /// A state that is printed after a move is not the board.
    WrongState,
}

impl NoteKind {
    /// The name that reports use in every language.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::WrongTotal => "wrong_total",
            Self::WrongState => "wrong_state",
        }
    }
}

impl fmt::Display for NoteKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Something that an answer claims wrongly. It changes no verdict and no score.
///
/// ```
/// use hanoi_core::{NoteKind, Puzzle};
///
/// let report = Puzzle::builder().disks(1).build()?.check("A->C\nTotal: 5 moves")?;
/// assert!(report.solved);
/// assert_eq!((report.notes[0].kind, report.notes[0].line), (NoteKind::WrongTotal, 2));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Note {
    /// The kind of claim.
    pub kind: NoteKind,
    /// Its line, counted from 1.
    pub line: u64,
    /// What is wrong, for people to read. The wording may change.
    pub message: String,
}
