//! Plays attempts from the start, and measures where they led.

use std::num::NonZeroU16;

use super::gauge::{Distance, Gauge};
use super::trail::Trail;
use super::{Fault, Report, Verdict};
use crate::legality::{explain, judge};
use crate::{Attempt, Count, Error, MAX_PEGS, Move, Puzzle, Reason, Rules, State};

#[derive(Clone)]
pub(super) struct Replay {
    /// The top disk of each peg, or 0.
    tops: [u16; MAX_PEGS],
    /// The disk under each disk, or 0.
    under: Vec<u16>,
    positions: Vec<u8>,
    trail: Trail,
    pub moves: u64,
    /// Once there is one, nothing more is played.
    pub fault: Option<Fault>,
}

impl Replay {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let positions = puzzle.start().positions().to_vec();
        let (mut tops, mut under) = ([0; MAX_PEGS], vec![0; positions.len()]);
        for (index, &peg) in positions.iter().enumerate().rev() {
            under[index] = std::mem::replace(&mut tops[usize::from(peg)], index as u16 + 1);
        }
        Self { tops, under, positions, trail: Trail::new(), moves: 0, fault: None }
    }

    #[inline(always)]
    pub(super) fn judge(&self, attempt: Attempt, rules: &Rules) -> Result<Move, Reason> {
        let top = |peg| NonZeroU16::new(self.tops[usize::from(peg)]).map(NonZeroU16::get);
        judge(attempt, rules, self.positions.len(), top)
    }

    /// Makes a move that [`Self::judge`] has allowed.
    #[inline(always)]
    pub(super) fn play(&mut self, made: Move, gauge: &mut Gauge) {
        let index = usize::from(made.disk) - 1;
        self.tops[usize::from(made.source)] = self.under[index];
        self.under[index] = std::mem::replace(&mut self.tops[usize::from(made.target)], made.disk);
        self.positions[index] = made.target;
        self.moves += 1;
        let pegs = gauge.puzzle.rules().pegs();
        self.trail.push(made, || State::from_positions(pegs, self.positions.clone()), gauge);
    }

    /// The fault of an attempt that [`Self::judge`] has refused. `name` words a peg.
    #[cold]
    pub(super) fn refusal(
        &self,
        reason: Reason,
        attempt: Attempt,
        rules: &Rules,
        name: impl Fn(i64) -> String,
    ) -> Fault {
        Fault::new(self.moves, None, reason, explain(reason, attempt, rules, &self.positions, name))
    }

    pub(super) fn at_goal(&self, puzzle: &Puzzle) -> bool {
        self.positions == puzzle.goal().positions()
    }

    pub(super) fn report(self, gauge: &mut Gauge) -> Result<Report, Error> {
        let verdict = match self.fault.as_ref().map(|fault| fault.reason) {
            None if self.at_goal(&gauge.puzzle) => Verdict::Solved,
            None => Verdict::Incomplete,
            Some(Reason::NoMoves | Reason::BadMove | Reason::Ambiguous) => Verdict::Unreadable,
            Some(_) => Verdict::Illegal,
        };
        let state = State::from_positions(gauge.puzzle.rules().pegs(), self.positions);
        let (whole, left) = (gauge.whole(), gauge.left(&state));
        let mut report = Report::unmeasured(verdict, self.moves, state);
        report.fault = self.fault;
        report.reachable = match left {
            Distance::Exact(_) => Some(true),
            Distance::Unreachable => Some(false),
            Distance::Unknown => gauge.puzzle.rules().is_connected().then_some(true),
        };
        if let (Some(whole), Some(left)) = (whole.exact(), left.exact()) {
            report.excess = (left + &self.moves.into()).checked_sub(whole);
            report.optimal = Some(report.solved && report.excess == Some(Count::ZERO));
            report.score = Some(score(report.solved, self.moves, whole, left));
        } else if left == Distance::Unreachable || report.state == *gauge.puzzle.start() {
            report.score = Some(0.0);
        }
        if report.optimal.is_none()
            && gauge.puzzle.best_known().is_some_and(|known| *known.length() < self.moves)
        {
            report.optimal = Some(false);
        }
        let strayed = match &report.excess {
            Some(excess) => *excess > 0,
            None if left == Distance::Unreachable => self.moves > 0,
            None => whole.exact().is_some_and(|whole| *whole < self.moves),
        };
        report.first_wasted = self.trail.first_wasted(strayed, gauge);
        (report.distance, report.distance_left) = (whole.exact().cloned(), left.exact().cloned());
        gauge.status().map(|()| report)
    }
}

fn score(solved: bool, moves: u64, whole: &Count, left: &Count) -> f64 {
    match (solved, moves) {
        (true, 0) => 1.0,
        (true, _) => 0.5 + 0.5 * whole.to_f64() / moves as f64,
        (false, _) => {
            let gained = whole.checked_sub(left).unwrap_or_default();
            0.5 * gained.to_f64() / whole.to_f64().max(moves as f64 + 1.0)
        }
    }
}
