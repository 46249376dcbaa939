//! `hanoi.Game`.

use hanoi_core::{Attempt, DiskOrder, Error, Limits, PegResolver, Reason};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};

use crate::args::{self, Arg};
use crate::classes::{Puzzle, State};
use crate::error::{exception, illegal_move};
use crate::exclusive::Exclusive;
use crate::report::Report;
use crate::state::short_text;
use crate::values::{Record, int, move_list};
use crate::work::ask;

/// A board to make moves on, which knows how far it is from the goal. It begins at the start.
///
/// On three pegs a move and its new distance take a constant time on average. On more, a question
/// may need a search, which uses at most `max_memory` bytes (4 GiB by default).
#[pyclass(frozen, module = "hanoi")]
pub struct Game {
    game: Exclusive<hanoi_core::Game>,
    puzzle: Py<Puzzle>,
    max_memory: Option<u64>,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (puzzle, *, max_memory=None))]
    fn new(puzzle: Py<Puzzle>, max_memory: Option<Arg>) -> PyResult<Self> {
        let game = Exclusive::new(hanoi_core::Game::new(&puzzle.get().0));
        Ok(Self { game, puzzle, max_memory: args::max_memory(max_memory)? })
    }

    /// The puzzle that is being played.
    #[getter]
    fn puzzle(&self) -> &Py<Puzzle> {
        &self.puzzle
    }

    /// Where the disks are now.
    #[getter]
    fn state(&self, py: Python<'_>) -> PyResult<State> {
        self.game.with(py, |game| State(game.state()))
    }

    /// A list of the moves made and not taken back.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.game.with(py, |game| game.moves().to_vec())?)
    }

    /// Whether the disks are at the goal.
    #[getter]
    fn solved(&self, py: Python<'_>) -> PyResult<bool> {
        self.game.with(py, |game| game.solved())
    }

    /// Move the top disk of one peg ('A', 'left' or 0) to another, and return the Move made.
    ///
    /// An illegal move raises IllegalMoveError, whose `reason` says why, and changes nothing.
    #[pyo3(name = "move", signature = (source, target=None), text_signature = "($self, source, target)")]
    fn make_move<'py>(
        &self,
        source: Arg<'_, 'py>,
        target: Option<Arg>,
    ) -> PyResult<Bound<'py, PyAny>> {
        const USAGE: &str = "move() takes two pegs: for a Move m, write move(m.source, m.target)";
        let target = target.ok_or_else(|| PyTypeError::new_err(USAGE))?;
        let (py, pegs) = (source.py(), self.puzzle.get().0.rules().pegs());
        let pegs = PegResolver::new(pegs, None, None).map_err(exception)?;
        let no_such_peg = |error: Error| illegal_move(Reason::NoSuchPeg, error.to_string());
        let peg = |given| args::peg(&pegs, given)?.map_err(no_such_peg);
        let attempt = Attempt::from((peg(source)?, peg(target)?));
        self.game.with(py, |game| game.make_move(attempt))?.map_err(exception)?.to_python(py)
    }

    /// Check text, or its lines, as an answer from the board as it stands, make its valid moves,
    /// and return the Report. The options are those of Puzzle.check.
    #[pyo3(signature = (text, *, peg_base=None, format=None, names=None, template=None))]
    fn play(
        &self,
        text: Arg,
        peg_base: Option<Arg>,
        format: Option<&str>,
        names: Option<Arg>,
        template: Option<&str>,
    ) -> PyResult<Report> {
        let options = args::check_options(peg_base, format, names, template, None)?;
        let (py, text) = (text.py(), whole_text(text)?);
        let text = &*text.to_string_lossy();
        let quick = self.is_quick() && text.len() < 1 << 14;
        self.ask(py, quick, |game, limits| game.play_with(text, &options, limits)).map(Report)
    }

    /// Take back the last move and return it, or None if no move has been made.
    fn undo<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.game.with(py, |game| game.undo())?.map(|made| made.to_python(py)).transpose()
    }

    /// Begin again with no move made: at the puzzle's start, or at a state given like one.
    #[pyo3(signature = (state=None))]
    fn reset(&self, py: Python<'_>, state: Option<Arg>) -> PyResult<()> {
        let state = state.map(|state| args::state_of(&self.puzzle.get().0, state)).transpose()?;
        self.game.with(py, |game| game.reset(state.as_ref()))?.map_err(exception)
    }

    /// Every move that can be made now, sorted.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.game.with(py, |game| game.legal_moves())?)
    }

    /// Every move that begins a shortest way from here, sorted.
    ///
    /// It is [] at the goal, and where the goal is out of reach.
    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.ask(py, self.is_quick(), hanoi_core::Game::hints_with)?)
    }

    /// The next move of a solution from here, as solve() defines one, or None.
    ///
    /// Following it from a classic tower never needs a search, on any number of pegs.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let hint = self.ask(py, self.is_quick(), hanoi_core::Game::hint_with)?;
        hint.map(|hint| hint.to_python(py)).transpose()
    }

    /// The fewest moves from here to the goal, exactly; None where it is out of reach.
    fn distance_left<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyInt>>> {
        let left = self.ask(py, self.is_quick(), hanoi_core::Game::distance_left_with)?;
        left.map(|left| int(py, &left)).transpose()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (moves, state) = self.game.with(py, |game| (game.moves().len(), game.state()))?;
        let at = short_text(&state).map_or(String::new(), |text| format!(", at {text}"));
        let plural = if moves == 1 { "" } else { "s" };
        Ok(format!("<Game of {}: {moves} move{plural}{at}>", self.puzzle.get().__repr__()))
    }

    /// A picture of the board, for a notebook.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        Ok(hanoi_draw::Picture::of_state(&self.state(py)?.0).svg())
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        let game = Exclusive::new(self.game.with(py, |game| game.clone())?);
        Ok(Self { game, puzzle: self.puzzle.clone_ref(py), max_memory: self.max_memory })
    }

    fn __deepcopy__(&self, memo: Arg) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let mut game = self.game.with(py, |game| game.clone())?;
        let moves: Vec<u8> =
            game.moves().iter().flat_map(|made| [made.source, made.target]).collect();
        while game.undo().is_some() {}
        let (first, moves) = (PyBytes::new(py, game.state().positions()), PyBytes::new(py, &moves));
        let parts = (&self.puzzle, self.max_memory, first, moves);
        Ok((py.import("hanoi._hanoi")?.getattr("restore_game")?, parts.into_pyobject(py)?))
    }
}

