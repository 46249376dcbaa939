//! Iterating over a solution, a block of moves at a time.

mod block_cache;
mod copies;
mod cursor;
mod store;

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;

use crate::solver::part::Part;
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
    /// The moves in hand, as a range of the store.
    hand: Range<usize>,
    /// The transfer that the moves in hand are, while they are all of it.
    key: Option<BlockKey>,
    /// `None` until the end is needed.
    source: Option<(Cursor, Store)>,
}

/// Some consecutive moves. For the workspace's fronts, which keep their own form of each block.
pub struct Block<'a> {
    /// The moves.
    pub moves: &'a [Move],
    /// Within one solution, blocks with the same key have the same moves.
    pub key: Option<BlockKey>,
}

/// What identifies a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockKey(Part);

impl End {
    const IDLE: Self = Self { hand: 0..0, key: None, source: None };

    #[inline]
    fn stored(&self) -> &[Move] {
        self.source.as_ref().map_or(&[], |(_, store)| store.moves())
    }

    /// Takes the next block in hand, or as much of it as is among the `untaken` moves.
    #[inline]
    fn advance(&mut self, solution: &Solution, untaken: &mut Count, direction: Direction) {
        let (cursor, store) = self.source.as_mut().expect("the end is in use");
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
        let untaken = stop.checked_sub(&start).expect("the range is in order");
        let source = (untaken != 0).then(|| {
            (Cursor::at(solution.plan(), start, Direction::Forward), Store::new(&untaken))
        });
        let lists = (untaken >= copies::WORTHWHILE as u64).then(Lists::new);
        Self { solution, stop, untaken, front: End { source, ..End::IDLE }, back: End::IDLE, lists }
    }

    /// How many moves are left.
    ///
    /// ```
    /// let mut moves = hanoi_core::Puzzle::builder().disks(3).build()?.solve()?.moves();
    /// moves.next();
    /// assert_eq!(moves.remaining(), 6);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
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
            let Some(Block { moves, .. }) = self.next_block(buffer.len() - filled) else { break };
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
        let (Some((cursor, store)), Some(lists), copies::WORTHWHILE..) =
            (&mut self.front.source, &mut self.lists, room)
        else {
            return 0;
        };
        let filled = lists.fill(self.solution.plan(), cursor, store, &mut buffer[..room]);
        self.untaken.take(&Count::from(filled as u64));
        filled
    }

    /// The next moves without copying them: at least one, and at most `most`, which is not 0.
    #[inline]
    pub(crate) fn next_block(&mut self, most: usize) -> Option<Block<'_>> {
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
            self.back.source.get_or_insert_with(|| {
                let last = self.stop.checked_sub(&Count::from(1)).expect("a move is left");
                let cursor = Cursor::at(self.solution.plan(), last, Direction::Backward);
                (cursor, Store::new(&self.untaken))
            });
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
        while let Some(block) = self.next_block(usize::MAX) {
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
