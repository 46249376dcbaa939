//! What a clause is when no move begins it. The first rule that applies decides.

use crate::answer::item::Unless::{self, *};
use crate::answer::item::{Flaw::*, Item, Item::Malformed};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::segment::{Cursor, lead, need};
use crate::answer::syntax::{self, Column, RawMove, Separator, Shape, peg};

/// A clause, and what the rules ask about it.
pub(super) struct Clause<'a> {
    at: Cursor<'a>,
    /// A step's number comes before it.
    marked: bool,
    /// The words outside brackets that no move has.
    words: i32,
    /// The first peg that is marked as a source, and as a target.
    source: Option<Cursor<'a>>,
    target: Option<Cursor<'a>>,
    one_disk: bool,
    many_disks: bool,
}

impl<'a> Clause<'a> {
    pub(super) fn new(clause: Cursor<'a>, marked: bool) -> Self {
        let is_peg = |at: &Cursor<'_>| {
            at.is(VALUE | Source | Target | Nth) || at[-1].is(Peg) || at[1].is(Peg)
        };
        let after = |at: Cursor<'a>| {
            Some((at + 1).skip(Filler | Peg | Ordinal | Colon | Open)).filter(is_peg)
        };
        let before = |at: Cursor<'a>| (1..4).map(|back| at + -back).find(|at| at.is(VALUE));
        let (mut words, mut source, mut target, mut depth) = (0, None, None, 0);
        let (mut one_disk, mut many_disks) = (false, clause.has(Disks));
        for at in clause.each() {
            match at.kind {
                Open | Close => depth += if at.is(Open) { 1 } else { -1 },
                Arrow if depth == 0 => {
                    (source, target) = (source.or(before(at)), target.or(after(at)))
                }
                To | On if at.is(To) || clause.is(Verb | Move) => target = target.or(after(at)),
                From => source = source.or(after(at)),
                ToAfter => target = target.or(before(at)),
                FromAfter => source = source.or(before(at)),
                Disk => one_disk |= at[1].is(Number) || at[-1].is(Label),
                // `n-1`, "the tower", `2个`
                Letter => many_disks |= at.is_letter(b'n') && !at[-1].is(Peg | To | Arrow),
                Peg => many_disks |= is_tower(at) && !clause.until(at).has(From | To | On),
                Measure => many_disks |= at[-1].number() > Some(1) && !at[-2].is(Ordinal),
                _ => words += i32::from(at.is(PROSE) && depth == 0),
            }
        }
        Self { at: clause, marked, words, source, target, one_disk, many_disks }
    }

    pub(super) fn classify(&self) -> Item {
        let rules = [
            total, elision, picture, call, negation, command, row, arrow, foreign, fragment, retold,
        ];
        rules.iter().find_map(|rule| rule(self)).unwrap_or(Item::Prose)
    }

    /// Whether it reports on moves, as "we can move it" and "all disks are on C" do.
    fn reports(&self) -> bool {
        self.many_disks
            || self.at.has(Modal | All | Not | Aside)
            || self.at.has(Total | Moves) && !self.one_disk
    }

    /// The move that it makes in words of its own: "then we move disk 1 from C to A". `last` asks
    /// for one that it ends with.
    pub(super) fn inner(&self, last: bool) -> Option<Item> {
        let (from, to) = (self.source?, self.target?);
        let rest = if from.index > to.index { from } else { to } + 1;
        need(!last || rest.only(Peg | Label | Filler | Back | ToAfter | Move | Verb | Then))?;
        need(!(self.reports() || last && self.at.has(Past)))?;
        let raw = RawMove::between(from, to)?;
        Some(Malformed(Garbled, Retells(raw)))
    }

    fn malformed(&self, unless: Unless) -> Item {
        let unknown = |at: Cursor<'_>| {
            at.is(PROSE | Source | Target | Spare | Aside | Side) && !at[1].is(Number)
        };
        let before_word =
            |at: Cursor<'_>| at.is(From | To | Arrow) && unknown((at + 1).skip(Filler | Peg));
        let after_word = |at: Cursor<'_>| at.is(FromAfter | ToAfter | Arrow) && unknown(at + -1);
        let lone_peg = self.at.count(VALUE) <= 1 + i32::from(self.one_disk);
        let flaw = match self.at.last().kind {
            _ if self.at.each().any(|at| before_word(at) || after_word(at)) => UnknownPeg,
            From | To | FromAfter | Peg | Disk | Move | Verb | Arrow | Dash | Comma => CutOff,
            _ if self.target.is_some() && self.source.is_none() && lone_peg => NoSource,
            _ => Garbled,
        };
        Malformed(flaw, unless)
    }
}

