//! Reading a file or standard input as text, in whatever encoding it was saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::failure::{in_context, note};

/// How much is read at a time, and how much is looked at to tell the encoding.
const WINDOW: usize = 64 << 10;

/// Streams a file as UTF-8, without its byte-order mark. Its errors name it.
///
/// A mark settles the encoding, or else the user may. Failing both, ASCII passes as it is, and
/// `chardetng` guesses from the text that begins at the first other byte.
pub(crate) struct Input {
    source: Box<dyn Read + Send>,
    /// The path, or "standard input".
    pub(crate) name: String,
    pub(crate) byte_order_mark: Vec<u8>,
    /// Whether some bytes so far were not of the encoding, and were read as U+FFFD.
    pub(crate) malformed: bool,
    decoder: Decoder,
    basis: Basis,
    /// The bytes that have yet to be decoded.
    unread: Vec<u8>,
    ended: bool,
}

/// Why the decoder has its encoding.
#[derive(PartialEq)]
enum Basis {
    AsciiSoFar,
    Guess,
    Certainty,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path, encoding: Option<&'static Encoding>) -> io::Result<Self> {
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

    pub(crate) fn new(
        source: impl Read + Send + 'static,
        name: String,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<Self> {
        let mut input = Self {
            source: Box::new(source),
            name,
            byte_order_mark: Vec::new(),
            malformed: false,
            decoder: UTF_8.new_decoder_without_bom_handling(),
            basis: Basis::AsciiSoFar,
            unread: Vec::new(),
            ended: false,
        };
        input.read_until(4)?;
        let marked = Encoding::for_bom(&input.unread).map(|(marked, length)| {
            input.byte_order_mark.extend(input.unread.drain(..length));
            marked
        });
        // `chardetng` leaves UTF-16 out.
        let wide = match input.unread[..] {
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        if let Some(encoding) = marked.or(encoding).or(wide) {
            input.decoder = encoding.new_decoder_without_bom_handling();
            input.basis = Basis::Certainty;
        }
        Ok(input)
    }

    /// The encoding, which is UTF-8 while all the text has been ASCII.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }

    /// Why the text so far may have been misread, if it may.
    pub(crate) fn doubt(&self) -> Option<String> {
        let (name, encoding) = (&self.name, self.encoding().name());
        let doubt = if self.malformed {
            format!("{name} was read as {encoding}, but some of its bytes are not")
        } else if self.basis == Basis::Guess && self.encoding() != UTF_8 {
            format!("{name} is not valid UTF-8, and was read as {encoding}, which is a guess")
        } else {
            return None;
        };
        Some(doubt + ": if text is misread, give --encoding or save the file as UTF-8")
    }

    /// The next bytes, with the characters that they complete, or `None` at the end.
    pub(crate) fn next_chunk(&mut self) -> io::Result<Option<(Vec<u8>, String)>> {
        self.read_until(1)?;
        if self.basis == Basis::AsciiSoFar && !self.unread.is_ascii() {
            self.read_until(Encoding::ascii_valid_up_to(&self.unread) + WINDOW)?;
            let guess = guess(&self.unread);
            (self.decoder, self.basis) = (guess.new_decoder_without_bom_handling(), Basis::Guess);
        }
        let bytes = std::mem::take(&mut self.unread);
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).expect("a window is small");
        let mut text = String::with_capacity(room);
        self.malformed |= self.decoder.decode_to_string(&bytes, &mut text, bytes.is_empty()).2;
        if bytes.is_empty() {
            // A decoder that has seen the end may not be asked again.
            self.decoder = self.encoding().new_decoder_without_bom_handling();
        }
        Ok((!bytes.is_empty() || !text.is_empty()).then_some((bytes, text)))
    }

    /// Reads until `unread` has this many bytes, or the source ends.
    fn read_until(&mut self, wanted: usize) -> io::Result<()> {
        let mut window = [0; WINDOW];
        while self.unread.len() < wanted && !self.ended {
            match self.source.read(&mut window) {
                Ok(0) => self.ended = true,
                Ok(count) => self.unread.extend(&window[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(in_context(error, "read", &self.name)),
            }
        }
        Ok(())
    }
}

/// The encoding of a sample, which may be cut off within a character, as may the file itself.
fn guess(sample: &[u8]) -> &'static Encoding {
    // The detector would say the same, after some milliseconds for each file.
    if str::from_utf8(sample).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle(io::Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn reads_back(text: &str, bytes: Vec<u8>) {
        let (is_short, source) = (bytes.len() < 200, io::Cursor::new(bytes));
        let source: Box<dyn Read + Send> =
            if is_short { Box::new(Trickle(source)) } else { Box::new(source) };
        let mut input = Input::new(source, String::new(), None).unwrap();
        let read: String = std::iter::from_fn(|| Some(input.next_chunk().unwrap()?.1)).collect();
        assert!(read == text && !input.malformed, "{read:.40} for {text:.40}");
    }

    #[test]
    fn every_encoding_reads_back() {
        let late = "A->B\n".repeat(30_000);
        let chinese = ["把盘子从甲移到乙", "將圓盤從 A 移動到 C", "A→C", "total：7"];
        let western = ["Déplacer à côté", "A\u{a0}->\u{a0}C", "“größer” – it’s…", "café"];
        let cases =
            chinese.map(|text| (text, GBK)).into_iter().chain(western.map(|t| (t, WINDOWS_1252)));
        for (text, legacy) in cases.chain([("", GBK), ("A", GBK)]) {
            for text in [text.to_owned(), format!("{late}{text}"), text.repeat(9_000)] {
                let marked = format!("\u{feff}{text}");
                reads_back(&text, text.clone().into_bytes());
                reads_back(&text, marked.clone().into_bytes());
                reads_back(&text, marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
                reads_back(&text, marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
                reads_back(&(text.clone() + "\n"), legacy.encode(&(text + "\n")).0.into_owned());
            }
        }
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            reads_back("Move A→C", "Move A→C".encode_utf16().flat_map(unit).collect());
        }
    }
}
