//! A lazy sequence of moves.

use std::sync::Arc;
use std::{fmt, io};

use crate::limits::Bytes;
use crate::solver::part::{Kind, Part, Transfer};
use crate::solver::plan::Plan;
use crate::{Count, Error, ErrorKind, Move, Moves, Puzzle, State, Style};

/// The most bytes that [`Solution::text`] makes. On wasm32 they must fit a string of JavaScript.
const LONGEST_TEXT: usize = if usize::BITS < 64 { 1 << 28 } else { 1 << 30 };

/// The moves that solve a puzzle, made as they are asked for.
///
/// Its memory does not grow with its length, unless it came from a search. Any move, and the state
/// after it, takes time in proportion to the number of disks. Clones share their data.
///
/// ```
/// use hanoi_core::{Puzzle, Rules};
///
/// let solution = Puzzle::tower(64, Rules::default(), 0, 2)?.solve()?;
/// assert_eq!(solution.get(u64::MAX / 2).unwrap().disk, 64);
/// assert_eq!(solution.moves().next_back().unwrap().to_string(), "Move disk 1 from B to C");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution(Arc<Inner>);

struct Inner {
    puzzle: Puzzle,
    plan: Plan,
    proved_optimal: bool,
}

impl Solution {
    pub(crate) fn new(puzzle: Puzzle, plan: Plan, proved_optimal: bool) -> Self {
        Self(Arc::new(Inner { puzzle, plan, proved_optimal }))
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.0.plan
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.puzzle
    }

    /// The number of moves.
    pub fn length(&self) -> &Count {
        &self.plan().length
    }

