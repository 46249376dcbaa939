//! `hanoi.State`.

use hanoi_core::{Attempt, MAX_DISKS, PegResolver, Reason};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple, PyType};

use crate::args::{self, Arg, GivenRules};
use crate::classes::State;
use crate::error::{InvalidPuzzleError, exception};
use crate::json;
use crate::values::{int, move_list};

#[pymethods]
impl State {
    #[new]
    fn new(stacks: Arg) -> PyResult<Self> {
        args::stacks(args::items(stacks, "stacks", "a list of stacks (State.parse reads text)")?)
            .map(Self)
    }

    /// Read a state such as '3/2,1/': pegs left to right, each stack bottom first.
    ///
    /// Also read: '[[3],[2,1],[]]', '3|2 1|', 'A: 3; B: 2 1; C:', and '3/21/' up to nine disks.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(exception)
    }

    /// Make a state from the peg of each disk: 'CBB', or [2, 1, 1].
    ///
    /// Such a list is legal in both directions, so `disk_order` says which disk comes first:
    /// 'largest-first' or 'smallest-first'. Numbers count from `peg_base`, which text must be
    /// given, and which is otherwise 0.
    #[staticmethod]
    #[pyo3(
        signature = (positions, *, disk_order, pegs=None, peg_base=None),
        text_signature = "(positions, *, disk_order, pegs=3, peg_base=None)"
    )]
    fn from_pegs(
        positions: Arg,
        disk_order: &str,
        pegs: Option<Arg>,
        peg_base: Option<Arg>,
    ) -> PyResult<Self> {
        let (order, base) = (disk_order.parse().map_err(exception)?, args::peg_base(peg_base)?);
        let pegs = pegs.map_or(Ok(3), |pegs| args::size(pegs, "pegs"))?;
        let resolver = PegResolver::new(pegs, base, None).map_err(exception)?;
        let peg = |peg: PyResult<Bound<'_, PyAny>>| args::peg(&resolver, &peg?)?.map_err(exception);
        let positions = match positions.cast::<PyString>() {
            Ok(text) => resolver.positions(&text.to_string_lossy()).map_err(exception)?,
            Err(_) => {
                let positions = args::items(positions, "positions", "a str or a list of pegs")?;
                positions.take(MAX_DISKS + 1).map(peg).collect::<PyResult<_>>()?
            }
        };
        hanoi_core::State::from_pegs(&positions, order, pegs).map(Self).map_err(exception)
    }

    /// The peg of each disk, counted from 0: the inverse of from_pegs.
    #[pyo3(signature = (*, disk_order))]
    fn to_pegs<'py>(&self, py: Python<'py>, disk_order: &str) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.to_pegs(disk_order.parse().map_err(exception)?))
    }

    /// The state with this `index`.
    #[staticmethod]
    #[pyo3(signature = (index, *, disks, pegs=None), text_signature = "(index, *, disks, pegs=3)")]
    fn from_index(index: Arg, disks: Arg, pegs: Option<Arg>) -> PyResult<Self> {
        let index = args::count(&args::integer(index, "index")?)?;
        let index = index.ok_or_else(|| InvalidPuzzleError::new_err("index cannot be negative"))?;
        let pegs = pegs.map_or(Ok(3), |pegs| args::size(pegs, "pegs"))?;
        hanoi_core::State::from_index(index, args::size(disks, "disks")?, pegs)
            .map(Self)
            .map_err(exception)
    }

    /// The state's number: the sum over the disks of peg * pegs ** (disk - 1).
    #[getter]
    fn index<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyInt>> {
        int(py, &self.0.index())
    }

    /// The disks on each peg, bottom first.
    #[getter]
    fn stacks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let stacks = self.0.stacks().into_iter().map(|stack| PyTuple::new(py, stack));
        PyTuple::new(py, stacks.collect::<PyResult<Vec<_>>>()?)
    }

    /// The number of disks.
    #[getter]
    fn disks(&self) -> usize {
        self.0.disks()
    }

    /// The number of pegs.
    #[getter]
    fn pegs(&self) -> usize {
        self.0.pegs()
    }

    /// Every move that the rules allow now, sorted.
    fn legal_moves<'py>(&self, rules: Arg<'_, 'py>) -> PyResult<Bound<'py, PyList>> {
        let moves = self.0.legal_moves(&GivenRules::new(rules)?.for_pegs(self.0.pegs())?);
        move_list(rules.py(), moves.map_err(exception)?)
    }

    /// The state after a move, given as (disk, source, target) or (source, target).
    ///
    /// Raises IllegalMoveError, saying why, if the move cannot be made.
    fn apply(&self, r#move: Arg, rules: Arg) -> PyResult<Self> {
        let rules = GivenRules::new(rules)?.for_pegs(self.0.pegs())?;
        let pegs = PegResolver::new(self.0.pegs(), None, None).map_err(exception)?;
        let attempt =
            Attempt::from_value(&json::value(r#move)?, &pegs).map_err(|error| {
                match error.reason() {
                    Some(Reason::BadMove) => PyTypeError::new_err(error.to_string()),
                    _ => exception(error),
                }
            })?;
        self.0.apply(attempt, &rules).map(Self).map_err(exception)
    }

    fn __repr__(&self) -> String {
        match short_text(&self.0) {
            Some(text) => format!("State.parse('{text}')"),
            None => format!("<State of {} disks on {} pegs>", self.0.disks(), self.0.pegs()),
        }
    }

    /// A picture, for a notebook.
    fn _repr_svg_(&self) -> String {
        hanoi_draw::Picture::of_state(&self.0).svg()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyTuple>,))> {
        Ok((py.get_type::<Self>(), (self.stacks(py)?,)))
    }
}

/// The state as text, if that is short enough for a repr.
pub fn short_text(state: &hanoi_core::State) -> Option<String> {
    (state.disks() <= 32).then(|| state.to_string())
}
