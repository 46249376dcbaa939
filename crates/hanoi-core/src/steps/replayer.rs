//! Plays attempts on a game, and measures each.

use rustc_hash::FxHashMap;

use super::step::{Gain, Step, Summary};
use crate::state::unsettled;
use crate::{Attempt, Count, Error, ErrorKind, Game, Limits, Puzzle, Reason, State};

/// The memory for a search that is as wide as one which has passed the limit. It is enough near
/// the goal, and elsewhere spares each move of a long answer a long search that would fail too.
const SECOND_TRY_MEMORY: u64 = 256 << 10;

/// Replays moves that come one at a time.
///
/// ```
/// use hanoi_core::{Limits, Puzzle, Reason, Replayer};
///
/// let mut replayer = Replayer::new(&Puzzle::builder().disks(2).build()?, &Limits::new())?;
/// assert_eq!(replayer.push((0, 1))?.distance_left, Some(2.into()));
/// assert_eq!(replayer.push((0, 1))?.reason, Some(Reason::LargerOnSmaller));
/// assert_eq!(replayer.push((1, 0))?.visits, Some(1));
/// assert_eq!(replayer.summary().excess, Some(2.into()));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replayer {
    game: Game,
    limits: Limits,
    /// The fewest disks that had to move in a search that passed the limit.
    too_wide: usize,
    whole: Distance,
    left: Distance,
    visits: FxHashMap<State, u64>,
    refused: u64,
    wasted: Option<u64>,
}

#[derive(Clone, Debug)]
enum Distance {
    Exact(Count),
    OutOfReach,
    PastLimit,
}

impl Distance {
    fn exact(&self) -> Option<Count> {
        if let Self::Exact(count) = self { Some(count.clone()) } else { None }
    }
}

impl Replayer {
    /// Begins at the puzzle's start. A search may take 64 MiB unless the limits say otherwise.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Result<Self, Error> {
        let mut replayer = Self {
            game: Game::new(puzzle),
            limits: limits.for_checking(),
            too_wide: usize::MAX,
            whole: Distance::PastLimit,
            left: Distance::PastLimit,
            visits: FxHashMap::from_iter([(puzzle.start().clone(), 1)]),
            refused: 0,
            wasted: Some(0),
        };
        replayer.whole = replayer.measure(puzzle.start())?;
        replayer.left = replayer.whole.clone();
        Ok(replayer)
    }

    /// The game, with the moves that were legal.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes the next move if it is legal, and measures it.
    ///
    /// # Errors
    ///
    /// The limits' hook cancelled a search. The move has then not been made.
    pub fn push(&mut self, attempt: impl Into<Attempt>) -> Result<Step, Error> {
        let attempt = attempt.into();
        let (source, target) = (Some(attempt.source), Some(attempt.target));
        let index = self.next_index();
        let made = match self.game.make_move(attempt) {
            Ok(made) => made,
            Err(error) => {
                let step = self.reject(error.reason().ok_or(error)?);
                let disk = attempt.disk.or_else(|| top_disk(&step.state, attempt.source));
                return Ok(Step { disk, source, target, ..step });
            }
        };
        let state = self.game.state();
        let after = self.measure(&state).inspect_err(|_| _ = self.game.undo())?;
        let (progress, wasted) = match (&self.left, &after) {
            (Distance::Exact(before), Distance::Exact(after)) => {
                (Some(Gain::between(before, after)), Some(after >= before))
            }
            (_, Distance::OutOfReach) => (None, Some(true)),
            _ => (None, None),
        };
        self.left = after;
        self.wasted = self.wasted.zip(wasted).map(|(count, wasted)| count + u64::from(wasted));
        let visits = self.visits.entry(state.clone()).or_default();
        *visits += 1;
        Ok(Step {
            index,
            line: None,
            disk: Some(made.disk.into()),
            source,
            target,
            reason: None,
            state,
            distance_left: self.left.exact(),
            progress,
            visits: Some(*visits - 1),
            wasted,
        })
    }

    /// Refuses the next item of the answer, which is no move or names no peg.
    pub fn reject(&mut self, reason: Reason) -> Step {
        let index = self.next_index();
        self.refused += 1;
        Step {
            index,
            line: None,
            disk: None,
            source: None,
            target: None,
            reason: Some(reason),
            state: self.game.state(),
            distance_left: self.left.exact(),
            progress: None,
            visits: None,
            wasted: None,
        }
    }

    /// The measures of the moves so far.
    pub fn summary(&self) -> Summary {
        let valid_moves = self.game.moves().len() as u64;
        let (distance, distance_left) = (self.whole.exact(), self.left.exact());
        let excess = match (&distance, &distance_left) {
            (Some(whole), Some(left)) => (left + &valid_moves.into()).checked_sub(whole),
            _ => None,
        };
        // Each move, and the start, either reached a new state or came back to one.
        let revisits = valid_moves + 1 - self.visits.len() as u64;
        Summary {
            solved: self.game.solved(),
            valid_moves,
            refused: self.refused,
            wasted: self.wasted,
            revisits,
            distance,
            distance_left,
            excess,
        }
    }

    fn next_index(&self) -> u64 {
        self.game.moves().len() as u64 + self.refused
    }

    /// The distance from `state`, where the game stands.
    fn measure(&mut self, state: &State) -> Result<Distance, Error> {
        if matches!(self.left, Distance::OutOfReach) {
            return Ok(Distance::OutOfReach);
        }
        let width = unsettled(state.positions(), self.game.puzzle().goal().positions());
        let found = if width < self.too_wide {
            self.game.distance_left_with(&self.limits)
        } else {
            let memory = self.limits.memory().min(SECOND_TRY_MEMORY);
            self.game.distance_left_with(&self.limits.clone().max_memory(memory).for_checking())
        };
        match found {
            Ok(Some(distance)) => Ok(Distance::Exact(distance)),
            Ok(None) => Ok(Distance::OutOfReach),
            Err(error) if error.kind() == ErrorKind::LimitExceeded => {
                self.too_wide = self.too_wide.min(width);
                Ok(Distance::PastLimit)
            }
            Err(error) => Err(error),
        }
    }
}

fn top_disk(state: &State, peg: i64) -> Option<i64> {
    let smallest = state.positions().iter().position(|&on| i64::from(on) == peg)?;
    Some(smallest as i64 + 1)
}

impl Puzzle {
    /// A step for each move, with pegs that count from 0. An illegal move leaves the board as it
    /// is, and the replay goes on.
    ///
    /// # Errors
    ///
    /// None with the default limits.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(1).build()?;
    /// let steps = puzzle.replay_moves([(0, 1), (0, 2), (1, 2)])?;
    /// assert!(steps.iter().map(|step| step.wasted).eq([Some(true), None, Some(false)]));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn replay_moves(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
    ) -> Result<Vec<Step>, Error> {
        self.replay_moves_with(moves, &Limits::new())
    }

    /// [`Self::replay_moves`], with the limits of [`Replayer::new`].
    ///
    /// # Errors
    ///
    /// The hook cancelled a search.
    pub fn replay_moves_with(
        &self,
        moves: impl IntoIterator<Item: Into<Attempt>>,
        limits: &Limits,
    ) -> Result<Vec<Step>, Error> {
        let mut replayer = Replayer::new(self, limits)?;
        moves.into_iter().map(|attempt| replayer.push(attempt)).collect()
    }
}
