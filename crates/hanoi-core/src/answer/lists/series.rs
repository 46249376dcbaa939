//! A series of printed states, as the list of the moves between them.

use super::list::List;
use crate::answer::Context;
use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Flaw, Form, Parts, Place, Stacks};

#[derive(Default)]
pub(super) struct Series {
    list: Option<List>,
    /// The peg of each disk in the last state. Before the first it is the start.
    positions: Option<Vec<u8>>,
}

impl Series {
    /// Takes the next state. If that begins the series again, it gives the one before.
    pub(super) fn add(
        &mut self,
        stacks: &Stacks,
        is_labelled: bool,
        place: &Place,
        context: &mut Context,
    ) -> Option<List> {
        let before = self.positions.as_ref().unwrap_or(&context.setup.start);
        let after = positions(stacks, before.len());
        let made = after.as_ref().and_then(|after| move_between(before, after));
        if let Some(next) = made {
            let list = self.list.get_or_insert_with(|| List::new(&next, place, 0, None));
            list.push(&next, place, context);
        } else if after.as_ref() == Some(&context.setup.start) {
            return std::mem::take(self).finish(context);
        } else if let Some(list) = &mut self.list {
            // "Final state:" may repeat the last.
            if !is_labelled || after.as_ref() != Some(before) {
                list.flaw(Flaw::NoSingleMove, place, context);
            }
        }
        self.positions = after.or(self.positions.take());
        None
    }

    /// A start and a goal alone are the puzzle, unless the caller has said to expect states.
    pub(super) fn finish(self, context: &Context) -> Option<List> {
        self.list.filter(|list| list.length > 1 || context.setup.disk_order.is_some())
    }
}

fn move_between(before: &[u8], after: &[u8]) -> Option<Candidate> {
    let moved: Vec<usize> = (0..before.len()).filter(|&disk| before[disk] != after[disk]).collect();
    let [disk] = moved[..] else { return None };
    let (source, target) = (Value::Index(before[disk]), Value::Index(after[disk]));
    let parts = Parts::new(Some(Value::Size(disk as i64 + 1)), Some(source), target);
    Some(Candidate::plain(Form::Implied, parts))
}

/// The peg of each disk, if `stacks` hold each once. Zeros pad a stack to its full height.
fn positions(stacks: &Stacks, disks: usize) -> Option<Vec<u8>> {
    let mut positions = vec![None; disks];
    for (peg, stack) in (0..).zip(stacks) {
        for &disk in stack.iter().filter(|&&disk| disk != 0) {
            let position = positions.get_mut(usize::try_from(disk).ok()? - 1)?;
            if position.replace(peg).is_some() {
                return None;
            }
        }
    }
    positions.into_iter().collect()
}
