//! Hides from `serde_json` what it would refuse or misread, byte for byte, so that every place in
//! the JSON stays where it was.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};

use crate::input::Charset;

/// JSON in which every byte of a character beyond ASCII is `?`, and there is no `NaN`.
pub(super) struct Masked<R> {
    source: R,
    encoding: &'static Encoding,
    after_first_of_two: bool,
    floats: Floats,
}

impl<R> Masked<R> {
    pub(super) fn new(source: R, charset: Charset) -> Self {
        let floats = Floats::default();
        Self { source, encoding: charset.bytes, after_first_of_two: false, floats }
    }

    /// Whether this byte begins a character whose second may look like ASCII, such as `\`.
    fn is_first_of_two(&self, byte: u8) -> bool {
        match byte {
            ..=0x80 => false,
            // In Shift JIS these are katakana of one byte.
            0xa1..=0xdf => [GBK, GB18030, BIG5].contains(&self.encoding),
            _ => [GBK, GB18030, BIG5, SHIFT_JIS].contains(&self.encoding),
        }
    }
}

impl<R: Read> Read for Masked<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(into)?;
        for byte in &mut into[..count] {
            // A quote is never a second byte, so a character that is cut in half hides none.
            let is_second = self.after_first_of_two && *byte != b'"';
            self.after_first_of_two = !is_second && self.is_first_of_two(*byte);
            *byte = self.floats.mask(if is_second || !byte.is_ascii() { b'?' } else { *byte });
        }
        Ok(count)
    }
}

/// The JSON with a fraction, which is no disk or peg either, for each `NaN` and `Infinity`.
pub(crate) fn without_nan(json: &str) -> Cow<'_, str> {
    if !json.contains("NaN") && !json.contains("Infinity") {
        return json.into();
    }
    let mut floats = Floats::default();
    let bytes = json.bytes().map(|byte| floats.mask(byte)).collect();
    String::from_utf8(bytes).expect("only ASCII changes").into()
}

/// Turns Python's `NaN` into `0.5`, and its `Infinity` into `0.555555`.
#[derive(Clone, Copy, Default)]
enum Floats {
    #[default]
    Outside,
    InString,
    AfterBackslash,
    AfterFirstLetter,
    InFraction,
}

impl Floats {
    fn mask(&mut self, byte: u8) -> u8 {
        let (next, masked) = match (*self, byte) {
            (Self::InString, b'"') => (Self::Outside, byte),
            (Self::InString, b'\\') => (Self::AfterBackslash, byte),
            (Self::InString | Self::AfterBackslash, _) | (_, b'"') => (Self::InString, byte),
            (Self::Outside, b'N' | b'I') => (Self::AfterFirstLetter, b'0'),
            (Self::AfterFirstLetter, b'a' | b'n') => (Self::InFraction, b'.'),
            (Self::InFraction, b'N' | b'f' | b'i' | b'n' | b't' | b'y') => (Self::InFraction, b'5'),
            _ => (Self::Outside, byte),
        };
        *self = next;
        masked
    }
}
