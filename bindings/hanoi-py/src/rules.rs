//! `hanoi.Rules`.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::args::{self, Arg};
use crate::error::{exception, wrong_type};

/// The number of pegs, and the moves allowed between them.
///
/// `text` is 'classic', 'adjacent', 'cyclic', or the allowed moves, as in 'AB,BC,CA'. Without
/// `pegs`, there are as many as the text names, and at least 3.
#[pyclass(frozen, eq, hash, str = "{0}", module = "hanoi")]
#[derive(PartialEq, Eq, Hash)]
pub struct Rules(pub hanoi_core::Rules);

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

/// A `rules` argument. Text can be read only once the number of pegs is known.
pub enum Given {
    Text(String),
    Made(hanoi_core::Rules),
}

impl Given {
    pub fn new(given: Arg) -> PyResult<Self> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into_owned()));
        }
        let rules =
            given.cast::<Rules>().map_err(|_| wrong_type("rules", "a str or Rules", given))?;
        Ok(Self::Made(rules.get().0.clone()))
    }

    pub fn for_pegs(self, pegs: usize) -> PyResult<hanoi_core::Rules> {
        match self {
            Self::Text(text) => hanoi_core::Rules::parse(&text, Some(pegs)).map_err(exception),
            Self::Made(rules) => Ok(rules),
        }
    }
}
