//! The core's errors as Python's exceptions.

use hanoi_core::{Error, ErrorKind};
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
    match error.kind() {
        ErrorKind::InvalidPuzzle => InvalidPuzzleError::new_err(message),
        ErrorKind::InvalidArgument => InvalidArgumentError::new_err(message),
        ErrorKind::IllegalMove => IllegalMoveError::new_err(message),
        ErrorKind::Unsolvable => UnsolvableError::new_err(message),
        ErrorKind::LimitExceeded => LimitExceededError::new_err(message),
        ErrorKind::OutOfRange => PyIndexError::new_err(message),
        _ => HanoiError::new_err(message),
    }
}

/// "`what` must be `wanted`, not float".
pub fn wrong_type(what: &str, wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
