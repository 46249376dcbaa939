//! Moves whose pegs are marked by an arrow, or by a word for "from" or "to".

use super::item::Core;
use crate::answer::lex::{Bracket, Kind, Token, Tokens, Value};
use crate::answer::piece::{Form, Parts};

/// A peg stands within this many tokens of its mark, and twice as many of the other peg.
const REACH: usize = 8;

/// A value, and the index of its token.
#[derive(Clone, Copy)]
struct Peg {
    at: usize,
    value: Value,
}

/// The move whose first mark is at `at`.
pub(super) fn marked_move(tokens: &[Token], at: usize) -> Option<Core> {
    let is_lead = |kind: Kind| kind.is_punctuation() || matches!(kind, Kind::Filler | Kind::Then);
    let (source, target) = match tokens.kind(at) {
        Kind::BackArrow => {
            let source = *values_after(tokens, at).first()?;
            (Some(source), unmarked_before(tokens, at, source)?)
        }
        // "Put it on C", but not "Disk 1 is on C".
        Kind::On if tokens.kind(tokens.past(0, is_lead)) == Kind::Move => target_first(tokens, at)?,
        kind if kind.marks_source() => source_first(tokens, at)?,
        kind if kind.marks_target() => target_first(tokens, at)?,
        _ => return None,
    };
    let other = source.unwrap_or(target);
    let span = other.at.min(target.at)..other.at.max(target.at) + 1;
    let parts = Parts::new(None, source.map(|source| tokens[source.at]), tokens[target.at]);
    Some(Core::new(Form::Marked, span, parts))
}

/// "From A to C", or "from A" and then another peg.
fn source_first(tokens: &[Token], mark: usize) -> Option<(Option<Peg>, Peg)> {
    let source = *pegs_marked_by(tokens, mark).first()?;
    let after = source.at.max(mark) + 1;
    let is_same_move =
        |&at: &usize| !tokens.kind(at).marks_source() || tokens.before(at) == Kind::Peg;
    let rest: Vec<usize> = (after..after + 2 * REACH).take_while(is_same_move).collect();

    let marks: Vec<usize> =
        rest.iter().copied().filter(|&at| tokens.kind(at).marks_target()).collect();
    let target = if marks.is_empty() {
        let sentence = rest.into_iter().take_while(|&at| tokens.kind(at) != Kind::Stop);
        let mut values = values_among(tokens, sentence).into_iter();
        values.find(|peg| peg.value.is_like(source.value) && !tokens[peg.at].is_disk)
    } else {
        let mut marked = marks.into_iter().flat_map(|mark| pegs_marked_by(tokens, mark));
        marked.find(|peg| peg.at > source.at && can_pair(source.value, peg.value))
    };
    Some((Some(source), target?))
}

/// Whether these can be the pegs of one move. Numbers go only with numbers, and small letters with
/// small letters, but a disk may be the place of anything.
fn can_pair(source: Value, target: Value) -> bool {
    let pegs = [source, target];
    let has_place = pegs.iter().any(|peg| matches!(peg, Value::PlaceOf(_)));
    let is_choosy = pegs.iter().any(|peg| peg.is_number() || peg.is_small_letter());
    source.is_like(target) || has_place || !is_choosy
}

/// "A to C", "to C from A", or "to C" alone.
fn target_first(tokens: &[Token], mark: usize) -> Option<(Option<Peg>, Peg)> {
    let targets = pegs_marked_by(tokens, mark);
    let target = *targets.first()?;
    if let Some(source) = unmarked_before(tokens, mark.min(target.at), target) {
        return Some((Some(source), target));
    }
    // The disk may lie on the arrow, as in `a->1->c`.
    if let [near, far, ..] = targets[..]
        && near.value.is_number()
        && let Some(source) = unmarked_before(tokens, mark, far)
    {
        return Some((Some(source), far));
    }
    let is_between = |kind| matches!(kind, Kind::Peg | Kind::Comma | Kind::Break);
    let next = tokens.past(target.at.max(mark) + 1, is_between);
    match pegs_marked_by(tokens, next).first() {
        Some(&source) if tokens.kind(next).marks_source() => Some((Some(source), target)),
        // It was the source of the mark that follows.
        Some(_) if tokens.kind(next).marks_target() => None,
        _ => Some((None, target)),
    }
}

/// The values that the token at `mark` may be marking as a peg, nearest first.
fn pegs_marked_by(tokens: &[Token], mark: usize) -> Vec<Peg> {
    let mut values = match tokens.kind(mark) {
        Kind::FromAfter | Kind::ToAfter => values_before(tokens, mark),
        kind if kind.marks_peg() || kind == Kind::On => values_after(tokens, mark),
        _ => Vec::new(),
    };
    values.retain(|peg| peg.value.may_be_peg() && !tokens[peg.at].is_disk);
    values
}

fn values_after(tokens: &[Token], mark: usize) -> Vec<Peg> {
    use Kind::*;
    let is_source = tokens.kind(mark).marks_source();
    let is_passed = |&at: &usize| match tokens.kind(at) {
        Value(_) | Peg | Filler | Word | Then | Ordinal | Empty => true,
        Colon | Equals | Comma | Dash | Hash | Tab => true,
        Open(bracket) | Close(bracket) => bracket != Bracket::Square,
        // "La torre de origen"
        From => tokens.before(at) == Peg,
        Source | Start => is_source,
        Arrow | Target | Goal | Disk => !is_source,
        _ => false,
    };
    values_among(tokens, (mark + 1..=mark + REACH).take_while(is_passed))
}

fn values_before(tokens: &[Token], end: usize) -> Vec<Peg> {
    let is_passed = |&at: &usize| match tokens.kind(at) {
        Kind::Open(bracket) | Kind::Close(bracket) => bracket != Bracket::Square,
        Kind::Dash | Kind::Tab => true,
        kind => !kind.is_punctuation() && !kind.marks_peg(),
    };
    values_among(tokens, (end.saturating_sub(REACH)..end).rev().take_while(is_passed))
}

fn values_among(tokens: &[Token], indices: impl Iterator<Item = usize>) -> Vec<Peg> {
    indices.filter_map(|at| Some(Peg { at, value: tokens.kind(at).value()? })).collect()
}

/// The peg that comes before `end` with no mark of its own, and is written like `other`.
fn unmarked_before(tokens: &[Token], end: usize, other: Peg) -> Option<Peg> {
    let mut values = values_before(tokens, end).into_iter();
    if !other.value.is_number() {
        // Its other name may come between, as in "A (left) to C".
        return values.take(2).find(|peg| peg.value.is_like(other.value));
    }
    let nearest = values.next().filter(|peg| peg.value.is_number())?;
    // `disk 1 -> 3` has two pegs. `disk 1 to 3` and `1 to peg 3` have a disk and a peg.
    let is_named_disk = tokens[nearest.at].is_disk && tokens.kind(end) != Kind::Arrow;
    let lacks_noun = tokens.before(other.at) == Kind::Peg && tokens.before(nearest.at) != Kind::Peg;
    (!is_named_disk && !lacks_noun).then_some(nearest)
}
