//! The adjacent puzzle without recursion, on three stacks.
//!
//! Only four moves exist. At every step, exactly one of them neither undoes the last move nor
//! breaks a rule, so there is nothing to plan: make that one.

use super::{MIDDLE, towers, unsuited};
use crate::{Error, Move, Puzzle};

const FOUR_MOVES: [(u8, u8); 4] = [(0, MIDDLE), (MIDDLE, 0), (MIDDLE, 2), (2, MIDDLE)];

/// What becomes of a [`Candidate`]. See [`ThreeStacks::candidates`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It is the move to make.
    Chosen,
    /// Its source holds no disk.
    EmptySource,
    /// It would undo the last move.
    UndoesLast,
    /// It would put a disk on a smaller one.
    LargerOnSmaller,
}

/// One of the four moves of the adjacent puzzle. See [`ThreeStacks::candidates`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// The peg that a disk would leave.
    pub source: u8,
    /// The peg that it would land on.
    pub target: u8,
    /// Whether it is the move to make, or why not.
    pub outcome: Outcome,
}

/// The iterator that [`three_stacks`] returns. Between moves it shows what it sees.
#[derive(Clone, Debug)]
pub struct ThreeStacks {
    stacks: [Vec<u16>; 3],
    last: Option<(u8, u8)>,
}

impl ThreeStacks {
    /// The three stacks now, each bottom first.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules, textbook};
    ///
    /// let mut solver = textbook::three_stacks(&Puzzle::tower(2, Rules::adjacent(3)?, 0, 2)?)?;
    /// solver.next();
    /// assert_eq!(solver.stacks(), &[vec![2], vec![1], vec![]]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn stacks(&self) -> &[Vec<u16>; 3] {
        &self.stacks
    }

    /// The four moves, and what becomes of each now. At the goal, none is chosen.
    ///
    /// ```
    /// use hanoi_core::textbook::{self, Outcome::*};
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// let mut solver = textbook::three_stacks(&Puzzle::tower(2, Rules::adjacent(3)?, 0, 2)?)?;
    /// solver.next();
    /// let outcomes = solver.candidates().map(|candidate| candidate.outcome);
    /// assert_eq!(outcomes, [LargerOnSmaller, UndoesLast, Chosen, EmptySource]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn candidates(&self) -> [Candidate; 4] {
        let top = |peg: u8| self.stacks[usize::from(peg)].last();
        FOUR_MOVES.map(|(source, target)| {
            let outcome = match (top(source), top(target)) {
                (None, _) => Outcome::EmptySource,
                _ if self.last == Some((target, source)) => Outcome::UndoesLast,
                (Some(disk), Some(below)) if disk > below => Outcome::LargerOnSmaller,
                _ => Outcome::Chosen,
            };
            Candidate { source, target, outcome }
        })
    }
}

impl Iterator for ThreeStacks {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let chosen = |candidate: &Candidate| candidate.outcome == Outcome::Chosen;
        let Candidate { source, target, .. } = self.candidates().into_iter().find(chosen)?;
        let disk = self.stacks[usize::from(source)].pop()?;
        self.stacks[usize::from(target)].push(disk);
        self.last = Some((source, target));
        Some(Move { disk, source, target })
    }
}

/// Solves the adjacent puzzle from one end to the other with three stacks and no recursion.
///
/// # Errors
///
/// The puzzle is any other.
///
/// ```
/// use hanoi_core::{Puzzle, Rules, textbook};
///
/// let puzzle = Puzzle::tower(3, Rules::adjacent(3)?, 0, 2)?;
/// assert_eq!(textbook::three_stacks(&puzzle)?.count(), 26);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn three_stacks(puzzle: &Puzzle) -> Result<ThreeStacks, Error> {
    let (disks, source, target) = towers(puzzle, "three-stacks")?;
    if !puzzle.rules().is_adjacent() {
        return Err(unsuited("three-stacks", "adjacent rules"));
    }
    if source == MIDDLE || target == MIDDLE {
        return Err(unsuited("three-stacks", "a tower that goes from one end to the other"));
    }
    let mut stacks = [Vec::new(), Vec::new(), Vec::new()];
    stacks[usize::from(source)].extend((1..=disks).rev());
    Ok(ThreeStacks { stacks, last: None })
}
