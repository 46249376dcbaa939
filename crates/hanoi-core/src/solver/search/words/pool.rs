//! The buffers that pages keep their words in.
//!
//! A page changes size every few layers, on any thread. Left to the allocator, each thread's heap
//! would keep its own peak, and none would go back to the system when the search ends. So buffers
//! are cut from a few large blocks, and recycled.

use std::mem;
use std::sync::Mutex;

use bytes::BytesMut;

use super::super::budget::{Budget, Memory};
use super::word::Word;
use crate::Error;

pub(super) const UNPOISONED: &str = "no thread of the search panics";

/// A buffer's capacity is a multiple of this many bytes.
const STEP: usize = 256;

/// What a step of capacity is charged. The excess covers the buffers that are spare in the middle
/// of a layer, whose number depends on the order of the pages, and the unused end of a block.
const STEP_CHARGE: u64 = 288;

/// What a buffer is charged beyond its words: its place among the spare ones.
const BUFFER_CHARGE: u64 = 64;

/// Until this many bytes are cut, each block is only as large as all before it.
const SMALL_SEARCH: usize = 1 << 20;

#[derive(Default)]
pub(super) struct WordBuffer(BytesMut);

impl WordBuffer {
    #[inline(always)]
    pub(super) fn iter<W: Word>(&self) -> impl Iterator<Item = W> {
        self.0.chunks_exact(W::BYTES).map(W::read)
    }

    #[inline(always)]
    pub(super) fn get<W: Word>(&self, index: usize) -> W {
        W::read(&self.0[index * W::BYTES..][..W::BYTES])
    }

    /// Reads a little of its first cache lines.
    #[inline(always)]
    pub(super) fn warm(&self) -> u64 {
        [0, 64, 128].iter().fold(0, |sum, &at| sum ^ self.0.get(at).copied().unwrap_or(0)).into()
    }
}

#[derive(Default)]
pub(super) struct BufferPool(Mutex<Buffers>);

#[derive(Default)]
struct Buffers {
    /// By capacity.
    classes: Vec<SizeClass>,
    /// What is left of the last block, and the bytes of all of them.
    block: BytesMut,
    allocated: usize,
    /// What the pages that grew in this layer were charged for the time being.
    advance: u64,
}

#[derive(Default)]
struct SizeClass {
    spare: Vec<BytesMut>,
    in_use: u64,
    /// The most that were in use at the end of any layer.
    charged: u64,
}

impl BufferPool {
    /// Ends a layer: charges for the buffers of each size that were never needed before.
    pub(super) fn settle(&mut self, memory: &Memory) -> Result<(), Error> {
        let buffers = self.0.get_mut().expect(UNPOISONED);
        memory.release(mem::take(&mut buffers.advance));
        for (steps, class) in (1..).zip(&mut buffers.classes) {
            if class.in_use > class.charged {
                let each = steps * STEP_CHARGE + BUFFER_CHARGE;
                memory.charge((class.in_use - class.charged) * each)?;
                class.charged = class.in_use;
            }
        }
        Ok(())
    }

    /// Puts the bytes of some words in `buffer`, which is left with not much more room than that.
    #[inline(always)]
    pub(super) fn store(
        &self,
        WordBuffer(buffer): &mut WordBuffer,
        bytes: &[u8],
        memory: &Memory,
    ) -> Result<(), Error> {
        buffer.clear();
        let (room, needed) = (buffer.capacity(), bytes.len().next_multiple_of(STEP));
        if needed != room && (needed + STEP != room || needed == 0) {
            *buffer = self.exchange(mem::take(buffer), needed / STEP, memory)?;
        }
        buffer.extend_from_slice(bytes);
        Ok(())
    }

    fn exchange(&self, old: BytesMut, steps: usize, memory: &Memory) -> Result<BytesMut, Error> {
        let old_steps = old.capacity() / STEP;
        let growth = steps.saturating_sub(old_steps) as u64 * STEP_CHARGE;
        memory.charge(growth)?;
        let buffers = &mut *self.0.lock().expect(UNPOISONED);
        buffers.advance += growth;
        if old_steps > 0 {
            let class = &mut buffers.classes[old_steps - 1];
            class.in_use -= 1;
            class.spare.try_reserve(1).map_err(|_| memory.refused())?;
            class.spare.push(old);
        }
        let Some(index) = steps.checked_sub(1) else { return Ok(BytesMut::new()) };
        if index >= buffers.classes.len() {
            buffers.classes.resize_with(steps, SizeClass::default);
        }
        buffers.classes[index].in_use += 1;
        buffers.classes[index].spare.pop().map_or_else(|| buffers.cut(steps * STEP, memory), Ok)
    }

    /// Drops the pool, with reports on the way.
    pub(super) fn free(self, budget: &mut Budget) -> Result<(), Error> {
        let classes = self.0.into_inner().expect(UNPOISONED).classes;
        classes.into_iter().flat_map(|class| class.spare).try_for_each(|_| budget.tick(8))
    }
}

impl Buffers {
    fn cut(&mut self, bytes: usize, memory: &Memory) -> Result<BytesMut, Error> {
        if self.block.capacity() < bytes {
            let size = if self.allocated < SMALL_SEARCH { self.allocated } else { usize::MAX };
            let size = size.min(memory.block_bytes()).max(bytes);
            self.block = bytes::Bytes::from(memory.allocate::<u8>(size)?).into();
            self.allocated += size;
        }
        let rest = self.block.split_off(bytes);
        Ok(mem::replace(&mut self.block, rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_charge_covers_the_most_buffers_ever_in_use() {
        let limits = crate::Limits::new();
        let (memory, mut pool) = (&Budget::new(&limits).memory, BufferPool::default());
        let mut buffers: Vec<WordBuffer> = (0..10).map(|_| WordBuffer::default()).collect();
        let mut layer = |bytes: usize| {
            for buffer in &mut buffers {
                pool.store(buffer, &vec![1; bytes], memory).unwrap();
            }
            pool.settle(memory).unwrap();
            (buffers[0].0.capacity(), memory.used())
        };
        let first = 10 * (2 * STEP_CHARGE + BUFFER_CHARGE);
        assert_eq!(layer(2 * STEP), (2 * STEP, first));
        // A buffer that is a step too large is kept, an empty one is not, and spare ones serve again.
        assert_eq!(layer(STEP), (2 * STEP, first));
        assert_eq!(layer(0), (0, first));
        assert_eq!(layer(STEP + 1), (2 * STEP, first));
        assert_eq!(layer(3 * STEP), (3 * STEP, first + 10 * (3 * STEP_CHARGE + BUFFER_CHARGE)));
        assert_eq!(layer(0).0, 0);
    }
}
