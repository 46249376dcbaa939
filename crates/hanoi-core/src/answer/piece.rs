//! What a line offers: candidates for moves, and whatever else bears on a list.

use std::borrow::Cow;

use super::Slot;
use super::lex::{Bracket, Value};

/// The parts of a move, as tokens or as their values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parts<T> {
    /// The number that it begins with: its step, or perhaps its disk.
    pub number: Option<T>,
    /// Another value beside the pegs, which its column may show to be the disk.
    pub label: Option<T>,
    /// What is certainly the disk.
    pub disk: Option<T>,
    pub source: Option<T>,
    pub target: T,
}

impl<T> Parts<T> {
    pub(crate) fn new(disk: Option<T>, source: Option<T>, target: T) -> Self {
        Self { number: None, label: None, disk, source, target }
    }

    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Parts<U> {
        Parts {
            number: self.number.map(&change),
            label: self.label.map(&change),
            disk: self.disk.map(&change),
            source: self.source.map(&change),
            target: change(self.target),
        }
    }
}

/// How a move shows which part is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// By an arrow or by words.
    Marked,
    /// By keys, or by the header of a table.
    Keyed,
    /// `(move d1 d2 peg3)`, whose places may be disks.
    Action,
    /// By position alone. Rows are alike if they have as many values, and the same between the pegs.
    Row { values: u8, between: u32 },
    /// By position, in brackets.
    Tuple { values: u8 },
    /// A numbered heading, or the step from one printed state to the next.
    Implied,
}

/// The first word of a move, after its bullet and its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    None,
    Move,
    Disk,
    /// The hash of any other.
    Word(u32),
}

/// What the moves of a list have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub form: Form,
    pub opening: Opening,
    pub has_numbered_pegs: bool,
    /// Several words come before it that no move needs.
    pub is_in_prose: bool,
}

/// A move as it is written. What its values stand for is settled by the list that it joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub parts: Parts<Value>,
    pub pattern: Pattern,
    /// Its number is marked as a step, as in `3.` and `Step 3`.
    pub has_step: bool,
    /// It could be an accident of prose, so it takes three such to make a list.
    pub is_weak: bool,
    /// It says plainly that a disk goes somewhere, so a list of another pattern cannot pass it over.
    pub is_deed: bool,
    pub is_doubted: bool,
    pub wording: Option<Wording>,
}

/// The very words around a move, which tell one that follows a prompt from a sentence about one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    /// The hashes of the two words before its first value, nearest first.
    pub before: [Option<u32>; 2],
    /// The hash of the words and signs between its values.
    pub within: u32,
    pub words_after: u8,
}

impl Wording {
    /// Whether this is `other`, with or without a prompt before it.
    pub(crate) fn ends_as(self, other: Self) -> bool {
        let agrees = |at: usize| other.before[at].is_none() || self.before[at] == other.before[at];
        agrees(0)
            && agrees(1)
            && (self.within, self.words_after) == (other.within, other.words_after)
    }
}

impl Candidate {
    /// A move whose parts leave no doubt.
    pub(crate) fn plain(form: Form, parts: Parts<Value>) -> Self {
        let has_numbered_pegs =
            form != Form::Action && parts.source.unwrap_or(parts.target).is_number();
        let pattern =
            Pattern { form, opening: Opening::None, has_numbered_pegs, is_in_prose: false };
        let (has_step, is_weak, is_doubted) = (false, false, false);
        Self { parts, pattern, has_step, is_weak, is_deed: true, is_doubted, wording: None }
    }

    #[inline]
    pub(crate) fn is_implied(&self) -> bool {
        self.pattern.form == Form::Implied
    }