/// "Total: 7 moves"
fn total(clause: &Clause<'_>) -> Option<Item> {
    need(!clause.at.is(Move | Verb) || clause.target.is_none() || clause.many_disks)?;
    Some(Item::Total(syntax::total(clause.at)?.0))
}

/// Words that stand for moves: "and so on", "repeat steps 1-3", "5 more moves", "undo that".
fn elision(&Clause { at, words, .. }: &Clause<'_>) -> Option<Item> {
    let words_only = at.only(WORD | Number | Dash | Comma | Stop);
    let plain = words_only && !at.has(Letter | Disk | Disks | Peg | From | To | Is | Verb | Past);
    let none = at.has(Not | Empty) || at.each().any(|at| at.number() == Some(0) || at.is(Label));
    let repeats = at.has(Repeat) && plain && words - at.count(Rest | Repeat) < 2 && !none;
    (repeats || at.is(Undo) && words < 4)
        .then_some(Malformed(if repeats { Elided } else { Garbled }, Heads))
}

/// A line of a picture, such as `==3==  |  1`, or a banner, such as `==== end ====>>`.
fn picture(&Clause { at, words, .. }: &Clause<'_>) -> Option<Item> {
    let arrow = at.last().is(Arrow) && (words > 0 || at.last().length > 4);
    let banner = arrow && !at.has(Move | Verb | Disk | From) && !at[at.len() - 2].is(VALUE);
    (banner || is_drawing(at)).then_some(Item::Remark)
}

pub(super) fn is_drawing(line: Cursor<'_>) -> bool {
    line.count(Dash | Equals) > 1
        && line.has(Number)
        && line.only(Number | Dash | Equals | Bar | Colon)
}

/// The call that a program echoes: `(move-tower 3 1 3 2)`, `move(3, a, c, b)`.
fn call(clause: &Clause<'_>) -> Option<Item> {
    is_call(clause.at).then_some(Malformed(Tower, Early))
}

/// Whether `clause` is a name, the number of disks, and each peg once.
pub(super) fn is_call(clause: Cursor<'_>) -> bool {
    let count = clause.skip(Move | Verb | Peg | Disks | Unknown | Dash | Open);
    let is_count = clause.is(WORD) && count.number() == Some(clause.setup().disks);
    is_count && count.only(VALUE | Comma | Close | Stop) && {
        let mut pegs: Vec<_> = (count + 1).each().filter_map(peg).map(|peg| peg.0).collect();
        pegs.sort_unstable();
        pegs.len() as i64 == clause.setup().pegs && pegs.is_sorted_by(|a, b| a < b)
    }
}

/// "Don't move disk 2 from A to B". With a second move it is in doubt.
fn negation(&Clause { at, .. }: &Clause<'_>) -> Option<Item> {
    let not = at.find(Not)?;
    need(!at.until(not).has(VALUE) || !not.has(VALUE) && !at.is(Move | Verb))?;
    let second = at.count(Arrow) > 1 || at.count(From) > 1;
    Some(if second { Malformed(Garbled, Early) } else { Item::Prose })
}

/// A clause that begins with a verb.
fn command(clause: &Clause<'_>) -> Option<Item> {
    let &Clause { at, words, one_disk, many_disks, .. } = clause;
    let (aims, prompts) = (at.has(To | ToAfter | Arrow), at.last().is(Colon));
    let has_pegs = clause.source.or(clause.target).is_some();
    let names_parts = at.has(Arrow) || at.has(From) && (one_disk || at[1].is(Number));
    // "Move" is a noun in "move complete" and "move 4 is the key".
    let subject = at[2].is(Is) && words > 0;
    let noun = at[1].is(On | Is | Dash) || (at + 1).only(Unknown | Final | Modal | Stop);
    let asks =
        if at.is(Move) { !noun } else { at.is(Verb) && (words == 0 || at.has(Disk) && words < 3) };
    need(at.is(Move | Verb | Past)).map(|()| match at.last().kind {
        _ if at.has(Total | Times) && !one_disk => Item::Remark,
        _ if at.has(State | Pegs | Final | Answer) && !aims && !at.has(Disk) => Item::Remark,
        Colon if words == 0 => Malformed(CutOff, Continued),
        _ if many_disks && aims && !at.is(Past) && !prompts => Malformed(Tower, Heads),
        _ if many_disks || prompts || subject || at.has(Moves) && !has_pegs => Item::Prose,
        _ if at.len() == 1 => Malformed(CutOff, Early),
        _ if names_parts || words == 0 && !at.has(Size | Filler | Is | Back) => {
            clause.malformed(Never)
        }
        _ if asks || has_pegs && (!at.is(Past) || at.has(Disk)) => clause.malformed(Heads),
        _ => Item::Prose,
    })
}

