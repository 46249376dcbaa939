//! Cuts text into tokens. Quotes, emphasis and spaces become marks on the next token.

use super::lexeme::{
    Cut, chinese, command, is_angled, number, plain, run, shaft, spaced_letter, tag, word,
};
use super::setting::Setting;
use super::token::*;
use super::words;

/// What carries over from one token to the next.
#[derive(Clone, Debug)]
pub(super) struct Lexer {
    pub line: u64,
    /// The marks gathered for the next token.
    flags: u8,
    gap: u8,
    tabs: u8,
    /// The kind of the last token.
    last: Kind,
    /// The next `>` closes a tuple.
    angled: bool,
}

impl Lexer {
    pub(super) fn new() -> Self {
        Lexer { line: 1, flags: 0, gap: 0, tabs: 0, last: Kind::Newline, angled: false }
    }

    /// Whether nothing of the present line has been read.
    pub(super) fn at_line_start(&self) -> bool {
        self.last == Kind::Newline && self.flags == 0 && self.gap == 0
    }

    /// Reads the token or mark at `*at`, and moves `at` past it. The caller sets the token's offset.
    #[inline(always)]
    pub(super) fn next(&mut self, text: &str, at: &mut usize, setting: &Setting) -> Option<Token> {
        let bytes = &text.as_bytes()[*at..];
        let common = if setting.has_names() { None } else { common(bytes) };
        let (mut flags, mut name) = (0, UNNAMED);
        let (kind, value, length) = match (bytes[0], common) {
            (b' ', _) => {
                self.gap = self.gap.saturating_add(1);
                *at += 1;
                return None;
            }
            (first, Some(cut)) => {
                flags = if first.is_ascii_lowercase() { LOWER } else { 0 };
                cut
            }
            _ => match self.any(&text[*at..], setting, &mut flags, &mut name) {
                Ok(cut) => cut,
                Err(length) => {
                    *at += length;
                    return None;
                }
            },
        };
        *at += length;
        let (gap, tabs, line) = (self.gap, self.tabs, self.line);
        let token = Token { kind, flags: flags | self.flags, gap, tabs, name, at: 0, line, value };
        (self.gap, self.tabs, self.last) = (0, 0, kind);
        self.flags &= QUOTED;
        if kind == Kind::Newline {
            (self.flags, self.angled) = (0, false);
            self.line += 1;
        }
        Some(token)
    }

    /// The token that `text` begins with, or the length of its mark.
    #[inline(never)]
    fn any(
        &mut self,
        text: &str,
        setting: &Setting,
        flags: &mut u8,
        name: &mut u8,
    ) -> Result<Cut, usize> {
        let cut = self.unnamed(text, setting, flags);
        let named = if setting.has_names() { setting.name_at(text) } else { None };
        let Some((peg, length)) = named.filter(|named| cut.is_none_or(|cut| named.1 >= cut.2))
        else {
            return cut.ok_or_else(|| self.mark(text));
        };
        *name = peg;
        // A name that is a number or a keyword too is both, and the grammar tells which.
        let both =
            |cut: &Cut| cut.2 == length && !matches!(cut.0, Kind::Word | Kind::Pair | Kind::Symbol);
        let spelled = std::mem::take(flags) & SPELLED != 0;
        Ok(cut.filter(|cut| both(cut) && !spelled).unwrap_or((Kind::Name, 0, length)))
    }

    /// Notes the mark that `text` begins with, and gives its length.
    fn mark(&mut self, text: &str) -> usize {
        let (first, width) = plain(text, 0);
        match (first, plain(text, width)) {
            (' ' | '\t', _) => {
                self.gap = self.gap.saturating_add(1);
                self.tabs = self.tabs.saturating_add(u8::from(first == '\t'));
            }
            ('"', _) => self.flags = (self.flags ^ QUOTED) | AFTER_QUOTE,
            ('\'', _) => self.flags |= AFTER_QUOTE,
            ('*', ('*', _)) => self.flags |= AFTER_BOLD,
            ('\\', ('(' | ')' | ',' | ';' | ' ', next)) => return width + next,
            ('\\', _) => return run(text, width, |c| c.is_ascii_alphabetic()).0,
            ('<', _) => return tag(text).map_or(width, |(_, _, length)| length),
            // A terminal's colour code.
            ('\x1b', ('[', 1)) => {
                let end = run(text, 2, |c| c.is_ascii_digit() || c == ';').0;
                return end
                    + usize::from(text.as_bytes().get(end).is_some_and(u8::is_ascii_alphabetic));
            }
            _ => {}
        }
        width
    }

