//! Exit statuses, and what is said with them.

use std::fmt::Display;
use std::io::{self, Write};

use hanoi_core::{Error, ErrorKind, Setting};

use crate::escape::escape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Also when the reader closed the pipe.
    Done = 0,
    /// The answer is no: not solved, unsolvable, or some rows in error.
    No = 1,
    /// Bad usage, input or I/O.
    BadInput = 2,
    PastLimit = 3,
}

/// Why a command ended early.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: Status,
    /// Empty when there is nothing to say.
    pub(crate) message: String,
}

impl Failure {
    pub(crate) fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub(crate) fn bad_input(message: impl Display) -> Self {
        Self::new(Status::BadInput, message)
    }

    pub(crate) fn at_line(file: &str, line: u64, problem: impl Display) -> Self {
        Self::bad_input(format!("{file}, line {line}: {problem}"))
    }

    /// Prints the message, and gives the status to exit with.
    pub(crate) fn report(self) -> Status {
        if !self.message.is_empty() {
            tell(&format!("error: {}", self.message), &[]);
        }
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unsolvable => Status::No,
            ErrorKind::LimitExceeded => Status::PastLimit,
            _ => Status::BadInput,
        };
        Self::new(status, describe(&error))
    }
}

/// The core's message, with the flag for the option that it advises.
pub(crate) fn describe(error: &Error) -> String {
    format!("{error}{}", flag(error.advice()))
}

/// What follows a message that advises this option.
pub(crate) fn flag(advice: Option<Setting>) -> String {
    advice.map(|setting| format!(" (--{})", setting.as_str().replace('_', "-"))).unwrap_or_default()
}

/// The errors of `Input` and `Output` already name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(Status::Done, ""),
            _ => Self::bad_input(error),
        }
    }
}

/// The same error, saying what was being done to which file.
pub(crate) fn in_context(error: io::Error, verb: &str, name: &str) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {verb} {name}: {error}"))
}

/// Prints a remark that is no part of the output.
pub(crate) fn note(message: impl Display) {
    tell(&format!("note: {message}"), &[]);
}

/// Prints on standard error, with every control character escaped but those `kept`.
pub(crate) fn tell(message: &str, kept: &[char]) {
    // Unlike `eprintln!`, this does not panic when standard error is closed or full.
    let _ = writeln!(io::stderr(), "{}", escape(message, kept));
}
