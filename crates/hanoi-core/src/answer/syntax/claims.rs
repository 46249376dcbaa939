//! What an answer says beside its moves: printed states, which look like moves, and totals.

use super::slots::{Naming, peg};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::segment::{Cursor, need};

/// The disks on each peg, in the order in which they are printed. Letters count below 0.
pub(crate) type Stacks = Vec<Vec<i64>>;

/// A state, and the token after it. A part of one has no stacks.
pub(crate) type Printed<'a> = (Stacks, Cursor<'a>);

/// The disks at `start`, with or without a bracket, and the token after them.
pub(crate) fn stack(start: Cursor<'_>) -> Option<(Vec<i64>, Cursor<'_>)> {
    let (close, mut disks, few) = (start.closing(), Vec::new(), start.setup().disks < 10);
    let mut at = start + i32::from(close.is_some());
    // `A: B` is a move, and `left: B` is not.
    let lettered = close.is_some() || peg(start + -2).is_some_and(|own| own.1 == Naming::Sides);
    loop {
        match (at.kind, at.number()) {
            (Number | Letter, _) if at[1].is(Colon) => break,
            (_, Some(run @ 10..)) if few => {
                disks.extend(run.to_string().bytes().map(|c| i64::from(c - b'0')))
            }
            (_, Some(disk @ 0..)) => disks.push(disk),
            (Letter, _) if lettered && at.place() < at.setup().disks => disks.push(-1 - at.place()),
            (Comma, _) if at[-1].is(VALUE) && (lettered || at[1].is(Number)) => {}
            (Newline, _) if close.is_some() => {}
            (Dash | Empty, _) if disks.is_empty() && !at[1].is(Dash) => {}
            _ => break,
        }
        at = at + 1;
    }
    need(close.map_or(!start.is(Open), |close| close.index == at.index))?;
    Some((disks, at + i32::from(close.is_some())))
}

/// Whether `disks` fall, as those of a stack do.
pub(crate) fn falls(disks: &[i64], at: Cursor<'_>) -> bool {
    disks.is_sorted_by(|a, b| a > b)
        && disks.iter().all(|disk| (1..=at.setup().disks).contains(disk))
}

/// How many disks the stacks hold, unless they hold one twice or one that the puzzle lacks.
fn census(stacks: &Stacks, at: Cursor<'_>) -> Option<i64> {
    let mut disks: Vec<_> = stacks.iter().flatten().map(|disk| disk.abs()).collect();
    disks.sort_unstable_by(|a, b| b.cmp(a));
    falls(&disks, at).then_some(disks.len() as i64)
}

/// The state at `start`, with or without a bracket around it. `announced` says that a label such
/// as `state =`, or a series of states, comes before it, so that it is one however wrong it is.
pub(crate) fn state<'a>(start: Cursor<'a>, announced: bool) -> Option<Printed<'a>> {
    let bare = |at: Cursor<'a>| match at.is(Open) {
        true => bracketed(at, announced),
        false => parted(at, announced)
            .or_else(|| named(at, true))
            .or_else(|| named(at, false))
            .or_else(|| peg_labels(at)),
    };
    let wrapped = start.closing().and_then(|close| {
        let (stacks, end) = bare((start + 1).skip(Newline))?;
        (end.skip(Newline | Comma).index == close.index).then_some((stacks, close + 1))
    });
    wrapped.or_else(|| bare(start))
}

