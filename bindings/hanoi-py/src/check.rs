//! `Puzzle.check`: an answer as text, a file, an array, a solution or any iterable of moves.

use hanoi_core::__private::reject;
use hanoi_core::{
    Attempt, CheckOptions, Format, MoveChecker, Names, PegBase, Puzzle, Report, TextChecker,
};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyString, PyTuple, PyType};

use crate::args::{self, Arg};
use crate::arrays::Columns;
use crate::attempts::{Flaw, Reader};
use crate::classes::{Solution, State};
use crate::error::{InvalidArgumentError, exception, wrong_type};
use crate::values::int;
use crate::work::{Pace, Watch, is_quick, run};

/// Bytes of text, or moves, between two looks for Ctrl-C.
const PIECE: usize = 1 << 20;

/// Fewer bytes or moves than this are checked sooner than the GIL could be taken back.
const WORTH_DETACHING: usize = 1 << 14;

pub struct Check<'a> {
    pub puzzle: &'a Puzzle,
    pub base: Option<PegBase>,
    pub format: Option<Format>,
    pub names: Option<Names>,
    pub watch: Watch,
}

impl Check<'_> {
    pub fn answer<'py>(&self, answer: Arg<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        let py = answer.py();
        let report = if let Ok(text) = answer.cast::<PyString>() {
            self.text(py, [Ok(text.clone())].into_iter())?
        } else if let Some(read) = answer.getattr_opt(intern!(py, "read"))? {
            self.text(py, std::iter::from_fn(|| read_piece(&read).transpose()))?
        } else {
            self.moves(answer)?
        };
        to_python(py, report)
    }

    fn is_quick(&self, size: usize) -> bool {
        is_quick(self.puzzle) && size < WORTH_DETACHING
    }

    fn text<'py>(
        &self,
        py: Python<'py>,
        texts: impl Iterator<Item = PyResult<Bound<'py, PyString>>>,
    ) -> PyResult<Report> {
        let mut options = CheckOptions::new();
        if let Some(base) = self.base {
            options = options.peg_base(base);
        }
        if let Some(format) = self.format {
            options = options.format(format);
        }
        if let Some(names) = &self.names {
            options = options.names(names.clone());
        }
        let checker = TextChecker::new(self.puzzle, &options, &self.watch.limits);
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

    fn moves(&self, answer: Arg) -> PyResult<Report> {
        const WANTED: &str = "a str, a text file, or an iterable of moves";
        let (py, pegs) = (answer.py(), self.puzzle.rules().pegs());
        let items = args::items(answer, "an answer", WANTED)?;
        if self.format.is_some() {
            return Err(InvalidArgumentError::new_err(
                "format is for text: leave it out for moves",
            ));
        }
        let mut replay = Replay {
            checker: MoveChecker::new(self.puzzle, &self.watch.limits),
            reader: Reader::new(pegs, self.base, self.names.as_ref())?,
        };
        if let Ok(solution) = answer.cast::<Solution>() {
            self.solution(py, &solution.get().0, &mut replay)?;
        } else if let Some(columns) = Columns::of(answer)? {
            self.array(py, &columns, &mut replay)?;
        } else {
            replay.items(items)?;
        }
        self.watch.outcome(run(py, self.is_quick(0), || replay.checker.finish()))
    }

    fn solution(
        &self,
        py: Python<'_>,
        solution: &hanoi_core::Solution,
        replay: &mut Replay,
    ) -> PyResult<()> {
        let (mut moves, mut going) = (solution.moves(), true);
        while going && moves.remaining() != 0 {
            going = run(py, self.is_quick(moves.size_hint().0), || {
                moves.by_ref().take(PIECE).all(|made| replay.checker.push(made))
            });
            py.check_signals()?;
        }
        Ok(())
    }

    fn array(&self, py: Python<'_>, columns: &Columns, replay: &mut Replay) -> PyResult<()> {
        // Small enough for the copies of the columns to stay in the cache.
        const ROWS: usize = 1 << 15;
        for first in (0..columns.rows).step_by(ROWS) {
            let mut attempts = columns.attempts(first..columns.rows.min(first + ROWS))?;
            if !run(py, self.is_quick(columns.rows), || {
                attempts.all(|row| replay.push(replay.reader.numbered(row)))
            }) {
                break;
            }
            py.check_signals()?;
        }
        Ok(())
    }
}

/// The next piece of a text file, or `None` at its end.
fn read_piece<'py>(read: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyString>>> {
    let piece = read.call1((PIECE,))?;
    let refuse = |_| wrong_type("what a file gives", "a str (open it in text mode)", &piece);
    let text = piece.cast::<PyString>().map_err(refuse)?;
    Ok(text.is_truthy()?.then(|| text.clone()))
}

struct Replay<'a> {
    checker: MoveChecker,
    reader: Reader<'a>,
}

impl Replay<'_> {
    /// Plays a move, and says whether to go on.
    #[inline]
    fn push(&mut self, read: Result<Attempt, Flaw>) -> bool {
        match read {
            Ok(attempt) => self.checker.push(attempt),
            Err(Flaw { reason, message }) => {
                reject(&mut self.checker, reason, message);
                false
            }
        }
    }

    fn items(&mut self, items: Bound<'_, PyIterator>) -> PyResult<()> {
        let (py, mut pace) = (items.py(), Pace::default());
        for (index, item) in items.enumerate() {
            let read = self.reader.attempt(&item?)?;
            if !self.push(read) {
                break;
            }
            if index % 1024 == 1023 {
                pace.breathe(py)?;
            }
        }
        Ok(())
    }
}

/// The fields are in the order in which `hanoi._report` numbers them.
fn to_python(py: Python<'_>, report: Report) -> PyResult<Bound<'_, PyAny>> {
    use pyo3::IntoPyObjectExt;
    static REPORT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static FAULT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let big = |count: Option<_>| count.map(|count| int(py, &count)).transpose();
    let fault = report.fault.map(|fault| {
        let fields = (fault.index, fault.line, fault.reason.as_str(), fault.message);
        FAULT.import(py, "hanoi._report", "Fault")?.call1((fields,))
    });
    let fields = [
        report.verdict.as_str().into_bound_py_any(py)?,
        report.solved.into_bound_py_any(py)?,
        report.optimal.into_bound_py_any(py)?,
        report.valid_moves.into_bound_py_any(py)?,
        State(report.state).into_bound_py_any(py)?,
        fault.transpose()?.into_bound_py_any(py)?,
        big(report.distance)?.into_bound_py_any(py)?,
        big(report.distance_left)?.into_bound_py_any(py)?,
        report.reachable.into_bound_py_any(py)?,
        report.first_wasted.into_bound_py_any(py)?,
        big(report.excess)?.into_bound_py_any(py)?,
        report.score.into_bound_py_any(py)?,
        report.lines.into_bound_py_any(py)?,
        report.peg_base.map(PegBase::first).into_bound_py_any(py)?,
    ];
    REPORT.import(py, "hanoi._report", "Report")?.call1((PyTuple::new(py, fields)?,))
}
