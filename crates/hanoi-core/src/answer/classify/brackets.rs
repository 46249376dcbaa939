//! The open brackets that are not around one move. One of them may be a list.

use super::context::names_list;
use crate::answer::item::Unless::*;
use crate::answer::item::{Flaw, Flaw::*, Item, Item::Malformed, Out, Place};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::{Bracket, Bracket::*, Value};
use crate::answer::segment::{Cursor, lead};
use crate::answer::syntax::{Found, Shape, tuple, unbracketed, wrapped};

/// The most brackets that may be open around a move.
const DEEPEST: usize = 64;

/// What comes before a bracket.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    /// It opens where a move may begin, and not in the middle of prose.
    pub trusted: bool,
    pub after_move: bool,
    pub after_words: bool,
}

struct Frame {
    bracket: Bracket,
    opening: Opening,
    /// It has held words that are no move.
    wordy: bool,
    begins_as_move: bool,
    /// It is `moves = [[`, so it is a list even if none of its moves can be read.
    declared: bool,
    /// The first flaw in it with its line and excerpt, in case it turns out to be a list.
    flaw: Option<(Flaw, u64, String)>,
}

impl Frame {
    fn begin_list(&self, out: &mut Out) {
        out.sink.item(Item::ListOpens, &Place::default());
        if let Some((flaw, line, text)) = &self.flaw {
            out.sink
                .item(Malformed(*flaw, Never), &Place { line: *line, text, ..Place::default() });
        }
    }
}

#[derive(Default)]
pub(super) struct Brackets {
    frames: Vec<Frame>,
    /// The index of the frame that is a list, and how many lists there have been.
    list: Option<usize>,
    lists: u64,
    /// The nesting has passed its limit, after which nothing is read.
    pub too_deep: bool,
}

impl Brackets {
    /// Whether the innermost bracket is a list.
    pub(super) fn in_list(&self) -> bool {
        self.list.is_some_and(|list| list + 1 == self.frames.len())
    }

    pub(super) fn top(&self) -> Option<Bracket> {
        self.frames.last().map(|frame| frame.bracket)
    }

    /// A number for the list that is being read, or 0 outside brackets.
    pub(super) fn state(&self) -> Option<u64> {
        (self.in_list() && !self.too_deep)
            .then_some(self.lists)
            .or(self.frames.is_empty().then_some(0))
    }

    pub(super) fn open(&mut self, at: Cursor<'_>, mut opening: Opening, out: &mut Out) {
        let (Value::Bracket(bracket), ..DEEPEST) = (at.value, self.frames.len()) else {
            self.too_deep = true;
            if self.list.is_none() {
                out.item(Item::ListOpens, &at);
            }
            return out.item(Malformed(TooDeep, Never), &at);
        };
        let (first, inner) = ((at + 1).skip(Newline), (at + 1).skip(Newline | Open));
        let (close, top) = (at.closing().filter(|_| at.span < 32), self.top());
        let keyed = bracket == Curly && first.is(Disk | From | To | Source | Step | Move);
        let begins_as_move = first.is(VALUE | Decimal) || keyed;
        let numbers =
            inner[2].is(End) || inner.take(3).count(Number | Decimal) == 2 && inner[1].is(Comma);
        let declared = top.is_none() && names_list(at) && first.is(Open) && numbers;
        let remark = first.is(Ellipsis)
            || bracket == Round && first.is(WORD) && !first.is(VALUE) && !first.marks.quote;
        let unclosed = close.is_none() && begins_as_move && bracket != Round && !at[2].is(Arrow);
        if !remark
            && (self.in_list() || top == Some(Square) || top == Some(Round) && begins_as_move)
        {
            let unknown =
                close.is_some_and(|close| close[-1].is(Unknown | Source | Target | Spare));
            let flaw = if unclosed { CutOff } else { Cell };
            self.flawed(if unknown { UnknownPeg } else { flaw }, at, out);
        } else if opening.trusted && top.is_none() && (keyed || unclosed) {
            out.item(Malformed(Cell, if keyed { Never } else { Early }), &at);
        } else if top == Some(Curly) && keyed && first.is(Disk | From | Source) {
            out.item(Malformed(Cell, Early), &at);
        }
        if let Some(outer) = self.frames.last() {
            opening.trusted &= outer.opening.trusted;
            opening.after_words = outer.opening.after_words;
        }
        opening.after_words &= bracket != Boxed;
        // `rest + [`, `moves += [`, `reversed([`
        let sign = at + -1 + -i32::from(at[-1].is(Equals) || at[-1].opens(Round));
        let computed = sign.is(Operator) && !sign[-1].is(LINE_END)
            || sign.is(Undo)
            || sign.is(Dash) && sign[-1].is(Close);
        let flaw = computed.then(|| (Arithmetic, at.line, out.place(&at).excerpt()));
        self.frames.push(Frame { bracket, opening, wordy: false, begins_as_move, declared, flaw });
    }

