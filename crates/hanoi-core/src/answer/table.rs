//! Tables: a header names the columns, and the rows under it are read by those names.

use super::event::{Event, Flaw, Pegs, Written};
use super::lead::lead;
use super::phrase::Shape;
use super::setting::{Setting, between};
use super::token::Kind::{self, *};
use super::token::{QUOTED, Token, Tokens, UNNAMED};
use super::tuple::{bracketed, tuple, unbracketed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Disk,
    Source,
    Target,
    /// A whole move, unless there are columns for its pegs.
    Move,
    Step,
    Other,
    Blank,
}

/// The column that a header's cell, or an object's key, names.
pub(super) fn column(cell: &[Token]) -> Column {
    let name = cell.split(|token| token.kind == Open).next().unwrap_or_default();
    let has = |kinds: &[Kind]| name.iter().any(|token| kinds.contains(&token.kind));
    match (has(&[From, Source]), has(&[To, Target])) {
        _ if cell.is_empty() => Column::Blank,
        _ if has(&[
            Word, Name, Number, Letter, Side, State, Aside, Total, Disks, On, More, Size,
        ]) =>
        {
            Column::Other
        }
        (true, true) => Column::Move,
        (true, false) => Column::Source,
        (false, true) => Column::Target,
        _ if has(&[Disk]) || matches!(name, [size] if size.kind == Label && size.value == 1) => {
            Column::Disk
        }
        _ if has(&[Step, Label, Hash]) => Column::Step,
        _ if has(&[Move, Moves]) => Column::Move,
        _ => Column::Other,
    }
}

/// The index after `[disk, from, to]`, which names the parts of a move in their usual order.
pub(super) fn names_parts(tokens: &[Token], open: usize) -> Option<usize> {
    matches!(tokens.kind(open + 1), Step | Disk | From | Source).then_some(())?;
    let close = tokens.closing(open, 16)?;
    let inside = &tokens[open + 1..close];
    let columns: Vec<_> = inside.split(|token| token.kind == Comma).map(column).collect();
    let usual = [Column::Step, Column::Disk, Column::Source, Column::Target];
    (columns.len() > 1 && usual.ends_with(&columns) && !inside.iter().any(Token::is_value))
        .then_some(close + 1)
}

/// The judged cells of one row or object.
#[derive(Default)]
pub(super) struct Cells {
    disk: Option<i64>,
    source: Option<(i64, Pegs)>,
    target: Option<(i64, Pegs)>,
    whole: Option<Written>,
}

impl Cells {
    /// Takes in a cell. It fails if a disk or a peg is unreadable or given twice.
    pub(super) fn fill(&mut self, column: Column, cell: &[Token], setting: &Setting) -> Option<()> {
        let only = |noun: Kind| {
            let cell = cell.split(|token| token.kind == Open).next()?;
            let mut rest = cell.iter().filter(|token| {
                token.name != UNNAMED
                    || token.kind != noun
                        && !matches!(token.kind, Label | Hash | Ordinal | Measure | Stop)
            });
            rest.next().filter(|_| rest.next().is_none())
        };
        let fresh = match column {
            Column::Source => self.source.replace(setting.peg(only(Peg)?)?).is_none(),
            Column::Target => self.target.replace(setting.peg(only(Peg)?)?).is_none(),
            Column::Disk => {
                let token = only(Disk)?;
                let disk = match token.kind {
                    Number => token.value,
                    Size => setting.sized(token.value)?,
                    _ => return None,
                };
                self.disk.replace(disk).is_none()
            }
            Column::Move => {
                return whole_move(cell, setting).map_or(Some(()), |found| self.whole(found));
            }
            _ => true,
        };
        fresh.then_some(())
    }

    /// Takes in a cell that is a whole move. Two such cells must agree.
    pub(super) fn whole(&mut self, written: Written) -> Option<()> {
        let earlier = self.whole.replace(written);
        earlier
            .is_none_or(|earlier| {
                (earlier.source, earlier.target) == (written.source, written.target)
            })
            .then_some(())
    }

    pub(super) fn written(&self) -> Option<Written> {
        match (self.source, self.target, self.whole) {
            (Some(source), Some(target), _) => between(self.disk, source, target),
            (None, None, Some(whole)) if whole.disk.zip(self.disk).is_none_or(|(a, b)| a == b) => {
                Some(Written { disk: whole.disk.or(self.disk), width: 0, ..whole })
            }
            _ => None,
        }
    }
}

