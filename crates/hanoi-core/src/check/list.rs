//! One list of moves that may turn out to be the answer.

use super::reading::{Context, Reading};
use super::replay::Replay;
use super::report::{Fault, Report};
use crate::answer::{Event, Flaw, Pegs, Place, Role, Written};
use crate::{Error, PegBase, Reason};

/// Something that is no move, and that spoils the list if it stands among the moves.
#[derive(Clone)]
pub(super) struct Defect {
    flaw: Flaw,
    line: u64,
    excerpt: String,
    /// It counts even if no move follows.
    firm: bool,
}

impl Defect {
    fn new(flaw: Flaw, place: &Place<'_>, firm: bool) -> Box<Self> {
        Box::new(Self { flaw, line: place.line, excerpt: place.excerpt(), firm })
    }

    fn fault(&self, index: u64, reason: Reason) -> Fault {
        let mut fault = Fault::new(index, Some(self.line), reason, self.flaw.message());
        (fault.excerpt, fault.setting) = (Some(self.excerpt.clone()), self.flaw.setting());
        fault
    }
}

/// The second reading of a list whose peg base is not settled yet.
struct Fork {
    from_one: Reading,
    /// The replay as it stood before the first numbered peg.
    ambiguous: Replay,
}

#[derive(Default)]
pub(super) struct List {
    /// The replay, made at the first move. While there is a fork, its pegs count from 0.
    reading: Option<Box<Reading>>,
    fork: Option<Box<Fork>>,
    /// The base, once a numbered peg has needed it.
    base: Option<PegBase>,
    /// The moves read, legal or not.
    moves: u64,
    lines: Option<(u64, u64)>,
    /// The numbers in the last move, if it was a bare row.
    width: u8,
    /// Some label such as `3:` has not been its move's step.
    labels_are_disks: bool,
    labels_from_zero: bool,
    /// Prose has come since the last move.
    adrift: bool,
    /// A defect or an ellipsis has ended the list.
    ended: bool,
    /// It is a bracket or a strict format, where nothing comes before the moves.
    pub bounded: bool,
    defect: Option<Box<Defect>>,
    /// A plan such as "move 2 disks" and its indent. It is a heading if moves are indented under it.
    plan: Option<(Box<Defect>, u8)>,
    /// The beginning of a move, which is cut off if nothing follows.
    stub: Option<Box<Defect>>,
    /// A move that prose has told of, and its pegs. The next move may be the same one.
    narrated: Option<(Box<Defect>, [i64; 2])>,
    /// The pegs of the last move.
    last: [i64; 2],
    /// A first move whose role is [`Role::Preface`], with its line and its text.
    preface: Option<Box<(Written, u64, String)>>,
}

impl List {
    pub(super) fn bounded() -> Self {
        Self { bounded: true, ..Self::default() }
    }

    /// Whether it holds no move, nor anything that has spoilt it.
    pub(super) fn is_empty(&self) -> bool {
        self.reading.is_none() && self.preface.is_none()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, written: &Written, place: &Place<'_>, context: &mut Context) {
        if self.reading.is_none() && written.role == Role::Preface && !self.bounded {
            if self.preface.is_none() {
                self.preface = Some(Box::new((*written, place.line, place.excerpt())));
                return;
            }
            self.play_preface(context);
        }
        self.play(written, place, context);
    }

    #[cold]
    fn play_preface(&mut self, context: &mut Context) {
        if let Some((written, line, text)) =
            self.preface.take().filter(|_| self.reading.is_none()).as_deref()
        {
            let (defect, stub) =
                (self.defect.take_if(|defect| defect.line >= *line), self.stub.take());
            self.play(written, &Place { line: *line, text, at: 0 }, context);
            (self.defect, self.stub) = (defect, stub);
        }
    }

    #[inline(always)]
    fn play(&mut self, written: &Written, place: &Place<'_>, context: &mut Context) {
        if self.defect.is_some()
            || self.plan.is_some()
            || self.stub.is_some()
            || self.narrated.is_some()
            || written.width < self.width
        {
            self.before_move(written, place, context);
        }
        let numbered = written.pegs == Pegs::Numbers;
        if numbered && self.base.is_none() {
            self.settle(written, place, context);
        }
        if self.ended {
            return;
        }
        if written.maybe_step {
            self.labels_from_zero |= self.moves == 0 && written.disk == Some(0);
            self.labels_are_disks |=
                written.disk != Some(self.moves as i64 + i64::from(!self.labels_from_zero));
        }
        let counting = written.maybe_step && !self.labels_are_disks;
        let first = if numbered { self.base.map_or(0, PegBase::first) } else { 0 };
        let reading = self.reading.get_or_insert_with(|| Box::new(Reading::new(context)));
        reading.play(written, first.into(), counting, place, context);
        if let Some(fork) = &mut self.fork {
            fork.from_one.play(written, numbered.into(), counting, place, context);
        }
        self.lines = Some((self.lines.map_or(place.line, |lines| lines.0), place.line));
        self.last = [written.source, written.target];
        (self.moves, self.width, self.adrift) = (self.moves + 1, written.width, false);
    }

