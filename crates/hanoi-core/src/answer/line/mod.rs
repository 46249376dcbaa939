//! What one line offers, as [`Piece`]s. It judges nothing: any candidate may turn out to be prose.
//!
//! A line is the header of a [`table`], one of its rows, [`digits`] that are states, or else
//! [`free`] text, with [`states`] and moves in it. Each move is an [`item`]: pegs that are [`marked`],
//! [`unmarked`] or under [`keys`], in a [`sentence`], perhaps after its [`step`].

mod digits;
mod free;
mod item;
mod keys;
mod marked;
mod moveless;
mod sentence;
mod signs;
mod states;
mod step;
mod table;
mod unmarked;

pub(super) use item::Item;
pub(super) use keys::key;

use super::lex::{Kind, Token, Tokens, lex, settle_senses, unwrap_values};
use super::piece::{Piece, Stacks};
use super::setup::Setup;
use digits::Digits;
use table::{Row, Table};

#[derive(Default)]
pub(super) struct Line {
    pub tokens: Vec<Token>,
    /// Each with the byte at which it begins.
    pub pieces: Vec<(usize, Piece)>,
    pub moves: Vec<Item>,
    /// Where each move or state begins, since a long line may be cut there.
    pub starts: Vec<usize>,
    /// It sends several disks somewhere.
    pub is_plan: bool,
    /// It is more than `moves = []`, a header or a total.
    pub says_something: bool,
    /// Its negations, strike-throughs and question marks.
    doubts: Vec<Token>,
}

/// A line, or as much of a long one as is read at once.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub text: &'a str,
    /// Moves of the same line have been read before it.
    pub follows_moves: bool,
    pub is_cut: bool,
}

/// What carries over from one line to the next.
#[derive(Default)]
pub(super) struct Parser {
    table: Option<Table>,
    digits: Digits,
    pub in_string: bool,
}

impl Parser {
    pub(super) fn parse(&mut self, passage: Passage, setup: &Setup) -> Line {
        let mut tokens = lex(passage.text, setup, &mut self.in_string);
        let mut line = Line::default();
        if is_ruled_line(&tokens) {
            return line;
        }
        if let Some(table) = Table::from_header(&tokens, setup) {
            line.bound(&table);
            self.table = Some(table);
            return line;
        }

        settle_senses(&mut tokens, setup.disks);
        line.says_something = tokens.has(|kind| !kind.is_punctuation() && kind != Kind::Moves);
        line.doubts = tokens.iter().filter(|token| token.kind.is_doubt()).copied().collect();
        if passage.follows_moves && line.doubts.iter().any(|doubt| doubt.string == 0) {
            line.push(0, Piece::Doubt);
        }

        let states = self.digits.states(passage.text, &tokens, setup);
        if !states.is_empty() {
            states.into_iter().for_each(|(start, stacks)| line.add_state(start, stacks));
        } else if let Some((row, state)) = self.row(&tokens, setup, &mut line) {
            line.add_row(row, setup);
            if let Some(stacks) = state {
                line.add_state(passage.text.len(), stacks);
            }
        } else {
            line.add_free_text(passage, tokens.clone(), setup);
        }
        Line { tokens, ..line }
    }

    /// The line as a row of the table at hand. Any other line ends the table.
    fn row(
        &mut self,
        tokens: &[Token],
        setup: &Setup,
        line: &mut Line,
    ) -> Option<(Row, Option<Stacks>)> {
        let mut table = self.table.take()?;
        let row = table.row(tokens, setup);
        match row {
            Some(_) => self.table = Some(table),
            None => line.bound(&table),
        }
        row
    }
}

/// `|---|---|`
fn is_ruled_line(tokens: &[Token]) -> bool {
    let bears_on_list = |kind| matches!(kind, Kind::Open(_) | Kind::Close(_) | Kind::Comma);
    !tokens.has(|kind| !kind.is_punctuation() || bears_on_list(kind))
}

impl Line {
    pub(super) fn prose() -> Self {
        Self { pieces: vec![(0, Piece::Prose)], ..Self::default() }
    }

    /// The last token that begins before this byte.
    pub(super) fn token_before(&self, start: usize) -> Option<Token> {
        self.tokens[..self.tokens.partition_point(|token| token.start < start)].last().copied()
    }

    fn push(&mut self, start: usize, piece: Piece) {
        self.pieces.push((start, piece));
    }

    fn bound(&mut self, table: &Table) {
        if table.lists_moves() {
            self.push(0, Piece::Boundary);
        }
    }

    fn add_state(&mut self, start: usize, stacks: Stacks) {
        self.starts.push(start);
        self.push(start, Piece::State { stacks, is_labelled: false });
    }

    fn add_row(&mut self, row: Row, setup: &Setup) {
        match row {
            Row::Move(item) => self.add_move(*item),
            Row::Ellipsis => self.push(0, Piece::Ellipsis),
            Row::Bad => self.push(0, Piece::BadItem(None)),
            Row::Start => {}
            Row::Free(others) => self.add_moves(&others, setup),
        }
    }

    /// Adds the moves among `tokens`, and between them what bears on a list in brackets.
    fn add_moves(&mut self, tokens: &[Token], setup: &Setup) {
        let tokens = unwrap_values(tokens);
        let items = item::find_moves(&tokens, setup);
        let has_moves = !items.is_empty();
        let mut next = 0;
        for item in items {
            let first = tokens.partition_point(|token| token.start < item.core.start);
            self.add_signs(&tokens, next..first, has_moves);
            next = tokens.partition_point(|token| token.start < item.core.end);
            self.add_move(item);
        }
        self.add_signs(&tokens, next..tokens.len(), has_moves);
    }

    fn add_move(&mut self, mut item: Item) {
        item.candidate.is_doubted |= self.doubts(&item);
        self.starts.push(item.start);
        self.push(item.first_word, Piece::Move(item.candidate));
        self.moves.push(item);
    }

    /// A negation doubts every move of its line, and a question mark those before it. One within a
    /// string doubts only the moves of that string.
    fn doubts(&self, item: &Item) -> bool {
        let target = item.parts.target;
        self.doubts.iter().any(|doubt| {
            let is_in_reach = doubt.kind != Kind::Question || doubt.start > target.start;
            is_in_reach && (doubt.string == 0 || doubt.string == target.string)
        })
    }
}