/// A bracket for each peg: `[2,1] [] []`.
fn bracketed(mut at: Cursor<'_>, announced: bool) -> Option<Printed<'_>> {
    let mut stacks = Vec::new();
    for _ in 0..at.setup().pegs {
        let (disks, end) = stack(Some(at.skip(SEPARATOR | Newline)).filter(|open| open.is(Open))?)?;
        stacks.push(disks);
        at = end;
    }
    // A wrong state is still no list of moves if a stack is too short for a move.
    let shortest = stacks.iter().map(Vec::len).min()?;
    let plain = census(&stacks, at).is_some_and(|count| count == at.setup().disks || shortest == 0);
    (announced || plain || shortest < 2 && stacks.iter().all(|own| falls(own, at)))
        .then_some((stacks, at))
}

/// Stacks parted by bars or slashes: `2,1//`. `1|2|3` is a row of a table, unless it is announced.
fn parted(start: Cursor<'_>, announced: bool) -> Option<Printed<'_>> {
    // Trying again at each number of a long run would take quadratic time.
    need(
        start.is(Number | Bar | Slash | Comment | Dash)
            && !(start[-1].is(Comma) && start[-2].is(Number)),
    )?;
    let (mut stacks, mut at, pegs) = (Vec::new(), start + -1, start.setup().pegs as usize);
    while stacks.len() < pegs {
        need(stacks.is_empty() || at.is(Bar | Slash | Comment))?;
        stacks.extend((at.is(Comment) && !stacks.is_empty()).then(Vec::new));
        let disks;
        (disks, at) = stack(at + 1)?;
        stacks.push(disks);
    }
    let row = !announced && start.until(at).has(Bar) && stacks.iter().all(|stack| stack.len() == 1);
    need(stacks.len() == pegs && census(&stacks, at)? == at.setup().disks)?;
    (!row && !at.is(Letter | Bar | Arrow)).then_some((stacks, at))
}

/// One stack with the name of its peg: `A: 3 2`, `B: -`, `Peg 0: [2, 1]`, `A[]`. One that is not
/// `sure` may also be `A 3 2`, `A | 3 2` or `A -> 3 2`.
fn named_stack(at: Cursor<'_>, sure: bool) -> Option<(i64, Vec<i64>, Cursor<'_>)> {
    let at = if at.is(Peg) { (at + 1).past(Hash) } else { at };
    let (name, mark) = (peg(at)?, (at + 1).skip(Label | Peg));
    let mark = mark + if mark.span == 2 && mark[1].is(WORD) && mark[3].is(Colon) { 3 } else { 0 };
    let plain = mark.is(Colon | Equals) || mark.is(Open) && !mark[1].is(Letter);
    need(plain || !sure && name.1 != Naming::Numbers && !mark.is(Open))?;
    let (disks, end) = stack(mark.past(Colon | Equals | Bar | Arrow))?;
    // The next peg's name may follow an empty stack.
    let ends = end.index > mark.index + 1 || end.is(MOVE_END) || (end + 1).past(Number).is(Colon);
    (ends && !end.is(Arrow | To) && name.1 != Naming::Cyrillic).then_some((name.0, disks, end))
}

fn named(start: Cursor<'_>, sure: bool) -> Option<Printed<'_>> {
    let (pegs, mut found, mut at, mut end) = (start.setup().pegs, Vec::new(), start, start);
    while (found.len() as i64) < pegs
        && let Some((peg, disks, after)) = named_stack(at, sure)
        && found.iter().all(|(own, _)| *own != peg)
    {
        found.push((peg, disks));
        (end, at) = (after, after.skip(SEPARATOR | Newline | Dash | Symbol | Slash));
    }
    found.sort_unstable();
    let (first, complete) = (found.first()?.0, found.len() as i64 == pegs);
    let numbered = peg(start.skip(Peg | Hash))?.1 == Naming::Numbers;
    let base = if numbered && complete { first.clamp(0, 1) } else { 0 };
    let on =
        |peg| found.iter().find(|own| own.0 == base + peg).map_or(Vec::new(), |own| own.1.clone());
    let stacks = (0..pegs).map(on).collect();
    let whole = census(&stacks, start) == Some(start.setup().disks);
    // `1: 2 3` is a step and its move.
    need(sure && (!start.is(Number) || (start + 1).past(Label).is(Peg)) || complete && whole)?;
    Some((if complete || whole && !numbered { stacks } else { Vec::new() }, end))
}

/// A line that only names the pegs, as under a picture: `A B C`.
fn peg_labels(mut at: Cursor<'_>) -> Option<Printed<'_>> {
    need((at + -1).is(LINE_END | Colon) || at[-1].is(Bar) && at[-2].is(LINE_END))?;
    let kind = at.skip(Bar | Peg).kind;
    for own in 0..at.setup().pegs {
        at = at.skip(Comma | Bar | Peg | Then) + 1;
        need(peg(at + -1)?.0 == own && at[-1].kind == kind && kind != Number)?;
    }
    at.skip(Bar | Stop).is(LINE_END).then_some((Vec::new(), at.skip(Bar | Stop)))
}

/// The number that `clause` gives as the total of the moves, and where: "Total: 7", "7 moves",
/// `共移动7次`, "3 disks take 2^3 - 1 = 7 steps". A count for other disks, or for a part of the
/// moves, is none.
pub(crate) fn total(clause: Cursor<'_>) -> Option<(i64, Cursor<'_>)> {
    let clause = clause.before(Open);
    let of_moves = clause.has(Move | Moves | Step | Verb | Past);
    let (mut found, mut end) = (None, clause);
    need(!clause.has(Rest | Repeat | Size | Not | Wrong))?;
    while let Some(at) = end.find(Number) {
        let mut count = at.number()?;
        end = at + 1;
        // `1,023`
        while let Some(group) = end[1].number().filter(|_| end.is(Comma) && end[1].length == 3) {
            (count, end) = (count.saturating_mul(1000).saturating_add(group), end + 2);
        }
        let (noun, label) = (end.skip(Label | Measure | Total | Filler | Final), clause.until(at));
        let announced = label.has(Total | Moves | Answer | Operator)
            && (of_moves || !clause.has(PROSE | Disk | Disks | Peg | Pegs));
        match noun.kind {
            Disk | Disks if count == at.setup().disks => {}
            Peg | Pegs | Operator | Dash | Decimal | Equals => {}
            _ if at[-1].is(Operator | Dash | Decimal | Peg)
                || at[-1].is(From | To) && !noun.is(Moves) => {}
            _ if at[-1].is(Disk | Letter | Nth | Then | Ordinal | Arrow | All) => return None,
            _ if at.is_spelled() && at.lower && count > 0 && !announced => return None,
            Move | Moves | Step if !noun[1].is(Disk | From | VALUE) => found = Some((count, at)),
            Times if of_moves && !clause.has(Disk) => found = Some((count, at)),
            _ if announced && !noun.is(WORD) && found.is_none() => found = Some((count, at)),
            _ => need(count == at.setup().disks && label.has(Disks | Equals))?,
        }
    }
    found
}
