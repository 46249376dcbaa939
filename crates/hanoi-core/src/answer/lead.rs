//! What may stand before a move: bullets, joining words and the marks of a step.

use super::phrase::Found;
use super::token::Kind::*;
use super::token::{ROUND, Token, Tokens, UNNAMED};

#[derive(Clone, Copy)]
pub(super) struct Lead {
    /// The index of the token after it.
    pub end: usize,
    /// It numbers a step.
    pub marked: bool,
    /// The number in `3:` or `[3]`, which is the disk unless it counts the steps.
    label: Option<i64>,
}

impl Lead {
    /// Gives the move that follows its label, unless it names its own disk.
    #[inline]
    pub(super) fn label(&self, mut found: Found) -> Found {
        if found.written.disk.is_none() && self.label.is_some() {
            (found.written.disk, found.written.maybe_step) = (self.label, true);
        }
        found
    }
}

/// The lead that begins at `start`. `in_round` says that a `)` would close a bracket.
#[inline]
pub(super) fn lead(tokens: &[Token], start: usize, in_round: bool) -> Lead {
    let mut lead = Lead { end: start, marked: false, label: None };
    for _ in 0..12 {
        let at = lead.end;
        let (token, next) = (tokens.at(at), tokens.at(at + 1));
        let kind = |ahead| tokens.kind(at + ahead);
        let closes_step =
            |ahead| kind(ahead) == Close && tokens.at(at + ahead).value == ROUND && !in_round;
        let (length, marked) = match token.kind {
            _ if token.name != UNNAMED && token.kind != Number => break,
            Dash | Symbol | Arrow | Bar | Slash | Comma | Semicolon | Colon | Stop | Then => {
                (1, false)
            }
            Nth if !matches!(next.kind, Peg | Disk | Size | To | Arrow) => (1, false),
            // "After that,"
            State if next.kind == Word && next.value == 1 && kind(2) == Comma => (3, false),
            Move | Moves if matches!(next.kind, Colon | Equals) => (2, false),
            // `moves[3] =`
            Move | Moves if next.kind == Open && [2, 3, 4].map(kind) == [Number, Close, Equals] => {
                (5, true)
            }
            Step => {
                let number = tokens.skip(at + 1, |kind| {
                    matches!(kind, Label | Hash | Colon | Equals | Stop | Dash)
                });
                if !matches!(tokens.kind(number), Number | Decimal) {
                    break;
                }
                let of_total = matches!(tokens.kind(number + 1), Slash | Filler)
                    && tokens.kind(number + 2) == Number;
                (number + 1 + 2 * usize::from(of_total) - at, true)
            }
            Move => match (next.kind, kind(2)) {
                (Hash, Number) => (3, true),
                (Label, Number) if kind(3) != From => (3, true),
                (Number, Colon | Stop | Equals) => (3, true),
                (Number, Slash) if kind(3) == Number && kind(4) == Colon => (5, true),
                (Number, Dash) if tokens.at(at + 2).gap > 0 && kind(3) != Number => (3, true),
                (Number, _) if closes_step(2) => (3, true),
                _ => break,
            },
            Hash if token.value == 1 && next.kind == Number && next.gap == 0 => (2, true),
            Ordinal if next.kind == Number && kind(2) == Step => (3, true),
            Letter if closes_step(1) && kind(2).is_word() => (2, true),
            Decimal if matches!(next.kind, Move | Verb | Disk | Stop | Colon) => (1, true),
            Number => match (next.kind, kind(2)) {
                (Stop, _) => (2, true),
                (Close, _) if closes_step(1) => (2, true),
                (Comma, after) if next.value == 1 && after != Number => (2, true),
                (Label, Move | Step) if kind(3) == Colon => (4, true),
                (Colon, _) => {
                    lead.label = Some(token.value);
                    (2, true)
                }
                (Dash, after) if next.gap > 0 && after != Number => {
                    lead.label = Some(token.value);
                    (2, true)
                }
                _ => break,
            },
            Open if kind(2) == Close
                && next.kind == Number
                && (kind(3).is_word() || matches!(kind(3), Number | Colon | Stop)) =>
            {
                lead.label = Some(next.value).filter(|_| token.value != ROUND);
                (3, true)
            }
            // `[Step 3]`, `【第3步】`, or a tag such as `[INFO]`.
            Open if matches!(next.kind, Step | Ordinal | Word | Move | Hash) => {
                let close = tokens.skip(at + 2, |kind| matches!(kind, Number | Step | Hash));
                let numbers = tokens[at + 1..close.min(tokens.len())]
                    .iter()
                    .filter(|token| token.kind == Number)
                    .count();
                let follows = tokens.kind(close + 1).is_word()
                    || matches!(tokens.kind(close + 1), Number | Colon);
                if tokens.kind(close) != Close
                    || numbers != usize::from(next.kind != Word)
                    || !follows
                {
                    break;
                }
                (close + 1 - at, numbers == 1)
            }
            // A ticked box.
            Open if kind(2) == Close
                && next.kind == Letter
                && next.value == 23
                && kind(3).is_word() =>
            {
                (3, false)
            }
            _ => break,
        };
        lead.end += length;
        lead.marked |= marked;
    }
    lead
}
