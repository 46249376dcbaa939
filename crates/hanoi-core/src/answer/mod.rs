//! Reads the text of an answer, in one pass and bounded memory, as moves and what lies between.
//!
//! `lexer` cuts text into tokens by the table in `words`. The grammar of one move is in `lead`,
//! `phrase`, `tuple`, `record` and `table`. `stacks` and `intent` tell what the rest is. `scan`,
//! `brackets` and `surroundings` know where in a text each may stand. A named format goes to
//! `strict` instead.

mod brackets;
mod event;
mod intent;
mod lead;
mod lexeme;
mod lexer;
mod memo;
mod phrase;
mod record;
mod scan;
mod setting;
mod stacks;
mod strict;
mod summary;
mod surroundings;
mod table;
mod token;
mod tolerant;
mod tuple;
mod words;

pub(crate) use event::{Event, Flaw, Pegs, Place, Role, Sink, Written};

use crate::{Format, Puzzle};
use lexeme::REACH;
use setting::Setting;
use strict::Strict;
use tolerant::Tolerant;

enum Grammar {
    Tolerant(Box<Tolerant>),
    Strict(Strict),
}

pub(crate) struct Reader {
    setting: Setting,
    grammar: Grammar,
    /// The end of the text so far, which the next piece may still change the reading of.
    held: String,
}

impl Reader {
    pub(crate) fn new(puzzle: &Puzzle, format: Option<Format>, names: &[String]) -> Self {
        let setting = Setting::new(puzzle, names);
        let grammar = match format {
            Some(format) => Grammar::Strict(Strict::new(format)),
            None => Grammar::Tolerant(Box::new(Tolerant::new(&setting))),
        };
        Self { setting, grammar, held: String::new() }
    }

    pub(crate) fn feed(&mut self, mut text: &str, sink: &mut impl Sink) {
        // Only a little of a long piece is copied to join it to the last.
        while !self.held.is_empty() && !text.is_empty() {
            let cut = (3 * REACH..text.len())
                .find(|&cut| text.is_char_boundary(cut))
                .unwrap_or(text.len());
            self.held.push_str(&text[..cut]);
            if self.held.len() < 2 * REACH {
                return;
            }
            let mut held = std::mem::take(&mut self.held);
            let done = self.read(&held, held.len() - REACH, sink);
            match cut.checked_sub(held.len() - done) {
                Some(used) => text = &text[used..],
                None => {
                    held.drain(..done);
                    (self.held, text) = (held, &text[cut..]);
                }
            }
        }
        let done = self.read(text, text.len().saturating_sub(REACH), sink);
        self.held.push_str(&text[done..]);
    }

    pub(crate) fn finish(&mut self, sink: &mut impl Sink) {
        let held = std::mem::take(&mut self.held);
        self.read(&held, held.len(), sink);
        match &mut self.grammar {
            Grammar::Tolerant(tolerant) => tolerant.finish(&self.setting, sink),
            Grammar::Strict(strict) => strict.finish(sink),
        }
    }

    fn read(&mut self, text: &str, stop: usize, sink: &mut impl Sink) -> usize {
        match &mut self.grammar {
            Grammar::Tolerant(tolerant) => tolerant.read(text, stop, &self.setting, sink),
            Grammar::Strict(strict) => strict.read(text, stop, &self.setting, sink),
        }
    }
}
