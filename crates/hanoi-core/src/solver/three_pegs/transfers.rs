//! The routes that the recurrence chose, as the parts of a plan.

use super::recurrence::{END, Length, Level, Route, Routes, peg};
use crate::solver::part::{Part, Split, Transfer};
use crate::{Count, Move};

/// The route of every leg and the length of every transfer, with a row for each disk.
pub(crate) struct TransferTable(Vec<Row>);

struct Row {
    routes: Routes,
    /// From each tower to the next peg round, and to the one after.
    lengths: [[Count; 2]; 3],
}

/// The smallest `disks` disks going from one place to another.
#[derive(Clone, Copy)]
struct Leg {
    disks: u16,
    from: usize,
    to: usize,
}

impl Leg {
    #[inline]
    fn transfer(self) -> Part {
        let (disks, source, target) = (self.disks, self.from as u8, self.to as u8);
        Part::from(Transfer { disks, source, target, ..Transfer::default() })
    }
}

impl TransferTable {
    pub(super) fn with_capacity(disks: usize) -> Self {
        Self(Vec::with_capacity(disks))
    }

    /// Adds the row of the next larger disk.
    pub(super) fn push<N: Length>(&mut self, Level { routes, lengths }: &Level<N>) {
        let length = |from: usize, step: usize| lengths[from][(from + step) % 3].count();
        let lengths = [0, 1, 2].map(|from| [length(from, 1), length(from, 2)]);
        self.0.push(Row { routes: *routes, lengths });
    }

    #[inline]
    pub(crate) fn length(&self, tower: Transfer) -> &Count {
        let step = (tower.target + 2 - tower.source) % 3;
        &self.0[usize::from(tower.disks) - 1].lengths[usize::from(tower.source)][usize::from(step)]
    }

    #[inline(always)]
    pub(crate) fn split(&self, tower: Transfer) -> Split {
        let Transfer { disks: disk, source, target, .. } = tower;
        let third = 3 - source - target;
        let step = |source, target| Part::from(Move { disk, source, target });
        let smaller = |source, target| {
            Part::from(Transfer { disks: disk - 1, source, target, ..Transfer::default() })
        };
        match self.0[usize::from(disk) - 1].routes[usize::from(source)][usize::from(target)] {
            Route::Direct if disk == 1 => Split::of([step(source, target)]),
            _ if disk == 1 => Split::of([step(source, third), step(third, target)]),
            Route::Direct => {
                Split::of([smaller(source, third), step(source, target), smaller(third, target)])
            }
            _ => Split::of([
                smaller(source, target),
                step(source, third),
                smaller(target, source),
                step(third, target),
                smaller(source, target),
            ]),
        }
    }

    /// The way from the start to the goal, as moves and transfers.
    pub(crate) fn parts(&self, start: &[u8], goal: &[u8]) -> Vec<Part> {
        enum Pending {
            Leg(Leg),
            Move(Move),
        }
        let mut parts = Vec::new();
        let mut stack = vec![Pending::Leg(Leg { disks: start.len() as u16, from: END, to: END })];
        while let Some(next) = stack.pop() {
            let leg = match next {
                Pending::Move(made) => {
                    parts.push(Part::from(made));
                    continue;
                }
                Pending::Leg(Leg { disks: 0, .. }) => continue,
                Pending::Leg(leg) if leg.from != END && leg.to != END => {
                    parts.push(leg.transfer());
                    continue;
                }
                Pending::Leg(leg) => leg,
            };
            let (Leg { disks: disk, from, to }, index) = (leg, usize::from(leg.disks) - 1);
            let (source, target) = (peg(from, start[index]), peg(to, goal[index]));
            let step = |source, target| Pending::Move(Move { disk, source, target });
            let smaller = |from, to| Pending::Leg(Leg { disks: disk - 1, from, to });
            let third = 3u8.wrapping_sub(source + target);
            // The stack takes each route's pieces last first.
            match self.0[index].routes[from][to] {
                Route::Stay => stack.push(smaller(from, to)),
                Route::Direct => stack.extend([
                    smaller(third.into(), to),
                    step(source, target),
                    smaller(from, third.into()),
                ]),
                Route::Around => stack.extend([
                    smaller(source.into(), to),
                    step(third, target),
                    smaller(target.into(), source.into()),
                    step(source, third),
                    smaller(from, target.into()),
                ]),
                Route::Blocked => unreachable!("no route is chosen that has a blocked leg"),
            }
        }
        parts
    }
}
