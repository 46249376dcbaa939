//! The results of one row, with all the searches of a run within one limit on memory.
//!
//! A row first searches beside the others, in its share of the memory. If that is not enough, it
//! waits for them and searches alone in all of it. So no result depends on the number of cores.

use std::sync::{PoisonError, RwLock};

use hanoi_core::__private::{CHECK_MEMORY, SEARCH_MEMORY, may_search, met_limit, remembering};
use hanoi_core::{Count, Error, ErrorKind, Limits, Names, Puzzle, Report};

use super::answer;
use super::columns::Key;
use super::row::Row;
use crate::failure::describe;
use crate::options::PuzzleOptions;

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) distance: Option<Count>,
    /// Whether it is proved that there is no distance.
    unsolvable: bool,
    pub(super) report: Option<Report>,
    pub(super) error: Option<String>,
}

impl Outcome {
    pub(super) fn failed(error: String) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    /// Whether the distance is known, so that it may take the place of the row's own.
    pub(super) fn settles_distance(&self) -> bool {
        self.distance.is_some() || self.unsolvable
    }

    fn of_distance(found: Result<Count, Error>) -> Self {
        match found {
            Ok(distance) => Self { distance: Some(distance), ..Self::default() },
            Err(error) => {
                let unsolvable = error.kind() == ErrorKind::Unsolvable;
                Self { unsolvable, ..Self::failed(describe(&error)) }
            }
        }
    }
}

pub(super) struct Judge {
    options: PuzzleOptions,
    disks: Option<usize>,
    names: Option<Names>,
    max_memory: Option<u64>,
    pub(super) workers: usize,
    /// The hook of every search, and the memory of their outcomes.
    limits: Limits,
    /// Held for reading by searches that share the memory, and for writing by one that has it all.
    memory: RwLock<()>,
}

impl Judge {
    pub(super) fn new(
        (options, disks, names): (PuzzleOptions, Option<usize>, Option<Names>),
        max_memory: Option<u64>,
        hooked: Limits,
    ) -> Self {
        let workers = std::thread::available_parallelism().map_or(1, usize::from);
        let (limits, memory) = (remembering(hooked), RwLock::new(()));
        Self { options, disks, names, max_memory, workers, limits, memory }
    }

    pub(super) fn judge(&self, row: &Row) -> Outcome {
        let mut outcome = self.results(row).unwrap_or_else(Outcome::failed);
        let is_unconfirmed = row.has_any(&[Key::Distance]) && !outcome.settles_distance();
        if let Some(error) = outcome.error.as_mut().filter(|_| is_unconfirmed) {
            *error += "; the row's own distance is kept, but was not confirmed";
        }
        outcome
    }

    fn results(&self, row: &Row) -> Result<Outcome, String> {
        let puzzle = row.puzzle(&self.options, self.disks, self.names.as_ref())?;
        let distance = |most| {
            let too_small = |error: &Error| error.kind() == ErrorKind::LimitExceeded;
            let enough = |found: &Result<_, _>| !found.as_ref().is_err_and(too_small);
            let found = self.search(&puzzle, most, |limits| puzzle.distance_with(limits), enough);
            Outcome::of_distance(found)
        };
        let Some(answer) = row.get(Key::Answer) else { return Ok(distance(SEARCH_MEMORY)) };
        let (base, names) = (row.peg_base()?.or(self.options.peg_base), row.names()?);
        let pegs = (base, names.as_ref().or(self.names.as_ref()));
        let check = |limits: &Limits| answer::check(&puzzle, answer, pegs, limits);
        let enough = |found: &Result<Report, _>| !found.as_ref().is_ok_and(met_limit);
        let report = self.search(&puzzle, CHECK_MEMORY, check, enough)?;
        let doubt = report.distance.is_none() && report.reachable == Some(false);
        let unsolvable = doubt.then(|| distance(CHECK_MEMORY)).filter(|found| found.unsolvable);
        let distance = report.distance.clone();
        Ok(Outcome { distance, report: Some(report), ..unsolvable.unwrap_or_default() })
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
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::mpsc;

    use super::super::columns::Columns;
    use super::super::value::Value;
    use super::*;

    #[test]
    fn a_repeated_puzzle_is_searched_once() {
        let (searching, heard) = mpsc::channel();
        let hook =
            move |_: &_| searching.send(()).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let hooked = Limits::new().on_progress(hook);
        let judge = Judge::new((PuzzleOptions::default(), Some(12), None), None, hooked);
        let names = ["pegs", "rules", "goal"].map(String::from);
        let header = Columns::new(&[]).unwrap().header(names.into());
        let searched = ["D", "D", "C", "D"].map(|goal| {
            let row = Row::new(&header, |place| Value::Text(["4", "adjacent", goal][place].into()));
            assert!(judge.judge(&row).distance.is_some());
            heard.try_iter().count() > 0
        });
        assert_eq!(searched, [true, false, true, false]);
    }
}
