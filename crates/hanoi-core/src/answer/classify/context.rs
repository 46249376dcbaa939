//! What the tokens before and after a move or a list say about it.

use crate::answer::item::Flaw::{self, *};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::Value;
use crate::answer::segment::{Cursor, need};
use crate::answer::syntax::{Found, Shape, disk_in_bracket, falls, phrase, stack, state, tuple};

/// What the words before a colon lead one to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    Anything,
    /// `Final answer:`
    TheAnswer,
    /// `State:`. Bare values are then no move, unless they are letters among moves.
    AState,
    /// `Start:`. The same, and a state is the puzzle's own.
    TheStart,
    /// `Peg C holds:`. Bare values are no move.
    Contents,
    /// `Goal:`, `Example:`
    AnAside,
    /// `Never:`
    Negation,
    /// `Wrong:`
    Mistake,
    /// One of those two on the line before, or `Do not move disk 1:`. It may be about something else.
    Doubt,
}

/// The last few words before `end`, and before any colon or equals sign there.
pub(super) fn label(end: Cursor<'_>) -> Cursor<'_> {
    let end = end + -i32::from(end[-1].is(Colon | Equals));
    (end + -((1..9).take_while(|&back| end[-back].is(WORD | Number)).count() as i32)).until(end)
}

impl Prompt {
    pub(super) fn denies(self) -> bool {
        matches!(self, Self::Negation | Self::Mistake | Self::Doubt)
    }

    pub(super) fn of(label: Cursor<'_>) -> Self {
        let short = label.len() < 5;
        let plain = label.only(
            Not | Wrong
                | Filler
                | Is
                | Then
                | Move
                | Verb
                | Modal
                | Subject
                | Prose
                | Final
                | Answer
                | Moves,
        );
        match label.last().kind {
            _ if label.has(Not) && label.has(Wrong) => Self::Anything,
            _ if plain && label.has(Not) => Self::Negation,
            _ if plain && label.has(Wrong) => Self::Mistake,
            _ if label.skip(Prose | Subject | Modal).is(Not) => Self::Doubt,
            _ if plain && label.has(Answer) => Self::TheAnswer,
            Aside => Self::AnAside,
            Move | Moves | Step => Self::Anything,
            _ if label.is(Disks) => Self::Contents,
            _ if label.has(Peg | Pegs | Side) && !label.has(Move | Verb | Step | To) => {
                Self::Contents
            }
            _ if short && label.has(Initial | Source | Target | Aside) => Self::TheStart,
            _ if short && label.has(State | Final | Spare)
                || label.len() == 1 && label.is(Letter) =>
            {
                Self::AState
            }
            _ => Self::Anything,
        }
    }
}

/// Whether `moves =` or the like comes before the bracket at `open`.
pub(super) fn names_list(open: Cursor<'_>) -> bool {
    open[-1].is(Equals | Colon) && open[-2].is(Moves | Answer)
}

/// Whether the line from `start` is bold from end to end, as a heading is.
pub(super) fn is_bold(start: Cursor<'_>) -> bool {
    let end = (start + 1).take(64).each().find(|at| at.marks.bold || at.is(LINE_END));
    start.marks.bold && end.is_some_and(|end| end.is(Newline) && end.marks.bold)
}

/// The height of the stack at `at` and the token after it, if its numbers fall as a stack's do.
pub(super) fn lone_stack(at: Cursor<'_>) -> Option<(usize, Cursor<'_>)> {
    stack(at).filter(|(disks, _)| falls(disks, at)).map(|(disks, end)| (disks.len(), end))
}

/// Whether the words from `end` negate what comes before: "is not allowed", `しない`.
pub(super) fn is_denied(end: Cursor<'_>) -> bool {
    let not = end.skip(Filler | Is | Modal | Move | Verb);
    let instead = (not + 1).skip(Filler | Peg | From | To | On | Disk);
    let of_the_verb = not.index > end.index || !not.is_spaced() && end[-1].is(Move | Verb | Filler);
    not.is(Not) && !instead.is(VALUE) && (of_the_verb || !not[1].is(PROSE))
}

/// Whether a remark that takes back the move before it begins at `end`: "# wrong", "(don't do this)".
/// It is one word or set phrase, since a longer negation is mostly about something else.
pub(super) fn retracts(end: Cursor<'_>) -> bool {
    let remark = end.skip(COMMENT | Open | Dash | Comma);
    remark.is(Not | Wrong) && remark[1].is(LINE_END | Close | Stop | Comma)
}

/// Whether the ellipsis that begins `clause` stands for moves, and does not just lead into prose.
pub(super) fn elides(clause: Cursor<'_>) -> bool {
    clause.is(Ellipsis)
        && (!clause.has(PROSE) || clause.has(Rest | Repeat | Moves | Step | Move | Open | Arrow))
}

/// Whether `at` asks for more of the same: `x2`, "three times", `(twice)`, `[truncated]`.
pub(super) fn repeats(at: Cursor<'_>) -> bool {
    let times = |at: Cursor<'_>| {
        let sign = (at.is(Operator) || at.is_letter(b'x'))
            && at[1].is(Number)
            && at[2].is(LINE_END | Close);
        sign || at.is(Number) && at[1].is(Times) || at.is(Undo) && !at[1].is(WORD)
    };
    let plain = Rest | Repeat | Then | Filler | Moves | Step | Number;
    let words = |at: Cursor<'_>| at.has(Repeat) && at.only(plain) && at.number() != Some(0);
    at.inside().map_or(times(at), |inside| times(inside) || words(inside))
}

