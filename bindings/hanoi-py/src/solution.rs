//! `hanoi.Solution`.

use hanoi_core::__private::{is_searched, unpickle_searched};
use hanoi_core::{Count, Move, Moves, Style};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyRange, PySlice, PyTuple};

use crate::args::{self, Arg};
use crate::classes::{Puzzle, Solution, State};
use crate::error::{exception, wrong_type};
use crate::values::{Record, Shared, brief, fits_memory, int};
use crate::work::Pace;
use crate::{arrays, blocks, text};

/// A slice with a longer step jumps to each move, rather than passing over those between.
const LONGEST_WALKED_STEP: u64 = 256;

#[pymethods]
impl Solution {
    /// The puzzle that this solves.
    #[getter]
    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    /// The number of moves, an int of any size.
    #[getter]
    fn length<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyInt>> {
        int(py, self.0.length())
    }

    /// Whether it is proved that no solution is shorter.
    ///
    /// False only for towers on five or more classic pegs, unless solved with prove=True.
    #[getter]
    fn proved_optimal(&self) -> bool {
        self.0.proved_optimal()
    }

    /// Iterate over the moves of self[start:stop], without making a list.
    #[pyo3(signature = (start=None, stop=None), text_signature = "($self, start=0, stop=None)")]
    fn moves<'py>(
        &self,
        py: Python<'py>,
        start: Option<Arg<'_, 'py>>,
        stop: Option<Arg<'_, 'py>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        blocks::of_moves(py, self.range(start, stop)?)
    }

    /// The state after the first k moves, where 0 <= k <= length.
    fn state_after(&self, k: Arg) -> PyResult<State> {
        let moves = args::count(&args::integer(k, "k")?)?.filter(|moves| moves <= self.0.length());
        let moves = moves.ok_or_else(|| self.out_of_range("k must be from 0 to the length"))?;
        self.0.state_after(moves).map(State).map_err(exception)
    }

    /// The k for which state_after(k) is this state, or None. It needs no search, at any size.
    fn index_of<'py>(&self, state: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyInt>>> {
        let index = self.0.index_of(&args::state_of(self.0.puzzle(), state)?).map_err(exception)?;
        index.map(|index| int(state.py(), &index)).transpose()
    }

    /// The moves of self[start:stop] as a numpy array with the fields disk, source and target.
    ///
    /// It takes four bytes a move, and at most 4 GiB.
    #[pyo3(signature = (start=None, stop=None), text_signature = "($self, start=0, stop=None)")]
    fn to_numpy<'py>(
        &self,
        py: Python<'py>,
        start: Option<Arg<'_, 'py>>,
        stop: Option<Arg<'_, 'py>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        arrays::of_moves(py, self.range(start, stop)?)
    }

    /// Write the moves as text to a path (in UTF-8), a text file or a binary file.
    ///
    /// `format` is 'text', 'arrow', 'words', 'compact', 'pairs', 'csv' or 'json'. `names` are your
    /// own for the pegs, and `total` adds a line that counts the moves. A file at the path is
    /// replaced only once all is written.
    #[pyo3(signature = (file, *, format="text", names=None, total=false))]
    fn write(&self, file: Arg, format: &str, names: Option<Arg>, total: bool) -> PyResult<()> {
        text::write(file, &self.0, &style(format, names, total)?)
    }

    /// What `write` would write, as a str of at most 1 GiB.
    #[pyo3(signature = (*, format="text", names=None, total=false))]
    fn text(
        &self,
        py: Python<'_>,
        format: &str,
        names: Option<Arg>,
        total: bool,
    ) -> PyResult<String> {
        let style = style(format, names, total)?;
        py.detach(|| self.0.text(&style)).map_err(exception)
    }

    fn __len__(&self) -> PyResult<usize> {
        let length = self.0.length().to_u64().and_then(|length| isize::try_from(length).ok());
        length.map(isize::unsigned_abs).ok_or_else(|| {
            PyOverflowError::new_err(format!(
                "{} moves are too many for len() or a list: use .length, a loop or a slice",
                brief(self.0.length())
            ))
        })
    }

    fn __bool__(&self) -> bool {
        *self.0.length() != 0
    }

    fn __contains__(&self, _move: Arg) -> PyResult<bool> {
        Err(PyTypeError::new_err(
            "`in` could run for ever on a Solution: look in a range, as in `move in s.moves(0, 100)`",
        ))
    }

    fn __getitem__<'py>(&self, key: Arg<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        if let Ok(slice) = key.cast::<PySlice>() {
            return self.slice(slice).map(Bound::into_any);
        }
        let index = args::as_int(key)?
            .ok_or_else(|| wrong_type("an index", "an integer or a slice", key))?;
        let made = self.position(&index)?.and_then(|index| self.0.get(index));
        made.ok_or_else(|| self.out_of_range("index out of range"))?.to_python(key.py())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        blocks::of_moves(py, self.0.moves())
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        blocks::of_records(py, self.0.moves().rev(), self.0.length().clone())
    }

    fn __repr__(&self) -> String {
        let (length, puzzle) = (self.0.length(), self.puzzle().__repr__());
        let plural = if *length == 1 { "" } else { "s" };
        let doubt = if self.0.proved_optimal() { "" } else { ", best known" };
        format!("<Solution of {puzzle}: {} move{plural}{doubt}>", brief(length))
    }

    /// The length and the first moves, for a notebook.
    fn _repr_html_(&self) -> String {
        hanoi_draw::solution_html(&self.0)
    }

    /// What a search found is stored; anything else is quicker to make again.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let plain = |made: Move| (made.disk, made.source, made.target);
        let found = is_searched(&self.0).then(|| self.0.moves().map(plain).collect::<Vec<_>>());
        let parts = (self.puzzle(), self.0.proved_optimal(), found);
        Ok((py.import("hanoi._hanoi")?.getattr("restore_solution")?, parts.into_pyobject(py)?))
    }
}

