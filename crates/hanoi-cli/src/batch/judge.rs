//! The results of one row, with all the searches of a run within one limit on memory.
//!
//! A row first searches beside the others, in its share of the memory. If that is not enough, it
//! waits for them and searches alone in all of it. So no result depends on the number of cores.

use std::sync::{PoisonError, RwLock};

use hanoi_core::{
    Attempt, CheckOptions, Count, Error, ErrorKind, Limits, Names, PegBase, Puzzle, PuzzleBuilder,
    Report,
};
use serde_json::Value;

use super::row::{Row, numbers, shown};
use crate::options::set;

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) distance: Option<Count>,
    pub(super) report: Option<Report>,
    pub(super) error: Option<String>,
}

pub(super) struct Judge {
    pub(super) defaults: PuzzleBuilder,
    pub(super) peg_base: Option<PegBase>,
    pub(super) names: Option<Names>,
    pub(super) max_memory: Option<u64>,
    pub(super) workers: usize,
    /// The hook of every search.
    pub(super) limits: Limits,
    /// Held for reading by searches that share the memory, and for writing by one that has it all.
    pub(super) memory: RwLock<()>,
}

impl Judge {
    pub(super) fn judge(&self, row: Result<Row, String>) -> Outcome {
        let outcome = row.and_then(|row| self.results(&row));
        outcome.unwrap_or_else(|error| Outcome { error: Some(error), ..Outcome::default() })
    }

    fn results(&self, row: &Row) -> Result<Outcome, String> {
        let text = |error: Error| error.to_string();
        let puzzle = row.builder(&self.defaults)?.build().map_err(text)?;
        let distance = |most| {
            let too_small = |error: &Error| error.kind() == ErrorKind::LimitExceeded;
            let enough = |found: &Result<_, _>| !found.as_ref().is_err_and(too_small);
            self.search(&puzzle, most, |limits| puzzle.distance_with(limits), enough)
        };
        let Some(answer) = row.answer() else {
            let distance = Some(distance(Limits::SEARCH_MEMORY).map_err(text)?);
            return Ok(Outcome { distance, ..Outcome::default() });
        };
        let base = row.peg_base()?.or(self.peg_base);
        let check = |limits: &Limits| self.check(&puzzle, answer, base, limits);
        let enough = |found: &Result<Report, _>| found.as_ref().map_or(true, is_complete);
        let report = self.search(&puzzle, Limits::CHECK_MEMORY, check, enough)?;
        let doubt = report.distance.is_none() && report.reachable == Some(false);
        let error = doubt.then(|| distance(Limits::CHECK_MEMORY).err()).flatten();
        let error = error.filter(|error| error.kind() == ErrorKind::Unsolvable).map(text);
        Ok(Outcome { distance: report.distance.clone(), report: Some(report), error })
    }

    /// Does `work` as if it had the whole limit, which is `default` unless one was given.
    fn search<T>(
        &self,
        puzzle: &Puzzle,
        default: u64,
        work: impl Fn(&Limits) -> T,
        enough: impl Fn(&T) -> bool,
    ) -> T {
        if puzzle.rules().pegs() == 3 {
            return work(&Limits::new());
        }
        let whole = self.max_memory.unwrap_or(default);
        let share = self.max_memory.unwrap_or(Limits::SEARCH_MEMORY) / self.workers as u64;
        if self.workers > 1 {
            let _beside_others = self.memory.read().unwrap_or_else(PoisonError::into_inner);
            let found = work(&self.limits.clone().max_memory(whole.min(share)).threads(1));
            if share >= whole || enough(&found) {
                return found;
            }
        }
        let _alone = self.memory.write().unwrap_or_else(PoisonError::into_inner);
        work(&self.limits.clone().max_memory(whole))
    }

    fn check(
        &self,
        puzzle: &Puzzle,
        answer: &Value,
        base: Option<PegBase>,
        limits: &Limits,
    ) -> Result<Report, String> {
        let check = |text: &str, base: Option<PegBase>| {
            let options = set(CheckOptions::new(), &base, CheckOptions::peg_base);
            puzzle.check_with(text, &set(options, &self.names, CheckOptions::names), limits)
        };
        let report = match answer {
            Value::String(text) => check(text, base),
            Value::Array(items) => {
                let lines: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
                match (attempts(answer).filter(|_| base != Some(PegBase::One)), lines) {
                    (Some(moves), _) => puzzle.check_moves_with(moves, limits),
                    (None, Some(lines)) => check(&lines.join("\n"), base),
                    (None, None) => check(&answer.to_string(), base.or(Some(PegBase::Zero))),
                }
            }
            Value::Number(number) => check(&number.to_string(), base),
            _ => {
                return Err(format!("answer: give text or a list of moves, not {}", shown(answer)));
            }
        };
        report.map_err(|error| error.to_string())
    }
}

/// The moves of a list of `[disk, source, target]` or `[source, target]`, all in numbers.
fn attempts(answer: &Value) -> Option<Vec<Attempt>> {
    let mut parts = answer.as_array()?.iter().filter_map(Value::as_array).flatten();
    let attempt = |parts: Vec<i64>| match parts[..] {
        [source, target] => Some(Attempt::from((source, target))),
        [disk, source, target] => Some(Attempt::from((disk, source, target))),
        _ => None,
    };
    parts.all(Value::is_number).then(|| numbers(answer))??.into_iter().map(attempt).collect()
}

/// Whether more memory could add nothing to the report.
fn is_complete(report: &Report) -> bool {
    let none_wasted = report.valid_moves == 0 || report.excess == Some(Count::ZERO);
    report.distance.is_some()
        && (report.distance_left.is_some() || report.reachable == Some(false))
        && (report.first_wasted.is_some() || none_wasted)
}
