//! The kinds of token, and sets of them.

use std::ops::BitOr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    /// `1.5`, or a number past the limit on tokens: never a disk or a peg.
    Decimal,

    // Words that the lexer knows by their form.
    Letter,
    /// А, Б, В, Г or С alone.
    Cyrillic,
    /// Two pegs run together, as in `AC`.
    Pair,
    /// One of the caller's names for the pegs.
    Name,
    Unknown,

    // Words of the lexicon. `english` shows best what each kind is.
    Move,
    Moves,
    Answer,
    Verb,
    /// A verb that may tell of a move, and not only ask for one.
    Past,
    Disk,
    Disks,
    /// `диска`, which is plural after a number and singular elsewhere.
    DiskUnlessCounted,
    Peg,
    Pegs,
    From,
    To,
    On,
    /// `から`: the peg before it is the source.
    FromAfter,
    ToAfter,
    Source,
    Target,
    Spare,
    Step,
    /// `第`, which makes the next number an ordinal.
    Ordinal,
    Label,
    Width,
    /// `个`: the number before it is a count.
    Measure,
    Nth,
    Size,
    Side,
    Filler,
    Is,
    Back,
    Then,
    Or,
    Total,
    Times,
    State,
    Initial,
    Final,
    Aside,
    // No move has any of these.
    Empty,
    Rest,
    Repeat,
    Undo,
    Not,
    Wrong,
    Subject,
    Modal,
    All,
    Prose,

    Arrow,
    BackArrow,
    Dash,
    Comma,
    /// `、`, which also marks a step.
    ListComma,
    Semicolon,
    Bar,
    Slash,
    Colon,
    Equals,
    Stop,
    Hash,
    Hashes,
    Comment,
    BlockComment,
    Ellipsis,
    Open,
    Close,
    Operator,
    Symbol,
    /// One end of text that is struck out.
    Strike,
    /// All that is left of text that was struck out.
    Struck,

    Fence,
    Tag,
    Newline,
    /// It stands past the last token.
    End,
}

/// A set of kinds, as `From | To` makes one.
#[derive(Clone, Copy)]
pub(crate) struct Kinds(u128);

pub(crate) mod sets {
    use super::{Kind::*, Kinds};

    /// What may stand for a peg or a disk.
    pub(crate) const VALUE: Kinds = Kinds::of(&[Number, Letter, Cyrillic, Side, Name]);
    pub(crate) const WORD: Kinds = Kinds((2 << Prose as u8) - (1 << Letter as u8));
    pub(crate) const PROSE: Kinds = Kinds((2 << Prose as u8) - (1 << Empty as u8)).and(&[Unknown]);
    pub(crate) const SEPARATOR: Kinds = Kinds::of(&[Comma, ListComma, Semicolon, Bar]);
    pub(crate) const COMMENT: Kinds = Kinds::of(&[Hash, Hashes, Comment, BlockComment]);
    pub(crate) const LINE_END: Kinds = Kinds::of(&[Fence, Tag, Newline, End]);
    /// What a move may end before.
    pub(crate) const MOVE_END: Kinds =
        Kinds(LINE_END.0 | SEPARATOR.0 | COMMENT.0).and(&[Stop, Close, Ellipsis, Then, Struck]);
}

impl Kinds {
    const fn of(kinds: &[Kind]) -> Self {
        Self(0).and(kinds)
    }

    const fn and(self, kinds: &[Kind]) -> Self {
        let [first, rest @ ..] = kinds else { return self };
        Self(self.0 | 1 << *first as u8).and(rest)
    }

    #[inline(always)]
    pub(crate) fn contains(self, kind: Kind) -> bool {
        // With a constant set, one half of this is often known.
        let (low, high, bit) = (self.0 as u64, (self.0 >> 64) as u64, 1 << (kind as u8 % 64));
        if (kind as u8) < 64 { low & bit != 0 } else { high & bit != 0 }
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self(1 << kind as u8)
    }
}

impl<T: Into<Kinds>> BitOr<T> for Kinds {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Kinds>> BitOr<T> for Kind {
    type Output = Kinds;
    fn bitor(self, other: T) -> Kinds {
        Kinds::from(self) | other
    }
}
