//! The crate's one error type.

use std::{fmt, io};

/// What went wrong, in a form that a program can act on.
///
/// ```
/// use hanoi_core::{ErrorKind, Rules};
///
/// assert_eq!(Rules::classic(2).unwrap_err().kind(), ErrorKind::InvalidPuzzle);
/// assert_eq!(Rules::classic(27).unwrap_err().kind(), ErrorKind::LimitExceeded);
/// ```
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

/// An error with a [`kind`](Error::kind) for programs and a message for people.
///
/// ```
/// let error = "1,2,3//".parse::<hanoi_core::State>().unwrap_err();
/// assert!(error.to_string().contains("bottom first"));
/// ```
#[derive(Debug)]
pub struct Error(Box<Inner>);

#[derive(Debug)]
struct Inner {
    kind: ErrorKind,
    message: String,
    source: Option<io::Error>,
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

    /// For the workspace's fronts, which meet bad input that the core's types cannot hold.
    #[doc(hidden)]
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Inner { kind, message: message.into(), source: None }))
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

    pub(crate) fn io(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, "cannot write the moves");
        error.0.source = Some(source);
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
        self.0.source.as_ref().map(|source| source as _)
    }
}
