//! What a line is that has no move and no state.

use super::keys::field;
use super::sentence::opening;
use super::step::step;
use crate::answer::Slot;
use crate::answer::lex::{Kind, Token, Tokens};
use crate::answer::piece::Piece;
use crate::notation::plain;

pub(super) fn classify(tokens: &[Token], text: &str) -> Piece {
    if let Some(piece) = lone_field(tokens).or_else(|| total(tokens, text)) {
        piece
    } else if let Some(number) = item_number(tokens) {
        Piece::BadItem(Some(number))
    } else if is_broken_move(tokens) {
        Piece::Broken(opening(tokens))
    } else {
        Piece::Prose
    }
}

/// Whether it sends several disks somewhere, as a step of a plan does.
pub(super) fn is_plan(tokens: &[Token]) -> bool {
    tokens.has(|kind| kind == Kind::Many) && tokens.has(Kind::marks_target)
}

/// `2. ...` does, and so does `and so on`.
pub(super) fn begins_with_ellipsis(tokens: &[Token]) -> bool {
    let is_lead =
        |kind: Kind| kind.is_punctuation() || kind == Kind::Then || kind.number().is_some();
    matches!(tokens.kind(tokens.past(0, is_lead)), Kind::Ellipsis | Kind::Etcetera)
}

fn lone_field(tokens: &[Token]) -> Option<Piece> {
    let (key, at) = field(tokens, tokens.past(0, Kind::is_punctuation))?;
    let is_alone = tokens.past(at + 1, Kind::is_punctuation) == tokens.len();
    (is_alone && key.slot != Slot::Move).then_some(Piece::Field(key.slot, tokens[at].kind.value()?))
}

/// A line that says nothing but how many moves there are.
pub(super) fn total(tokens: &[Token], text: &str) -> Option<Piece> {
    use Kind::*;
    const MOST_OTHER_WORDS: usize = 3;
    let is_allowed = |kind: Kind| {
        kind.is_punctuation() || matches!(kind, Word | Filler | From | Move | Moves | Step | Total)
    };
    let at = tokens.iter().position(|token| token.kind.number().is_some())?;
    if tokens.count(is_allowed) != tokens.len() - 1 {
        return None;
    }
    let words = tokens.count(|kind| kind == Word);
    let is_bare = !tokens.has(|kind| !matches!(kind, Value(_) | Filler | Open(_) | Close(_)));
    let says_total = tokens.has(|kind| kind == Total) && words == 0;
    // `3. Two moves` is an item, and `3步` is not.
    let is_item = step(tokens).is_some() && tokens.kind(at + 1) != Step;
    let has_noun = tokens.has(|kind| kind == Moves) || matches!(tokens.kind(at + 1), Move | Step);
    let counts_moves = has_noun && words <= MOST_OTHER_WORDS && !is_item;
    (is_bare || says_total || counts_moves)
        .then(|| Piece::Total { digits: plain(&text[tokens[at].span()]), is_bare })
}

/// The number of `3. ...`, `3: ...` or `| 3 | ...`.
fn item_number(tokens: &[Token]) -> Option<i64> {
    let first = tokens.past(0, Kind::is_punctuation);
    let is_cell = matches!(tokens.kind(first + 1), Kind::Colon | Kind::Bar);
    tokens.kind(step(tokens).or(is_cell.then_some(first))?).number()
}

/// Whether it has half of a move: one peg, and the mark of a peg beside it.
fn is_broken_move(tokens: &[Token]) -> bool {
    let words: Vec<Kind> =
        tokens.iter().map(|token| token.kind).filter(|&kind| kind != Kind::Peg).collect();
    let is_marked_peg = |pair: &[Kind]| match *pair {
        [Kind::Value(_), mark] | [mark, Kind::Value(_)] => mark.marks_peg(),
        _ => false,
    };
    words.windows(2).any(is_marked_peg) && !words.contains(&Kind::Many)
}
