//! Stage 2: text in any script as tokens. Spaces, quotes and emphasis become marks on the next one.

mod chars;
mod setup;
mod token;
mod words;

use chars::{LONGEST_TOKEN, is_spaced, plain, run};
pub(super) use setup::Setup;
pub(super) use token::{Bracket, Element, Marks, Token, Value};
use words::{Cut, cut};

use super::kind::{Kind, Kind::*, Kinds, sets::*};

/// How far past its start the reading of a token may look.
pub(super) const REACH: usize = LONGEST_TOKEN + 64;

/// The kind of a cut that is no token.
const MARK: Kind = End;

fn bracket(kind: Kind, bracket: Bracket, end: usize) -> Cut {
    (Token::new(kind, Value::Bracket(bracket)), end)
}

/// What carries over from one token to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lexer {
    marks: Marks,
    last: Kind,
    /// What the next `>` is, if it ends what a `<` began.
    angle: Option<Kind>,
    /// A bit for each open brace of the line, innermost lowest: whether it only styles text.
    braces: u32,
}

impl Default for Lexer {
    fn default() -> Self {
        Self { marks: Token::END.marks, last: Newline, angle: None, braces: 0 }
    }
}

impl Lexer {
    /// Adds the next token to `tokens`, if one begins before `stop`, and moves `at` past it.
    #[inline(always)]
    pub(super) fn next(
        &mut self,
        text: &str,
        at: &mut usize,
        stop: usize,
        setup: &Setup,
        tokens: &mut Vec<Token>,
    ) -> bool {
        // It is filled in where it lies, which is much quicker than to move it there.
        tokens.push(Token::END);
        while let (true, [.., token]) = (*at < stop, &mut tokens[..]) {
            let (start, bytes) = (*at, &text.as_bytes()[*at..]);
            if bytes[0] == b' ' {
                (self.marks.gap, *at) = (self.marks.gap.saturating_add(1), start + 1);
                continue;
            }
            let common = if setup.names.is_empty() { words::common(bytes, token) } else { None };
            *at += common.unwrap_or_else(|| self.any(&text[start..], setup, token));
            if token.kind != MARK {
                let in_string = self.marks.in_string;
                (token.at, token.length, token.marks) =
                    (start as u32, (*at - start) as u16, self.marks);
                (self.last, self.marks) = (token.kind, Marks { in_string, ..Token::END.marks });
                if token.kind == Newline {
                    *self = Self::default();
                }
                return true;
            }
        }
        tokens.pop().is_none()
    }

    #[inline(never)]
    fn any(&mut self, text: &str, setup: &Setup, own: &mut Token) -> usize {
        let (first, width) = plain(text, 0);
        let (mut token, mut length) = match first {
            '0'..='9' => words::number(text, 0),
            _ if is_spaced(first) => words::spaced(text, first, setup),
            _ if first.is_alphabetic() => words::unspaced(text, first, width),
            _ => self.sign(text, first, width),
        };
        if let Some((peg, own)) =
            setup.name_at(text).filter(|own| own.1 >= length || token.is(MARK))
        {
            // A name that is a number or a keyword too is both, and the grammar tells which.
            let both = own == length && token.is(WORD | Number) && !token.is(Unknown | Pair);
            if !both || token.is_spelled() {
                (token, length) = cut(Name, own);
            }
            token.name = Some(peg);
        }
        *own = Token { lower: first.is_lowercase(), ..token };
        length
    }

