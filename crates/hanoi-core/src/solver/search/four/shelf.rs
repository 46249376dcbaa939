//! Recycles the vectors that pages keep their words in.
//!
//! A page changes size every few layers, on any thread. Left to the allocator, each thread's heap
//! would keep its own peak, and together they would pass the memory limit.

use std::mem;
use std::sync::Mutex;

use super::super::budget::{Budget, Memory};
use super::layer::UNPOISONED;
use super::word::Word;
use crate::Error;

/// A vector's capacity is a multiple of this.
const STEP: usize = 8;

/// What a word of capacity is charged. The part above 32 covers the vectors that wait on the shelf
/// in the middle of a layer, whose number depends on the order of the pages.
const WORD_BYTES: usize = 36;

/// What a vector is charged beyond its words: the allocator's header, and a place on the shelf.
const VECTOR_BYTES: usize = 64;

#[derive(Default)]
pub(super) struct Shelf(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    /// By capacity.
    sizes: Vec<Size>,
    /// What the pages that grew in this layer were charged for the time being.
    advance: u64,
}

#[derive(Default)]
struct Size {
    spare: Vec<Vec<Word>>,
    in_use: u64,
    /// The most that were in use at the end of any layer.
    charged: u64,
}

impl Shelf {
    /// Ends a layer: charges for the vectors of each size that were never needed before.
    pub(super) fn settle(&mut self, memory: &Memory) -> Result<(), Error> {
        let stock = self.0.get_mut().expect(UNPOISONED);
        memory.release(mem::take(&mut stock.advance));
        for (steps, size) in (1..).zip(&mut stock.sizes) {
            if size.in_use > size.charged {
                let each = (steps * STEP * WORD_BYTES + VECTOR_BYTES) as u64;
                memory.charge((size.in_use - size.charged) * each)?;
                size.charged = size.in_use;
            }
        }
        Ok(())
    }

    /// Empties `words`, and leaves it with room for `len` and not much more.
    #[inline(always)]
    pub(super) fn fit(
        &self,
        words: &mut Vec<Word>,
        len: usize,
        memory: &Memory,
    ) -> Result<(), Error> {
        words.clear();
        let (room, needed) = (words.capacity(), len.next_multiple_of(STEP));
        if needed == room || (needed + STEP == room && needed > 0) {
            return Ok(());
        }
        *words = self.exchange(mem::take(words), needed, memory)?;
        Ok(())
    }

    fn exchange(&self, old: Vec<Word>, room: usize, memory: &Memory) -> Result<Vec<Word>, Error> {
        let growth = (room.saturating_sub(old.capacity()) * WORD_BYTES) as u64;
        memory.charge(growth)?;
        let mut stock = self.0.lock().expect(UNPOISONED);
        stock.advance += growth;
        if old.capacity() > 0 {
            let size = &mut stock.sizes[old.capacity() / STEP - 1];
            size.in_use -= 1;
            size.spare.try_reserve(1).map_err(|_| memory.refused())?;
            size.spare.push(old);
        }
        let Some(index) = (room / STEP).checked_sub(1) else { return Ok(Vec::new()) };
        if index >= stock.sizes.len() {
            stock.sizes.resize_with(index + 1, Size::default);
        }
        stock.sizes[index].in_use += 1;
        let spare = stock.sizes[index].spare.pop();
        drop(stock);
        spare.map_or_else(|| memory.allocate(room), Ok)
    }

    /// Drops the shelf, with reports on the way.
    pub(super) fn dismantle(self, budget: &mut Budget) -> Result<(), Error> {
        let sizes = self.0.into_inner().expect(UNPOISONED).sizes;
        sizes.into_iter().flat_map(|size| size.spare).try_for_each(|_| budget.tick(8))
    }
}
