//! One move as bare values: a row such as `1 A C`, a tuple, or an object with keys.

use super::event::Pegs;
use super::event::Written;
use super::lead::lead;
use super::phrase::{self, Found, Shape, phrase};
use super::setting::{Setting, between};
use super::surroundings::disk_after;
use super::table::{Cells, Column, column};
use super::token::Kind::{self, *};
use super::token::{AFTER_QUOTE, CURLY, QUOTED, ROUND, SPELLED, Token, Tokens};

/// The move that two to four values stand for: a step, a disk, and the two pegs.
#[inline]
fn values(values: &[&Token], setting: &Setting) -> Option<Written> {
    let (numbers, source, target) = match *values {
        [ref numbers @ .., pair] if pair.kind == Pair => {
            (numbers, (pair.value / 26, Pegs::Letters), (pair.value % 26, Pegs::Letters))
        }
        [source, disk, target]
            if disk.kind == Number && source.kind != Number && target.kind != Number =>
        {
            (&values[1..2], setting.peg(source)?, setting.peg(target)?)
        }
        [source, target, disk]
            if disk.kind == Number && source.kind != Number && target.kind != Number =>
        {
            (&values[2..], setting.peg(source)?, setting.peg(target)?)
        }
        [ref numbers @ .., source, target] => {
            let named = |token: &Token| token.kind != Number || token.value > setting.pegs;
            match named(source) || named(target) {
                true => (numbers, setting.peg(source)?, setting.peg(target)?),
                false => (numbers, setting.bare_peg(source)?, setting.bare_peg(target)?),
            }
        }
        _ => return None,
    };
    if numbers.len() > 2 || numbers.iter().any(|token| token.kind != Number) {
        return None;
    }
    between(numbers.last().map(|token| token.value), source, target)
}

fn is_cell(token: &Token) -> bool {
    token.kind == Pair || token.is_value() && !token.has(SPELLED)
}

/// The row that begins at `start`. Numbers in a row have one separator, so another one, as in
/// `1 2, 1 3`, begins the next row.
#[inline]
pub(super) fn row(tokens: &[Token], start: usize, setting: &Setting) -> Option<Found> {
    let (mut cells, mut count, mut pegs) = ([&Token::END; 4], 0, 0);
    let (mut at, mut separator) = (start, None::<Kind>);
    let end = loop {
        let token = tokens.at(at);
        is_cell(token).then_some(())?;
        *cells.get_mut(count)? = token;
        count += 1;
        pegs += usize::from(token.kind != Number) + usize::from(token.kind == Pair);
        let mark = Some(tokens.kind(at + 1)).filter(|kind| match kind {
            // `A:C`
            Colon => {
                let other = tokens.at(at + 2);
                token.kind == Letter && other.kind == Letter && other.gap == tokens.at(at + 1).gap
            }
            _ => matches!(kind, Comma | Semicolon | Bar),
        });
        let next = at + 1 + usize::from(mark.is_some());
        let kind = mark.unwrap_or(Word);
        let changes =
            *separator.get_or_insert(kind) != kind && pegs == 0 && tokens.kind(next) == Number;
        if pegs >= 2 || changes || !is_cell(tokens.at(next)) {
            break at + 1;
        }
        at = next;
    };
    // Prose begins with values too, as in "A, B and C are the pegs".
    let next = tokens.skip(end, |kind| matches!(kind, Comma | Semicolon | Bar | Then));
    let goes_on = |at| {
        is_cell(tokens.at(at))
            || tokens.kind(at).ends_move()
            || matches!(tokens.kind(at), Arrow | Dash)
            || tokens.kind(at) == Colon && tokens.kind(at + 1) == Letter
    };
    let another = is_cell(tokens.at(next))
        && (tokens.kind(next) == Pair || goes_on(next + 1))
        && !(tokens.kind(next + 1).ends_line()
            && tokens.kind(next) == Letter
            && cells[0].kind == Number
            && next == end);
    let after_bar = next > end && tokens.kind(next - 1) == Bar;
    if !(another
        || after_bar
        || tokens.kind(next).ends_move()
        || matches!(tokens.kind(next), Open | Move | Step))
    {
        return None;
    }
    let mut written = values(&cells[..count], setting)?;
    written.width = if cells[0].kind == Number { count as u8 } else { 0 };
    let mut found = Found { written, shape: Shape::Bare, end };
    if pegs >= 2 && written.disk.is_none() {
        disk_after(tokens, &mut found, setting);
    }
    Some(found)
}

/// A row or a phrase.
#[inline]
pub(super) fn unbracketed(tokens: &[Token], start: usize, setting: &Setting) -> Option<Found> {
    row(tokens, start, setting).or_else(|| phrase(tokens, start, setting))
}

