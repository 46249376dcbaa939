//! A C `FILE` as a Rust reader and writer.

use std::io;
use std::ptr::NonNull;

use libc::FILE;

use super::{Outcome, given};

pub(crate) struct Stream(NonNull<FILE>);

impl Stream {
    /// # Safety
    ///
    /// `file` is NULL, or stays open for as long as the stream lives.
    pub(crate) unsafe fn new(file: *mut FILE) -> Outcome<Self> {
        given(NonNull::new(file), "file").map(Self)
    }
}

/// Why stdio failed. Never of the kind `Interrupted`, which Rust would retry: stdio may have dropped
/// its buffer by then, and a caller whose signal handler interrupts a call wants it to end.
fn failure() -> io::Error {
    io::Error::other(io::Error::last_os_error())
}

impl io::Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the file is open, and the bytes are a slice.
        let written =
            unsafe { libc::fwrite(bytes.as_ptr().cast(), 1, bytes.len(), self.0.as_ptr()) };
        if written == bytes.len() { Ok(written) } else { Err(failure()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        // SAFETY: the file is open.
        if unsafe { libc::fflush(self.0.as_ptr()) } == 0 { Ok(()) } else { Err(failure()) }
    }
}
