//! Iteration at the speed of `itertools.chain`, over tuples of shared objects.

use hanoi_core::__private::{BlockKey, next_block};
use hanoi_core::{Count, Move, Moves};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};
use rustc_hash::FxHashMap;

use crate::values::{Record, Shared, fits_memory};
use crate::work::Pace;

/// The length of a tuple that is made item by item.
const GATHERED: usize = 256;

/// Below this many moves, no block comes often enough to be worth keeping.
const WORTH_KEEPING: u64 = 512;

/// When the kept tuples hold more moves than this, they are dropped and made again as needed.
const MOST_KEPT: usize = 1 << 20;

/// The clock is read once in this many items.
const BETWEEN_LOOKS: usize = 4096;

trait Source: Send + Sync {
    /// The next items; none at the end.
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>>;
}

struct OneByOne<I: Iterator>(I, Shared<I::Item>);

impl<I: Iterator<Item: Record> + Send + Sync> Source for OneByOne<I> {
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.1.tuple(py, self.0.by_ref().take(GATHERED))
    }
}

/// The engine's few distinct blocks, each made into a tuple once.
struct Repeating {
    moves: Moves,
    shared: Shared<Move>,
    kept: FxHashMap<BlockKey, Py<PyTuple>>,
    kept_moves: usize,
}

impl Source for Repeating {
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Some(block) = next_block(&mut self.moves, usize::MAX) else {
            return Ok(PyTuple::empty(py));
        };
        if let Some(known) = block.key.and_then(|key| self.kept.get(&key)) {
            return Ok(known.bind(py).clone());
        }
        let tuple = self.shared.tuple(py, block.moves.iter().copied())?;
        if let Some(key) = block.key {
            if self.kept_moves > MOST_KEPT {
                self.kept.clear();
                self.kept_moves = 0;
            }
            self.kept_moves += block.moves.len();
            self.kept.insert(key, tuple.clone().unbind());
        }
        Ok(tuple)
    }
}

/// What a `LazyIterator` chains together.
#[pyclass(module = "hanoi._hanoi")]
pub struct Blocks {
    source: Box<dyn Source>,
    /// About how many items the source has yet to give.
    left: Count,
    since_look: usize,
    pace: Pace,
}

#[pymethods]
impl Blocks {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        if self.since_look >= BETWEEN_LOOKS {
            self.since_look = 0;
            if self.pace.is_due() {
                return Ok(Some(Bound::new(py, Pause)?.into_any()));
            }
        }
        let tuple = self.source.next(py)?;
        self.since_look += tuple.len();
        self.left = self.left.checked_sub(&Count::from(tuple.len() as u64)).unwrap_or_default();
        Ok((!tuple.is_empty()).then(|| tuple.into_any()))
    }

    /// About how many items are left, or an error if a list of them would be too large.
    fn length_to_hold(&self) -> PyResult<usize> {
        fits_memory(&self.left, size_of::<usize>(), "loop over them, or take a range at a time")
    }
}

/// An empty block, which gives signals and other threads their turn. A consumer written in C, such
/// as `deque`, gives them none.
#[pyclass(frozen, module = "hanoi._hanoi")]
struct Pause;

#[pymethods]
impl Pause {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    /// An error from a block, unlike one from [`Blocks`], leaves the chain able to go on.
    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        py.check_signals().map(|()| None)
    }
}

/// Just after it lets go of a block is the one moment at which `chain` is safe from another thread
/// that shares it. Releasing the GIL in either `__next__` would lose that thread's block.
impl Drop for Pause {
    fn drop(&mut self) {
        Python::try_attach(|py| py.detach(|| ()));
    }
}

/// An iterator over the engine's moves.
pub fn of_moves(py: Python<'_>, moves: Moves) -> PyResult<Bound<'_, PyAny>> {
    let left = moves.remaining();
    if left < WORTH_KEEPING {
        return of_records(py, moves, left);
    }
    let kept = FxHashMap::default();
    chain(py, Box::new(Repeating { moves, shared: Shared::new(), kept, kept_moves: 0 }), left)
}

/// An iterator over any records, of which there are about `left`.
pub fn of_records(
    py: Python<'_>,
    records: impl Iterator<Item: Record> + Send + Sync + 'static,
    left: Count,
) -> PyResult<Bound<'_, PyAny>> {
    chain(py, Box::new(OneByOne(records, Shared::new())), left)
}

fn chain(py: Python<'_>, source: Box<dyn Source>, left: Count) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let blocks = Bound::new(py, Blocks { source, left, since_look: 0, pace: Pace::default() })?;
    let class = CLASS.import(py, "hanoi._moves", "LazyIterator")?;
    let iterator = class.call_method1(intern!(py, "from_iterable"), (&blocks,))?;
    iterator.setattr(intern!(py, "_blocks"), blocks)?;
    Ok(iterator)
}
