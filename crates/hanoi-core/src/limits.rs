//! What a search may spend, and how to watch or stop it.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::Setting;
use crate::memo::{Memo, Question};
use crate::{Error, ErrorKind, Rules};

/// The memory that a search may use by default. A 32-bit process may have as little as 2 GiB of
/// addresses for everything.
pub const SEARCH_MEMORY: u64 = if usize::BITS < 64 { 1 << 30 } else { 4 << 30 };

/// Checking runs unattended over many answers, so its searches are kept small by default.
pub const CHECK_MEMORY: u64 = 64 << 20;

/// When checking, a search gets one unit of work for every this many bytes of its memory limit.
/// Wide searches run out of memory at about the same time; a narrow one could run for hours.
const BYTES_PER_WORK: u64 = 2;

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
    max_work: Option<u64>,
    threads: Option<NonZeroUsize>,
    hook: Option<Arc<Hook>>,
    memo: Option<Arc<Memo>>,
}

/// How far a long piece of work has come. See [`Limits::on_progress`] for an example.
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
    /// The defaults: 4 GiB (1 GiB on a 32-bit system, and 64 MiB when checking an answer), every
    /// core, and no hook.
    ///
    /// ```
    /// let limits = hanoi_core::Limits::new();
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most memory that a search may use, in bytes.
    ///
    /// ```
    /// let limits = hanoi_core::Limits::new().max_memory(8 << 30);
    /// ```
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = Some(bytes);
        self
    }

    /// Sets the most threads that a search may use; 0 means one for each core. The answer does not
    /// depend on it.
    ///
    /// ```
    /// let limits = hanoi_core::Limits::new().threads(1);
    /// ```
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

    /// These limits as they apply when checking an answer.
    pub(crate) fn for_checking(&self) -> Self {
        let memory = self.max_memory.unwrap_or(CHECK_MEMORY);
        Self { max_memory: Some(memory), max_work: Some(memory / BYTES_PER_WORK), ..self.clone() }
    }

    /// Makes these limits, and their clones, search for each distance only once.
    pub(crate) fn remembering(self) -> Self {
        Self { memo: Some(Arc::default()), ..self }
    }

    /// The distance that `search` finds within these limits.
    pub(crate) fn once(
        &self,
        rules: &Rules,
        ends: [&[u8]; 2],
        search: impl FnOnce() -> Result<u64, Error>,
    ) -> Result<u64, Error> {
        let Some(memo) = &self.memo else { return search() };
        let (rules, ends) = (rules.clone(), ends.map(<[u8]>::to_vec));
        memo.get(Question { rules, ends, memory: self.memory(), work: self.work() }, search)
    }

    pub(crate) fn memory(&self) -> u64 {
        self.max_memory.unwrap_or(SEARCH_MEMORY)
    }

    /// Refuses a result of this many items, each of `bytes`, that is past the memory limit.
    pub(crate) fn check_room(
        &self,
        what: &str,
        items: Option<u64>,
        bytes: u64,
    ) -> Result<usize, Error> {
        let limit = self.memory().min(isize::MAX as u64);
        let items = items.filter(|items| items.checked_mul(bytes).is_some_and(|all| all <= limit));
        items.map(|items| items as usize).ok_or_else(|| {
            let limit = Bytes(limit);
            Error::limit(format!("{what} would take more than the max_memory of {limit}: ask for less, or raise max_memory"))
                .advising(Setting::MaxMemory)
        })
    }

    /// Whether these are the limits of a check, with no more than the default memory.
    pub(crate) fn is_small_check(&self) -> bool {
        self.work() <= CHECK_MEMORY / BYTES_PER_WORK
    }

    /// The most units of work for one search.
    pub(crate) fn work(&self) -> u64 {
        self.max_work.unwrap_or(u64::MAX)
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
