//! The short cut through a long list. The text of a move, with holes for its values, is laid over
//! what follows; whatever fits is the same move with other values, and is not parsed.

use std::ops::Range;

use super::lex::{Bracket, Token, Value};
use super::line::{Item, Line};
use super::piece::{Candidate, Parts, Piece};
use super::segment::{Ending, Segment, line_ends};

/// No more spellings than this are tried for a hole.
const MOST_SPELLINGS: usize = 64;

/// Text to be matched. Most is short enough to be compared in one step, as a number.
struct Literal {
    bytes: Box<[u8]>,
    characters: usize,
    number: u128,
    mask: u128,
}

impl Literal {
    const SHORT: usize = size_of::<u128>();

    fn new(text: &str) -> Self {
        let (mut number, mut mask) = ([0; Self::SHORT], [0; Self::SHORT]);
        for (at, byte) in text.bytes().take(Self::SHORT).enumerate() {
            (number[at], mask[at]) = (byte, u8::MAX);
        }
        let (number, mask) = (u128::from_le_bytes(number), u128::from_le_bytes(mask));
        Self { bytes: text.as_bytes().into(), characters: text.chars().count(), number, mask }
    }

    #[inline]
    fn begins(&self, rest: &[u8]) -> bool {
        match rest.first_chunk() {
            Some(&first) if self.bytes.len() <= Self::SHORT => {
                u128::from_le_bytes(first) & self.mask == self.number
            }
            _ => rest.starts_with(&self.bytes),
        }
    }
}

/// A place in the text that is being matched.
pub(super) struct Cursor<'a> {
    pub rest: &'a [u8],
    /// How many have been passed.
    pub characters: usize,
}

impl Cursor<'_> {
    #[inline]
    fn pass(&mut self, literal: &Literal) -> Option<()> {
        if !literal.begins(self.rest) {
            return None;
        }
        self.rest = self.rest.get(literal.bytes.len()..)?;
        self.characters += literal.characters;
        Some(())
    }

    #[inline]
    fn number(&mut self) -> Option<i64> {
        const LARGEST: i64 = i64::MAX / 10 - 1;
        let (mut number, before) = (0, self.characters);
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest
            && number < LARGEST
        {
            number = number * 10 + i64::from(digit - b'0');
            (self.rest, self.characters) = (rest, self.characters + 1);
        }
        (self.characters > before).then_some(number)
    }
}

/// The letters and words that have been values so far.
#[derive(Default)]
pub(super) struct Spellings {
    /// Longest first.
    all: Vec<(Literal, Value)>,
    /// A bit for each that is one letter of ASCII, since a search would mispredict at every move.
    letters: u128,
}

impl Spellings {
    pub(super) fn learn(&mut self, line: &Line, text: &str) {
        for (token, _) in line.moves.iter().flat_map(parts) {
            let Some(value) = token.kind.value().filter(|value| !value.is_number()) else {
                continue;
            };
            let spelling = &text[token.span()];
            if let (Value::Letter(_), &[letter]) = (value, spelling.as_bytes()) {
                self.letters |= 1 << letter;
            }
            let is_new = self.all.iter().all(|(known, _)| *known.bytes != *spelling.as_bytes());
            if is_new && self.all.len() < MOST_SPELLINGS {
                let index =
                    self.all.partition_point(|(known, _)| known.bytes.len() >= spelling.len());
                self.all.insert(index, (Literal::new(spelling), value));
            }
        }
    }

    /// Passes a value that is written in the same way as `like`.
    #[inline]
    fn pass(&self, cursor: &mut Cursor, like: Value) -> Option<Value> {
        let is_same_kind = |value| match (value, like) {
            (Value::Letter(a), Value::Letter(b)) => {
                a.is_ascii_lowercase() == b.is_ascii_lowercase()
            }
            _ => std::mem::discriminant(&value) == std::mem::discriminant(&like),
        };
        if let [letter @ 0..128, rest @ ..] = cursor.rest
            && self.letters >> letter & 1 == 1
            && is_same_kind(Value::Letter(char::from(*letter)))
        {
            (cursor.rest, cursor.characters) = (rest, cursor.characters + 1);
            return Some(Value::Letter(char::from(*letter)));
        }
        let fits = |(spelling, value): &&(Literal, Value)| {
            spelling.begins(cursor.rest) && is_same_kind(*value)
        };
        let (spelling, value) = self.all.iter().find(fits)?;
        cursor.pass(spelling).map(|()| *value)
    }
}

#[derive(Clone, Copy)]
enum Part {
    Number,
    Label,
    Disk,
    Source,
    Target,
    /// A number that is no part of the move, such as a time.
    Other,
}