/// Values and separators that are no move.
fn row(clause: &Clause<'_>) -> Option<Item> {
    let (at, words) = (clause.at, clause.words);
    let cells = VALUE | Decimal | Peg | Pair | Unknown | Symbol | Operator;
    need(begins_with_value(at) && words < 2 && at.only(cells | SEPARATOR | Dash | Slash | Stop))?;
    let count = at.count(cells);
    // A stack, or a state in a short form such as `321//`.
    let bars = at.each().any(|at| at.is(Bar) && (at[1].is(Bar) || count == 1 && at[-1].is(Number)));
    let state = bars || !at.is(Number) && at.count(Number) > 1 || at.has(Slash) && !at.has(Letter);
    // `3 A B C` is what a program was given.
    let plain =
        words == 0 && count > 1 && count <= 3 + i32::from(!at.has(Letter) || at[1].is(Number));
    Some(match at.number() {
        Some(number) if at.len() == 1 && !clause.marked => Item::Number(number),
        _ if state => Item::Remark,
        _ if !at.has(VALUE | Pair) || at.is(Side) && at[1].is(Stop) => Item::Prose,
        None if words > 0 && at.count(VALUE) == 1 && !at.has(Comma | Dash) => Item::Prose,
        _ if count == 1 => Malformed(CutOff, Early),
        _ => clause.malformed(if plain { Never } else { Early }),
    })
}

/// Whether the word for a peg at `at` names none, and so means all its disks: "move the tower".
fn is_tower(at: Cursor<'_>) -> bool {
    let named = at[1].is(VALUE | FromAfter | ToAfter | Label)
        || at.is_foreign() && !at.is_spaced() && at.index > 0;
    at[-1].is(Filler | Unknown | Move | End) && !named
}

fn begins_with_value(at: Cursor<'_>) -> bool {
    at.is(VALUE | Pair | Decimal | Peg) && !at.is_spelled()
}

/// `A -> ?`, `src -> tmp`
fn arrow(clause: &Clause<'_>) -> Option<Item> {
    let at = Some(clause.at).filter(|at| at.take(4).has(Arrow | BackArrow))?;
    let item = if at.is(From) && at[2].is(To) { Item::Nothing } else { clause.malformed(Never) };
    let unknown =
        at.len() <= 5 && !at.has(Colon) && matches!(item, Item::Nothing | Malformed(UnknownPeg, _));
    (!clause.reports() && (unknown || begins_with_value(at.past(Open)) && clause.words < 3))
        .then_some(item)
}

/// Two pegs among words that are mostly unknown: "Flytta skiva 1 från C till B".
fn foreign(clause: &Clause<'_>) -> Option<Item> {
    let (at, unknown) = (clause.at, clause.at.count(Unknown));
    let may_be =
        |at: &Cursor<'_>| peg(*at).is_some_and(|peg| (0..=at.setup().pegs).contains(&peg.0));
    let pegs =
        at.each().filter(|at| may_be(at) && !(at.is(Number) && at.length > 3 || at.is_spelled()));
    let numbers = pegs.clone().filter(|at| at.is(Number)).count();
    let known = at.count(WORD) - at.count(Unknown | Letter | Cyrillic | Side | Name | Pair);
    need(
        numbers.max(pegs.count() - numbers) > 1
            && unknown + i32::from(clause.one_disk) > known
            && !clause.reports(),
    )?;
    need(!at.has(Equals | Operator | Decimal | Pegs | Is | Arrow) && !at.last().is(Colon))?;
    // "A e B ficam vazios" speaks of both.
    need(
        !(at.is(Letter) && at[2].is(Letter) && at[1].lower && at[1].length < 4 && at[4].is(WORD)),
    )?;
    need(at.each().all(|at| !at.is(Open) || at.span == 2 && at.is_spaced()))?;
    // With a disk as well it is plainly a move, even before the first.
    let whole =
        at.count(VALUE) == 3 && numbers > 0 && unknown > 2 && known == 0 && !at.has(Colon | Comma);
    Some(Malformed(if unknown > 1 { Language } else { Garbled }, if whole { Never } else { Early }))
}

