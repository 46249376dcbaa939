//! Where a command's output goes.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::failure::in_context;

/// A file that takes the place of any earlier one only when it is committed.
///
/// Until then the text goes to a temporary file, which on Linux has no name, so that even a killed
/// process leaves nothing behind. A device or a pipe cannot be replaced, and is written directly.
pub struct SafeFile(Target);

enum Target {
    Replacement(AtomicWriteFile),
    Direct(File),
}

impl SafeFile {
    /// Begins to write `path`, or the file that it links to.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Opening the earlier file changes nothing in it, and shows whether we may replace it.
        match OpenOptions::new().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || is_descriptor(path) => {
                return Ok(Self(Target::Direct(file)));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(error) if path.as_os_str().to_string_lossy().ends_with('/') => return Err(error),
            _ => {}
        }
        let target = links(path).last().expect("the path itself comes first");
        Ok(Self(Target::Replacement(AtomicWriteFile::open(target)?)))
    }

    /// Puts the file in its place.
    pub fn commit(self) -> io::Result<()> {
        match self.0 {
            Target::Replacement(file) => file.commit(),
            Target::Direct(_) => Ok(()),
        }
    }

    fn file(&self) -> &File {
        match &self.0 {
            Target::Replacement(file) => file.as_file(),
            Target::Direct(file) => file,
        }
    }
}

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `path`, then each link that it leads through.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64)
}

/// Whether the path stands for a file that is already open, as `/dev/stdout` does.
fn is_descriptor(path: &Path) -> bool {
    links(path).any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc/self/fd"))
}

#[cfg(unix)]
fn is_same_file(one: &fs::Metadata, other: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

#[cfg(not(unix))]
fn is_same_file(_: &fs::Metadata, _: &fs::Metadata) -> bool {
    false
}

/// Buffered output to standard output or a file. Its errors name it. Nothing is final until
/// [`Output::finish`].
pub(crate) struct Output {
    writer: BufWriter<Sink>,
    name: String,
    is_terminal: bool,
    is_file: bool,
}

enum Sink {
    File(SafeFile),
    /// A console, which on Windows needs the standard library's conversion of text.
    Terminal(io::Stdout),
}

impl Output {
    /// No path, or `-`, is standard output.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        survive_size_limit();
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let sink = match path {
            Some(path) => SafeFile::create(path).map(Sink::File),
            None if io::stdout().is_terminal() => Ok(Sink::Terminal(io::stdout())),
            None => raw_stdout().map(|file| Sink::File(SafeFile(Target::Direct(file)))),
        };
        let sink = sink.map_err(|error| in_context(error, "write", &name))?;
        let (is_terminal, is_file) = match &sink {
            Sink::Terminal(_) => (true, false),
            Sink::File(file) => (false, file.file().metadata().is_ok_and(|about| about.is_file())),
        };
        Ok(Self { writer: BufWriter::with_capacity(16 << 10, sink), name, is_terminal, is_file })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether this is a regular file, named or redirected to.
    pub(crate) fn is_file(&self) -> bool {
        self.is_file
    }

    /// Whether what is written goes straight into the regular file at `path`, as after `>> path`.
    pub(crate) fn is_written_in_place(&self, path: &Path) -> bool {
        let Sink::File(file) = self.writer.get_ref() else { return false };
        let both = file.file().metadata().ok().zip(fs::metadata(path).ok());
        self.is_file && both.is_some_and(|(ours, theirs)| is_same_file(&ours, &theirs))
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        let finished =
            self.writer.into_inner().map_err(io::Error::from).and_then(|sink| match sink {
                Sink::File(file) => file.commit(),
                Sink::Terminal(mut terminal) => terminal.flush(),
            });
        finished.map_err(|error| in_context(error, "write", &self.name))
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| in_context(error, "write", &self.name))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| in_context(error, "write", &self.name))
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Terminal(terminal) => terminal.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(file) => file.flush(),
            Self::Terminal(terminal) => terminal.flush(),
        }
    }
}

/// Standard output without the standard library's line buffer, which searches every write.
fn raw_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    owned.map(File::from)
}

/// Makes a write past `ulimit -f` an error that can be reported. By default it kills the process.
fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
