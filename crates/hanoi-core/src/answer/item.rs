//! What a text is made of, once it has been classified.

use super::lex::{Token, Value};
use super::syntax::{RawMove, Stacks};

/// Where a move stands, which decides whether it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// Bare values that may be prose or a stack. It is played, but never taken to carry on a list.
    Bare,
    /// After a label such as `Goal:`. It is played only if other moves came before it.
    Aside,
    /// `Source: A, Target: C`. As the first move it states the task, unless the next is like it.
    Preface,
    /// `### Step 1: ...`. It is played only if the text has no other move.
    Heading,
    /// In a sentence of prose. It is played only if the text has no other move, nor a heading.
    Mention,
    /// Alone in a `\boxed{}`, and whether as a numbered step.
    Boxed {
        step: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stated {
    pub raw: RawMove,
    pub role: Role,
    /// If it is a bare row that begins with a number, how many cells it has; else 0.
    pub width: u8,
}

/// Why something meant as a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Garbled,
    CutOff,
    Cell,
    NoSource,
    UnknownPeg,
    Language,
    Narrated,
    Tower,
    Elided,
    Retracted,
    Arithmetic,
    Outside,
    TooDeep,
    NoSingleMove,
    WrongPlace,
    EitherBase,
    EitherAlphabet,
    Format,
    Count,
}

impl Flaw {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Garbled => {
                "this is meant as a move but cannot be read as one: name one source and one \
                 target, as in \"Move disk 1 from A to C\""
            }
            Self::CutOff => "this move is cut off",
            Self::Cell => {
                "this move lacks its source or its target, or has a part that is no disk or peg"
            }
            Self::NoSource => "this move does not say which peg the disk comes from",
            Self::UnknownPeg => {
                "this move has a word that is no peg where a peg should be; if the answer has its \
                 own words for the pegs, give their names"
            }
            Self::Language => "this looks like a move in words that are not known: give a template",
            Self::Narrated => "this move is told in prose, unlike the others: write it as they are",
            Self::Tower => "this moves several disks at once: write out a move for each",
            Self::Elided => "an ellipsis stands for more moves, but the goal is already reached",
            Self::Retracted => "this move is marked as wrong or struck out in part: leave it out",
            Self::Arithmetic => "this computes a list: write out every move",
            Self::Outside => "this move comes after the end of the list",
            Self::TooDeep => "brackets are nested past the limit of 64",
            Self::NoSingleMove => "no single move leads to this state from the one before",
            Self::Format => {
                "this is not in the format or template that was given, which is read strictly; \
                 give none to read any notation, or, if the answer has its own names for the pegs, \
                 give those"
            }
            Self::WrongPlace => "this names a place that its disk does not leave or land on",
            Self::EitherBase => "the pegs could count from 0 or from 1: give a peg base of 0 or 1",
            Self::EitherAlphabet => "В could be the second peg or the third: give the pegs' names",
            Self::Count => "the number of moves is not the one that the answer states",
        }
    }
}

/// What would show that something is not a malformed move after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unless {
    Never,
    /// It comes before the first move. This goes for all that follow too.
    Early,
    /// Moves are indented under it: "move the rest to C" may be their heading.
    Heads,
    /// It tells of this move in other words, and the one before it or after it is the same.
    Retells(RawMove),
    /// Anything follows it, as after `Step 4:`.
    Continued,
}

/// Everything but a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Malformed(Flaw, Unless),
    /// A malformed move whose role is [`Role::Heading`].
    MalformedHeading(Flaw),
    /// A printed state, and whether its label makes it the puzzle's start or goal.
    State {
        stacks: Stacks,
        of_puzzle: bool,
        /// The step that its label says it follows: `After move 3:`.
        after: Option<i64>,
    },
    Total(i64),
    /// A number alone on its line: a total, or a row that was cut off.
    Number(i64),
    /// `[]`, a header or a rule.
    Nothing,
    /// A comment, a picture, or a part of a state.
    Remark,
    Prose,
    /// `Final answer:`
    AnswerLabel,
    ListOpens,
    /// The list may have words on both sides of it in a sentence.
    ListCloses {
        in_sentence: bool,
    },
    Fence,
    Tag(Value),
}

/// Where something was read: a line, and a byte offset in text that holds it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place<'a> {
    pub line: u64,
    pub indent: u8,
    pub text: &'a str,
    pub at: usize,
}

/// The most characters that an excerpt shows before its place.
pub(super) const BEFORE: usize = 40;

impl Place<'_> {
    /// The line, or of a long one the part near the place.
    pub(super) fn excerpt(&self) -> String {
        let in_line = |c: &char| !matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let (before, after) = self.text.split_at(self.at);
        let length = before.chars().rev().take_while(in_line).take(BEFORE + 1).map(char::len_utf8);
        let cut = length.clone().count() > BEFORE;
        let mut excerpt =
            String::from(if cut { "… " } else { &before[self.at - length.sum::<usize>()..] });
        let mut after = after.chars().take_while(in_line);
        excerpt.extend(after.by_ref().take(2 * BEFORE));
        excerpt.extend(after.next().map(|_| '…'));
        excerpt.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned()
    }
}

pub(crate) trait Sink {
    fn stated(&mut self, stated: &Stated, place: &Place);
    fn item(&mut self, item: Item, place: &Place);
}

/// A sink, with what it takes to tell it where a token is.
pub(super) struct Out<'a> {
    pub sink: &'a mut dyn Sink,
    pub text: &'a str,
    pub indent: u8,
}

impl<'a> Out<'a> {
    pub(super) fn place(&self, token: &Token) -> Place<'a> {
        Place { line: token.line, indent: self.indent, text: self.text, at: token.at as usize }
    }

    pub(super) fn item(&mut self, item: Item, token: &Token) {
        self.sink.item(item, &self.place(token));
    }

    pub(super) fn stated(&mut self, raw: RawMove, role: Role, width: u8, token: &Token) {
        self.sink.stated(&Stated { raw, role, width }, &self.place(token));
    }
}
