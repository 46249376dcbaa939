//! Reading a file or standard input. A byte-order mark gives its encoding, or else the user does,
//! or else it is UTF-8.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, in_context, note};

/// How much is read at a time.
const WINDOW: usize = 64 << 10;

/// The byte-order mark of UTF-8.
pub(crate) const MARK: &[u8] = "\u{feff}".as_bytes();

/// How files begin that are taken for text by mistake, and what to say of each.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "is compressed with gzip: unpack it, as in `gzip -dc FILE | hanoi ...`"),
    (b"\x28\xb5\x2f\xfd", "is compressed with zstd: unpack it, as in `zstd -dc FILE | hanoi ...`"),
    (b"PAR1\x15", "is a Parquet file: save it as JSON Lines or CSV"),
    (b"PK\x03\x04", "is a workbook, a document or a zip archive: save it as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "is a workbook or a document: save it as CSV or plain text"),
    (b"%PDF-", "is a PDF file: save it as plain text"),
];

/// The bytes of a file, after its byte-order mark. Its errors name it.
pub(crate) struct Input {
    source: Box<dyn Read + Send>,
    /// The path, or "standard input".
    pub(crate) name: String,
    pub(crate) charset: Charset,
    buffer: Vec<u8>,
    /// The part of `buffer` that has been read and not yet consumed.
    held: std::ops::Range<usize>,
    ended: bool,
}

/// How the bytes of an [`Input`] stand for text.
#[derive(Clone, Copy)]
pub(crate) struct Charset {
    /// The file's own encoding.
    pub(crate) file: &'static Encoding,
    /// That of the bytes which are handed over: the file's, or UTF-8 once they are transcoded.
    pub(crate) bytes: &'static Encoding,
    has_mark: bool,
}

impl Charset {
    pub(crate) const UTF_8: Self = Self { file: UTF_8, bytes: UTF_8, has_mark: false };

    /// The byte-order mark, if the file has one.
    pub(crate) fn mark(self) -> &'static [u8] {
        if self.has_mark { MARK } else { b"" }
    }

    /// The text, or what is wrong with the bytes and what to do about it.
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, String> {
        let text = self.bytes.decode_without_bom_handling_and_without_replacement(bytes);
        match text.filter(|text| self.first_fault(text).is_none()) {
            Some(text) => Ok(text),
            None => Err(self.complaint(bytes.contains(&0))),
        }
    }

    /// Where text has a zero, or the sign that transcoding leaves for invalid bytes.
    fn first_fault(self, text: &str) -> Option<usize> {
        let replaced = if self.bytes == self.file { None } else { text.find('\u{fffd}') };
        memchr::memchr(0, text.as_bytes()).into_iter().chain(replaced).min()
    }

    fn complaint(self, has_zero: bool) -> String {
        let encoding = self.file.name();
        match (has_zero, self.has_mark) {
            (true, false) => "there are zero bytes, so this is not plain text; if it is UTF-16, \
                              give --encoding utf-16le or --encoding utf-16be"
                .to_owned(),
            (true, true) => "there are zero bytes, so this is not plain text".to_owned(),
            (false, true) => format!("some bytes are not valid {encoding}: the text is damaged"),
            (false, false) => format!(
                "some bytes are not valid {encoding}: if the file has another encoding, name it, \
                 as in --encoding gbk or --encoding windows-1252"
            ),
        }
    }
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, Failure> {
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                note("no file was named, so what you type is read; Ctrl-D ends it");
            }
            return Self::new(io::stdin(), "standard input".to_owned(), encoding);
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| in_context(error, "read", &name))?;
        Self::new(file, name, encoding)
    }

    fn new(
        source: impl Read + Send + 'static,
        name: String,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, Failure> {
        let (source, charset) = (Box::new(source), Charset::UTF_8);
        let mut input =
            Self { source, name, charset, buffer: Vec::new(), held: 0..0, ended: false };
        while input.held().len() < 5 && input.read_more()? {}
        if let Some((_, kind)) = SIGNATURES.iter().find(|it| input.held().starts_with(it.0)) {
            return Err(Failure::bad_input(format!("{} {kind}", input.name)));
        }
        let mark = Encoding::for_bom(input.held());
        let (file, length) = mark.unwrap_or((encoding.unwrap_or(UTF_8), 0));
        input.consume(length);
        input.charset = Charset { file, bytes: file, has_mark: mark.is_some() };
        if !file.is_ascii_compatible() {
            input.transcode();
        }
        Ok(input)
    }

    /// From here on, hands over UTF-8.
    pub(crate) fn transcode(&mut self) {
        if self.charset.bytes == UTF_8 {
            return;
        }
        let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let source = if self.ended { Box::new(io::empty()) } else { source };
        let rest = io::Cursor::new(self.held().to_vec()).chain(source);
        let encoding = Some(self.charset.file);
        self.source = Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(rest));
        (self.charset.bytes, self.held, self.ended) = (UTF_8, 0..0, false);
    }

    /// What has been read and not yet consumed.
    pub(crate) fn held(&self) -> &[u8] {
        &self.buffer[self.held.clone()]
    }

    pub(crate) fn consume(&mut self, count: usize) {
        self.held.start += count;
    }

    /// Adds to what is held. False is the end of the file.
    pub(crate) fn read_more(&mut self) -> io::Result<bool> {
        self.buffer.copy_within(self.held.clone(), 0);
        self.held = 0..self.held.len();
        self.buffer.resize(self.held.end + WINDOW, 0);
        while !self.ended {
            match self.source.read(&mut self.buffer[self.held.end..]) {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    self.held.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(in_context(error, "read", &self.name)),
            }
        }
        Ok(false)
    }

    pub(crate) fn into_text(self) -> Result<String, Failure> {
        let mut text = String::new();
        self.read_text(|piece| {
            text.push_str(piece);
            Ok(())
        })?;
        Ok(text)
    }

    /// Hands over all the text, piece by piece. Bytes that are no text are a failure.
    pub(crate) fn read_text(
        mut self,
        mut each: impl FnMut(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.transcode();
        let mut lines = LineCount::default();
        loop {
            let (text, is_invalid) = match str::from_utf8(self.held()) {
                Ok(text) => (text, false),
                Err(error) => {
                    let valid = self.held().utf8_chunks().next().map_or("", |chunk| chunk.valid());
                    // The rest of a character may be yet to come.
                    (valid, error.error_len().is_some() || self.ended)
                }
            };
            if let Some(at) = self.charset.first_fault(text).or(is_invalid.then_some(text.len())) {
                lines.pass(&text.as_bytes()[..at]);
                let complaint = self.charset.complaint(self.held().contains(&0));
                return Err(Failure::at_line(&self.name, lines.line(), complaint));
            }
            lines.pass(text.as_bytes());
            each(text)?;
            self.consume(text.len());
            if !self.read_more()? && self.held().is_empty() {
                return Ok(());
            }
        }
    }
}

