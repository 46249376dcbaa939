//! A hash table from `u64` to `u32` whose memory is counted and whose growth can be cancelled.

use super::budget::{Budget, Counted};
use crate::Error;

/// The slots handled between two ticks while the table grows.
const PIECE: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Slot {
    key: u64,
    /// The value plus one, or 0 in a free slot.
    value: u32,
}

impl Counted for Slot {}

/// Open addressing with linear probing, at most three quarters full.
#[derive(Default)]
pub(super) struct Table {
    slots: Vec<Slot>,
    len: usize,
}

impl Table {
    /// The largest value that a table holds.
    pub const MAX_VALUE: u32 = u32::MAX - 1;

    /// Where the probing for `key` begins. Keys keep their order at every size of table, so that
    /// growing reads and writes in sequence.
    #[inline]
    fn home(&self, key: u64) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = key.wrapping_mul(ODD);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(ODD);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    #[inline]
    fn probe(&self, key: u64) -> usize {
        let mut at = self.home(key);
        while self.slots[at].value != 0 && { self.slots[at].key } != key {
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        at
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u32> {
        if self.len == 0 { None } else { self.slots[self.probe(key)].value.checked_sub(1) }
    }

    /// Brings the slots of `keys` into the cache. Here the misses overlap; between the branches
    /// of a probe they would come one after another.
    #[inline]
    pub fn warm(&self, keys: impl Iterator<Item = u64>) {
        if self.slots.len() > PIECE {
            std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.slots[self.home(key)].value));
        }
    }

    /// Returns the value that `key` has, or gives it `value` and returns `None`.
    #[inline]
    pub fn get_or_insert(
        &mut self,
        key: u64,
        value: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error> {
        if self.slots.is_empty() {
            self.grow(budget)?;
        }
        let at = self.probe(key);
        if let Some(found) = self.slots[at].value.checked_sub(1) {
            return Ok(Some(found));
        }
        self.slots[at] = Slot { key, value: value + 1 };
        self.len += 1;
        if self.len > self.slots.len() / 4 * 3 {
            self.grow(budget)?;
        }
        Ok(None)
    }

    /// Changes the value of `key` if it is `old`, and says whether it was.
    pub fn replace(&mut self, key: u64, old: u32, new: u32) -> bool {
        let found = self.get(key) == Some(old);
        if found {
            let at = self.probe(key);
            self.slots[at].value = new + 1;
        }
        found
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let size = match self.slots.len() {
            0 => 8,
            small @ ..PIECE => small * 4,
            large => large + large / 2,
        };
        budget.memory.charge(size as u64 * Slot::BYTES)?;
        let old = std::mem::replace(&mut self.slots, budget.memory.allocate(size)?);
        while self.slots.len() < size {
            let piece = PIECE.min(size - self.slots.len());
            self.slots.resize(self.slots.len() + piece, Slot::default());
            budget.tick(piece as u64 / 4)?;
        }
        for piece in old.chunks(PIECE) {
            for slot in piece.iter().filter(|slot| slot.value != 0) {
                let at = self.probe(slot.key);
                self.slots[at] = *slot;
            }
            budget.tick(piece.len() as u64 / 4)?;
        }
        budget.memory.release(old.len() as u64 * Slot::BYTES);
        Ok(())
    }
}
