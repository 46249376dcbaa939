//! One list of moves that may turn out to be the answer.

use std::mem::{discriminant, take};

use super::reading::{Judge, Player, Reading, Refusal, Turn};
use crate::PegBase::{self, One, Zero};
use crate::answer::item::Unless::{self, *};
use crate::answer::item::{Flaw, Item, Item::Malformed, Place, Role, Stated};
use crate::answer::syntax::{Naming::*, RawDisk, RawMove, RawPeg, Stacks};

/// A malformed move, which ends the list if it turns out to stand among the moves.
#[derive(Clone)]
struct Defect {
    flaw: Flaw,
    unless: Unless,
    indent: u8,
    refusal: Refusal,
    /// It comes directly after a move, so it counts even if no move follows.
    firm: bool,
}

#[derive(Clone)]
pub(super) struct List<P> {
    /// None before the first move. While the peg base is open there are three: from 0, from 1, and
    /// the one that ends because it is never settled.
    readings: Vec<Reading<P>>,
    base: Option<PegBase>,
    numbered: bool,
    /// The moves read, legal or not, and the first and the last of them with their lines.
    pub moves: i64,
    pub first: Option<(RawMove, u64)>,
    pub last: Option<(Stated, u64)>,
    /// The first of the numbers that count the moves, until one has not.
    steps: Option<i64>,
    /// Prose has come since the last move.
    pub adrift: bool,
    /// A defect or an ellipsis has ended it.
    pub ended: bool,
    /// It is a bracket or a strict format, where nothing comes before the moves.
    fixed: bool,
    defects: Vec<Defect>,
}

impl<P: Player> List<P> {
    pub(super) fn new(fixed: bool) -> Self {
        let (readings, base, first, last, adrift, ended, defects) = Default::default();
        let (numbered, moves, steps) = (false, 0, Some(1));
        Self { readings, base, numbered, moves, first, last, steps, adrift, ended, fixed, defects }
    }

    /// Whether its first move or its last is like `raw`.
    pub(super) fn has_end(&self, raw: &RawMove) -> bool {
        self.first.is_none_or(|own| own.0.is_like(raw))
            || self.last().is_some_and(|own| own.raw.is_like(raw))
    }

    /// Whether it holds no move, nor anything that has spoilt it.
    pub(super) fn is_empty(&self) -> bool {
        self.readings.is_empty()
    }

    fn last(&self) -> Option<&Stated> {
        self.last.as_ref().map(|last| &last.0)
    }

    fn begin(&mut self, judge: &Judge<P>) -> &mut Reading<P> {
        self.readings.extend(self.is_empty().then(|| Reading::new(judge.start.clone())));
        &mut self.readings[0]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, stated: &Stated, place: &Place, judge: &mut Judge<P>) {
        let (raw, width) = (&stated.raw, self.last().map_or(0, |last| last.width));
        if self.moves < 2 || stated.width < width || !self.defects.is_empty() {
            self.before_move(stated, place, judge);
        }
        let is_open = |peg: RawPeg| matches!(peg.1, Numbers | Cyrillic);
        if self.base.is_none() && (is_open(raw.source) || is_open(raw.target)) {
            self.settle(raw, place, judge);
        }
        if self.ended {
            return;
        }
        let mut counting = false;
        if let (Some(RawDisk::OrStep(number, _)), Some(first)) = (raw.disk, self.steps) {
            let first = if self.moves == 0 && number == 0 { 0 } else { first };
            counting = number == first + self.moves;
            self.steps = counting.then_some(first);
            if !counting {
                self.take_as_disks();
            }
        }
        self.readings[0].play(Turn(raw, place, self.base.unwrap_or(Zero)), counting, judge);
        if let [_, from_one, _] = &mut self.readings[..] {
            from_one.play(Turn(raw, place, One), counting, judge);
        }
        self.last = Some((*stated, place.line));
        (self.moves, self.adrift) = (self.moves + 1, false);
    }

