//! The outcomes of earlier searches for a distance.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Error, ErrorKind};

/// With this many outcomes, all are forgotten.
const MOST_OUTCOMES: usize = 1 << 14;

pub(crate) type Outcome = Result<u64, Error>;

/// A key holds all that its outcome depends on, so that remembering one never changes a result.
/// Refusals are kept too, since they cost the most.
pub(crate) struct Outcomes<K>(Mutex<HashMap<K, Outcome>>);

impl<K: Eq + Hash> Outcomes<K> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    /// The outcome for `key`, from `search` unless it is known. No thread waits for another's search.
    pub(crate) fn get_or_search(&self, key: K, search: impl FnOnce() -> Outcome) -> Outcome {
        if let Some(known) = self.known().get(&key) {
            return known.clone();
        }
        let outcome = search();
        if !outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled) {
            let mut known = self.known();
            if known.len() == MOST_OUTCOMES {
                known.clear();
            }
            known.insert(key, outcome.clone());
        }
        outcome
    }

    fn known(&self) -> MutexGuard<'_, HashMap<K, Outcome>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
