//! `hanoi.Puzzle` and `hanoi.solve`.

use hanoi_core::{DiskOrder, Error, Limits, PegLetter};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList, PyString, PyTuple};

use crate::args::{self, Arg, builder};
use crate::check::Check;
use crate::classes::{Puzzle, Rules, Solution, State};
use crate::dict;
use crate::error::exception;
use crate::report::Report;
use crate::state::short_text;
use crate::steps;
use crate::values::{int, move_list};
use crate::work::{Watch, ask, is_quick};

#[pymethods]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
impl Puzzle {
    #[new]
    #[pyo3(
        signature = (disks=None, *, rules=None, pegs=None, start=None, goal=None),
        text_signature = "(disks=None, *, rules='classic', pegs=None, start=None, goal=None)"
    )]
    fn new(
        disks: Option<Arg>,
        rules: Option<Arg>,
        pegs: Option<Arg>,
        start: Option<Arg>,
        goal: Option<Arg>,
    ) -> PyResult<Self> {
        let mut builder = builder(disks, rules, pegs)?;
        if let Some(start) = start {
            builder = builder.start(args::placement(start, "start")?);
        }
        if let Some(goal) = goal {
            builder = builder.goal(args::placement(goal, "goal")?);
        }
        builder.build().map(Self).map_err(exception)
    }

    /// The puzzle of a row that `hanoi generate` wrote or that `hanoi batch` reads.
    ///
    /// It reads disks, pegs, rules, start, goal, peg_base and names, and passes over other keys.
    #[staticmethod]
    fn from_dict(row: Arg) -> PyResult<Self> {
        dict::read(row).map(Self)
    }

    /// The row that `hanoi generate` writes, less its distance.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        dict::write(py, &self.0)
    }

    /// The puzzle as a problem of hanoi.PDDL_DOMAIN. `check` reads its plans.
    fn to_pddl(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_pddl())
    }

    /// The number of disks.
    #[getter]
    fn disks(&self) -> usize {
        self.0.disks()
    }

    /// The pegs and the allowed moves.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules().clone())
    }

    /// Where the disks begin.
    #[getter]
    fn start(&self) -> State {
        State(self.0.start().clone())
    }

    /// Where the disks must end.
    #[getter]
    fn goal(&self) -> State {
        State(self.0.goal().clone())
    }

    /// The fewest moves from the start to the goal, exactly.
    ///
    /// Raises UnsolvableError if the goal cannot be reached.
    #[pyo3(signature = (*, max_memory=None))]
    fn distance<'py>(
        &self,
        py: Python<'py>,
        max_memory: Option<Arg>,
    ) -> PyResult<Bound<'py, PyInt>> {
        int(py, &self.ask(py, max_memory, hanoi_core::Puzzle::distance_with)?)
    }

    /// Every move that begins a shortest way to the goal, sorted; [] at the goal.
    ///
    /// The way leads from `state`, given like a start, or else from the puzzle's own start. Raises
    /// UnsolvableError if there is none.
    #[pyo3(signature = (state=None, *, max_memory=None))]
    fn hints<'py>(
        &self,
        py: Python<'py>,
        state: Option<Arg>,
        max_memory: Option<Arg>,
    ) -> PyResult<Bound<'py, PyList>> {
        let state = state.map(|state| args::state_of(&self.0, state)).transpose()?;
        let hints = self.ask(py, max_memory, |puzzle, limits| match state {
            Some(state) => puzzle.with_start(state)?.hints_with(limits),
            None => puzzle.hints_with(limits),
        });
        move_list(py, hints?)
    }

    /// How many shortest solutions there are; 1 if the start is the goal.
    ///
    /// On four or more pegs it always takes a search. Raises UnsolvableError if there is none.
    #[pyo3(signature = (*, max_memory=None))]
    fn count_shortest<'py>(
        &self,
        py: Python<'py>,
        max_memory: Option<Arg>,
    ) -> PyResult<Bound<'py, PyInt>> {
        int(py, &self.ask(py, max_memory, hanoi_core::Puzzle::count_shortest_with)?)
    }

    /// A shortest solution, made lazily.
    ///
    /// For towers on five or more classic pegs it is the best known, and `proved_optimal` is False,
    /// unless `prove` asks for a search. Raises UnsolvableError if the goal cannot be reached.
    #[pyo3(signature = (*, prove=false, max_memory=None))]
    pub fn solve(
        &self,
        py: Python<'_>,
        prove: bool,
        max_memory: Option<Arg>,
    ) -> PyResult<Solution> {
        let solve =
            if prove { hanoi_core::Puzzle::prove_with } else { hanoi_core::Puzzle::solve_with };
        self.ask(py, max_memory, solve).map(Solution)
    }

    /// Replay an answer and report how good it is. A wrong answer is a Report, never an exception.
    ///
    /// `answer` is text in any usual notation, an open text file, a conversation or one message, a
    /// Solution, a numpy array, a DataFrame, or any iterable of lines, States or moves: (disk,
    /// source, target), (source, target) or dicts. `peg_base` says whether numbered pegs count from
    /// 0 or 1, and `names` what else the pegs are called. `format` or `template` reads text
    /// strictly, as that was written. With `disk_order`, a state may be a peg for each disk, as
    /// in '000,200,210'. `max_memory` decides which puzzles are measured exactly.
    #[pyo3(signature = (answer, *, peg_base=None, format=None, names=None, template=None, disk_order=None, max_memory=None))]
    fn check(
        &self,
        answer: Arg,
        peg_base: Option<Arg>,
        format: Option<&str>,
        names: Option<Arg>,
        template: Option<&str>,
        disk_order: Option<&str>,
        max_memory: Option<Arg>,
    ) -> PyResult<Report> {
        let options = args::check_options(peg_base, format, names, template, disk_order)?;
        let watch = Watch::new(args::max_memory(max_memory)?);
        Check { puzzle: &self.0, options, watch }.answer(answer).map(Report)
    }

    /// A Report for every list of moves in a text, in order, thinking included.
    ///
    /// Each has its `lines`, `offset` and `in_thinking`. The options are those of `check`.
    #[pyo3(signature = (text, *, peg_base=None, format=None, names=None, template=None, disk_order=None, max_memory=None))]
    fn check_each(
        &self,
        text: &Bound<'_, PyString>,
        peg_base: Option<Arg>,
        format: Option<&str>,
        names: Option<Arg>,
        template: Option<&str>,
        disk_order: Option<&str>,
        max_memory: Option<Arg>,
    ) -> PyResult<Vec<Report>> {
        let options = args::check_options(peg_base, format, names, template, disk_order)?;
        let watch = Watch::new(args::max_memory(max_memory)?);
        let check = Check { puzzle: &self.0, options, watch };
        Ok(check.each(text.py(), &text.to_string_lossy())?.into_iter().map(Report).collect())
    }

    /// A Step for each move of an answer. The arguments are those of `check`.
    ///
    /// An illegal move leaves the board as it is, and the replay goes on. Text with no moves, or
    /// whose numbered pegs could count from 0 or from 1, raises InvalidArgumentError.
    #[pyo3(signature = (answer, *, peg_base=None, format=None, names=None, template=None, disk_order=None, max_memory=None))]
    fn replay<'py>(
        &self,
        answer: Arg<'_, 'py>,
        peg_base: Option<Arg>,
        format: Option<&str>,
        names: Option<Arg>,
        template: Option<&str>,
        disk_order: Option<&str>,
        max_memory: Option<Arg>,
    ) -> PyResult<Bound<'py, PyList>> {
        let options = args::check_options(peg_base, format, names, template, disk_order)?;
        let watch = Watch::new(args::max_memory(max_memory)?);
        steps::list(answer.py(), Check { puzzle: &self.0, options, watch }.replay(answer)?)
    }

    /// A number from 0 to 1 for any answer: its Report's `reward`, with fewer searches.
    ///
    /// It is the score, or for a puzzle too large to search an estimate that needs no search. By
    /// either, a solved answer beats any unsolved one. The arguments are those of `check`.
    #[pyo3(signature = (answer, *, peg_base=None, format=None, names=None, template=None, disk_order=None, max_memory=None))]
    fn reward(
        &self,
        answer: Arg,
        peg_base: Option<Arg>,
        format: Option<&str>,
        names: Option<Arg>,
        template: Option<&str>,
        disk_order: Option<&str>,
        max_memory: Option<Arg>,
    ) -> PyResult<f64> {
        let options = args::check_options(peg_base, format, names, template, disk_order)?;
        let mut watch = Watch::new(args::max_memory(max_memory)?);
        watch.limits = watch.limits.reward_only();
        Ok(Check { puzzle: &self.0, options, watch }.answer(answer)?.reward)
    }

    pub fn __repr__(&self) -> String {
        let (disks, rules) = (self.0.disks(), self.0.rules());
        let mut options = disks.to_string();
        if rules.to_string() != "classic" {
            options += &format!(", rules='{rules}'");
        }
        if rules.pegs() != 3 {
            options += &format!(", pegs={}", rules.pegs());
        }
        let last = rules.pegs() as u8 - 1;
        let (start, goal) = (self.0.start(), self.0.goal());
        let on = |state: &hanoi_core::State, peg| state.positions().iter().all(|&own| own == peg);
        if on(start, 0) && on(goal, last) {
            return format!("Puzzle({options})");
        }
        let text = |state| match (0..=last).find(|&peg| on(state, peg)) {
            Some(peg) => format!("'{}'", PegLetter(peg)),
            None => short_text(state).map_or("...".to_owned(), |text| format!("'{text}'")),
        };
        format!("Puzzle({options}, start={}, goal={})", text(start), text(goal))
    }

    /// A picture of the start and the goal, for a notebook.
    fn _repr_svg_(&self) -> String {
        hanoi_draw::Picture::of_puzzle(&self.0).svg()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let bytes = |state: &hanoi_core::State| PyBytes::new(py, state.positions());
        let parts = (self.rules(), bytes(self.0.start()), bytes(self.0.goal()));
        Ok((py.import("hanoi._hanoi")?.getattr("restore_puzzle")?, parts.into_pyobject(py)?))
    }
}

