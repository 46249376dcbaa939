//! The totals beside a list.

use crate::{Note, NoteKind};

/// A stated number of moves.
pub(super) struct Total {
    pub digits: String,
    pub line: u64,
}

pub(super) struct Totals {
    before: Option<Total>,
    after: Option<Total>,
    are_judged: bool,
}

impl Totals {
    pub(super) fn new(before: Option<Total>) -> Self {
        Self { before, after: None, are_judged: true }
    }

    pub(super) fn add(&mut self, total: Total) {
        self.after.get_or_insert(total);
    }

    /// A count among the moves is of a part of them, so those beside the list may be too.
    pub(super) fn list_goes_on(&mut self) {
        if self.after.is_some() {
            self.give_up();
        }
    }

    /// The number of moves is not known.
    pub(super) fn give_up(&mut self) {
        self.are_judged = false;
    }

    pub(super) fn note(self, length: u64) -> Option<Note> {
        let mut totals = self.before.into_iter().chain(self.after);
        let Total { digits, line } = totals.find(|total| total.digits.parse() != Ok(length))?;
        let message = format!("the total is given as {digits}, but the list has {length}");
        self.are_judged.then_some(Note { kind: NoteKind::WrongTotal, line, message })
    }
}
