//! The open brackets that are not around one move. One of them may be a list.

use super::event::{DEEPEST, Event, Flaw, Place, Sink};
use super::lead::lead;
use super::phrase::{Found, Shape};
use super::scan::Batch;
use super::surroundings::names_list;
use super::token::Kind::*;
use super::token::{AFTER_QUOTE, CURLY, ROUND, SQUARE, Token, Tokens};
use super::tuple::{bracketed, unbracketed};

/// Something unreadable in a bracket, kept in case the bracket turns out to be a list.
struct Early {
    flaw: Flaw,
    line: u64,
    excerpt: String,
}

struct Frame {
    kind: i64,
    /// It opened where a move may begin, and not in the middle of prose.
    trusted: bool,
    /// It opened after a move on the same line.
    after_move: bool,
    /// It has held words that are no move.
    wordy: bool,
    /// Its first token is a value, as a move's is.
    begins_as_move: bool,
    /// It follows `moves =` and begins with a bracket around numbers, so it is a list even if none
    /// of its moves can be read.
    declared: bool,
    early: Option<Early>,
}

#[derive(Default)]
pub(super) struct Brackets {
    frames: Vec<Frame>,
    /// The index of the frame that is a list.
    list: Option<usize>,
    too_deep: bool,
}

impl Brackets {
    pub(super) fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// Whether the innermost bracket is a list.
    #[inline]
    pub(super) fn in_list(&self) -> bool {
        self.list.is_some_and(|list| list + 1 == self.frames.len())
    }

    pub(super) fn top(&self) -> Option<i64> {
        self.frames.last().map(|frame| frame.kind)
    }

    /// Whether the nesting has passed its limit, after which nothing is read.
    pub(super) fn too_deep(&self) -> bool {
        self.too_deep
    }

    /// A number below 2^16 for all that the reading of a whole line may depend on, if that is little.
    #[inline]
    pub(super) fn context(&self) -> Option<u64> {
        match self.frames.last() {
            None => Some(0),
            Some(top) => (self.in_list() && !self.too_deep)
                .then_some((self.frames.len() as u64) << 2 | top.kind as u64),
        }
    }

    pub(super) fn open(
        &mut self,
        batch: &mut Batch<'_, impl Sink>,
        at: usize,
        trusted: bool,
        after_move: bool,
    ) {
        if self.frames.len() == DEEPEST {
            if self.list.is_none() {
                batch.note(Event::ListOpens, at);
            }
            self.too_deep = true;
            return batch.note(Event::Bad(Flaw::TooDeep), at);
        }
        let tokens = batch.tokens;
        let (kind, first) =
            (tokens[at].value, tokens.at(tokens.skip(at + 1, |kind| kind == Newline)));
        let keyed = kind == CURLY && matches!(first.kind, Disk | From | To | Source | Step | Move);
        let begins_as_move = first.is_value() || first.kind == Decimal || keyed;
        let inner = tokens.skip(at + 1, |kind| matches!(kind, Newline | Open));
        let declared = self.is_empty()
            && names_list(tokens, at)
            && first.kind == Open
            && matches!(
                [0, 1, 2].map(|ahead| tokens.kind(inner + ahead)),
                [Number | Decimal, Comma, Number | Decimal] | [.., End]
            );
        let remark = first.kind == Ellipsis
            || kind == ROUND
                && first.kind.is_word()
                && !first.is_value()
                && !first.has(AFTER_QUOTE);
        if !remark
            && (self.in_list()
                || self.top() == Some(SQUARE)
                || self.top() == Some(ROUND) && begins_as_move)
        {
            let close = tokens.closing(at, 32);
            let closed = close.is_some() || first.kind == Open;
            let unknown = close.is_some_and(|close| {
                matches!(tokens.kind(close - 1), Word | Source | Target | State)
            });
            self.flawed(
                batch,
                at,
                match (closed, unknown) {
                    (false, _) => Flaw::CutOff,
                    (true, true) => Flaw::UnknownPeg,
                    (true, false) => Flaw::Cell,
                },
            );
        } else if trusted
            && self.is_empty()
            && (keyed
                || begins_as_move
                    && kind != ROUND
                    && tokens.closing(at, 32).is_none()
                    && tokens.kind(at + 2) != Arrow)
        {
            batch
                .note(if keyed { Event::Bad(Flaw::Cell) } else { Event::Vague(Flaw::Garbled) }, at);
        }
        let trusted = trusted && self.frames.last().is_none_or(|outer| outer.trusted);
        self.frames.push(Frame {
            kind,
            trusted,
            after_move,
            wordy: false,
            begins_as_move,
            declared,
            early: None,
        });
    }

    /// Closes the innermost bracket, and says whether it was a list.
    pub(super) fn close(&mut self, sink: &mut impl Sink) -> bool {
        if let Some(Frame { declared: true, early: Some(early), .. }) = self.frames.pop()
            && self.list.is_none()
        {
            early.begin_list(sink);
            return true;
        }
        self.list.take_if(|list| *list == self.frames.len()).is_some()
    }

