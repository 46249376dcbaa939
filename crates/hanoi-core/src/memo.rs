//! The outcomes of searches, for a run that may meet one puzzle many times.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{Error, Rules};

/// With this many outcomes, all are forgotten.
const MOST_OUTCOMES: usize = 1 << 14;

/// All that a search's outcome depends on, so that remembering one never changes a result.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Question {
    pub(crate) rules: Rules,
    pub(crate) ends: [Vec<u8>; 2],
    pub(crate) memory: u64,
    pub(crate) work: u64,
}

type Outcome = Result<u64, Error>;

/// Refusals are kept too, since they cost the most. So is a cancellation, which must end the run.
#[derive(Default)]
pub(crate) struct Memo(Mutex<HashMap<Question, Arc<OnceLock<Outcome>>>>);

impl Memo {
    /// The outcome of `search`. Of the threads that ask one question, one searches and the rest wait.
    pub(crate) fn get(&self, question: Question, search: impl FnOnce() -> Outcome) -> Outcome {
        let mut outcomes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if outcomes.len() == MOST_OUTCOMES {
            outcomes.clear();
        }
        let outcome = Arc::clone(outcomes.entry(question).or_default());
        drop(outcomes);
        outcome.get_or_init(search).clone()
    }
}