    /// Whatever begins with neither a letter nor a digit.
    fn sign(&mut self, text: &str, first: char, width: usize) -> Cut {
        let (second, next) = plain(text, width);
        let (one, two) = (|kind| cut(kind, width), |kind| cut(kind, width + next));
        let (all, begins) = (|| run(text, 0, |c| c == first), |with| text.starts_with(with));
        let joined = |kinds: Kinds| self.marks.gap == 0 && kinds.contains(self.last);
        if let Some(token) = matches!(first, '[' | '<' | '◁').then(|| model_token(text)).flatten()
        {
            return token;
        }
        match first {
            '\r' if second == '\n' && next == 1 => two(Newline),
            '\n' | '\r' => one(Newline),
            ',' => one(if begins("、") { ListComma } else { Comma }),
            '[' | ']' => bracket(if first == '[' { Open } else { Close }, Bracket::Square, width),
            '(' | ')' => bracket(if first == '(' { Open } else { Close }, Bracket::Round, width),
            '_' if second == '{' => self.brace(None, width + next),
            '{' => self.brace(Some(Bracket::Curly), width),
            '}' => {
                let styles = self.braces & 1 == 1;
                self.braces >>= 1;
                bracket(if styles { MARK } else { Close }, Bracket::Curly, width)
            }
            ';' => one(Semicolon),
            ':' => one(Colon),
            '&' if begins("&gt;") => cut(Arrow, 4),
            '|' | '&' => one(Bar),
            '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '¼'..='¾' => one(Decimal),
            '+' | '×' | '^' => one(Operator),
            '*' if self.multiplies(text, width) => one(Operator),
            '°' => one(Label),
            '¬' => one(Not),
            '❌' | '✗' | '✘' | '🚫' => one(Wrong),
            '←' | '⟵' | '⇐' => one(BackArrow),
            '.' if begins(". . .") => cut(Ellipsis, 5),
            '!' | '.' if first == '!' || second != '.' => one(Stop),
            '.' | '…' | '⋯' | '⋮' => {
                cut(if all().1 <= 12 { Ellipsis } else { Dash }, all().0)
            }
            '#' => cut(if second == '#' { Hashes } else { Hash }, all().0),
            '/' if second == '/' => two(Comment),
            '/' if second == '*' => two(BlockComment),
            '/' if second == '>' && self.angle.is_some() => one(MARK),
            // A slip for `\n`.
            '/' if second == 'n' && joined(VALUE | Symbol) => two(Semicolon),
            '/' => one(Slash),
            '`' | '~' if begins("```") || begins("~~~") && self.last == Newline => {
                // The language's name belongs to the fence.
                let start = all().0 + usize::from(text[all().0..].starts_with(' '));
                let (named, _) = run(text, start, |c| c.is_ascii_alphabetic() || c == '+');
                cut(Fence, if "\n\r".contains(plain(text, named).0) { named } else { all().0 })
            }
            '~' if second == '~' && !"~>".contains(plain(text, width + next).0) => two(Strike),
            // A minus sign, as in `[1,-1]`, and no dash, as in `1-2` and `A -1-> B`.
            '-' if second.is_ascii_digit() && !joined(WORD | Number | Close) => {
                let number = words::number(text, width);
                let in_arrow =
                    matches!(self.last, Letter | Side | Name) && plain(text, number.1).0 == '-';
                if in_arrow { one(Dash) } else { number }
            }
            '>' if self.angle.is_some() => {
                bracket(self.angle.take().unwrap_or(MARK), Bracket::Curly, width)
            }
            '-' | '=' | '~' | '>' => shaft(text, 0),
            '<' if begins("<!--") => cut(Comment, 4),
            '<' if second == '-' => shaft(text, width),
            '<' => self.tag(text, width).unwrap_or(one(Symbol)),
            '\\' => self.command(text, width),
            // A terminal's colour code.
            '\x1b' if second == '[' => {
                let (end, _) = run(text, width + next, |c| c.is_ascii_digit() || c == ';');
                let letter = text.as_bytes().get(end).is_some_and(u8::is_ascii_alphabetic);
                cut(MARK, end + usize::from(letter))
            }
            '"' | '\'' | '`' | '*' | '_' | '$' | '¡' | '\0'..=' ' => {
                self.marks.gap = self.marks.gap.saturating_add(" \t".contains(first).into());
                self.marks.tabs = self.marks.tabs.saturating_add((first == '\t').into());
                self.marks.quote |= first == '"' || first == '\'';
                self.marks.in_string ^= first == '"';
                self.marks.bold |= first == '*' && second == '*';
                if first == '*' { cut(MARK, all().0) } else { one(MARK) }
            }
            _ => one(Symbol),
        }
    }

    /// Whether the `*` that begins `text` multiplies, and is no emphasis.
    fn multiplies(&self, text: &str, width: usize) -> bool {
        let (end, spaces) = run(text, width, |c| c == ' ');
        match (self.last, plain(text, end).0) {
            (Close, '0'..='9') => true,
            (Close, next) => spaces > 0 && self.marks.gap > 0 && next.is_alphabetic(),
            (Number | Letter, '0'..='9' | '[') => (spaces > 0) == (self.marks.gap > 0),
            _ => false,
        }
    }

    /// An opening brace. It is no bracket if it only styles text.
    fn brace(&mut self, kind: Option<Bracket>, end: usize) -> Cut {
        self.braces = self.braces << 1 | u32::from(kind.is_none());
        kind.map_or(cut(MARK, end), |kind| bracket(Open, kind, end))
    }

    /// What a backslash begins in TeX or in a string.
    fn command(&mut self, text: &str, width: usize) -> Cut {
        let (end, _) = run(text, width, |c| c.is_ascii_alphabetic());
        let name = &text[width..end];
        let styles = name.starts_with("text") || name.starts_with("math") || name == "emph";
        let kind = match (name, text.as_bytes().get(end)) {
            ("boxed" | "fbox", Some(b'{')) => return self.brace(Some(Bracket::Boxed), end + 1),
            (_, Some(b'{')) if styles => return self.brace(None, end + 1),
            ("begin" | "end", _) => return cut(MARK, run(text, end, |c| !" \\".contains(c)).0),
            ("", Some(b'\\')) => return cut(Semicolon, end + 1),
            ("", Some(b'(' | b')' | b',' | b';' | b':' | b'!' | b'"')) => {
                return cut(MARK, end + 1);
            }
            ("" | "boxed" | "left" | "right" | "quad" | "qquad" | "item" | "hline", _) => MARK,
            ("to" | "Rightarrow" | "mapsto", _) => Arrow,
            _ if name.ends_with("rightarrow") && !name.contains("left") => Arrow,
            ("dots" | "ldots" | "cdots" | "vdots", _) => Ellipsis,
            ("times" | "cdot", _) => Operator,
            ("cancel" | "sout" | "neg", _) => Not,
            _ if name.starts_with(['n', 'r']) => return cut(Semicolon, width + 1),
            _ => Unknown,
        };
        cut(kind, end)
    }

