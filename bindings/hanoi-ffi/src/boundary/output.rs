//! Results for C. An output is checked before the work begins, and written when it has succeeded.

use std::ffi::c_char;
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use hanoi_core::Count;

use super::input::check_array;
use super::{Failure, Outcome, given, guard};
use crate::status::hanoi_status::{self, *};

/// Where C wants one value. cbindgen does not see through this name, so signatures spell it out.
pub(crate) type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// The whole body of a function with one result.
#[inline]
pub(crate) fn give<T>(out: Out<T>, name: &str, make: impl FnOnce() -> Outcome<T>) -> hanoi_status {
    guard(|| {
        given(out, name)?.write(make()?);
        Ok(())
    })
}

/// A new handle, which the `free` function of its type takes back as a `Box`.
pub(crate) fn boxed<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// The count, if it fits; `function` is the caller, whose twin serves otherwise.
pub(crate) fn small(count: &Count, function: &str) -> Outcome<u64> {
    count.to_u64().ok_or_else(|| {
        let message = format!("the count does not fit 64 bits: use {function}_decimal");
        Failure::new(HANOI_OVERFLOW, message)
    })
}

/// A value that may be missing.
pub(crate) fn known<T>(field: Option<T>, why_not: &'static str) -> Outcome<T> {
    field.ok_or_else(|| Failure::new(HANOI_NONE, why_not))
}

pub(crate) fn reachable(distance: Option<Count>) -> Outcome<Count> {
    known(distance, "the goal is out of reach")
}

/// As much of the text as fits in `room` bytes without splitting a character.
pub(super) fn fitting(text: &str, room: usize) -> &str {
    let cut = (0..=room.min(text.len())).rfind(|&cut| text.is_char_boundary(cut));
    &text[..cut.unwrap_or(0)]
}

/// A caller's array, and where the number of results goes.
pub(crate) struct ListOut<'a, T> {
    /// `None` when the caller asks only for the number.
    buffer: Option<&'a mut [MaybeUninit<T>]>,
    count_out: Out<'a, usize>,
}

impl<'a, T> ListOut<'a, T> {
    /// # Safety
    ///
    /// `buffer` is NULL, or points to room for `capacity` elements that nothing else uses in `'a`.
    pub(crate) unsafe fn new(
        buffer: *mut T,
        capacity: usize,
        count_out: Out<'a, usize>,
    ) -> Outcome<Self> {
        if count_out.is_none() {
            given(NonNull::new(buffer), "buffer")?;
        }
        // SAFETY: the caller's promise.
        Ok(Self { count_out, ..unsafe { Self::exactly(buffer, capacity, "buffer") }? })
    }

    /// For a list whose length the caller chose.
    ///
    /// # Safety
    ///
    /// As for [`Self::new`].
    pub(crate) unsafe fn exactly(buffer: *mut T, length: usize, name: &str) -> Outcome<Self> {
        check_array(buffer, length, name)?;
        // SAFETY: the pointer is not NULL, and the caller vouches for the rest.
        let slice = || unsafe { std::slice::from_raw_parts_mut(buffer.cast(), length) };
        Ok(Self { buffer: (!buffer.is_null()).then(slice), count_out: None })
    }

    /// For a list whose length the caller cannot know, so that `count_out` is needed.
    ///
    /// # Safety
    ///
    /// As for [`Self::new`].
    pub(crate) unsafe fn counted(
        buffer: *mut T,
        capacity: usize,
        count_out: Out<'a, usize>,
    ) -> Outcome<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::new(buffer, capacity, Some(given(count_out, "count_out")?)) }
    }

    /// The buffer, for a caller that fills it and then says how far, with [`Self::finish`].
    pub(crate) fn room(&mut self) -> &mut [MaybeUninit<T>] {
        self.buffer.as_deref_mut().unwrap_or_default()
    }

    /// The first `length` elements, each set to `value`, if there is room for them.
    pub(crate) fn blank(&mut self, length: usize, value: T) -> Option<&mut [T]>
    where
        T: Copy,
    {
        let room = self.room().get_mut(..length)?;
        room.fill(MaybeUninit::new(value));
        // SAFETY: every element has just been written.
        Some(unsafe { &mut *(std::ptr::from_mut(room) as *mut [T]) })
    }

    pub(crate) fn put(mut self, items: impl ExactSizeIterator<Item = T>) -> Outcome {
        let count = items.len();
        for (slot, item) in self.room().iter_mut().zip(items) {
            slot.write(item);
        }
        self.finish(count)
    }

    pub(crate) fn finish(self, count: usize) -> Outcome {
        if let Some(count_out) = self.count_out {
            count_out.write(count);
        }
        match self.buffer.map(|buffer| buffer.len()) {
            Some(room) if room < count => Err(Failure::new(
                HANOI_BUFFER_TOO_SMALL,
                format!("the buffer has room for {room}, but the result needs room for {count}"),
            )),
            _ => Ok(()),
        }
    }
}

/// A caller's buffer for text, and where the size needed goes.
pub(crate) struct TextOut<'a>(ListOut<'a, u8>);

impl<'a> TextOut<'a> {
    /// # Safety
    ///
    /// As for [`ListOut::new`].
    pub(crate) unsafe fn new(
        buffer: *mut c_char,
        size: usize,
        needed_out: Out<'a, usize>,
    ) -> Outcome<Self> {
        // SAFETY: the caller's promise.
        unsafe { ListOut::new(buffer.cast(), size, needed_out) }.map(Self)
    }

    pub(crate) fn put(mut self, value: impl Display) -> Outcome {
        let (text, room) = (value.to_string(), self.0.room());
        let kept = fitting(&text, room.len().saturating_sub(1));
        for (slot, byte) in room.iter_mut().zip(kept.bytes().chain([0])) {
            slot.write(byte);
        }
        self.0.finish(text.len() + 1)
    }
}
