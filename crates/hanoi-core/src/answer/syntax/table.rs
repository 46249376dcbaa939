//! Tables: a header names the columns, and the rows under it are read by those names.

use super::fields::{Cells, Column, column};
use crate::answer::kind::{Kind, Kind::*, sets::*};
use crate::answer::segment::{Cursor, need};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Mark(Kind),
    Tab,
    Space,
}

impl Separator {
    /// The cells of `line`.
    pub(crate) fn split(self, line: Cursor<'_>) -> Vec<Cursor<'_>> {
        let mut start = if self == Self::Mark(Bar) { line.past(Semicolon).past(Bar) } else { line };
        let (mut cells, mut depth) = (Vec::with_capacity(8), 0);
        for at in start.each() {
            let joined = || {
                at.is(Label | Verb | Past | Hash)
                    || at.is(Peg) && !at[1].is(VALUE)
                    || at.is(VALUE) && at[-1].is(Peg | Disk | Step)
            };
            let cuts = match self {
                Self::Mark(mark) => {
                    u8::from(at.is(mark) && !at.marks.in_string && (depth <= 0 || mark == Bar))
                }
                Self::Tab => at.marks.tabs,
                Self::Space => u8::from(at.index > 0 && at.is_spaced() && depth <= 0 && !joined()),
            };
            for _ in 0..cuts {
                cells.push(start.until(at));
                (start, depth) = (at + i32::from(matches!(self, Self::Mark(_))), 0);
            }
            depth += i32::from(at.is(Open)) - i32::from(at.is(Close));
        }
        cells.push(start.take(start.len()));
        cells
    }

    fn columns(self, line: Cursor<'_>) -> Vec<Column> {
        let mut last = Column::Blank;
        let name = |cell| {
            last = column(cell, last);
            last
        };
        self.split(line).into_iter().map(name).collect()
    }
}

/// Whether the bracket at `open` is `[disk, from, to]`, the parts of a move in their usual order.
pub(crate) fn names_parts(open: Cursor<'_>) -> bool {
    let inside = open
        .inside()
        .filter(|at| at.len() < 16 && at.is(Step | Disk | From | Source) && !at.has(VALUE));
    let columns = inside.map_or(Vec::new(), |inside| Separator::Mark(Comma).columns(inside));
    columns.len() > 1
        && [Column::Step, Column::Disk, Column::Source, Column::Target].ends_with(&columns)
}

#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub columns: Vec<Column>,
    pub separator: Separator,
}

impl Header {
    /// The header that `line` is, if it is one.
    pub(crate) fn read(line: Cursor<'_>) -> Option<Self> {
        need(2 * line.count(PROSE) <= line.len())?;
        let tabbed = (line + 1).each().any(|at| at.marks.tabs > 0) && !line.has(Bar | Comma);
        let mark = [Bar, Semicolon, Comma].into_iter().find(|&mark| line.has(mark));
        let separator =
            if tabbed { Separator::Tab } else { mark.map_or(Separator::Space, Separator::Mark) };
        need(separator.split(line).iter().all(|cell| !cell.past(Move).past(Disk).is(Number)))?;
        let mut columns = separator.columns(line);
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let [disks, sources, targets, steps, stacks] =
            [Column::Disk, Column::Source, Column::Target, Column::Step, Column::Stack].map(count);
        let pegs = sources == 1 && targets == 1;
        let valid = if separator == Separator::Space {
            // Prose has these words too, with others among them.
            let judged = columns.iter().take_while(|&&own| own <= Column::Step);
            let first = judged.filter(|own| matches!(own, Column::Source | Column::Target)).count();
            pegs && first == 2
                && (steps > 0 || !line.has(VALUE | Arrow | Stop | Filler | Is | Verb))
        } else {
            let whole = count(Column::Move) > 0 || stacks as i64 == line.setup().pegs && steps > 0;
            let known = steps + disks > 0 || mark == Some(Bar);
            match sources + targets {
                0 => whole && known && columns.len() > 1,
                // Under `disk,to` no row is a move, and none may pass for a pair of pegs.
                1 => disks == 1 && count(Column::Other) + stacks == 0,
                _ => pegs && line.each().any(|at| at.is(WORD) && !at.is(Name)),
            }
        };
        columns
            .iter_mut()
            .filter(|own| pegs && **own == Column::Move)
            .for_each(|own| *own = Column::Step);
        while columns.pop_if(|last| *last == Column::Blank).is_some() {}
        (valid && disks <= 1).then_some(Self { columns, separator })
    }

    /// The cells of `line`, if they make a move, or in a table without moves a state.
    pub(crate) fn row<'a>(&self, line: Cursor<'a>) -> Option<Cells<'a>> {
        let read = |all: bool| {
            let mut cells =
                self.separator.split(line).into_iter().filter(|cell| all || !cell.is(End));
            let mut read = Cells::default();
            for &column in self.columns.iter().filter(|&&own| all || own != Column::Blank) {
                read.fill(column, cells.next().unwrap_or(line.take(0)))?;
            }
            // Cells past the last column spill from it, which matters only if it is judged.
            if cells.any(|cell| cell.has(VALUE)) {
                need(*self.columns.last()? > Column::Step)?;
                read.stacks.clear();
            }
            let is_state = self.columns.iter().all(|&own| own > Column::Move)
                && read.stacks.iter().any(|own| !own.is_empty());
            (read.raw().is_some() || is_state).then_some(read)
        };
        // Tabs also serve to line columns up.
        read(true).or_else(|| need(self.separator == Separator::Tab).and_then(|()| read(false)))
    }
}
