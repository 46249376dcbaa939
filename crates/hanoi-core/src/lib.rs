//! The Tower of Hanoi, exactly: the shortest way between any two states under any rules, and any
//! move of it at once.
//!
//! ```
//! use hanoi_core::{Puzzle, Rules};
//!
//! let solution = Puzzle::tower(3, Rules::default(), 0, 2)?.solve()?;
//! assert_eq!(solution.length(), &7);
//! assert_eq!(solution.get(3).unwrap().to_string(), "Move disk 3 from A to C");
//!
//! // Any start and any goal. Here the largest disk moves twice.
//! let puzzle = Puzzle::new(Rules::default(), "3/2,1/".parse()?, "2,1/3/".parse()?)?;
//! assert_eq!(puzzle.distance()?, 5);
//! # Ok::<(), hanoi_core::Error>(())
//! ```
//!
//! Disks count from 1, the smallest. Pegs and move indexes count from 0.
//!
//! # Features
//!
//! `serde` derives `Serialize` and `Deserialize` for the value types. What is deserialized is
//! validated, as if it had come through a constructor.

#![deny(unsafe_code)]
// So that `pub` always means exported, which the listing of the API relies on.
#![warn(unreachable_pub)]

// Each group uses only those above it, apart from the thin methods by which `Puzzle` offers them.
mod count;
mod error;
mod limits;
mod moves;
mod outcomes;
mod peg;
mod reason;
mod rules;
mod shared_searches;
mod state;

mod board;
mod graph;

mod solver;

mod iter;
mod puzzle;
mod solution;
pub mod textbook;

mod builder;
mod dict;
mod notation;
#[cfg(feature = "serde")]
mod serde_impls;

mod answer;

mod check;
mod game;
mod generate;
mod steps;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use builder::{Placement, PuzzleBuilder};
pub use check::{
    CheckOptions, Fault, MoveChecker, Note, NoteKind, Report, TextChecker, ValueChecker, Verdict,
};
pub use count::Count;
pub use dict::DictValue;
pub use error::{Error, ErrorKind, Setting};
pub use game::Game;
pub use generate::{Generated, Generator};
pub use iter::{Block, BlockKey, Moves, walk_tower};
pub use limits::{Limits, Progress};
pub use moves::{Attempt, Move};
pub use notation::{Format, Names, PDDL_DOMAIN, PegBase, PegResolver, Rendering, Style};
pub use peg::PegLetter;
pub use puzzle::Puzzle;
pub use reason::Reason;
pub use rules::Rules;
pub use solution::Solution;
pub use solver::{Oracle, Rows};
pub use state::{DiskOrder, State};
pub use steps::{Gain, LogEntry, Replayer, Step, Summary, Trial};

/// The most disks that a puzzle may have.
pub const MAX_DISKS: usize = 4096;

/// The most pegs that a puzzle may have: one for each letter. The fewest is 3.
pub const MAX_PEGS: usize = 26;
