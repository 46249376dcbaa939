//! What holds an answer: a string, a file, a list, an array, a data frame or one value.

use hanoi_core::Attempt;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyMapping, PyString};
use serde_json::Value;

use crate::args::{self, Arg};
use crate::arrays::Columns;
use crate::classes::Solution;
use crate::error::wrong_type;
use crate::json;
use crate::values::fits_memory;

/// Bytes of text, or moves, between two looks for Ctrl-C.
pub const PIECE: usize = 1 << 20;

pub type Stream<'py, T> = Box<dyn Iterator<Item = PyResult<Bound<'py, T>>> + 'py>;

pub enum Answer<'py> {
    /// In pieces.
    Text(Stream<'py, PyString>),
    Items(Stream<'py, PyAny>),
    Solution(Bound<'py, Solution>),
    Array(Columns<'py>),
    Value(Value),
}

impl<'py> Answer<'py> {
    pub fn of(answer: Arg<'_, 'py>) -> PyResult<Self> {
        const WANTED: &str = "a str, a text file, a conversation, or an iterable of moves or lines";
        let py = answer.py();
        Ok(if let Ok(text) = answer.cast::<PyString>() {
            Self::Text(Box::new(std::iter::once(Ok(text.clone()))))
        } else if let Ok(list) = answer.cast_exact::<PyList>() {
            Self::Items(Box::new(list.iter().map(Ok)))
        } else if let Ok(solution) = answer.cast::<Solution>() {
            Self::Solution(solution.clone())
        } else if let Some(columns) = Columns::of(answer)? {
            Self::Array(columns)
        } else if is_one_value(answer)? {
            Self::Value(json::value(answer)?)
        } else if answer.get_type().hasattr(intern!(py, "columns"))? {
            let rows = py.import(intern!(py, "hanoi._answers"))?.call_method1("rows", (answer,))?;
            Self::Items(Box::new(rows.try_iter()?))
        } else if let Some(read) = answer.getattr_opt("read")?.filter(|read| read.is_callable()) {
            Self::Text(Box::new(std::iter::from_fn(move || read_piece(&read).transpose())))
        } else {
            Self::Items(Box::new(args::items(answer, "an answer", WANTED)?))
        })
    }

    /// All of it at once, for work whose result is as long as the answer.
    pub fn whole(self) -> PyResult<Value> {
        /// What a move takes as a value, and again as a step.
        const BYTES_A_MOVE: usize = 512;
        let row = |own: Attempt| -> Value {
            own.disk.into_iter().chain([own.source, own.target]).collect()
        };
        match self {
            Self::Text(pieces) => {
                let text = pieces.map(|piece| Ok(piece?.to_string_lossy().into_owned()));
                text.collect::<PyResult<String>>().map(Value::from)
            }
            Self::Items(items) => items.map(|item| json::value(&item?)).collect(),
            Self::Solution(solution) => {
                let solution = &solution.get().0;
                fits_memory(solution.length(), BYTES_A_MOVE, "replay a part of them")?;
                Ok(solution.moves().map(|made| row(made.into())).collect())
            }
            Self::Array(columns) => Ok(columns.attempts(0..columns.rows)?.map(row).collect()),
            Self::Value(value) => Ok(value),
        }
    }
}

/// Whether the answer is no list, though it may be iterable.
fn is_one_value(answer: Arg) -> PyResult<bool> {
    Ok(answer.hasattr(intern!(answer.py(), "model_dump"))?
        || answer.cast::<PyMapping>().is_ok()
        || answer.is_instance_of::<PyInt>()
        || answer.is_instance_of::<PyFloat>())
}

/// The next piece of a text file, or `None` at its end.
fn read_piece<'py>(read: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyString>>> {
    let piece = read.call1((PIECE,))?;
    let refuse = |_| wrong_type("what a file gives", "a str (open it in text mode)", &piece);
    let text = piece.cast::<PyString>().map_err(refuse)?;
    Ok(text.is_truthy()?.then(|| text.clone()))
}
