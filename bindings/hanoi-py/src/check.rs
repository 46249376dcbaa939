//! `Puzzle.check`: an answer as text, a file, chat messages, or moves in any container.

use hanoi_core::__private::{Purpose, move_checker, reject, text_checker};
use hanoi_core::{Attempt, CheckOptions, MoveChecker, PegBase, Puzzle, Reason, Report};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::args::{self, Arg, Reading};
use crate::arrays::Columns;
use crate::attempts::{Flaw, Reader, as_mapping};
use crate::classes::Solution;
use crate::error::{InvalidArgumentError, exception, wrong_type};
use crate::work::{Pace, Watch, is_quick, run};

/// Bytes of text, or moves, between two looks for Ctrl-C.
const PIECE: usize = 1 << 20;

/// Fewer bytes or moves than this are checked sooner than the GIL could be taken back.
const WORTH_DETACHING: usize = 1 << 14;

pub struct Check<'a> {
    pub puzzle: &'a Puzzle,
    pub purpose: Purpose,
    pub reading: Reading<'a>,
    pub watch: Watch,
}

impl Check<'_> {
    pub fn answer(&self, answer: Arg) -> PyResult<Report> {
        let py = answer.py();
        if let Ok(text) = answer.cast::<PyString>() {
            self.text(py, self.reading.options()?, [Ok(text.clone())].into_iter())
        } else if let Some(read) = answer.getattr_opt(intern!(py, "read"))? {
            let pieces = std::iter::from_fn(|| read_piece(&read).transpose());
            self.text(py, self.reading.options()?, pieces)
        } else if answer.hasattr(intern!(py, "columns"))? {
            self.items(&helper(py, "rows")?.call1((answer,))?)
        } else {
            self.items(answer)
        }
    }

    fn is_quick(&self, size: usize) -> bool {
        is_quick(self.puzzle) && size < WORTH_DETACHING
    }

    fn text<'py>(
        &self,
        py: Python<'py>,
        options: CheckOptions,
        texts: impl Iterator<Item = PyResult<Bound<'py, PyString>>>,
    ) -> PyResult<Report> {
        let checker = text_checker(self.purpose, self.puzzle, &options, &self.watch.limits);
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

    fn pieces(&self, pieces: Arg, options: CheckOptions) -> PyResult<Report> {
        self.text(pieces.py(), options, pieces.try_iter()?.map(|piece| Ok(piece?.cast_into()?)))
    }

    /// The first item shows whether the others are moves or stand for text.
    fn items(&self, answer: Arg) -> PyResult<Report> {
        const WANTED: &str = "a str, a text file, or an iterable of moves, lines or chat messages";
        let (py, pegs) = (answer.py(), self.puzzle.rules().pegs());
        let mut items = args::items(answer, "an answer", WANTED)?;
        let mut replay = Replay {
            checker: move_checker(self.purpose, self.puzzle, &self.watch.limits),
            reader: Reader::new(pegs, self.reading.base, self.reading.names.as_ref())?,
        };
        let (solution, columns) = (answer.cast::<Solution>().ok(), Columns::of(answer)?);
        let one_by_one = solution.is_none() && columns.is_none();
        let first = one_by_one.then(|| items.next()).flatten().transpose()?;
        if first.as_ref().is_some_and(|first| first.is_instance_of::<PyString>()) {
            let lines = helper(py, "lines")?.call1((first, items))?;
            return self.pieces(&lines, self.reading.options()?);
        }
        let mapping = first.as_ref().and_then(as_mapping);
        if mapping.map_or(Ok(false), |first| first.contains("role"))? {
            let reply = helper(py, "last_reply")?.call1((first, items))?;
            if !reply.is_none() {
                return self.answer(&reply);
            }
            let message = "none of the messages is from the assistant".to_owned();
            reject(&mut replay.checker, Reason::NoMoves, message);
        } else if self.reading.is_strict() {
            return Err(InvalidArgumentError::new_err(
                "format and template are for text: leave them out for moves",
            ));
        } else if let Some(solution) = solution {
            self.solution(py, &solution.get().0, &mut replay)?;
        } else if let Some(columns) = columns {
            self.array(py, &columns, &mut replay)?;
        } else if mapping.map_or(Ok(false), |first| replay.reader.holds_whole_move(first))? {
            let lines = helper(py, "json_lines")?.call1((first, items))?;
            let base = self.reading.base.unwrap_or(PegBase::Zero);
            return self.pieces(&lines, self.reading.options()?.peg_base(base));
        } else {
            replay.items(py, first.map(Ok).into_iter().chain(items))?;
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

fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "hanoi._answers"))?.getattr(name)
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
    #[inline(always)]
    fn push(&mut self, read: Result<Attempt, Flaw>) -> bool {
        match read {
            Ok(attempt) => self.checker.push(attempt),
            Err(Flaw { reason, message }) => {
                reject(&mut self.checker, reason, message);
                false
            }
        }
    }

    fn items<'py>(
        &mut self,
        py: Python<'py>,
        items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    ) -> PyResult<()> {
        let mut pace = Pace::default();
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