    /// Closes the innermost bracket. If it was a list, says whether words came before it.
    pub(super) fn close(&mut self, out: &mut Out) -> Option<bool> {
        let frame = self.frames.pop()?;
        if self.list.is_none() && frame.declared && frame.flaw.is_some() {
            frame.begin_list(out);
        } else {
            self.list.take_if(|list| *list == self.frames.len())?;
        }
        Some(frame.opening.after_words)
    }

    /// Forgets brackets that prose has left open, as in `:(`.
    pub(super) fn end_line(&mut self) {
        let stray = |frame: &mut Frame| {
            let wordy = frame.wordy && frame.flaw.is_none();
            frame.bracket == Round && (wordy || !frame.opening.trusted)
                || frame.bracket == Square && wordy
        };
        while !self.in_list() && !self.too_deep && self.frames.pop_if(stray).is_some() {}
    }

    /// `moves = [` begins afresh, even if the list before it was never closed.
    pub(super) fn restart(&mut self, at: Cursor<'_>, out: &mut Out) {
        if let Some(list) = self.list.take() {
            self.frames.truncate(list);
            out.item(Item::ListCloses { in_sentence: false }, &at);
        }
    }

    /// The text or the fence ends. A list that is cut off within its first move is still a list.
    pub(super) fn cut_off(&mut self, out: &mut Out) {
        if let ([.., outer, inner], None, false) = (&self.frames[..], self.list, self.too_deep)
            && outer.flaw.is_some()
            && (inner.begins_as_move || outer.declared)
        {
            outer.begin_list(out);
        }
        *self = Self { lists: self.lists, ..Self::default() };
    }

    /// The `length` tokens at `at` are no move. Between the commas of a list there is no room for
    /// them; a heading or a line of prose may stand there.
    pub(super) fn stray(&mut self, at: Cursor<'_>, length: i32, out: &mut Out) {
        let early = at.take(length.min(4));
        let element = early.has(Comma)
            || length < 4 && at[length].is(Close)
            || at.marks.quote
            || at.is(Number);
        if self.top() == Some(Square) && element && !early.has(Colon) {
            self.flawed(Garbled, at, out);
        }
    }

    /// An element of the innermost bracket is not a move.
    pub(super) fn flawed(&mut self, flaw: Flaw, at: Cursor<'_>, out: &mut Out) {
        if self.list.is_some() {
            out.item(Malformed(flaw, Never), &at);
        } else if let Some(frame) = self.frames.last_mut() {
            frame.flaw.get_or_insert_with(|| (flaw, at.line, out.place(&at).excerpt()));
        }
    }

    /// What `item` comes to inside the open brackets. Those in the middle of prose hide it.
    pub(super) fn filter(&mut self, item: Item, at: Cursor<'_>, out: &mut Out) -> Item {
        let (Some(frame), None) = (self.frames.last_mut(), self.list) else { return item };
        frame.wordy |= at.is(WORD) && !matches!(item, Item::State { .. });
        let (trusted, in_object) = (frame.opening.trusted, frame.bracket == Curly);
        if let (Malformed(flaw, Never | Early | Heads), Square | Boxed) = (&item, frame.bracket) {
            self.flawed(*flaw, at, out);
        }
        match item {
            // The keys after a list do not part it from what follows its object.
            Item::Prose | Item::Remark if in_object && self.lists > 0 => Item::Nothing,
            Item::Number(_) | Malformed(_, Retells(_)) => Item::Remark,
            Item::Prose | Item::Total(_) | Malformed(..) if !trusted => Item::Remark,
            _ => item,
        }
    }

    /// Whether the move at `at` is to be played, which makes a list of the bracket that it is in.
    pub(super) fn admit(&mut self, at: Cursor<'_>, found: &Found<'_>, out: &mut Out) -> bool {
        let Some(frame) = self.frames.last().filter(|_| !self.in_list()) else { return true };
        let (Opening { trusted, after_move, .. }, is_row) =
            (frame.opening, matches!(found.shape, Shape::Row(_)));
        let next = lead(found.end.skip(Comma | Semicolon | Newline), true).end;
        let another =
            || tuple(next).or_else(|| wrapped(next)).or_else(|| unbracketed(next)).is_some();
        let is_list = match (found.shape, frame.bracket) {
            (_, Boxed) => true,
            (Shape::Bracketed, bracket) => bracket != Round || !frame.wordy,
            // The keys of the whole puzzle, as in `{"from": "A", "to": "C", "moves": ...}`.
            (_, Curly)
                if at.until(found.end).each().any(|at| at.is(From | Source) && at[1].is(Colon)) =>
            {
                false
            }
            (_, bracket) if is_row => !frame.wordy && (trusted || bracket == Square) && another(),
            (_, bracket) => bracket != Round || !frame.wordy && trusted && !after_move && another(),
        };
        if self.list.is_none() && is_list {
            frame.begin_list(out);
            (self.list, self.lists) = (Some(self.frames.len() - 1), self.lists + 1);
        } else if trusted && !frame.wordy && (!is_row || frame.begins_as_move && !after_move) {
            // Moves in a bracket of their own, among other moves.
            let item = self.filter(Malformed(Garbled, Early), at, out);
            out.item(item, &at);
        }
        self.in_list()
    }
}
