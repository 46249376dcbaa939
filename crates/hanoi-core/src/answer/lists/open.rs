//! The lists that may yet go on.

use super::choice::Choice;
use super::list::{List, Section};
use crate::answer::Context;

/// A list ends once this many others have had a move since its last.
const MOST_OPEN: usize = 8;

#[derive(Default)]
pub(super) struct OpenLists {
    /// In the order of their last moves.
    pub lists: Vec<List>,
    /// The best of those that have ended.
    pub choice: Choice,
}

impl OpenLists {
    pub(super) fn in_section(&self, section: Section) -> Option<usize> {
        self.lists.iter().rposition(|list| list.section == section)
    }

    pub(super) fn begin(&mut self, list: List, context: &mut Context) -> &mut List {
        if self.lists.len() == MOST_OPEN {
            let oldest = self.lists.remove(0);
            self.close(oldest, context);
        }
        self.lists.push(list);
        self.bring_forward(self.lists.len() - 1)
    }

    /// Makes this the list with the latest move.
    pub(super) fn bring_forward(&mut self, index: usize) -> &mut List {
        let last = self.lists.len() - 1;
        if index != last {
            self.lists[index..].rotate_left(1);
        }
        &mut self.lists[last]
    }

    pub(super) fn close_all(&mut self, context: &mut Context) {
        for list in std::mem::take(&mut self.lists) {
            self.close(list, context);
        }
    }

    pub(super) fn close(&mut self, list: List, context: &mut Context) {
        match &mut context.every {
            _ if !list.is_real(context.setup.pegs) => {}
            Some(every) => every.push(list),
            None => self.choice.offer(list),
        }
    }
}
