//! Stage 3: tokens as passages of bounded size, and the clauses and leads within those.
//!
//! A passage is a line, or several while a bracket is open or a state or a record may go on. In a
//! long list it is one element. In a passage the brackets are matched, struck text is gone, and
//! each word has the meaning of its line's language. Where one ends depends on the text alone.

mod cursor;
mod language;
mod lead;

pub(super) use cursor::{Cursor, Passage, need};
pub(super) use lead::{Lead, lead};

use super::kind::{Kind::*, sets::*};
use super::lex::{Bracket, Lexer, Setup, Token, Value};

/// The most tokens in a clause.
pub(super) const LONGEST_CLAUSE: i32 = 64;

/// A passage that is longer than this many bytes, by its spaces, ends with the block of text.
const LONGEST_PASSAGE: usize = 1 << 18;

/// The clause that begins at `start`: up to the end of its sentence or bracket, or a short way.
pub(super) fn clause(start: Cursor<'_>) -> Cursor<'_> {
    let (rest, mut depth) = (start.take(LONGEST_CLAUSE), 0);
    let end = rest.each().find(|at| {
        depth += i32::from(at.is(Open)) - i32::from(at.is(Close));
        let full_stop =
            at.is(Stop) && (at.index > 1 || at[-1].is(Repeat)) && !at[-1].is(Label | Arrow);
        let full_stop = full_stop && !(at[-1].is(Number) && at[1].is(Unknown) && at[1].lower);
        let boxed = at.opens(Bracket::Boxed) && at.index > 0;
        depth < 0
            || full_stop
            || boxed
            || at.is(LINE_END | COMMENT) && !(at.is(Hash) && at[1].is(Number))
    });
    end.map_or(rest, |end| rest.until(end))
}

struct Opened {
    bracket: Value,
    in_string: bool,
    /// Its index, while it is in the passage.
    index: Option<usize>,
    /// How many brackets have closed directly within it, counted to one more than a state has.
    inner: i64,
}

#[derive(Default)]
pub(super) struct Segmenter {
    lexer: Lexer,
    /// How many lines have ended.
    pub lines: u64,
    pub tokens: Vec<Token>,
    /// Where the last line begins in `tokens`, and whether its language matters.
    line_start: usize,
    unsettled: bool,
    opened: Vec<Opened>,
    /// How often `opened` has changed from one passage to the next.
    changes: u64,
    /// The index of a strike's first end.
    strike: Option<usize>,
    /// The rest of a string is being left out.
    skipping: bool,
}

impl Segmenter {
    /// Between two passages, all that the next one may depend on.
    pub(super) fn state(&self) -> Option<(Lexer, u64)> {
        (self.tokens.is_empty() && !self.skipping).then_some((self.lexer, self.changes))
    }

    /// Gathers the tokens that begin before `stop`. If that completes a passage, it gives the
    /// number of tokens to read now; any others are there to be looked ahead at.
    pub(super) fn gather(
        &mut self,
        text: &str,
        at: &mut usize,
        stop: usize,
        setup: &Setup,
    ) -> Option<usize> {
        // Enough for an object that holds two states and a paragraph.
        let reach = 1024 + 6 * (setup.disks + setup.pegs) as usize;
        if self.tokens.first().is_some_and(|first| *at - first.at as usize > LONGEST_PASSAGE) {
            return Some(self.finish(setup));
        }
        while self.lexer.next(text, at, stop, setup, &mut self.tokens) {
            if self.added(setup) {
                return Some(self.finish(setup));
            } else if self.tokens.len() >= 2 * reach && !self.skip_long_field(reach, setup) {
                return Some(self.finish(setup) - reach);
            }
        }
        None
    }

    /// Takes note of the last token, and says whether it ends the passage.
    #[inline(always)]
    fn added(&mut self, setup: &Setup) -> bool {
        let index = self.tokens.len() - 1;
        self.tokens[index].line = self.lines + 1;
        let token = &self.tokens[index];
        self.skipping &= token.marks.in_string && token.kind != Newline;
        // In English only a letter before a word can be one itself.
        let after_letter = || {
            token.lower
                && !token.is(To | From)
                && index > 0
                && self.tokens[index - 1].kind == Letter
        };
        self.unsettled |= token.is_foreign() || after_letter();
        match (token.kind, self.strike) {
            _ if self.skipping => self.tokens.truncate(index),
            (Open, _) if self.opened.len() < 4096 => {
                let (bracket, in_string) = (token.value, token.marks.in_string);
                self.opened.push(Opened { bracket, in_string, index: Some(index), inner: 0 });
            }
            (Close, _) => return self.close(index, setup),
            (Strike, None) => self.strike = Some(index),
            (Strike, Some(first)) => {
                self.truncate(first + 1);
                (self.tokens[first].kind, self.strike) = (Struck, None);
            }
            (Fence | Tag, _) => (self.opened, self.changes) = (Vec::new(), self.changes + 1),
            (Newline, _) => {
                self.finish(setup);
                let line = Passage(&self.tokens[self.line_start..index], setup);
                (self.lines, self.line_start, self.strike) = (self.lines + 1, index + 1, None);
                return self.opened.last().is_none_or(|top| top.index.is_none())
                    && !may_go_on(Cursor::new(&line));
            }
            _ => {}
        }
        false
    }

    /// Matches a closing bracket, and says whether it ends an element of a long list.
    fn close(&mut self, close: usize, setup: &Setup) -> bool {
        let Token { value, marks, .. } = self.tokens[close];
        let curly = Value::Bracket(Bracket::Curly);
        // The brackets in an object's strings are their own affair, and `3)` numbers a step.
        while self
            .opened
            .pop_if(|top| value == curly && top.in_string && !marks.in_string)
            .is_some()
        {}
        let fits = |top: &mut Opened| {
            let text = top.bracket == curly && marks.in_string && !top.in_string;
            !text && (close != self.line_start + 1 || top.bracket == value)
        };
        match self.opened.pop_if(fits).map(|opened| opened.index) {
            Some(Some(open)) => self.tokens[open].span = (close - open) as u16,
            Some(None) => self.changes += 1,
            None => return false,
        }
        let Some(outer) = self.opened.last_mut() else { return false };
        self.changes += u64::from(outer.inner <= setup.pegs && outer.index.is_none());
        outer.inner += i64::from(outer.inner <= setup.pegs);
        let is_list = outer.inner > setup.pegs && outer.bracket == Value::Bracket(Bracket::Square);
        // One value in a bracket, as in `disk [1]`, is only a part of an element.
        let is_part =
            matches!(&self.tokens[..close], [.., word, open, _] if word.is(WORD) && open.span == 2);
        is_list && self.strike.is_none() && !is_part
    }

    fn truncate(&mut self, length: usize) {
        self.tokens.truncate(length);
        while self.opened.pop_if(|top| top.index >= Some(length)).is_some() {}
        self.strike.take_if(|first| *first >= length);
    }

    /// Leaves out a string that fills the passage, if it is a further field of a move.
    fn skip_long_field(&mut self, reach: usize, setup: &Setup) -> bool {
        let string = self.tokens.iter().rposition(|token| !token.marks.in_string).unwrap_or(0);
        let open = self.opened.iter().filter_map(|top| top.index).rfind(|&open| open < string);
        let object = Passage(&self.tokens[open.unwrap_or(string)..string], setup);
        let keys = Cursor::new(&object);
        let of_move = keys.has(From | Source | Disk | Step) && !keys.has(Moves | Answer | Disks);
        self.skipping = string < reach && keys.opens(Bracket::Curly) && of_move;
        self.truncate(if self.skipping { string + 1 } else { usize::MAX });
        self.skipping
    }

    /// Makes the tokens ready to be read, and gives their number.
    pub(super) fn finish(&mut self, setup: &Setup) -> usize {
        if std::mem::take(&mut self.unsettled) {
            language::settle(&mut self.tokens[self.line_start..], setup);
        }
        self.tokens.len()
    }

    /// Forgets the first `count` tokens, which have been read.
    pub(super) fn consume(&mut self, count: usize) {
        self.tokens.drain(..count.min(self.tokens.len()));
        self.line_start = self.line_start.saturating_sub(count);
        self.strike = self.strike.and_then(|first| first.checked_sub(count));
        for opened in self.opened.iter_mut().rev().take_while(|top| top.index.is_some()) {
            opened.index = opened.index.and_then(|open| open.checked_sub(count));
            self.changes += 1;
        }
    }
}

/// Whether `line` is one stack or one field, so that a state or a move may go on below it.
#[inline]
fn may_go_on(line: Cursor<'_>) -> bool {
    let first = line.skip(Dash | Symbol);
    let mark = first.skip(Peg | Disk | From | To | Source | Target | Label | Hash | VALUE);
    let rest = mark.past(Colon | Equals);
    let stack = Number | Comma | Open | Close | Dash | Bar | Empty;
    let falls = || rest.each().filter_map(|at| at.number()).is_sorted_by(|a, b| a > b && *b > 0);
    match first.kind {
        _ if first.past(Peg).is(Letter) && (first.past(Peg) + 1).past(Arrow).only(stack) => true,
        _ if !mark.is(Colon | Equals | Open) => false,
        Disk | From | To | Source | Target if rest.len() < 4 => !rest.has(Arrow),
        Number | Open if !mark[-1].is(Peg) => rest.only(stack) && falls(),
        _ => first.index < mark.index && rest.only(stack),
    }
}

#[cfg(test)]
mod tests;
