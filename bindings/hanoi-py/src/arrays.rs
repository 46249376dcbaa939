//! Moves as numpy arrays. numpy is reached through Python, so it is needed only when it is used.

use hanoi_core::{Move, Moves};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyBufferError, PyModuleNotFoundError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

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

    let words = empty.bind(py).call1((length, intern!(py, "u4")))?;
    let buffer = PyBuffer::<u32>::get(&words)?;
    let memory = buffer.as_slice_ptr().filter(|_| !buffer.readonly());
    let memory = memory.ok_or_else(|| PyBufferError::new_err("numpy.empty gave no plain array"))?;
    // SAFETY: `buffer` keeps the memory alive, and nothing else has seen the new array. A `Move` is
    // `repr(C)` with the size of a `u32` and less alignment, and any bits are a valid one.
    let slots =
        unsafe { std::slice::from_raw_parts_mut(memory.cast::<Move>().as_ptr(), memory.len()) };
    if length < WORTH_DETACHING {
        moves.fill(slots);
    } else {
        for piece in slots.chunks_mut(PIECE) {
            py.detach(|| moves.fill(piece));
            py.check_signals()?;
        }
    }
    words.call_method1(intern!(py, "view"), (dtype,))
}

fn import_numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("numpy").map_err(|error| {
        if !error.is_instance_of::<PyModuleNotFoundError>(py) {
            return error;
        }
        let advice =
            PyModuleNotFoundError::new_err("to_numpy needs numpy: run `pip install numpy`");
        advice.set_cause(py, Some(error));
        advice
    })
}