    /// Whatever was waiting now stands among the moves.
    #[cold]
    fn before_move(&mut self, written: &Written, place: &Place<'_>, context: &Context) {
        self.stub = None;
        self.narrated.take_if(|(_, pegs)| *pegs == [written.source, written.target]);
        self.plan.take_if(|(_, indent)| written.indent > *indent);
        if self.defect.is_none() && (1..self.width).contains(&written.width) {
            self.defect = Some(Defect::new(Flaw::CutOff, place, true));
        }
        self.spoil(context);
    }

    /// Settles the peg base if this move can, and otherwise follows both readings.
    #[cold]
    fn settle(&mut self, written: &Written, place: &Place<'_>, context: &Context) {
        if self.ended && self.fork.is_none() {
            return;
        }
        let pegs = context.distances.puzzle.rules().pegs() as i64;
        let shown =
            |peg| (peg == 0).then_some(PegBase::Zero).or((peg == pegs).then_some(PegBase::One));
        self.base = context.base.or(shown(written.source)).or(shown(written.target));
        if self.base.is_some() {
            if let Some(fork) = self.fork.take().filter(|_| self.base == Some(PegBase::One)) {
                self.reading = Some(Box::new(fork.from_one));
            }
        } else if self.fork.is_none() {
            let reading = self.reading.get_or_insert_with(|| Box::new(Reading::new(context)));
            let mut ambiguous = reading.replay.clone();
            let defect = Defect::new(Flaw::EitherBase, place, true);
            ambiguous.fault.get_or_insert_with(|| defect.fault(ambiguous.moves, Reason::Ambiguous));
            self.fork = Some(Box::new(Fork { from_one: (**reading).clone(), ambiguous }));
        }
    }

    /// Takes note of something that is not a move.
    pub(super) fn note(&mut self, event: Event, place: &Place<'_>, context: &Context) {
        if self.ended {
            return;
        }
        // A rule or a header leaves everything as it was.
        self.stub.take_if(|_| event != Event::Nothing);
        let firm = !self.adrift;
        let flaw = match event {
            Event::Bad(flaw) | Event::Vague(flaw) | Event::Plan { flaw, .. } if self.bounded => {
                self.defect.get_or_insert_with(|| Defect::new(flaw, place, true));
                return self.spoil(context);
            }
            Event::Bad(flaw) => flaw,
            // Before the first move, only what is plainly a move in itself is one of them.
            _ if self.is_empty() => {
                return drop(self.defect.take_if(|defect| defect.line < place.line));
            }
            Event::Vague(flaw) => flaw,
            Event::Plan { indent, flaw } => {
                // One plan may be the heading of another.
                let outer = self.plan.take_if(|outer| indent > outer.1);
                let firm = firm || outer.is_some_and(|outer| outer.0.firm);
                self.plan.get_or_insert_with(|| (Defect::new(flaw, place, firm), indent));
                return;
            }
            Event::Narrated(pegs) if pegs == self.last => return,
            Event::Narrated(pegs) if self.narrated.is_none() => {
                return self.narrated = Some((Defect::new(Flaw::Garbled, place, firm), pegs));
            }
            Event::Narrated(_) => Flaw::Garbled,
            Event::Stub => return self.stub = firm.then(|| Defect::new(Flaw::CutOff, place, true)),
            // After rows of numbers, a number alone is their count or a row that was cut off.
            Event::Number(count) if self.width > 0 => {
                let firm = firm && count != self.moves as i64;
                self.defect.get_or_insert_with(|| Defect::new(Flaw::CutOff, place, firm));
                return;
            }
            Event::Prose => return self.adrift = true,
            _ => return,
        };
        match &mut self.defect {
            Some(defect) => defect.firm |= firm,
            None => self.defect = Some(Defect::new(flaw, place, firm)),
        }
    }

    /// Ends the list at the earliest defect that is waiting.
    fn spoil(&mut self, context: &Context) {
        let (plan, narrated) = (self.plan.take(), self.narrated.take());
        let waiting = [
            plan.map(|plan| plan.0),
            narrated.map(|told| told.0),
            self.defect.take(),
            self.stub.take(),
        ];
        let earliest = waiting.into_iter().flatten().min_by_key(|defect| defect.line);
        let Some(defect) = earliest.filter(|_| !self.ended) else { return };
        self.ended = true;
        let reading = self.reading.get_or_insert_with(|| Box::new(Reading::new(context)));
        for reading in [Some(&mut **reading), self.fork.as_mut().map(|fork| &mut fork.from_one)]
            .into_iter()
            .flatten()
        {
            let replay = &mut reading.replay;
            if defect.flaw != Flaw::Ellipsis || replay.at_goal(&context.distances.puzzle) {
                replay.fault.get_or_insert_with(|| defect.fault(replay.moves, Reason::BadMove));
            }
        }
    }

    pub(super) fn report(mut self, context: &mut Context) -> Result<Report, Error> {
        self.play_preface(context);
        self.defect.take_if(|defect| !defect.firm);
        self.plan.take_if(|(defect, _)| !defect.firm);
        self.narrated.take_if(|(defect, _)| !defect.firm);
        self.spoil(context);
        let replay = match (self.fork, self.reading) {
            (Some(fork), _) => fork.ambiguous,
            (None, Some(reading)) => reading.replay,
            (None, None) => context.start.clone(),
        };
        let mut report = replay.report(&mut context.distances)?;
        (report.lines, report.peg_base) = (self.lines, self.base);
        Ok(report)
    }
}
