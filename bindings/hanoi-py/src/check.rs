//! `Puzzle.check`: hands the core an answer from whatever holds it, a piece at a time.

use hanoi_core::{CheckOptions, PegBase, Puzzle, Report, Step, TextChecker, ValueChecker};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::answer::{Answer, PIECE};
use crate::args::Arg;
use crate::arrays::Columns;
use crate::error::exception;
use crate::json;
use crate::work::{Pace, Watch, is_quick, run};

/// Fewer bytes or moves than this are checked sooner than the GIL could be taken back.
const WORTH_DETACHING: usize = 1 << 14;

pub struct Check<'a> {
    pub puzzle: &'a Puzzle,
    pub options: CheckOptions,
    pub watch: Watch,
}

impl Check<'_> {
    pub fn answer(&self, answer: Arg) -> PyResult<Report> {
        let py = answer.py();
        match Answer::of(answer)? {
            Answer::Text(pieces) => self.text(py, pieces),
            Answer::Items(items) => self.items(py, items),
            Answer::Solution(solution) => self.solution(py, &solution.get().0),
            Answer::Array(columns) => self.array(py, &columns),
            Answer::Value(value) => {
                let check =
                    || self.puzzle.check_value_with(&value, &self.options, &self.watch.limits);
                self.watch.outcome(run(py, self.is_quick(0), check))
            }
        }
    }

    pub fn each(&self, py: Python<'_>, text: &str) -> PyResult<Vec<Report>> {
        let check = || self.puzzle.check_each_with(text, &self.options, &self.watch.limits);
        self.watch.outcome(run(py, self.is_quick(text.len()), check))
    }

    pub fn replay(mut self, answer: Arg) -> PyResult<Vec<Step>> {
        let (py, answer) = (answer.py(), Answer::of(answer)?);
        if matches!(answer, Answer::Solution(_)) {
            self.options = self.options.peg_base(PegBase::Zero);
        }
        let value = answer.whole()?;
        let replay = || self.puzzle.replay_value_with(&value, &self.options, &self.watch.limits);
        self.watch.outcome(py.detach(replay))
    }

    fn is_quick(&self, size: usize) -> bool {
        is_quick(self.puzzle) && size < WORTH_DETACHING
    }

    fn text<'py>(
        &self,
        py: Python<'py>,
        texts: impl Iterator<Item = PyResult<Bound<'py, PyString>>>,
    ) -> PyResult<Report> {
        let checker = TextChecker::new(self.puzzle, &self.options, &self.watch.limits);
        let mut checker = checker.map_err(exception)?;
        for text in texts {
            let text = text?;
            let text = text.to_string_lossy();
            let mut rest = &*text;
            while !rest.is_empty() {
                let cut = (PIECE..rest.len()).find(|&cut| rest.is_char_boundary(cut));
                let piece;
                (piece, rest) = rest.split_at(cut.unwrap_or(rest.len()));
                self.watch.outcome(run(py, self.is_quick(piece.len()), || checker.feed(piece)))?;
                py.check_signals()?;
            }
        }
        self.watch.outcome(run(py, self.is_quick(0), || checker.finish()))
    }

    fn checker<'a>(&'a self, options: &'a CheckOptions) -> PyResult<ValueChecker<'a>> {
        ValueChecker::new(self.puzzle, options, &self.watch.limits).map_err(exception)
    }

    fn items<'py>(
        &self,
        py: Python<'py>,
        items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    ) -> PyResult<Report> {
        let (mut checker, mut pace, mut count) = (self.checker(&self.options)?, Pace::default(), 0);
        for item in items {
            let item = item?;
            let wants_more = match json::row(&item) {
                Some(row) => checker.push_row(row),
                None => checker.push(&json::value(&item)?),
            };
            if !wants_more {
                break;
            }
            count += 1;
            if count % 1024 == 0 {
                pace.breathe(py)?;
            }
        }
        self.watch.outcome(run(py, self.is_quick(count), || checker.finish()))
    }

    fn solution(&self, py: Python<'_>, solution: &hanoi_core::Solution) -> PyResult<Report> {
        let options = self.options.clone().peg_base(PegBase::Zero);
        let (mut checker, mut moves, mut going) = (self.checker(&options)?, solution.moves(), true);
        while going && moves.remaining() != 0 {
            going = run(py, self.is_quick(moves.size_hint().0), || {
                moves.by_ref().take(PIECE).all(|made| checker.push_row(made))
            });
            py.check_signals()?;
        }
        self.watch.outcome(run(py, self.is_quick(0), || checker.finish()))
    }

    fn array(&self, py: Python<'_>, columns: &Columns) -> PyResult<Report> {
        // Small enough for the copies of the columns to stay in the cache.
        const ROWS: usize = 1 << 15;
        let mut checker = self.checker(&self.options)?;
        for first in (0..columns.rows).step_by(ROWS) {
            let mut rows = columns.attempts(first..columns.rows.min(first + ROWS))?;
            if !run(py, self.is_quick(columns.rows), || rows.all(|row| checker.push_row(row))) {
                break;
            }
            py.check_signals()?;
        }
        self.watch.outcome(run(py, self.is_quick(0), || checker.finish()))
    }
}
