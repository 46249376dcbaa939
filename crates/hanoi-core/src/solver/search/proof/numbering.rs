//! States, numbered in the order that they were first added.

use super::super::budget::{Budget, Memory, too_large};
use super::stacks::Packed;
use crate::Error;

/// The number in a free slot, which no state has.
const NONE: u32 = u32::MAX;

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The states that are entered together when the table grows.
const BATCH: usize = 64;

/// A list, and its inverse as a hash table of numbers, with linear probing, at most a quarter full.
#[derive(Default)]
pub(super) struct Numbering {
    states: Vec<Packed>,
    slots: Vec<u32>,
}

impl Numbering {
    pub(super) fn states(&self) -> &[Packed] {
        &self.states
    }

    /// Frees the table.
    pub(super) fn into_states(self, memory: &Memory) -> Vec<Packed> {
        memory.free(self.slots);
        self.states
    }

    /// Numbers those of the states that are new.
    pub(super) fn add(&mut self, states: &[Packed], budget: &mut Budget) -> Result<(), Error> {
        let most = self.states.len() + states.len();
        if 4 * most >= self.slots.len() {
            self.grow(most, budget)?;
        }
        budget.memory.reserve(&mut self.states, states.len())?;
        self.warm(states);
        for &state in states {
            let place = self.place(state);
            if self.slots[place] == NONE {
                self.slots[place] = self.states.len() as u32;
                self.states.push(state);
            }
        }
        budget.tick(states.len() as u64)
    }

    /// The number of a state. [`Self::add`] must have been called.
    #[inline]
    pub(super) fn number(&self, state: Packed) -> Option<u32> {
        Some(self.slots[self.place(state)]).filter(|&number| number != NONE)
    }

    /// Brings the slots of `states` into the cache. Here the misses overlap; between the branches
    /// of a probe they would come one after another.
    #[inline]
    pub(super) fn warm(&self, states: &[Packed]) {
        let numbers = states.iter().map(|&state| self.slots[self.home(state)]);
        std::hint::black_box(numbers.fold(0, |all, number| all ^ number));
    }

    #[inline]
    fn home(&self, state: Packed) -> usize {
        let [low, middle, high] = state.map(u64::from);
        let mixed = (middle << 32 | low).wrapping_mul(ODD);
        let hash = (mixed ^ mixed >> 32 ^ high).wrapping_mul(ODD);
        (hash >> 32) as usize & (self.slots.len() - 1)
    }

    /// The slot that holds `state`, or else the free one where it belongs.
    #[inline]
    fn place(&self, state: Packed) -> usize {
        let mut place = self.home(state);
        while self.slots[place] != NONE && self.states[self.slots[place] as usize] != state {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }

    /// Makes the table anew from the list, with room for `most` states.
    #[cold]
    fn grow(&mut self, most: usize, budget: &mut Budget) -> Result<(), Error> {
        let size = (4 * most as u64 + 1).next_power_of_two();
        let size = u32::try_from(size).map_err(|_| too_large())?;
        budget.memory.free(std::mem::take(&mut self.slots));
        self.slots = budget.filled(NONE, size as usize)?;
        for (first, batch) in (0..).step_by(BATCH).zip(self.states.chunks(BATCH)) {
            self.warm(batch);
            for (number, &state) in (first..).zip(batch) {
                let place = self.place(state);
                self.slots[place] = number;
            }
            budget.tick(batch.len() as u64)?;
        }
        Ok(())
    }
}
