//! Reads the text of an answer, in one pass and bounded memory, as moves and claims.
//!
//! Each stage imports only those before it: [`lexicon`] knows the words, [`lex`] cuts text into
//! tokens, [`segment`] gathers those into passages, [`syntax`] parses what begins at a token,
//! [`classify`] decides what each clause is, and [`select`] which list counts. [`tolerant`] runs
//! them, with a [`memo`] of what it has met. A format or a template goes to [`strict`] instead.
//!
//! # Grammar
//!
//! Capitals are the kinds of token in [`kind`]. Fillers may stand between the parts of a phrase.
//!
//! ```text
//! line    = header | cells | field | { lead ( move | state | total | list | prose [ ":" ] ) }
//! lead    = { bullet | THEN | STEP NUMBER | NUMBER ( "." | ")" | ":" ) | MOVE "=" }
//! move    = phrase | row | action | OPEN ( phrase | row | action ) CLOSE | object
//! phrase  = { VERB | disk | source | target | value }          each slot once, in any order
//! source  = ( FROM | SOURCE | BACK_ARROW ) peg | peg FROM_AFTER
//! target  = ( TO | TARGET | ARROW | DASH ) peg | peg TO_AFTER
//! disk    = DISK [ LABEL ] NUMBER | NUMBER [ LABEL ] DISK | SIZE | LETTER
//! peg     = [ PEG ] ( value | NTH ) [ PEG ]
//! value   = NUMBER | LETTER | CYRILLIC | SIDE | NAME
//! row     = [ [ NUMBER ] value ] ( value value | PAIR )        step, disk, source, target
//! action  = MOVE DISK NUMBER place place                       place = peg | DISK NUMBER
//! object  = "{" { key ":" cell } "}"                           field = key ":" cell
//! header  = key { SEPARATOR key }                              cells = cell { SEPARATOR cell }
//! list    = OPEN { lead move } CLOSE | FENCE { line } FENCE
//! state   = { OPEN stack CLOSE } | stack { "/" stack } | { peg ":" stack }
//! total   = NUMBER MOVES | ( TOTAL | MOVES ) [ ":" ] NUMBER
//! ```

mod classify;
mod item;
mod kind;
mod lex;
mod lexicon;
mod memo;
mod segment;
mod select;
mod strict;
mod syntax;
mod tolerant;

pub(crate) use select::{Judge, Outcome, Player};

use crate::{Error, Style};
use item::BEFORE;
use lex::{REACH, Setup};
use segment::{Cursor, Passage, Segmenter};
use select::Selector;
use strict::Strict;
use syntax::{Column, column};
use tolerant::Tolerant;

/// The part of a move that a key, or the name of a column, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The disk.
    Disk,
    /// The peg that it leaves.
    Source,
    /// The peg that it goes to.
    Target,
    /// The whole move as text, unless there are a source and a target: then it may be the step.
    Move,
}

/// What `name` stands for in any of the languages that answers are read in, as `"from"`,
/// `"to_peg"` and `"Scheibe"` do. A small `a` is the target, as in Spanish and Italian.
pub fn slot(name: &str) -> Option<Slot> {
    let (setup, mut segmenter) =
        (Setup { letters: false, ..Setup::new(0, 3, &[]) }, Segmenter::default());
    let name = Some(name).filter(|name| name.len() < REACH)?;
    segmenter.gather(name, &mut 0, name.len(), &setup);
    segmenter.finish(&setup);
    let before = if name == "a" { Column::Source } else { Column::Blank };
    let slots = [Slot::Disk, Slot::Source, Slot::Target, Slot::Move];
    slots.get(column(Cursor::new(&Passage(&segmenter.tokens, &setup)), before) as usize).copied()
}

/// Text is read in blocks of this many bytes, whatever pieces it came in.
const BLOCK: usize = 1 << 14;

enum Grammar {
    Tolerant(Box<Tolerant>),
    Strict(Box<Strict>),
}

pub(crate) struct Reader<P: Player> {
    grammar: Grammar,
    pub selector: Selector<P>,
    /// The text at hand, and how much of it has been read.
    held: String,
    at: usize,
}

impl<P: Player> Reader<P> {
    /// Reads what `style` writes, or with none any notation.
    pub(crate) fn new(style: Option<Style>, judge: Judge<P>) -> Result<Self, Error> {
        let (disks, pegs) = (judge.puzzle.disks(), judge.puzzle.rules().pegs());
        let grammar = match style {
            Some(style) => Grammar::Strict(Box::new(Strict::new(style, pegs)?)),
            None => {
                Grammar::Tolerant(Box::new(Tolerant::new(Setup::new(disks, pegs, &judge.names))))
            }
        };
        Ok(Self { grammar, selector: Selector::new(judge), held: String::new(), at: 0 })
    }

    pub(crate) fn feed(&mut self, piece: &str) {
        // The text at hand is `held`, and then the piece from `start` to `end`, which is seldom copied.
        let (mut held, mut start, mut end) = (std::mem::take(&mut self.held), 0, 0);
        loop {
            let wanted = start + self.at + BLOCK + REACH - held.len();
            let Some(cut) =
                (wanted.max(end)..=piece.len()).find(|&cut| piece.is_char_boundary(cut))
            else {
                return self.held = held + &piece[start..];
            };
            end = cut;
            if !held.is_empty() {
                held += &piece[std::mem::replace(&mut start, end)..end];
            }
            let kept = self.block(if held.is_empty() { &piece[start..end] } else { &held });
            (start, held) = match end.checked_sub(kept) {
                Some(start) => (start, String::new()),
                None => (end, held.split_off(held.len() - kept)),
            };
        }
    }

    /// Reads a block, and says how many of the last bytes of `text` are still needed: what has yet
    /// to be classified, and what an excerpt may show before that.
    fn block(&mut self, text: &str) -> usize {
        self.read(text, text.len() - REACH);
        let tokens = match &mut self.grammar {
            Grammar::Tolerant(tolerant) => &mut tolerant.segmenter.tokens[..],
            Grammar::Strict(_) => &mut [],
        };
        let first = tokens.first().map_or(self.at, |token| token.at as usize);
        let done = text[..first].char_indices().nth_back(BEFORE).unwrap_or_default().0;
        tokens.iter_mut().for_each(|token| token.at -= done as u32);
        self.at -= done;
        text.len() - done
    }

    fn read(&mut self, text: &str, stop: usize) {
        self.at = match &mut self.grammar {
            Grammar::Tolerant(tolerant) => tolerant.read(text, self.at, stop, &mut self.selector),
            Grammar::Strict(strict) => strict.read(text, self.at, stop, &mut self.selector),
        };
    }

    pub(crate) fn finish(mut self) -> (Outcome<P>, Judge<P>) {
        let text = std::mem::take(&mut self.held);
        self.read(&text, text.len());
        match &mut self.grammar {
            Grammar::Tolerant(tolerant) => tolerant.finish(&text, &mut self.selector),
            Grammar::Strict(strict) => strict.finish(&mut self.selector),
        }
        self.selector.finish()
    }
}

#[cfg(test)]
mod tests;
