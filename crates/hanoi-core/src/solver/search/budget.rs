//! What a search has spent: its memory, its work, and the reports of both.
//!
//! Every amount is counted from sizes that are the same on all machines, never asked of the
//! allocator or the clock, so that a limit is met or passed in the same way everywhere.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Setting;
use crate::limits::Bytes;
use crate::{Error, ErrorKind, Limits, Progress};

/// The work between two reports. A unit is one word or one move, some tens of nanoseconds.
const REPORT_EVERY: u64 = 1 << 18;

/// The error for a search that a greater limit would let go on.
#[cold]
fn past_limit(problem: String) -> Error {
    Error::limit(format!("{problem}: to let it go on, raise max_memory"))
        .advising(Setting::MaxMemory)
}

/// How many of the states where the two sides meet are needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    All,
}

pub(super) struct Budget<'a> {
    pub memory: Memory,
    pub counter: WorkCounter<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: &'a Limits) -> Self {
        Self {
            memory: Memory { limit: limits.memory(), used: AtomicU64::new(0) },
            counter: WorkCounter {
                limits,
                depth: 0,
                states: 0,
                work: 0,
                reported: 0,
                most_work: limits.work(),
            },
        }
    }

    /// Whether another method is worth trying after this error. If so, the memory charged since
    /// `mark` is released, and the work limit begins again.
    pub(super) fn may_retry(&mut self, error: &Error, mark: u64) -> bool {
        let WorkCounter { limits, work, most_work, .. } = &mut self.counter;
        let retry = error.kind() == ErrorKind::LimitExceeded && work <= most_work;
        if retry {
            *most_work = work.saturating_add(limits.work());
            self.memory.release_to(mark);
        }
        retry
    }

    /// Counts work done, and reports if it is time to.
    #[inline]
    pub(super) fn tick(&mut self, work: u64) -> Result<(), Error> {
        self.counter.tick(work, &self.memory)
    }

    /// A vector for [`Memory::free`]. Filling a large one takes long enough to need reports.
    pub(super) fn filled<T: Counted + Copy>(
        &mut self,
        value: T,
        len: usize,
    ) -> Result<Vec<T>, Error> {
        self.memory.charge(len as u64 * T::BYTES)?;
        let mut vector = self.memory.allocate(len)?;
        while vector.len() < len {
            let more = (len - vector.len()).min(1 << 12);
            vector.resize(vector.len() + more, value);
            self.tick(more as u64 / 4)?;
        }
        Ok(vector)
    }
}

/// The count of work and states. It stays on the thread that asked for the search.
pub(super) struct WorkCounter<'a> {
    pub limits: &'a Limits,
    pub states: u64,
    depth: u64,
    pub work: u64,
    reported: u64,
    most_work: u64,
}

impl WorkCounter<'_> {
    /// Notes that no way is shorter than `depth`.
    pub(super) fn rule_out_below(&mut self, depth: u64) {
        self.depth = self.depth.max(depth);
    }

    #[inline]
    pub(super) fn tick(&mut self, work: u64, memory: &Memory) -> Result<(), Error> {
        self.work += work;
        if self.work > self.most_work {
            return Err(memory.too_long());
        }
        if self.work - self.reported < REPORT_EVERY {
            return Ok(());
        }
        self.reported = self.work;
        let (depth, states) = (self.depth, self.states);
        self.limits.report(Progress { depth, states, memory: memory.used() })
    }
}

/// An element of a counted vector. `size_of` would differ between 32-bit and 64-bit machines for
/// some of them.
pub(super) trait Counted: Sized {
    const BYTES: u64 = size_of::<Self>() as u64;
}

impl Counted for u32 {}
impl Counted for u64 {}
impl Counted for crate::Move {}

/// The bytes in use, shared by the threads of a search.
pub(super) struct Memory {
    limit: u64,
    used: AtomicU64,
}

impl Memory {
    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub(super) fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    /// The size of the blocks in which a large search takes its memory. At the default limit they
    /// are large enough that every allocator maps them from the system, and gives them back when
    /// they are freed. It would keep many small blocks for itself.
    pub(super) fn block_bytes(&self) -> usize {
        (self.limit / 64).min(48 << 20) as usize
    }

