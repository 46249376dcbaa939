//! Plays attempts from the start, and measures where they led.

use super::distances::{Distance, Distances, Purpose};
use super::report::{Fault, Report, Verdict};
use super::waste::WasteFinder;
use crate::board::Board;
use crate::graph::Reach;
use crate::{Count, Error, Move, Reason};

#[derive(Clone)]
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
    pub(super) fn new(Distances { puzzle, purpose, .. }: &Distances) -> Self {
        let board = Board::new(puzzle.rules(), puzzle.start().positions());
        let played = (*purpose == Purpose::Play).then(Vec::new);
        Self { board, waste: WasteFinder::new(), moves: 0, played, fault: None }
    }

    /// Makes a move that the board has allowed.
    #[inline(always)]
    pub(super) fn play(&mut self, made: Move, distances: &mut Distances) {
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
        let state = self.board.state();
        let (whole, played) = (distances.whole(), self.played.unwrap_or_default());
        let left = distances.after(&played).unwrap_or_else(|| distances.left(&state));
        let mut report = Report::unmeasured(verdict, self.moves, state);
        report.fault = self.fault;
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
        } else if left == Distance::Unreachable || report.state == *distances.puzzle.start() {
            report.score = Some(0.0);
        }
        report.reward = match (whole.best(), left.best()) {
            (Some(whole), Some(left)) => score(report.solved, self.moves, whole, left),
            _ => 0.5 * f64::from(report.solved),
        };
        report.against_best_known =
            report.score.is_none() && whole.best().and(left.best()).is_some();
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
        (report.met_limit, report.played) = (distances.met_limit, played);
        distances.status().map(|()| report)
    }
}

fn score(solved: bool, moves: u64, whole: &Count, left: &Count) -> f64 {
    match (solved, moves) {
        (true, 0) => 1.0,
        // An answer could be shorter than the best known.
        (true, _) => 0.5 + 0.5 * (whole.to_f64() / moves as f64).min(1.0),
        (false, _) => {
            let gained = whole.checked_sub(left).unwrap_or_default();
            0.5 * gained.to_f64() / whole.to_f64().max(moves as f64 + 1.0)
        }
    }
}
