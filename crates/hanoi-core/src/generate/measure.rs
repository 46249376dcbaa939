//! Exact distances and hints on four or more pegs, for pairs in which few of many disks move.
//!
//! Leaving disks out can only shorten a solution. So a shortest solution without them that is
//! still legal with them is a shortest one. If it is not legal, the disk in its way is put back.
//! Which solution the search finds decides only how soon the answer comes, never what it is.

use super::request::{Effort, Pair};
use crate::{Error, Move, Puzzle, Rules, State};

/// A disk that ends where it began is kept from the first if one of this many after it does not:
/// it is likely to be in the way.
const NEAR: usize = 4;

/// The fewest moves, or None if the goal cannot be reached.
pub(super) fn distance(
    rules: &Rules,
    pair: &Pair,
    effort: &mut Effort,
) -> Result<Option<u64>, Error> {
    Error::unless_unsolvable(settle(rules, pair, effort).map(|(_, distance)| distance))
}

/// Every move that begins a shortest solution, sorted. The pair must be solvable.
pub(super) fn hints(rules: &Rules, pair: &Pair, effort: &mut Effort) -> Result<Vec<Move>, Error> {
    let all = likely(pair);
    if all.len() == pair.core_size() {
        return part(rules, pair, &all, effort)?.hints_with(effort.limits);
    }
    let (kept, whole) = settle(rules, pair, effort)?;
    let mut hints = Vec::new();
    for hint in part(rules, pair, &kept, effort)?.hints_with(effort.limits)? {
        let index = kept[usize::from(hint.disk) - 1];
        let mut next = pair.clone();
        next.start[index] = hint.target;
        if blocker(&pair.start, index, hint).is_none()
            && distance(rules, &next, effort)? == Some(whole - 1)
        {
            hints.push(Move { disk: index as u16 + 1, ..hint });
        }
    }
    Ok(hints)
}

/// The indexes of the disks that are likely to move.
fn likely(pair: &Pair) -> Vec<usize> {
    let size = pair.core_size();
    let moves = |index: usize| pair.start[index] != pair.goal[index];
    (0..size).filter(|&index| (index..size.min(index + NEAR)).any(moves)).collect()
}

/// The indexes of some disks whose own puzzle has the pair's distance, and that distance.
fn settle(rules: &Rules, pair: &Pair, effort: &mut Effort) -> Result<(Vec<usize>, u64), Error> {
    let mut kept = likely(pair);
    loop {
        let puzzle = part(rules, pair, &kept, effort)?;
        let length = if kept.len() == pair.core_size() {
            puzzle.distance_with(effort.limits)?
        } else {
            let solution = puzzle.prove_with(effort.limits)?;
            let mut positions = pair.start.clone();
            let in_the_way = solution.moves().find_map(|made| {
                let index = kept[usize::from(made.disk) - 1];
                positions[index] = made.target;
                blocker(&positions, index, made)
            });
            if let Some(index) = in_the_way {
                kept.insert(kept.partition_point(|&other| other < index), index);
                continue;
            }
            solution.length().clone()
        };
        let too_long = || Error::limit("the puzzles are too long to search: ask for fewer disks");
        return Ok((kept, length.to_u64().ok_or_else(too_long)?));
    }
}

/// The smallest disk that stops the one at `index` from making this move.
fn blocker(positions: &[u8], index: usize, made: Move) -> Option<usize> {
    positions[..index].iter().position(|&peg| peg == made.source || peg == made.target)
}

/// The puzzle of the disks at these indexes alone, which is about to be searched.
fn part(rules: &Rules, pair: &Pair, kept: &[usize], effort: &mut Effort) -> Result<Puzzle, Error> {
    effort.spend(Effort::BEAT)?;
    let state = |all: &[u8]| {
        State::from_positions(rules.pegs(), kept.iter().map(|&index| all[index]).collect())
    };
    Puzzle::new(rules.clone(), state(&pair.start), state(&pair.goal))
}