/// Whether code that changes a list begins at `at`: `moves.append(...)`, `moves = moves * 2`.
pub(super) fn changes_list(at: Cursor<'_>) -> bool {
    let method = at[1].is(Stop) && !at[2].is_spaced() && at[3].is(Open);
    let computed = at[1].is(Equals) && at[2].is(Moves) && !at[3].is(LINE_END);
    at.is(Moves) && (method || computed)
}

/// What carries a list on past the bracket at `close`, on the same line.
pub(super) fn past_list(close: Cursor<'_>) -> Option<(Flaw, Cursor<'_>)> {
    let next = (close + 1).skip(Comma | Symbol | Then);
    let flaw = match next.kind {
        _ if next.is(Operator | Repeat) || next.is(Dash) && next[2].is(Open) || repeats(next) => {
            Arithmetic
        }
        _ if is_denied(next) => Retracted,
        // `[::-1]`, `.reverse()`
        Open if (next + 1).past(Number).is(Colon) => Arithmetic,
        Stop if next[1].lower && !next[1].is_spaced() => Arithmetic,
        Ellipsis if next[1].is(LINE_END) => Elided,
        Open => tuple(next).filter(|_| state(next, false).is_none()).and(Some(Outside))?,
        _ => phrase(next)
            .filter(|found| found.end.is(MOVE_END) && !next.is(From))
            .and(Some(Outside))?,
    };
    Some((flaw, next))
}

/// Whether the box at `at` is offered beside another: `\boxed{A B} or \boxed{A C}`.
pub(super) fn is_hedge(at: Cursor<'_>) -> bool {
    at.is(Open) && at[-1].is(Or) && at[-2].is(Close)
}

/// How the text goes on so that it is not the move that it begins with: `A->B->C`, `A->B or C`.
pub(super) fn runs_on(&Found { raw, shape, end }: &Found<'_>) -> Option<Flaw> {
    let other = (end + 1).skip(Peg | Filler | To | Move | Disk | From);
    need(!end.is(LINE_END))?;
    if end.skip(Is | Filler | Open | Dash | BackArrow | Comma | Colon).is(Wrong)
        || retracts(end)
        || end.is(Strike) && end.value != Value::Doubtful
    {
        return Some(Retracted);
    }
    let garbled = match end.kind {
        _ if !end.is(Open) && repeats(end) => true,
        Or => other.is(VALUE | Open),
        Arrow | To => other.is(VALUE) && state(end + 1, false).is_none(),
        Slash | Dash => !end.is_spaced() && other.is(VALUE) && !other[1].is(Arrow | To),
        // "and back", but not "and back to the start of the loop".
        Then => end.skip(Then).is(Back) && end.skip(Then | Back).is(MOVE_END),
        Open => end[1].is(Or) && end[2].is(VALUE) || raw.disk_differs(disk_in_bracket(end)),
        // `C2` and `3_0` are no pegs, though the next step may follow without a space.
        Number | Decimal => {
            !end.is_spaced() && end[-1].is(VALUE) && (end + 1).skip(Stop).is(LINE_END)
        }
        _ => end.is(Letter | Unknown) && shape != Shape::Bracketed && !end.is_spaced() && end.lower,
    };
    garbled.then_some(Garbled)
}
