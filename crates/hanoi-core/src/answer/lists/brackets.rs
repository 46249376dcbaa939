//! The brackets that are open. Square ones and `\boxed{}` around moves are a list of their own.

use super::list::Section;
use crate::answer::lex::Bracket;
use crate::answer::piece::{Flaw, Place};

/// The outermost is forgotten once more than this many are open.
const DEEPEST: usize = 64;

pub(super) type Flawed = (Flaw, Place<'static>);

struct Frame {
    bracket: Bracket,
    section: Section,
    place: Place<'static>,
    has_move: bool,
    /// Whether the item at hand has a move, and where it has anything else.
    item_has_move: bool,
    junk: Option<Place<'static>>,
    /// The first flaw since its last move.
    flaw: Option<Flawed>,
}

impl Frame {
    fn is_list(&self) -> bool {
        matches!(self.bracket, Bracket::Square | Bracket::Boxed)
    }

    fn is_prose(&self) -> bool {
        !self.has_move && (self.flaw.is_some() || self.junk.is_some())
    }

    fn end_item(&mut self) {
        if let Some(junk) = self.junk.take().filter(|_| !self.item_has_move) {
            self.flaw.get_or_insert((Flaw::NoMove, junk));
        }
        self.item_has_move = false;
    }
}

#[derive(Default)]
pub(super) struct Brackets {
    frames: Vec<Frame>,
    /// The flaws at the ends of lists that have closed. The caller takes them.
    pub closed: Vec<(Section, Flawed)>,
}

impl Brackets {
    pub(super) fn open(&mut self, bracket: Bracket, section: Section, place: &Place) {
        if self.frames.len() == DEEPEST {
            self.frames.remove(0);
        }
        let (has_move, item_has_move) = (false, false);
        self.frames.push(Frame {
            bracket,
            section,
            place: place.kept(),
            has_move,
            item_has_move,
            junk: None,
            flaw: None,
        });
    }

    /// Closes the innermost such bracket, and any within it.
    pub(super) fn close(&mut self, bracket: Bracket) {
        let closes = |frame: &Frame| {
            frame.bracket == bracket || (frame.bracket, bracket) == (Bracket::Boxed, Bracket::Curly)
        };
        if let Some(depth) = self.frames.iter().rposition(closes) {
            self.close_to(depth);
        }
    }

    pub(super) fn close_to(&mut self, depth: usize) {
        while self.frames.len() > depth
            && let Some(mut frame) = self.frames.pop()
        {
            frame.end_item();
            // An object or a call around a move is that move. A list within a list is no move.
            if frame.has_move && !frame.is_list() {
                self.mark_move();
            } else {
                self.junk(&frame.place);
            }
            if let Some(flaw) = frame.flaw.filter(|_| frame.has_move) {
                self.closed.push((frame.section, flaw));
            }
        }
    }

    pub(super) fn junk(&mut self, place: &Place) {
        if let Some(frame) = self.frames.last_mut().filter(|frame| frame.bracket == Bracket::Square)
        {
            frame.junk.get_or_insert_with(|| place.kept());
        }
    }

    pub(super) fn end_item(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.end_item();
        }
    }

    /// A bracket that opens on this line, and has words but no move, was prose: `[see below`.
    pub(super) fn end_line(&mut self, line: u64) {
        self.end_item();
        if let Some(depth) =
            self.frames.iter().position(|frame| frame.place.line == line && frame.is_prose())
        {
            self.close_to(depth);
            self.end_item();
        }
    }

    fn mark_move(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            (frame.has_move, frame.item_has_move) = (true, true);
        }
    }

    /// Takes note of a move. If it is in a list: which, and any flaw that comes before it there.
    pub(super) fn take_move(&mut self) -> Option<(Section, Option<Flawed>)> {
        self.mark_move();
        let list = self.frames.iter_mut().rfind(|frame| frame.is_list())?;
        list.has_move = true;
        Some((list.section, list.flaw.take()))
    }

    /// Gives a flaw to the open list, and says whether there is one. `[...]` alone is no list,
    /// but stands for moves of the one beside it.
    pub(super) fn flaw(&mut self, flaw: Flaw, place: &Place) -> bool {
        let is_its_list = |frame: &&mut Frame| {
            frame.is_list() && (frame.has_move || frame.is_prose() || flaw != Flaw::Ellipsis)
        };
        let Some(list) = self.frames.iter_mut().rfind(is_its_list) else { return false };
        list.flaw.get_or_insert((flaw, place.kept()));
        true
    }

    pub(super) fn is_in_object(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.bracket == Bracket::Curly)
    }
}
