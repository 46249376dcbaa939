//! A tower from one peg to another under classic rules, by searching half the way.
//!
//! Before the largest disk first moves, the others must clear its peg and one more. After it last
//! moves, they must do the same in reverse. So the distance is twice the fewest moves that clear
//! two pegs, plus one. In that question every peg but the source is interchangeable.

use crate::Move;
use crate::graph::{Ends, StateGraph};

/// By pegs from five: the tallest tower whose proof fits the default limits of a check. A slow test
/// measures them. On more pegs, every tower fits that is not too wide to search.
const TALLEST_CHECKED: [usize; 10] = [15, 15, 13, 13, 13, 13, 13, 14, 15, 15];

#[derive(Clone, Copy)]
pub(super) struct HalfWay {
    /// The disks above the largest.
    pub disks: usize,
    pub source: u8,
    pub target: u8,
}

impl HalfWay {
    /// The half of a puzzle that is a move of one tower, if it is one.
    pub(super) fn new(graph: &StateGraph, ends: Ends) -> Option<Self> {
        let tower = |state| {
            let pegs = graph.occupied(state, ends.disks);
            pegs.is_power_of_two().then_some(pegs.trailing_zeros() as u8)
        };
        let (source, target, disks) = (tower(ends.start)?, tower(ends.goal)?, ends.disks - 1);
        (disks > 0 && graph.is_classic()).then_some(Self { disks, source, target })
    }

    /// Whether the search is known to pass the default limits of a check.
    pub(super) fn is_too_tall_to_check(self, pegs: usize) -> bool {
        TALLEST_CHECKED.get(pegs.wrapping_sub(5)).is_some_and(|&tallest| self.disks >= tallest)
    }

    /// This many disks on the source, as both ends of a search.
    pub(super) fn tower(self, graph: &StateGraph, disks: usize) -> Ends {
        let tower =
            (0..disks).fold(0, |state, disk| graph.moved(state, disk, 0, self.source.into()));
        Ends { start: tower, goal: tower, disks }
    }

    /// The whole way, from moves that lead to `cleared`.
    pub(super) fn whole(self, graph: &StateGraph, half: &[Move], cleared: u64) -> Vec<Move> {
        let Self { disks, source, target } = self;
        let empty = !graph.occupied(cleared, disks) & !(1 << source);
        let half = half.iter().map(|&step| renamed(step, empty.trailing_zeros() as u8, target));
        let back = half.clone().rev().map(|step| {
            renamed(Move { source: step.target, target: step.source, ..step }, source, target)
        });
        half.chain([Move { disk: disks as u16 + 1, source, target }]).chain(back).collect()
    }
}

/// The move with the names of two pegs exchanged.
fn renamed(step: Move, a: u8, b: u8) -> Move {
    let name = |peg| if peg == a || peg == b { peg ^ a ^ b } else { peg };
    Move { source: name(step.source), target: name(step.target), ..step }
}
