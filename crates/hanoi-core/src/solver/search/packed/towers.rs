//! A tower from one peg to another under classic rules, by searching half the way.
//!
//! Before the largest disk first moves, the others must clear its peg and one more. After it last
//! moves, they must do the same in reverse. So the distance is twice the fewest moves that clear
//! two pegs, plus one. In that question every peg but the source is interchangeable.

use super::super::super::frame_stewart;
use super::super::budget::Budget;
use super::quotient::Quotient;
use super::{Search, Wanted};
use crate::graph::Direction::Forward;
use crate::graph::{Ends, StateGraph};
use crate::{Error, MAX_PEGS, Move};

pub(super) struct Towers<'a> {
    graph: &'a StateGraph,
    /// The disks above the largest.
    disks: usize,
    source: u8,
    target: u8,
}

impl<'a> Towers<'a> {
    /// The puzzle as a move of one tower, if it is one.
    pub(super) fn new(graph: &'a StateGraph, ends: Ends) -> Option<Self> {
        let tower = |state| {
            let pegs = graph.occupied(state, ends.disks);
            pegs.is_power_of_two().then_some(pegs.trailing_zeros() as u8)
        };
        let (source, target, disks) = (tower(ends.start)?, tower(ends.goal)?, ends.disks - 1);
        (disks > 0 && graph.is_classic()).then_some(Self { graph, disks, source, target })
    }

    pub(super) fn distance(&self, budget: &mut Budget) -> Result<u64, Error> {
        Ok(2 * self.clear(budget)?.0.distance() + 1)
    }

    pub(super) fn path(&self, budget: &mut Budget) -> Result<Vec<Move>, Error> {
        let (mut search, cleared) = self.clear(budget)?;
        let mut half = Vec::new();
        search.walk_home(cleared, Forward, &mut half, budget)?;
        let Self { graph, disks, source, target } = *self;
        let empty = !graph.occupied(cleared, disks) & !(1 << source);
        let half = half.iter().map(|&step| renamed(step, empty.trailing_zeros() as u8, target));
        let back = half.clone().map(|step| {
            renamed(Move { source: step.target, target: step.source, ..step }, source, target)
        });
        let largest = Move { disk: disks as u16 + 1, source, target };
        Ok(half.rev().chain([largest]).chain(back).collect())
    }

    /// Searches as far as the nearest state that leaves the source and another peg empty. The
    /// smaller towers come first, since their answers prune the search of the next.
    fn clear(&self, budget: &mut Budget) -> Result<(Search<'a>, u64), Error> {
        let (mut fewest, mark) = (vec![0], budget.memory.used());
        while fewest.len() < self.disks {
            let depth = self.clear_next(&fewest, budget)?.0.distance();
            fewest.push(depth);
            budget.memory.release_to(mark);
        }
        self.clear_next(&fewest, budget)
    }

    /// [`Self::clear`] for `fewest.len()` disks, given the answer for every smaller number.
    fn clear_next(&self, fewest: &[u64], budget: &mut Budget) -> Result<(Search<'a>, u64), Error> {
        let Self { graph, source, target, .. } = *self;
        let (disks, pegs) = (fewest.len(), graph.pegs());
        // Frame-Stewart's way exists, shortest or not, so no longer one need be followed.
        let known = frame_stewart::Towers { disks: disks + 1, pegs, source, target }.length();
        let most = known.to_u64().map_or(u64::MAX, |length| length / 2);
        // The disks on the source need as many moves as they would alone, and those on the peg
        // that is to be emptied need one each.
        let least_left = |state| {
            let mut heights = [0u8; MAX_PEGS];
            (0..disks).for_each(|disk| heights[graph.peg(state, disk)] += 1);
            let on_source = std::mem::replace(&mut heights[usize::from(source)], u8::MAX);
            let lowest = heights[..pegs].iter().copied().fold(u8::MAX, u8::min);
            fewest[usize::from(on_source)] + u64::from(lowest)
        };

        let tower = (0..disks).fold(0, |state, disk| graph.moved(state, disk, 0, source.into()));
        let ends = Ends { start: tower, goal: tower, disks };
        let mut search = Search::new(Quotient::new(graph, ends), ends, budget)?;
        loop {
            budget.counter.rule_out_below(2 * search.distance() + 3);
            search.deepen(Forward, Wanted::One, &mut Vec::new(), budget)?;
            let (depth, mut kept) = (search.distance(), 0);
            let frontier = &mut search.frontiers[Forward as usize];
            assert!(depth <= most, "Frame-Stewart's way clears two pegs");
            for at in 0..frontier.len() {
                let state = frontier[at];
                match least_left(state) {
                    0 => return Ok((search, state)),
                    left if depth + left > most => {}
                    _ => (frontier[kept], kept) = (state, kept + 1),
                }
                budget.tick(1)?;
            }
            frontier.truncate(kept);
        }
    }
}

/// The move with the names of two pegs exchanged.
fn renamed(step: Move, a: u8, b: u8) -> Move {
    let name = |peg| if peg == a || peg == b { peg ^ a ^ b } else { peg };
    Move { source: name(step.source), target: name(step.target), ..step }
}
