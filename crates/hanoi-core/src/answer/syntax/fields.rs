//! One move as keys and values: an object, or a record of a line for each. A table's header names
//! its columns with the same keys.

use super::claims::{Stacks, stack, state};
use super::slots::{Found, RawDisk, RawMove, Shape, disk};
use super::values::{tuple, unbracketed, wrapped};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::Bracket::Curly;
use crate::answer::segment::{Cursor, lead, need};

/// Those that are judged come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) enum Column {
    Disk,
    Source,
    Target,
    /// A whole move, unless there are columns for its pegs.
    Move,
    Step,
    State,
    /// The disks on one peg.
    Stack,
    Other,
    Blank,
}

/// The column that a header's cell, or an object's key, names, given the one `before` it.
pub(crate) fn column(cell: Cursor<'_>, before: Column) -> Column {
    let name = cell.before(Open);
    // In "número de disco" the marker means "of".
    let from = name.find(From).is_some_and(|at| at.index == 0 || at[1].is(End | Peg | To | Arrow));
    let other = PROSE | Letter | Side | Size | State | Spare | Initial | Aside | Total | Disks | On;
    match (name.has(Source) || from && !name.has(Target), name.has(Target | To)) {
        _ if cell.is(End) => Column::Blank,
        // Spanish and Italian for "to".
        _ if name.len() == 1 && name.is_letter(b'a') && before == Column::Source => Column::Target,
        (false, false) if name.count(VALUE) == 1 && name.only(VALUE | Peg | Label) => Column::Stack,
        _ if name.has(State | Pegs) && !name.has(Initial) => Column::State,
        _ if name.has(other | Number) || name.each().any(|at| at.kind == Name) => Column::Other,
        (true, true) => Column::Move,
        (true, false) => Column::Source,
        (false, true) => Column::Target,
        _ if name.has(Disk) || name.only(Width) => Column::Disk,
        _ if name.has(Step | Label | Hash) => Column::Step,
        _ if name.has(Move | Moves) => Column::Move,
        _ => Column::Other,
    }
}

/// The cells of one row or object.
#[derive(Default)]
pub(crate) struct Cells<'a> {
    disk: Option<RawDisk>,
    ends: [Option<Cursor<'a>>; 2],
    whole: Option<RawMove>,
    /// It has a part of a move, whether or not that could be read.
    has_part: bool,
    /// The state that it prints, or as much of it as could be read.
    pub stacks: Stacks,
}

impl<'a> Cells<'a> {
    /// Takes in a cell. It fails if a disk or a peg is unreadable or given twice.
    pub(super) fn fill(&mut self, column: Column, cell: Cursor<'a>) -> Option<()> {
        let only = |noun| {
            let adds = Label | Ordinal | Measure | Hash | Stop | Semicolon | Struck | noun;
            let mut rest = cell.before(Open).each().filter(|at| at.is(Name) || !at.is(adds));
            rest.next().filter(|_| rest.next().is_none())
        };
        self.has_part |= column < Column::Move || column == Column::Move && cell.len() > 1;
        match (column, (column == Column::Move).then(|| whole_move(cell)).flatten()) {
            (Column::Source, _) => need(self.ends[0].replace(only(Peg)?).is_none())?,
            (Column::Target, _) => need(self.ends[1].replace(only(Peg)?).is_none())?,
            (Column::Disk, _) => need(self.disk.replace(disk(only(Disk)?)?).is_none())?,
            // Two cells that are whole moves must agree.
            (_, Some(raw)) => need(self.whole.replace(raw).is_none_or(|own| own.is_like(&raw)))?,
            (Column::State, _) => self.stacks = state(cell, true).map_or(Vec::new(), |own| own.0),
            (Column::Stack, _) => {
                self.stacks.extend(stack(cell).filter(|own| own.1.is(End)).map(|own| own.0))
            }
            _ => {}
        }
        Some(())
    }

    pub(crate) fn raw(&self) -> Option<RawMove> {
        let raw = match self.ends {
            [None, None] => self.whole.filter(|whole| !whole.disk_differs(self.disk))?,
            [source, target] => RawMove::between(source?, target?)?,
        };
        Some(RawMove { disk: self.disk.or(raw.disk), ..raw })
    }
}

