//! `hanoi.Rules`.

use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::args::{self, Arg};
use crate::classes::Rules;
use crate::error::exception;

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (text, pegs=None))]
    fn new(text: &str, pegs: Option<Arg>) -> PyResult<Self> {
        let pegs = pegs.map(|pegs| args::size(pegs, "pegs")).transpose()?;
        hanoi_core::Rules::parse(text, pegs).map(Self).map_err(exception)
    }

    /// The number of pegs.
    #[getter]
    fn pegs(&self) -> usize {
        self.0.pegs()
    }

    fn __repr__(&self) -> String {
        format!("Rules('{}', pegs={})", self.0, self.0.pegs())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, usize)) {
        (py.get_type::<Self>(), (self.0.to_string(), self.0.pegs()))
    }
}
