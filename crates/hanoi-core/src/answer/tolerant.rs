//! Tolerant reading: gathers tokens into batches of bounded size, and has them scanned.
//!
//! A batch is one line, or several while a bracket that may be one move is open. Where batches end
//! depends on the text alone, and not on the pieces that it came in.

use super::event::{Place, Sink};
use super::lexer::Lexer;
use super::memo::{Memo, Witness};
use super::record::{LONGEST_FIELD, field};
use super::scan::{Batch, Scanner};
use super::setting::Setting;
use super::stacks::is_stack;
use super::token::{Kind, Token};

/// A longer run of spaces and marks is left out of the text that is kept for quoting.
const LONGEST_GAP: usize = 128;

pub(super) struct Tolerant {
    lexer: Lexer,
    scanner: Scanner,
    memo: Memo,
    tokens: Vec<Token>,
    /// The text of `tokens`.
    kept: String,
    /// The bytes since the last token.
    gap: usize,
    /// The brackets that have opened in this batch and not closed.
    open: usize,
}

impl Tolerant {
    pub(super) fn new(setting: &Setting) -> Self {
        Self {
            lexer: Lexer::new(),
            scanner: Scanner::new(),
            memo: Memo::new(setting),
            tokens: Vec::with_capacity(32),
            kept: String::with_capacity(128),
            gap: 0,
            open: 0,
        }
    }

    /// Reads the tokens that begin before `stop`, and gives the offset reached.
    pub(super) fn read(
        &mut self,
        text: &str,
        stop: usize,
        setting: &Setting,
        sink: &mut impl Sink,
    ) -> usize {
        let mut at = 0;
        while at < stop {
            let fresh = self.tokens.is_empty() && self.gap == 0 && self.lexer.at_line_start();
            let Some(context) = self.scanner.context().filter(|_| fresh) else {
                at = self.line(text, at, stop, setting, sink);
                continue;
            };
            at = self.recall(text, at, context, sink);
            let (start, line) = (at, self.lexer.line);
            let mut witness = Witness { sink, told: 0, last: None };
            at = self.line(text, at, stop, setting, &mut witness);
            let whole = self.tokens.is_empty()
                && self.lexer.line == line + 1
                && self.scanner.context() == Some(context);
            if let (1, Some((written, offset)), true) = (witness.told, witness.last, whole) {
                self.memo.insert(&text.as_bytes()[start..], at - start, context, written, offset);
            }
        }
        at
    }

    /// Plays the lines from `at` that have been met before, and gives the offset after them.
    #[inline(never)]
    fn recall(&mut self, text: &str, mut at: usize, context: u64, sink: &mut impl Sink) -> usize {
        while let Some(entry) = self.memo.get(&text.as_bytes()[at..], context) {
            sink.push(&entry.written, &Place { line: self.lexer.line, text, at: at + entry.at });
            self.lexer.line += 1;
            at += entry.length;
        }
        at
    }

    /// Gathers tokens to the end of the line or to `stop`, and scans them when the batch is ready.
    fn line(
        &mut self,
        text: &str,
        mut at: usize,
        stop: usize,
        setting: &Setting,
        sink: &mut impl Sink,
    ) -> usize {
        // The text from here to `at` has yet to be added to `kept`.
        let mut from = at;
        while at < stop {
            let start = at;
            let Some(token) = self.lexer.next(text, &mut at, setting) else {
                self.gap += at - start;
                if self.gap > LONGEST_GAP {
                    self.kept.push_str(&text[from..start]);
                    from = at;
                }
                continue;
            };
            self.gap = 0;
            self.tokens.push(Token { at: (self.kept.len() + start - from) as u32, ..token });
            self.open = nest(self.open, &token);
            if self.tokens.len() == 4 * setting.reach() {
                self.kept.push_str(&text[std::mem::replace(&mut from, at)..at]);
                self.scan(3 * setting.reach(), setting, sink);
            }
            if token.kind == Kind::Newline {
                self.kept.push_str(&text[from..at]);
                if self.open == 0 && !self.ends_in_stack(setting) && !self.ends_in_field() {
                    self.scan(self.tokens.len(), setting, sink);
                }
                return at;
            }
        }
        self.kept.push_str(&text[from..at]);
        at
    }

    /// Whether the last line is one stack in brackets, so that a state may go on below it.
    fn ends_in_stack(&self, setting: &Setting) -> bool {
        let line = &self.tokens[..self.tokens.len() - 1];
        line.last().is_some_and(|token| token.kind == Kind::Close)
            && line
                .rsplit(|token| token.kind == Kind::Newline)
                .next()
                .is_some_and(|line| is_stack(line, setting))
    }

    /// Whether the last line is a key and its value, so that a move may go on below it.
    fn ends_in_field(&self) -> bool {
        let line = &self.tokens[..self.tokens.len() - 1];
        let length = line
            .iter()
            .rev()
            .take(LONGEST_FIELD)
            .take_while(|token| token.kind != Kind::Newline)
            .count();
        length < LONGEST_FIELD && field(&self.tokens, line.len() - length).is_some()
    }

    /// Scans the tokens before `stop`, and keeps those that it has not come to.
    fn scan(&mut self, stop: usize, setting: &Setting, sink: &mut impl Sink) {
        let mut batch = Batch { tokens: &self.tokens, text: &self.kept, setting, sink };
        let done = self.scanner.run(&mut batch, stop).min(self.tokens.len());
        let cut = self.tokens.get(done).map_or(self.kept.len(), |token| token.at as usize);
        self.tokens.drain(..done);
        self.kept.drain(..cut);
        self.open = 0;
        for token in &mut self.tokens {
            token.at -= cut as u32;
            self.open = nest(self.open, token);
        }
    }

    pub(super) fn finish(&mut self, setting: &Setting, sink: &mut impl Sink) {
        self.scan(self.tokens.len(), setting, sink);
        self.scanner.finish(sink);
    }
}

#[inline]
fn nest(open: usize, token: &Token) -> usize {
    (open + usize::from(token.kind == Kind::Open))
        .saturating_sub(usize::from(token.kind == Kind::Close))
}
