//! What the tokens before and after a move say about it.

use super::event::{Flaw, Pegs, Role, Written};
use super::phrase::{self, Found, Shape, is_article};
use super::setting::Setting;
use super::stacks::{is_stack, printed, state};
use super::token::Kind::*;
use super::token::{AFTER_BOLD, CURLY, LOWER, ROUND, Token, Tokens};
use super::tuple::tuple;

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
    pub(super) fn before(tokens: &[Token], colon: usize, bracket: Option<i64>) -> Self {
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

/// What carries on a list past the bracket at `close`, on the same line, and its index.
pub(super) fn past_list(
    tokens: &[Token],
    close: usize,
    setting: &Setting,
) -> Option<(Flaw, usize)> {
    let next = tokens.skip(close + 1, |kind| matches!(kind, Comma | Symbol | Then));
    let found = match tokens.kind(next) {
        Ellipsis => return tokens.kind(next + 1).ends_line().then_some((Flaw::Ellipsis, next)),
        Open if state(tokens, next, setting).is_some() => None,
        Open => tuple(tokens, next, setting),
        kind if kind == From || next == close + 1 => None,
        _ => {
            phrase::phrase(tokens, next, setting).filter(|found| tokens.kind(found.end).ends_move())
        }
    };
    found.map(|_| (Flaw::Outside, next))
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
        // "Solved: A to C in 7 moves".
        Some(_) if tokens.kind(found.end) == On && tokens.kind(found.end + 2) == Moves => {
            return None;
        }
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
    let (next, after) = (tokens.at(found.end), tokens.at(found.end + 1));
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
        // "and back", but not "and back to the start of the loop".
        Then => {
            let back = tokens.skip(found.end, |kind| kind == Then);
            let end = tokens.skip(back, |kind| kind == Filler);
            tokens.kind(back) == Filler
                && tokens.at(back).value == 1
                && tokens.kind(end).ends_move()
        }
        Open if after.kind == Or => tokens.at(found.end + 2).is_value(),
        // A second number for its disk.
        Open if after.kind == Disk => disk_in_bracket(tokens, found.end, setting)
            .zip(found.written.disk)
            .is_some_and(|((second, _), first)| second != first),
        Number if after.kind == Total && after.value == 1 => true,
        // `C2` and `3_0` are no pegs, though the next step may follow without a space.
        Number | Decimal => {
            let end = tokens.skip(found.end + 1, |kind| kind == Stop);
            next.gap == 0 && tokens.at(found.end - 1).is_value() && tokens.kind(end).ends_line()
        }
        // `3+1`, `×2`.
        Symbol if next.value == 1 => {
            after.kind == Number && after.gap == 0 && tokens.kind(found.end + 2).ends_line()
        }
        Letter | Word => found.shape != Shape::Bracket && next.gap == 0 && next.has(LOWER),
        _ => false,
    }
}

/// The disk that the bracket at `open` begins by naming, and the index after the bracket:
/// `(disk 3)`, `(the largest disk)`, `(disk 3, the big one)`, but not `(disk 3 is free now)`.
fn disk_in_bracket(tokens: &[Token], open: usize, setting: &Setting) -> Option<(i64, usize)> {
    (tokens.kind(open) == Open).then_some(())?;
    let first = tokens.skip(open + 1, |kind| kind == Filler);
    let disk = match (tokens.kind(first), tokens.kind(first + 1)) {
        (Disk, Number) => tokens.at(first + 1).value,
        (Size, Disk) => setting.sized(tokens.at(first).value)?,
        _ => return None,
    };
    let close = tokens.closing(open, 16)?;
    let remark = |token: &Token| matches!(token.kind, Comma | Word | Filler | Size | Number);
    let rest = tokens.get(first + 2..close)?;
    (rest.is_empty() || rest[0].kind == Comma && rest.iter().all(remark) && rest.kind(1) != Number)
        .then_some((disk, close + 1))
}

/// Takes in a disk that follows its pegs: `A->C (disk 1)`, `A->C, 1号盘`, `A->C: 1`.
pub(super) fn disk_after(tokens: &[Token], found: &mut Found, setting: &Setting) {
    let first = tokens.at(found.end);
    if first.kind.ends_line() {
        return;
    }
    if let Some((disk, end)) = disk_in_bracket(tokens, found.end, setting) {
        return (found.written.disk, found.end) = (Some(disk), end);
    }
    let bracket = first.kind == Open;
    let start = found.end + usize::from(matches!(first.kind, Open | Comma | Colon | Dash | Bar));
    let number = tokens.skip(start, |kind| {
        matches!(kind, Disk | Label | Ordinal | Hash | Colon | Equals | Verb | Move)
    });
    let after = tokens.skip(number + 1, |kind| matches!(kind, Label | Measure | Disk));
    let after = after + usize::from(tokens.kind(after) == Moves && tokens.kind(number - 1) == Disk);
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
