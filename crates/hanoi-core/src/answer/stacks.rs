//! Printed states, which look like moves and are not.

use super::setting::Setting;
use super::token::Kind::*;
use super::token::{Token, Tokens};
use crate::MAX_DISKS;

/// The disks met so far in what may be a state.
struct Seen {
    disks: [u64; MAX_DISKS / 64 + 1],
    count: i64,
    has_empty_stack: bool,
    has_tall_stack: bool,
}

impl Seen {
    fn new() -> Self {
        Self {
            disks: [0; MAX_DISKS / 64 + 1],
            count: 0,
            has_empty_stack: false,
            has_tall_stack: false,
        }
    }

    /// Reads the numbers from `at`, and gives the index after them. A disk may come only once.
    fn stack(
        &mut self,
        tokens: &[Token],
        mut at: usize,
        in_bracket: bool,
        setting: &Setting,
    ) -> Option<usize> {
        let before = self.count;
        loop {
            let token = tokens.at(at);
            match token.kind {
                Number => {
                    let disk = Some(token.value)
                        .filter(|disk| (1..=setting.disks).contains(disk))?
                        as usize;
                    let (word, bit) = (&mut self.disks[disk / 64], 1 << (disk % 64));
                    (*word & bit == 0).then_some(())?;
                    *word |= bit;
                    self.count += 1;
                }
                Comma if tokens.kind(at.wrapping_sub(1)) == Number => {}
                Newline if in_bracket && tokens.kind(at - 1) != Newline => {}
                Dash if self.count == before && tokens.kind(at + 1) != Dash => {}
                _ => break,
            }
            at += 1;
        }
        self.has_empty_stack |= self.count == before;
        self.has_tall_stack |= self.count > before + 1;
        Some(at)
    }
}

/// The index after a state, a named stack or the pegs' names. It begins at `start`, or at `at`,
/// which is past what looks like a bullet.
#[inline]
pub(super) fn printed(
    tokens: &[Token],
    start: usize,
    at: usize,
    setting: &Setting,
) -> Option<usize> {
    let first = tokens.at(at);
    if matches!(first.kind, Move | Verb) || tokens.kind(at + 1) == Arrow && first.kind != Number {
        return None;
    }
    let parted = |at: usize| {
        // Trying again at each number of a long run would take quadratic time.
        let within =
            tokens.kind(at.wrapping_sub(1)) == Comma && tokens.kind(at.wrapping_sub(2)) == Number;
        (matches!(tokens.kind(at), Number | Bar | Slash) && !within)
            .then(|| parted(tokens, at, setting))?
    };
    parted(start)
        .or_else(|| (at > start).then(|| parted(at))?)
        .or_else(|| named_stack(tokens, at))
        .or_else(|| peg_labels(tokens, at, setting))
}

/// The index after the stack in brackets at `open`, and its height.
pub(super) fn lone_stack(
    tokens: &[Token],
    open: usize,
    setting: &Setting,
) -> Option<(usize, usize)> {
    let inside = tokens[open + 1..].iter().take(setting.reach());
    let close = open + 1 + inside.take_while(|token| matches!(token.kind, Number | Comma)).count();
    let inside = &tokens[open + 1..close];
    let height = || inside.iter().filter(|token| token.kind == Number).count();
    (tokens.kind(close) == Close && is_stack(inside, setting)).then(|| (close + 1, height()))
}

/// Whether `tokens` are a line of a picture, such as `==3==  |  1`.
pub(super) fn is_drawing(tokens: &[Token]) -> bool {
    let strokes = tokens.iter().filter(|token| matches!(token.kind, Dash | Equals)).count();
    strokes > 1
        && tokens.iter().any(|token| token.kind == Number)
        && tokens.iter().all(|token| matches!(token.kind, Number | Dash | Equals | Bar))
}

/// The index after the state in brackets at `start`: `[[2,1],[],[]]`, `[2,1] [] []` or `(2,1//)`.
pub(super) fn state(tokens: &[Token], start: usize, setting: &Setting) -> Option<usize> {
    let inner = tokens.skip(start + 1, |kind| kind == Newline);
    let end = match tokens.kind(inner) {
        Open => bracketed(tokens, inner, setting),
        _ => parted(tokens, inner, setting),
    };
    let close = end.map(|end| tokens.skip(end, |kind| matches!(kind, Newline | Comma)));
    let wrapped = close.filter(|&close| tokens.kind(close) == Close).map(|close| close + 1);
    wrapped.or_else(|| bracketed(tokens, start, setting))
}

