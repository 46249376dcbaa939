//! One list: which moves it takes, and what it cannot pass over.

use super::totals::{Total, Totals};
use crate::answer::Context;
use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Flaw, Opening, Pattern, Place, Stacks};
use crate::answer::play::{Entry, Played, Player};

/// Moves that could each be an accident of prose are a list once there are this many.
const ENOUGH_WEAK_MOVES: u64 = 3;

/// A stretch of text that a fence, a header or a bracket bounds.
pub(super) type Section = u64;

/// A move in another pattern since the list's last one.
struct Stray {
    /// There is none if it is broken, or if there were several.
    told: Option<Candidate>,
    place: Place<'static>,
    is_directly_after: bool,
    /// It is a second move in the last one's item.
    is_in_item: bool,
}

pub(crate) struct List {
    pub(super) pattern: Pattern,
    pub(super) section: Section,
    pub(super) is_declared: bool,
    pub(super) is_in_brackets: bool,
    pub length: u64,
    pub(super) last: Candidate,
    /// How many characters precede its first move, and its last.
    pub offsets: (u64, u64),
    lines: (u64, u64),
    /// The number of its last step, for as long as its numbers are steps.
    step: Option<i64>,
    has_marked_steps: bool,
    has_strong_move: bool,
    stray: Option<Stray>,
    /// Whether a state has been printed since its last move.
    has_state: bool,
    pub(super) totals: Totals,
    player: Player,
}

impl List {
    /// A list that `first` is about to join.
    pub(super) fn new(
        first: &Candidate,
        place: &Place,
        section: Section,
        total_before: Option<Total>,
    ) -> Self {
        // A number that nothing marks as a step may be one if it is 0 or 1.
        let first_step = first.number().filter(|&number| first.has_step || number <= 1);
        Self {
            pattern: first.pattern,
            section,
            is_declared: false,
            is_in_brackets: false,
            length: 0,
            last: *first,
            offsets: (place.offset, place.offset),
            lines: (place.line, place.line),
            step: first_step.map(|step| step.saturating_sub(1)),
            has_marked_steps: first.has_step,
            has_strong_move: false,
            stray: None,
            has_state: false,
            totals: Totals::new(total_before),
            player: Player::Sampling(Vec::new()),
        }
    }

    /// A program may print its prompt on the line of its first move, which then seems a list of one.
    pub(super) fn is_prompted_start_of(&self, second: &Candidate) -> bool {
        let first = &self.last;
        if self.length != 1 || first.has_step || first.pattern.form != second.pattern.form {
            return false;
        }
        match first.wording.zip(second.wording) {
            _ if second.has_step => second.number() == Some(2),
            Some((first, second)) => first.ends_as(second),
            None => false,
        }
    }

    /// Makes its one move the first of the list that `second` begins.
    pub(super) fn adopt_pattern(&mut self, second: &Candidate) {
        self.pattern = second.pattern;
        if second.has_step {
            (self.step, self.has_marked_steps) = (Some(1), true);
        }
    }

    #[inline]
    pub(crate) fn is_implied(&self) -> bool {
        self.last.is_implied()
    }

    pub(super) fn is_real(&self, pegs: i64) -> bool {
        // A table of how many moves each number of disks takes ends in a row such as `4 | 15`.
        let is_table_of_counts = match (self.last.parts.source, self.last.parts.target) {
            (Some(Value::Number(disks @ 0..63)), Value::Number(moves)) => {
                moves > pegs
                    && moves == (1 << disks) - 1
                    && !self.is_declared
                    && self.last.parts.disk.is_none()
            }
            _ => false,
        };
        !is_table_of_counts && (self.has_strong_move || self.length >= ENOUGH_WEAK_MOVES)
    }

    /// The number of its last step, if it is numbered. Numbers that nothing marks as steps could be
    /// disks until they have counted past the largest.
    #[inline]
    fn last_step(&self, disks: i64) -> Option<i64> {
        self.step.filter(|&step| self.has_marked_steps || step > disks)
    }

    /// Whether `next` belongs to it. `is_adjacent` says that it comes straight after the last move.
    #[inline]
    pub(super) fn takes(
        &self,
        next: &Candidate,
        section: Section,
        is_adjacent: bool,
        disks: i64,
    ) -> bool {
        let (is_here, is_alike) = (self.section == section, self.pattern == next.pattern);
        if self.is_in_brackets || self.is_implied() != next.is_implied() {
            return false;
        }
        let number = next.number().filter(|_| next.has_step || is_alike);
        match (self.last_step(disks), number) {
            // Numbers that carry on may cross a fence.
            (Some(last), Some(number)) if number > last => is_here || number - 1 == last,
            // A number may be typed twice, and Turkish writes disk 1 as "1."
            (Some(last), Some(number)) => {
                is_here && is_adjacent && (number == last || number == 1 && last <= disks)
            }
            // One more move, whose number was forgotten.
            (Some(_), None) => is_here && is_alike && is_adjacent && !next.repeats(&self.last),
            (None, Some(..=1)) if next.has_step => false,
            (None, _) => is_here && is_alike,
        }
    }

