//! Python's objects as the JSON-like values in which the core reads an answer.

use hanoi_core::Attempt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde_json::{Map, Value};

use crate::args::{self, Arg};
use crate::classes::State;
use crate::error::wrong_type;

/// Deeper than any conversation, and the end of an object that holds itself.
const MOST_DEPTH: usize = 100;

/// The value that `given` stands for.
pub fn value(given: Arg) -> PyResult<Value> {
    convert(given, Place { depth: 0, is_under_key: false })
}

/// A tuple or a list of two or three ints, which is the commonest item and needs no [`value`].
pub fn row(given: Arg) -> Option<Attempt> {
    match given.cast::<PyTuple>() {
        Ok(tuple) => row_of(tuple.iter()),
        Err(_) => row_of(given.cast::<PyList>().ok()?.iter()),
    }
}

fn row_of<'py>(mut items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>) -> Option<Attempt> {
    let length = items.len();
    let mut int = || items.next()?.cast_exact::<PyInt>().ok()?.extract().ok();
    match length {
        2 => Some(Attempt { disk: None, source: int()?, target: int()? }),
        3 => Some(Attempt { disk: Some(int()?), source: int()?, target: int()? }),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    /// What JSON cannot hold is no error here, since a key such as a time or a picture is never
    /// read. It becomes `false`, which is a bad move if it is.
    is_under_key: bool,
}

fn convert(given: Arg, place: Place) -> PyResult<Value> {
    static PLAIN: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if place.depth > MOST_DEPTH {
        return Err(PyTypeError::new_err("an answer is nested too deeply, or holds itself"));
    }
    let inner = Place { depth: place.depth + 1, ..place };
    Ok(if given.is_exact_instance_of::<PyInt>() {
        args::as_number(given)?.into()
    } else if let Ok(tuple) = given.cast::<PyTuple>() {
        list(tuple.iter(), inner)?
    } else if let Ok(items) = given.cast::<PyList>() {
        list(items.iter(), inner)?
    } else if let Ok(text) = given.cast::<PyString>() {
        text.to_string_lossy().into()
    } else if let Ok(dict) = given.cast::<PyDict>() {
        object(dict, Place { is_under_key: true, ..inner })?
    } else if given.is_none() {
        Value::Null
    } else if let Ok(truth) = given.cast::<PyBool>() {
        truth.is_true().into()
    } else if let Ok(number) = given.cast::<PyFloat>() {
        number.value().into()
    } else if let Ok(state) = given.cast::<State>() {
        state.get().0.stacks().into()
    } else if let Some(number) = args::as_number(given)? {
        number.into()
    } else {
        let plain = PLAIN.import(given.py(), "hanoi._answers", "plain")?.call1((given,))?;
        if !plain.is(given.py().NotImplemented()) {
            convert(&plain, inner)?
        } else if place.is_under_key {
            false.into()
        } else {
            return Err(wrong_type("an item", "what JSON can hold, or have model_dump()", given));
        }
    })
}

fn list<'py>(
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    place: Place,
) -> PyResult<Value> {
    let mut values = Vec::with_capacity(items.len());
    for item in items {
        values.push(convert(&item, place)?);
    }
    Ok(values.into())
}

fn object(dict: &Bound<'_, PyDict>, place: Place) -> PyResult<Value> {
    let mut fields = Map::new();
    // Converting a value may run code that changes the dict.
    for (key, value) in dict.copy()? {
        fields.insert(key.str()?.to_string_lossy().into_owned(), convert(&value, place)?);
    }
    Ok(fields.into())
}
