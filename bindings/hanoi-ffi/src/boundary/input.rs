//! Arguments from C. Each function takes the argument's name, for the message.

use std::ffi::{CStr, c_char, c_int};
use std::str::FromStr;

use hanoi_core::Error;

use super::{Failure, Outcome};
use crate::status::hanoi_status::*;

/// A pointer or a callback that must not be NULL.
#[inline]
pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| null(name))
}

#[cold]
fn null(name: &str) -> Failure {
    Failure::new(HANOI_NULL_POINTER, format!("the argument `{name}` must not be NULL"))
}

/// A number of disks or pegs.
#[inline]
pub(crate) fn natural(number: c_int, name: &str) -> Outcome<usize> {
    usize::try_from(number).map_err(|_| {
        let message = format!("the number of {name} cannot be negative, but it is {number}");
        Failure::new(HANOI_INVALID_PUZZLE, message)
    })
}

/// Refuses a NULL array that has elements, and a length that no array has, such as `(size_t)-1`.
#[inline]
pub(super) fn check_array<T>(start: *const T, length: usize, name: &str) -> Outcome {
    if start.is_null() && length > 0 {
        return Err(null(name));
    }
    if length > isize::MAX as usize / size_of::<T>() {
        let message = format!("`{name}` cannot have {length} elements: is its length negative?");
        return Err(Failure::new(HANOI_INVALID_ARGUMENT, message));
    }
    Ok(())
}

/// # Safety
///
/// `start` is NULL, or points to `length` elements that do not change during `'a`.
pub(crate) unsafe fn array<'a, T>(start: *const T, length: usize, name: &str) -> Outcome<&'a [T]> {
    check_array(start, length, name)?;
    // SAFETY: with any elements the pointer is not NULL, and the caller vouches for the rest.
    Ok(if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } })
}

/// # Safety
///
/// `start` is NULL, or points to a C string that does not change during `'a`.
pub(crate) unsafe fn optional_text<'a>(
    start: *const c_char,
    name: &str,
) -> Outcome<Option<&'a str>> {
    if start.is_null() {
        return Ok(None);
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(start) }.to_str().map(Some).map_err(|error| {
        let place = error.valid_up_to();
        let message = format!("`{name}` is not UTF-8 at byte {place}: convert it first");
        Failure::new(HANOI_INVALID_UTF8, message)
    })
}

/// # Safety
///
/// As for [`optional_text`].
pub(crate) unsafe fn text<'a>(start: *const c_char, name: &str) -> Outcome<&'a str> {
    // SAFETY: the caller's promise.
    given(unsafe { optional_text(start, name) }?, name)
}

/// A value that the core reads from text, or `None` for NULL.
///
/// # Safety
///
/// As for [`optional_text`].
pub(crate) unsafe fn parsed<T: FromStr<Err = Error>>(
    start: *const c_char,
    name: &str,
) -> Outcome<Option<T>> {
    // SAFETY: the caller's promise.
    Ok(unsafe { optional_text(start, name) }?.map(str::parse).transpose()?)
}
