//! A list's moves, replayed under one way of counting the pegs.

use crate::answer::item::{Flaw, Place};
use crate::answer::syntax::{Naming::*, RawDisk, RawMove, RawPeg, Stacks};
use crate::board::{Board, peg_name};
use crate::error::Setting;
use crate::{Attempt, Move, PegBase, Puzzle, Reason};

/// What makes the moves of a list as they are read, so that none has to be kept.
pub(crate) trait Player: Clone {
    /// What all the lists of one answer share.
    type Shared;
    fn board(&self) -> &Board;
    fn play(&mut self, made: Move, shared: &mut Self::Shared);
}

/// What every list of one answer is judged by.
pub(crate) struct Judge<P: Player> {
    pub puzzle: Puzzle,
    /// A player that has made no move.
    pub start: P,
    pub shared: P::Shared,
    pub base: Option<PegBase>,
    pub names: Vec<String>,
}

/// Why a list ends where it does.
#[derive(Clone)]
pub(crate) struct Refusal {
    pub reason: Reason,
    pub message: String,
    pub advice: Option<Setting>,
    /// The line, and an excerpt of it.
    pub place: (u64, String),
}

impl Refusal {
    pub(super) fn of(flaw: Flaw, place: &Place) -> Self {
        let (reason, advice) = match flaw {
            Flaw::EitherBase => (Reason::Ambiguous, Some(Setting::PegBase)),
            Flaw::EitherAlphabet => (Reason::Ambiguous, Some(Setting::Names)),
            Flaw::UnknownPeg | Flaw::Format => (Reason::BadMove, Some(Setting::Names)),
            _ => (Reason::BadMove, None),
        };
        Self {
            reason,
            message: flaw.message().into(),
            advice,
            place: (place.line, place.excerpt()),
        }
    }
}

/// A move at its place, and the base that its pegs count from.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a>(pub &'a RawMove, pub &'a Place<'a>, pub PegBase);

#[derive(Clone)]
pub(crate) struct Reading<P> {
    pub player: P,
    pub refusal: Option<Refusal>,
    /// The line of the first printed state that was not the board, and the board as it was.
    pub wrong_state: Option<(u64, String)>,
    /// Whether lettered disks count from the largest, and stacks are printed from the top.
    from_largest: Option<bool>,
    top_first: Option<bool>,
    /// How it has ended already if the numbers that count its moves are disks after all.
    pub(super) if_disks: Option<Box<Self>>,
    /// How it has ended already if its places have to be exact, and whether they have to.
    if_exact: Option<Box<Self>>,
    exact: bool,
}

impl<P: Player> Reading<P> {
    pub(super) fn new(player: P) -> Self {
        let (refusal, wrong_state, from_largest, top_first, if_disks, if_exact, exact) =
            Default::default();
        Self { player, refusal, wrong_state, from_largest, top_first, if_disks, if_exact, exact }
    }

    pub(super) fn positions(&self) -> &[u8] {
        self.player.board().positions()
    }

    /// This reading as it would be if it ended here.
    pub(super) fn ended(&self, refusal: Refusal) -> Box<Self> {
        Box::new(Self { refusal: self.refusal.clone().or(Some(refusal)), ..self.clone() })
    }

    /// The peg that `raw` stands for, counted from 0. For Cyrillic letters, base 0 is the
    /// look-alikes of A, B and C, and base 1 their own alphabet.
    #[inline(always)]
    fn peg(&self, RawPeg(value, naming): RawPeg, base: PegBase) -> i64 {
        match naming {
            Numbers => value.saturating_sub(base.first().into()),
            Cyrillic if base == PegBase::Zero => [0, 25, 1, 25, 2][value as usize],
            Disks => (1..)
                .zip(self.positions())
                .find(|own| own.0 == value)
                .map_or(-1, |own| (*own.1).into()),
            _ => value,
        }
    }

    /// Plays a move. `counting` says that its disk may still be the number of its step.
    #[inline(always)]
    pub(super) fn play(&mut self, turn: Turn<'_>, counting: bool, judge: &mut Judge<P>) {
        let Turn(raw, place, base) = turn;
        let (source, target) = (self.peg(raw.source, base), self.peg(raw.target, base));
        let disk = raw.disk.map(|disk| match disk {
            RawDisk::Certain(number) | RawDisk::OrStep(number, _) => number,
            RawDisk::Lettered(letter) => self.lettered(letter, source),
        });
        let attempt = Attempt { disk, source, target };
        match self.player.board().judge(attempt) {
            _ if self.refusal.is_some() => {}
            Ok(made) if raw.action && !self.is_exact(raw, made, place) => {}
            Ok(made) => self.player.play(made, &mut judge.shared),
            Err(reason) => self.refuse(reason, attempt, turn, counting, judge),
        }
    }