    #[inline]
    pub(super) fn push(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        // "Step 2: Move the largest disk to C", and then that move as one of a list of bullets.
        let follows_heading = self.last.has_step && !self.has_marked_steps && !next.has_step;
        if follows_heading && next.repeats(&self.last) {
            self.last = *next;
            return;
        }
        if let Some(stray) = self.stray.take() {
            let is_retold = stray.told.is_some_and(|told| told.repeats(next));
            if !is_retold && (stray.is_in_item || self.last_step(context.setup.disks).is_none()) {
                self.flaw(Flaw::OtherPattern, &stray.place, context);
            }
        }
        self.step = self.step_after(next, context.setup.disks);
        self.totals.list_goes_on();
        self.has_strong_move |= !next.is_weak;
        self.has_state = false;
        self.append(next, place, context);
    }

    /// [`Self::push`] for a move that is just like the last, unless its number breaks the row.
    #[inline]
    pub(super) fn extend(
        &mut self,
        next: &Candidate,
        place: &Place,
        context: &mut Context,
    ) -> bool {
        match (self.step, next.number()) {
            (None, _) if !next.has_step => {}
            (Some(last), Some(number)) if number.checked_sub(1) == Some(last) => {
                self.step = Some(number)
            }
            _ => return false,
        }
        self.append(next, place, context);
        true
    }

    #[inline(always)]
    fn append(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        self.length += 1;
        self.last = *next;
        (self.offsets.1, self.lines.1) = (place.offset, place.line);
        self.player.take_move(next, place, context);
    }

    /// A list that is surely numbered stays so, whatever number comes next.
    #[inline]
    fn step_after(&self, next: &Candidate, disks: i64) -> Option<i64> {
        let is_next = |&number: &i64| number.checked_sub(1) == self.step;
        match self.last_step(disks) {
            Some(_) if next.has_step => next.number(),
            sure => next.number().filter(is_next).or(sure),
        }
    }

    /// Takes note of a line in another pattern, which is a flaw if it turns out to be among the
    /// moves, or is directly after them.
    pub(super) fn pass(
        &mut self,
        told: Option<&Candidate>,
        place: &Place,
        is_directly_after: bool,
    ) {
        let repeats = |other: &Candidate| told.is_some_and(|told| told.repeats(other));
        match &mut self.stray {
            _ if repeats(&self.last) => {}
            Some(stray) => stray.told = stray.told.filter(repeats),
            None => {
                let is_plain = |own: &Candidate| !matches!(own.pattern.opening, Opening::Word(_));
                let is_in_item = place.line == self.lines.1 && told.is_some_and(is_plain);
                let (told, place) = (told.copied(), place.kept());
                self.stray = Some(Stray { told, place, is_directly_after, is_in_item });
            }
        }
    }

    pub(super) fn expects_step(&self, number: i64) -> bool {
        !self.is_implied() && self.step == Some(number.saturating_sub(1))
    }

    /// Takes an item or a row that is no move.
    pub(super) fn bad_item(&mut self, number: Option<i64>, place: &Place, context: &mut Context) {
        self.step = number.or(self.step.map(|step| step.saturating_add(1)));
        self.flaw(Flaw::NoMove, place, context);
    }

    pub(super) fn flaw(&mut self, flaw: Flaw, place: &Place, context: &mut Context) {
        self.totals.give_up();
        self.player.take(Entry::Flaw(flaw), place, context);
    }

    /// Only the first state after a move is taken to be what it led to.
    pub(super) fn state(&mut self, stacks: &Stacks, place: &Place, context: &mut Context) {
        if !self.has_state {
            self.has_state = true;
            self.player.take(Entry::State(stacks.clone()), place, context);
        }
    }

    pub(crate) fn play(mut self, context: &mut Context) -> Played {
        if let Some(stray) = self.stray.take().filter(|stray| stray.is_directly_after) {
            self.flaw(Flaw::OtherPattern, &stray.place, context);
        }
        let mut played = self.player.finish(context);
        played.lines = Some(self.lines);
        played.offset = Some(self.offsets.0);
        played.notes.extend(self.totals.note(self.length));
        played.notes.sort_by_key(|note| note.line);
        played
    }
}
