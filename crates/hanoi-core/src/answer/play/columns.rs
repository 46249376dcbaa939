//! Which of a list's values is the disk. It is settled by their columns, never by what is legal.

use std::collections::BTreeSet;

use crate::answer::lex::Value;
use crate::answer::piece::{Candidate, Form, Parts, usual_peg};
use crate::answer::setup::Setup;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    Label,
    /// What stands before the arrow in `S -> C`, if it is no peg.
    Source,
}

impl Column {
    fn of(self, parts: &Parts<Value>) -> Option<Value> {
        match self {
            Self::Number => parts.number,
            Self::Label => parts.label,
            Self::Source => parts.source,
        }
    }
}

#[derive(Default)]
pub(super) struct Columns {
    /// Where the disk is, in a move that has no word for "disk".
    disk: Option<Column>,
    /// A letter that follows every word for "disk" is a word too, as Czech `z` is.
    word: Option<Value>,
}

impl Columns {
    pub(super) fn settle(moves: &[&Candidate], setup: &Setup) -> Self {
        let disk = if sources_are_disks(moves, setup) {
            Some(Column::Source)
        } else {
            [Column::Label, Column::Number].into_iter().find(|&column| holds_disks(column, moves))
        };
        Self { disk, word: constant_letter(moves) }
    }

    #[inline]
    pub(super) fn disk(&self, parts: &Parts<Value>) -> Option<Value> {
        let named = parts.disk.filter(|&disk| Some(disk) != self.word);
        named.or_else(|| self.disk?.of(parts))
    }

    #[inline]
    pub(super) fn source(&self, parts: &Parts<Value>) -> Option<Value> {
        parts.source.filter(|_| self.disk != Some(Column::Source))
    }
}

fn constant_letter(moves: &[&Candidate]) -> Option<Value> {
    let [first, _, ..] = moves else { return None };
    let letter = first.parts.disk.filter(|disk| disk.is_small_letter())?;
    moves.iter().all(|own| own.parts.disk == Some(letter)).then_some(letter)
}

/// They are if no source is ever a target, and the puzzle's own letters are on one side at most.
fn sources_are_disks(moves: &[&Candidate], setup: &Setup) -> bool {
    let (mut sources, mut targets) = (BTreeSet::new(), BTreeSet::new());
    for own in moves {
        let (Some(Value::Letter(source)), Value::Letter(target)) =
            (own.parts.source, own.parts.target)
        else {
            return false;
        };
        sources.insert(source);
        targets.insert(target);
    }
    let is_own =
        |letter: &char| usual_peg(Value::Letter(*letter), 0).is_some_and(|peg| peg < setup.pegs);
    let is_on_both_sides = sources.iter().any(is_own) && targets.iter().any(is_own);
    let are_too_many = (sources.len() + targets.len()) as i64 > setup.pegs;
    are_too_many && sources.is_disjoint(&targets) && !is_on_both_sides
}

/// A column is the disk unless it counts the moves, or never changes and so is a word.
fn holds_disks(column: Column, moves: &[&Candidate]) -> bool {
    let values: Vec<i64> =
        moves.iter().filter_map(|own| usual_peg(column.of(&own.parts)?, 0)).collect();
    let is_marked_step = column == Column::Number && moves.iter().any(|own| own.has_step);
    if is_marked_step || 2 * values.len() <= moves.len() {
        return false;
    }
    if matches!(moves[0].pattern.form, Form::Tuple { .. }) {
        // In `[1, 0, 2]` there is no place for a word, and three numbers in a row are no proof.
        return values.len() < 4 || !counts(&values);
    }
    let is_constant = values.iter().all(|&value| value == values[0]);
    values.len() == 1 || !counts(&values) && !is_constant
}

/// A move that is left out, or is written twice, does not stop the numbers from counting.
fn counts(values: &[i64]) -> bool {
    let rises = values.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    (0..=1).contains(&values[0]) && 4 * rises >= 3 * (values.len() - 1)
}
