//! Moves whose pegs only their position shows: the source comes first.

use std::mem::discriminant;
use std::ops::Range;

use super::item::Core;
use crate::answer::lex::{Bracket, Kind, Token, Tokens, Value, hash};
use crate::answer::piece::{Form, Parts};
use crate::answer::setup::Setup;

/// A step, a disk and two pegs.
const MOST_VALUES: usize = 4;

/// `[1, 0, 2]` or `(A, C)`, whose bracket is at `at`.
pub(super) fn tuple(tokens: &[Token], at: usize, setup: &Setup) -> Option<Core> {
    let Kind::Open(bracket) = tokens.kind(at) else { return None };
    let is_inside = |kind| {
        use Kind::*;
        matches!(kind, Value(_) | Comma | Colon | Dash | Tab | Break | Disk | Peg)
    };
    let close = tokens.past(at + 1, is_inside);
    let inside = at + 1..close;
    let has_gap =
        inside.clone().any(|at| tokens[at].kind == Kind::Comma && tokens.before(at) == Kind::Comma);
    if tokens.kind(close) != Kind::Close(bracket) || has_gap || split(tokens, &inside).is_some() {
        return None;
    }
    let Core { form: Form::Row { values, .. }, parts, .. } = row(tokens, inside, setup)? else {
        return None;
    };
    Some(Core { is_enclosed: true, ..Core::new(Form::Tuple { values }, at..close + 1, parts) })
}

/// `d1 d2 peg3` in a plan: a disk and two places, each a peg or a disk. Two more places, as in our
/// own domain, say nothing new.
pub(super) fn action(tokens: &[Token], at: usize) -> Option<Core> {
    const VERB_REACH: usize = 6;
    let has_verb = tokens[at.saturating_sub(VERB_REACH)..at].has(|kind| kind == Kind::Move);
    let first = place(tokens, at).filter(|_| has_verb && tokens.kind(at) == Kind::Disk);
    let places = std::iter::successors(first, |&(last, _)| place(tokens, last + 1));
    let places: Vec<_> = places.take(6).collect();
    let (&[disk, source, target] | &[disk, source, target, _, _]) = &places[..] else {
        return None;
    };
    let token = |(at, place): (usize, Value)| Token { kind: Kind::Value(place), ..tokens[at] };
    let parts = Parts::new(Some(tokens[disk.0]), Some(token(source)), token(target));
    Some(Core::new(Form::Action, at..places.last()?.0 + 1, parts))
}

/// `d2`, `peg-a` or `left`, from `at` on: the index of its value, and what place that is.
fn place(tokens: &[Token], at: usize) -> Option<(usize, Value)> {
    let first = tokens.past(at, |kind| kind == Kind::Comma);
    let second = tokens.past(first + 1, |kind| kind == Kind::Dash);
    match (tokens.kind(first), tokens.kind(second)) {
        (Kind::Disk, Kind::Value(Value::Number(disk))) => Some((second, Value::PlaceOf(disk))),
        (Kind::Peg, Kind::Value(peg)) => Some((second, peg)),
        (Kind::Value(peg), _) if peg.is_word_for_peg() => Some((first, peg)),
        _ => None,
    }
}

/// The parts of `tokens` that may each be a row: one, or several as in `A C, A B`.
pub(super) fn rows(tokens: &[Token]) -> Vec<Range<usize>> {
    let is_list =
        |token: &Token| matches!(token.kind, Kind::Open(Bracket::Square | Bracket::Boxed));
    let open = tokens.iter().rposition(is_list);
    let start = open.map_or(0, |open| open + 1);
    let end = tokens.past(start, |kind| kind != Kind::Close(Bracket::Square));
    let rows = split_all(tokens, start..end);
    // One row in square brackets that is no tuple is a tuple that is broken.
    let is_square = open.is_some_and(|open| tokens[open].kind == Kind::Open(Bracket::Square));
    if is_square && rows.len() == 1 { Vec::new() } else { rows }
}

fn split_all(tokens: &[Token], range: Range<usize>) -> Vec<Range<usize>> {
    match split(tokens, &range) {
        Some(parts) => parts.into_iter().flat_map(|part| split_all(tokens, part)).collect(),
        None => vec![range],
    }
}

/// Cuts at the first kind of separator that begins with two parts of as many values, at least two.
fn split(tokens: &[Token], range: &Range<usize>) -> Option<Vec<Range<usize>>> {
    let values = |part: &Range<usize>| tokens[part.clone()].count(|kind| kind.value().is_some());
    let is_even = |parts: &Vec<Range<usize>>| match &parts[..] {
        [first, second, ..] => values(first) >= 2 && values(first) == values(second),
        _ => false,
    };
    if values(range) < 4 {
        return None;
    }
    let after = |separator| cut(tokens, range, |at| tokens.before(at) == separator);
    let is_value = |at: usize| tokens[at].kind.value().is_some();
    let at_spaces = || {
        cut(tokens, range, |at| {
            is_value(at - 1) && is_value(at) && tokens[at - 1].end < tokens[at].start
        })
    };
    let mut ways = [Kind::Break, Kind::Semicolon, Kind::Comma].into_iter().map(after);
    ways.find(is_even).or_else(|| Some(at_spaces()).filter(is_even))
}

/// The parts of `range` between its cuts, less those that are only punctuation.
fn cut(
    tokens: &[Token],
    range: &Range<usize>,
    is_cut: impl Fn(usize) -> bool,
) -> Vec<Range<usize>> {
    let mut ends = vec![range.start];
    ends.extend((range.start + 1..range.end).filter(|&at| is_cut(at)));
    ends.push(range.end);
    let parts = ends.windows(2).map(|ends| ends[0]..ends[1]);
    parts.filter(|part| tokens[part.clone()].has(|kind| !kind.is_punctuation())).collect()
}

/// The move of a row, whose pegs are its two words, or two letters, or its last two numbers.
pub(super) fn row(tokens: &[Token], range: Range<usize>, setup: &Setup) -> Option<Core> {
    let is_arithmetic =
        |kind| matches!(kind, Kind::Operator | Kind::Equals | Kind::Slash | Kind::Symbol);
    let values: Vec<usize> = range.filter(|&at| tokens[at].kind.value().is_some()).collect();
    let span = *values.first()?..values.last()? + 1;
    if values.len() > MOST_VALUES || tokens[span.clone()].has(is_arithmetic) {
        return None;
    }
    let pegs_like = |example: Value| {
        let is_like =
            |own: Value| own.is_like(example) && (own.is_number() || setup.is_likely_peg(own));
        let is_peg =
            |&at: &usize| !tokens[at].is_disk && tokens[at].kind.value().is_some_and(is_like);
        match values.iter().copied().filter(is_peg).collect::<Vec<_>>()[..] {
            [source, target] => Some((source, target)),
            [.., source, target] if example.is_number() => Some((source, target)),
            _ => None,
        }
    };
    let examples = [Value::Side(0), Value::Letter('A'), Value::Letter('a'), Value::Number(0)];
    let (source, target) = examples.into_iter().find_map(pegs_like)?;
    let between = tokens[source + 1..target].iter().map(|token| discriminant(&token.kind));
    let form = Form::Row { values: values.len() as u8, between: hash(between) };
    Some(Core::new(form, span, Parts::new(None, Some(tokens[source]), tokens[target])))
}
