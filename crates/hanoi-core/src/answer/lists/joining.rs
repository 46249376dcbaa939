//! Which list a move joins, and which it is a stray to.

use super::list::List;
use super::{Gap, Lists};
use crate::answer::Context;
use crate::answer::piece::{Candidate, Flaw, Form, Place};

impl Lists {
    pub(super) fn add(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        if next.is_implied() || !self.add_in_brackets(next, place, context) {
            self.add_in_the_open(next, place, context);
        }
        self.gap = Gap::Nothing;
        self.is_declaring = false;
        self.bad_item = None;
        self.total = None;
    }

    /// If the move is within a list's brackets, adds it to that list and says so.
    fn add_in_brackets(&mut self, next: &Candidate, place: &Place, context: &mut Context) -> bool {
        let Some((section, flaw)) = self.brackets.take_move() else { return false };
        let list = match self.open.in_section(section) {
            Some(index) => self.open.bring_forward(index),
            None => {
                let mut list = List::new(next, place, section, self.total.take());
                (list.is_declared, list.is_in_brackets) = (true, true);
                self.open.begin(list, context)
            }
        };
        if let Some((flaw, place)) = flaw {
            list.flaw(flaw, &place, context);
        }
        // An object may give its move in its fields, and again in words.
        let is_retold = list.last.pattern.form != next.pattern.form && next.repeats(&list.last);
        if !is_retold {
            list.push(next, place, context);
        }
        true
    }

    fn add_in_the_open(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        let own = self.list_that_takes(next, context.setup.disks);
        let starts_over = own.is_none() && next.has_step && next.number() <= Some(1);
        if starts_over && !next.is_implied() {
            self.open.close_all(context);
        }
        let has_other_lists = self.open.lists.len() > usize::from(own.is_some());
        if has_other_lists && next.is_deed && !next.is_implied() {
            self.show_stray(own, next, place);
        }
        let section = self.section;
        let list = match own {
            Some(index) => self.open.bring_forward(index),
            None => self.begin_list(next, place, context),
        };
        list.section = section;
        list.push(next, place, context);
    }

    fn list_that_takes(&mut self, next: &Candidate, disks: i64) -> Option<usize> {
        let last = self.open.lists.len().checked_sub(1)?;
        let takes = |&index: &usize| {
            let is_adjacent = index == last && self.gap == Gap::Nothing;
            self.open.lists[index].takes(next, self.section, is_adjacent, disks)
        };
        // The titles of a list's parts may be numbered too, so the list that awaits this step wins.
        let is_awaited = |&index: &usize| {
            next.number().is_some_and(|step| self.open.lists[index].expects_step(step))
        };
        let mut takers = (0..=last).rev().filter(takes);
        if let Some(index) = takers.clone().find(is_awaited).or_else(|| takers.next()) {
            return Some(index);
        }
        let list = &mut self.open.lists[last];
        let is_beside = list.section == self.section && self.gap <= Gap::Blank;
        if is_beside && list.is_prompted_start_of(next) {
            list.adopt_pattern(next);
            return Some(last);
        }
        None
    }

    fn begin_list(&mut self, first: &Candidate, place: &Place, context: &mut Context) -> &mut List {
        let mut list = List::new(first, place, self.section, self.total.take());
        list.is_declared = self.is_declaring && !first.pattern.is_in_prose;
        if let Some((number, place)) = self.bad_item.take() {
            // Item 0 shows the start.
            let is_before = |number: i64| number > 0 && first.number() == number.checked_add(1);
            if number.is_none_or(is_before) && !first.is_implied() {
                list.flaw(Flaw::NoMove, &place, context);
            }
        }
        self.open.begin(list, context)
    }

    /// Shows a move to the lists that it does not join.
    fn show_stray(&mut self, own: Option<usize>, stray: &Candidate, place: &Place) {
        let (section, pattern) = (self.section, stray.pattern);
        // A sentence, or another field of an object, explains the bracket or the fence before it.
        let explains = pattern.is_in_prose || self.brackets.is_in_object();
        // Numbers alone, beside lettered pegs, are more likely a stack or a drawing.
        let is_numbers = matches!(pattern.form, Form::Row { .. } | Form::Tuple { .. })
            && pattern.has_numbered_pegs;
        self.pass(Some(stray), place, |index, list| {
            let is_explained = explains && list.section != section;
            let is_drawing = is_numbers && !list.pattern.has_numbered_pegs;
            Some(index) != own && !is_explained && !is_drawing
        });
    }

    /// Shows a line that is not in their pattern to the lists that it `concerns`.
    pub(super) fn pass(
        &mut self,
        told: Option<&Candidate>,
        place: &Place,
        concerns: impl Fn(usize, &List) -> bool,
    ) {
        let count = self.open.lists.len();
        for (index, list) in self.open.lists.iter_mut().enumerate() {
            if concerns(index, list) && !list.is_implied() {
                list.pass(told, place, index + 1 == count && self.gap == Gap::Nothing);
            }
        }
    }
}