    /// The token that `text` begins with, but for the caller's names; `None` for a mark.
    fn unnamed(&mut self, text: &str, setting: &Setting, flags: &mut u8) -> Option<Cut> {
        let (first, width) = plain(text, 0);
        let (second, second_width) = plain(text, width);
        let single = |kind, value| Some((kind, value, width));
        match first {
            '0'..='9' => Some(number(text, 0)),
            ',' => single(Kind::Comma, text.starts_with('、').into()),
            '[' => single(Kind::Open, SQUARE),
            ']' => single(Kind::Close, SQUARE),
            '\n' => single(Kind::Newline, 0),
            '\r' => Some((Kind::Newline, 0, 1 + usize::from(text[1..].starts_with('\n')))),
            '(' => single(Kind::Open, ROUND),
            ')' => single(Kind::Close, ROUND),
            '{' => single(Kind::Open, CURLY),
            '}' => single(Kind::Close, CURLY),
            ';' => single(Kind::Semicolon, 0),
            ':' => single(Kind::Colon, 0),
            '|' | '&' if !text.starts_with("&gt;") => single(Kind::Bar, 0),
            '&' => Some((Kind::Arrow, 0, 4)),
            '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '¼'..='¾' => single(Kind::Decimal, 0),
            '+' | '×' | '^' => single(Kind::Symbol, 1),
            '!' => single(Kind::Stop, 0),
            '…' | '⋯' | '⋮' => Some((Kind::Ellipsis, 0, run(text, 0, |c| c == first).0)),
            '←' | '⟵' | '⇐' => single(Kind::BackArrow, 0),
            '.' if text.starts_with(". . .") => Some((Kind::Ellipsis, 0, 5)),
            '.' => Some(match run(text, 0, |c| c == '.') {
                (end, 1) => (Kind::Stop, 0, end),
                (end, 2..=12) => (Kind::Ellipsis, 0, end),
                (end, _) => (Kind::Dash, 0, end),
            }),
            '#' => {
                let (end, count) = run(text, 0, |c| c == '#');
                Some((Kind::Hash, count as i64, end))
            }
            '/' if second == '/' || second == '*' => {
                Some((Kind::Comment, i64::from(second == '*'), width + second_width))
            }
            '/' => single(Kind::Slash, 0),
            '`' | '~'
                if text.starts_with("```")
                    || text.starts_with("~~~") && self.last == Kind::Newline =>
            {
                let end = run(text, 0, |c| c == first).0;
                // The language's name belongs to the fence.
                let start = end + usize::from(text[end..].starts_with(' '));
                let named = start
                    + text[start..]
                        .bytes()
                        .take(16)
                        .take_while(|b| b.is_ascii_alphabetic() || *b == b'+')
                        .count();
                let alone = named > start && matches!(plain(text, named).0, '\n' | '\r');
                Some((Kind::Fence, 0, if alone { named } else { end }))
            }
            '-' if second.is_ascii_digit() && self.before_sign() => {
                let (kind, value, end) = number(text, width);
                Some((kind, -value, end))
            }
            '<' if is_angled(text) => {
                self.angled = true;
                single(Kind::Open, ROUND)
            }
            '>' if std::mem::take(&mut self.angled) => single(Kind::Close, ROUND),
            '-' | '=' | '~' | '>' => Some(shaft(text)),
            '<' if text.starts_with("<!--") => Some((Kind::Comment, 0, 4)),
            '<' if second == '-' => {
                let (kind, _, end) = shaft(&text[width..]);
                Some((
                    if kind == Kind::Arrow { Kind::Symbol } else { Kind::BackArrow },
                    0,
                    width + end,
                ))
            }
            '<' => match tag(text) {
                Some((Kind::Filler, ..)) => None,
                None => single(Kind::Symbol, 0),
                found => found,
            },
            '\\' => command(text, width),
            '"' | '\'' | '`' | '*' | '_' | '$' | '\0'..=' ' => None,
            _ if spaced_letter(first) => Some(word(text, setting, flags)),
            _ if first.is_alphabetic() => Some(chinese(text, width, flags)),
            _ => single(Kind::Symbol, 0),
        }
    }

    /// Whether a `-` here is a minus sign, as in `[1,-1]`, and no dash, as in `1-2`.
    fn before_sign(&self) -> bool {
        self.gap > 0 || !(self.last.is_word() || matches!(self.last, Kind::Number | Kind::Close))
    }
}

/// The commonest ASCII tokens, where no byte after them can make them something else. This is a
/// short cut to what [`Lexer::any`] would give.
#[inline(always)]
fn common(bytes: &[u8]) -> Option<Cut> {
    Some(match *bytes {
        [b',', ..] => (Kind::Comma, 0, 1),
        [b':', ..] => (Kind::Colon, 0, 1),
        [b'[', ..] => (Kind::Open, SQUARE, 1),
        [b']', ..] => (Kind::Close, SQUARE, 1),
        [b'\n', ..] => (Kind::Newline, 0, 1),
        [b'0'..=b'9', ..] => {
            let (mut value, mut length) = (0, 0);
            while length < 18 && bytes.get(length)?.is_ascii_digit() {
                value = value * 10 + i64::from(bytes[length] - b'0');
                length += 1;
            }
            matches!(bytes.get(length)?, 0..=b'-' | b':'..=0x7f).then_some((
                Kind::Number,
                value,
                length,
            ))?
        }
        [b'a'..=b'z' | b'A'..=b'Z', ..] => {
            let (mut key, mut length) = (0_u64, 0);
            while length < 8 && bytes.get(length)?.is_ascii_alphabetic() {
                key = key << 8 | u64::from(bytes[length] | 0x20);
                length += 1;
            }
            match (bytes.get(length)?, length) {
                (b'\'' | b'a'..=b'z' | b'A'..=b'Z' | 0x80.., _) | (b'0'..=b'9', 1) => return None,
                (_, 1) => (Kind::Letter, i64::from(key as u8 - b'a'), 1),
                _ => {
                    let (kind, value) =
                        words::meaning(key.into()).filter(|word| word.0 != Kind::Number)?;
                    (kind, value.into(), length)
                }
            }
        }
        _ => return None,
    })
}
