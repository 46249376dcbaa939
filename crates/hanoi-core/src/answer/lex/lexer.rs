//! Cuts a line into tokens. Spaces, quotes, emphasis and markup leave none.

use super::chars::{fold, is_spaced, plain};
use super::token::{Kind, Token, Tokens, Value, hash};
use super::words;
use crate::answer::setup::Setup;

/// The tokens of `text`. `in_string` says whether a double quote is open, before it and after it.
pub(crate) fn lex(text: &str, setup: &Setup, in_string: &mut bool) -> Vec<Token> {
    let mut lexer = Lexer {
        text,
        setup,
        at: 0,
        quotes: u16::from(*in_string),
        tag_end: None,
        folded: String::new(),
        tokens: Vec::with_capacity(text.len() / 2),
    };
    while lexer.at < text.len() {
        lexer.next();
    }
    *in_string = lexer.quotes % 2 == 1;
    lexer.tokens
}

pub(super) struct Lexer<'a> {
    pub text: &'a str,
    pub setup: &'a Setup,
    pub at: usize,
    /// How many double quotes have been passed.
    pub quotes: u16,
    /// Within `<...>`: where its `>` is, and the token that this will be.
    pub tag_end: Option<(usize, Option<Kind>)>,
    folded: String,
    pub tokens: Vec<Token>,
}

impl<'a> Lexer<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// A character still to come, made plain. Past the end it is a line feed.
    pub(super) fn peek(&self, ahead: usize) -> char {
        self.rest().chars().nth(ahead).map_or('\n', plain)
    }

    pub(super) fn skip(&mut self, characters: usize) {
        self.at += self.rest().chars().take(characters).map(char::len_utf8).sum::<usize>();
    }

    /// Passes the characters that are `wanted`, and gives them.
    pub(super) fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(plain(c))).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub(super) fn last(&self) -> Kind {
        self.tokens.before(self.tokens.len())
    }

    fn next(&mut self) {
        let (start, first) = (self.at, self.peek(0));
        let name = self.name();
        let mut kind = match first {
            '0'..='9' => Some(self.number(1)),
            _ if is_spaced(first) => Some(self.word()),
            _ if first.is_alphabetic() => Some(self.unspaced_word()),
            _ => self.sign(first),
        };
        // A name wins over a token that is no longer. But one that is also a word for "from" or
        // "to" stays that word, until its neighbours are known.
        let name = name.filter(|&(_, end)| end >= self.at);
        if let Some((peg, end)) = name {
            let is_mark = end == self.at && kind.is_some_and(Kind::marks_peg);
            if !is_mark {
                (kind, self.at) = (Some(Kind::Value(Value::Name(peg))), end);
            }
        }
        if let Some(kind) = kind {
            let string = if self.quotes % 2 == 1 { self.quotes / 2 + 1 } else { 0 };
            let name = name.map(|(peg, _)| peg);
            let (end, spelling) = (self.at, hash([&self.text[start..self.at]]));
            self.tokens.push(Token { kind, start, end, string, name, spelling, is_disk: false });
        }
    }

    /// A whole number. A time or a fraction is a symbol.
    pub(super) fn number(&mut self, sign: i64) -> Kind {
        let mut number = 0_i64;
        for digit in self.take(|c| c.is_ascii_digit()).chars() {
            let digit = plain(digit).to_digit(10).unwrap_or_default();
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
        let end = self.at;
        let tail = self.take(|c| c.is_ascii_digit() || c == '.' || c == ':');
        let tail = tail.trim_end_matches(['.', ':']);
        let is_time = matches!(tail.as_bytes(), [b':', _, _, b':', _, _, ..]);
        // In `2.1->3` the stop follows a step.
        let is_decimal = tail.starts_with('.') && !matches!(self.peek(0), '-' | '>');
        self.at = if is_time || is_decimal { end + tail.len() } else { end };
        // A spreadsheet may write 2 as 2.0.
        let is_fraction = is_decimal && tail.trim_end_matches('0') != ".";
        if is_time || is_fraction {
            Kind::Symbol
        } else {
            Kind::Value(Value::Number(sign * number))
        }
    }

    /// A word of a script with spaces, or the first part of one such as `fromPeg`.
    fn word(&mut self) -> Kind {
        let start = self.at;
        let mut word = self.take(is_spaced);
        if let Some(hump) = hump(word) {
            word = &word[..hump];
        }
        self.at = start;
        if word.len() == 2 && self.is_in_pair() {
            word = &word[..1];
        }
        self.at += word.len();

        let first = word.chars().next().map_or(' ', plain);
        if self.peek(0) == '\'' && self.peek(1).is_alphabetic() {
            self.skip(1);
            word = &self.text[start..self.at];
            // The rest of "don't" and "l'anneau".
            if self.take(is_spaced).eq_ignore_ascii_case("t") {
                return Kind::Not;
            }
        }
        if word.chars().count() == 1
            && let Some(kind) = self.letter(first)
        {
            return kind;
        }
        fold(word, &mut self.folded);
        if self.folded == "so" && [" on", " forth"].iter().any(|on| self.rest().starts_with(on)) {
            return Kind::Etcetera;
        }
        if self.folded == "after" && self.rest().starts_with(" that") {
            self.skip(" that".len());
            return Kind::Then;
        }
        words::spaced(&self.folded, self.setup.disks).unwrap_or(Kind::Word)
    }

    /// What a letter alone is, now that it has been passed.
    fn letter(&self, letter: char) -> Option<Kind> {
        let index = self.rest().trim_start_matches(['_', '{']);
        let has_index = index.starts_with(|c| plain(c).is_ascii_digit());
        let is_no_peg = self.setup.pegs <= i64::from(b'n' - b'a');
        Some(match letter {
            'd' | 'D' if has_index => Kind::Disk,
            'p' | 'P' | 't' | 'T' if has_index => Kind::Peg,
            'x' if has_index => Kind::Operator,
            // `n°1` and `n=1` label a number. Otherwise it is any number of disks.
            'n' | 'N' if is_no_peg && matches!(self.peek(0), '_' | '.' | '=') => Kind::Filler,
            'n' | 'N' if is_no_peg => Kind::Many,
            // Cyrillic pegs. В is the second or the third, so it stays itself.
            'А' => Kind::Value(Value::Letter('A')),
            'С' => Kind::Value(Value::Letter('C')),
            'a'..='z' | 'A'..='Z' | 'Б' | 'В' => Kind::Value(Value::Letter(letter)),
            _ => return None,
        })
    }

    /// The longest known word that begins here, or else one character.
    fn unspaced_word(&mut self) -> Kind {
        let rest = self.rest();
        let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
        let known = (ends.take(words::LONGEST_UNSPACED))
            .filter_map(|end| Some((words::unspaced(&rest[..end], self.setup.disks)?, end)));
        let Some((kind, length)) = known.last() else {
            self.skip(1);
            return Kind::Word;
        };
        self.at += length;
        kind
    }
}

/// Where the second of two words begins that are run together, as in `fromPeg` and `CMove`.
fn hump(word: &str) -> Option<usize> {
    let bytes = word.as_bytes();
    let is_small = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_lowercase);
    (1..bytes.len())
        .find(|&at| bytes[at].is_ascii_uppercase() && (is_small(at - 1) || is_small(at + 1)))
}
