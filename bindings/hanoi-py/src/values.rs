//! The core's numbers and moves as Python's objects.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::OnceLock;

use hanoi_core::{Count, Move};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyTuple};
use rustc_hash::FxHashMap;

use crate::error::LimitExceededError;

/// The most bytes of a list, an array or an in-memory file that one call will make.
const MOST_HELD: u64 = 4 << 30;

/// Refuses `items` of `bytes_each` if they are too many to hold; else gives their number.
pub fn fits_memory(items: &Count, bytes_each: usize, instead: &str) -> PyResult<usize> {
    let most = (MOST_HELD.min(isize::MAX as u64)) / bytes_each as u64;
    items.to_u64().filter(|&items| items <= most).map(|items| items as usize).ok_or_else(|| {
        LimitExceededError::new_err(format!(
            "{} items are too many to hold: the limit is {most} ({} GiB); {instead}",
            brief(items),
            MOST_HELD >> 30
        ))
    })
}

/// A count in full, or like `1.04e1233` if it is too long to read.
pub fn brief(count: &Count) -> String {
    let digits = count.to_string();
    match digits.len() {
        ..=30 => digits,
        length => format!("about {}.{}e{}", &digits[..1], &digits[1..3], length - 1),
    }
}

pub fn int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyInt>> {
    if let Some(small) = count.to_u64() {
        return Ok(PyInt::new(py, small));
    }
    let bytes = (PyBytes::new(py, &count.to_le_bytes()), intern!(py, "little"));
    Ok(py.get_type::<PyInt>().call_method1(intern!(py, "from_bytes"), bytes)?.cast_into()?)
}

/// A class made by `namedtuple`.
pub struct NamedTuple {
    class: Py<PyAny>,
    /// `tuple.__new__`: the class's own `__new__` is Python code, and far slower.
    new: Py<PyAny>,
}

impl NamedTuple {
    pub fn import(py: Python<'_>, module: &str, name: &str) -> PyResult<Self> {
        let class = py.import(module)?.getattr(name)?.unbind();
        Ok(Self { class, new: py.get_type::<PyTuple>().getattr("__new__")?.unbind() })
    }

    pub fn make<'py>(&self, fields: Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        self.new.bind(fields.py()).call1((&self.class, fields))
    }
}

/// A value that Python sees as a named tuple.
pub trait Record: Copy + Eq + Hash + Send + Sync + 'static {
    fn class(py: Python<'_>) -> PyResult<&NamedTuple>;

    /// Once `class` has been called, this keeps the GIL, as a shared iterator needs.
    fn to_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>>;
}

impl Record for Move {
    fn class(py: Python<'_>) -> PyResult<&NamedTuple> {
        static CLASS: PyOnceLock<NamedTuple> = PyOnceLock::new();
        CLASS.get_or_try_init(py, || NamedTuple::import(py, "hanoi._moves", "Move"))
    }

    fn to_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        /// The moves of the smallest disks between the first pegs, which are nearly all moves.
        /// A `PyOnceLock` would let go of the GIL to fill each.
        static KNOWN: [[[OnceLock<Py<PyAny>>; 8]; 8]; 32] =
            [const { [const { [const { OnceLock::new() }; 8] }; 8] }; 32];
        let place = KNOWN
            .get(usize::from(self.disk))
            .and_then(|known| known.get(usize::from(self.source))?.get(usize::from(self.target)));
        if let Some(known) = place.and_then(OnceLock::get) {
            return Ok(known.bind(py).clone());
        }
        let made =
            Self::class(py)?.make((self.disk, self.source, self.target).into_pyobject(py)?)?;
        if let Some(place) = place {
            place.get_or_init(|| made.clone().unbind());
        }
        Ok(made)
    }
}

pub fn move_list(py: Python<'_>, moves: Vec<Move>) -> PyResult<Bound<'_, PyList>> {
    PyList::new(py, moves.into_iter().map(|made| made.to_python(py)).collect::<PyResult<Vec<_>>>()?)
}

/// One object for each distinct record, so that a list of moves costs a pointer a move.
pub struct Shared<R>(FxHashMap<R, Py<PyAny>>);

impl<R: Record> Shared<R> {
    pub fn new(py: Python<'_>) -> PyResult<Self> {
        R::class(py)?;
        Ok(Self(FxHashMap::default()))
    }

    pub fn get<'py>(&mut self, py: Python<'py>, record: R) -> PyResult<Bound<'py, PyAny>> {
        let object = match self.0.entry(record) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(record.to_python(py)?.unbind()),
        };
        Ok(object.bind(py).clone())
    }

    pub fn tuple<'py>(
        &mut self,
        py: Python<'py>,
        records: impl Iterator<Item = R>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let mut objects = Vec::with_capacity(records.size_hint().0);
        for record in records {
            objects.push(self.get(py, record)?);
        }
        PyTuple::new(py, objects)
    }
}
