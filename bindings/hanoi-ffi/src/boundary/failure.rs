//! Errors and panics, as a status and the thread's last message.

use std::any::Any;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

use hanoi_core::{Error, ErrorKind, Reason};

use super::output::fitting;
use crate::status::hanoi_status::{self, *};

/// Room for the longest message that names a puzzle's rules or lengths.
const MESSAGE_SIZE: usize = 4096;

thread_local! {
    // A fixed buffer has no destructor, so it still works in `atexit` handlers, and a pointer to it
    // stays valid for as long as the thread lives.
    static MESSAGE: RefCell<[u8; MESSAGE_SIZE]> = const { RefCell::new([0; MESSAGE_SIZE]) };
    static REASON: Cell<Option<Reason>> = const { Cell::new(None) };
}

/// Any end of a call other than `HANOI_OK`. With a static message it allocates nothing.
pub(crate) struct Failure {
    status: hanoi_status,
    message: Cow<'static, str>,
    reason: Option<Reason>,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub(crate) fn new(status: hanoi_status, message: impl Into<Cow<'static, str>>) -> Self {
        Self { status, message: message.into(), reason: None }
    }

    #[cold]
    fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let why = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Self::new(HANOI_INTERNAL_ERROR, format!("a bug in libhanoi, please report it: {why}"))
    }

    #[cold]
    fn record(self) -> hanoi_status {
        let message = fitting(&self.message, MESSAGE_SIZE - 1).as_bytes();
        MESSAGE.with_borrow_mut(|buffer| {
            buffer[..message.len()].copy_from_slice(message);
            buffer[message.len()] = 0;
        });
        REASON.set(self.reason);
        self.status
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidPuzzle => HANOI_INVALID_PUZZLE,
            ErrorKind::IllegalMove => HANOI_ILLEGAL_MOVE,
            ErrorKind::Unsolvable => HANOI_UNSOLVABLE,
            ErrorKind::LimitExceeded => HANOI_LIMIT_EXCEEDED,
            ErrorKind::Cancelled => HANOI_CANCELLED,
            ErrorKind::OutOfRange => HANOI_OUT_OF_RANGE,
            ErrorKind::InvalidArgument => HANOI_INVALID_ARGUMENT,
            ErrorKind::Io => HANOI_IO_ERROR,
            _ => HANOI_INTERNAL_ERROR,
        };
        match std::error::Error::source(&error) {
            Some(cause) => Self::new(status, format!("{error}: {cause}")),
            None => Self { reason: error.reason(), ..Self::new(status, error.to_string()) },
        }
    }
}

/// Runs the body of an exported function.
///
/// Callbacks are declared `C-unwind`, so a C++ exception from one arrives here and aborts. Declared
/// `C`, it would be undefined behaviour.
#[inline]
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> hanoi_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => HANOI_OK,
        Ok(Err(failure)) => failure.record(),
        Err(payload) => Failure::from_panic(payload).record(),
    }
}

pub(crate) fn last_error() -> *const c_char {
    MESSAGE.with(|buffer| buffer.as_ptr().cast_const().cast())
}

pub(crate) fn last_reason() -> Option<Reason> {
    REASON.get()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message() -> String {
        // SAFETY: the buffer is this thread's, and always holds a NUL.
        unsafe { std::ffi::CStr::from_ptr(last_error()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("plain")), HANOI_INTERNAL_ERROR);
        assert!(message().ends_with(": plain"));
        assert_eq!(guard(|| panic!("{}", message().len() > 1)), HANOI_INTERNAL_ERROR);
        assert!(message().ends_with(": true"));
    }

    #[test]
    fn an_endless_message_is_cut_between_characters() {
        guard(|| Err(Failure::new(HANOI_IO_ERROR, "é".repeat(MESSAGE_SIZE))));
        assert_eq!(message(), "é".repeat(MESSAGE_SIZE / 2 - 1));
    }
}
