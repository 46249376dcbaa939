//! The text of a solution, for `hanoi._files` to put where it is wanted.

use std::io::{self, Write};
use std::path::PathBuf;

use hanoi_cli::SafeFile;
use hanoi_core::{Rendering, Solution, Style};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::args::Arg;
use crate::error::exception;
use crate::values::fits_memory;
use crate::work::Pace;

/// The pieces of a solution's text, each valid UTF-8 by itself.
#[pyclass(module = "hanoi._hanoi")]
pub struct Chunks {
    rendering: Rendering,
    solution: Solution,
    style: Style,
}

#[pymethods]
impl Chunks {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Option<Bound<'py, PyBytes>> {
        self.rendering.next_chunk().map(|chunk| PyBytes::new(py, chunk))
    }

    /// Write to a file that takes the place of any earlier one only when it is complete.
    fn replace_file(&mut self, path: Arg) -> PyResult<()> {
        let (py, place) = (path.py(), path.extract::<PathBuf>()?);
        let failed = |error| os_error(error, path);
        let mut file = py.detach(|| SafeFile::create(&place)).map_err(failed)?;
        while !py.detach(|| self.write_awhile(&mut file)).map_err(failed)? {
            py.check_signals()?;
        }
        py.detach(|| file.commit()).map_err(failed)
    }

    /// Raise if the whole text, judged by its first piece, is too large to hold.
    fn check_fits_memory(&self) -> PyResult<()> {
        const SAMPLE: u64 = 256;
        let mut sample = self.solution.range(0, SAMPLE).render(&self.style).map_err(exception)?;
        let bytes_each = sample.next_chunk().map_or(0, <[u8]>::len) / SAMPLE as usize;
        fits_memory(self.solution.length(), bytes_each.max(1), "write to a file on disk").map(drop)
    }
}

impl Chunks {
    /// Writes until it is time to look for signals, and says whether all is written.
    fn write_awhile(&mut self, file: &mut SafeFile) -> io::Result<bool> {
        let mut pace = Pace::default();
        while let Some(chunk) = self.rendering.next_chunk() {
            file.write_all(chunk)?;
            if pace.is_due() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The error as `open` would raise it, with its `errno` and `filename`.
fn os_error(error: io::Error, path: Arg) -> PyErr {
    let Some(errno) = error.raw_os_error().filter(|_| cfg!(unix)) else { return error.into() };
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or_default().to_owned();
    PyOSError::new_err((errno, cause, path.clone().unbind()))
}

pub fn write(file: Arg, solution: &Solution, style: &Style) -> PyResult<()> {
    let rendering = solution.moves().render(style).map_err(exception)?;
    let chunks = Chunks { rendering, solution: solution.clone(), style: style.clone() };
    file.py().import("hanoi._files")?.call_method1("write", (file, chunks)).map(drop)
}
