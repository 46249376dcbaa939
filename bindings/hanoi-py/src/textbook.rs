//! The functions of `hanoi.textbook`.

use hanoi_core::textbook::{self, Event, EventKind};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::blocks::of_records;
use crate::classes::Puzzle;
use crate::error::exception;
use crate::values::{NamedTuple, Record};

/// An event's kind, depth, disks, source and target: without its count of moves, few are distinct.
type Fields = (EventKind, usize, u16, u8, u8);

impl Record for Fields {
    fn class(py: Python<'_>) -> PyResult<&NamedTuple> {
        static CLASS: PyOnceLock<NamedTuple> = PyOnceLock::new();
        CLASS.get_or_try_init(py, || NamedTuple::import(py, "hanoi.textbook", "Event"))
    }

    fn to_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let (kind, depth, disks, source, target) = self;
        let fields = (kind.as_str(), depth, disks, source, target).into_pyobject(py)?;
        Self::class(py)?.make(fields)
    }
}

/// Iterate over the moves of the textbook recursion.
///
/// The puzzle must be from tower to tower on three pegs, under classic or adjacent rules.
#[pyfunction]
pub fn recursive<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyAny>> {
    let moves = textbook::recursive(&puzzle.0).map_err(exception)?;
    of_records(py, moves, puzzle.0.distance().map_err(exception)?)
}

/// Iterate over the moves of the adjacent puzzle from one end to the other, without recursion.
///
/// Of the four possible moves, exactly one neither undoes the last nor puts a larger disk on a
/// smaller.
#[pyfunction]
pub fn three_stacks<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyAny>> {
    let moves = textbook::three_stacks(&puzzle.0).map_err(exception)?;
    of_records(py, moves, puzzle.0.distance().map_err(exception)?)
}

/// Iterate over what `recursive` does, as Events: each call entered, each move, and each return.
#[pyfunction]
pub fn calls<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyAny>> {
    let events = textbook::calls(&puzzle.0).map_err(exception)?;
    let fields =
        |Event { kind, depth, disks, source, target, .. }| (kind, depth, disks, source, target);
    // A call has two events of its own and makes one or two moves: at most three events a move.
    let moves = puzzle.0.distance().map_err(exception)?;
    of_records(py, events.map(fields), &moves + &moves + &moves)
}
