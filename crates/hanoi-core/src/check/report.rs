//! What checking an answer finds.

use std::fmt;

use super::note::Note;
use crate::error::Setting;
use crate::{Count, Move, PegBase, Reason, State};

/// How an answer ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Verdict {
    /// Every move is legal, and they end at the goal.
    Solved,
    /// Every move is legal, and they end elsewhere.
    Incomplete,
    /// A move breaks the rules.
    Illegal,
    /// The text cannot be read as moves, from some point on.
    Unreadable,
}

impl Verdict {
    /// The name that reports use in every language.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Incomplete => "incomplete",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The earliest thing wrong with an answer.
///
/// ```
/// use hanoi_core::{Puzzle, Reason};
///
/// let report = Puzzle::builder().disks(2).build()?.check("A->B\nA->B")?;
/// let fault = report.fault.unwrap();
/// assert_eq!((fault.index, fault.line, fault.reason), (1, Some(2), Reason::LargerOnSmaller));
/// assert_eq!(fault.message, "disk 2 cannot go from A onto the smaller disk 1 on B");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// The index of the move, which is the number of valid moves before it.
    pub index: u64,
    /// Its line, counted from 1. There is none for a list of moves, or for text without a move.
    pub line: Option<u64>,
    /// The kind of fault.
    pub reason: Reason,
    /// What is wrong, for people to read. The wording may change.
    pub message: String,
    /// The line itself, or the part of a long one that is at fault.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub excerpt: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) setting: Option<Setting>,
}

impl Fault {
    /// The option that the message ends by advising, as [`Error::advice`](crate::Error::advice).
    pub fn advice(&self) -> Option<Setting> {
        self.setting
    }

    pub(crate) fn new(index: u64, line: Option<u64>, reason: Reason, message: String) -> Self {
        Self { index, line, reason, message, excerpt: None, setting: None }
    }
}

/// The result of replaying an answer from the start, as far as its earliest fault.
///
/// The verdict never depends on a search. A field that needs one past the memory limit is `None`.
///
/// ```
/// use hanoi_core::{Puzzle, Verdict};
///
/// let report = Puzzle::builder().disks(1).build()?.check("A->B, B->C")?;
/// assert_eq!((report.verdict, report.optimal), (Verdict::Solved, Some(false)));
/// assert_eq!((report.first_wasted, report.score), (Some(0), Some(0.75)));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// How the answer ends.
    pub verdict: Verdict,
    /// Whether the verdict is [`Verdict::Solved`].
    pub solved: bool,
    /// Whether it is solved with no excess. It is true only where that is proved.
    pub optimal: Option<bool>,
    /// How many moves were replayed.
    pub valid_moves: u64,
    /// Where they led.
    pub state: State,
    /// What ended the replay early.
    pub fault: Option<Fault>,
    /// The fewest moves from the start to the goal; `None` also if there is no way.
    pub distance: Option<Count>,
    /// The fewest moves from `state` to the goal; `None` also if there is no way.
    pub distance_left: Option<Count>,
    /// Whether the goal can still be reached from `state`.
    pub reachable: Option<bool>,
    /// The index of the first valid move that did not bring the goal one closer.
    pub first_wasted: Option<u64>,
    /// `valid_moves + distance_left - distance`.
    pub excess: Option<Count>,
    /// From 0 to 1. Solved: `0.5 + 0.5 * distance / valid_moves`, or 1 for no moves. Otherwise
    /// `0.5 * max(0, distance - distance_left) / max(distance, valid_moves + 1)`, or 0 if the
    /// goal is out of reach.
    pub score: Option<f64>,
    /// For text: the first and the last line that were read as moves, counted from 1.
    pub lines: Option<(u64, u64)>,
    /// For text that numbers its pegs: the number of the first.
    #[cfg_attr(feature = "serde", serde(with = "first_peg"))]
    pub peg_base: Option<PegBase>,
    /// From 0 to 1: the score if [`reward_exact`](Self::reward_exact), and otherwise an estimate
    /// that needs no search. That is above 0.5 if solved, lower with every extra move, and 1 at a
    /// tower's best known length. If unsolved it is below 0.5, and never falls along a shortest way.
    pub reward: f64,
    /// For text: the first wrong total and the first wrong state, in the order of their lines.
    pub notes: Vec<Note>,
    /// Whether the reward is the score. The puzzle and the memory limit alone decide it: by default
    /// it is so on three pegs, and where the disks that must move have at most 2^33 placements.
    pub reward_exact: bool,
    /// For text: how many characters precede the first move.
    pub offset: Option<u64>,
    /// Whether the moves are in a model's thinking. Only [`check_each`](crate::Puzzle::check_each)
    /// reports on those.
    pub in_thinking: bool,
    /// The valid moves, if the answer was checked in order to play them.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) played: Vec<Move>,
}

/// A peg base as the number of the first peg.
#[cfg(feature = "serde")]
mod first_peg {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::PegBase;

    pub(super) fn serialize<S: Serializer>(
        base: &Option<PegBase>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        base.map(PegBase::first).serialize(out)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<PegBase>, D::Error> {
        let first = Option::<u8>::deserialize(from)?;
        first.map(|first| i64::from(first).try_into().map_err(de::Error::custom)).transpose()
    }
}

impl Report {
    /// A report with nothing measured.
    pub(super) fn unmeasured(verdict: Verdict, valid_moves: u64, state: State) -> Self {
        let solved = verdict == Verdict::Solved;
        Self {
            verdict,
            solved,
            optimal: (!solved).then_some(false),
            valid_moves,
            state,
            fault: None,
            distance: None,
            distance_left: None,
            reachable: None,
            first_wasted: None,
            excess: None,
            score: None,
            lines: None,
            peg_base: None,
            reward: 0.0,
            notes: Vec::new(),
            offset: None,
            in_thinking: false,
            reward_exact: false,
            played: Vec::new(),
        }
    }
}