    fn take_as_disks(&mut self) {
        for reading in &mut self.readings {
            if let Some(ended) = reading.if_disks.take() {
                *reading = *ended;
            }
        }
    }

    /// Whatever was waiting now stands among the moves, unless this one explains it.
    #[cold]
    fn before_move(&mut self, stated: &Stated, place: &Place, judge: &Judge<P>) {
        let prefaced =
            self.moves == 1 && self.last().is_some_and(|last| last.role == Role::Preface);
        if prefaced && !self.fixed && stated.role != Role::Preface {
            *self = Self { defects: take(&mut self.defects), ..Self::new(false) };
        }
        self.defects.retain(|defect| match defect.unless {
            Heads => place.indent <= defect.indent,
            Retells(raw) => !raw.is_like(&stated.raw),
            unless => unless != Continued,
        });
        if self.last().is_some_and(|last| (1..last.width).contains(&stated.width)) {
            self.wait(Flaw::CutOff, Never, true, place);
        }
        self.spoil(judge);
        self.begin(judge);
        self.first.get_or_insert((stated.raw, place.line));
    }

    /// Settles the peg base if this move can, and otherwise follows both readings.
    #[cold]
    fn settle(&mut self, raw: &RawMove, place: &Place, judge: &Judge<P>) {
        let shown = |peg| match peg {
            _ if self.ended && self.readings.len() == 1 => None,
            RawPeg(_, Numbers) if judge.base.is_some() => judge.base,
            RawPeg(0, Numbers) | RawPeg(4, Cyrillic) => Some(Zero),
            RawPeg(last, Numbers) if last == judge.puzzle.rules().pegs() as i64 => Some(One),
            _ => matches!(peg, RawPeg(1 | 3, Cyrillic)).then_some(One),
        };
        (self.base, self.numbered) = (shown(raw.source).or(shown(raw.target)), raw.is_numbered());
        match (self.base, &self.readings[..]) {
            (Some(base), [_, _, _]) => {
                self.readings = vec![self.readings.swap_remove(base.first().into())]
            }
            (None, [reading]) if !self.ended => {
                let flaw = if self.numbered { Flaw::EitherBase } else { Flaw::EitherAlphabet };
                self.readings.extend([reading.clone(), *reading.ended(Refusal::of(flaw, place))]);
            }
            _ => {}
        }
    }

    /// Keeps a defect until it is known whether it counts. Of each kind the first is enough.
    fn wait(&mut self, flaw: Flaw, unless: Unless, firm: bool, place: &Place) {
        let alike = |own: &&mut Defect| discriminant(&own.unless) == discriminant(&unless);
        match self.defects.iter_mut().find(alike) {
            // One plan may be the heading of another. Two moves in words describe no third.
            Some(own) if unless == Heads && place.indent > own.indent => own.indent = place.indent,
            Some(_) if matches!(unless, Retells(_)) => self.wait(flaw, Never, firm, place),
            Some(own) => own.firm |= firm,
            None => {
                let refusal = Refusal::of(flaw, place);
                self.defects.push(Defect { flaw, unless, indent: place.indent, refusal, firm });
            }
        }
    }

