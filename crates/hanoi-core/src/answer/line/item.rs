//! Finds the moves of a line.

use std::ops::Range;

use super::marked::marked_move;
use super::sentence::Sentence;
use super::step::take_step;
use super::{keys, unmarked};
use crate::answer::lex::{Kind, Token, Tokens};
use crate::answer::piece::{Candidate, Form, Parts};
use crate::answer::setup::Setup;

/// The pegs of a move, and the tokens from the first to the last.
pub(super) struct Core {
    pub form: Form,
    pub span: Range<usize>,
    pub parts: Parts<Token>,
    /// The span begins and ends with the move's own brackets.
    pub is_enclosed: bool,
}

impl Core {
    pub(super) fn new(form: Form, span: Range<usize>, parts: Parts<Token>) -> Self {
        Self { form, span, parts, is_enclosed: false }
    }
}

/// A move, and where in the line it is, in bytes.
pub(crate) struct Item {
    pub candidate: Candidate,
    pub parts: Parts<Token>,
    /// Where the move before it ends, or else the line begins.
    pub start: usize,
    /// The same, but past the bracket that opens its list.
    pub first_word: usize,
    /// Its pegs, or else its own brackets.
    pub core: Range<usize>,
    /// No unknown word comes before it.
    pub(super) is_terse: bool,
}

impl Item {
    /// A move that is all of its line, and whose parts leave no doubt.
    pub(super) fn plain(form: Form, parts: Parts<Token>) -> Self {
        let values = parts.map(|token| token.kind.value().expect("a part is a value"));
        let candidate = Candidate::plain(form, values);
        Self { candidate, parts, start: 0, first_word: 0, core: 0..0, is_terse: true }
    }
}

/// Every move among `tokens`. Rows are looked for only where nothing else is a move.
pub(super) fn find_moves(tokens: &[Token], setup: &Setup) -> Vec<Item> {
    let mut tokens = tokens.to_vec();
    let first_step = take_step(&mut tokens);
    let (mut items, mut start, mut step) = (Vec::new(), 0, first_step);
    while let Some((item, length)) = first_move(&tokens[start..], step, setup) {
        items.push(item);
        start = past_remark(&tokens, start + length);
        step = take_step(&mut tokens[start..]);
    }
    if items.is_empty() { rows(&tokens, first_step, setup) } else { without_remarks(items) }
}

/// The first move of `tokens` that is not a row, and the index after it.
fn first_move(tokens: &[Token], step: Option<Token>, setup: &Setup) -> Option<(Item, usize)> {
    (0..tokens.len()).find_map(|at| {
        let core = match tokens[at].kind {
            Kind::Open(_) if unmarked::action(tokens, at + 1).is_some() => None,
            Kind::Open(_) => {
                keys::object(tokens, at).or_else(|| unmarked::tuple(tokens, at, setup))
            }
            Kind::Disk => unmarked::action(tokens, at),
            _ => marked_move(tokens, at),
        };
        Sentence::around(tokens, core?).item(step, setup)
    })
}

/// The words between a move and the next separator belong to it, unless they could be a move.
fn past_remark(tokens: &[Token], end: usize) -> usize {
    let is_remark = |kind: Kind| !kind.separates() && !kind.marks_peg() && kind.value().is_none();
    let next = tokens.past(end, is_remark);
    if tokens.kind(next).separates() { next + 1 } else { end }
}

fn rows(tokens: &[Token], mut step: Option<Token>, setup: &Setup) -> Vec<Item> {
    let row = |range: Range<usize>| {
        let tokens = &tokens[range];
        let core = unmarked::row(tokens, 0..tokens.len(), setup)?;
        Sentence::around(tokens, core).item(step.take(), setup).map(|(item, _)| item)
    };
    unmarked::rows(tokens).into_iter().filter_map(row).collect()
}

/// Drops what only tells again of the move before it, or of what that move allows.
fn without_remarks(items: Vec<Item>) -> Vec<Item> {
    let mut kept: Vec<Item> = Vec::new();
    let mut coming = items.into_iter().peekable();
    while let Some(item) = coming.next() {
        let is_like = |other: &Item| other.candidate.pattern == item.candidate.pattern;
        let is_remark = kept.last().is_some_and(|last| {
            let is_odd_one = !is_like(last) && !coming.peek().is_some_and(is_like);
            // "..., which frees disk 2 to go to C"
            let is_consequence = !item.is_terse && item.parts.source.is_none();
            is_odd_one && item.candidate.repeats(&last.candidate) || is_consequence
        });
        if !is_remark {
            kept.push(item);
        }
    }
    // Any words may introduce a line of moves.
    if let [first, second, ..] = &mut kept[..]
        && second.is_terse
        && first.candidate.pattern.form == second.candidate.pattern.form
    {
        first.candidate.pattern = second.candidate.pattern;
        first.candidate.is_weak = second.candidate.is_weak;
    }
    kept
}
