//! A table whose header names the parts of a move, or the pegs of a state.

use super::item::Item;
use super::keys::{is_beside_key, key};
use super::states::numbers;
use crate::answer::Slot;
use crate::answer::lex::{Kind, Token, Tokens};
use crate::answer::piece::{Form, Parts, Stacks, usual_peg};
use crate::answer::setup::Setup;

const DELIMITERS: [Kind; 4] = [Kind::Bar, Kind::Tab, Kind::Semicolon, Kind::Comma];

pub(super) struct Table {
    /// With none, the cells are the words of the header and the values of a row.
    delimiter: Option<Kind>,
    width: usize,
    /// The column of each part of a move.
    parts: Option<Parts<usize>>,
    /// A column for each peg, or none.
    stacks: Vec<usize>,
    has_had_move: bool,
}

pub(super) enum Row {
    Move(Box<Item>),
    Ellipsis,
    /// It should be a move, and is none.
    Bad,
    /// It only shows the start.
    Start,
    /// The header does not say where its move is. These tokens are those that are not its state.
    Free(Vec<Token>),
}

impl Table {
    pub(super) fn from_header(tokens: &[Token], setup: &Setup) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&own| tokens.has(|kind| kind == own));
        let is_no_word = |kind: Kind| kind.value().is_some() || kind == Kind::Colon;
        let cells = match delimiter {
            Some(delimiter) => cells(tokens, delimiter),
            None if tokens.has(is_no_word) => return None,
            None => tokens.chunk_by(|_, next| is_beside_key(next.kind)).collect(),
        };
        let has_number =
            |cell: &&[Token]| cell.has(|kind| kind.number().is_some()) && cell.kind(0) != Kind::Peg;
        // The caller may have named the pegs "source" and "target".
        let is_names = tokens.iter().all(|own| own.name.is_some() || own.kind.is_punctuation());
        if is_names || cells.iter().any(has_number) {
            return None;
        }
        // A sentence has other words between "from" and "to".
        let are_adjacent =
            |parts: &Parts<usize>| parts.source.is_some_and(|at| at + 1 == parts.target);
        let parts = part_columns(&cells).filter(|parts| delimiter.is_some() || are_adjacent(parts));
        let stacks = peg_columns(&cells, setup);
        let is_header = parts.is_some() || !stacks.is_empty();
        is_header.then_some(Self {
            delimiter,
            width: cells.len(),
            parts,
            stacks,
            has_had_move: false,
        })
    }

    pub(super) fn lists_moves(&self) -> bool {
        self.parts.is_some()
    }

    /// What a line is, and the state that it prints. There is nothing once the table has ended.
    pub(super) fn row(&mut self, tokens: &[Token], setup: &Setup) -> Option<(Row, Option<Stacks>)> {
        let cells: Vec<&[Token]> = match self.delimiter {
            Some(delimiter) => cells(tokens, delimiter),
            None => tokens.split_inclusive(|token| token.kind.value().is_some()).collect(),
        };
        let is_sentence = cells.len() != self.width || tokens.has(Kind::marks_peg);
        if cells.len() < 2 || self.delimiter.is_none() && is_sentence {
            return None;
        }
        let stacks = self.stacks.iter().map(|&column| numbers(cells.get(column)?, setup));
        let state = stacks.collect::<Option<Stacks>>().filter(|state| !state.is_empty());
        let Some(columns) = self.parts else {
            let others = (0..cells.len()).filter(|column| !self.stacks.contains(column));
            let others = others.flat_map(|column| cells[column]).copied().collect();
            return Some((Row::Free(others), Some(state?)));
        };

        let values = columns.map(|column| {
            cells.get(column)?.iter().find(|own| own.kind.value().is_some()).copied()
        });
        let has_peg = values.source.flatten().or(values.target).is_some();
        let row = if let Some(item) = item(values) {
            self.has_had_move = true;
            Row::Move(Box::new(item))
        } else if tokens.has(|kind| kind == Kind::Ellipsis) {
            Row::Ellipsis
        } else if !has_peg && tokens.kind(0).is_prose() || tokens.has(|kind| kind == Kind::Total) {
            // A sentence with a comma in it, or a total.
            return None;
        } else if !has_peg && !self.has_had_move {
            Row::Start
        } else {
            Row::Bad
        };
        Some((row, state))
    }
}

/// The move of a row, if each of its columns has a value. Only the step may be missing.
fn item(values: Parts<Option<Token>>) -> Option<Item> {
    if values.disk == Some(None) || values.source == Some(None) {
        return None;
    }
    let mut parts = Parts::new(values.disk.flatten(), values.source.flatten(), values.target?);
    parts.number = values.number.flatten().filter(|step| step.kind.number().is_some());
    let mut item = Item::plain(Form::Keyed, parts);
    item.candidate.has_step = parts.number.is_some();
    Some(item)
}

/// Cuts at each delimiter that is in no quotes or brackets. Several tabs are one.
fn cells(tokens: &[Token], delimiter: Kind) -> Vec<&[Token]> {
    let mut depth = 0;
    let ends_cell = |token: &Token| {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
        token.kind == delimiter && token.string == 0 && depth <= 0
    };
    tokens.split(ends_cell).filter(|cell| delimiter != Kind::Tab || !cell.is_empty()).collect()
}

/// The columns that are named for the parts of a move, if they are enough to give one.
fn part_columns(cells: &[&[Token]]) -> Option<Parts<usize>> {
    let column = |slot| {
        let keys = cells.iter().enumerate().filter_map(|(at, cell)| Some((at, key(cell)?)));
        let best = keys.filter(|(_, key)| key.slot == slot).max_by_key(|(_, key)| key.rank);
        best.map(|(at, _)| at)
    };
    let (disk, source) = (column(Slot::Disk), column(Slot::Source));
    // In Spanish and Italian `A` follows `De`.
    let is_a =
        |&at: &usize| matches!(cells.get(at), Some([a]) if a.is_spelled("a") || a.is_spelled("A"));
    let target = column(Slot::Target).or(source.map(|source| source + 1).filter(is_a))?;
    let is_step = |cell: &&[Token]| {
        cell.has(|kind| matches!(kind, Kind::Step | Kind::Move))
            && !cell.has(|kind| kind == Kind::Disk)
    };
    let parts =
        Parts { number: cells.iter().position(is_step), ..Parts::new(disk, source, target) };
    disk.or(source).is_some().then_some(parts)
}

/// The columns that are named for the pegs, if all are there and in order.
fn peg_columns(cells: &[&[Token]], setup: &Setup) -> Vec<usize> {
    let peg = |cell: &[Token]| match *cell {
        [peg] => peg.kind.value(),
        [noun, peg] | [peg, noun] if noun.kind == Kind::Peg => peg.kind.value(),
        _ => None,
    };
    let (columns, pegs): (Vec<_>, Vec<_>) =
        (0..cells.len()).filter_map(|at| Some((at, peg(cells[at])?))).unzip();
    let count_from =
        |base| pegs.iter().map(|&peg| usual_peg(peg, base)).eq((0..setup.pegs).map(Some));
    if count_from(0) || count_from(1) { columns } else { Vec::new() }
}
