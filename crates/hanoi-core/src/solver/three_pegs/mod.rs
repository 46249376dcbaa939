//! Any puzzle on three pegs, under any of the 64 rule sets, without search.
//!
//! In a shortest solution the largest misplaced disk never returns to a peg. So it moves once, or
//! twice by way of the third peg, and at each of its moves all smaller disks form a tower on the
//! remaining peg. The distance for n disks thus follows from twelve distances for n - 1: from the
//! start to each tower, between towers, and from each tower to the goal.

mod recurrence;
mod transfers;

pub(crate) use recurrence::Term;
pub(super) use transfers::TransferTable;

use crate::board::Board;
use crate::{Count, Error, Move, Rules};
use recurrence::{Length, Recurrence, with_length};

pub(super) fn distance(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
    fn climb<N: Length>(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
        let mut recurrence = Recurrence::<N>::new(rules);
        start.iter().zip(goal).for_each(|(&start, &goal)| recurrence.add_disk(start, goal));
        recurrence.distance()
    }
    with_length!(start.len(), climb(rules, start, goal))
}

pub(super) fn first_moves(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Vec<Move>, Error> {
    let mut board = Board::new(rules, start);
    let mut moves = board.legal_moves();
    let left = |&first: &Move| {
        board.play(first);
        let left = distance(rules, board.positions(), goal).ok();
        board.undo(first);
        left
    };
    let left: Vec<Option<Count>> = moves.iter().map(left).collect();
    let least = left.iter().flatten().min().ok_or_else(Error::unsolvable)?;
    let mut is_least = left.iter().map(|left| left.as_ref() == Some(least));
    moves.retain(|_| is_least.next() == Some(true));
    Ok(moves)
}

/// The table of a shortest solution, and its length.
pub(super) fn solve(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
) -> Result<(TransferTable, Count), Error> {
    fn climb<N: Length>(
        rules: &Rules,
        start: &[u8],
        goal: &[u8],
    ) -> Result<(TransferTable, Count), Error> {
        let mut recurrence = Recurrence::<N>::new(rules);
        let mut table = TransferTable::with_capacity(start.len());
        for (&start, &goal) in start.iter().zip(goal) {
            recurrence.add_disk(start, goal);
            table.push(recurrence.level());
        }
        Ok((table, recurrence.distance()?))
    }
    with_length!(start.len(), climb(rules, start, goal))
}

/// Hands over the [`Term`]s of each disk of `goal`, smallest first, by the peg that it stands on.
pub(crate) fn for_each_disk(rules: &Rules, goal: &[u8], visit: impl FnMut([Vec<Term>; 3])) {
    fn climb<N: Length>(rules: &Rules, goal: &[u8], visit: &mut dyn FnMut([Vec<Term>; 3])) {
        let mut recurrence = Recurrence::<N>::new(rules);
        for &goal in goal {
            visit([0, 1, 2].map(|peg| recurrence.terms(peg, goal)));
            recurrence.add_disk(goal, goal);
        }
    }
    with_length!(goal.len(), climb(rules, goal, &mut { visit }));
}