/// The tuple that opens at `open`: `[1, 0, 2]`, `(A C)`, `(1, (A, C))`.
#[inline]
pub(super) fn tuple(tokens: &[Token], open: usize, setting: &Setting) -> Option<Found> {
    let (mut cells, mut count, mut depth) = ([&Token::END; 4], 0, 1);
    let mut may_part = false;
    for at in open + 1..open + 32 {
        let token = tokens.at(at);
        match token.kind {
            _ if is_cell(token) => {
                *cells.get_mut(count)? = token;
                (count, may_part) = (count + 1, true);
            }
            Comma if may_part => may_part = false,
            Newline | Peg => {}
            Disk if count == 0
                && matches!(tokens.kind(at + 2), Comma)
                && tokens.kind(at + 4) != Close
                && tokens.kind(at + 5) != Close => {}
            Open if count == 1 && depth == 1 => depth = 2,
            Close if depth == 2 && count == 3 => depth = 1,
            Close if depth == 1 && (count > 1 || !cells[0].has(AFTER_QUOTE)) => {
                let written = values(&cells[..count], setting)?;
                return Some(Found { written, shape: Shape::Bracket, end: at + 1 });
            }
            _ => return None,
        }
    }
    None
}

/// The bracket that opens at `open`, if it is around the parts of one move. `may_be_list` says
/// that a bracket around a whole move, such as `["A->C"]`, is to be a list of one.
pub(super) fn bracketed(
    tokens: &[Token],
    open: usize,
    setting: &Setting,
    may_be_list: bool,
) -> Option<Found> {
    tuple(tokens, open, setting)
        .or_else(|| object(tokens, open, setting, true))
        .or_else(|| wrapped(tokens, open, setting).filter(|_| !may_be_list))
}

/// A bracket around one move, and perhaps a comment on it.
fn wrapped(tokens: &[Token], open: usize, setting: &Setting) -> Option<Found> {
    let lead = lead(tokens, open + 1, true);
    let found = if tokens.at(open).value == ROUND && tokens.kind(open + 1) == Open {
        tuple(tokens, open + 1, setting).filter(|found| tokens.kind(found.end) == Close)?
    } else {
        unbracketed(tokens, lead.end, setting)?
    };
    let found = lead.label(found);
    let close = tokens.closing(open, 2 * phrase::LONGEST)?;
    let rest = tokens.get(found.end..close)?;
    let comment = rest.iter().any(|token| token.kind == Word) && found.shape != Shape::Bare;
    let more = |token: &Token| {
        matches!(token.kind, Move | Verb | Arrow | To | Or | Ellipsis | Open | Newline | Pair)
    };
    let alone = rest.iter().all(|token| token.kind == Stop) || comment && !rest.iter().any(more);
    alone.then_some(Found { shape: Shape::Bracket, end: close + 1, ..found })
}

/// `{"disk": 1, "from": "A", "to": "C"}`. Its keys are read as a table's header is.
fn object(tokens: &[Token], open: usize, setting: &Setting, outer: bool) -> Option<Found> {
    let opener = tokens.at(open);
    if opener.value != CURLY {
        return None;
    }
    let close = tokens.closing(open, setting.reach())?;
    let mut cells = Cells::default();
    let mut at = open + 1;
    loop {
        at = tokens.skip(at, |kind| matches!(kind, Newline | Comma));
        if at >= close {
            break;
        }
        let colon =
            (at..close.min(at + 8)).find(|&at| matches!(tokens.kind(at), Colon | Equals))?;
        let key = &tokens[at..colon];
        let start = tokens.skip(colon + 1, |kind| kind == Newline);
        let mut depth = 0;
        let parts = |token: &Token| {
            depth += i32::from(token.kind == Open) - i32::from(token.kind == Close);
            let in_string = token.has(QUOTED) && !opener.has(QUOTED);
            depth == 0 && matches!(token.kind, Comma | Newline) && !in_string
        };
        at = tokens[start..close].iter().position(parts).map_or(close, |length| start + length);
        let value = &tokens[start..at];
        // It describes the whole puzzle, and the list may be inside.
        if key.iter().any(|token| token.kind == Moves) && value.kind(0) != Number
            || matches!(key, [only] if only.kind == Disks)
        {
            return None;
        }
        match column(key) {
            Column::Move if outer && value.kind(0) == Open && value.at(0).value == CURLY => {
                cells.whole(object(value, 0, setting, false)?.written)?;
            }
            column => cells.fill(column, value, setting)?,
        }
    }
    Some(Found { written: cells.written()?, shape: Shape::Bracket, end: close + 1 })
}
