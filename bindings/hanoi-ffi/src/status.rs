//! Statuses and versions

use std::ffi::{CStr, c_char, c_int};

use crate::boundary::last_error;

/// What a call came to. The numbers never change; treat one that you do not know as a failure.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum hanoi_status {
    /// Success.
    HANOI_OK = 0,
    /// A move callback returned nonzero.
    HANOI_STOPPED = 1,
    /// An iterator has no move left.
    HANOI_DONE = 2,
    /// There is no such value: a report's field, a hint, a move to take back.
    HANOI_NONE = 3,
    /// A pointer or a callback that is needed is NULL.
    HANOI_NULL_POINTER = 4,
    /// A bad argument that is no part of the puzzle: a format, a label, a size.
    HANOI_INVALID_ARGUMENT = 5,
    /// Text is not UTF-8.
    HANOI_INVALID_UTF8 = 6,
    /// Rules, a state or a puzzle that cannot exist, or text that describes none.
    HANOI_INVALID_PUZZLE = 7,
    /// The move cannot be made in this state.
    HANOI_ILLEGAL_MOVE = 8,
    /// No sequence of moves leads to the goal.
    HANOI_UNSOLVABLE = 9,
    /// Past a limit: 4,096 disks, 26 pegs, or the memory that a search may use.
    HANOI_LIMIT_EXCEEDED = 10,
    /// The progress callback returned nonzero.
    HANOI_CANCELLED = 11,
    /// An index is past the end of the solution.
    HANOI_OUT_OF_RANGE = 12,
    /// A count does not fit uint64_t.
    HANOI_OVERFLOW = 13,
    /// The buffer holds only the first part of the result.
    HANOI_BUFFER_TOO_SMALL = 14,
    /// A FILE could not be read or written.
    HANOI_IO_ERROR = 15,
    /// A bug in the library. Please report it, with the message.
    HANOI_INTERNAL_ERROR = 16,
}

const NAMES: [&CStr; hanoi_status::HANOI_INTERNAL_ERROR as usize + 1] = [
    c"HANOI_OK",
    c"HANOI_STOPPED",
    c"HANOI_DONE",
    c"HANOI_NONE",
    c"HANOI_NULL_POINTER",
    c"HANOI_INVALID_ARGUMENT",
    c"HANOI_INVALID_UTF8",
    c"HANOI_INVALID_PUZZLE",
    c"HANOI_ILLEGAL_MOVE",
    c"HANOI_UNSOLVABLE",
    c"HANOI_LIMIT_EXCEEDED",
    c"HANOI_CANCELLED",
    c"HANOI_OUT_OF_RANGE",
    c"HANOI_OVERFLOW",
    c"HANOI_BUFFER_TOO_SMALL",
    c"HANOI_IO_ERROR",
    c"HANOI_INTERNAL_ERROR",
];

/// The name of a status, such as "HANOI_OK", or "unknown status". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_status_name(status: c_int) -> *const c_char {
    let name = usize::try_from(status).ok().and_then(|index| NAMES.get(index));
    name.unwrap_or(&c"unknown status").as_ptr()
}

/// For people: why this thread's last call to return other than HANOI_OK did so, or "" if none has.
/// Never NULL. The text belongs to the thread, and its next such call overwrites it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_last_error() -> *const c_char {
    last_error()
}

/// The version of the library that is running, as HANOI_VERSION is that of this header. The text is
/// static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The same as a number. A library serves any program whose HANOI_VERSION_NUMBER is no greater.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_version_number() -> c_int {
    const fn part(digits: &str) -> c_int {
        match c_int::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("a part of the version is not a number"),
        }
    }
    const {
        part(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
            + part(env!("CARGO_PKG_VERSION_MINOR")) * 1_000
            + part(env!("CARGO_PKG_VERSION_PATCH"))
    }
}