/// Counts lines, which may end in LF, CRLF or CR.
#[derive(Default)]
pub(crate) struct LineCount {
    ended: u64,
    after_return: bool,
}

impl LineCount {
    pub(crate) fn pass(&mut self, bytes: &[u8]) {
        let Some(&last) = bytes.last() else { return };
        let count = |byte| memchr::memchr_iter(byte, bytes).count();
        let returns = count(b'\r');
        let pairs = if returns > 0 { memchr::memmem::find_iter(bytes, b"\r\n").count() } else { 0 };
        let split_pair = usize::from(self.after_return && bytes[0] == b'\n');
        self.ended += (count(b'\n') + returns - pairs - split_pair) as u64;
        self.after_return = last == b'\r';
    }

    /// The line that comes next, from 1.
    pub(crate) fn line(&self) -> u64 {
        self.ended + 1
    }
}

/// Reads the value of `--encoding`: a label of the Encoding Standard, or what Windows or Python
/// calls the same.
pub(crate) fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let name = name.trim().to_ascii_lowercase();
    let joined = name.replace(['-', '_', ' '], "");
    let other = match joined.trim_start_matches("cp").trim_start_matches("windows") {
        "936" | "ms936" => "gbk",
        "932" | "shiftjis" => "shift_jis",
        "949" | "uhc" => "euc-kr",
        "950" | "big5hkscs" => "big5",
        "874" => "windows-874",
        "65001" | "utf8sig" | "utf8bom" => "utf-8",
        "utf16" | "utf16le" => "utf-16le",
        "utf16be" => "utf-16be",
        "macroman" => "macintosh",
        _ => &joined,
    };
    let labels = [other, &name, &name.replace('_', "-")];
    labels.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes())).ok_or(
        "give a name such as utf-8, utf-16le, gbk, big5, shift_jis, euc-kr, latin1 or windows-1252",
    )
}

#[cfg(test)]
mod tests {
    use encoding_rs::GB18030;

    use super::*;

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle(io::Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read(bytes: Vec<u8>, encoding: Option<&'static Encoding>) -> Result<String, String> {
        let input = Input::new(Trickle(io::Cursor::new(bytes)), "f".into(), encoding).unwrap();
        let mut text = String::new();
        let read = input.read_text(|piece| {
            text += piece;
            Ok(())
        });
        read.map(|()| text).map_err(|failure| failure.message)
    }

    #[test]
    fn characters_and_line_ends_may_come_in_pieces() {
        for text in ["", "A", "把盘子从甲移到乙 🗼\r\nA→C"] {
            let marked = format!("\u{feff}{text}");
            for (bytes, encoding) in [
                (text.into(), None),
                (marked.clone().into(), Some(GB18030)),
                (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), None),
                (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), None),
                (GB18030.encode(text).0.into(), Some(GB18030)),
            ] {
                assert_eq!(read(bytes, encoding).as_deref(), Ok(text));
            }
        }
        for encoding in [None, Some(GB18030)] {
            let cut = read(b"first\r\nsecond\rthird\n\xe2".into(), encoding).unwrap_err();
            assert!(cut.starts_with("f, line 4: some bytes are not valid"), "{cut}");
        }
    }
}
