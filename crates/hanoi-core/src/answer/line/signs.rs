//! What stands between moves: brackets, commas, ellipses and arithmetic.

use std::ops::Range;

use super::Line;
use crate::answer::lex::{Bracket, Kind, Token, Tokens};
use crate::answer::piece::Piece;

impl Line {
    pub(super) fn add_signs(&mut self, tokens: &[Token], between: Range<usize>, has_moves: bool) {
        for at in between {
            let Token { kind, start, string, .. } = tokens[at];
            let is_same_item =
                matches!(self.pieces.last(), Some((_, Piece::Junk | Piece::Move(_))));
            match kind {
                Kind::Open(bracket) => self.push(start, Piece::Open(bracket)),
                Kind::Close(bracket) => self.push(start, Piece::Close(bracket)),
                Kind::Comma | Kind::Semicolon | Kind::Break if string == 0 => {
                    self.push(start, Piece::ItemEnd)
                }
                Kind::Ellipsis | Kind::Etcetera if begins_item(tokens, at) => {
                    self.push(start, Piece::Ellipsis)
                }
                Kind::Operator if follows_list(tokens, at) => self.push(start, Piece::Arithmetic),
                _ if kind.is_punctuation() || is_same_item => {}
                _ => self.push(start, Piece::Junk),
            }
            if has_moves && is_operand(tokens, at) {
                self.push(start, Piece::Arithmetic);
            }
        }
    }
}

/// An ellipsis stands for moves where a move could begin, and not in `A to C...`
fn begins_item(tokens: &[Token], at: usize) -> bool {
    let before = tokens.before(at);
    before.is_punctuation() || matches!(before, Kind::End | Kind::Then)
}

/// `[...] * 2`, `moves = moves * 2` or `moves.reverse()`
fn follows_list(tokens: &[Token], operator: usize) -> bool {
    let is_between = |kind| matches!(kind, Kind::Stop | Kind::Open(Bracket::Round));
    match tokens[..operator].iter().map(|token| token.kind).rfind(|&kind| !is_between(kind)) {
        Some(Kind::Close(Bracket::Square)) => true,
        Some(Kind::Moves) => tokens.kind(0) == Kind::Moves,
        _ => false,
    }
}

/// The bracket of `2 * [...]` or `moves += [...]`
fn is_operand(tokens: &[Token], at: usize) -> bool {
    let before = &tokens[at.saturating_sub(2)..at];
    tokens[at].kind == Kind::Open(Bracket::Square) && before.has(|kind| kind == Kind::Operator)
}
