//! The short path for the towers of lessons and games: a constant table, and no plan.
//!
//! A tower begins by moving the tower of one disk fewer. So the moves of the tallest tower in the
//! table begin with those of every smaller one.

use std::ops::ControlFlow;

use crate::{Move, Rules};

/// The moves in a row of the table: those of 8 classic disks, which is room for 5 adjacent ones.
const ROW: usize = 255;

/// Taller towers are left to the engine, which needs no deep stack.
const MOST_DISKS: usize = 32;

const MIDDLE: u8 = 1;

/// By rules, source and target: the moves of the tallest listed tower.
static TABLE: [[[[Move; ROW]; 3]; 3]; 2] = [rows(Kind::Classic), rows(Kind::Adjacent)];

#[derive(Clone, Copy)]
enum Kind {
    Classic,
    Adjacent,
}

impl Kind {
    #[inline]
    const fn tallest_listed(self) -> u16 {
        match self {
            Self::Classic => 8,
            Self::Adjacent => 5,
        }
    }
}

/// A tower going to another of three pegs, under classic or adjacent rules.
#[derive(Clone, Copy)]
pub(crate) struct SmallTower {
    kind: Kind,
    disks: u16,
    source: u8,
    target: u8,
}

impl SmallTower {
    #[inline]
    pub(crate) fn new(disks: usize, rules: &Rules, source: u8, target: u8) -> Option<Self> {
        let kind = match (rules.pegs(), [0, 1, 2].map(|peg| rules.targets(peg))) {
            (3, [0b110, 0b101, 0b011]) => Kind::Classic,
            (3, [0b010, 0b101, 0b010]) => Kind::Adjacent,
            _ => return None,
        };
        let is_small = disks <= MOST_DISKS && source != target && source < 3 && target < 3;
        is_small.then_some(Self { kind, disks: disks as u16, source, target })
    }

    /// All its moves, if the table has them.
    #[inline]
    pub(crate) fn listed(self) -> Option<&'static [Move]> {
        let missing_disks = self.kind.tallest_listed().checked_sub(self.disks)?;
        // With each disk more, the smaller ones begin by going to the other peg. Under adjacent
        // rules, the way from an end to either peg begins in the same way.
        let target = if missing_disks % 2 == 0 { self.target } else { self.third() };
        let length = match self.kind {
            Kind::Classic => (1 << self.disks) - 1,
            Kind::Adjacent => {
                let end_to_end = [0, 2, 8, 26, 80, 242][usize::from(self.disks)];
                if self.is_direct() { end_to_end / 2 } else { end_to_end }
            }
        };
        Some(&TABLE[self.kind as usize][usize::from(self.source)][usize::from(target)][..length])
    }

    /// Hands over all its moves, a block at a time.
    #[inline]
    pub(crate) fn walk<B>(
        self,
        visit: &mut impl FnMut(&[Move]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.listed() {
            Some(moves) => visit(moves),
            None => self.walk_in_parts(visit),
        }
    }

    /// The textbook recursion, down to the table.
    fn walk_in_parts<B>(self, visit: &mut impl FnMut(&[Move]) -> ControlFlow<B>) -> ControlFlow<B> {
        let (Self { disks: disk, source, target, .. }, third) = (self, self.third());
        if self.is_direct() {
            self.smaller(source, third).walk(visit)?;
            visit(&[Move { disk, source, target }])?;
            self.smaller(third, target).walk(visit)
        } else {
            self.smaller(source, target).walk(visit)?;
            visit(&[Move { disk, source, target: MIDDLE }])?;
            self.smaller(target, source).walk(visit)?;
            visit(&[Move { disk, source: MIDDLE, target }])?;
            self.smaller(source, target).walk(visit)
        }
    }

    /// The same recursion at compile time. Writes the moves from `at` on, and returns their end.
    const fn write(self, row: &mut [Move; ROW], mut at: usize) -> usize {
        let (Self { disks: disk, source, target, .. }, third) = (self, self.third());
        if disk == 0 {
            at
        } else if self.is_direct() {
            at = self.smaller(source, third).write(row, at);
            row[at] = Move { disk, source, target };
            self.smaller(third, target).write(row, at + 1)
        } else {
            at = self.smaller(source, target).write(row, at);
            row[at] = Move { disk, source, target: MIDDLE };
            at = self.smaller(target, source).write(row, at + 1);
            row[at] = Move { disk, source: MIDDLE, target };
            self.smaller(source, target).write(row, at + 1)
        }
    }

    /// Whether the largest disk may go straight to the target.
    #[inline]
    const fn is_direct(self) -> bool {
        matches!(self.kind, Kind::Classic) || self.third() != MIDDLE
    }

    #[inline]
    const fn third(self) -> u8 {
        3 - self.source - self.target
    }

    #[inline]
    const fn smaller(self, source: u8, target: u8) -> Self {
        Self { disks: self.disks - 1, source, target, ..self }
    }
}

const fn rows(kind: Kind) -> [[[Move; ROW]; 3]; 3] {
    let mut rows = [[[Move { disk: 0, source: 0, target: 0 }; ROW]; 3]; 3];
    let mut pair = 0;
    while pair < 9 {
        let (source, target) = (pair / 3, pair % 3);
        if source != target {
            let tower = SmallTower { kind, disks: kind.tallest_listed(), source, target };
            tower.write(&mut rows[source as usize][target as usize], 0);
        }
        pair += 1;
    }
    rows
}
