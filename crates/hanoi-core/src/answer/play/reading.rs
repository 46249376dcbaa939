//! Plays the entries of a list under its legend, and holds its printed states to the board.

use super::legend::Legend;
use crate::answer::Context;
use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Flaw, Parts, Place, Stacks};
use crate::check::Replay;
use crate::error::Setting;
use crate::{Attempt, Fault, Note, NoteKind, PegBase, Reason};

pub(crate) enum Entry {
    Move(Candidate),
    /// What is printed after a move.
    State(Stacks),
    Flaw(Flaw),
}

/// An item of a list: its line, and the move that it is or why it is none.
pub(crate) type WrittenMove = (u64, Result<Attempt, Reason>);

/// A list that has been played.
pub(crate) struct Played {
    pub replay: Replay,
    pub notes: Vec<Note>,
    /// The first and the last line of its moves, and how many characters precede the first.
    pub lines: Option<(u64, u64)>,
    pub offset: Option<u64>,
    /// The base, if any peg was a number.
    pub base: Option<PegBase>,
    pub is_thinking: bool,
    /// Every item, if the play was to go on after a fault.
    pub written: Vec<WrittenMove>,
}

impl Played {
    pub(crate) fn nothing(context: &Context) -> Self {
        Self {
            replay: Replay::new(&context.distances),
            notes: Vec::new(),
            lines: None,
            offset: None,
            base: None,
            is_thinking: false,
            written: Vec::new(),
        }
    }
}

pub(crate) struct Reading {
    legend: Legend,
    pub played: Played,
    has_ended: bool,
}

impl Reading {
    pub(crate) fn new(legend: Legend, context: &Context) -> Self {
        Self { legend, played: Played::nothing(context), has_ended: false }
    }

    #[inline]
    pub(crate) fn take(&mut self, entry: &Entry, place: &Place, context: &mut Context) {
        match entry {
            Entry::Move(candidate) => self.play(candidate, place, context),
            _ if self.has_ended => {}
            Entry::State(stacks) => self.compare(stacks, place),
            Entry::Flaw(flaw) => self.refuse_flaw(*flaw, place, context),
        }
    }

    #[inline]
    pub(crate) fn play(&mut self, candidate: &Candidate, place: &Place, context: &mut Context) {
        if self.has_ended {
            return;
        }
        let parts = &candidate.parts;
        if parts.target.is_number() || parts.source.is_some_and(Value::is_number) {
            self.played.base = self.legend.base();
        }
        let board = &self.played.replay.board;
        let attempt = match self.legend.attempt(parts, board.positions(), &context.setup) {
            _ if candidate.is_doubted => return self.refuse_flaw(Flaw::Doubted, place, context),
            Err(flaw) => return self.refuse_flaw(flaw, place, context),
            Ok(attempt) => attempt,
        };
        let verdict = board.judge(attempt);
        if verdict.is_ok_and(|made| !self.legend.fits_places(parts, made, board.positions())) {
            return self.refuse_flaw(Flaw::WrongPlace, place, context);
        }
        if context.goes_on {
            self.played.written.push((place.line, Ok(attempt)));
        }
        match verdict {
            Ok(made) if context.goes_on => self.played.replay.board.play(made),
            Ok(made) => self.played.replay.play(made, &mut context.distances),
            Err(_) if context.goes_on => {}
            Err(reason) => self.refuse_move(reason, attempt, parts, place, context),
        }
    }

    fn compare(&mut self, stacks: &Stacks, place: &Place) {
        // Zeros pad a stack, so disks that count from 0 cannot be compared.
        if !self.played.notes.is_empty() || self.legend.disks_count_from_zero {
            return;
        }
        let board = self.played.replay.board.state();
        let is_stack = |(printed, own): (&Vec<i64>, &Vec<u16>)| {
            let printed = printed.iter().copied().filter(|&disk| disk != 0);
            let own = own.iter().map(|&disk| i64::from(disk));
            printed.clone().eq(own.clone()) || printed.eq(own.rev())
        };
        if !stacks.iter().zip(&board.stacks()).all(is_stack) {
            let message = format!("the state printed here is not the board, which is {board}");
            self.played.notes.push(Note { kind: NoteKind::WrongState, line: place.line, message });
        }
    }

    #[cold]
    pub(crate) fn refuse_flaw(&mut self, flaw: Flaw, place: &Place, context: &Context) {
        let is_at_goal =
            self.played.replay.board.positions() == context.distances.puzzle.goal().positions();
        if self.has_ended || flaw == Flaw::Ellipsis && !is_at_goal {
            self.has_ended = true;
            return;
        }
        let (reason, advice) = match flaw {
            Flaw::EitherBase => (Reason::Ambiguous, Some(Setting::PegBase)),
            Flaw::UnknownPeg | Flaw::Format => (Reason::BadMove, Some(Setting::Names)),
            _ => (Reason::BadMove, None),
        };
        self.end(reason, flaw.message().into(), advice, place);
        if context.goes_on {
            self.played.written.push((place.line, Err(reason)));
            self.has_ended = matches!(flaw, Flaw::EitherBase | Flaw::Ellipsis);
        }
    }

    /// The message calls the pegs what the answer calls them.
    #[cold]
    fn refuse_move(
        &mut self,
        reason: Reason,
        attempt: Attempt,
        parts: &Parts<Value>,
        place: &Place,
        context: &Context,
    ) {
        let name = |peg| self.legend.peg_name(peg, parts, &context.setup);
        let mut message = self.played.replay.board.explain(reason, attempt, name);
        let advice =
            (reason == Reason::NoSuchPeg && !parts.target.is_number()).then_some(Setting::Names);
        if advice.is_some() {
            message += "; if the answer calls them something else, give their names";
        }
        self.end(reason, message, advice, place);
    }

    fn end(&mut self, reason: Reason, message: String, setting: Option<Setting>, place: &Place) {
        let replay = &mut self.played.replay;
        let fault = Fault::new(replay.moves, Some(place.line), reason, message);
        let excerpt = Some(place.excerpt.trim().to_owned()).filter(|excerpt| !excerpt.is_empty());
        replay.fault = Some(Fault { excerpt, setting, ..fault });
        self.has_ended = true;
    }
}
