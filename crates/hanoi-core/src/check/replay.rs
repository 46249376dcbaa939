//! Plays attempts from the start, and measures where they led.

use super::distances::{Distance, Distances, Purpose};
use super::report::{Fault, Report, Verdict};
use super::reward::{estimate, score};
use super::waste::WasteFinder;
use crate::board::Board;
use crate::graph::Reach;
use crate::{Count, Error, Move, Reason};

pub(crate) struct Replay {
    pub board: Board,
    waste: WasteFinder,
    pub moves: u64,
    /// The moves themselves, if they are wanted.
    played: Option<Vec<Move>>,
    /// Once there is one, nothing more is played.
    pub fault: Option<Fault>,
}

impl Replay {
    pub(crate) fn new(Distances { puzzle, purpose, .. }: &Distances) -> Self {
        let board = Board::new(puzzle.rules(), puzzle.start().positions());
        let played = (*purpose == Purpose::Play).then(Vec::new);
        Self { board, waste: WasteFinder::new(), moves: 0, played, fault: None }
    }

    /// Makes a move that the board has allowed.
    #[inline(always)]
    pub(crate) fn play(&mut self, made: Move, distances: &mut Distances) {
        self.board.play(made);
        self.moves += 1;
        if let Some(played) = &mut self.played {
            played.push(made);
        }
        self.waste.push(made, || self.board.state(), distances);
    }

    pub(super) fn report(self, distances: &mut Distances) -> Result<Report, Error> {
        let verdict = match self.fault.as_ref().map(|fault| fault.reason) {
            None if self.board.positions() == distances.puzzle.goal().positions() => {
                Verdict::Solved
            }
            None => Verdict::Incomplete,
            Some(Reason::NoMoves | Reason::BadMove | Reason::Ambiguous) => Verdict::Unreadable,
            Some(_) => Verdict::Illegal,
        };
        let mut report = Report::unmeasured(verdict, self.moves, self.board.state());
        (report.fault, report.played) = (self.fault, self.played.unwrap_or_default());
        let is_at_start = report.state == *distances.puzzle.start();
        // Such an answer earns nothing by either measure.
        let is_measured = !distances.limits.is_reward_only() || report.solved || !is_at_start;
        let (whole, left) = match is_measured {
            true => (distances.whole(), distances.left(&report.state)),
            false => (Distance::Unknown, Distance::Unknown),
        };
        report.reachable = match left {
            Distance::Exact(_) | Distance::BestKnown(_) => Some(true),
            Distance::Unreachable => Some(false),
            Distance::Unknown => {
                Reach::new(distances.puzzle.rules()).is_connected().then_some(true)
            }
        };
        if let (Some(whole), Some(left)) = (whole.exact(), left.exact()) {
            report.excess = (left + &self.moves.into()).checked_sub(whole);
            report.optimal = Some(report.solved && report.excess == Some(Count::ZERO));
            report.score = Some(score(report.solved, self.moves, whole, left));
        } else if left == Distance::Unreachable || is_at_start {
            report.score = Some(0.0);
        }
        report.reward_exact = distances.is_exact;
        report.reward = match (distances.is_exact, whole.best().zip(left.best())) {
            (true, Some((whole, left))) => score(report.solved, self.moves, whole, left),
            (true, None) => 0.0,
            (false, _) => estimate(report.solved, self.moves, &distances.puzzle, &self.board),
        };
        if whole.best().is_some_and(|known| *known < self.moves) {
            report.optimal = Some(false);
        }
        let strayed = match &report.excess {
            Some(excess) => *excess > 0,
            None if left == Distance::Unreachable => self.moves > 0,
            None => whole.exact().is_some_and(|whole| *whole < self.moves),
        };
        report.first_wasted = self.waste.first_wasted(strayed, distances);
        (report.distance, report.distance_left) = (whole.exact().cloned(), left.exact().cloned());
        distances.status().map(|()| report)
    }
}