fn whole_move(cell: &[Token], setting: &Setting) -> Option<Written> {
    let start = lead(cell, 0, false).end;
    let found = match cell.kind(start) {
        Open if cell.kind(start + 1) == Letter => bracketed(cell, start, setting, false)?,
        Open => tuple(cell, start, setting)?,
        _ => unbracketed(cell, start, setting)?,
    };
    let more = |token: &Token| {
        token.is_value() || matches!(token.kind, Arrow | Or | Move | Ellipsis | Pair)
    };
    let rest = cell[found.end..].split(|token| token.kind == Open).next()?;
    (!rest.iter().any(more)).then_some(found.written)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Separator {
    Mark(Kind),
    Tab,
    Space,
}

/// Calls `cell` with each cell of `line`, and stops if that fails.
fn split<'a>(
    line: &'a [Token],
    separator: Separator,
    mut cell: impl FnMut(&'a [Token]) -> Option<()>,
) -> Option<()> {
    let (mut start, mut depth) = (0, 0);
    for (at, token) in line.iter().enumerate() {
        match separator {
            Separator::Mark(mark)
                if token.kind == mark && !token.has(QUOTED) && (depth <= 0 || mark == Bar) =>
            {
                cell(&line[start..at])?;
                (start, depth) = (at + 1, 0);
            }
            Separator::Tab => {
                for _ in 0..token.tabs {
                    cell(&line[start..at])?;
                    start = at;
                }
            }
            Separator::Space if at > start && token.gap > 0 && depth <= 0 => {
                let after_noun = matches!(line[at - 1].kind, Peg | Disk | Step) && token.is_value();
                let noun = token.kind == Peg && !line.at(at + 1).is_value();
                if !(after_noun || noun || matches!(token.kind, Label | Hash | Verb)) {
                    cell(&line[start..at])?;
                    start = at;
                }
            }
            _ => {}
        }
        depth += i32::from(token.kind == Open) - i32::from(token.kind == Close);
    }
    cell(&line[start..])
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Header {
    columns: Vec<Column>,
    separator: Separator,
}

impl Header {
    /// A quick test that rules out most lines.
    #[inline]
    pub(super) fn may_begin(tokens: &[Token], at: usize) -> bool {
        let first = tokens.at(at);
        (at..at + 3).all(|at| tokens.kind(at) != Number)
            && !matches!(first.kind, Open | Dash)
            && !(first.is_value() && tokens.kind(at + 1) == Arrow)
    }

    /// The header that `line` is, if it is one.
    pub(super) fn read(line: &[Token]) -> Option<Self> {
        let has = |kind| line.iter().any(|token| token.kind == kind);
        let separator = match [Bar, Semicolon, Comma].into_iter().find(|&mark| has(mark)) {
            _ if line.iter().skip(1).any(|token| token.tabs > 0) && !has(Bar) && !has(Comma) => {
                Separator::Tab
            }
            Some(mark) => Separator::Mark(mark),
            None => Separator::Space,
        };
        let mut columns = Vec::new();
        split(without_bar(line), separator, |cell| {
            (cell.kind(0) != Number).then(|| columns.push(column(cell)))
        })?;
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let pegs = count(Column::Source) == 1 && count(Column::Target) == 1;
        let whole = count(Column::Move) > 0 && count(Column::Source) + count(Column::Target) == 0;
        let valid = if separator == Separator::Space {
            // Prose has these words too, with others among them.
            let last = columns
                .iter()
                .rposition(|column| matches!(column, Column::Source | Column::Target))?;
            let plain = !line.iter().any(|token| {
                token.name != UNNAMED
                    || token.kind == Filler
                    || matches!(token.kind, Arrow | Stop | Verb) && token.value == 0
            });
            pegs && !columns[..last].contains(&Column::Other) && (plain || count(Column::Step) > 0)
        } else {
            let known =
                count(Column::Step) + count(Column::Disk) > 0 || separator == Separator::Mark(Bar);
            let all_names = line.iter().all(|token| token.name != UNNAMED || !token.kind.is_word());
            // Under `disk,to` no row is a move, and none may pass for a pair of pegs.
            let one_peg = count(Column::Source) + count(Column::Target) == 1
                && count(Column::Disk) == 1
                && count(Column::Other) == 0;
            pegs && !all_names || one_peg || whole && known && columns.len() > 1
        };
        if pegs {
            columns
                .iter_mut()
                .filter(|column| **column == Column::Move)
                .for_each(|column| *column = Column::Step);
        }
        (valid && count_disks(&columns) <= 1).then_some(Self { columns, separator })
    }

    /// The move in `line`.
    #[inline]
    pub(super) fn row(&self, line: &[Token], setting: &Setting) -> Option<Written> {
        let found = self.cells(line, false, setting);
        // Tabs also serve to line columns up.
        let mut written = found.or_else(|| {
            self.cells(line, true, setting).filter(|_| self.separator == Separator::Tab)
        })?;
        // Whole rows under one header are all as wide as each other.
        written.width = u8::from(line.kind(0) == Number);
        Some(written)
    }

    fn cells(&self, line: &[Token], skip_blanks: bool, setting: &Setting) -> Option<Written> {
        let mut cells = Cells::default();
        let mut columns =
            self.columns.iter().filter(|&&column| !skip_blanks || column != Column::Blank);
        let last = self.columns.iter().rfind(|&&column| column != Column::Blank);
        let mut named_disk = false;
        split(without_bar(line), self.separator, |cell| {
            if skip_blanks && cell.is_empty() {
                return Some(());
            }
            match columns.next() {
                Some(&column) if column != Column::Blank => {
                    named_disk |= column == Column::Disk;
                    cells.fill(column, cell, setting)
                }
                Some(_) if columns.clone().any(|&column| column != Column::Blank) => Some(()),
                // Cells past the last column spill from it, which matters only if it is judged.
                _ => (!cell.iter().any(Token::is_value) || last == Some(&Column::Other))
                    .then_some(()),
            }
        })?;
        cells.written().filter(|_| named_disk || count_disks(&self.columns) == 0)
    }

    /// What `line` is, if it is laid out as a row and [`Self::row`] has found no move in it.
    pub(super) fn failed_row(&self, line: &[Token], setting: &Setting) -> Option<Event> {
        // A rule, a total, or a move in words is read as it would be outside a table.
        let start = lead(line, 0, false).end;
        let worded =
            unbracketed(line, start, setting).is_some_and(|found| found.shape != Shape::Bare);
        if start >= line.len()
            || line.kind(0) != Bar && (worded || line.iter().any(|token| token.kind == Moves))
        {
            return None;
        }
        let (mut index, mut filled, mut unknown) = (0, false, false);
        split(without_bar(line), self.separator, |cell| {
            let column = self.columns.get(index).copied();
            let opening =
                |token: &Token| matches!(token.kind, Dash | State | Source | Total | Slash);
            if matches!(column, Some(Column::Source | Column::Target | Column::Move)) {
                filled |= !cell.iter().all(opening);
                unknown |= column != Some(Column::Move)
                    && matches!(cell, [only] if only.kind.is_word() && !only.is_value());
            }
            index += 1;
            Some(())
        });
        let first = without_bar(line).at(0);
        let words = line.iter().filter(|token| token.kind == Word).count();
        let numbered = first.kind == Number && (words < 3 || self.separator != Separator::Space);
        let fits = index == self.columns.len()
            && self.separator != Separator::Space
            && line.iter().any(Token::is_value);
        let is_row = self.separator == Separator::Mark(Bar)
            || numbered
            || (fits || first.is_value()) && words < 2;
        Some(match first.kind {
            _ if index < 2 || !is_row => return None,
            _ if line.iter().any(|token| token.kind == Ellipsis) => Event::Vague(Flaw::Ellipsis),
            Total | State => Event::Remark,
            // The row that shows the start.
            Number
                if first.value == 0
                    && (!filled || !line.iter().any(|token| token.kind == Arrow) && words > 0) =>
            {
                Event::Remark
            }
            kind if kind != Number && !filled => Event::Remark,
            _ if unknown => Event::Bad(Flaw::UnknownPeg),
            _ if index < self.columns.len() => Event::Bad(Flaw::CutOff),
            _ => Event::Bad(Flaw::Cell),
        })
    }
}

fn count_disks(columns: &[Column]) -> usize {
    columns.iter().filter(|&&column| column == Column::Disk).count()
}

fn without_bar(line: &[Token]) -> &[Token] {
    &line[usize::from(line.kind(0) == Bar)..]
}
