//! What the tokens before and after a move say about it.

use super::event::{Pegs, Role, Written};
use super::phrase::{self, Found, Shape, is_article};
use super::setting::Setting;
use super::stacks::{is_stack, printed};
use super::token::Kind::*;
use super::token::{AFTER_BOLD, CURLY, LOWER, ROUND, Token, Tokens};

/// What the words before a colon lead one to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    Anything,
    /// `Start:`, `Pegs:`. Bare values are then no move.
    State,
    /// `Goal:`, `Example:`.
    Aside,
}

impl Prompt {
    /// The prompt that ends at `colon`, inside a bracket of the kind `bracket`.
    pub fn before(tokens: &[Token], colon: usize, bracket: Option<i64>) -> Self {
        let words = tokens[..colon].iter().rev().take(5);
        let label = words.take_while(|token| token.kind.is_word() || token.kind == Number);
        let (length, last) = (label.clone().count(), tokens.kind(colon.wrapping_sub(1)));
        let has = |wanted| length < 5 && label.clone().any(|token| token.kind == wanted);
        match last {
            Aside => Self::Aside,
            Move | Moves | Step => Self::Anything,
            _ if has(State) => Self::State,
            Source | Target | Peg | Letter | Side if has(last) && !has(Step) => Self::State,
            Disks if length == 1 => Self::State,
            _ if bracket == Some(CURLY) && tokens.kind(colon + 1) == Open => Self::State,
            _ => Self::Anything,
        }
    }
}

/// Whether `moves =` or the like comes before the bracket at `open`.
pub(super) fn names_list(tokens: &[Token], open: usize) -> bool {
    open > 1 && tokens.kind(open - 2) == Moves && matches!(tokens.kind(open - 1), Equals | Colon)
}

/// Whether the line from `start` is bold from end to end, as a heading is.
pub(super) fn is_bold(tokens: &[Token], start: usize) -> bool {
    let mut rest = tokens[start..].iter().take(phrase::LONGEST);
    rest.next().is_some_and(|first| first.has(AFTER_BOLD))
        && rest
            .find(|token| token.has(AFTER_BOLD) || token.kind.ends_line())
            .is_some_and(|end| end.kind == Newline && end.has(AFTER_BOLD))
}

/// Whether the bracket at `open`, which follows a move, is a comment on it.
pub(super) fn is_remark(tokens: &[Token], open: usize) -> bool {
    let first = tokens.at(open + 1);
    tokens[open].value == ROUND && first.kind.is_word() && !first.is_value() && first.kind != Then
}

/// The part that the move `found` at `at` plays; `None` if it is no move after all.
#[inline]
pub(super) fn role(
    tokens: &[Token],
    at: usize,
    found: &Found,
    prompt: Option<Prompt>,
    heading: bool,
    setting: &Setting,
) -> Option<Role> {
    let bare = matches!(found.shape, Shape::Bare | Shape::Bracket);
    let prose_follows = || tokens.kind(found.end).is_word() && !tokens.kind(found.end).ends_move();
    Some(match prompt {
        Some(Prompt::State) if bare && found.written.pegs != Pegs::Numbers => Role::Aside,
        Some(Prompt::State | Prompt::Aside) if bare => return None,
        Some(Prompt::Aside) if prose_follows() => return None,
        _ if heading => Role::Heading,
        Some(Prompt::Aside) => Role::Aside,
        // As in "ID: 2024 17" and "Hanoi: A to C via B".
        Some(_) if bare && found.written.source.max(found.written.target) > setting.pegs + 1 => {
            Role::Aside
        }
        Some(_) if found.shape == Shape::Arrow && tokens.kind(found.end) == Word => Role::Preface,
        _ if found.shape == Shape::Arrow
            && matches!(tokens.kind(at), Source | From)
            && tokens.kind(at + 1) == Colon =>
        {
            Role::Preface
        }
        _ => Role::Plain,
    })
}

/// Whether `again`, which follows `last` on its line, only shows that move in another notation, as
/// in `A->C [1, 0, 2]`, or a stack that it left.
pub(super) fn restates(
    (last, shape): (Written, Shape),
    again: &Found,
    tokens: &[Token],
    setting: &Setting,
) -> bool {
    if shape == again.shape {
        return false;
    }
    let (numbered, written) = (last.pegs == Pegs::Numbers, &again.written);
    let shift = written.source.saturating_sub(last.source);
    let shifts = match (numbered, written.pegs == Pegs::Numbers) {
        (false, true) => 0..=1,
        (true, false) => -1..=0,
        _ => 0..=0,
    };
    let same_disk = last.maybe_step || last.disk.zip(written.disk).is_none_or(|(a, b)| a == b);
    let same =
        same_disk && shifts.contains(&shift) && written.target.saturating_sub(last.target) == shift;
    same || !numbered && is_stack(tokens, setting)
}

/// Whether the text goes on so that it is not the move that it begins with: `A->B->C`, `A->B or C`.
#[inline]
pub(super) fn runs_on(tokens: &[Token], found: &Found, setting: &Setting) -> bool {
    let next = tokens.at(found.end);
    let other = || {
        tokens.skip(found.end + 1, |kind| matches!(kind, Peg | Filler | To | Move | Disk | From))
    };
    let peg_follows = || tokens.at(other()).is_value() && !is_article(tokens, other());
    match next.kind {
        Or => peg_follows() || tokens.kind(other()) == Open,
        Arrow | To => {
            peg_follows() && printed(tokens, found.end + 1, found.end + 1, setting).is_none()
        }
        Slash | Dash => {
            next.gap == 0 && peg_follows() && !matches!(tokens.kind(other() + 1), Arrow | To)
        }
        Word if next.value == 2 => true,
        Letter | Word => found.shape != Shape::Bracket && next.gap == 0 && next.has(LOWER),
        _ => false,
    }
}

/// Takes in a disk that follows its pegs: `A->C (disk 1)`, `A->C, 1号盘`, `A->C: 1`.
pub(super) fn disk_after(tokens: &[Token], found: &mut Found) {
    let first = tokens.at(found.end);
    if first.kind.ends_line() {
        return;
    }
    let bracket = first.kind == Open;
    let start = found.end + usize::from(matches!(first.kind, Open | Comma | Colon | Dash | Bar));
    let number = tokens.skip(start, |kind| {
        matches!(kind, Disk | Label | Ordinal | Hash | Colon | Equals | Verb | Move)
    });
    let after = tokens.skip(number + 1, |kind| matches!(kind, Label | Measure | Disk));
    if tokens.kind(number) != Number || bracket && tokens.kind(after) != Close {
        return;
    }
    let worded = tokens[start..after].iter().any(|token| token.kind == Disk);
    let end = after + usize::from(bracket);
    let next = tokens.kind(end);
    let alone = if worded {
        next.ends_move()
            && !(next == Comma && !bracket && first.kind == Comma && tokens.at(end + 1).is_value())
            || bracket
    } else {
        let plain = number == start && found.written.pegs != Pegs::Numbers;
        plain && next.ends_line() && (!bracket || first.value == ROUND)
    };
    if alone {
        found.written.disk = Some(tokens.at(number).value);
        (found.written.maybe_step, found.end) = (!worded, end);
    }
}
