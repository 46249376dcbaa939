//! `hanoi.Oracle`.

use hanoi_core::{Error, Limits, Rows};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use crate::args::{self, Arg};
use crate::arrays::{import_numpy, with_elements};
use crate::classes::Puzzle;
use crate::error::exception;
use crate::values::{int, move_list};
use crate::work::{Watch, ask, is_quick, run};

/// Fewer pegs than this are read sooner than the GIL could be taken back.
const WORTH_DETACHING: usize = 1 << 14;

/// Distances and best moves from any number of states to a puzzle's goal, under its rules.
///
/// It keeps what it has searched, in at most `max_memory` bytes (4 GiB by default). That makes it
/// faster, and never changes a value. Threads may share it.
///
/// `positions` is any array of integers of shape (rows, disks), with a peg for each disk.
/// `disk_order` says which disk comes first: 'largest-first' or 'smallest-first'.
#[pyclass(frozen, module = "hanoi")]
pub struct Oracle {
    oracle: hanoi_core::Oracle,
    puzzle: Py<Puzzle>,
    max_memory: Option<u64>,
}

/// An element of a result: its numpy type.
trait Element: Send + Sized {
    const DTYPE: &str;
}

macro_rules! elements {
    ($($type:ty: $dtype:literal;)*) => {$(
        impl Element for $type {
            const DTYPE: &str = $dtype;
        }
    )*};
}

elements! { bool: "bool"; i16: "int16"; i32: "int32"; i64: "int64"; }

#[pymethods]
impl Oracle {
    #[new]
    #[pyo3(signature = (puzzle, *, max_memory=None))]
    fn new(puzzle: Py<Puzzle>, max_memory: Option<Arg>) -> PyResult<Self> {
        let oracle = hanoi_core::Oracle::new(&puzzle.get().0);
        Ok(Self { oracle, puzzle, max_memory: args::max_memory(max_memory)? })
    }

    /// The fewest moves from a state, given like a start; None where the goal is out of reach.
    fn distance<'py>(&self, state: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyInt>>> {
        let (py, puzzle) = (state.py(), &self.puzzle.get().0);
        let state = args::state_of(puzzle, state)?;
        let distance = ask(py, is_quick(puzzle), self.max_memory, |limits| {
            self.oracle.distance_with(&state, limits)
        })?;
        distance.map(|distance| int(py, &distance)).transpose()
    }

    /// Every move that begins a shortest way from a state, sorted.
    ///
    /// It is [] at the goal, and where the goal is out of reach.
    fn hints<'py>(&self, state: Arg<'_, 'py>) -> PyResult<Bound<'py, PyList>> {
        let (py, puzzle) = (state.py(), &self.puzzle.get().0);
        let state = args::state_of(puzzle, state)?;
        move_list(
            py,
            ask(py, is_quick(puzzle), self.max_memory, |limits| {
                self.oracle.hints_with(&state, limits)
            })?,
        )
    }

    /// Each row's distance, as int64; -1 where the goal is out of reach.
    #[pyo3(signature = (positions, *, disk_order))]
    fn distances<'py>(
        &self,
        positions: Arg<'_, 'py>,
        disk_order: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.for_rows(positions, disk_order, &[], hanoi_core::Oracle::write_distances)
    }

    /// For each [row, source, target], whether that move begins a shortest way.
    #[pyo3(signature = (positions, *, disk_order))]
    fn hint_mask<'py>(
        &self,
        positions: Arg<'_, 'py>,
        disk_order: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.for_rows(
            positions,
            disk_order,
            &[self.oracle.rules().pegs(); 2],
            hanoi_core::Oracle::write_hint_mask,
        )
    }

    /// For each [row, source, target], whether that move may be made.
    #[pyo3(signature = (positions, *, disk_order))]
    fn legal_mask<'py>(
        &self,
        positions: Arg<'_, 'py>,
        disk_order: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.for_rows(
            positions,
            disk_order,
            &[self.oracle.rules().pegs(); 2],
            hanoi_core::Oracle::write_legal_mask,
        )
    }

    /// Every state's distance, by State.index; -1 where the goal is out of reach.
    ///
    /// It is int16, or int32 where a distance needs that.
    fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (watch, oracle) = (Watch::new(self.max_memory), &self.oracle);
        let limits = &watch.limits;
        let states = oracle.table_length::<i16>(limits).map_err(exception)?;
        let (narrow, fits) = filled(py, &[states], |cells| {
            watch.outcome(py.detach(|| oracle.write_narrow_table(cells, limits)))
        })?;
        if fits {
            return Ok(narrow);
        }
        drop(narrow);
        let states = oracle.table_length::<i32>(limits).map_err(exception)?;
        Ok(filled(py, &[states], |cells| {
            watch.outcome(py.detach(|| oracle.write_table(cells, limits)))
        })?
        .0)
    }

    /// A list of how many states lie 0, 1, 2 and more moves from the goal.
    fn layers(&self, py: Python<'_>) -> PyResult<Vec<u64>> {
        ask(py, false, self.max_memory, |limits| self.oracle.layers_with(limits))
    }

    fn __repr__(&self) -> String {
        format!("Oracle({})", self.puzzle.get().__repr__())
    }

    /// A copy begins with nothing searched.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((&Py<Puzzle>,), Bound<'py, PyDict>)> {
        let options = PyDict::new(py);
        options.set_item("max_memory", self.max_memory)?;
        Ok(((&self.puzzle,), options))
    }
}

impl Oracle {
    /// A result in which each row has this shape.
    fn for_rows<'py, T: Element>(
        &self,
        positions: Arg<'_, 'py>,
        disk_order: &str,
        shape: &[usize],
        write: fn(&hanoi_core::Oracle, Rows, &mut [T], &Limits) -> Result<(), Error>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, order) = (positions.py(), disk_order.parse().map_err(exception)?);
        let (watch, disks) = (Watch::new(self.max_memory), self.oracle.goal().disks());
        import_numpy(py)?;
        let helpers = py.import("hanoi._positions")?;
        let array = helpers.call_method1("as_array", (positions, disks))?;
        let count = array.len()?;
        let bytes_each = shape.iter().product::<usize>() * size_of::<T>();
        let room = watch.limits.check_room("the result", Some(count as u64), bytes_each as u64);
        room.map_err(exception)?;

        let bytes = helpers.call_method1("as_bytes", (array,))?.call_method0("ravel")?;
        let quick = !self.oracle.rules().may_search() && count * disks < WORTH_DETACHING;
        let fill = |positions: &mut [u8]| {
            let rows = Rows { positions, count, order };
            filled(py, &[&[count], shape].concat(), |cells| {
                watch.outcome(run(py, quick, || write(&self.oracle, rows, cells, &watch.limits)))
            })
        };
        // SAFETY: `as_bytes` made this copy for us alone.
        Ok(unsafe { with_elements(&bytes, fill) }?.0)
    }
}

/// A new array, and what `fill` gave on writing into it.
fn filled<'py, T: Element, R>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> PyResult<R>,
) -> PyResult<(Bound<'py, PyAny>, R)> {
    let array = import_numpy(py)?.call_method1("zeros", (shape.to_vec(), T::DTYPE))?;
    let bytes = array.call_method0("ravel")?.call_method1("view", ("u1",))?;
    // SAFETY: the array is new, and full of a value of `T`.
    let result = unsafe { with_elements(&bytes, fill) }?;
    Ok((array, result))
}
