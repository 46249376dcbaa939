//! A puzzle as a dict.

use hanoi_core::{DictValue, MAX_DISKS, Puzzle};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyString};

use crate::args::{self, Arg};
use crate::classes::State;
use crate::error::{exception, wrong_type};

/// Stacks are lists within a list, and nothing in a puzzle lies deeper.
const DEEPEST: usize = 2;

pub fn read(row: Arg) -> PyResult<Puzzle> {
    let items = row.getattr_opt("items")?.ok_or_else(|| wrong_type("a row", "a dict", row))?;
    let mut entries = Vec::new();
    for item in items.call0()?.try_iter()? {
        let (key, value): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item?.extract()?;
        entries.push((key.to_string(), Unread(value)));
    }
    Puzzle::from_dict(entries).map_err(exception)
}

/// A value that is looked at only if its key is one of a puzzle's.
struct Unread<'py>(Bound<'py, PyAny>);

impl From<Unread<'_>> for DictValue {
    fn from(Unread(given): Unread) -> Self {
        value(&given, 0).unwrap_or(Self::Other)
    }
}

fn value(given: Arg, depth: usize) -> PyResult<DictValue> {
    // The second is `pandas.NA`.
    Ok(if given.is_none() || given.get_type().name()? == "NAType" {
        DictValue::Null
    } else if let Ok(text) = given.cast::<PyString>() {
        DictValue::Text(text.to_string_lossy().into_owned())
    } else if let Ok(state) = given.cast::<State>() {
        (&state.get().0).into()
    } else if let Some(number) = args::as_number(given)? {
        DictValue::Integer(number)
    } else if let Some(items) = args::as_items(given)?.filter(|_| depth < DEEPEST) {
        let items = items.take(MAX_DISKS + 1).map(|item| value(&item?, depth + 1));
        DictValue::List(items.collect::<PyResult<_>>()?)
    } else if given.is_instance_of::<PyBool>() {
        DictValue::Other
    } else {
        DictValue::Float(given.extract()?)
    })
}

pub fn write<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyDict>> {
    let row = PyDict::new(py);
    for (key, value) in puzzle.to_dict() {
        row.set_item(key, object(py, &value)?)?;
    }
    Ok(row)
}

fn object<'py>(py: Python<'py>, value: &DictValue) -> PyResult<Bound<'py, PyAny>> {
    match value {
        DictValue::Text(text) => text.into_bound_py_any(py),
        DictValue::List(items) => {
            let items = items.iter().map(|item| object(py, item)).collect::<PyResult<Vec<_>>>()?;
            Ok(PyList::new(py, items)?.into_any())
        }
        number => number.whole_number().into_bound_py_any(py),
    }
}
