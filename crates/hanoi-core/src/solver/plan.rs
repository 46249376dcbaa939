//! A solution in compressed form: single moves, and transfers of whole towers that split on demand.

use super::frame_stewart;
use super::part::{Kind, Part, Split, Transfer};
use super::three_pegs::{self, SmallTower};
use crate::state::tower_peg;
use crate::{Count, Error, Move, Rules};

/// How long each transfer is, and how it splits.
enum Transfers {
    /// The plan lists every move.
    None,
    ThreePegs(three_pegs::TransferTable),
    FrameStewart(frame_stewart::SplitTable),
}

pub(crate) struct Plan {
    pub(crate) parts: Vec<Part>,
    pub(crate) length: Count,
    transfers: Transfers,
    /// All the moves, if they stand in a constant table.
    pub(crate) constant: Option<&'static [Move]>,
}

static ONE: Count = Count::from_u128(1);

impl Plan {
    fn new(parts: Vec<Part>, length: Count, transfers: Transfers) -> Self {
        Self { parts, length, transfers, constant: None }
    }

    pub(super) fn three_pegs(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Self, Error> {
        let small = || SmallTower::new(start.len(), rules, tower_peg(start)?, tower_peg(goal)?);
        if let Some(moves) = small().and_then(SmallTower::listed) {
            return Ok(Self { constant: Some(moves), ..Self::listed(moves.iter().copied()) });
        }
        let (table, length) = three_pegs::solve(rules, start, goal)?;
        Ok(Self::new(table.parts(start, goal), length, Transfers::ThreePegs(table)))
    }

    pub(super) fn frame_stewart(towers: frame_stewart::Towers) -> Self {
        let (whole, table) = towers.solve();
        Self::new(vec![whole], towers.length(), Transfers::FrameStewart(table))
    }

    pub(crate) fn listed(moves: impl IntoIterator<Item = Move>) -> Self {
        let parts: Vec<_> = moves.into_iter().map(Part::from).collect();
        let length = Count::from(parts.len() as u64);
        Self::new(parts, length, Transfers::None)
    }

    #[inline(always)]
    pub(crate) fn length_of(&self, part: Part) -> &Count {
        match (part.kind(), &self.transfers) {
            (Kind::Move(_), _) => &ONE,
            (Kind::Transfer(tower), Transfers::ThreePegs(table)) => table.length(tower),
            (Kind::Transfer(tower), Transfers::FrameStewart(table)) => table.length(tower),
            (Kind::Transfer(_), Transfers::None) => unreachable!("a listed plan has no transfer"),
        }
    }

    #[inline(always)]
    pub(crate) fn split(&self, tower: Transfer) -> Split {
        match &self.transfers {
            Transfers::ThreePegs(table) => table.split(tower),
            Transfers::FrameStewart(table) => table.split(tower),
            Transfers::None => unreachable!("a listed plan has no transfer"),
        }
    }

    /// The most transfers that lie one within another: each has fewer disks than the last.
    pub(crate) fn depth(&self) -> usize {
        let disks = |part: &Part| match part.kind() {
            Kind::Move(_) => 0,
            Kind::Transfer(tower) => tower.disks.into(),
        };
        match self.transfers {
            Transfers::None => 0,
            _ => self.parts.iter().map(disks).max().unwrap_or(0),
        }
    }

    /// Finds move `index`, which must exist. Returns the place among `self.parts` of the part that
    /// holds it, and the move. `within` hears the parts before and after it in each transfer on the
    /// way down.
    pub(crate) fn descend(
        &self,
        mut index: Count,
        mut within: impl FnMut(&[Part], &[Part]),
    ) -> (usize, Move) {
        let place = match (&self.transfers, index.to_u64()) {
            (Transfers::None, Some(index)) => index as usize,
            _ => self.locate(&self.parts, &mut index),
        };
        let mut part = self.parts[place];
        loop {
            match part.kind() {
                Kind::Move(found) => return (place, found),
                Kind::Transfer(tower) => {
                    let split = self.split(tower);
                    let place = self.locate(&split, &mut index);
                    within(&split[..place], &split[place + 1..]);
                    part = split[place];
                }
            }
        }
    }

    /// The place of the part that holds move `index`, which becomes an index within that part.
    #[inline]
    fn locate(&self, parts: &[Part], index: &mut Count) -> usize {
        let holds = |&part: &Part| !index.take(self.length_of(part));
        parts.iter().position(holds).expect("the index is within the parts")
    }
}