impl Puzzle {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        max_memory: Option<Arg>,
        question: impl FnOnce(&hanoi_core::Puzzle, &Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        ask(py, is_quick(&self.0), args::max_memory(max_memory)?, |limits| {
            question(&self.0, limits)
        })
    }
}

/// Solve a puzzle: short for Puzzle(...).solve(...).
#[pyfunction]
#[pyo3(
    signature = (disks=None, *, rules=None, pegs=None, start=None, goal=None, prove=false, max_memory=None),
    text_signature = "(disks=None, *, rules='classic', pegs=None, start=None, goal=None, prove=False, max_memory=None)"
)]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn solve(
    py: Python<'_>,
    disks: Option<Arg>,
    rules: Option<Arg>,
    pegs: Option<Arg>,
    start: Option<Arg>,
    goal: Option<Arg>,
    prove: bool,
    max_memory: Option<Arg>,
) -> PyResult<Solution> {
    Puzzle::new(disks, rules, pegs, start, goal)?.solve(py, prove, max_memory)
}

/// Unpickle a Puzzle. Each state is the peg of each disk, smallest first.
#[pyfunction]
pub fn restore_puzzle(rules: &Rules, start: &[u8], goal: &[u8]) -> PyResult<Puzzle> {
    let state = |pegs| hanoi_core::State::from_pegs(pegs, DiskOrder::SmallestFirst, rules.0.pegs());
    let puzzle = || -> Result<_, Error> {
        hanoi_core::Puzzle::new(rules.0.clone(), state(start)?, state(goal)?)
    };
    puzzle().map(Puzzle).map_err(exception)
}
