//! The puzzles that must not be generated.

use std::collections::HashSet;
use std::hash::Hash;

use super::request::Pair;
use crate::Error;

/// Puzzles with one core have one solution, so it is cores that are excluded.
#[derive(Clone, Default)]
pub(super) struct Excluded {
    cores: HashSet<Pair>,
    /// How many puzzles were given.
    pub(super) count: u64,
    /// Whether some are missing, since the system refused the memory for them.
    pub(super) is_incomplete: bool,
}

impl Excluded {
    pub(super) fn insert(&mut self, pair: &Pair) {
        self.count += 1;
        if self.is_incomplete || !make_room(&mut self.cores, 0) {
            (self.cores, self.is_incomplete) = (HashSet::new(), true);
        } else {
            self.cores.insert(pair.core());
        }
    }

    pub(super) fn contains(&self, pair: &Pair) -> bool {
        !self.cores.is_empty() && self.cores.contains(&pair.core())
    }
}

pub(super) fn no_room_to_exclude() -> Error {
    Error::limit("the system refuses the memory for so many excluded puzzles: exclude fewer")
}

/// Makes room in a set for one more puzzle. False if the system has none, with `spare` bytes over.
pub(super) fn make_room<T: Eq + Hash>(set: &mut HashSet<T>, spare: u64) -> bool {
    // This is enough for the puzzles up to the next trial, even with the most disks.
    const ROOM: u64 = 4 << 20;
    let is_trial_due = set.len() % 128 == 127 || set.len() == set.capacity();
    set.try_reserve(1).is_ok() && (!is_trial_due || has_room(ROOM + spare))
}

/// Whether the system may have this much memory. A puzzle is a few small allocations, and the
/// failure of one would abort the process. Under overcommit a trial that succeeds promises nothing,
/// but one that fails, as under `ulimit -v`, spares that abort.
pub(super) fn has_room(bytes: u64) -> bool {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(usize::try_from(bytes).unwrap_or(usize::MAX));
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&room);
    reserved.is_ok()
}
