//! Printed states, and the single pegs of one.

use std::ops::Range;

use crate::answer::lex::{Bracket, Kind, Token, Tokens, Value};
use crate::answer::piece::Stacks;
use crate::answer::setup::Setup;

/// Where disks are letters or words, the stacks are not given.
pub(super) enum Printed {
    State(Option<Stacks>),
    Stack(Value, Option<Vec<i64>>),
}

/// What is printed, and the tokens that it takes.
type Found = Option<(Range<usize>, Printed)>;

/// The first state or stack among `tokens`.
pub(super) fn find_state(tokens: &[Token], setup: &Setup) -> Found {
    (0..tokens.len()).find_map(|at| match tokens[at].kind {
        Kind::Open(_) => in_brackets(tokens, at, setup),
        _ => labelled_stack(tokens, at, setup).or_else(|| with_slashes(tokens, at, setup)),
    })
}

/// The disks of one stack. Fewer than ten may be written without spaces, as in `321`.
pub(super) fn numbers(stack: &[Token], setup: &Setup) -> Option<Vec<i64>> {
    let is_disk = |token: &&Token| !token.kind.is_punctuation() && token.kind != Kind::Empty;
    let disks: Option<Vec<_>> =
        stack.iter().filter(is_disk).map(|disk| disk.kind.number()).collect();
    match disks.as_deref()? {
        &[run] if run >= 10 && setup.disks < 10 => {
            Some(run.to_string().bytes().map(|digit| i64::from(digit - b'0')).collect())
        }
        _ => disks,
    }
}

/// Zeros pad a stack to its full height.
fn holds_each_disk_once(stacks: &Stacks, setup: &Setup) -> bool {
    let mut disks: Vec<_> = stacks.iter().flatten().copied().filter(|&disk| disk != 0).collect();
    disks.sort_unstable();
    disks.into_iter().eq(1..=setup.disks)
}

/// The inside of the bracket at `at`, if that is values alone.
fn bracket(tokens: &[Token], at: usize) -> Option<Range<usize>> {
    let Kind::Open(bracket @ (Bracket::Square | Bracket::Round)) = tokens.kind(at) else {
        return None;
    };
    let is_inside = |kind| matches!(kind, Kind::Value(_) | Kind::Comma | Kind::Break | Kind::Empty);
    let close = tokens.past(at + 1, is_inside);
    (tokens.kind(close) == Kind::Close(bracket)).then_some(at + 1..close)
}

/// `[[3,2],[],[1]]` or `A [3,2] B [] C [1]`: a bracket for each peg, unless they are moves.
fn in_brackets(tokens: &[Token], at: usize, setup: &Setup) -> Found {
    let is_between = |kind: Kind| match kind {
        Kind::Open(_) | Kind::Close(_) | Kind::Stop => false,
        _ => kind.is_punctuation() || kind.value().is_some() || kind == Kind::Peg,
    };
    let next = |last: &Range<usize>| bracket(tokens, tokens.past(last.end + 1, is_between));
    let brackets = std::iter::successors(bracket(tokens, at), next);
    let insides: Vec<_> = brackets.take(setup.pegs as usize + 1).collect();
    if insides.len() as i64 != setup.pegs {
        return None;
    }
    // If the second bracket has its peg's name before it, so has the first.
    let has_names = tokens[insides[0].end..insides[1].start].has(|kind| kind.value().is_some());
    let name = tokens[..at].iter().rposition(|own| !matches!(own.kind, Kind::Colon | Kind::Equals));
    let start = name.filter(|&name| has_names && tokens[name].kind.value().is_some()).unwrap_or(at);
    let span = start..insides.last()?.end + 1;
    let insides: Vec<&[Token]> = insides.into_iter().map(|inside| &tokens[inside]).collect();

    let stacks: Option<Stacks> = insides.iter().map(|inside| numbers(inside, setup)).collect();
    let is_whole = stacks.as_ref().is_some_and(|stacks| holds_each_disk_once(stacks, setup));
    let has_zero = stacks.iter().flatten().any(|stack| stack.contains(&0));
    let are_moves = has_zero || insides.iter().all(|inside| is_like_move(inside, setup));
    (is_whole || !are_moves).then(|| (with_outer_bracket(tokens, span), Printed::State(stacks)))
}

fn is_like_move(inside: &[Token], setup: &Setup) -> bool {
    let values: Vec<_> = inside.iter().filter_map(|token| token.kind.value()).collect();
    let ends_in_pegs = values.iter().rev().take(2).all(|&peg| setup.is_likely_peg(peg));
    (2..=4).contains(&values.len()) && ends_in_pegs
}

