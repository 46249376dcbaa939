//! The results of one row, with all the searches of a run within one limit on memory.
//!
//! A row first searches beside the others, in its share of the memory. If that is not enough, it
//! waits for them and searches alone in all of it. So no result depends on the number of cores.

use std::sync::{PoisonError, RwLock};

use hanoi_core::__private::{
    CHECK_MEMORY, PegResolver, SEARCH_MEMORY, may_search, met_limit, reject,
};
use hanoi_core::{
    Attempt, CheckOptions, Count, Error, ErrorKind, Limits, MoveChecker, Names, PegBase, Puzzle,
    PuzzleBuilder, Reason, Report,
};
use serde_json::Value;

use super::row::{Row, shown, whole};
use crate::failure::describe;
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
    /// The hook of every search, and the memory of their outcomes.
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
        let text = |error: Error| describe(&error);
        let puzzle = row.builder(&self.defaults)?.build().map_err(text)?;
        let distance = |most| {
            let too_small = |error: &Error| error.kind() == ErrorKind::LimitExceeded;
            let enough = |found: &Result<_, _>| !found.as_ref().is_err_and(too_small);
            self.search(&puzzle, most, |limits| puzzle.distance_with(limits), enough)
        };
        let Some(answer) = row.answer() else {
            let distance = Some(distance(SEARCH_MEMORY).map_err(text)?);
            return Ok(Outcome { distance, ..Outcome::default() });
        };
        let base = row.peg_base()?.or(self.peg_base);
        let check = |limits: &Limits| self.check(&puzzle, answer, base, limits);
        let enough = |found: &Result<Report, _>| !found.as_ref().is_ok_and(met_limit);
        let report = self.search(&puzzle, CHECK_MEMORY, check, enough)?;
        let doubt = report.distance.is_none() && report.reachable == Some(false);
        let error = doubt.then(|| distance(CHECK_MEMORY).err()).flatten();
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
        if !may_search(puzzle.rules()) {
            return work(&Limits::new());
        }
        let whole = self.max_memory.unwrap_or(default);
        let share = self.max_memory.unwrap_or(SEARCH_MEMORY) / self.workers as u64;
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
                let pegs = PegResolver::new(puzzle.rules().pegs(), base, self.names.as_ref());
                let pegs = pegs.map_err(|error| describe(&error))?;
                let moves: Option<Vec<_>> = items.iter().map(|item| attempt(item, pegs)).collect();
                match (moves, items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()) {
                    (Some(moves), _) => check_moves(MoveChecker::new(puzzle, limits), moves),
                    (None, Some(lines)) => check(&lines.join("\n"), base),
                    (None, None) => check(&answer.to_string(), base.or(Some(PegBase::Zero))),
                }
            }
            Value::Number(number) => check(&number.to_string(), base),
            _ => {
                return Err(format!("answer: give text or a list of moves, not {}", shown(answer)));
            }
        };
        report.map_err(|error| describe(&error))
    }
}

/// Reads `[disk, source, target]` or `[source, target]`. An error is a number that is no peg's.
fn attempt(item: &Value, pegs: PegResolver) -> Option<Result<Attempt, Error>> {
    let (disk, source, target) = match &item.as_array()?[..] {
        [source, target] => (None, source, target),
        [disk, source, target] => (Some(whole(disk)?), source, target),
        _ => return None,
    };
    let peg = |given: &Value| match given.as_str() {
        Some(text) => pegs.text(text).ok().map(Ok),
        None => Some(pegs.number(whole(given)?)),
    };
    let (source, target) = (peg(source)?, peg(target)?);
    Some(
        source
            .and_then(|source| Ok(Attempt { disk, source: source.into(), target: target?.into() })),
    )
}

fn check_moves(
    mut checker: MoveChecker,
    moves: Vec<Result<Attempt, Error>>,
) -> Result<Report, Error> {
    for item in moves {
        match item {
            Ok(attempt) => _ = checker.push(attempt),
            Err(error) => reject(&mut checker, Reason::NoSuchPeg, error.to_string()),
        }
    }
    checker.finish()
}
