//! Iterating over a solution, a block of moves at a time.

mod block_cache;
mod copies;
mod cursor;
mod store;
mod tower;

pub use tower::walk_tower;

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;

use crate::solver::part::Part;
use crate::solver::plan::Plan;
use crate::{Count, Move, Solution};
use copies::Lists;
use cursor::{Cursor, Direction};
use store::Store;

/// An iterator over moves of a [`Solution`], from either end.
///
/// It owns what it needs, and going forward it allocates nothing after it is made. A long solution
/// is made of a few distinct blocks of moves, which it builds once; [`Moves::fill`] copies them at
/// close to the speed of memory.
///
/// ```
/// let solution = hanoi_core::Puzzle::builder().disks(20).build()?.solve()?;
/// let moves = solution.moves();
/// let smallest = std::thread::spawn(|| moves.filter(|step| step.disk == 1).count());
/// assert_eq!(smallest.join().unwrap(), 1 << 19);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct Moves {
    solution: Solution,
    /// The moves that neither end has taken in hand are the `untaken` before index `stop`.
    stop: Count,
    untaken: Count,
    front: End,
    back: End,
    /// For the front, if there are enough moves to fill a large buffer.
    lists: Option<Lists>,
}

/// One end of the iterator.
struct End {
    /// The moves in hand, as a range of those that the source has stored.
    hand: Range<usize>,
    /// The transfer that the moves in hand are, while they are all of it.
    key: Option<BlockKey>,
    source: Source,
}

enum Source {
    /// The moves of a small tower, or none until the end is needed.
    Constant(&'static [Move]),
    Engine(Cursor, Store),
}

/// Some consecutive moves, from [`Moves::next_block`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Block<'a> {
    /// At least one move.
    pub moves: &'a [Move],
    /// Within one solution, blocks with the same key have the same moves. A long solution has few
    /// keys, so whatever is made of a block can be kept and used again.
    pub key: Option<BlockKey>,
}

/// What identifies a [`Block`] within its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockKey(Part);

impl End {
    const IDLE: Self = Self { hand: 0..0, key: None, source: Source::Constant(&[]) };

    /// An end that will give `wanted` moves at most, from the one at `index`.
    fn at(plan: &Plan, index: Count, direction: Direction, wanted: &Count) -> Self {
        let source = Source::Engine(Cursor::at(plan, index, direction), Store::new(wanted));
        Self { source, ..Self::IDLE }
    }

    #[inline]
    fn stored(&self) -> &[Move] {
        match &self.source {
            Source::Constant(moves) => moves,
            Source::Engine(_, store) => store.moves(),
        }
    }

    /// Takes the next block in hand, or as much of it as is among the `untaken` moves.
    #[inline]
    fn advance(&mut self, solution: &Solution, untaken: &mut Count, direction: Direction) {
        let Source::Engine(cursor, store) = &mut self.source else {
            unreachable!("constant moves are all in hand from the first")
        };
        let part = cursor.next(solution.plan(), store.longest());
        self.hand = store.fetch(solution.plan(), part);
        self.key = (self.hand.len() > 1).then_some(BlockKey(part));
        if !untaken.take(&Count::from(self.hand.len() as u64)) {
            let rest = std::mem::take(untaken).to_u64().expect("less than a block") as usize;
            match direction {
                Direction::Forward => self.hand.end = self.hand.start + rest,
                Direction::Backward => self.hand.start = self.hand.end - rest,
            }
            self.key = None;
        }
    }
}

impl Moves {
    /// The moves from `start` to `stop`, where `start <= stop <= length`.
    pub(crate) fn new(solution: Solution, start: Count, stop: Count) -> Self {
        let mut untaken = stop.checked_sub(&start).expect("the range is in order");
        let front = if let Some(moves) = solution.plan().constant {
            let index = |index: &Count| index.to_u64().expect("within the table") as usize;
            untaken = Count::ZERO;
            End { hand: index(&start)..index(&stop), key: None, source: Source::Constant(moves) }
        } else if untaken == 0 {
            End::IDLE
        } else {
            End::at(solution.plan(), start, Direction::Forward, &untaken)
        };
        let lists = (untaken >= copies::WORTHWHILE as u64).then(Lists::new);
        Self { solution, stop, untaken, front, back: End::IDLE, lists }
    }

    /// How many moves are left.
    pub fn remaining(&self) -> Count {
        Count::from((self.front.hand.len() + self.back.hand.len()) as u64) + &self.untaken
    }

