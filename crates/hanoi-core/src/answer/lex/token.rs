//! The tokens that an answer is cut into.

use crate::answer::kind::{Kind, Kinds};
use crate::answer::lexicon::{ENGLISH, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
    /// TeX's `\boxed{`.
    Boxed,
}

/// An element that decides which part of the text counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Element {
    Think,
    /// `reasoning` and its like, each with a number of its own.
    Draft(usize),
    Answer,
}

/// What tells a token from others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    None,
    /// An integer, which saturates.
    Number(i64),
    /// The place of a letter, a side, a size or an ordinal in its series, from 0.
    Place(u8),
    Pair(u8, u8),
    /// A hash of an unknown word.
    Spelling(u64),
    Bracket(Bracket),
    Begin(Element),
    Finish(Element),
    /// `<s>` strikes text out only if its other end follows, since it also begins a model's output.
    Doubtful,
}

/// What lies between a token and the one before, and is no token itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Spaces and tabs.
    pub gap: u8,
    pub tabs: u8,
    pub quote: bool,
    pub bold: bool,
    /// A double quote has opened on this line and not closed.
    pub in_string: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub value: Value,
    /// Its meanings, if it is a word of the lexicon.
    pub entry: Option<&'static Entry>,
    /// The peg that the caller has given this name. A token that has one is a `Name` too.
    pub name: Option<u8>,
    /// It begins with a small letter.
    pub lower: bool,
    pub marks: Marks,
    /// For an opening bracket, how many tokens on it closes; 0 if that is not in sight.
    pub span: u16,
    /// Where it begins in the text at hand, and its bytes.
    pub at: u32,
    pub length: u16,
    pub line: u64,
}

pub(super) fn meant((kind, place): (Kind, u8)) -> (Kind, Value) {
    (kind, if kind == Kind::Number { Value::Number(place.into()) } else { Value::Place(place) })
}

impl Token {
    pub(crate) const END: Self = Self::new(Kind::End, Value::None);

    pub(super) const fn new(kind: Kind, value: Value) -> Self {
        let marks = Marks { gap: 0, tabs: 0, quote: false, bold: false, in_string: false };
        let (entry, name) = (None, None);
        Self { kind, value, entry, name, lower: false, marks, span: 0, at: 0, length: 0, line: 0 }
    }

    /// Gives it a meaning from the lexicon.
    pub(crate) fn meaning(self, meaning: (Kind, u8)) -> Self {
        let (kind, value) = meant(meaning);
        Self { kind, value, ..self }
    }

    #[inline(always)]
    pub(crate) fn is(&self, kinds: impl Into<Kinds>) -> bool {
        let kinds = kinds.into();
        kinds.contains(self.kind) || kinds.contains(Kind::Name) && self.name.is_some()
    }

    pub(crate) fn number(&self) -> Option<i64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub(crate) fn place(&self) -> i64 {
        if let Value::Place(place) = self.value { place.into() } else { -1 }
    }

    pub(crate) fn is_letter(&self, letter: u8) -> bool {
        self.kind == Kind::Letter && self.value == Value::Place(letter - b'a')
    }

    pub(crate) fn opens(&self, bracket: Bracket) -> bool {
        self.kind == Kind::Open && self.value == Value::Bracket(bracket)
    }

    /// Whether it is a number in words.
    pub(crate) fn is_spelled(&self) -> bool {
        self.kind == Kind::Number && self.entry.is_some()
    }

    /// Whether it is in the lexicon, and not in English.
    pub(crate) fn is_foreign(&self) -> bool {
        self.entry.is_some_and(|entry| entry.meanings[ENGLISH].is_none())
    }

    pub(crate) fn is_spaced(&self) -> bool {
        self.marks.gap > 0
    }
}
