//! The core's errors as Python's exceptions.

use hanoi_core::{Error, ErrorKind, Reason};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(hanoi._errors, HanoiError);
import_exception!(hanoi._errors, IllegalMoveError);
import_exception!(hanoi._errors, InvalidArgumentError);
import_exception!(hanoi._errors, InvalidPuzzleError);
import_exception!(hanoi._errors, LimitExceededError);
import_exception!(hanoi._errors, UnsolvableError);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    if let Some(reason) = error.reason() {
        return illegal_move(reason, message);
    }
    match error.kind() {
        ErrorKind::InvalidPuzzle => InvalidPuzzleError::new_err(message),
        ErrorKind::InvalidArgument => InvalidArgumentError::new_err(message),
        ErrorKind::Unsolvable => UnsolvableError::new_err(message),
        ErrorKind::LimitExceeded => LimitExceededError::new_err(message),
        ErrorKind::OutOfRange => PyIndexError::new_err(message),
        _ => HanoiError::new_err(message),
    }
}

pub fn illegal_move(reason: Reason, message: String) -> PyErr {
    let error = IllegalMoveError::new_err(message);
    Python::attach(|py| error.value(py).setattr("reason", reason.as_str()).err()).unwrap_or(error)
}

/// "`what` must be `wanted`, not float".
pub fn wrong_type(what: &str, wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