fn with_outer_bracket(tokens: &[Token], span: Range<usize>) -> Range<usize> {
    let open = tokens[..span.start].iter().rposition(|token| token.kind != Kind::Break);
    let close = tokens.past(span.end, |kind| kind == Kind::Break);
    let is_pair = |&open: &usize| {
        matches!((tokens.kind(open), tokens.kind(close)), (Kind::Open(_), Kind::Close(_)))
    };
    open.filter(is_pair).map_or(span, |open| open..close + 1)
}

/// `A:`, `Peg 2:` or `Left (A):` at `at`: the peg, and the index after the colon.
fn label(tokens: &[Token], at: usize, setup: &Setup) -> Option<(Value, usize)> {
    let peg = match tokens.kind(at) {
        Kind::Source => Value::Role(0),
        Kind::Spare => Value::Role(1),
        Kind::Target => Value::Role(2),
        Kind::Value(Value::Number(_)) if tokens.before(at) != Kind::Peg => return None,
        kind => kind.value().filter(|&peg| setup.is_likely_peg(peg))?,
    };
    let after = tokens.past(at + 1, |kind| kind == Kind::Peg);
    let other_name = bracket(tokens, after).filter(|inside| inside.len() == 1);
    let colon = other_name.map_or(after, |inside| inside.end + 1);
    matches!(tokens.kind(colon), Kind::Colon | Kind::Equals).then_some((peg, colon + 1))
}

/// `A: 3 2`, `Peg 1: [3, 2]` or `B: -`.
fn labelled_stack(tokens: &[Token], at: usize, setup: &Setup) -> Found {
    let (peg, start) = label(tokens, at, setup)?;
    // In "to peg C: ..." it is the peg of a move.
    let before = tokens[..at].iter().rfind(|own| !matches!(own.kind, Kind::Peg | Kind::Filler));
    if before.is_some_and(|own| own.kind.marks_peg() || matches!(own.kind, Kind::Disk | Kind::Move))
    {
        return None;
    }
    let is_label = |at| label(tokens, tokens.past(at, |kind| kind == Kind::Peg), setup).is_some();
    let is_disk = |at: usize| match tokens.kind(at) {
        Kind::Value(value) => !value.is_word_for_peg() && !is_label(at),
        kind => matches!(kind, Kind::Comma | Kind::Dash | Kind::Empty),
    };
    let end = match bracket(tokens, start) {
        Some(inside) => inside.end + 1,
        None if is_half_a_move(tokens, at, start) => return None,
        None => (start..).find(|&next| !is_disk(next))?,
    };
    let next = tokens.past(end, |kind| kind == Kind::Comma);
    let is_all = match tokens.kind(next) {
        // `Start: [3, 2] [] [1]` is a whole state.
        Kind::Open(Bracket::Square) => false,
        kind => kind == Kind::End || kind.is_punctuation() || is_label(next),
    };
    is_all.then(|| (at..end, Printed::Stack(peg, numbers(&tokens[start..end], setup))))
}

/// `A:C` and `source: A` have one value after the colon, which is a peg.
fn is_half_a_move(tokens: &[Token], label: usize, start: usize) -> bool {
    let (label, Some(first)) = (tokens.kind(label), tokens.kind(start).value()) else {
        return false;
    };
    let are_letters = first.is_letter() && label.value().is_some_and(Value::is_letter);
    (are_letters || label.marks_peg()) && tokens.kind(start + 1).value().is_none()
}

/// `3,2//1` or `3 2 | | 1`.
fn with_slashes(tokens: &[Token], at: usize, setup: &Setup) -> Found {
    let parts = |kind| kind == Kind::Slash || kind == Kind::Bar;
    let is_inside = |kind: Kind| parts(kind) || kind == Kind::Comma || kind.number().is_some();
    if is_inside(tokens.before(at)) {
        return None;
    }
    let span = at..tokens.past(at, is_inside);
    if tokens[span.clone()].count(parts) as i64 + 1 != setup.pegs {
        return None;
    }
    let stacks = tokens[span.clone()].split(|token| parts(token.kind));
    let stacks: Stacks = stacks.map(|stack| numbers(stack, setup)).collect::<Option<_>>()?;
    holds_each_disk_once(&stacks, setup).then_some((span, Printed::State(Some(stacks))))
}
