//! Moves and states that are written a part to a line.

use crate::answer::Slot;
use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Form, Opening, Parts, Piece, Place, Stacks, usual_peg};

/// The fields of one move, as in YAML.
#[derive(Default)]
pub(super) struct Fields {
    disk: Option<Value>,
    source: Option<Value>,
    target: Option<Value>,
    place: Option<Place<'static>>,
}

impl Fields {
    /// A field that the move already has begins the next.
    pub(super) fn has(&mut self, slot: Slot) -> bool {
        self.slot(slot).is_some()
    }

    pub(super) fn add(&mut self, slot: Slot, value: Value, place: &Place) {
        *self.slot(slot) = Some(value);
        self.place.get_or_insert_with(|| place.kept());
    }

    fn slot(&mut self, slot: Slot) -> &mut Option<Value> {
        match slot {
            Slot::Source => &mut self.source,
            Slot::Target => &mut self.target,
            Slot::Disk | Slot::Move => &mut self.disk,
        }
    }

    pub(super) fn finish(&mut self) -> Option<(Piece, Place<'static>)> {
        let Self { disk, source, target, place } = std::mem::take(self);
        let Some(target) = target.filter(|_| disk.or(source).is_some()) else {
            return Some((Piece::Broken(FIELDS), place?));
        };
        let mut candidate = Candidate::plain(Form::Keyed, Parts::new(disk, source, target));
        // A source and a target alone may be stating the task.
        (candidate.is_weak, candidate.is_deed) = (disk.is_none(), disk.is_some());
        candidate.pattern.opening = FIELDS;
        Some((Piece::Move(candidate), place?))
    }
}

/// An opening that such moves share with no others.
const FIELDS: Opening = Opening::Word(0);

/// The stacks of one state.
#[derive(Default)]
pub(super) struct Pegs {
    stacks: Stacks,
    /// The index of the last one's peg.
    last: Option<i64>,
    place: Option<Place<'static>>,
}

impl Pegs {
    /// Adds a stack, and gives the state once it has all `pegs`. They must come in their order.
    pub(super) fn add(
        &mut self,
        peg: Value,
        disks: Option<Vec<i64>>,
        pegs: i64,
        place: &Place,
    ) -> Option<(Piece, Place<'static>)> {
        let index = usual_peg(peg, 0);
        let follows =
            self.last.zip(index).is_some_and(|(last, index)| last.checked_add(1) == Some(index));
        if !follows {
            *self = Self { place: Some(place.kept()), ..Self::default() };
        }
        self.last = index;
        self.stacks.extend(disks);
        if self.stacks.len() as i64 != pegs {
            return None;
        }
        let Self { stacks, place, .. } = std::mem::take(self);
        Some((Piece::State { stacks, is_labelled: false }, place?))
    }
}