impl Game {
    fn is_quick(&self) -> bool {
        !self.puzzle.get().0.rules().may_search()
    }

    #[inline]
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        quick: bool,
        question: impl FnOnce(&mut hanoi_core::Game, &Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let work = |game: &mut _| ask(py, quick, self.max_memory, |limits| question(game, limits));
        if quick { self.game.with(py, work) } else { self.game.with_pauses(py, work) }?
    }
}

/// A str, or the lines of one.
fn whole_text<'py>(given: Arg<'_, 'py>) -> PyResult<Bound<'py, PyString>> {
    if let Ok(text) = given.cast::<PyString>() {
        return Ok(text.clone());
    }
    let lines = args::items(given, "text", "a str, or an iterable of its lines")?;
    Ok(PyString::new(given.py(), "\n").call_method1("join", (lines,))?.cast_into()?)
}

/// Unpickle a Game. `first` has the peg of each disk before the moves, which are pairs of pegs.
#[pyfunction]
pub fn restore_game(
    puzzle: Py<Puzzle>,
    max_memory: Option<u64>,
    first: &[u8],
    moves: &[u8],
) -> PyResult<Game> {
    let mut game = hanoi_core::Game::new(&puzzle.get().0);
    let first =
        hanoi_core::State::from_pegs(first, DiskOrder::SmallestFirst, game.puzzle().rules().pegs());
    game.reset(Some(&first.map_err(exception)?)).map_err(exception)?;
    for &[source, target] in moves.as_chunks().0 {
        game.make_move((source, target)).map_err(exception)?;
    }
    Ok(Game { game: Exclusive::new(game), puzzle, max_memory })
}
