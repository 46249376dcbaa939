//! Reads the text of an answer, in one pass and bounded memory, by the manual's rules of reading.
//!
//! 1. [`segment`] cuts the text into lines, and [`regions`] drops those that are thinking.
//! 2. [`lex`] makes a line tokens, and [`line`] finds what it offers: candidates for moves, each with
//!    its pattern, and the other [`piece`]s that bear on a list.
//! 3. [`lists`] gathers candidates that are numbered in a row or share a pattern, and chooses one list.
//! 4. [`play`] settles from that list's columns what is a step, a disk and a peg, and plays it.
//!
//! [`tolerant`] runs these, a [`window`] at a time, with a [`stencil`] as a short cut through a long list. A format or a
//! template goes to [`strict`] instead of the first three.

mod every;
mod lex;
mod line;
mod lists;
mod piece;
mod play;
mod regions;
mod segment;
mod setup;
mod stencil;
mod strict;
mod tolerant;
mod window;

pub(crate) use play::{Played, WrittenMove};
pub(crate) use setup::Setup;

use crate::check::Distances;
use crate::{Error, Style};
use lists::List;
use strict::Strict;
use tolerant::Tolerant;
use window::WINDOW;

/// The part of a move that a key, or the name of a column, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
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
pub(crate) fn slot(name: &str) -> Option<Slot> {
    if name == "a" {
        return Some(Slot::Target);
    }
    let setup = Setup { pegs: 3, ..Setup::default() };
    line::key(&lex::lex(name, &setup, &mut false)).map(|key| key.slot)
}

/// What all the lists of one answer share.
pub(crate) struct Context {
    pub setup: Setup,
    pub distances: Distances,
    /// A list is to be played past its faults, and its items kept.
    pub goes_on: bool,
    /// The lists that have ended, if every one is wanted.
    pub every: Option<Vec<List>>,
}

/// Why a text has no list.
pub(crate) enum NoList {
    /// It is blank, or says that there are no moves.
    Blank,
    /// It says other things, and perhaps how many moves there are.
    Prose(Option<String>),
    /// The thinking that begins on this line is never closed.
    Unfinished(u64),
}

/// Nothing is read until this many bytes follow it, or the text has ended. No step of the reading
/// looks further, so the pieces that the text comes in make no difference.
const LOOKAHEAD: usize = 3 * WINDOW;

enum Grammar {
    Tolerant(Box<Tolerant>),
    Strict(Box<Strict>),
}

pub(crate) struct Reader {
    grammar: Grammar,
    pub context: Context,
    unread: String,
}

impl Reader {
    /// Reads what `style` writes, or with none any notation.
    pub(crate) fn new(style: Option<Style>, context: Context) -> Result<Self, Error> {
        let grammar = match style {
            Some(style) => Grammar::Strict(Box::new(Strict::new(style, &context)?)),
            None => Grammar::Tolerant(Box::default()),
        };
        Ok(Self { grammar, context, unread: String::new() })
    }

    pub(crate) fn feed(&mut self, mut text: &str) {
        // A long text is taken in parts, so that it is never held twice.
        while !text.is_empty() {
            let end = (4 * LOOKAHEAD..text.len()).find(|&end| text.is_char_boundary(end));
            let (part, rest) = text.split_at(end.unwrap_or(text.len()));
            self.unread.reserve(part.len() + 1);
            self.unread.push_str(part);
            if self.unread.len() > 2 * LOOKAHEAD {
                self.read(LOOKAHEAD);
            }
            text = rest;
        }
    }

    /// Reads until no more than `kept` bytes are left.
    fn read(&mut self, kept: usize) {
        let mut rest = self.unread.as_str();
        while rest.len() > kept {
            let length = match &mut self.grammar {
                Grammar::Tolerant(tolerant) => tolerant.read(rest, &mut self.context),
                Grammar::Strict(strict) => strict.read(rest, &mut self.context),
            };
            rest = &rest[length..];
        }
        self.unread.drain(..self.unread.len() - rest.len());
    }

    fn read_rest(&mut self) {
        // With a line end, the last line fits the stencil of those before.
        if matches!(self.grammar, Grammar::Tolerant(_)) {
            self.unread.push('\n');
        }
        self.read(0);
    }

    /// Plays the list that counts.
    pub(crate) fn finish(mut self) -> (Result<Played, NoList>, Context) {
        self.read_rest();
        let mut context = self.context;
        let played = match self.grammar {
            Grammar::Tolerant(tolerant) => {
                let (chosen, _) = tolerant.regions.finish(&mut context);
                chosen.map(|list| list.play(&mut context))
            }
            Grammar::Strict(strict) => Ok(strict.finish(&mut context)),
        };
        (played, context)
    }

    /// Plays every list, in the order in which they begin. The context must have been keeping them.
    pub(crate) fn finish_each(mut self) -> (Vec<Played>, Context) {
        self.read_rest();
        let mut context = self.context;
        let played = match self.grammar {
            Grammar::Tolerant(tolerant) => {
                let (_, thinking) = tolerant.regions.finish(&mut context);
                every::play_each(&thinking, &mut context)
            }
            Grammar::Strict(strict) => {
                let played = strict.finish(&mut context);
                if played.lines.is_some() { vec![played] } else { Vec::new() }
            }
        };
        (played, context)
    }
}
