//! The vocabulary of the reader.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

/// Something that can stand for a step, a disk or a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// It saturates, so that no number wraps.
    Number(i64),
    Letter(char),
    /// Left, middle or right.
    Side(u8),
    /// A tower's source, auxiliary or destination.
    Role(u8),
    /// One of the caller's names.
    Name(u8),
    /// A peg by its index, as in "the second peg".
    Index(u8),
    /// The peg that this disk is on, as in "onto disk 2".
    PlaceOf(i64),
    /// The disk that a word such as "largest" means.
    Size(i64),
    /// These stand for the disk that they first move: "red", and "first" in "the first disk".
    Colour(u8),
    Ordinal(u8),
}

impl Value {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub(crate) fn is_small_letter(self) -> bool {
        matches!(self, Self::Letter(letter) if letter.is_lowercase())
    }

    pub(crate) fn is_word_for_peg(self) -> bool {
        matches!(self, Self::Side(_) | Self::Role(_) | Self::Name(_) | Self::Index(_))
    }

    pub(crate) fn is_word_for_disk(self) -> bool {
        matches!(self, Self::Size(_) | Self::Colour(_) | Self::Ordinal(_))
    }

    pub(crate) fn may_be_peg(self) -> bool {
        !self.is_word_for_disk()
    }

    /// Whether the two are written in the same way, as the two pegs of one move are.
    pub(crate) fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Number(_), Self::Number(_)) => true,
            (Self::Letter(a), Self::Letter(b)) => a.is_lowercase() == b.is_lowercase(),
            _ => self.is_word_for_peg() && other.is_word_for_peg(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
    /// `\boxed{`, which a curly bracket closes.
    Boxed,
}

/// What a token is. The file `words` lists the words of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Value(Value),

    // What marks a peg.
    From,
    To,
    On,
    /// Japanese and Korean put these after the peg.
    FromAfter,
    ToAfter,
    Arrow,
    BackArrow,
    /// These mark a value that follows them, and are otherwise pegs themselves.
    Source,
    Spare,
    Target,
    Start,
    Goal,

    // Other words.
    Move,
    Moves,
    Step,
    Disk,
    /// More than one disk.
    Many,
    Peg,
    /// "First", "second" and so on, from 1.
    Nth(u8),
    /// 第, which makes the next number an ordinal.
    Ordinal,
    /// A word such as 个, between a number and what it counts.
    Measure,
    Total,
    /// A count that is not the answer's own, such as a minimum.
    Bound,
    Answer,
    State,
    /// "Initial" or "before", which make a printed state the start.
    Initial,
    Empty,
    Not,
    /// A negation, or short for "number".
    No,
    Then,
    /// "And so on", "repeat".
    Etcetera,
    Filler,
    /// A word that is not known.
    Word,

    // Signs.
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Stop,
    Question,
    Bar,
    Tab,
    Slash,
    Dash,
    Hash,
    Comment,
    Ellipsis,
    Operator,
    /// A strike-through, or a cross.
    Strike,
    /// A line end within brackets.
    Break,
    Symbol,
    /// What lies before the first token and after the last.
    End,
}

impl Kind {
    pub(crate) fn value(self) -> Option<Value> {
        match self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn number(self) -> Option<i64> {
        match self {
            Self::Value(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn marks_source(self) -> bool {
        matches!(self, Self::From | Self::FromAfter | Self::Source | Self::Start)
    }

    pub(crate) fn marks_target(self) -> bool {
        matches!(self, Self::To | Self::ToAfter | Self::Arrow | Self::Target | Self::Goal)
    }

    pub(crate) fn marks_peg(self) -> bool {
        self.marks_source() || self.marks_target() || self == Self::BackArrow
    }

    pub(crate) fn is_doubt(self) -> bool {
        matches!(self, Self::Not | Self::Strike | Self::Question)
    }

    pub(crate) fn is_square(self) -> bool {
        matches!(self, Self::Open(Bracket::Square) | Self::Close(Bracket::Square))
    }

    /// Whether it is a word that no move needs.
    pub(crate) fn is_prose(self) -> bool {
        use Kind::*;
        matches!(self, Word | Moves | Total | Bound | Answer | State | Initial | Empty | Not | No)
    }

    /// Whether it may part one move from the next.
    pub(crate) fn separates(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::Stop | Self::Break)
    }

    /// Whether it says nothing by itself.
    pub(crate) fn is_punctuation(self) -> bool {
        use Kind::*;
        self.separates() || matches!(self, Open(_) | Close(_) | Colon | Equals | Bar | Tab | Dash)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Where it lies in the text, in bytes.
    pub start: usize,
    pub end: usize,
    /// Which string in double quotes it is in, counted from 1; or 0.
    pub string: u16,
    /// The peg that it names, if the caller's name for a peg is also a word such as "from".
    pub name: Option<u8>,
    /// The hash of its text.
    pub spelling: u32,
    /// It is a value that a word for "disk" goes with.
    pub is_disk: bool,
}

impl Token {
    pub(crate) fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    pub(crate) fn is_spelled(&self, text: &str) -> bool {
        self.spelling == hash([text])
    }
}

pub(crate) fn hash(items: impl IntoIterator<Item: Hash>) -> u32 {
    let mut hasher = FxHasher::default();
    items.into_iter().for_each(|item| item.hash(&mut hasher));
    hasher.finish() as u32
}

/// Looks at tokens by their index, with [`Kind::End`] beyond both ends.
pub(crate) trait Tokens {
    fn kind(&self, index: usize) -> Kind;
    /// The kind of the token before this one.
    fn before(&self, index: usize) -> Kind;
    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool;
    fn count(&self, wanted: impl Fn(Kind) -> bool) -> usize;
    /// The first index from this one whose token is not to be passed.
    fn past(&self, index: usize, passed: impl Fn(Kind) -> bool) -> usize;
}

impl Tokens for [Token] {
    fn kind(&self, index: usize) -> Kind {
        self.get(index).map_or(Kind::End, |token| token.kind)
    }

    fn before(&self, index: usize) -> Kind {
        index.checked_sub(1).map_or(Kind::End, |index| self.kind(index))
    }

    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        self.iter().any(|token| wanted(token.kind))
    }

    fn count(&self, wanted: impl Fn(Kind) -> bool) -> usize {
        self.iter().filter(|token| wanted(token.kind)).count()
    }

    fn past(&self, index: usize, passed: impl Fn(Kind) -> bool) -> usize {
        (index..self.len()).find(|&at| !passed(self[at].kind)).unwrap_or(self.len().max(index))
    }
}
