//! Forms lists from the pieces that lines offer.

mod brackets;
mod choice;
mod joining;
mod list;
mod open;
mod records;
mod series;
mod totals;

pub(crate) use list::List;

use super::Context;
use super::piece::{Candidate, Flaw, Form, Piece, Place, Stacks};
use brackets::Brackets;
use list::Section;
use open::OpenLists;
use records::{Fields, Pegs};
use series::Series;
use totals::Total;

/// What has come since the last move. States, totals and fences do not count.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Gap {
    Nothing,
    Blank,
    #[default]
    Prose,
}

#[derive(Default)]
pub(super) struct Lists {
    open: OpenLists,
    /// The section at hand, outside any bracket, and how many there have been.
    section: Section,
    sections: Section,
    gap: Gap,
    is_fenced: bool,
    /// `Final answer:` has just been said.
    is_declaring: bool,
    /// A numbered item or a row that is no move, and that the next move may show to begin its list.
    bad_item: Option<(Option<i64>, Place<'static>)>,
    /// The total just before, which may be that of a list that now begins.
    total: Option<Total>,
    /// The last total anywhere.
    pub count: Option<String>,
    pub says_something: bool,
    brackets: Brackets,
    fields: Fields,
    pegs: Pegs,
    series: Series,
}

impl Lists {
    pub(super) fn take(&mut self, piece: Piece, place: &Place, context: &mut Context) {
        use Piece::*;
        let ends_fields = match piece {
            Field(slot, _) => self.fields.has(slot),
            _ => matches!(piece, Move(_) | Blank | Close(_) | Fence | Boundary),
        };
        if ends_fields && let Some((record, place)) = self.fields.finish() {
            self.take(record, &place, context);
        }
        match piece {
            Move(candidate) => self.add(&candidate, place, context),
            Field(slot, value) => self.fields.add(slot, value, place),
            Stack(peg, disks) => {
                if let Some((state, place)) = self.pegs.add(peg, disks, context.setup.pegs, place) {
                    self.take(state, &place, context);
                }
            }
            State { stacks, is_labelled } => self.state(&stacks, is_labelled, place, context),
            Total { digits, is_bare } => self.total(digits, is_bare, place, context),
            BadItem(number) => self.bad_item(number, place, context),
            Broken(opening) => {
                self.pass(None, place, |_, list| list.pattern.opening == opening);
                self.prose();
            }
            Ellipsis => self.interrupt(Flaw::Ellipsis, place, context),
            Arithmetic => self.interrupt(Flaw::Arithmetic, place, context),
            Doubt => self.interrupt(Flaw::Doubted, place, context),
            Declaration => {
                self.open.close_all(context);
                self.is_declaring = true;
            }
            Boundary => self.begin_section(),
            Fence => self.fence(),
            Open(bracket) => {
                self.sections += 1;
                self.brackets.open(bracket, self.sections, place);
            }
            Close(bracket) => self.brackets.close(bracket),
            Junk => self.brackets.junk(place),
            ItemEnd => self.brackets.end_item(),
            Prose => self.prose(),
            Heading => (self.gap, self.total) = (Gap::Prose, None),
            Blank => self.blank(),
        }
        self.flaw_closed_brackets(context);
    }

    /// Takes an item that is just like the one before it, and says so, unless its number breaks the row.
    #[inline]
    pub(super) fn extend(
        &mut self,
        next: &Candidate,
        place: &Place,
        context: &mut Context,
    ) -> bool {
        self.open.lists.last_mut().is_some_and(|list| list.extend(next, place, context))
    }

    /// Takes a move that is a whole item, and nothing else.
    pub(super) fn take_item(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        self.add(next, place, context);
        self.brackets.end_item();
    }

    pub(super) fn end_line(&mut self, line: u64, context: &mut Context) {
        self.brackets.end_line(line);
        self.flaw_closed_brackets(context);
    }

    /// The list that counts, unless every list is wanted.
    pub(super) fn finish(mut self, context: &mut Context) -> Option<List> {
        self.take(Piece::Fence, &Place::default(), context);
        self.open.close_all(context);
        if let Some(list) = self.series.finish(context) {
            self.open.close(list, context);
        }
        self.open.choice.take()
    }

    /// The list that no prose parts from here.
    fn list_beside(&mut self) -> Option<&mut List> {
        self.open.lists.last_mut().filter(|_| self.gap <= Gap::Blank)
    }

    /// Takes an item with this number, or else a row of a table, that is no move.
    fn bad_item(&mut self, number: Option<i64>, place: &Place, context: &mut Context) {
        let is_its_list = |list: &&mut List| {
            list.section == self.section && number.is_none_or(|number| list.expects_step(number))
        };
        if let Some(list) = self.open.lists.iter_mut().rfind(is_its_list) {
            return list.bad_item(number, place, context);
        }
        self.prose();
        self.bad_item = Some((number, place.kept()));
    }

    /// Ends the list at hand with an ellipsis, arithmetic or a doubt.
    fn interrupt(&mut self, flaw: Flaw, place: &Place, context: &mut Context) {
        if !self.brackets.flaw(flaw, place) {
            self.brackets.junk(place);
            if let Some(list) = self.list_beside() {
                list.flaw(flaw, place, context);
            }
        }
    }

    fn state(&mut self, stacks: &Stacks, is_labelled: bool, place: &Place, context: &mut Context) {
        if let Some(list) = self.list_beside() {
            list.state(stacks, place, context);
        }
        if let Some(list) = self.series.add(stacks, is_labelled, place, context) {
            self.open.close(list, context);
        }
    }

    fn total(&mut self, digits: String, is_bare: bool, place: &Place, context: &Context) {
        // A program may echo the number of disks.
        let is_echo = is_bare && digits.parse() == Ok(context.setup.disks);
        let total = Total { digits: digits.clone(), line: place.line };
        if let Some(list) = self.list_beside() {
            list.totals.add(total);
            // Among rows of numbers, a number alone is a row that is cut off.
            if is_bare && matches!(list.pattern.form, Form::Row { .. }) {
                list.pass(None, place, false);
            }
        } else {
            self.total = Some(total).filter(|_| !is_echo);
        }
        self.count = Some(digits);
    }

    fn flaw_closed_brackets(&mut self, context: &mut Context) {
        while let Some((section, (flaw, place))) = self.brackets.closed.pop() {
            if let Some(index) = self.open.in_section(section) {
                self.open.lists[index].flaw(flaw, &place, context);
            }
        }
    }

    fn fence(&mut self) {
        self.brackets.close_to(0);
        self.begin_section();
        self.is_fenced = !self.is_fenced;
        if self.is_fenced {
            self.blank();
        }
    }

    fn begin_section(&mut self) {
        self.sections += 1;
        self.section = self.sections;
        self.bad_item = None;
    }

    fn prose(&mut self) {
        self.gap = Gap::Prose;
        self.is_declaring = false;
        self.total = None;
    }

    fn blank(&mut self) {
        if self.gap == Gap::Nothing {
            self.gap = Gap::Blank;
        }
    }
}
