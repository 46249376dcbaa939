//! What the values of a list stand for, and so which move each candidate is.

use super::columns::Columns;
use super::labels::Labels;
use super::pegs::Pegs;
use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Flaw, Form, Parts};
use crate::answer::setup::Setup;
use crate::board::peg_name;
use crate::{Attempt, Move, PegBase, Puzzle};

#[derive(Default)]
pub(crate) struct Legend {
    columns: Columns,
    pegs: Pegs,
    labels: Labels,
    /// The list has a disk 0.
    pub(super) disks_count_from_zero: bool,
    /// Some action has a disk for a place, so each place must be just what is left or landed on.
    places_are_exact: bool,
}

impl Legend {
    /// For a format, which leaves nothing to settle.
    pub(crate) fn fixed(base: Option<PegBase>) -> Self {
        Self { pegs: Pegs::fixed(base), ..Self::default() }
    }

    pub(super) fn settle(moves: &[&Candidate], puzzle: &Puzzle, setup: &Setup) -> Self {
        let columns = Columns::settle(moves, setup);
        let pegs_of =
            |own: &&Candidate| columns.source(&own.parts).into_iter().chain([own.parts.target]);
        let mut written = Vec::with_capacity(2 * moves.len());
        moves.iter().flat_map(pegs_of).for_each(|peg| written.push(peg));
        let has_place = written.iter().any(|peg| matches!(peg, Value::PlaceOf(_)));
        Self {
            pegs: Pegs::settle(&written, puzzle, setup),
            labels: Labels::default(),
            disks_count_from_zero: moves
                .iter()
                .any(|own| columns.disk(&own.parts) == Some(Value::Number(0))),
            places_are_exact: has_place && moves.iter().all(|own| own.pattern.form == Form::Action),
            columns,
        }
    }

    pub(super) fn base(&self) -> Option<PegBase> {
        self.pegs.base
    }

    /// The move that these parts are, on a board with these `positions`.
    #[inline]
    pub(super) fn attempt(
        &mut self,
        parts: &Parts<Value>,
        positions: &[u8],
        setup: &Setup,
    ) -> Result<Attempt, Flaw> {
        let source = match self.columns.source(parts) {
            Some(source) => Some(self.peg(source, positions, setup)?),
            None => None,
        };
        let target = self.peg(parts.target, positions, setup)?;
        let disk = match self.columns.disk(parts) {
            None => None,
            Some(Value::Number(number)) => Some(self.disk(number)),
            Some(Value::Size(size)) => Some(size),
            Some(label) => self.labels.disk(label, source, positions),
        };
        let source = match (source, disk) {
            (Some(source), _) => source,
            // A disk that the puzzle lacks is refused from any peg.
            (None, Some(disk)) => place_of(disk, positions).unwrap_or(0),
            (None, None) => return Err(Flaw::NoSource),
        };
        Ok(Attempt { disk, source, target })
    }

    #[inline(always)]
    fn peg(&self, value: Value, positions: &[u8], setup: &Setup) -> Result<i64, Flaw> {
        match value {
            Value::PlaceOf(disk) => place_of(self.disk(disk), positions).ok_or(Flaw::WrongPlace),
            _ => self.pegs.index(value, setup),
        }
    }

    #[inline]
    fn disk(&self, number: i64) -> i64 {
        number.saturating_add(self.disks_count_from_zero.into())
    }

    /// Whether each place of an action is the disk that is left or landed on, or else its bare peg.
    #[inline]
    pub(super) fn fits_places(&self, parts: &Parts<Value>, made: Move, positions: &[u8]) -> bool {
        let is_right = |place: Option<Value>, peg: u8| {
            let mut larger = (1..).zip(positions).skip(made.disk.into());
            let under = larger.find(|&(_, &own)| own == peg).map(|(disk, _)| disk);
            match place {
                Some(Value::PlaceOf(disk)) => under == Some(self.disk(disk)),
                _ => under.is_none(),
            }
        };
        !self.places_are_exact
            || is_right(parts.source, made.source) && is_right(Some(parts.target), made.target)
    }

    /// What an answer with these parts would call `peg`.
    pub(super) fn peg_name(&self, peg: i64, parts: &Parts<Value>, setup: &Setup) -> String {
        let like = self.columns.source(parts).unwrap_or(parts.target);
        self.pegs.name(peg, like, setup).unwrap_or_else(|| peg_name(peg))
    }
}

/// The peg that a disk is on, if the puzzle has that disk.
fn place_of(disk: i64, positions: &[u8]) -> Option<i64> {
    let index = usize::try_from(disk).ok()?.checked_sub(1)?;
    positions.get(index).map(|&peg| peg.into())
}
