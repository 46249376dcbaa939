//! `hanoi.Report`, `hanoi.Fault` and `hanoi.Note`. Each is compared and pickled as its JSON.

use std::hash::BuildHasher;

use hanoi_core::{Count, PegBase};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::classes::State;
use crate::values::int;

/// The result of replaying an answer as far as its earliest fault. It comes from `check`.
///
/// The verdict never depends on a search. A field that needs one past `max_memory` is None.
/// A report has no truth value: ask for `solved` or `optimal`.
#[pyclass(frozen, module = "hanoi")]
pub struct Report(pub hanoi_core::Report);

/// The earliest thing wrong with an answer. It comes from `Report.fault`.
#[pyclass(frozen, module = "hanoi")]
pub struct Fault(hanoi_core::Fault);

/// Something that an answer claims wrongly. It comes from `Report.notes`.
#[pyclass(frozen, module = "hanoi")]
pub struct Note(hanoi_core::Note);

type Int<'py> = PyResult<Option<Bound<'py, PyInt>>>;
type Pickle<'py> = PyResult<(Bound<'py, PyAny>, (&'static str, String))>;

#[pymethods]
impl Report {
    /// 'solved', 'incomplete', 'illegal' or 'unreadable'.
    #[getter]
    fn verdict(&self) -> &'static str {
        self.0.verdict.as_str()
    }

    /// Whether every move is legal, and they end at the goal.
    #[getter]
    fn solved(&self) -> bool {
        self.0.solved
    }

    /// Whether it is solved with no excess.
    #[getter]
    fn optimal(&self) -> Option<bool> {
        self.0.optimal
    }

    /// How many moves were replayed.
    #[getter]
    fn valid_moves(&self) -> u64 {
        self.0.valid_moves
    }

    /// Where the valid moves led.
    #[getter]
    fn state(&self) -> State {
        State(self.0.state.clone())
    }

    /// What ended the replay early, or None.
    #[getter]
    fn fault(&self) -> Option<Fault> {
        self.0.fault.clone().map(Fault)
    }

    /// The fewest moves from the start to the goal.
    #[getter]
    fn distance<'py>(&self, py: Python<'py>) -> Int<'py> {
        optional_int(py, &self.0.distance)
    }

    /// The fewest moves from `state` to the goal.
    #[getter]
    fn distance_left<'py>(&self, py: Python<'py>) -> Int<'py> {
        optional_int(py, &self.0.distance_left)
    }

    /// Whether the goal can be reached from `state`.
    #[getter]
    fn reachable(&self) -> Option<bool> {
        self.0.reachable
    }

    /// The index of the first valid move that did not bring the goal one closer, or None.
    #[getter]
    fn first_wasted(&self) -> Option<u64> {
        self.0.first_wasted
    }

    /// valid_moves + distance_left - distance.
    #[getter]
    fn excess<'py>(&self, py: Python<'py>) -> Int<'py> {
        optional_int(py, &self.0.excess)
    }

    /// From 0 to 1: above 0.5 if solved, and 1 only for a shortest solution.
    #[getter]
    fn score(&self) -> Option<f64> {
        self.0.score
    }

    /// For text: the first and the last line read as moves, counted from 1.
    #[getter]
    fn lines(&self) -> Option<(u64, u64)> {
        self.0.lines
    }

    /// For text: how many characters precede the first move.
    #[getter]
    fn offset(&self) -> Option<u64> {
        self.0.offset
    }

    /// Whether the moves are in a model's thinking, as only those of `check_each` can be.
    #[getter]
    fn in_thinking(&self) -> bool {
        self.0.in_thinking
    }

    /// For text that numbers its pegs: the first number.
    #[getter]
    fn peg_base(&self) -> Option<u8> {
        self.0.peg_base.map(PegBase::first)
    }

    /// A number from 0 to 1 for every answer: see `Puzzle.reward`.
    #[getter]
    fn reward(&self) -> f64 {
        self.0.reward
    }

    /// Whether the reward is the score, rather than an estimate for a puzzle too large to search.
    #[getter]
    fn reward_exact(&self) -> bool {
        self.0.reward_exact
    }

    /// The first wrong total and the first wrong printed state. They change no score.
    #[getter]
    fn notes(&self) -> Vec<Note> {
        self.0.notes.iter().cloned().map(Note).collect()
    }

    /// The report as `hanoi check --format json` gives it. A count above 2**53 is a str.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (json(&self.0),))
    }

    fn __bool__(&self) -> PyResult<bool> {
        Err(PyTypeError::new_err(
            "a Report has no truth value: use report.solved or report.optimal",
        ))
    }

    fn __repr__(&self) -> String {
        let hanoi_core::Report { verdict, valid_moves, fault, score, reward, .. } = &self.0;
        let reason = fault.as_ref().map_or(String::new(), |fault| format!(" ({})", fault.reason));
        let plural = if *valid_moves == 1 { "" } else { "s" };
        let measure = if *score == Some(*reward) { "score" } else { "reward" };
        let rounded = (reward * 1e6).round() / 1e6;
        format!(
            "<Report {verdict}{reason}: {valid_moves} valid move{plural}, {measure} {rounded:?}>"
        )
    }

    fn __eq__(&self, other: &Self) -> bool {
        json(&self.0) == json(&other.0)
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(json(&self.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Pickle<'py> {
        pickle(py, "Report", &self.0)
    }
}

#[pymethods]
impl Fault {
    /// The move's index, which is the number of valid moves before it.
    #[getter]
    fn index(&self) -> u64 {
        self.0.index
    }

    /// Its line in the text, counted from 1, or None.
    #[getter]
    fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The kind of fault, such as 'larger_on_smaller' or 'bad_move'.
    #[getter]
    fn reason(&self) -> &'static str {
        self.0.reason.as_str()
    }

    /// What is wrong, for people to read. The wording may change.
    #[getter]
    fn message(&self) -> &str {
        &self.0.message
    }

    fn __str__(&self) -> &str {
        self.message()
    }

    fn __repr__(&self) -> String {
        let hanoi_core::Fault { index, line, reason, message, .. } = &self.0;
        let place = line.map_or(format!("index {index}"), |line| format!("line {line}"));
        format!("<Fault {reason} at {place}: {message}>")
    }

    fn __eq__(&self, other: &Self) -> bool {
        json(&self.0) == json(&other.0)
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(json(&self.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Pickle<'py> {
        pickle(py, "Fault", &self.0)
    }
}

#[pymethods]
impl Note {
    /// 'wrong_total' or 'wrong_state'.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind.as_str()
    }

    /// Its line in the text, counted from 1.
    #[getter]
    fn line(&self) -> u64 {
        self.0.line
    }

    /// What is claimed and what is true, for people to read. The wording may change.
    #[getter]
    fn message(&self) -> &str {
        &self.0.message
    }

    fn __str__(&self) -> &str {
        self.message()
    }

    fn __repr__(&self) -> String {
        format!("<Note {} at line {}: {}>", self.0.kind, self.0.line, self.0.message)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(json(&self.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Pickle<'py> {
        pickle(py, "Note", &self.0)
    }
}

fn optional_int<'py>(py: Python<'py>, count: &Option<Count>) -> Int<'py> {
    count.as_ref().map(|count| int(py, count)).transpose()
}

fn json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("JSON holds every report")
}

fn pickle<'py>(py: Python<'py>, class: &'static str, record: &impl Serialize) -> Pickle<'py> {
    Ok((py.import("hanoi._hanoi")?.getattr("restore_record")?, (class, json(record))))
}

/// Unpickle a Report, a Fault or a Note.
#[pyfunction]
pub fn restore_record(py: Python<'_>, class_name: &str, json: &str) -> PyResult<Py<PyAny>> {
    use pyo3::IntoPyObjectExt;
    let restored = match class_name {
        "Fault" => serde_json::from_str(json).map(|fault| Fault(fault).into_py_any(py)),
        "Note" => serde_json::from_str(json).map(|note| Note(note).into_py_any(py)),
        _ => serde_json::from_str(json).map(|report| Report(report).into_py_any(py)),
    };
    restored.map_err(|error| PyValueError::new_err(format!("not a {class_name}: {error}")))?
}
