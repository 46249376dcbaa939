//! Punctuation, arrows, TeX and tags.

use super::chars::{is_spaced, plain};
use super::lexer::Lexer;
use super::token::{Bracket, Kind};

/// The most bytes in a tag of HTML or XML.
const LONGEST_TAG: usize = 128;

impl Lexer<'_> {
    /// The token that begins with the sign `first`, if that makes one.
    pub(super) fn sign(&mut self, first: char) -> Option<Kind> {
        if let Some((_, kind)) = self.tag_end.take_if(|(end, _)| *end <= self.at) {
            self.skip(1);
            return kind;
        }
        let before = self.text[..self.at].chars().next_back().map_or(' ', plain);
        self.skip(1);
        let next = self.peek(0);
        Some(match first {
            '(' => Kind::Open(Bracket::Round),
            ')' => Kind::Close(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            ']' => Kind::Close(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            '}' => Kind::Close(Bracket::Curly),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            ':' => Kind::Colon,
            '?' => Kind::Question,
            '\t' => Kind::Tab,
            '\n' | '\r' => Kind::Break,
            '|' | '&' => Kind::Bar,
            '.' if next == '.' => {
                self.take(|c| c == '.');
                // "...and that is all" trails off, and stands for nothing.
                if is_spaced(self.peek(0)) { Kind::Stop } else { Kind::Ellipsis }
            }
            '.' | '!' => Kind::Stop,
            '…' | '⋯' | '⋮' => Kind::Ellipsis,
            '#' => match self.last() {
                Kind::Disk | Kind::Peg | Kind::Step | Kind::Move => Kind::Hash,
                Kind::End | Kind::Dash | Kind::From | Kind::To if next.is_ascii_digit() => {
                    Kind::Hash
                }
                _ => Kind::Comment,
            },
            '/' if next == '/' && before == ' ' && self.peek(1) == ' ' => Kind::Comment,
            // A slip for `\n`.
            '/' if next == 'n' && before.is_ascii_alphanumeric() => {
                self.skip(1);
                Kind::Semicolon
            }
            '/' => Kind::Slash,
            '~' if next == '~' && !matches!(self.peek(1), '~' | '>') => Kind::Strike,
            '❌' | '✗' | '✘' | '🚫' => Kind::Strike,
            '-' if next.is_ascii_digit() && self.expects_number() => self.number(-1),
            // A quotation, a prompt or a bullet.
            '>' | '+' | '*' if self.tokens.is_empty() => return None,
            '-' | '=' | '~' | '>' => self.shaft(first),
            '←' | '⟵' | '⇐' => Kind::BackArrow,
            '<' if next == '-' => {
                self.take(|c| c == '-');
                Kind::BackArrow
            }
            '<' => return self.tag(),
            '\\' => return self.command(before),
            // Any other star is emphasis.
            '*' if (before, next) == (' ', ' ') => Kind::Operator,
            '*' if before == ']' && next.is_ascii_digit() => Kind::Operator,
            '+' | '×' | '^' | '²' | '³' | 'ⁿ' => Kind::Operator,
            // A terminal's colour code.
            '\x1b' => {
                self.take(|c| !c.is_ascii_alphabetic());
                self.skip(1);
                return None;
            }
            '"' => {
                self.quotes += 1;
                return None;
            }
            '\'' | '`' | '*' | '_' | '$' | '¡' | '¿' | '\0'..=' ' => return None,
            _ => Kind::Symbol,
        })
    }

    /// Whether a dash here is a minus sign, as in `[1,-1]`, and not as in `1-2` or `A -1-> B`.
    fn expects_number(&self) -> bool {
        let is_apart = self.tokens.last().is_some_and(|last| last.end + 1 < self.at);
        match self.last() {
            Kind::Comma | Kind::Colon | Kind::Equals | Kind::Open(_) => true,
            Kind::Disk | Kind::Peg | Kind::From | Kind::To => is_apart,
            _ => false,
        }
    }

    /// An arrow of any length, or the dashes or equals signs that would have been its shaft.
    fn shaft(&mut self, first: char) -> Kind {
        let more = self.take(|c| matches!(c, '-' | '=' | '~'));
        let head = self.take(|c| c == '>');
        match first {
            _ if first == '>' || !head.is_empty() => Kind::Arrow,
            '=' if more.is_empty() => Kind::Equals,
            _ => Kind::Dash,
        }
    }

    /// What follows a backslash in TeX, in Markdown or in a string.
    fn command(&mut self, before: char) -> Option<Kind> {
        match self.take(|c| c.is_ascii_alphabetic()) {
            "" => {
                // Brackets around mathematics have space inside them, as escaped ones do not.
                let is_escaped_bracket = match self.peek(0) {
                    '[' => !self.peek(1).is_whitespace(),
                    ']' => !before.is_whitespace(),
                    next => next == '{' || next == '}',
                };
                self.skip(usize::from(!is_escaped_bracket));
                None
            }
            "boxed" | "fbox" if self.peek(0) == '{' => {
                self.skip(1);
                Some(Kind::Open(Bracket::Boxed))
            }
            "begin" | "end" => {
                while self.peek(0) == '{' {
                    self.take(|c| c != '}');
                    self.skip(1);
                }
                None
            }
            "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "xrightarrow" | "mapsto" => {
                Some(Kind::Arrow)
            }
            "dots" | "ldots" | "cdots" | "vdots" => Some(Kind::Ellipsis),
            "cancel" | "sout" => Some(Kind::Strike),
            _ => None,
        }
    }

    /// What follows a `<`: a tuple such as `<A,C>`, a tag, or a model's own token.
    fn tag(&mut self) -> Option<Kind> {
        let rest = self.rest();
        let end = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'>' || byte == b'<');
        let inside = end.filter(|&end| rest[end..].starts_with('>')).map(|end| &rest[..end]);
        let Some(inside) = inside.filter(|inside| !inside.ends_with([' ', '-', '='])) else {
            return Some(Kind::Symbol);
        };
        let end = self.at + inside.len();
        let name = inside.split(char::is_whitespace).next().unwrap_or_default();
        let is_tuple = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || ", ".contains(c);
        if inside.chars().all(is_tuple) {
            self.tag_end = Some((end, Some(Kind::Close(Bracket::Round))));
            return Some(Kind::Open(Bracket::Round));
        }
        if matches!(name, "move" | "disk" | "from" | "to" | "source" | "target") {
            self.tag_end = Some((end, None));
            return None;
        }
        self.at = end + 1;
        match name {
            "sup" => Some(Kind::Operator),
            "del" | "strike" => Some(Kind::Strike),
            // With a space after it, it is a model's mark for the start of a text.
            "s" if !self.peek(0).is_whitespace() => Some(Kind::Strike),
            _ => None,
        }
    }
}
