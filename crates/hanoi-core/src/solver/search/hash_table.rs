//! A hash table from `u64` to `u32` whose memory is counted and whose growth can be cancelled.

use std::mem;

use super::budget::{Budget, Counted};
use crate::Error;

/// A table of this many slots or more has a multiple of it, and grows in place by adding blocks of
/// memory. So it never exists twice.
const LARGE: usize = 1 << 14;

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
pub(super) struct HashTable {
    /// All but the last are full, with 2 to the power `block_bits` slots.
    blocks: Vec<Vec<Slot>>,
    block_bits: u32,
    size: usize,
    len: usize,
}

impl HashTable {
    /// The largest value that a table holds.
    pub(super) const MAX_VALUE: u32 = u32::MAX - 1;

    #[inline]
    fn slot(&self, at: usize) -> Slot {
        self.blocks[at >> self.block_bits][at & ((1 << self.block_bits) - 1)]
    }

    #[inline]
    fn slot_mut(&mut self, at: usize) -> &mut Slot {
        &mut self.blocks[at >> self.block_bits][at & ((1 << self.block_bits) - 1)]
    }

    /// Where the probing for `key` begins. Keys keep their order at every size of table, which
    /// lets it grow in place.
    #[inline]
    fn home(&self, key: u64) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = key.wrapping_mul(ODD);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(ODD);
        ((u128::from(hash) * self.size as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or else the free one where it belongs, and the value there.
    #[inline]
    fn probe(&self, key: u64) -> (usize, Option<u32>) {
        let mut at = self.home(key);
        loop {
            let slot = self.slot(at);
            if slot.value == 0 || slot.key == key {
                return (at, slot.value.checked_sub(1));
            }
            at = if at + 1 == self.size { 0 } else { at + 1 };
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<u32> {
        if self.len == 0 { None } else { self.probe(key).1 }
    }

    /// Brings the slots of `keys` into the cache. Here the misses overlap; between the branches
    /// of a probe they would come one after another.
    #[inline]
    pub(super) fn warm(&self, keys: impl Iterator<Item = u64>) {
        if self.size > LARGE {
            std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.slot(self.home(key)).value));
        }
    }

    /// Returns the value that `key` has, or gives it `value` and returns `None`.
    #[inline]
    pub(super) fn get_or_insert(
        &mut self,
        key: u64,
        value: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error> {
        if self.size == 0 {
            self.grow(budget)?;
        }
        let (at, found) = self.probe(key);
        if found.is_none() {
            *self.slot_mut(at) = Slot { key, value: value + 1 };
            self.len += 1;
            if self.len > self.size / 4 * 3 {
                self.grow(budget)?;
            }
        }
        Ok(found)
    }

    /// Changes the value of `key` if it is `old`, and says whether it was.
    pub(super) fn replace(&mut self, key: u64, old: u32, new: u32) -> bool {
        let found = self.get(key) == Some(old);
        if found {
            self.slot_mut(self.probe(key).0).value = new + 1;
        }
        found
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let old_size = self.size;
        self.size = match old_size {
            0 => 16,
            1..LARGE => old_size * 4,
            _ => (old_size + old_size / 2).next_multiple_of(LARGE),
        };
        budget.memory.charge((self.size - old_size) as u64 * Slot::BYTES)?;
        let mut homeless = Vec::new();
        if old_size <= LARGE {
            homeless = mem::take(&mut self.blocks).pop().unwrap_or_default();
            let block = (budget.memory.block_bytes() / size_of::<Slot>()).max(LARGE);
            self.block_bits = if self.size <= LARGE { self.size.ilog2() } else { block.ilog2() };
        }
        let block = 1 << self.block_bits;
        for filled in (if old_size <= LARGE { 0 } else { old_size }..self.size).step_by(LARGE) {
            if filled % block == 0 {
                self.blocks.push(budget.memory.allocate(block)?);
            }
            let more = LARGE.min(block);
            self.blocks[filled / block].resize(filled % block + more, Slot::default());
            budget.tick(more as u64 / 4)?;
        }
        if old_size > LARGE {
            homeless = self.move_up(old_size, budget)?;
        }
        for slot in homeless.into_iter().filter(|slot| slot.value != 0) {
            *self.slot_mut(self.probe(slot.key).0) = slot;
        }
        Ok(())
    }

    /// Moves the first `old_size` slots to their new places, from the top down. Returns the few
    /// near either end whose place would be among the slots not yet moved.
    fn move_up(&mut self, old_size: usize, budget: &mut Budget) -> Result<Vec<Slot>, Error> {
        let mut homeless = Vec::new();
        for from in (0..old_size).rev() {
            let slot = mem::take(self.slot_mut(from));
            if slot.value != 0 {
                let home = self.home(slot.key);
                match (home..self.size).find(|&at| self.slot(at).value == 0) {
                    Some(to) if home >= from => *self.slot_mut(to) = slot,
                    _ => homeless.push(slot),
                }
            }
            if from % LARGE == 0 {
                budget.tick(LARGE as u64 / 2)?;
            }
        }
        Ok(homeless)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_loses_nothing() {
        let limits = crate::Limits::new();
        for seed in 0..4 {
            let (mut table, budget) = (HashTable::default(), &mut Budget::new(&limits));
            let mut rng = fastrand::Rng::with_seed(seed);
            let keys: Vec<_> = (0..100_000).map(|_| rng.u64(..)).chain([0, u64::MAX]).collect();
            for (value, &key) in (0..).zip(&keys) {
                assert_eq!(table.get_or_insert(key, value, budget).unwrap(), None);
            }
            assert!((0..).zip(&keys).all(|(value, &key)| table.get(key) == Some(value)));
            assert_eq!(table.get(1), None);
            assert_eq!(budget.memory.used(), table.size as u64 * Slot::BYTES);
        }
    }
}