/// A bracket for each peg. A state with disks left out is still no list of moves if a stack is empty.
fn bracketed(tokens: &[Token], mut at: usize, setting: &Setting) -> Option<usize> {
    let mut seen = Seen::new();
    for peg in 0..setting.pegs {
        if peg > 0 {
            at = tokens.skip(at, |kind| matches!(kind, Comma | Bar | Semicolon) || kind == Newline);
        }
        (tokens.kind(at) == Open).then_some(())?;
        at = seen.stack(tokens, at + 1, true, setting)?;
        (tokens.kind(at) == Close).then_some(())?;
        at += 1;
    }
    (seen.count == setting.disks || seen.has_empty_stack).then_some(at)
}

/// Stacks parted by bars or slashes. `1|2|3` is a row of a table, and no state.
fn parted(tokens: &[Token], mut at: usize, setting: &Setting) -> Option<usize> {
    let (mut seen, mut stacks, mut bars) = (Seen::new(), 1, false);
    loop {
        at = seen.stack(tokens, at, false, setting)?;
        match tokens.kind(at) {
            _ if stacks >= setting.pegs => break,
            Comment => (stacks, seen.has_empty_stack) = (stacks + 2, true),
            Slash => stacks += 1,
            Bar => (stacks, bars) = (stacks + 1, true),
            _ => return None,
        }
        at += 1;
    }
    let row = bars && !seen.has_empty_stack && !seen.has_tall_stack;
    let ends = !matches!(tokens.kind(at), Letter | Bar | Arrow);
    (stacks == setting.pegs && seen.count == setting.disks && ends && !row).then_some(at)
}

/// The index after the one stack that begins at `start`, with its peg's name before it:
/// `A: 3 2 1`, `Peg 0: [2, 1]`, `A[]`.
fn named_stack(tokens: &[Token], start: usize) -> Option<usize> {
    let name = start + usize::from(tokens.kind(start) == Peg);
    tokens.at(name).is_value().then_some(())?;
    let mut at = tokens.skip(name + 1, |kind| matches!(kind, Label | Peg));
    if tokens.kind(name) == Number
        && name == start
        && !(at > name + 1 && tokens.kind(at - 1) == Peg)
    {
        return None;
    }
    if tokens.kind(at) == Open && tokens.kind(at + 1).is_word() && tokens.kind(at + 2) == Close {
        at += 3;
    }
    let marked = matches!(tokens.kind(at), Colon | Equals);
    at += usize::from(marked);
    let numbers = |from: usize| {
        from + tokens[from..]
            .iter()
            .take_while(|token| matches!(token.kind, Number | Comma))
            .count()
    };
    let end = match tokens.kind(at) {
        Open => Some(numbers(at + 1)).filter(|&close| tokens.kind(close) == Close)? + 1,
        Number if marked => numbers(at),
        kind if marked && (kind.ends_move() || matches!(kind, Dash | Word)) => at,
        // The next peg's name follows an empty stack.
        _ if marked && tokens.kind(at + 1) == Colon => at,
        _ => return None,
    };
    (!matches!(tokens.kind(end), Arrow | To)).then_some(end)
}

/// Whether `tokens` are numbers that fall, as the disks of a stack do, and nothing but punctuation.
pub(super) fn is_stack(tokens: &[Token], setting: &Setting) -> bool {
    let mut above = setting.disks + 1;
    tokens.iter().all(|token| match token.kind {
        Number => (1..std::mem::replace(&mut above, token.value)).contains(&token.value),
        kind => matches!(kind, Comma | Open | Close),
    })
}

/// The index after a line that only names the pegs, as under a picture: `A B C`.
fn peg_labels(tokens: &[Token], start: usize, setting: &Setting) -> Option<usize> {
    let before = tokens
        .kind(start.saturating_sub(1 + usize::from(tokens.kind(start.wrapping_sub(1)) == Bar)));
    (start < 2 || before.ends_line() || before == Colon).then_some(())?;
    let mut at = start;
    for peg in 0..setting.pegs {
        at = tokens.skip(at, |kind| matches!(kind, Comma | Bar | Peg | Then));
        setting.peg(tokens.at(at)).filter(|found| found.0 == peg && tokens.kind(at) != Number)?;
        at += 1;
    }
    at = tokens.skip(at, |kind| matches!(kind, Bar | Stop));
    tokens.kind(at).ends_line().then_some(at)
}
