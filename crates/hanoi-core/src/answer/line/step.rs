//! The number of a step, where something marks it as one.

use crate::answer::lex::{Bracket, Kind, Token, Tokens};

/// The index of the step that `tokens` begin with.
pub(super) fn step(tokens: &[Token]) -> Option<usize> {
    use Kind::*;
    let first = tokens.past(0, |kind| kind.is_punctuation() || kind == Symbol);
    let number = match tokens.kind(first) {
        Step | Move | Hash | Ordinal => {
            tokens.past(first + 1, |kind| matches!(kind, Hash | Colon | Equals | Filler))
        }
        _ => first,
    };
    tokens.kind(number).number()?;
    let next = tokens.past(number + 1, |kind| kind == Filler);
    let is_step = match (tokens.kind(first), tokens.kind(next)) {
        // `Step 3`, `#3`
        (Step | Hash, _) => true,
        // `Move 3 - A to C`, but not `move 1-3`
        (Move, Dash) => tokens.kind(next + 1).number().is_none(),
        // `Move 3:`, `Move #3`
        (Move, after) => matches!(after, Colon | Stop | Equals) || tokens.before(number) == Hash,
        // `第3步`, `3.`, `3)`
        (_, after) => matches!(after, Step | Stop | Close(Bracket::Round)),
    };
    is_step.then_some(number)
}

/// Takes the step from the start of `tokens`.
pub(super) fn take_step(tokens: &mut [Token]) -> Option<Token> {
    let number = step(tokens)?;
    let step = tokens[number];
    blank_out(tokens, tokens.past(number + 1, |kind| matches!(kind, Kind::Step | Kind::Stop)));
    Some(step)
}

/// Makes fillers of the first `count` tokens, but for brackets that they open.
pub(super) fn blank_out(tokens: &mut [Token], count: usize) {
    for token in tokens.iter_mut().take(count) {
        if !matches!(token.kind, Kind::Open(_)) {
            token.kind = Kind::Filler;
        }
    }
}
