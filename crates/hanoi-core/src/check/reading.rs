//! A list of written moves, replayed under one peg base.

use super::distances::Distances;
use super::replay::Replay;
use super::report::Fault;
use crate::answer::{Pegs, Place, Written};
use crate::error::Setting;
use crate::peg::PegLetter;
use crate::{Attempt, PegBase, Reason};

/// What every list of one answer is judged by.
pub(super) struct Context {
    pub distances: Distances,
    /// The replay of no moves, which is quicker to copy than to make.
    pub start: Replay,
    pub base: Option<PegBase>,
    /// The caller's names for the pegs, if any.
    pub names: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Reading {
    pub replay: Replay,
    /// How the replay ended if labels such as `3:` are disks, kept while they count like steps.
    as_disks: Option<Box<Replay>>,
}

impl Reading {
    pub(super) fn new(context: &Context) -> Self {
        Self { replay: context.start.clone(), as_disks: None }
    }

    /// Plays a move whose pegs count from `first`. `counting` says that its disk, and every such
    /// label before it, may be a step's number.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        written: &Written,
        first: i64,
        counting: bool,
        place: &Place<'_>,
        context: &mut Context,
    ) {
        if self.replay.fault.is_some() {
            return;
        }
        if written.maybe_step
            && !counting
            && let Some(as_disks) = self.as_disks.take()
        {
            self.replay = *as_disks;
            return;
        }
        let attempt = Attempt {
            disk: written.disk,
            source: written.source.saturating_sub(first),
            target: written.target.saturating_sub(first),
        };
        match self.replay.board.judge(attempt) {
            Ok(made) => self.replay.play(made, &mut context.distances),
            Err(reason) => self.refuse(reason, attempt, written, first, counting, place, context),
        }
    }

    #[cold]
    #[expect(clippy::too_many_arguments, reason = "it is the slow half of `play`")]
    fn refuse(
        &mut self,
        reason: Reason,
        attempt: Attempt,
        written: &Written,
        first: i64,
        counting: bool,
        place: &Place<'_>,
        context: &mut Context,
    ) {
        if !counting || self.as_disks.is_none() {
            let fault = self.fault(reason, attempt, written.pegs, first, place, context);
            if !counting {
                self.replay.fault = Some(fault);
                return;
            }
            self.as_disks.insert(Box::new(self.replay.clone())).fault = Some(fault);
        }
        let unnamed = Written { disk: None, maybe_step: false, ..*written };
        self.play(&unnamed, first, false, place, context);
    }

    /// Words a fault with the pegs as the answer itself calls them.
    fn fault(
        &self,
        reason: Reason,
        attempt: Attempt,
        pegs: Pegs,
        first: i64,
        place: &Place<'_>,
        context: &Context,
    ) -> Fault {
        let name = |peg: i64| {
            let own = |names: &[&str]| names.get(peg as usize).map(|&name| name.to_owned());
            let name = match pegs {
                Pegs::Numbers if peg.unsigned_abs() >= i64::MAX as u64 - 1 => {
                    Some("with so long a number".to_owned())
                }
                Pegs::Numbers => Some(peg.saturating_add(first).to_string()),
                Pegs::Names => context.names.get(peg as usize).cloned(),
                Pegs::Sides => own(&["left", "middle", "right"]),
                Pegs::Letters => None,
            };
            name.unwrap_or_else(|| PegLetter(peg as u8).to_string())
        };
        let mut fault = self.replay.refusal(reason, attempt, name);
        if reason == Reason::NoSuchPeg && pegs != Pegs::Numbers {
            fault.message += "; if the answer calls them something else, give their names";
            fault.setting = Some(Setting::Names);
        }
        (fault.line, fault.excerpt) = (Some(place.line), Some(place.excerpt()));
        fault
    }
}
