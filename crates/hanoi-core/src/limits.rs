//! What a search may spend, and how to watch or stop it.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::Setting;
use crate::shared_searches::SharedSearches;
use crate::{Error, ErrorKind, Rules};

/// The memory that a search may use by default. A 32-bit process may have as little as 2 GiB of
/// addresses for everything.
const SEARCH_MEMORY: u64 = if usize::BITS < 64 { 1 << 30 } else { 4 << 30 };

/// Checking runs unattended, so a search that its reward does not depend on is kept brief.
const BRIEF_MEMORY: u64 = 64 << 20;

/// A brief search gets one unit of work for every this many bytes of its memory limit.
/// Wide searches run out of memory at about the same time; a narrow one could run for hours.
const BYTES_PER_WORK: u64 = 2;

/// The most placements of the disks for a reward to be exact by default, on any machine.
const EXACT_PLACEMENTS: u64 = 1 << 33;

/// Each side of a search keeps a bit for a placement, and about as much again for its frontier.
const PLACEMENTS_PER_BYTE: u64 = 2;

/// In less memory than this, what a search needs to begin outweighs its placements.
const LEAST_EXACT_MEMORY: u64 = 1 << 20;

type Hook = dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync;

/// The memory that a search may use, and a hook that hears its progress and may cancel it.
///
/// Only puzzles on four or more pegs are searched. The search counts its own memory, so the limit
/// decides whether an answer comes in the same way on every machine.
///
/// ```
/// use hanoi_core::{Limits, Puzzle, Rules};
///
/// let puzzle = Puzzle::tower(4, Rules::adjacent(4)?, 0, 3)?;
/// assert_eq!(puzzle.distance_with(&Limits::new().max_memory(16 << 20))?, 34);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    max_memory: Option<u64>,
    is_brief: bool,
    is_reward_only: bool,
    threads: Option<NonZeroUsize>,
    hook: Option<Arc<Hook>>,
    shared: Option<Arc<SharedSearches>>,
}

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The search has ruled out every way shorter than this.
    pub depth: u64,
    /// The states visited so far.
    pub states: u64,
    /// The bytes that count against the memory limit now.
    pub memory: u64,
}

impl Limits {
    /// The defaults: 4 GiB (1 GiB on a 32-bit system), every core, and no hook. When an answer is
    /// checked, a search that its reward does not depend on gets 64 MiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most memory that a search may use, in bytes.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = Some(bytes);
        self
    }

    /// Sets the most threads that a search may use; 0 means one for each core. The answer does not
    /// depend on it.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    /// Sets a hook that long work calls many times a second, always on the thread that asked for
    /// the work. `Break` ends the work with [`ErrorKind::Cancelled`].
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let limits = hanoi_core::Limits::new().on_progress(|progress| {
    ///     if progress.depth > 200 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// });
    /// ```
    #[must_use]
    pub fn on_progress(
        mut self,
        hook: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.hook = Some(Arc::new(hook));
        self
    }

    /// Makes a check search only for what its reward needs. The reward is the same, and other
    /// fields of the report may be `None`.
    #[must_use]
    pub fn reward_only(mut self) -> Self {
        self.is_reward_only = true;
        self
    }

    /// Prepares these limits, and their clones, for this many threads that each find distances or
    /// check answers. The memory limit then holds for all their searches together, and a puzzle that
    /// comes again is not searched again. No result changes.
    #[must_use]
    pub fn shared_by(mut self, threads: usize) -> Self {
        self.shared = Some(Arc::new(SharedSearches::new(threads)));
        self
    }

    pub(crate) fn is_reward_only(&self) -> bool {
        self.is_reward_only
    }

    /// These limits for a brief search.
    pub(crate) fn for_checking(&self) -> Self {
        Self { is_brief: true, ..self.clone() }
    }

    /// Whether a search has room for every placement of this many disks.
    pub(crate) fn hold_placements(&self, pegs: usize, disks: usize) -> bool {
        let most = match self.max_memory {
            None => EXACT_PLACEMENTS,
            Some(..LEAST_EXACT_MEMORY) => 1,
            Some(bytes) => bytes.saturating_mul(PLACEMENTS_PER_BYTE),
        };
        (pegs as u64).checked_pow(disks as u32).is_some_and(|placements| placements <= most)
    }

    /// The distance that `search` finds within these limits.
    pub(crate) fn once(
        &self,
        rules: &Rules,
        ends: [&[u8]; 2],
        search: impl Fn(&Self) -> Result<u64, Error>,
    ) -> Result<u64, Error> {
        match &self.shared {
            Some(shared) => shared.distance(rules, ends, self, search),
            None => search(self),
        }
    }

    /// The memory for one search.
    pub(crate) fn memory(&self) -> u64 {
        self.max_memory.unwrap_or(if self.is_brief { BRIEF_MEMORY } else { SEARCH_MEMORY })
    }

    /// The memory for all the searches that run at once.
    pub(crate) fn most_memory(&self) -> u64 {
        self.max_memory.unwrap_or(SEARCH_MEMORY)
    }

    /// The number of `items`, each of `bytes`, once it is certain that they fit the memory limit.
    /// `None` is too many to count.
    ///
    /// # Errors
    ///
    /// They do not fit. The message calls them `what`.
    pub fn check_room(&self, what: &str, items: Option<u64>, bytes: u64) -> Result<usize, Error> {
        let limit = self.memory().min(isize::MAX as u64);
        let items = items.filter(|items| items.checked_mul(bytes).is_some_and(|all| all <= limit));
        items.map(|items| items as usize).ok_or_else(|| {
            let limit = Bytes(limit);
            Error::limit(format!("{what} would take more than the max_memory of {limit}: ask for less, or raise max_memory"))
                .advising(Setting::MaxMemory)
        })
    }

    /// The most units of work for one search.
    pub(crate) fn work(&self) -> u64 {
        if self.is_brief { self.memory() / BYTES_PER_WORK } else { u64::MAX }
    }

    /// Asking the system for the number of cores reads files, so call this only for large work.
    pub(crate) fn thread_count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// Tells the hook, which may cancel.
    pub(crate) fn report(&self, progress: Progress) -> Result<(), Error> {
        match &self.hook {
            Some(hook) if hook(&progress).is_break() => {
                Err(Error::new(ErrorKind::Cancelled, "cancelled by the caller"))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("max_memory", &self.max_memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// A size in the largest unit that gives a whole number.
pub(crate) struct Bytes(pub(crate) u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0, self.0.trailing_zeros()) {
            (1, _) => f.write_str("1 byte"),
            (bytes @ 0, _) | (bytes, ..10) => write!(f, "{bytes} bytes"),
            (bytes, ..20) => write!(f, "{} KiB", bytes >> 10),
            (bytes, ..30) => write!(f, "{} MiB", bytes >> 20),
            (bytes, _) => write!(f, "{} GiB", bytes >> 30),
        }
    }
}
