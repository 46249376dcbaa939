//! The methods that textbooks teach, written to be read.
//!
//! They share no code with the fast engine behind [`Puzzle::solve`], and the tests hold that engine
//! to them.
//!
//! ```
//! use hanoi_core::{Puzzle, Rules, textbook};
//!
//! let puzzle = Puzzle::tower(4, Rules::adjacent(3)?, 0, 2)?;
//! assert!(textbook::recursive(&puzzle)?.eq(puzzle.solve()?));
//! assert!(textbook::three_stacks(&puzzle)?.eq(puzzle.solve()?));
//! # Ok::<(), hanoi_core::Error>(())
//! ```

pub(crate) mod recursion;
mod stacks;

pub use recursion::{Calls, Event, EventKind, Recursive, calls, recursive};
pub use stacks::{Candidate, Outcome, ThreeStacks, three_stacks};

use crate::state::tower_peg;
use crate::{Error, Puzzle};

const MIDDLE: u8 = 1;

/// The disks, source and target of a puzzle from one tower to another on three pegs. A tower that
/// is already in place counts as no disks.
fn towers(puzzle: &Puzzle, method: &str) -> Result<(u16, u8, u8), Error> {
    let ends = tower_peg(puzzle.start().positions()).zip(tower_peg(puzzle.goal().positions()));
    match ends {
        _ if puzzle.rules().pegs() != 3 => Err(unsuited(method, "three pegs")),
        Some((source, target)) if source != target => Ok((puzzle.disks() as u16, source, target)),
        None if puzzle.disks() > 0 => {
            Err(unsuited(method, "a whole tower as the start and as the goal"))
        }
        _ => Ok((0, 0, 2)),
    }
}

fn unsuited(method: &str, need: &str) -> Error {
    Error::invalid(format!(
        "the {method} method needs {need}: change the puzzle, or solve it without a textbook method"
    ))
}