    /// A tag of HTML or XML, a model's own token such as `<|end|>`, or a tuple such as `<A,C>`.
    fn tag(&mut self, text: &str, width: usize) -> Option<Cut> {
        const DRAFTS: [&str; 4] = ["thought", "reasoning", "analysis", "scratchpad"];
        let (end, _) = run(text, width, |c| c != '>' && c != '<');
        let (inside, ('>', last)) = (&text[width..end], plain(text, end)) else { return None };
        let (closes, small) =
            (inside.starts_with('/'), inside.trim_matches(['/', ' ']).to_ascii_lowercase());
        let (name, attributes) = small.split_once(' ').unwrap_or((&small, ""));
        let is_tag = name.chars().all(|c| c.is_ascii_alphanumeric() || "_-:?".contains(c))
            && name.starts_with(|c: char| !c.is_numeric())
            && (attributes.is_empty() || attributes.contains('='))
            && (inside.len() > 2 || closes || inside == small);
        let is_tuple = inside.chars().all(|c| c.is_ascii_alphanumeric() || ", ".contains(c));
        let element = |own| {
            (
                Token::new(Tag, if closes { Value::Finish(own) } else { Value::Begin(own) }),
                end + last,
            )
        };
        let mut opens = |closer, cut| self.angle.replace(closer).map_or(Some(cut), |_| None);
        let kind = match name {
            _ if plain(inside, 0).0 == '|' => Tag,
            _ if inside.ends_with(['-', '=']) || !is_tag && !is_tuple || end > 256 => return None,
            _ if !is_tag => return opens(Close, bracket(Open, Bracket::Round, width)),
            "think" | "thinking" | "seed:think" => return Some(element(Element::Think)),
            "answer" => return Some(element(Element::Answer)),
            // Its attributes are the keys of an object.
            "move" | "step" if attributes.matches('=').count() > 1 => {
                return opens(Close, bracket(Open, Bracket::Curly, width + name.len()));
            }
            "disk" | "from" | "to" | "source" | "target" if !closes => {
                return opens(Colon, cut(MARK, width));
            }
            "br" | "li" | "p" | "tr" | "move" | "step" => Semicolon,
            "td" | "th" if closes => Bar,
            "del" | "strike" => Strike,
            "s" => return Some((Token::new(Strike, Value::Doubtful), end + last)),
            _ => MARK,
        };
        let draft = DRAFTS.iter().position(|own| *own == name).map(Element::Draft);
        Some(draft.map_or(cut(kind, end + last), element))
    }
}

/// What some models write in place of `<think>` and `</think>`, or to end a prompt.
fn model_token(text: &str) -> Option<Cut> {
    const BEGIN: Value = Value::Begin(Element::Think);
    const FINISH: Value = Value::Finish(Element::Think);
    const TOKENS: [(&str, Value); 11] = [
        ("[/INST]", Value::None),
        ("[THINK]", BEGIN),
        ("[/THINK]", FINISH),
        ("◁think▷", BEGIN),
        ("◁/think▷", FINISH),
        ("<|begin_of_thought|>", BEGIN),
        ("<|end_of_thought|>", FINISH),
        ("<|START_THINKING|>", BEGIN),
        ("<|END_THINKING|>", FINISH),
        ("<|channel|>analysis", BEGIN),
        ("<|channel|>final", FINISH),
    ];
    let &(token, value) = TOKENS.iter().find(|(token, _)| text.starts_with(token))?;
    Some((Token::new(Tag, value), token.len()))
}

/// A run of dashes or equals signs, with a head before it if it starts later than the text.
fn shaft(text: &str, start: usize) -> Cut {
    let (shaft, count) = run(text, start, |c| matches!(c, '-' | '=' | '~'));
    let (end, heads) = run(text, shaft, |c| c == '>');
    let kind = match (plain(text, 0).0, heads) {
        ('<', 0) => BackArrow,
        ('<', _) | ('~', 0) => Symbol,
        ('=', 0) if count == 1 => Equals,
        (_, 0) => Dash,
        _ => Arrow,
    };
    cut(kind, end)
}

#[cfg(test)]
mod tests;