    /// Copies the next moves into `buffer`, and returns how many: fewer than its length only when
    /// the moves run out.
    ///
    /// ```
    /// use hanoi_core::{Move, Puzzle};
    ///
    /// let mut moves = Puzzle::builder().disks(3).build()?.solve()?.moves();
    /// let mut buffer = [Move::default(); 5];
    /// assert_eq!(moves.fill(&mut buffer), 5);
    /// assert_eq!(moves.fill(&mut buffer), 2);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn fill(&mut self, buffer: &mut [Move]) -> usize {
        let mut filled = 0;
        while filled < buffer.len() {
            let Some(Block { moves, .. }) = self.next_up_to(buffer.len() - filled) else { break };
            buffer[filled..][..moves.len()].copy_from_slice(moves);
            filled += moves.len();
            filled += self.fill_in_bulk(&mut buffer[filled..]);
        }
        filled
    }

    /// Fills most of a large buffer with whole blocks, and returns how many moves that made.
    fn fill_in_bulk(&mut self, buffer: &mut [Move]) -> usize {
        let untaken = self.untaken.to_u64().and_then(|untaken| untaken.try_into().ok());
        let room = buffer.len().min(untaken.unwrap_or(usize::MAX));
        let (Source::Engine(cursor, store), Some(lists), copies::WORTHWHILE..) =
            (&mut self.front.source, &mut self.lists, room)
        else {
            return 0;
        };
        let filled = lists.fill(self.solution.plan(), cursor, store, &mut buffer[..room]);
        self.untaken.take(&Count::from(filled as u64));
        filled
    }

    /// The next moves, as many as lie together, without copying them.
    ///
    /// ```
    /// let mut moves = hanoi_core::Puzzle::builder().disks(20).build()?.solve()?.moves();
    /// let mut arrivals = [0; 3];
    /// while let Some(block) = moves.next_block() {
    ///     block.moves.iter().for_each(|step| arrivals[usize::from(step.target)] += 1);
    /// }
    /// assert_eq!(arrivals.iter().sum::<u32>(), (1 << 20) - 1);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[inline]
    pub fn next_block(&mut self) -> Option<Block<'_>> {
        self.next_up_to(usize::MAX)
    }

    /// The next block, cut to `most` moves, which is not 0.
    #[inline]
    fn next_up_to(&mut self, most: usize) -> Option<Block<'_>> {
        let end = self.forward()?;
        let length = end.hand.len().min(most);
        let key = end.key.take().filter(|_| length == end.hand.len());
        end.hand.start += length;
        Some(Block { moves: &end.stored()[end.hand.start - length..end.hand.start], key })
    }

    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The indexes of the moves that are left.
    pub(crate) fn span(&self) -> Range<Count> {
        let stop = Count::from(self.back.hand.len() as u64) + &self.stop;
        stop.checked_sub(&self.remaining()).expect("the moves left come before the stop")..stop
    }

    /// The front end, with a move in hand if any is left.
    #[inline]
    fn forward(&mut self) -> Option<&mut End> {
        if self.front.hand.is_empty() {
            self.refill_front();
        }
        (!self.front.hand.is_empty()).then_some(&mut self.front)
    }

    fn refill_front(&mut self) {
        if self.untaken == 0 {
            // The ends have met, so whatever the back has in hand is all that is left.
            self.stop += &Count::from(self.back.hand.len() as u64);
            std::mem::swap(&mut self.front, &mut self.back);
        } else {
            self.front.advance(&self.solution, &mut self.untaken, Direction::Forward);
        }
    }

    fn refill_back(&mut self) {
        if self.untaken == 0 {
            std::mem::swap(&mut self.front, &mut self.back);
        } else {
            if let Source::Constant(_) = self.back.source {
                let last = self.stop.checked_sub(&Count::from(1)).expect("a move is left");
                self.back = End::at(self.solution.plan(), last, Direction::Backward, &self.untaken);
            }
            self.back.advance(&self.solution, &mut self.untaken, Direction::Backward);
        }
        self.stop.take(&Count::from(self.back.hand.len() as u64));
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let end = self.forward()?;
        end.key = None;
        end.hand.next().map(|index| end.stored()[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.remaining().to_u64().and_then(|left| usize::try_from(left).ok());
        (left.unwrap_or(usize::MAX), left)
    }

    /// Jumps, rather than making the moves between.
    fn nth(&mut self, skipped: usize) -> Option<Move> {
        if skipped > 256 {
            let Range { start, end } = self.span();
            *self = self.solution.range(start + &Count::from(skipped as u64), end);
        } else {
            self.take(skipped).for_each(drop);
        }
        self.next()
    }

    fn last(mut self) -> Option<Move> {
        self.next_back()
    }

    fn fold<B, F: FnMut(B, Move) -> B>(mut self, mut sum: B, mut add: F) -> B {
        while let Some(block) = self.next_block() {
            sum = block.moves.iter().copied().fold(sum, &mut add);
        }
        sum
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        if self.back.hand.is_empty() {
            self.refill_back();
        }
        self.back.key = None;
        self.back.hand.next_back().map(|index| self.back.stored()[index])
    }
}

impl FusedIterator for Moves {}

impl Clone for Moves {
    fn clone(&self) -> Self {
        let Range { start, end } = self.span();
        Self::new(self.solution.clone(), start, end)
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Moves").field(&self.span()).finish()
    }
}
