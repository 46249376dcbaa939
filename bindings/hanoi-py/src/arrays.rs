//! numpy arrays. numpy is reached through Python, so it is needed only when it is used.

use std::ops::Range;

use hanoi_core::{Attempt, Move, Moves};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyBufferError, PyModuleNotFoundError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PySlice;

use crate::values::fits_memory;

/// Moves filled between two looks for Ctrl-C: some tens of milliseconds' worth.
const PIECE: usize = 16 << 20;

/// Fewer moves than this are filled sooner than the GIL could be taken back.
const WORTH_DETACHING: usize = 1 << 16;

pub fn of_moves(py: Python<'_>, mut moves: Moves) -> PyResult<Bound<'_, PyAny>> {
    static EMPTY_AND_DTYPE: PyOnceLock<(Py<PyAny>, Py<PyAny>)> = PyOnceLock::new();
    let length = fits_memory(&moves.remaining(), size_of::<Move>(), "give a start and a stop")?;
    let (empty, dtype) = EMPTY_AND_DTYPE.get_or_try_init(py, || {
        let numpy = import_numpy(py)?;
        let fields = vec![("disk", "u2"), ("source", "u1"), ("target", "u1")];
        PyResult::Ok((
            numpy.getattr("empty")?.unbind(),
            numpy.call_method1("dtype", (fields,))?.unbind(),
        ))
    })?;

    let bytes = empty.bind(py).call1((length * size_of::<Move>(), intern!(py, "u1")))?;
    // SAFETY: the array is new, and any bits are a valid `Move`.
    unsafe {
        with_elements(&bytes, |slots: &mut [Move]| {
            if length < WORTH_DETACHING {
                moves.fill(slots);
                return Ok(());
            }
            slots.chunks_mut(PIECE).try_for_each(|piece| {
                py.detach(|| moves.fill(piece));
                py.check_signals()
            })
        })
    }?;
    bytes.call_method1(intern!(py, "view"), (dtype,))
}

/// Lends `work` the memory of a flat array of bytes.
///
/// # Safety
///
/// Nothing else uses the array meanwhile, and its bytes are valid values of `T`.
pub unsafe fn with_elements<T, R>(
    bytes: &Bound<'_, PyAny>,
    work: impl FnOnce(&mut [T]) -> PyResult<R>,
) -> PyResult<R> {
    let buffer = PyBuffer::<u8>::get(bytes)?;
    let memory = buffer
        .as_slice_ptr()
        .filter(|memory| !buffer.readonly() && memory.cast::<T>().is_aligned());
    let memory = memory.ok_or_else(|| PyBufferError::new_err("numpy gave no plain array"))?;
    // SAFETY: `buffer` keeps the memory alive, it is aligned, and the caller vouches for the rest.
    work(unsafe {
        std::slice::from_raw_parts_mut(memory.cast().as_ptr(), memory.len() / size_of::<T>())
    })
}

/// The integer columns of an array of moves: source and target, after the disk if there is one.
pub struct Columns<'py> {
    columns: Vec<Bound<'py, PyAny>>,
    pub rows: usize,
}

impl<'py> Columns<'py> {
    /// The columns of an array with the fields of `to_numpy`, or with a row for each move.
    /// `None` for anything else, which is then read item by item.
    pub fn of(given: &Bound<'py, PyAny>) -> PyResult<Option<Self>> {
        let py = given.py();
        if !given.hasattr(intern!(py, "__array_interface__"))? || given.hasattr("mask")? {
            return Ok(None);
        }
        let array = import_numpy(py)?.call_method1("asarray", (given,))?;
        let fields: Option<Vec<String>> = array.getattr("dtype")?.getattr("names")?.extract()?;
        let shape: Vec<usize> = array.getattr("shape")?.extract()?;
        let columns: PyResult<Vec<_>> = match (fields, &shape[..]) {
            (Some(fields), [_]) => {
                let has = |name: &str| fields.iter().any(|field| field == name);
                let names = ["disk", "source", "target"].into_iter().filter(|name| has(name));
                if !has("source") || !has("target") || names.clone().count() < fields.len() {
                    return Ok(None);
                }
                names.map(|name| array.get_item(name)).collect()
            }
            (None, [_, 2 | 3]) => array.getattr("T")?.try_iter()?.collect(),
            _ => return Ok(None),
        };
        let columns = columns?;
        for column in &columns {
            let kind: char = column.getattr("dtype")?.getattr("kind")?.extract()?;
            if !matches!(kind, 'i' | 'u') || column.getattr("ndim")?.ne(1)? {
                return Ok(None);
            }
        }
        Ok(Some(Self { columns, rows: shape[0] }))
    }

    /// A copy of some rows. A `uint64` from 2^63 up turns negative, so it stays out of every range.
    pub fn attempts(
        &self,
        rows: Range<usize>,
    ) -> PyResult<impl Iterator<Item = Attempt> + Send + use<>> {
        let py = self.columns[0].py();
        let slice = PySlice::new(py, rows.start as isize, rows.end as isize, 1);
        let copy = |column: &Bound<'py, PyAny>| {
            let wide = column.get_item(&slice)?.call_method1(intern!(py, "astype"), ("i8",))?;
            PyBuffer::<i64>::get(&wide)?.to_vec(py)
        };
        let mut columns = self.columns.iter().map(copy).collect::<PyResult<Vec<_>>>()?;
        let (targets, sources) =
            (columns.pop().unwrap_or_default(), columns.pop().unwrap_or_default());
        let mut disks = columns.pop().unwrap_or_default().into_iter();
        let pegs = sources.into_iter().zip(targets);
        Ok(pegs.map(move |(source, target)| Attempt { disk: disks.next(), source, target }))
    }
}

pub fn import_numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("numpy").map_err(|error| {
        if !error.is_instance_of::<PyModuleNotFoundError>(py) {
            return error;
        }
        let advice = PyModuleNotFoundError::new_err("arrays need numpy: run `pip install numpy`");
        advice.set_cause(py, Some(error));
        advice
    })
}
