//! A puzzle as someone plays it.

use std::fmt;

use crate::board::Board;
use crate::solver::Course;
use crate::solver::three_pegs::Tracker;
use crate::{Attempt, CheckOptions, Count, Error, Limits, Move, Oracle, Puzzle, Report, State};

/// A board to make moves on, which knows how far it is from the goal.
///
/// On three pegs a move and its new distance take a constant time on average, at any size. On more
/// pegs the game follows the solution that it has until the player leaves it, and then asks an
/// [`Oracle`], which its clones share. The questions take `&mut self` since they keep their work.
///
/// ```
/// use hanoi_core::{Game, Puzzle, Rules};
///
/// let mut game = Game::new(&Puzzle::tower(3, Rules::default(), 0, 2)?);
/// game.make_move((0, 1))?;
/// assert_eq!(game.distance_left()?, Some(7.into()));
/// game.undo();
/// while let Some(hint) = game.hint()? {
///     game.make_move(hint)?;
/// }
/// assert!(game.solved() && game.moves().len() == 7);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    moves: Vec<Move>,
    oracle: Oracle,
    /// On three pegs, once a distance has been asked for.
    tracker: Option<Tracker>,
    /// On more pegs.
    course: Option<Course>,
}

impl Game {
    /// A game at the puzzle's start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut game = Self {
            puzzle: puzzle.clone(),
            board: Board::new(puzzle.rules(), puzzle.start().positions()),
            moves: Vec::new(),
            oracle: Oracle::new(puzzle),
            tracker: None,
            course: None,
        };
        game.course = game.known_course();
        game
    }

    /// The puzzle that is being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are now.
    pub fn state(&self) -> State {
        self.board.state()
    }

    /// The moves made and not taken back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the disks are at the goal.
    pub fn solved(&self) -> bool {
        self.board.positions() == self.puzzle.goal().positions()
    }

    /// Every move that can be made now, sorted.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.board.legal_moves()
    }

    /// Makes a move, given as a [`Move`], `(disk, source, target)` or `(source, target)`.
    ///
    /// # Errors
    ///
    /// An illegal move, with its [`reason`](Error::reason). Nothing has then changed.
    #[doc(alias = "move")]
    #[inline]
    pub fn make_move(&mut self, attempt: impl Into<Attempt>) -> Result<Move, Error> {
        let made = self.board.try_play(attempt.into())?;
        self.moves.push(made);
        self.tracker.iter_mut().for_each(|tracker| tracker.moved(made.disk.into()));
        self.course.iter_mut().for_each(|course| course.moved(made));
        Ok(made)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let made = self.moves.pop()?;
        self.board.undo(made);
        self.tracker.iter_mut().for_each(|tracker| tracker.moved(made.disk.into()));
        if let Some(course) = self.course.take() {
            self.course = course.undone();
        }
        Some(made)
    }

    /// Begins again with no move made, at this state or else at the puzzle's start.
    ///
    /// # Errors
    ///
    /// The state has other pegs or disks than the puzzle.
    pub fn reset(&mut self, state: Option<&State>) -> Result<(), Error> {
        let state = state.unwrap_or(self.puzzle.start());
        state.check_like(self.puzzle.goal())?;
        self.board.set(state.positions());
        self.moves.clear();
        self.tracker.iter_mut().for_each(|tracker| tracker.moved(state.disks()));
        self.course = self.known_course();
        Ok(())
    }

    /// Checks text as an answer from the board as it stands, and makes its valid moves.
    ///
    /// # Errors
    ///
    /// None with the default options and limits: a wrong answer is a report, never an error.
    ///
    /// ```
    /// let mut game = hanoi_core::Game::new(&hanoi_core::Puzzle::builder().disks(2).build()?);
    /// assert_eq!(game.play("A->B, A->B")?.valid_moves, 1);
    /// assert!(game.play("A->C, B->C")?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn play(&mut self, text: &str) -> Result<Report, Error> {
        self.play_with(text, &CheckOptions::new(), &Limits::new())
    }

    /// [`Game::play`], with the options and limits of [`Puzzle::check_with`].
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::check_with`]. No move has then been made.
    pub fn play_with(
        &mut self,
        text: &str,
        options: &CheckOptions,
        limits: &Limits,
    ) -> Result<Report, Error> {
        let from_here = self.puzzle.with_start(self.state())?;
        let mut report = from_here.check_turn(text, options, limits)?;
        for made in std::mem::take(&mut report.played) {
            self.make_move(made)?;
        }
        Ok(report)
    }

    /// The fewest moves from here to the goal, exactly, or `None` if it is out of reach.
    ///
    /// # Errors
    ///
    /// A search needs more memory than it may use.
    #[inline]
    pub fn distance_left(&mut self) -> Result<Option<Count>, Error> {
        self.distance_left_with(&Limits::new())
    }

    /// [`Game::distance_left`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `distance_left`, or the hook cancelled the search.
    #[inline]
    pub fn distance_left_with(&mut self, limits: &Limits) -> Result<Option<Count>, Error> {
        if let Some((tracker, board)) = self.tracker() {
            return Ok(tracker.distance(board.positions()));
        }
        if let Some(known) = self.course.as_ref().and_then(Course::distance) {
            return Ok(Some(known));
        }
        let found = self.oracle.distance_from(self.board.positions(), limits)?;
        if let (Some(course), Some(distance)) = (&mut self.course, &found) {
            course.confirm(distance);
        }
        Ok(found)
    }

    /// Every move that begins a shortest way from here, sorted. There is none at the goal, or if
    /// the goal is out of reach.
    ///
    /// # Errors
    ///
    /// As for [`Game::distance_left`].
    pub fn hints(&mut self) -> Result<Vec<Move>, Error> {
        self.hints_with(&Limits::new())
    }

    /// [`Game::hints`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Game::distance_left_with`].
    pub fn hints_with(&mut self, limits: &Limits) -> Result<Vec<Move>, Error> {
        if self.solved() {
            return Ok(Vec::new());
        }
        let Some((tracker, board)) = self.tracker() else {
            return self.oracle.hints_from(self.board.positions(), limits);
        };
        Ok(board.best_moves(|made, after| {
            tracker.moved(made.disk.into());
            let left = tracker.distance(after);
            tracker.moved(made.disk.into());
            left
        }))
    }

    /// The next move of a solution from here, as [`Puzzle::solve`] defines one, or `None` at the
    /// goal or if it is out of reach. Following it from a classic tower never needs a search.
    ///
    ///
    /// # Errors
    ///
    /// As for [`Game::distance_left`].
    pub fn hint(&mut self) -> Result<Option<Move>, Error> {
        self.hint_with(&Limits::new())
    }

    /// [`Game::hint`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Game::distance_left_with`].
    pub fn hint_with(&mut self, limits: &Limits) -> Result<Option<Move>, Error> {
        if let Some(next) = self.course.as_ref().and_then(Course::next) {
            return Ok(Some(next));
        }
        let course = match self.known_course() {
            None if !self.puzzle.rules().may_search() || self.oracle.has_table() => {
                return Ok(self.hints_with(limits)?.first().copied());
            }
            None => self
                .oracle
                .plan_from(self.board.positions(), limits)?
                .map(|plan| Course::new(plan, true)),
            known => known,
        };
        Ok(course.and_then(|course| self.course.insert(course).next()))
    }

    /// The solution from here that needs no search, on four or more pegs.
    fn known_course(&self) -> Option<Course> {
        let task = self.oracle.task(self.board.positions());
        if !self.puzzle.rules().may_search() {
            None
        } else if task.needs_search() {
            task.best_known(self.puzzle.disks()).map(|plan| Course::new(plan, false))
        } else {
            task.shortest(&Limits::new()).ok().map(|plan| Course::new(plan, true))
        }
    }

    /// The tracker and the board, on three pegs.
    #[inline]
    fn tracker(&mut self) -> Option<(&mut Tracker, &mut Board)> {
        let (rules, goal) = (self.puzzle.rules(), self.puzzle.goal().positions());
        if rules.may_search() {
            return None;
        }
        Some((self.tracker.get_or_insert_with(|| Tracker::new(rules, goal)), &mut self.board))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("puzzle", &self.puzzle)
            .field("state", &self.state())
            .field("moves", &self.moves.len())
            .finish()
    }
}