    pub(crate) fn number(&self) -> Option<i64> {
        match self.parts.number {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// Whether the two may be one move, told twice. Numbers may count from 0 or from 1.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let (own, other) = (self.parts, other.parts);
        let disks_differ = match (own.disk, other.disk) {
            (Some(Value::Number(a)), Some(Value::Number(b))) => a != b,
            _ => false,
        };
        let agree_from = |base| {
            let same = |a, b| usual_peg(a, base) == usual_peg(b, base);
            same(own.target, other.target)
                && own.source.zip(other.source).is_none_or(|(a, b)| same(a, b))
        };
        !disks_differ && (agree_from(0) || agree_from(1))
    }
}

/// The peg that a value most often means, from 0.
pub(crate) fn usual_peg(value: Value, base: i64) -> Option<i64> {
    Some(match value {
        Value::Number(number) => number.saturating_sub(base),
        Value::Letter(letter) => {
            i64::from(u32::from(letter.to_ascii_uppercase())) - i64::from(b'A')
        }
        Value::Side(peg) | Value::Role(peg) | Value::Name(peg) | Value::Index(peg) => peg.into(),
        _ => return None,
    })
}

/// The disks of each peg, as they are printed.
pub(crate) type Stacks = Vec<Vec<i64>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Move(Candidate),
    /// It has half of a move, and opens in this way.
    Broken(Opening),
    /// A numbered item, or else a row of a table, that is no move.
    BadItem(Option<i64>),
    /// `from: A`, alone on its line.
    Field(Slot, Value),
    /// One peg of a state, with its disks unless they are letters or words.
    Stack(Value, Option<Vec<i64>>),
    /// A state. One that has words beside it may repeat the one before.
    State {
        stacks: Stacks,
        is_labelled: bool,
    },
    /// A count of moves, in digits, and whether that is all of its line.
    Total {
        digits: String,
        is_bare: bool,
    },
    Ellipsis,
    Arithmetic,
    /// A negation or a question mark, in the rest of a line whose moves have been read.
    Doubt,
    /// `Final answer:`
    Declaration,
    /// The header or the end of a table.
    Boundary,
    Fence,
    Open(Bracket),
    Close(Bracket),
    /// Anything that is no move or bracket. It matters only as an item of a list in brackets.
    Junk,
    /// A comma or a line end.
    ItemEnd,
    Prose,
    /// Prose that may stand between `Final answer:` and its list.
    Heading,
    Blank,
}

/// Where something stands in the answer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place<'a> {
    pub line: u64,
    /// How many characters precede it.
    pub offset: u64,
    /// Its line, or its own part of a long one.
    pub excerpt: Cow<'a, str>,
}

impl Place<'_> {
    pub(crate) fn kept(&self) -> Place<'static> {
        Place { line: self.line, offset: self.offset, excerpt: self.excerpt.to_string().into() }
    }
}

/// Why a list cannot be played past some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoMove,
    OtherPattern,
    Doubted,
    Ellipsis,
    Arithmetic,
    NoSource,
    UnknownPeg,
    WrongPlace,
    NoSingleMove,
    EitherBase,
    Format,
    Count,
    CutOff,
}

impl Flaw {
    pub(crate) fn message(self) -> &'static str {
        match self {
            Self::NoMove => {
                "this is an item of the list, but not one disk's move, such as \"Move disk 1 from \
                 A to C\""
            }
            Self::OtherPattern => {
                "this tells of a move, but not as the list's moves do: write it as they are, or \
                 leave it out"
            }
            Self::Doubted => "this move is negated, struck out, questioned or run into another",
            Self::Ellipsis => "an ellipsis stands for more moves, but the goal is already reached",
            Self::Arithmetic => "this computes a list: write out every move",
            Self::NoSource => "this move says neither which disk moves nor which peg it leaves",
            Self::UnknownPeg => {
                "this move has a word for a peg that does not fit the puzzle; if the answer has \
                 its own words for the pegs, give their names"
            }
            Self::WrongPlace => "this names a place that its disk does not leave or land on",
            Self::NoSingleMove => "no single move leads to this state from the one before",
            Self::EitherBase => {
                "the pegs could count from 0 or from 1: give a peg base, or name the format"
            }
            Self::Format => {
                "this is not in the format or template that was given, which is read strictly; \
                 give none to read any notation, or, if the answer has its own names for the pegs, \
                 give those"
            }
            Self::Count => "the number of moves is not the one that the answer states",
            Self::CutOff => "this move is cut off",
        }
    }
}
