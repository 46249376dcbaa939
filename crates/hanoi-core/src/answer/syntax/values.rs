//! One move as values without markers: a row such as `1 A C`, a tuple, or a PDDL action.

use super::phrase::{phrase, with_disk};
use super::slots::{Found, Naming, RawDisk, RawMove, RawPeg, Shape, disk, peg};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::{Bracket, Value};
use crate::answer::segment::{Cursor, LONGEST_CLAUSE, Lead, Passage, lead, need};

/// The move that two to four values stand for: a step, a disk, and the two pegs.
#[inline]
fn values(cells: &[Cursor<'_>], in_bracket: bool) -> Option<RawMove> {
    // Bare numbers are written without regard to names, so one that can be a peg is that peg.
    let bare =
        |at: Cursor<'_>| at.number().filter(|&peg| peg <= at.setup().pegs && !at.marks.quote);
    let between = |from, to| match (bare(from), bare(to)) {
        (Some(source), Some(target)) => Some(RawMove::new(None, [source, target], Naming::Numbers)),
        _ => RawMove::between(from, to).filter(|_| !(from.is(Letter) && to.kind == Side)),
    };
    let (before, raw) = match (cells, cells.last()?.value) {
        ([before @ .., _], Value::Pair(from, to)) => {
            (before, RawMove::new(None, [from.into(), to.into()], Naming::Letters))
        }
        (&[from, _, to], _) if cells[1].is(Number) && !from.is(Number) && !to.is(Number) => {
            (&cells[1..2], between(from, to)?)
        }
        (&[from, to, at], _) if at.is(Number) && !from.is(Number) && !to.is(Number) => {
            (&cells[2..], between(from, to)?)
        }
        ([before @ .., from, to], _) => (before, between(*from, *to)?),
        _ => return None,
    };
    let disk = match *before {
        [] => None,
        // In a tuple, 1, 2, 3 is only one slip away from the disks of the shortest answers.
        [at] if at.is(Number) => {
            Some(RawDisk::OrStep(at.number()?, if in_bracket { 4 } else { 2 }))
        }
        [step, at] if step.is(Number) => Some(disk(at)?),
        // `A 2 1` is a stack, and `A B C` the pegs.
        [at] if raw.source.1 == Naming::Sides || in_bracket && raw.is_numbered() => Some(disk(at)?),
        _ => return None,
    };
    Some(RawMove { disk, ..raw })
}

fn is_cell(at: Cursor<'_>) -> bool {
    at.is(VALUE | Pair) && !at.is_spelled()
}

/// The row that begins at `start`. Numbers in a row have one separator, so another one, as in
/// `1 2, 1 3`, begins the next row.
#[inline]
fn row(start: Cursor<'_>) -> Option<Found<'_>> {
    let (mut cells, mut count, mut pegs, mut at, mut separator) = ([start; 4], 0, 0, start, None);
    let is_side = |at| peg(at).is_some_and(|peg| peg.1 == Naming::Sides);
    let end = loop {
        *cells.get_mut(count).filter(|_| is_cell(at))? = at;
        // `A:C`
        let joined = at.is(Letter) && at[2].is(Letter) && at[2].marks.gap == at[1].marks.gap;
        let mark = Some(at[1].kind).filter(|_| at[1].is(SEPARATOR) || at[1].is(Colon) && joined);
        let next = at + 1 + i32::from(mark.is_some());
        // A letter before a side is a disk.
        let is_peg = !at.is(Number) && (!at.is(Letter) || is_side(at) || !is_side(next));
        (count, pegs) = (count + 1, pegs + u8::from(is_peg) + u8::from(at.is(Pair)));
        let changes = *separator.get_or_insert(mark) != mark && pegs == 0 && next.is(Number);
        if pegs >= 2 || changes || !is_cell(next) {
            break at + 1;
        }
        at = next;
    };
    // Prose begins with values too, as in "A, B and C are the pegs".
    let next = end.skip(SEPARATOR | Then);
    let another = match next[1].kind {
        _ if next.is(Letter) && next[1].is(LINE_END) => !start.is(Number) || !end.is(Letter),
        Colon => next[2].is(Letter),
        _ => next.is(Pair) || is_cell(next + 1) || next[1].is(MOVE_END | Arrow | Dash),
    };
    need(next.is(MOVE_END | Open | Move | Step) || another && is_cell(next) || next[-1].is(Bar))?;
    let shape = Shape::Row(if start.is(Number) { count as u8 } else { 0 });
    let found = Found { raw: values(&cells[..count], false)?, shape, end };
    Some(if pegs >= 2 { with_disk(found) } else { found })
}

/// `move-disk d1 d2 peg3`: a disk, and two places that are pegs or disks.
#[inline]
fn action(start: Cursor<'_>) -> Option<Found<'_>> {
    need(start.is(Move | Verb))?;
    let open =
        (1..16).map(|length| start + length).find(|at| at.is_spaced() || !at.is(WORD | Dash))?;
    let mut at = open.past(Open);
    let mut place = |marker| {
        let noun = at.past(Comma | marker);
        let value = if noun.is(Disk | Peg) { (noun + 1).past(Dash) } else { noun };
        at = value + 1;
        if noun.is(Disk) { Some(RawPeg(value.number()?, Naming::Disks)) } else { peg(value) }
    };
    let RawPeg(disk, Naming::Disks) = place(Comma)? else { return None };
    let raw = RawMove {
        disk: Some(RawDisk::Certain(disk)),
        source: place(From)?,
        target: place(To)?,
        action: true,
    };
    // A sentence about pegs alone is a phrase.
    let alike = raw.source.1 == raw.target.1 && !open.until(at).has(From | To);
    need(alike || [raw.source.1, raw.target.1].contains(&Naming::Disks))?;
    let end =
        open.closing().map_or(Some(at), |close| (close.index == at.index).then_some(at + 1))?;
    end.is(MOVE_END | Open).then_some(Found { raw, shape: Shape::Sentence, end })
}

/// The row, action or phrase at `at`.
#[inline]
pub(crate) fn unbracketed(at: Cursor<'_>) -> Option<Found<'_>> {
    row(at).or_else(|| action(at)).or_else(|| phrase(at))
}

/// Gives a move the number in a label such as `3:`, unless it names its own disk.
pub(crate) fn labelled<'a>(mut found: Found<'a>, lead: Lead<'_>) -> Found<'a> {
    found.raw.disk = found.raw.disk.or(lead.label.map(|number| RawDisk::OrStep(number, 1)));
    found
}

/// The tuple that opens at `open`: `[1, 0, 2]`, `(A C)`, `(1, (A, C))`.
#[inline]
pub(crate) fn tuple(open: Cursor<'_>) -> Option<Found<'_>> {
    let inside = open.inside().filter(|inside| inside.len() < 32)?;
    let (mut cells, mut count) = ([open; 4], 0);
    for at in inside.each() {
        match at.kind {
            _ if is_cell(at) => (*cells.get_mut(count)?, count) = (at, count + 1),
            Comma | ListComma if count > 0 && !at[1].is(Comma) => {}
            Newline | Peg => {}
            // `(a . c)`, `[:a, :c]`
            Stop | Colon
                if (at.is_spaced() || at.index == 0) && at.is(Stop) == at[1].is_spaced() => {}
            Disk if at.index == 0 && inside.count(VALUE) == 3 => {}
            Open if count == 1 && at.span as i32 == at.len() - 1 => {}
            Close if count == 3 => {}
            _ => return None,
        }
    }
    need(count > 1 || !inside.marks.quote)?;
    let raw = values(&cells[..count], true)?;
    Some(Found { raw, shape: Shape::Bracketed, end: open + inside.len() + 2 })
}

/// A bracket around one whole move, and perhaps a comment on it.
pub(crate) fn wrapped(open: Cursor<'_>) -> Option<Found<'_>> {
    let inside = open.inside().filter(|inside| inside.len() < 2 * LONGEST_CLAUSE)?;
    let whole = |raw| Found { raw, shape: Shape::Bracketed, end: open + inside.len() + 2 };
    // Prolog prints a sentence as a list of its words.
    if inside.len() > 8
        && inside.each().skip(1).step_by(2).all(|at| at.is(Comma))
        && inside.has(Move | Verb)
    {
        let words = inside.each().step_by(2).filter(|at| !(at.is_letter(b'a') && at[2].is(Disk)));
        let words: Vec<_> = words.map(|at| *at).collect();
        let words = Passage(&words, open.setup());
        let found = phrase(Cursor::new(&words))?;
        return found.end.is(End).then(|| whole(found.raw));
    }
    let lead = lead(inside, true);
    let inner = tuple(inside).filter(|_| open.opens(Bracket::Round) || open.opens(Bracket::Boxed));
    let found = inner.or_else(|| unbracketed(lead.end))?;
    let more = Move
        | Verb
        | Past
        | To
        | Or
        | Not
        | Wrong
        | Undo
        | Repeat
        | Arrow
        | Ellipsis
        | Open
        | Newline
        | Pair;
    let comment = matches!(found.shape, Shape::Sentence | Shape::Arrowed) && found.end.has(PROSE);
    (found.end.only(Stop) || comment && !found.end.has(more))
        .then(|| whole(labelled(found, lead).raw))
}
