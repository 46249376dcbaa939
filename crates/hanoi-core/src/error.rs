//! The crate's one error type.

use std::sync::Arc;
use std::{fmt, io};

use crate::Reason;

/// What went wrong, in a form that a program can act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Rules, a state or a puzzle that cannot exist, or text that describes none.
    InvalidPuzzle,
    /// A move that cannot be made in the state at hand.
    IllegalMove,
    /// No sequence of moves leads from the start to the goal.
    Unsolvable,
    /// Past a stated limit: disks, pegs, or a search's memory.
    LimitExceeded,
    /// The hook of a [`Limits`](crate::Limits) asked to stop.
    Cancelled,
    /// An index beyond the end of a solution.
    OutOfRange,
    /// A bad option that is no part of the puzzle: a format, a template, peg names, a number.
    InvalidArgument,
    /// The caller's writer failed. [`source`](std::error::Error::source) has the cause.
    Io,
}

impl ErrorKind {
    /// Its name in snake case, such as `limit_exceeded`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidPuzzle => "invalid_puzzle",
            Self::IllegalMove => "illegal_move",
            Self::Unsolvable => "unsolvable",
            Self::LimitExceeded => "limit_exceeded",
            Self::Cancelled => "cancelled",
            Self::OutOfRange => "out_of_range",
            Self::InvalidArgument => "invalid_argument",
            Self::Io => "io",
        }
    }
}

/// An error with a [`kind`](Error::kind) for programs and a message for people.
///
/// ```
/// let error = "1,2,3//".parse::<hanoi_core::State>().unwrap_err();
/// assert!(error.to_string().contains("bottom first"));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Inner>);

#[derive(Clone, Debug)]
struct Inner {
    kind: ErrorKind,
    message: String,
    reason: Option<Reason>,
    setting: Option<Setting>,
    source: Option<Arc<io::Error>>,
}

/// The option that a message advises the user to give. Each front has its own way to spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The most memory for a search.
    MaxMemory,
    /// The number of the first peg.
    PegBase,
    /// Which disk comes first in a list of pegs.
    DiskOrder,
    /// The user's names for the pegs.
    Names,
}

impl Setting {
    /// Its name in snake case, such as `max_memory`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::MaxMemory => "max_memory",
            Self::PegBase => "peg_base",
            Self::DiskOrder => "disk_order",
            Self::Names => "names",
        }
    }
}

impl Error {
    /// The kind of error. Unlike the message, it stays the same from release to release.
    ///
    /// ```
    /// use hanoi_core::{ErrorKind, Puzzle};
    ///
    /// let stuck = Puzzle::tower(2, "AB,BC".parse()?, 0, 2)?;
    /// assert_eq!(stuck.distance().unwrap_err().kind(), ErrorKind::Unsolvable);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why the move was refused, if the kind is [`ErrorKind::IllegalMove`].
    ///
    /// ```
    /// use hanoi_core::{Reason, Rules, State};
    ///
    /// let error = State::tower(2, 3, 0)?.apply((1, 2), &Rules::default()).unwrap_err();
    /// assert_eq!(error.reason(), Some(Reason::EmptyPeg));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn reason(&self) -> Option<Reason> {
        self.0.reason
    }

    /// The option that the message ends by advising, for a front to spell in its own way.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Setting};
    ///
    /// let error = Puzzle::builder().disks(3).goal("1").build().unwrap_err();
    /// assert_eq!(error.advice(), Some(Setting::PegBase));
    /// ```
    pub fn advice(&self) -> Option<Setting> {
        self.0.setting
    }

    /// An error of a front's own, such as for input that the core's types cannot hold.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Inner { kind, message, reason: None, setting: None, source: None }))
    }

    pub(crate) fn illegal(reason: Reason, message: String) -> Self {
        let mut error = Self::new(ErrorKind::IllegalMove, message);
        error.0.reason = Some(reason);
        error
    }

    /// Notes the option that the message ends by advising.
    pub(crate) fn advising(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// The same error, with what it is about before its message.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidPuzzle, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::LimitExceeded, message)
    }

    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    pub(crate) fn unsolvable() -> Self {
        Self::new(
            ErrorKind::Unsolvable,
            "the goal cannot be reached from the start under these rules",
        )
    }

    /// The answer, or `None` if the goal is out of reach.
    pub(crate) fn unless_unsolvable<T>(result: Result<T, Self>) -> Result<Option<T>, Self> {
        Self::unless(ErrorKind::Unsolvable, result)
    }

    /// The answer, or `None` if it is past a limit.
    pub(crate) fn unless_past_limit<T>(result: Result<T, Self>) -> Result<Option<T>, Self> {
        Self::unless(ErrorKind::LimitExceeded, result)
    }

    fn unless<T>(kind: ErrorKind, result: Result<T, Self>) -> Result<Option<T>, Self> {
        match result {
            Err(error) if error.kind() == kind => Ok(None),
            result => result.map(Some),
        }
    }

    pub(crate) fn io(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, "cannot write the moves");
        error.0.source = Some(Arc::new(source));
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_deref().map(|source| source as _)
    }
}

/// A user's text for a message: quoted, cut short, and with no control character left live.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
