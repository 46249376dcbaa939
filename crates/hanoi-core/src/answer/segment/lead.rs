//! What may stand before a move: bullets, joining words and the marks of a step.

use super::cursor::{Cursor, need};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::{Bracket::Round, Value};

#[derive(Clone, Copy)]
pub(crate) struct Lead<'a> {
    /// The token after it.
    pub end: Cursor<'a>,
    /// It numbers a step.
    pub marked: bool,
    /// The number in `3:` or `[3]`, which is the disk unless it counts the steps.
    pub label: Option<i64>,
}

/// The lead that begins at `start`. `in_round` says that a `)` would close a bracket.
#[inline]
pub(crate) fn lead(start: Cursor<'_>, in_round: bool) -> Lead<'_> {
    let (mut at, mut marked, mut label) = (start, false, None);
    if start.is(Number | Open) && start[-1].is(LINE_END) {
        at = past_log_prefix(start).unwrap_or(start);
    }
    while at.index < start.index + 32 && (at.is(Number) || !at.is(Name)) {
        if let Some((end, number)) = step(at, in_round) {
            (at, marked, label) = (end, true, number.or(label));
            continue;
        }
        at = match at.kind {
            Dash | Symbol | Operator | Arrow | Slash | Colon | Stop | Struck | Then => at + 1,
            Comma | ListComma | Semicolon | Bar => at + 1,
            Nth if !at[1].is(Peg | Disk | Size | To | FromAfter | Arrow) => at + 1,
            Move | Moves if at[1].is(Colon | Equals) => at + 2,
            // `robot.move(A, C)`
            Unknown if at[1].is(Stop) && at[2].is(Move) && !at[2].is_spaced() => at + 2,
            // A tag such as `[INFO]`, or a ticked box.
            Open if (at[1].is(Unknown) || at[1].is_letter(b'x'))
                && at.span == 2
                && is_prefix(at) =>
            {
                at + 3
            }
            _ => break,
        };
    }
    Lead { end: at, marked, label }
}

/// Where the message begins in a line of a log: `2024-03-01 12:00:01 INFO Move disk 1...`.
fn past_log_prefix(start: Cursor<'_>) -> Option<Cursor<'_>> {
    let colon = start.take(10).find(Colon)?;
    need(
        colon[2].is(Colon)
            && [-1, 1].iter().all(|&at| colon[at].length == 2 && colon[at].is(Number)),
    )?;
    // Levels and names are unknown words. One directly before an arrow may be a verb: "Solving A->C".
    let ends =
        |at: &Cursor<'_>| begins_move(*at) || at.is(LINE_END | WORD) && !at.is(Unknown | Letter);
    let end = (start + (colon.index + 4)).each().take(16).find(ends)?;
    (begins_move(end) && !(end.is(VALUE) && end[-1].is(Unknown))).then_some(end)
}

fn begins_move(at: Cursor<'_>) -> bool {
    at.is(Move | Verb | Past | Disk | Step) || at[1].is(Arrow)
}

/// Whether something follows the bracket that opens at `at`.
fn is_prefix(at: Cursor<'_>) -> bool {
    at.closing().is_some_and(|close| close[1].is(WORD | Number | Colon | Stop))
}

/// The end of the step's mark at `at`, and its number if that may be a disk.
#[inline]
fn step(at: Cursor<'_>, in_round: bool) -> Option<(Cursor<'_>, Option<i64>)> {
    let closes = |own| at[own].is(Close) && at[own].value == Value::Bracket(Round) && !in_round;
    let dash = |own| at[own].is(Dash) && at[own].is_spaced() && !at[own + 1].is(Number);
    let end = match (at.kind, at[1].kind) {
        (Step, _) => {
            let number = (at + 1).skip(Label | Hash | Colon | Equals | Stop | Dash);
            need(number.is(Number | Decimal))?;
            let of = number[1].is(Slash) || number[1].is(Filler | From) && number[3].is(Colon);
            number + if of && number[2].is(Number) { 3 } else { 1 }
        }
        // `moves[3] =`
        (Move | Moves, Open) if at[2].is(Number) && at[4].is(Equals) => at + 5,
        (Move, Hash) if at[2].is(Number) => at + 3,
        (Move, Label) if at[2].is(Number) && !at[3].is(From) => at + 3,
        (Move, Number) if at[2].is(Colon | Stop | Equals) || dash(2) || closes(2) => at + 3,
        (Move, Number) if at[2].is(Slash) && at[4].is(Colon) => at + 5,
        (Move, Colon) if at[2].is(Number) && dash(3) => at + 4,
        (Hash, Number) if !at[1].is_spaced() => at + 2,
        // `count=3`, `3/7`
        (Total, Equals) | (Number, Slash)
            if at[2].is(Number) && at[3].is_spaced() && begins_move(at + 3) =>
        {
            at + 3
        }
        (Ordinal, Number) if at[2].is(Step) => at + 3,
        (Nth, Step | Move) if at[2].is(Colon) => at + 3,
        (Letter, _) if closes(1) && at[2].is(WORD) => at + 2,
        (Decimal, Move | Verb | Disk | Stop | Colon) => at + 1,
        (Number, next) if next == Colon || next == Hash && !at[1].is_spaced() || dash(1) => {
            return Some((at + 2, at.number()));
        }
        (Number, next) if next == Stop || closes(1) || next == ListComma && !at[2].is(Number) => {
            at + 2
        }
        // `3rd move:`, `3手目`, `3단계:`
        (Number, Label | Step | Dash) => {
            let noun = (at + 1).skip(Label | Dash);
            let colon = Some((noun + 1).skip(Label | Filler | Move)).filter(|end| end.is(Colon));
            let ordinal = noun.is(Step) && (noun[-1].is(Label) || noun[1].is(Label));
            need(noun.is(Step | Move)).and(colon.or(ordinal.then(|| (noun + 1).skip(Label))))?
        }
        (Open, Number) if at.span == 2 && is_prefix(at) => {
            return Some((at + 3, at[1].number().filter(|_| !at.opens(Round))));
        }
        (Open, Number) if at.span == 4 && at[2].is(Slash) && begins_move(at + 5) => at + 5,
        // `[Step 3]`, `【第3步】`
        (Open, Step | Ordinal | Move | Hash | Number) if at.span < 6 && is_prefix(at) => {
            let inside = at.inside()?;
            need(inside.count(Number) == 1 && (inside + 1).only(Number | Step | Label | Hash))?;
            at.closing()? + 1
        }
        _ => return None,
    };
    Some((end, None))
}
