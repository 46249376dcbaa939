//! A C `FILE` to read text from or write it to.

use std::io;
use std::ptr::NonNull;

use libc::FILE;

use super::{Failure, Outcome, given};
use crate::status::hanoi_status::{HANOI_INVALID_UTF8, HANOI_IO_ERROR};

const READ_SIZE: usize = 64 << 10;
const UNWRITABLE: &str = "the file is full, or is not open for writing";

pub(crate) struct Stream(NonNull<FILE>);

impl Stream {
    /// # Safety
    ///
    /// `file` is NULL, or stays open for as long as the stream lives.
    pub(crate) unsafe fn new(file: *mut FILE) -> Outcome<Self> {
        given(NonNull::new(file), "file").map(Self)
    }

    /// Reads to the end, and hands over the text in pieces that end between characters.
    pub(crate) fn read_text(self, mut take: impl FnMut(&str) -> Outcome) -> Outcome {
        let mut buffer = vec![0; READ_SIZE];
        // Before the buffer came `taken` bytes. It begins with `held` of a character that was cut.
        let (mut taken, mut held) = (0u64, 0);
        loop {
            let end = held + self.read(&mut buffer[held..])?;
            let at_end = end < READ_SIZE;
            let piece = match str::from_utf8(&buffer[..end]) {
                Ok(piece) => piece,
                Err(cut) if cut.error_len().is_none() && !at_end => {
                    str::from_utf8(&buffer[..cut.valid_up_to()]).expect("valid up to the cut")
                }
                Err(error) => {
                    let place = taken + error.valid_up_to() as u64;
                    let message =
                        format!("the file is not UTF-8 at byte {place}: convert it first");
                    return Err(Failure::new(HANOI_INVALID_UTF8, message));
                }
            };
            take(piece)?;
            if at_end {
                return Ok(());
            }
            let used = piece.len();
            buffer.copy_within(used.., 0);
            (taken, held) = (taken + used as u64, end - used);
        }
    }

    /// Fills the buffer, unless the file ends first.
    fn read(&self, buffer: &mut [u8]) -> Outcome<usize> {
        let file = self.0.as_ptr();
        forget_cause();
        // SAFETY: the file is open, and the buffer is a slice.
        let read = unsafe { libc::fread(buffer.as_mut_ptr().cast(), 1, buffer.len(), file) };
        // SAFETY: the file is open.
        if read < buffer.len() && unsafe { libc::feof(file) } == 0 {
            let cause = failure("it may not be open for reading");
            return Err(Failure::new(HANOI_IO_ERROR, format!("cannot read the file: {cause}")));
        }
        Ok(read)
    }
}

/// Not every failure of stdio leaves a cause, and an earlier call's must not pass for it.
fn forget_cause() {
    errno::set_errno(errno::Errno(0));
}

/// Why stdio failed. Never of the kind `Interrupted`, which Rust would retry: stdio may have
/// dropped its buffer by then, and a caller whose signal handler interrupts a call wants it to end.
fn failure(likely_cause: &str) -> io::Error {
    let cause = io::Error::last_os_error();
    if cause.raw_os_error() == Some(0) {
        return io::Error::other(likely_cause);
    }
    io::Error::other(cause)
}

impl io::Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        forget_cause();
        // SAFETY: the file is open, and the bytes are a slice.
        let written =
            unsafe { libc::fwrite(bytes.as_ptr().cast(), 1, bytes.len(), self.0.as_ptr()) };
        if written == bytes.len() { Ok(written) } else { Err(failure(UNWRITABLE)) }
    }

    fn flush(&mut self) -> io::Result<()> {
        forget_cause();
        // SAFETY: the file is open.
        if unsafe { libc::fflush(self.0.as_ptr()) } == 0 {
            Ok(())
        } else {
            Err(failure(UNWRITABLE))
        }
    }
}
