//! Where a command's output goes.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use same_file::Handle;

use crate::escape::escape;
use crate::failure::in_context;
use crate::input::Charset;
use crate::pipe::{Pipe, is_pipe};
use crate::safe_file::{SafeFile, is_regular};

/// Buffered output to standard output or a file. Its errors name it. Nothing is final until
/// [`Output::finish`].
pub(crate) struct Output {
    writer: BufWriter<Sink>,
    name: String,
    is_terminal: bool,
    /// The regular file that is written or will be replaced, if there is one yet.
    identity: Option<Handle>,
}

enum Sink {
    File(SafeFile),
    Pipe(Pipe),
    /// A console, which on Windows needs the standard library's conversion of text.
    Terminal(io::Stdout),
}

/// What becomes of a file that is read, when it is also the output.
#[derive(PartialEq)]
pub(crate) enum Overlap {
    /// It changes while it is read, as after `>> FILE`.
    WrittenAtOnce,
    ReplacedAtTheEnd,
}

impl Output {
    /// No path, or `-`, is standard output.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        survive_size_limit();
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let sink = match path {
            Some(path) => SafeFile::create(path).map(Sink::new),
            None if io::stdout().is_terminal() => Ok(Sink::Terminal(io::stdout())),
            None => raw_stdout().map(SafeFile::direct).map(Sink::new),
        };
        let sink = sink.map_err(|error| in_context(error, "write", &name))?;
        let is_terminal = match &sink {
            Sink::File(file) => file.file.is_terminal(),
            Sink::Pipe(_) => false,
            Sink::Terminal(_) => true,
        };
        let writer = BufWriter::with_capacity(16 << 10, sink);
        let mut output = Self { writer, name, is_terminal, identity: None };
        if output.is_file() {
            output.identity = path.map_or_else(Handle::stdout, Handle::from_path).ok();
        }
        Ok(output)
    }

    fn file(&self) -> Option<&SafeFile> {
        match self.writer.get_ref() {
            Sink::File(file) => Some(file),
            Sink::Pipe(_) | Sink::Terminal(_) => None,
        }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether this is a regular file, named or redirected to.
    pub(crate) fn is_file(&self) -> bool {
        self.file().is_some_and(|it| is_regular(&it.file))
    }

    /// None unless `input`, where `-` is standard input, is the same file under any name.
    pub(crate) fn overlap(&self, input: &Path) -> Option<Overlap> {
        let ours = self.identity.as_ref()?;
        // Opening a named pipe would disturb its writer.
        let theirs = match input == Path::new("-") {
            true => Handle::stdin(),
            false => Handle::from_path(Some(input).filter(|input| input.is_file())?),
        };
        (theirs.ok()? == *ours).then_some(match self.file()?.destination {
            Some(_) => Overlap::ReplacedAtTheEnd,
            None => Overlap::WrittenAtOnce,
        })
    }

    /// Writes rows that hold a user's text: in the encoding of their file, but escaped and in UTF-8
    /// on a terminal.
    pub(crate) fn write_rows(&mut self, rows: &[u8], charset: Charset) -> io::Result<()> {
        if self.is_terminal() {
            let text = charset.bytes.decode_with_bom_removal(rows).0.replace("\r\n", "\n");
            self.write_all(escape(&text.replace('\r', "\n"), &['\n', '\t']).as_bytes())?;
            self.flush()
        } else if charset.bytes == charset.file {
            self.write_all(rows)
        } else {
            self.write_all(&encode(&String::from_utf8_lossy(rows), charset.file))
        }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        let finished =
            self.writer.into_inner().map_err(io::Error::from).and_then(|sink| match sink {
                Sink::File(file) => file.commit(),
                Sink::Pipe(_) => Ok(()),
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

impl Sink {
    fn new(file: SafeFile) -> Self {
        if is_pipe(&file.file) { Self::Pipe(Pipe::new(file.file)) } else { Self::File(file) }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Pipe(pipe) => pipe.write(bytes),
            Self::Terminal(terminal) => terminal.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(file) => file.flush(),
            Self::Pipe(_) => Ok(()),
            Self::Terminal(terminal) => terminal.flush(),
        }
    }
}

/// What the encoding lacks is escaped as in JSON.
pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return text.encode_utf16().flat_map(order).collect();
    }
    let whole = |text: &str| match encoding.encode(text) {
        (bytes, _, false) => Some(bytes.into_owned()),
        _ => None,
    };
    let escaped =
        |c: &str| c.encode_utf16().flat_map(|it| format!("\\u{it:04x}").into_bytes()).collect();
    let characters = text.split_inclusive(|_| true);
    whole(text).unwrap_or_else(|| {
        characters.flat_map(|c| whole(c).unwrap_or_else(|| escaped(c))).collect()
    })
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