fn parts(item: &Item) -> impl Iterator<Item = (Token, Part)> {
    let Parts { number, label, disk, source, target } = item.parts;
    let tokens = [number, label, disk, source, Some(target)];
    let parts = [Part::Number, Part::Label, Part::Disk, Part::Source, Part::Target];
    tokens.into_iter().zip(parts).filter_map(|(token, part)| Some((token?, part)))
}

struct Hole {
    before: Literal,
    part: Part,
    /// What was in it.
    like: Value,
}

pub(super) struct Stencil {
    holes: Vec<Hole>,
    tail: Literal,
    pub candidate: Candidate,
    pub line_ends: u64,
    /// Whether it goes to the end of its line, and whether that is a true line end and no `<br>`.
    pub is_line: bool,
    pub ends_line: bool,
    /// It ends in a word or a value, so that a space must follow: `A->C` does not fit `A->Cx`.
    needs_space: bool,
}

impl Stencil {
    /// The stencil of a line that is one move, or else of the last but one of its moves.
    pub(super) fn of(
        line: &Line,
        text: &str,
        segment: &Segment,
        follows_moves: bool,
    ) -> Option<Self> {
        let has_line_end = matches!(segment.ending, Ending::Line | Ending::Break)
            && segment.length > segment.text.len();
        let (item, span) = match &line.moves[..] {
            [item] if has_line_end && !follows_moves => (item, 0..segment.length),
            [.., item, next] if line_ends(segment.text) == 0 => {
                let start = line.token_before(item.start)?.end;
                let spaces = text[start..].bytes().take_while(|&byte| byte == b' ').count();
                (item, start + spaces..line.token_before(next.start)?.end)
            }
            _ => return None,
        };
        let within = line.pieces.iter().filter(|(start, _)| span.contains(start));
        is_move_alone(within.map(|(_, piece)| piece)).then(|| Self::new(item, line, text, span))
    }

    /// The stencil of `item`, which lies in `span` of `text`.
    fn new(item: &Item, line: &Line, text: &str, span: Range<usize>) -> Self {
        let (mut holes, mut read) = (Vec::new(), span.start);
        for token in line.tokens.iter().filter(|token| span.contains(&token.start)) {
            let is_digits = text[token.span()].bytes().all(|byte| byte.is_ascii_digit());
            let other = is_digits.then_some((*token, Part::Other));
            let Some((own, part)) = parts(item).find(|(own, _)| own.start == token.start).or(other)
            else {
                continue;
            };
            // A number in other than plain digits stays as it is.
            if let Some(like) = own.kind.value().filter(|like| is_digits || !like.is_number()) {
                holes.push(Hole { before: Literal::new(&text[read..token.start]), part, like });
                read = token.end;
            }
        }
        let whole = &text[span.clone()];
        Self {
            holes,
            tail: Literal::new(&text[read..span.end]),
            candidate: item.candidate,
            line_ends: line_ends(whole),
            is_line: line.moves.len() == 1,
            ends_line: whole.ends_with(['\n', '\r']),
            needs_space: line.moves.len() > 1 && whole.ends_with(char::is_alphanumeric),
        }
    }

    /// Passes such a move, if `text` begins with one. The candidate then has its values.
    #[inline]
    pub(super) fn fit<'a>(&mut self, text: &'a str, spellings: &Spellings) -> Option<Cursor<'a>> {
        let mut cursor = Cursor { rest: text.as_bytes(), characters: 0 };
        let parts = &mut self.candidate.parts;
        for hole in &self.holes {
            cursor.pass(&hole.before)?;
            let value = match hole.like {
                Value::Number(_) => Value::Number(cursor.number()?),
                like => spellings.pass(&mut cursor, like)?,
            };
            match hole.part {
                Part::Number => parts.number = Some(value),
                Part::Label => parts.label = Some(value),
                Part::Disk => parts.disk = Some(value),
                Part::Source => parts.source = Some(value),
                Part::Target => parts.target = value,
                Part::Other => {}
            }
        }
        cursor.pass(&self.tail)?;
        let runs_on = self.needs_space && !cursor.rest.first().is_none_or(u8::is_ascii_whitespace);
        (!runs_on).then_some(cursor)
    }
}

/// Whether these are one move, and nothing that bears on its list.
fn is_move_alone<'a>(pieces: impl Iterator<Item = &'a Piece>) -> bool {
    let (mut depth, mut moves) = (0, 0);
    for piece in pieces {
        match piece {
            Piece::Move(candidate) if !candidate.is_doubted => moves += 1,
            Piece::Open(Bracket::Round | Bracket::Curly) => depth += 1,
            Piece::Close(Bracket::Round | Bracket::Curly) if depth > 0 => depth -= 1,
            Piece::Junk | Piece::ItemEnd => {}
            _ => return false,
        }
    }
    (depth, moves) == (0, 1)
}
