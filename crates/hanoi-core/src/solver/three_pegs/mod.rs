//! Any puzzle on three pegs, under any of the 64 rule sets, without search.
//!
//! In a shortest solution the largest misplaced disk never returns to a peg. So it moves once, or
//! twice by way of the third peg, and at each of its moves all smaller disks form a tower on the
//! remaining peg. The distance for n disks thus follows from twelve distances for n - 1: from the
//! start to each tower, between towers, and from each tower to the goal.

mod matrices;
mod recurrence;
mod small_tower;
mod tracker;
mod transfers;

pub(super) use matrices::{BEYOND, Matrices, NARROW_DISKS};
pub(crate) use recurrence::{END, Lengths, Term, for_each_disk, with_disk, without_disk};
pub(crate) use small_tower::SmallTower;
pub(crate) use tracker::Tracker;
pub(super) use transfers::TransferTable;

use std::iter::once;

use num_bigint::BigUint;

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
    let best = Board::new(rules, start).best_moves(|_, after| distance(rules, after, goal).ok());
    Some(best).filter(|best| !best.is_empty()).ok_or_else(Error::unsolvable)
}

/// How many shortest ways there are: for each leg, the sum over its shortest routes of the product
/// of the ways for the smaller disks' legs.
pub(super) fn count(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
    fn climb<N: Length>(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
        let mut recurrence = Recurrence::<N>::new(rules);
        let mut ways = [[1_u8; 4]; 4].map(|row| row.map(BigUint::from));
        for (&start, &goal) in start.iter().zip(goal) {
            recurrence.add_disk(start, goal);
            let below = std::mem::take(&mut ways);
            for (from, to) in (0..16).map(|leg| (leg / 4, leg % 4)) {
                recurrence.shortest_routes((from, start), (to, goal), |stops| {
                    let (froms, tos) = (once(&from).chain(stops), stops.iter().chain(once(&to)));
                    ways[from][to] +=
                        froms.zip(tos).map(|(&a, &b)| &below[a][b]).product::<BigUint>();
                });
            }
        }
        recurrence.distance().map(|_| Count::from_big(ways[END][END].clone()))
    }
    with_length!(start.len(), climb(rules, start, goal))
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
