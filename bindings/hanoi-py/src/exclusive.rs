//! A value that changes, in an object that threads may share, with or without a GIL.

use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Waiting begins with so many turns of yielding, and goes on in naps.
const YIELDS: u32 = 100;
const NAP: Duration = Duration::from_millis(1);

pub struct Exclusive<T> {
    value: Mutex<T>,
    /// The thread that has the value for work in which signal handlers may run.
    pausing: Mutex<Option<ThreadId>>,
}

impl<T> Exclusive<T> {
    pub fn new(value: T) -> Self {
        Self { value: Mutex::new(value), pausing: Mutex::new(None) }
    }

    /// Does work that runs no Python code. While it waits for its turn, other threads run and
    /// Ctrl-C is heard.
    #[inline]
    pub fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R) -> PyResult<R> {
        let mut waits = 0;
        loop {
            match self.value.try_lock() {
                Ok(mut value) => return Ok(work(&mut value)),
                Err(TryLockError::Poisoned(value)) => return Ok(work(&mut value.into_inner())),
                Err(TryLockError::WouldBlock) => self.wait(py, waits)?,
            }
            waits = YIELDS.min(waits + 1);
        }
    }

    /// Does work that may run Python code. If that asks for the value, it gets an error.
    pub fn with_pauses<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R) -> PyResult<R> {
        self.with(py, |value| {
            *self.pausing() = Some(thread::current().id());
            let result = work(value);
            *self.pausing() = None;
            result
        })
    }

    fn pausing(&self) -> MutexGuard<'_, Option<ThreadId>> {
        self.pausing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    fn wait(&self, py: Python<'_>, waits: u32) -> PyResult<()> {
        if *self.pausing() == Some(thread::current().id()) {
            return Err(PyRuntimeError::new_err(
                "this object is in use by the call that was interrupted",
            ));
        }
        py.detach(|| if waits < YIELDS { thread::yield_now() } else { thread::sleep(NAP) });
        py.check_signals()
    }
}
