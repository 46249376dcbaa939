//! A place in a plan, from which its parts come in one direction.

use crate::Count;
use crate::solver::part::{Kind, Part, Split};
use crate::solver::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

pub(super) struct Cursor {
    direction: Direction,
    /// What is left of the transfers under way, with the next part on top.
    pending: Vec<Part>,
    /// The place among the plan's own parts of the one under way.
    place: usize,
}

impl Cursor {
    /// A cursor that gives move `index` first. That move must exist.
    pub(super) fn at(plan: &Plan, index: Count, direction: Direction) -> Self {
        // With this much room the stack never grows, so that iterating allocates nothing.
        let pending = Vec::with_capacity(plan.depth() * (Split::MOST - 1) + 1);
        let mut cursor = Self { direction, pending, place: 0 };
        let (place, first) = plan.descend(index, |before, after| {
            cursor.push(if direction == Direction::Forward { after } else { before });
        });
        cursor.pending.push(first.into());
        cursor.place = place;
        cursor
    }

    /// The next part, split until it has at most `longest` moves. There must be one.
    #[inline(always)]
    pub(super) fn next(&mut self, plan: &Plan, longest: usize) -> Part {
        loop {
            let part = self.pending.pop().unwrap_or_else(|| {
                match self.direction {
                    Direction::Forward => self.place += 1,
                    Direction::Backward => self.place -= 1,
                }
                plan.parts[self.place]
            });
            match part.kind() {
                Kind::Transfer(tower) if *plan.length_of(part) > longest as u64 => {
                    self.push(&plan.split(tower));
                }
                _ => return part,
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, parts: &[Part]) {
        match self.direction {
            Direction::Forward => parts.iter().rev().for_each(|&part| self.pending.push(part)),
            Direction::Backward => parts.iter().for_each(|&part| self.pending.push(part)),
        }
    }
}
