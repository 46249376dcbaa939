//! Iteration at the speed of `itertools.chain`, over tuples of shared objects.
//!
//! Threads may share an iterator. Only the GIL guards `chain`, so an interpreter without one gets
//! [`Items`], which has a lock.

use std::sync::LazyLock;
use std::task::Poll;

use hanoi_core::{BlockKey, Count, Move, Moves};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};
use rustc_hash::FxHashMap;

use crate::exclusive::Exclusive;
use crate::values::{Record, Shared, fits_memory};
use crate::work::{Pace, pause};

/// The length of a tuple that is made item by item.
const GATHERED: usize = 256;

/// Fewer moves than this are quicker to put in one tuple than to chain.
const WORTH_CHAINING: u64 = 512;

/// When the kept tuples hold more moves than this, they are dropped and made again as needed.
const MOST_KEPT: usize = 1 << 20;

/// The clock is read once in this many items.
const BETWEEN_LOOKS: usize = 4096;

static FREE_THREADED: LazyLock<bool> =
    LazyLock::new(|| Python::version_str().contains("free-threading"));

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
        let Some(block) = self.moves.next_block() else {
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

/// A source, and how far it has come.
struct Feed {
    source: Box<dyn Source>,
    /// About how many items the source has yet to give.
    left: Count,
    since_look: usize,
    pace: Pace,
}

impl Feed {
    /// Whether signals and other threads are to have their turn before the next block.
    fn pause_is_due(&mut self) -> bool {
        let look = self.since_look >= BETWEEN_LOOKS;
        if look {
            self.since_look = 0;
        }
        look && self.pace.is_due()
    }

    fn next_block<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let block = self.source.next(py)?;
        self.since_look += block.len();
        self.left = self.left.checked_sub(&Count::from(block.len() as u64)).unwrap_or_default();
        Ok(block)
    }

    fn length_to_hold(&self) -> PyResult<usize> {
        fits_memory(&self.left, size_of::<usize>(), "loop over them, or take a range at a time")
    }
}

/// What a `LazyIterator` chains together.
#[pyclass(module = "hanoi._hanoi")]
pub struct Blocks(Feed);

#[pymethods]
impl Blocks {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        if self.0.pause_is_due() {
            return Ok(Some(Bound::new(py, Pause)?.into_any()));
        }
        let block = self.0.next_block(py)?;
        Ok((!block.is_empty()).then(|| block.into_any()))
    }

    /// About how many items are left, or an error if a list of them would be too large.
    fn length_to_hold(&self) -> PyResult<usize> {
        self.0.length_to_hold()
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

/// An iterator that needs no GIL: the feed, its latest block, and how much of that is given out.
#[pyclass(frozen, module = "hanoi._hanoi")]
struct Items(Exclusive<(Feed, Py<PyTuple>, usize)>);

#[pymethods]
impl Items {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        loop {
            let next = self.0.with(py, |(feed, block, given)| {
                if *given == block.bind(py).len() {
                    if feed.pause_is_due() {
                        return Ok(Poll::Pending);
                    }
                    (*block, *given) = (feed.next_block(py)?.unbind(), 0);
                }
                let item = block.bind(py).get_item(*given).ok();
                *given += usize::from(item.is_some());
                PyResult::Ok(Poll::Ready(item))
            });
            match next?? {
                Poll::Ready(item) => return Ok(item),
                Poll::Pending => pause(py)?,
            }
        }
    }

    fn __length_hint__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.with(py, |(feed, ..)| feed.length_to_hold())?
    }

    fn __repr__(&self) -> &'static str {
        "<hanoi iterator>"
    }

    fn __reduce__(&self) -> PyResult<()> {
        Err(PyTypeError::new_err(
            "an iterator cannot be copied or pickled; a Solution and an index can",
        ))
    }
}

/// An iterator over the engine's moves.
pub fn of_moves(py: Python<'_>, moves: Moves) -> PyResult<Bound<'_, PyAny>> {
    let left = moves.remaining();
    if left < WORTH_CHAINING && !*FREE_THREADED {
        let mut objects = Vec::with_capacity(moves.size_hint().0);
        for made in moves {
            objects.push(made.to_python(py)?);
        }
        return Ok(PyTuple::new(py, objects)?.try_iter()?.into_any());
    }
    let kept = FxHashMap::default();
    chain(py, Box::new(Repeating { moves, shared: Shared::new(py)?, kept, kept_moves: 0 }), left)
}

/// An iterator over any records, of which there are about `left`.
pub fn of_records(
    py: Python<'_>,
    records: impl Iterator<Item: Record> + Send + Sync + 'static,
    left: Count,
) -> PyResult<Bound<'_, PyAny>> {
    chain(py, Box::new(OneByOne(records, Shared::new(py)?)), left)
}

fn chain(py: Python<'_>, source: Box<dyn Source>, left: Count) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let feed = Feed { source, left, since_look: 0, pace: Pace::default() };
    if *FREE_THREADED {
        return Items(Exclusive::new((feed, PyTuple::empty(py).unbind(), 0))).into_bound_py_any(py);
    }
    let blocks = Bound::new(py, Blocks(feed))?;
    let class = CLASS.import(py, "hanoi._moves", "LazyIterator")?;
    let iterator = class.call_method1(intern!(py, "from_iterable"), (&blocks,))?;
    iterator.setattr(intern!(py, "_blocks"), blocks)?;
    Ok(iterator)
}
