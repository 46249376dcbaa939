//! Reading a file or standard input as text, in whatever encoding it was saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::failure::{in_context, note};

/// How much is read at a time, and how much is looked at to tell the encoding.
const WINDOW: usize = 64 << 10;

/// A file's bytes, and its name for messages. No path, or `-`, is standard input.
pub(crate) fn open_bytes(path: Option<&Path>) -> io::Result<(Box<dyn Read + Send>, String)> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        if io::stdin().is_terminal() {
            note("no file was named, so what you type is read; Ctrl-D ends it");
        }
        return Ok((Box::new(io::stdin()), "standard input".to_owned()));
    };
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| in_context(error, "read", &name))?;
    Ok((Box::new(file), name))
}

/// Streams a file as UTF-8, without its byte-order mark. Its errors name it.
///
/// A mark settles the encoding. With none, ASCII passes as it is, and the text from the first other
/// byte decides between UTF-8, GBK and Windows-1252.
pub(crate) struct Input {
    source: Box<dyn Read + Send>,
    name: String,
    raw: Vec<u8>,
    text: String,
    /// How much of `text` has been read through `Read`.
    consumed: usize,
    /// `None` while all the text has been ASCII.
    decoder: Option<Decoder>,
    has_mark: bool,
    malformed: bool,
    /// Whether the source has ended, and whether the decoder has been told.
    ended: bool,
    flushed: bool,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        let (bytes, name) = open_bytes(path)?;
        Self::new(bytes, name)
    }

    pub(crate) fn new(source: impl Read + Send + 'static, name: String) -> io::Result<Self> {
        let mut input = Self {
            source: Box::new(source),
            name,
            raw: Vec::new(),
            text: String::new(),
            consumed: 0,
            decoder: None,
            has_mark: false,
            malformed: false,
            ended: false,
            flushed: false,
        };
        input.read_until(4)?;
        let mark = Encoding::for_bom(&input.raw);
        let encoding = mark.map(|(encoding, _)| encoding).or(match input.raw[..] {
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        });
        input.decoder = encoding.map(Encoding::new_decoder_with_bom_removal);
        input.has_mark = mark.is_some();
        Ok(input)
    }

    /// The path, or "standard input".
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The encoding, or `None` while all the text has been ASCII.
    pub(crate) fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.as_ref().map(Decoder::encoding)
    }

    /// Whether the file began with a byte-order mark.
    pub(crate) fn has_mark(&self) -> bool {
        self.has_mark
    }

    /// Whether some bytes so far were not of the encoding, and were read as U+FFFD.
    pub(crate) fn malformed(&self) -> bool {
        self.malformed
    }

    /// The next piece of text, cut anywhere between characters, or `None` at the end.
    pub(crate) fn next_chunk(&mut self) -> io::Result<Option<&str>> {
        self.text.clear();
        self.consumed = 0;
        while self.text.is_empty() && !self.flushed {
            self.read_until(1)?;
            let ascii =
                if self.decoder.is_none() { Encoding::ascii_valid_up_to(&self.raw) } else { 0 };
            if self.decoder.is_none() && ascii < self.raw.len() {
                self.read_until(ascii + WINDOW)?;
                let encoding = guess(&self.raw[ascii..], self.ended);
                self.decoder = Some(encoding.new_decoder_without_bom_handling());
            }
            match &mut self.decoder {
                None => self.text.push_str(&UTF_8.decode_without_bom_handling(&self.raw).0),
                Some(decoder) => {
                    let room = decoder.max_utf8_buffer_length(self.raw.len());
                    self.text.reserve(room.expect("a window is small"));
                    self.malformed |=
                        decoder.decode_to_string(&self.raw, &mut self.text, self.ended).2;
                }
            }
            self.raw.clear();
            self.flushed = self.ended;
        }
        Ok((!self.text.is_empty()).then_some(&self.text))
    }

    /// Reads until `raw` has this many bytes, or the source ends.
    fn read_until(&mut self, wanted: usize) -> io::Result<()> {
        while self.raw.len() < wanted && !self.ended {
            let held = self.raw.len();
            self.raw.resize(held + WINDOW, 0);
            let read = self.source.read(&mut self.raw[held..]);
            self.raw.truncate(held + read.as_ref().map_or(0, |&count| count));
            match read {
                Ok(count) => self.ended = count == 0,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(in_context(error, "read", &self.name)),
            }
        }
        Ok(())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.consumed == self.text.len() {
            self.next_chunk()?;
        }
        let count = (&self.text.as_bytes()[self.consumed..]).read(buffer)?;
        self.consumed += count;
        Ok(count)
    }
}

/// The encoding of text that has no mark, from a sample that begins past ASCII.
fn guess(sample: &[u8], is_whole: bool) -> &'static Encoding {
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    // A sample may end within a character, and UTF-8 with a stray byte is still UTF-8.
    let cut = !is_whole && str::from_utf8(sample).is_err_and(|error| error.error_len().is_none());
    if cut || good >= 4 * bad {
        return UTF_8;
    }
    // An accented letter and the letter after it are also a rare character of GBK. Chinese text is
    // told by its common ones, whose two bytes are both from 0xA1 up.
    let (mut common, mut pairs) = (0, 0);
    let mut bytes = sample.iter();
    while let Some(&lead) = bytes.find(|byte| !byte.is_ascii()) {
        match bytes.next() {
            Some(0xa1..=0xfe) if lead >= 0xa1 => common += 1,
            Some(..0x40 | 0x7f | 0xff) if lead != 0x80 => return WINDOWS_1252,
            _ => {}
        }
        pairs += 1;
    }
    if 4 * common >= pairs { GBK } else { WINDOWS_1252 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }

    fn read(source: impl Read + Send + 'static) -> (String, bool) {
        let (mut input, mut text) = (Input::new(source, String::new()).unwrap(), String::new());
        input.read_to_string(&mut text).unwrap();
        (text, input.malformed())
    }

    fn reads_back(text: &str, bytes: Vec<u8>) {
        if bytes.len() < 200 {
            assert_eq!(read(Trickle(bytes.clone().into_iter())), (text.to_owned(), false));
        }
        assert_eq!(read(io::Cursor::new(bytes)), (text.to_owned(), false));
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
                reads_back(&text, legacy.encode(&text).0.into_owned());
            }
        }
        reads_back("A→C", "A→C".as_bytes().to_vec());
        reads_back("Move A→C", "Move A→C".encode_utf16().flat_map(u16::to_le_bytes).collect());
    }

    #[test]
    fn a_stray_byte_in_utf8_is_marked() {
        let bytes = ["把盘子从甲".as_bytes(), b"\xff", "移到乙".as_bytes()].concat();
        assert_eq!(read(io::Cursor::new(bytes)), ("把盘子从甲\u{fffd}移到乙".to_owned(), true));
    }
}