    /// The disk of a letter. The first move that tells the two orders apart settles which it is.
    fn lettered(&mut self, letter: i64, source: i64) -> i64 {
        let (rising, falling) = (letter + 1, self.positions().len() as i64 - letter);
        if rising != falling && self.from_largest.is_none() {
            let top = self.positions().iter().position(|&peg| i64::from(peg) == source);
            self.from_largest = Some(top == Some(falling as usize - 1));
        }
        if self.from_largest == Some(true) { falling } else { rising }
    }

    /// Whether an action may be made. Once a place has been a disk, each must be what the moving
    /// disk leaves or lands on.
    fn is_exact(&mut self, raw: &RawMove, made: Move, place: &Place) -> bool {
        let larger = (1..).zip(self.positions()).skip(made.disk.into());
        let under =
            [made.source, made.target].map(|peg| Some(larger.clone().find(|own| *own.1 == peg)?.0));
        let named =
            [raw.source, raw.target].map(|RawPeg(disk, naming)| (naming == Disks).then_some(disk));
        if named != under && self.if_exact.is_none() {
            self.if_exact = Some(self.ended(Refusal::of(Flaw::WrongPlace, place)));
        }
        self.exact |= named != [None; 2];
        self.if_exact.take_if(|_| self.exact).map(|ended| *self = *ended).is_none()
    }

    /// Ends at an illegal move, which is worded with the pegs as the answer itself calls them.
    #[cold]
    fn refuse(
        &mut self,
        reason: Reason,
        attempt: Attempt,
        turn: Turn<'_>,
        counting: bool,
        judge: &mut Judge<P>,
    ) {
        let Turn(raw, place, base) = turn;
        let naming = if raw.source.1 == Disks { raw.target.1 } else { raw.source.1 };
        let name = |peg: i64| match (naming, peg as usize) {
            (Numbers, _) if peg.unsigned_abs() >= i64::MAX as u64 - 1 => {
                "with so long a number".into()
            }
            (Numbers, _) => (peg + i64::from(base.first())).to_string(),
            (Names, own) if own < judge.names.len() => judge.names[own].clone(),
            (Sides, own @ 0..3) => ["left", "middle", "right"][own].into(),
            _ => peg_name(peg),
        };
        let refusal = || {
            let mut refusal = Refusal::of(Flaw::WrongPlace, place);
            if (raw.source.1, attempt.source) != (Disks, -1)
                && (raw.target.1, attempt.target) != (Disks, -1)
            {
                (refusal.reason, refusal.message) =
                    (reason, self.player.board().explain(reason, attempt, name));
            }
            if refusal.reason == Reason::NoSuchPeg && naming != Numbers {
                refusal.message += "; if the answer calls them something else, give their names";
                refusal.advice = Some(Setting::Names);
            }
            refusal
        };
        if !counting {
            return self.refusal = Some(refusal());
        } else if self.if_disks.is_none() {
            self.if_disks = Some(self.ended(refusal()));
        }
        self.play(Turn(&RawMove { disk: None, ..*raw }, place, base), false, judge);
    }

    /// The peg of each disk, if `stacks` hold each once, and in the order that earlier ones had.
    pub(super) fn read(&mut self, stacks: &Stacks) -> Option<Vec<u8>> {
        let mut pegs = vec![None; self.positions().len()];
        for (stack, peg) in stacks.iter().zip(0..) {
            // Zeros pad a stack to its full height.
            let disks = stack.iter().filter(|&&disk| disk != 0);
            let mut rises = disks.clone().zip(disks.clone().skip(1)).map(|(a, b)| a < b);
            rises.all(|own| *self.top_first.get_or_insert(own) == own).then_some(())?;
            for disk in disks {
                let own = pegs.get_mut(usize::try_from(disk - 1).ok()?)?;
                own.replace(peg).is_none().then_some(())?;
            }
        }
        pegs.into_iter().collect()
    }
}