    /// Whether it is proved that no solution is shorter. False only for towers on five or more
    /// classic pegs, unless they were solved by [`Puzzle::prove`].
    ///
    /// ```
    /// let towers = hanoi_core::Puzzle::builder().disks(100);
    /// assert!(towers.clone().pegs(4).build()?.solve()?.proved_optimal());
    /// assert!(!towers.pegs(5).build()?.solve()?.proved_optimal());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn proved_optimal(&self) -> bool {
        self.0.proved_optimal
    }

    /// The move at `index`, counted from 0, or `None` past the end.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// assert_eq!(solution.get(3).unwrap().disk, 3);
    /// assert_eq!(solution.get(7), None);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn get(&self, index: impl Into<Count>) -> Option<Move> {
        let index = index.into();
        (index < *self.length()).then(|| self.plan().descend(index, |_, _| ()).1)
    }

    /// The state after the first `moves` moves.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OutOfRange`] if the solution is shorter than that.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// assert_eq!(solution.state_after(4)?.to_string(), "/2,1/3");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn state_after(&self, moves: impl Into<Count>) -> Result<State, Error> {
        let (moves, puzzle) = (moves.into(), self.puzzle());
        self.check_index(&moves)?;
        if moves == *self.length() {
            return Ok(puzzle.goal().clone());
        }
        let mut within: Vec<Part> = Vec::new();
        let (place, _) = self.plan().descend(moves, |before, _| within.extend(before));
        let mut positions = puzzle.start().positions().to_vec();
        self.plan().parts[..place]
            .iter()
            .chain(&within)
            .for_each(|part| part.apply(&mut positions));
        Ok(State::from_positions(puzzle.rules().pegs(), positions))
    }

    /// After how many moves the state occurs, or `None` if it never does: the inverse of
    /// [`state_after`](Self::state_after). It needs no search, at any size.
    ///
    /// # Errors
    ///
    /// The state has other pegs or disks than the puzzle.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// assert_eq!(solution.index_of(&"3/2,1/".parse()?)?, Some(3.into()));
    /// assert_eq!(solution.index_of(&"/3,2,1/".parse()?)?, None);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn index_of(&self, state: &State) -> Result<Option<Count>, Error> {
        state.check_like(self.puzzle().goal())?;
        let (plan, wanted) = (self.plan(), state.positions());
        let mut positions = self.puzzle().start().positions().to_vec();
        let mut ahead: Vec<Part> = plan.parts.iter().rev().copied().collect();
        let mut index = Count::ZERO;
        while positions != wanted {
            let Some(part) = ahead.pop() else { return Ok(None) };
            // The state can lie within a transfer only if it agrees on every disk that stays put.
            // The parts of one transfer differ in those, so one path down is followed.
            match part.kind() {
                Kind::Transfer(tower) if agree_outside(tower, &positions, wanted) => {
                    ahead.extend(plan.split(tower).iter().rev());
                }
                _ => {
                    part.apply(&mut positions);
                    index += plan.length_of(part);
                }
            }
        }
        Ok(Some(index))
    }

    /// The start, and then the state after each move.
    pub fn states(&self) -> impl Iterator<Item = State> + use<> {
        let start = self.puzzle().start().clone();
        let (pegs, mut positions) = (start.pegs(), start.positions().to_vec());
        let later = self.moves().map(move |made| {
            Part::from(made).apply(&mut positions);
            State::from_positions(pegs, positions.clone())
        });
        std::iter::once(start).chain(later)
    }

    /// All the moves, from either end.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(2).build()?.solve()?;
    /// assert!(solution.moves().map(|step| step.disk).eq([1, 2, 1]));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn moves(&self) -> Moves {
        Moves::new(self.clone(), Count::ZERO, self.length().clone())
    }

    /// The moves from index `start` up to, but not including, `stop`. Like a slice in Python, the
    /// range is cut to the moves that there are.
    ///
    /// ```
    /// let solution = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?;
    /// assert!(solution.range(2, 5).map(|step| step.disk).eq([1, 3, 1]));
    /// assert_eq!(solution.range(5, 100).count(), 2);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn range(&self, start: impl Into<Count>, stop: impl Into<Count>) -> Moves {
        let stop = stop.into().min(self.length().clone());
        Moves::new(self.clone(), start.into().min(stop.clone()), stop)
    }

    /// Writes all the moves as text, in large pieces, so the writer needs no buffer. For a part of
    /// them, or to pause between pieces, use [`Moves::render`].
    ///
    /// # Errors
    ///
    /// The style has names for another number of pegs, or the writer fails.
    ///
    /// ```
    /// use hanoi_core::{Format, Puzzle, Style};
    ///
    /// let mut text = Vec::new();
    /// Puzzle::builder().disks(2).build()?.solve()?.write(&mut text, &Style::new(Format::Json))?;
    /// assert_eq!(text, b"[[1,0,1],[2,0,2],[1,1,2]]\n");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn write(&self, mut writer: impl io::Write, style: &Style) -> Result<(), Error> {
        let mut rendering = self.moves().render(style)?;
        while let Some(chunk) = rendering.next_chunk() {
            writer.write_all(chunk).map_err(Error::io)?;
        }
        writer.flush().map_err(Error::io)
    }

    /// What [`write`](Self::write) would write.
    ///
    /// # Errors
    ///
    /// The style has names for another number of pegs, or the text would pass 1 GiB (256 MiB on a
    /// 32-bit target).
    pub fn text(&self, style: &Style) -> Result<String, Error> {
        let mut rendering = self.moves().render(style)?;
        let mut text = Vec::new();
        while let Some(chunk) = rendering.next_chunk() {
            text.extend_from_slice(chunk);
            // The lines so far show how long the whole would be, so a refusal is quick.
            let written = self.length().checked_sub(&rendering.remaining()).unwrap_or_default();
            let bytes_each = text.len() as f64 / written.to_f64().max(1.0);
            if bytes_each * self.length().to_f64() > LONGEST_TEXT as f64 {
                let most = Bytes(LONGEST_TEXT as u64);
                let message = format!("the text would pass {most}: write it a part at a time");
                return Err(Error::limit(message));
            }
        }
        Ok(String::from_utf8(text).expect("moves are written as UTF-8"))
    }

    fn check_index(&self, moves: &Count) -> Result<(), Error> {
        if moves <= self.length() {
            return Ok(());
        }
        let message = format!("the solution has only {} move(s), not {moves}", self.length());
        Err(Error::new(ErrorKind::OutOfRange, message))
    }
}

/// Whether two positions have the same peg for each disk that is no part of the transfer.
fn agree_outside(tower: Transfer, a: &[u8], b: &[u8]) -> bool {
    let (first, end) = (usize::from(tower.smaller), usize::from(tower.smaller + tower.disks));
    a[..first] == b[..first] && a[end..] == b[end..]
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("puzzle", self.puzzle())
            .field("length", self.length())
            .field("proved_optimal", &self.proved_optimal())
            .finish()
    }
}
