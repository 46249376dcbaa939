//! The searches of a run in which several threads work through many puzzles.

use std::sync::{PoisonError, RwLock};

use crate::outcomes::{Outcome, Outcomes};
use crate::{ErrorKind, Limits, Rules};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    rules: Rules,
    ends: [Vec<u8>; 2],
    memory: u64,
    work: u64,
}

pub(crate) struct SharedSearches {
    threads: u64,
    outcomes: Outcomes<Key>,
    /// Held for reading by searches that share the memory, and for writing by one that has it all.
    memory: RwLock<()>,
}

impl SharedSearches {
    pub(crate) fn new(threads: usize) -> Self {
        Self { threads: threads as u64, outcomes: Outcomes::new(), memory: RwLock::default() }
    }

    /// A search first runs beside the others, in its share of the memory. If that is not enough, it
    /// waits for them and runs alone in all of it. So no outcome depends on the number of threads.
    pub(crate) fn distance(
        &self,
        rules: &Rules,
        ends: [&[u8]; 2],
        limits: &Limits,
        search: impl Fn(&Limits) -> Outcome,
    ) -> Outcome {
        let (rules, ends) = (rules.clone(), ends.map(<[u8]>::to_vec));
        let key = Key { rules, ends, memory: limits.memory(), work: limits.work() };
        self.outcomes.get_or_search(key.clone(), || {
            if let Some(outcome) = self.beside_others(limits, &search) {
                return outcome;
            }
            let _alone = self.memory.write().unwrap_or_else(PoisonError::into_inner);
            // Another thread may have made this very search meanwhile.
            self.outcomes.get_or_search(key, || search(limits))
        })
    }

    /// The outcome, if a thread's share of the memory is enough to tell it.
    fn beside_others(
        &self,
        limits: &Limits,
        search: impl Fn(&Limits) -> Outcome,
    ) -> Option<Outcome> {
        if self.threads <= 1 {
            return None;
        }
        let _sharing = self.memory.read().unwrap_or_else(PoisonError::into_inner);
        let share = limits.memory().min(limits.most_memory() / self.threads);
        let outcome = search(&limits.clone().max_memory(share).threads(1));
        let is_refused = outcome.as_ref().is_err_and(|it| it.kind() == ErrorKind::LimitExceeded);
        (!is_refused || share == limits.memory()).then_some(outcome)
    }
}
