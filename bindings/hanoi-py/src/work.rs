//! Long work: other threads run meanwhile, and Ctrl-C stops it.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use hanoi_core::{Error, Limits};
use pyo3::prelude::*;

use crate::error::exception;

/// Far longer than the interpreter's switch interval of 5 ms: a waiting thread is then sure of its
/// turn, and waiting to get the GIL back costs the work little.
const BETWEEN_PAUSES: Duration = Duration::from_millis(50);

/// Says when long work is due to look for signals.
#[derive(Default)]
pub struct Pace {
    /// Unset until first asked, so that short work never reads the clock.
    last: Option<Instant>,
}

impl Pace {
    pub fn is_due(&mut self) -> bool {
        let now = Instant::now();
        let due = now - *self.last.get_or_insert(now) >= BETWEEN_PAUSES;
        if due {
            self.last = Some(now);
        }
        due
    }

    /// For work that holds the GIL: now and then, lets other threads run and raises for Ctrl-C.
    pub fn breathe(&mut self, py: Python<'_>) -> PyResult<()> {
        if self.is_due() {
            pause(py)?;
        }
        Ok(())
    }
}

/// Lets other threads run, and raises for Ctrl-C.
pub fn pause(py: Python<'_>) -> PyResult<()> {
    py.detach(|| ());
    py.check_signals()
}

/// Limits whose hook cancels the work when a signal handler raises.
pub struct Watch {
    pub limits: Limits,
    heard: Arc<Mutex<(Pace, Option<PyErr>)>>,
}

impl Watch {
    pub fn new(max_memory: Option<u64>) -> Self {
        let heard: Arc<Mutex<(Pace, Option<PyErr>)>> = Arc::default();
        let shared = Arc::clone(&heard);
        let limits = Limits::new().on_progress(move |_| {
            let (pace, raised) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            if raised.is_none() && pace.is_due() {
                // The work may hold the GIL: checking a Python iterable can start a search.
                *raised = Python::try_attach(|py| pause(py).err()).flatten();
            }
            if raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Self { limits: max_memory.into_iter().fold(limits, Limits::max_memory), heard }
    }

    /// The work's result, unless a signal handler raised meanwhile.
    pub fn outcome<T>(&self, result: Result<T, Error>) -> PyResult<T> {
        let raised = self.heard.lock().unwrap_or_else(PoisonError::into_inner).1.take();
        raised.map_or_else(|| result.map_err(exception), Err)
    }
}

/// Whether questions about the puzzle take microseconds. Those keep the GIL, since getting it back
/// from a busy thread takes milliseconds.
pub fn is_quick(puzzle: &hanoi_core::Puzzle) -> bool {
    !puzzle.rules().may_search() && puzzle.disks() <= 256
}

/// Does the work, without the GIL unless it is quick.
pub fn run<T: Send>(py: Python<'_>, quick: bool, work: impl FnOnce() -> T + Send) -> T {
    if quick { work() } else { py.detach(work) }
}

/// Answers a question that may need a search, unless it is quick.
#[inline]
pub fn ask<T: Send>(
    py: Python<'_>,
    quick: bool,
    max_memory: Option<u64>,
    question: impl FnOnce(&Limits) -> Result<T, Error> + Send,
) -> PyResult<T> {
    if quick {
        return question(&Limits::new()).map_err(exception);
    }
    let watch = Watch::new(max_memory);
    watch.outcome(py.detach(|| question(&watch.limits)))
}