    /// Takes note of something that is not a move.
    pub(super) fn note(&mut self, item: &Item, place: &Place, judge: &Judge<P>) {
        // A rule or a header leaves everything as it was.
        self.defects.retain(|defect| defect.unless != Continued || *item == Item::Nothing);
        let (firm, last) = (!self.adrift, self.last().copied());
        match (item, last) {
            _ if self.ended => {}
            (&Malformed(flaw, Never | Early | Heads), _) if self.fixed => {
                self.wait(flaw, Never, true, place);
                self.spoil(judge);
            }
            (&Malformed(flaw, Never), _) => self.wait(flaw, Never, firm, place),
            (&Malformed(flaw @ Flaw::Narrated, unless), None) => {
                self.wait(flaw, unless, firm, place)
            }
            // Before the first move, only a plain move directly before it is one of them.
            _ if self.is_empty() => {
                self.defects.retain(|defect| defect.refusal.place.0 == place.line)
            }
            (Malformed(_, Retells(raw)), Some(last)) if last.raw.is_like(raw) => {}
            (&Malformed(flaw, unless), _) => self.wait(flaw, unless, firm, place),
            // After rows of numbers, a number alone is their count or a row that was cut off.
            (&Item::Number(count), Some(Stated { width: width @ 1.., .. })) => {
                let part = (0..=judge.puzzle.disks().max(judge.puzzle.rules().pegs()) as i64)
                    .contains(&count);
                let begins_row =
                    part && count != self.moves || count == self.moves + 1 && width != 2;
                self.wait(Flaw::CutOff, Never, firm && begins_row, place);
            }
            _ => self.adrift |= *item == Item::Prose,
        }
    }

    /// Holds a state that is printed after a move to the board.
    pub(super) fn compare(&mut self, stacks: &Stacks, line: u64) {
        let readings = self.readings.iter_mut().filter(|_| !self.ended && self.defects.is_empty());
        for reading in readings.filter(|own| own.refusal.is_none() && own.wrong_state.is_none()) {
            let wrong = reading.read(stacks).as_deref() != Some(reading.positions());
            reading.wrong_state = wrong.then(|| (line, reading.player.board().state().to_string()));
        }
    }

    /// Takes a printed state as the move that leads to it, and says whether it lies between the
    /// start and the goal. Those two may be repeated.
    pub(super) fn step_to(
        &mut self,
        stacks: &Stacks,
        of_puzzle: bool,
        place: &Place,
        judge: &mut Judge<P>,
    ) -> bool {
        let after = self.begin(judge).read(stacks).unwrap_or_default();
        let [at_start, at_goal] =
            [judge.puzzle.start(), judge.puzzle.goal()].map(|end| end.positions() == after);
        let before = self.readings[0].positions();
        let mut moved = (1..).zip(before.iter().zip(&after)).filter(|(_, (from, to))| from != to);
        match (moved.next(), moved.next()) {
            _ if of_puzzle && (self.moves == 0 || !at_goal) => {}
            (Some((disk, (&from, &to))), None) => {
                let raw =
                    RawMove::new(Some(RawDisk::Certain(disk)), [from.into(), to.into()], Letters);
                self.push(&Stated { raw, role: Role::Plain, width: 0 }, place, judge);
            }
            _ if of_puzzle || after == before && (at_start || at_goal) => {}
            _ => self.wait(Flaw::NoSingleMove, Never, true, place),
        }
        !(of_puzzle || at_start || at_goal)
    }

    /// Ends the list at the earliest defect that is waiting.
    fn spoil(&mut self, judge: &Judge<P>) {
        let Some(defect) = self.defects.drain(..).next().filter(|_| !self.ended) else { return };
        self.begin(judge);
        self.ended = true;
        let is_fault = |own: &&mut Reading<P>| {
            defect.flaw != Flaw::Elided || own.positions() == judge.puzzle.goal().positions()
        };
        for reading in self.readings.iter_mut().filter(is_fault) {
            reading.refusal.get_or_insert_with(|| defect.refusal.clone());
        }
    }

    /// The reading that holds at the end, and the base of its numbered pegs.
    pub(super) fn finish(&mut self, judge: &Judge<P>) -> (Reading<P>, Option<PegBase>) {
        self.defects.retain(|defect| defect.firm);
        self.spoil(judge);
        let disk = self.last().and_then(|last| last.raw.disk);
        if matches!(disk, Some(RawDisk::OrStep(_, least)) if self.moves < least.into()) {
            self.take_as_disks();
        }
        let reading = self.readings.pop().unwrap_or_else(|| Reading::new(judge.start.clone()));
        (reading, self.base.filter(|_| self.numbered))
    }
}