    pub(super) fn charge(&self, bytes: u64) -> Result<(), Error> {
        if self.used.fetch_add(bytes, Relaxed).saturating_add(bytes) <= self.limit {
            return Ok(());
        }
        let limit = Bytes(self.limit);
        Err(past_limit(format!("the search needs more than its max_memory of {limit}")))
    }

    /// Call this only while one thread runs. Otherwise the peak would depend on their order.
    pub(super) fn release(&self, bytes: u64) {
        self.used.fetch_sub(bytes, Relaxed);
    }

    /// Forgets whatever was charged since [`Self::used`] returned `mark`.
    pub(super) fn release_to(&self, mark: u64) {
        self.used.store(mark, Relaxed);
    }

    /// An empty vector with room for exactly `len` elements, which the caller has charged.
    pub(super) fn allocate<T>(&self, len: usize) -> Result<Vec<T>, Error> {
        let mut vector = Vec::new();
        vector.try_reserve_exact(len).map_err(|_| self.refused())?;
        Ok(vector)
    }

    /// Makes room for `more` elements. The capacity depends only on the greatest length asked
    /// for, and not on the steps that led to it.
    #[inline]
    pub(super) fn reserve<T: Counted>(
        &self,
        vector: &mut Vec<T>,
        more: usize,
    ) -> Result<(), Error> {
        if more <= vector.capacity() - vector.len() { Ok(()) } else { self.grow(vector, more) }
    }

    #[inline]
    pub(super) fn push<T: Counted>(&self, vector: &mut Vec<T>, value: T) -> Result<(), Error> {
        self.reserve(vector, 1)?;
        vector.push(value);
        Ok(())
    }

    /// Drops a vector that [`Self::reserve`] grew.
    pub(super) fn free<T: Counted>(&self, vector: Vec<T>) {
        self.release(vector.capacity() as u64 * T::BYTES);
    }

    #[cold]
    fn grow<T: Counted>(&self, vector: &mut Vec<T>, more: usize) -> Result<(), Error> {
        let len = vector.len() + more;
        // Short vectors double. Long ones grow by a quarter at most, since the slack is charged.
        let step = if len < 1024 { len.next_power_of_two() } else { 1 << (len.ilog2() - 2) };
        let capacity = len.next_multiple_of(step.max(4));
        self.charge((capacity - vector.capacity()) as u64 * T::BYTES)?;
        vector.try_reserve_exact(capacity - vector.len()).map_err(|_| self.refused())
    }

    /// The error for a search that is past its limit on work.
    #[cold]
    pub(super) fn too_long(&self) -> Error {
        let limit = Bytes(self.limit);
        past_limit(format!(
            "the search is longer than a max_memory of {limit} allows when checking"
        ))
    }

    /// The error for an allocation that failed.
    #[cold]
    pub(super) fn refused(&self) -> Error {
        Error::limit(format!(
            "the system has no more memory for the search, which was within its max_memory of {}: \
             free some memory, or use a machine with more",
            Bytes(self.limit)
        ))
    }
}

/// The error for a search that outgrows its 32-bit counters, which takes 64 GiB or more.
#[cold]
pub(super) fn too_large() -> Error {
    Error::limit("the search is too large at any max_memory: use fewer disks")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_is_charged_for_its_capacity_which_is_not_much_more_than_its_length() {
        let limits = Limits::new();
        let (memory, mut vector, mut growths) = (Budget::new(&limits).memory, Vec::new(), 0);
        for value in 0..100_000_u64 {
            growths += usize::from(vector.len() == vector.capacity());
            memory.push(&mut vector, value).unwrap();
            assert_eq!(memory.used(), vector.capacity() as u64 * u64::BYTES);
            assert!(vector.capacity() <= (vector.len() * 5 / 4).max(1024));
        }
        assert!(growths < 50, "{growths}");
        memory.free(vector);
        assert_eq!(memory.used(), 0);
    }
}