    /// Forgets brackets that prose has left open, as in `:(`.
    pub(super) fn end_line(&mut self) {
        let stray = |frame: &Frame| {
            frame.kind != CURLY && frame.wordy && frame.early.is_none()
                || frame.kind == ROUND && !frame.trusted
        };
        while !self.in_list() && self.frames.last().is_some_and(stray) && !self.too_deep {
            self.frames.pop();
        }
    }

    /// `moves = [` begins afresh, even if the list before it was never closed.
    pub(super) fn restart(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) {
        if let Some(list) = self.list.take() {
            self.frames.truncate(list);
            batch.note(Event::ListCloses, at);
        }
    }

    /// The text or the fence ends. A list that is cut off within its first move is still a list.
    pub(super) fn cut_off(&mut self, sink: &mut impl Sink) {
        if let ([.., outer, inner], None, false) = (&self.frames[..], self.list, self.too_deep)
            && let Some(early) =
                outer.early.as_ref().filter(|_| inner.begins_as_move || outer.declared)
        {
            early.begin_list(sink);
        }
        *self = Self::default();
    }

    pub(super) fn saw_words(&mut self, words: bool) {
        if let Some(frame) = self.frames.last_mut() {
            frame.wordy |= words;
        }
    }

    /// `clause`, at `at`, is neither a move nor meant as one. Between the commas of a list there is
    /// no room for it; a heading or a line of prose may stand there.
    pub(super) fn stray(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, clause: &[Token]) {
        let early = |kind| clause.iter().take(4).any(|token| token.kind == kind);
        let last = clause.len() < 4 && batch.tokens.kind(at + clause.len()) == Close;
        let first = clause.at(0);
        let element = early(Comma) || last || first.has(AFTER_QUOTE) || first.kind == Number;
        if self.top() == Some(SQUARE) && element && !early(Colon) {
            self.flawed(batch, at, Flaw::Garbled);
        }
    }

    /// An element of the innermost bracket is not a move.
    pub(super) fn flawed(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, flaw: Flaw) {
        if self.list.is_some() {
            batch.note(Event::Bad(flaw), at);
        } else if let Some(frame) = self.frames.last_mut() {
            let place = batch.place(at);
            frame.early.get_or_insert_with(|| Early {
                flaw,
                line: place.line,
                excerpt: place.excerpt(),
            });
        }
    }

    /// What `event` comes to inside the open brackets. Those in the middle of prose hide it.
    pub(super) fn filter(
        &mut self,
        batch: &mut Batch<'_, impl Sink>,
        event: Event,
        at: usize,
    ) -> Event {
        let (Some(&Frame { trusted, kind, .. }), None) = (self.frames.last(), self.list) else {
            return event;
        };
        if let (Event::Bad(flaw) | Event::Vague(flaw) | Event::Plan { flaw, .. }, SQUARE) =
            (event, kind)
        {
            self.flawed(batch, at, flaw);
        }
        match event {
            Event::Nothing => event,
            Event::Number(_) | Event::Narrated(_) => Event::Remark,
            _ if !trusted => Event::Remark,
            _ => event,
        }
    }

    /// Whether the move `found` is to be played, which makes a list of the bracket that it is in.
    pub(super) fn admit(
        &mut self,
        batch: &mut Batch<'_, impl Sink>,
        at: usize,
        found: &Found,
    ) -> bool {
        let Some(frame) = self.frames.last() else { return true };
        if self.in_list() {
            return true;
        }
        let (tokens, setting) = (batch.tokens, batch.setting);
        let another = || {
            let next = tokens.skip(found.end, |kind| matches!(kind, Comma | Semicolon | Newline));
            let next = lead(tokens, next, true).end;
            match tokens.kind(next) {
                Open => bracketed(tokens, next, setting, false).is_some(),
                _ => unbracketed(tokens, next, setting).is_some(),
            }
        };
        let is_key = |at| matches!(tokens.kind(at), From | Source) && tokens.kind(at + 1) == Colon;
        let is_list = match (found.shape, frame.kind) {
            // The keys of the whole puzzle, as in `{"from": "A", "to": "C", "moves": ...}`.
            (_, CURLY) if found.shape != Shape::Bracket && (at..found.end).any(is_key) => false,
            (Shape::Bracket, ROUND) => !frame.wordy,
            (Shape::Bare, _) => {
                !frame.wordy && another() && (frame.trusted || frame.kind == SQUARE)
            }
            (_, ROUND) => !frame.wordy && frame.trusted && !frame.after_move && another(),
            _ => true,
        };
        // Moves in a bracket of their own, among other moves.
        if self.list.is_some() || !is_list {
            if frame.trusted
                && !frame.wordy
                && (found.shape != Shape::Bare || frame.begins_as_move && !frame.after_move)
            {
                let event = self.filter(batch, Event::Vague(Flaw::Garbled), at);
                batch.note(event, at);
            }
            return false;
        }
        self.list = Some(self.frames.len() - 1);
        match &frame.early {
            Some(early) => early.begin_list(batch.sink),
            None => batch.note(Event::ListOpens, at),
        }
        true
    }
}

impl Early {
    fn begin_list(&self, sink: &mut impl Sink) {
        let place = Place { line: self.line, text: &self.excerpt, at: 0 };
        sink.note(Event::ListOpens, &place);
        sink.note(Event::Bad(self.flaw), &place);
    }
}