fn whole_move(cell: Cursor<'_>) -> Option<RawMove> {
    let at = lead(cell, false).end;
    let found = match at.kind {
        Open if at.opens(Curly) && at.count(Open) == 1 => object(at)?.0,
        Open => tuple(at).or_else(|| wrapped(at).filter(|_| at[1].is(Letter)))?,
        _ => unbracketed(at)?,
    };
    let more = VALUE | Arrow | Ellipsis | Pair | Or | Move | Not | Wrong | Undo;
    (!found.end.before(Open).has(more)).then_some(found.raw)
}

/// `{"disk": 1, "from": "A", "to": "C"}`, and any state that it prints.
pub(crate) fn object(open: Cursor<'_>) -> Option<(Found<'_>, Stacks)> {
    let cells = fields(open)?;
    let found = Found { raw: cells.raw()?, shape: Shape::Bracketed, end: open.closing()? + 1 };
    Some((found, cells.stacks))
}

/// `{"step": 0, "move": null, "state": [[2, 1], [], []]}`: a state, and no part of a move.
pub(crate) fn state_object(open: Cursor<'_>) -> Option<Stacks> {
    let cells = fields(open)?;
    (!cells.has_part && cells.stacks.len() as i64 == open.setup().pegs).then_some(cells.stacks)
}

fn fields(open: Cursor<'_>) -> Option<Cells<'_>> {
    let mut at = open.inside().filter(|_| open.opens(Curly))?.skip(Newline | Comma);
    let (mut cells, mut last) = (Cells::default(), Column::Blank);
    while !at.is(End) {
        let key = Some(at.take(8).before(Colon | Equals))
            .filter(|key| at[key.len()].is(Colon | Equals))?;
        let start = (at + key.len() + 1).skip(Newline);
        let ends =
            |at: Cursor<'_>| at.is(Comma | Newline) || at.index > start.index && at[1].is(Equals);
        at = start;
        while !at.is(End) && (at.marks.in_string && !open.marks.in_string || !ends(at)) {
            at = at.closing().unwrap_or(at) + 1;
        }
        // It describes the whole puzzle, and the list may be inside.
        need(!key.only(Disks) && (start.is(Number) || !key.has(Moves | Answer)))?;
        // A call of a tool has the move as its one object.
        let wraps = key.only(Unknown) && start.opens(Curly) && open.inside()?.count(Open) == 1;
        last = if wraps { Column::Move } else { column(key, last) };
        cells.fill(last, start.until(at))?;
        at = at.skip(Newline | Comma);
    }
    Some(cells)
}

/// The column and the value of a line such as `- from: A`, and the line's end.
#[inline]
pub(crate) fn field(start: Cursor<'_>) -> Option<(Column, Cursor<'_>, Cursor<'_>)> {
    let key = Some(start.past(Dash)).filter(|key| key.is(Disk | From | To | Source | Target))?;
    let value = Some((key + 1).skip(Peg | Label)).filter(|colon| colon.is(Colon))? + 1;
    let end = (0..3).map(|length| value + length).find(|end| end.is(LINE_END))?;
    Some((column(key.until(value + -1), Column::Blank), value.until(end), end))
}

/// The move whose first field begins at `start`. It ends before a key that it has had.
pub(crate) fn record(start: Cursor<'_>) -> Option<Found<'_>> {
    let (mut cells, mut columns, mut at, mut is_item) =
        (Cells::default(), Vec::new(), start, false);
    while let Some((column, value, end)) =
        field(at).filter(|_| columns.is_empty() || at[-1].is(Newline))
        && !(columns.contains(&column) || is_item && at.is(Dash))
    {
        cells.fill(column, value)?;
        is_item |= !columns.is_empty() && !at.is(Dash) && at.is_spaced();
        columns.push(column);
        at = end + 1;
    }
    // A source and a target alone state the task, unless they are laid out as an item of a list.
    let raw = cells.raw().filter(|raw| is_item || raw.disk.is_some())?;
    Some(Found { raw, shape: Shape::Bracketed, end: at + -1 })
}
