//! Finds the first wasted move of an answer of any length, in one pass and bounded memory.
//!
//! Moves made plus distance left never falls, so the moves that begin a shortest solution are a
//! prefix of the answer. The finder keeps a checkpoint known to be on course, and one block of the
//! moves after it. When the block is full, one distance either moves the checkpoint to its end or
//! shows that the first wasted move is inside it, where bisection finds it later.

use super::distances::Distances;
use crate::{Move, State};

const BLOCK: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Recording,
    /// The block holds the first wasted move.
    Strayed,
    /// A distance was not to be had.
    Lost,
}

#[derive(Clone)]
pub(super) struct WasteFinder {
    /// The checkpoint; `None` is the start.
    checkpoint: Option<State>,
    /// The number of moves that led to the checkpoint.
    index: u64,
    block: Vec<Move>,
    phase: Phase,
}

impl WasteFinder {
    pub(super) fn new() -> Self {
        Self { checkpoint: None, index: 0, block: Vec::new(), phase: Phase::Recording }
    }

    /// Notes a move that has led to `state`.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        made: Move,
        state: impl FnOnce() -> State,
        distances: &mut Distances,
    ) {
        if self.phase == Phase::Recording {
            self.block.push(made);
            if self.block.len() == BLOCK {
                self.close_block(state(), distances);
            }
        }
    }

    #[cold]
    fn close_block(&mut self, state: State, distances: &mut Distances) {
        let index = self.index + BLOCK as u64;
        match distances.on_course(&state, index) {
            Some(true) => {
                (self.checkpoint, self.index) = (Some(state), index);
                self.block.clear();
            }
            Some(false) => self.phase = Phase::Strayed,
            None => self.phase = Phase::Lost,
        }
    }

    /// The index of the first wasted move. `strayed` says that the whole answer is known to have one.
    pub(super) fn first_wasted(&self, strayed: bool, distances: &mut Distances) -> Option<u64> {
        if self.phase == Phase::Lost || self.phase == Phase::Recording && !strayed {
            return None;
        }
        let mut good_state = self.checkpoint.as_ref().unwrap_or(distances.puzzle.start()).clone();
        // The block's first `good` moves are on course, and its first `bad` are not.
        let (mut good, mut bad) = (0, self.block.len());
        while good + 1 < bad {
            let middle = good.midpoint(bad);
            let mut positions = good_state.positions().to_vec();
            for made in &self.block[good..middle] {
                positions[usize::from(made.disk) - 1] = made.target;
            }
            let state = State::from_positions(good_state.pegs(), positions);
            if distances.on_course(&state, self.index + middle as u64)? {
                (good, good_state) = (middle, state);
            } else {
                bad = middle;
            }
        }
        Some(self.index + good as u64)
    }
}