/// A part of a move, or one with a word or two that do not belong.
fn fragment(clause: &Clause<'_>) -> Option<Item> {
    let &Clause { at, words, marked, one_disk, .. } = clause;
    let has_ends = at.has(Arrow | BackArrow)
        || at.has(From | Source | FromAfter) && at.has(To | Target | ToAfter);
    let names_part = at.is(Disk | From) || begins_with_value(at);
    let states =
        at.has(Is | On | Size | State | Pegs | Source | Target | Then | Equals | Open | Moves);
    let few =
        words < 2 && !at.has(State | Final | Initial) || words == 2 && one_disk && at[1].is(Disk);
    let end = at.last() + -i32::from(at.last().is(Symbol));
    let tells = clause.reports() || at.has(Subject) && !at.has(Back);
    let partial = has_ends && at.has(VALUE) || clause.source.is_some() || names_part && !states;
    let labels = at.is(Source | Target | Side | Peg) && at.take(3).has(Colon) && !has_ends;
    let unless = match at.kind {
        Step if at.len() == 1 => Continued,
        _ if labels || at.is(Total | State | Initial | Final | Pegs | Spare) => {
            return Some(Item::Remark);
        }
        _ if clause.source.is_some() && end.is(To) => Early,
        _ if clause.many_disks || tells && !marked => return None,
        _ if at.has(Colon) && !names_part && !at.is(Source | Ordinal | Label) => return None,
        Disk | From if words == 1 && has_ends && !at.has(Open) => Never,
        Letter if at[1].is(To) && words < 3 => Early,
        _ if words == 0 && partial => Early,
        _ if clause.target.is_some() && (one_disk || !at.has(Past)) && (marked || few) => Early,
        _ => return None,
    };
    Some(clause.malformed(unless))
}

/// A sentence that ends with a move in words of its own.
fn retold(clause: &Clause<'_>) -> Option<Item> {
    clause
        .inner(true)
        .filter(|_| clause.at.has(Disk | Move | Verb | Arrow) && !clause.at.has(Colon))
}

/// What a lead is when nothing follows it. `marked` says that it numbers a step.
pub(super) fn lead_alone(lead: Cursor<'_>, marked: bool) -> Item {
    match (lead.kind, lead[1].kind, lead[2].number()) {
        _ if is_drawing(lead) || lead.last().is(Struck) => Item::Remark,
        _ if marked && lead.last().is(Symbol) => Malformed(Garbled, Early),
        (Step, Equals, Some(total)) => Item::Total(total),
        (Step, Colon, Some(_)) => Item::Remark,
        _ if marked => Malformed(CutOff, Continued),
        _ if lead.has(Symbol | Operator) => Item::Remark,
        _ => Item::Nothing,
    }
}

/// What `line` is, if it is laid out as a row under `header` and is no move.
pub(super) fn failed_row(header: &syntax::Header, line: Cursor<'_>) -> Option<Item> {
    // A rule, a total, or a move in words is read as it would be outside a table.
    let (start, cells) = (lead(line, false).end, header.separator.split(line));
    let found = syntax::unbracketed(start);
    let worded = found.is_some_and(|found| !matches!(found.shape, Shape::Row(_)));
    need(!start.is(End) && cells.len() > 1 && (line.is(Bar) || !worded && !line.has(Moves)))?;
    let (first, words, spaced) =
        (cells[0], line.count(PROSE), header.separator == Separator::Space);
    let fits = cells.len() >= header.columns.len() && !spaced && line.has(VALUE) || first.is(VALUE);
    need(line.has(Bar) || first.is(Number) && (words < 3 || !spaced) || fits && words < 2)?;
    let is_judged = |column| Column::Disk < column && column < Column::Step;
    let mut judged = cells.iter().zip(&header.columns).filter(|own| is_judged(*own.1));
    let filled =
        judged.clone().any(|(cell, _)| !cell.only(Dash | Slash | State | Initial | Source | Total));
    let unknown = judged.any(|(cell, &own)| {
        own != Column::Move && cell.len() == 1 && cell.is(WORD) && !cell.is(VALUE)
    });
    Some(match first.number() {
        _ if line.has(Ellipsis) => Malformed(Elided, Early),
        // The row that shows the start.
        Some(0) if !filled || !line.has(Arrow) && words > 0 => Item::Remark,
        None if !filled && found.is_none() || first.is(Total | State | Initial | Final) => {
            Item::Remark
        }
        _ => Malformed(if unknown { UnknownPeg } else { Cell }, Never),
    })
}