impl Solution {
    fn out_of_range(&self, problem: &str) -> PyErr {
        PyIndexError::new_err(format!(
            "{problem}: the solution has {} move(s)",
            brief(self.0.length())
        ))
    }

    /// Where an index points, counting from the end if it is negative. `None` is before the start.
    fn position(&self, index: &Bound<'_, PyInt>) -> PyResult<Option<Count>> {
        if let Some(index) = args::count(index)? {
            return Ok(Some(index));
        }
        let from_end = args::count(index.neg()?.cast()?)?;
        Ok(from_end.and_then(|from_end| self.0.length().checked_sub(&from_end)))
    }

    /// The moves between two bounds, which are read like those of a slice.
    fn range(&self, start: Option<Arg>, stop: Option<Arg>) -> PyResult<Moves> {
        let bound = |given, what| {
            PyResult::Ok(self.position(&args::integer(given, what)?)?.unwrap_or_default())
        };
        let start = start.map_or(Ok(Count::ZERO), |start| bound(start, "start"))?;
        let stop = stop.map_or_else(|| Ok(self.0.length().clone()), |stop| bound(stop, "stop"))?;
        Ok(self.0.range(start, stop))
    }

    fn slice<'py>(&self, slice: &Bound<'py, PySlice>) -> PyResult<Bound<'py, PyList>> {
        // A `range` does the arithmetic of slices on ints of any size.
        let py = slice.py();
        let mut picked = py.get_type::<PyRange>().call1((self.length(py)?,))?.get_item(slice)?;
        if !picked.is_truthy()? {
            return Ok(PyList::empty(py));
        }
        let backward = picked.getattr(intern!(py, "step"))?.lt(0)?;
        if backward {
            picked =
                picked.get_item(py.get_type::<PySlice>().call1((py.None(), py.None(), -1))?)?;
        }
        let count =
            |int: Bound<'py, PyAny>| PyResult::Ok(args::count(int.cast()?)?.unwrap_or_default());
        let last = picked.get_item(-1)?;
        let wanted = count(picked.call_method1(intern!(py, "index"), (&last,))?.add(1)?)?;
        let wanted = fits_memory(&wanted, size_of::<usize>(), "loop over moves(start, stop)")?;
        let (first, step) =
            (count(picked.get_item(0)?)?, count(picked.getattr(intern!(py, "step"))?)?);

        let list = match step.to_u64().filter(|&step| step <= LONGEST_WALKED_STEP) {
            Some(1) => {
                let moves = blocks::of_moves(py, self.0.range(first, count(last.add(1)?)?))?;
                py.get_type::<PyList>().call1((moves,))?.cast_into()?
            }
            Some(step) => {
                list_of(py, self.0.range(first, count(last.add(1)?)?).step_by(step as usize))?
            }
            None => {
                let indexes = std::iter::successors(Some(first), |index| Some(index + &step));
                list_of(py, indexes.take(wanted).filter_map(|index| self.0.get(index)))?
            }
        };
        if backward {
            list.reverse()?;
        }
        Ok(list)
    }
}

fn style(format: &str, names: Option<Arg>, total: bool) -> PyResult<Style> {
    let style = Style::new(format.parse().map_err(exception)?).total(total);
    Ok(match names {
        Some(names) => style.names(args::names(names)?),
        None => style,
    })
}

fn list_of(py: Python<'_>, moves: impl Iterator<Item = Move>) -> PyResult<Bound<'_, PyList>> {
    let (list, mut shared, mut pace) = (PyList::empty(py), Shared::new(py)?, Pace::default());
    for (index, made) in moves.enumerate() {
        list.append(shared.get(py, made)?)?;
        if index % 64 == 63 {
            pace.breathe(py)?;
        }
    }
    Ok(list)
}

/// Unpickle a Solution.
#[pyfunction]
pub fn restore_solution(
    py: Python<'_>,
    puzzle: &Puzzle,
    proved: bool,
    found: Option<Vec<(u16, u8, u8)>>,
) -> PyResult<Solution> {
    let Some(found) = found else { return puzzle.solve(py, proved, None) };
    let moves = found.into_iter().map(|(disk, source, target)| Move { disk, source, target });
    let solution = unpickle_searched(puzzle.0.clone(), moves.collect());
    solution.map(Solution).map_err(exception)
}
