//! The core's report as `hanoi.Report`.

use hanoi_core::{PegBase, Report};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::classes::State;
use crate::values::int;

/// The fields are in the order in which `hanoi._report` numbers them.
pub fn to_python(py: Python<'_>, report: Report) -> PyResult<Bound<'_, PyAny>> {
    static REPORT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static FAULT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static NOTE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let big = |count: Option<_>| count.map(|count| int(py, &count)).transpose();
    let fault = report.fault.map(|fault| {
        let fields = (fault.index, fault.line, fault.reason.as_str(), fault.message);
        FAULT.import(py, "hanoi._report", "Fault")?.call1((fields,))
    });
    let notes = report.notes.into_iter().map(|note| {
        let fields = (note.kind.as_str(), note.line, note.message);
        NOTE.import(py, "hanoi._report", "Note")?.call1((fields,))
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
        report.reward.into_bound_py_any(py)?,
        PyTuple::new(py, notes.collect::<PyResult<Vec<_>>>()?)?.into_any(),
    ];
    REPORT.import(py, "hanoi._report", "Report")?.call1((PyTuple::new(py, fields)?,))
}
