//! The steps of a replay, as `hanoi.Step`.

use hanoi_core::{Gain, Step};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

use crate::classes::State;
use crate::values::{NamedTuple, int};

pub fn list(py: Python<'_>, steps: Vec<Step>) -> PyResult<Bound<'_, PyList>> {
    let class = NamedTuple::import(py, "hanoi._moves", "Step")?;
    let list = PyList::empty(py);
    for step in steps {
        let Step { index, line, disk, source, target, visits, .. } = step;
        let reason = step.reason.map(|reason| reason.as_str());
        let left = step.distance_left.map(|left| int(py, &left)).transpose()?;
        let progress = step.progress.map(|gain| signed(py, &gain)).transpose()?;
        let state = State(step.state);
        let fields = (index, line, disk, source, target, reason, state, left, progress, visits);
        list.append(class.make(fields.into_pyobject(py)?)?)?;
    }
    Ok(list)
}

fn signed<'py>(py: Python<'py>, gain: &Gain) -> PyResult<Bound<'py, PyAny>> {
    match gain.to_i64() {
        Some(number) => Ok(number.into_pyobject(py)?.into_any()),
        None => py.get_type::<PyInt>().call1((gain.to_string(),)),
    }
}
