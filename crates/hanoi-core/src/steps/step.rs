//! What a replay says of each move, and of them all.

use std::fmt;

use crate::{Count, Reason, State};

/// One move of an answer, legal or not, and where it left the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the answer, from 0. Illegal moves count.
    pub index: u64,
    /// Its line, from 1, if the answer is text.
    pub line: Option<u64>,
    /// The disk that was named, or else the one on top of the source, if there is one.
    pub disk: Option<i64>,
    /// The peg to take it from, counted from 0, unless the move could not be read.
    pub source: Option<i64>,
    /// The peg to put it on, likewise.
    pub target: Option<i64>,
    /// Why the move was refused, if it was. The board then stays as it is.
    pub reason: Option<Reason>,
    /// The board after the move.
    pub state: State,
    /// The fewest moves from there, unless the goal is out of reach or a search is past its limit.
    pub distance_left: Option<Count>,
    /// The distance before, less the distance after, if the move is legal and both are known.
    pub progress: Option<Gain>,
    /// How often this state had been reached before, counting the start, if the move is legal.
    pub visits: Option<u64>,
    /// Whether the move begins no shortest way to the goal, if it is legal and that is known.
    pub wasted: Option<bool>,
}

/// How much closer a move came to the goal: 1 at best. Under one-way rules a single move can lose
/// more than any machine integer holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gain {
    is_loss: bool,
    size: Count,
}

impl Gain {
    pub(super) fn between(before: &Count, after: &Count) -> Self {
        let is_loss = after > before;
        let size = if is_loss { after.checked_sub(before) } else { before.checked_sub(after) };
        Self { is_loss, size: size.expect("the smaller is taken from the larger") }
    }

    /// The number, if it fits. It can always be displayed in full.
    pub fn to_i64(&self) -> Option<i64> {
        let size = i64::try_from(self.size.to_u64()?).ok()?;
        Some(if self.is_loss { -size } else { size })
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(!self.is_loss, "", &self.size.to_string())
    }
}

/// The measures of a whole replay. One that needs a distance is `None` where that is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Whether the board ended at the goal.
    pub solved: bool,
    /// How many moves were made.
    pub valid_moves: u64,
    /// How many were refused.
    pub refused: u64,
    /// How many of those made began no shortest way to the goal.
    pub wasted: Option<u64>,
    /// How many of those made led to a state that had been reached before.
    pub revisits: u64,
    /// The fewest moves from the start.
    pub distance: Option<Count>,
    /// The fewest moves from where the board ended.
    pub distance_left: Option<Count>,
    /// `valid_moves + distance_left - distance`.
    pub excess: Option<Count>,
}
