//! Writing to a pipe so that both its ends stay busy.
//!
//! A write holds the pipe's lock, so with writes as large as the pipe the two ends take turns.

use std::fs::File;
use std::io::{self, Write};

/// The most bytes in one write.
const PIECE: usize = 16 << 10;

pub(crate) struct Pipe {
    file: File,
    is_enlarged: bool,
}

impl Pipe {
    pub(crate) fn new(file: File) -> Self {
        Self { file, is_enlarged: false }
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A user has a quota for large pipes, so only output that comes in bulk asks for one.
        if bytes.len() > PIECE && !self.is_enlarged {
            enlarge(&self.file);
            self.is_enlarged = true;
        }
        self.file.write(&bytes[..bytes.len().min(PIECE)])
    }
}

pub(crate) fn is_pipe(file: &File) -> bool {
    #[cfg(unix)]
    use std::os::unix::fs::FileTypeExt;

    #[cfg(windows)]
    return winapi_util::file::typ(file).is_ok_and(|kind| kind.is_pipe());
    #[cfg(unix)]
    return file.metadata().is_ok_and(|about| about.file_type().is_fifo());
}

/// Asks for the largest pipe that any user may have. A refusal costs only speed.
#[cfg(target_os = "linux")]
fn enlarge(pipe: &File) {
    let _ = nix::fcntl::fcntl(pipe, nix::fcntl::F_SETPIPE_SZ(1 << 20));
}

#[cfg(not(target_os = "linux"))]
fn enlarge(_: &File) {}
