//! Walks the tokens of a text, and knows where a move may begin.

mod prose;

use super::brackets::Brackets;
use super::event::{Event, Flaw, Place, Role, Sink, Written};
use super::intent::{brackets_more, clause, elides, lead_alone};
use super::lead::{Lead, lead};
use super::phrase::{self, Found, Shape};
use super::record::{field, record};
use super::setting::Setting;
use super::stacks::{lone_stack, printed, state};
use super::surroundings::{Prompt, is_remark, names_list, past_list, restates, role, runs_on};
use super::table::{Header, names_parts};
use super::token::Kind::*;
use super::token::{AFTER_QUOTE, ROUND, SQUARE, Token, Tokens};
use super::tuple::{bracketed, tuple, unbracketed};

/// What may come at the present token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    LineStart,
    /// After a move or an opening bracket, where a move may begin.
    Item,
    /// After a colon in prose.
    Prompt(Prompt),
    /// After a pause in the prose that follows a move: only a move in words may begin.
    Pause,
    Prose,
    /// Nothing more on the line is read.
    Skip,
    BlockComment,
}

/// The tokens being read, their text, and who is told about them.
pub(super) struct Batch<'a, S> {
    pub tokens: &'a [Token],
    pub text: &'a str,
    pub setting: &'a Setting,
    pub sink: &'a mut S,
}

impl<'a, S: Sink> Batch<'a, S> {
    #[inline]
    pub(super) fn place(&self, at: usize) -> Place<'a> {
        let token = self.tokens.get(at).or(self.tokens.last()).unwrap_or(&Token::END);
        Place { line: token.line, text: self.text, at: token.at as usize }
    }

    pub(super) fn note(&mut self, event: Event, at: usize) {
        self.sink.note(event, &self.place(at));
    }
}

/// What is known of the present line.
#[derive(Default)]
struct Line {
    /// Its last move.
    moved: Option<(Written, Shape)>,
    /// It has prose, and so far nothing that is meant as a move.
    prose: bool,
    heading: bool,
    indent: u8,
}

pub(super) struct Scanner {
    mode: Mode,
    line: Line,
    brackets: Brackets,
    header: Option<Header>,
    /// How often the header has changed.
    headers: u64,
    /// A move has been written on several lines, so a field alone is part of a broken one.
    has_records: bool,
}

impl Scanner {
    pub(super) fn new() -> Self {
        let (line, brackets) = Default::default();
        Self { mode: Mode::LineStart, line, brackets, header: None, headers: 0, has_records: false }
    }

    /// At the start of a line, a number that stands for all that its reading depends on.
    #[inline]
    pub(super) fn context(&self) -> Option<u64> {
        let brackets = self.brackets.context().filter(|_| self.mode == Mode::LineStart)?;
        Some(self.headers << 16 | brackets)
    }

    /// Reads the batch up to `stop`, looking past it as needed, and gives the index reached.
    pub(super) fn run(&mut self, batch: &mut Batch<'_, impl Sink>, stop: usize) -> usize {
        let mut at = 0;
        while at < stop {
            at = match (batch.tokens[at].kind, self.mode) {
                (Newline, _) => {
                    if std::mem::take(&mut self.line).prose {
                        batch.note(Event::Prose, at);
                    }
                    self.brackets.end_line();
                    self.go(Mode::LineStart, at + 1)
                }
                (Fence | Think | Answer, _) => self.boundary(batch, at),
                _ if self.brackets.too_deep() => at + 1,
                (Slash, Mode::BlockComment) => self.go(Mode::Item, at + 1),
                (_, Mode::Skip | Mode::BlockComment) => at + 1,
                (Close, _) => self.close(batch, at),
                (_, Mode::LineStart) => self.line(batch, at),
                (_, Mode::Prose) => self.prose(batch, at),
                _ => self.item(batch, at),
            };
        }
        at
    }

    pub(super) fn finish(&mut self, sink: &mut impl Sink) {
        self.brackets.cut_off(sink);
    }

    fn go(&mut self, mode: Mode, at: usize) -> usize {
        self.mode = mode;
        at
    }

    /// Passes on an event, through the brackets that are open. Prose waits for the end of its
    /// line, since it may be the prompt before a move.
    fn tell(&mut self, batch: &mut Batch<'_, impl Sink>, event: Event, at: usize) {
        match self.brackets.filter(batch, event, at) {
            Event::Prose => {
                self.line.prose |= self.line.moved.is_none();
                batch.note(Event::Remark, at);
            }
            event => batch.note(event, at),
        }
    }

    /// A fence or a tag, which no bracket or table goes on past.
    fn boundary(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let opens = batch.tokens[at].value == 1;
        let event = match batch.tokens[at].kind {
            Think => Event::Think { opens },
            Answer => Event::Answer { opens },
            _ if self.brackets.too_deep() => return at + 1,
            _ => Event::Fence,
        };
        self.brackets.cut_off(batch.sink);
        batch.note(event, at);
        *self = Self { headers: self.headers + 1, ..Self::new() };
        at + 1
    }

    /// The start of a line, which may be a table's header or one of its rows.
    #[inline]
    fn line(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        let bullet = u8::from(matches!(tokens[at].kind, Dash | Symbol));
        (self.mode, self.line.indent) = (Mode::Item, tokens[at].gap.saturating_add(bullet));
        if self.brackets.is_empty()
            && let Some(field) = field(tokens, at)
        {
            if let Some(mut found) = record(tokens, at, setting) {
                // It may still be the task, if other kinds of move follow.
                if found.written.disk.is_none() || tokens[at].kind != Dash {
                    found.written.role = Role::Preface;
                }
                self.has_records = true;
                return self.play(batch, at, found);
            }
            if self.has_records || field.begins_item(tokens) {
                batch.note(Event::Bad(Flaw::Cell), at);
                self.has_records = true;
                return self.go(Mode::Skip, at + 1);
            }
        }
        if !self.brackets.is_empty() || self.header.is_none() && !Header::may_begin(tokens, at) {
            return self.item(batch, at);
        }
        let rest = &tokens[at..tokens.len().min(at + setting.reach())];
        let ends = |token: &Token| token.kind.ends_line() || token.kind == Comment && token.gap > 0;
        let line = &rest[..rest[1..].iter().position(ends).map_or(rest.len(), |index| index + 1)];
        if let Some(written) = self.header.as_ref().and_then(|header| header.row(line, setting)) {
            batch.sink.push(&written, &batch.place(at));
        } else if let Some(header) = Header::read(line) {
            (self.header, self.headers) = (Some(header), self.headers + 1);
            batch.note(Event::Nothing, at);
        } else if let Some(event) =
            self.header.as_ref().and_then(|own| own.failed_row(line, setting))
        {
            batch.note(event, at);
        } else {
            return self.item(batch, at);
        }
        self.go(Mode::Skip, at + line.len())
    }

    /// A place where a move may begin.
    fn item(&mut self, batch: &mut Batch<'_, impl Sink>, start: usize) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        // The bulk of a long list needs none of the questions below.
        let open = start + usize::from(tokens[start].kind == Comma);
        if tokens.kind(open) == Open
            && self.mode == Mode::Item
            && self.brackets.in_list()
            && self.line.moved.is_none_or(|(_, shape)| shape == Shape::Bracket)
            && let Some(found) = tuple(tokens, open, setting)
        {
            return self.play(batch, open, found);
        }
        let lead = lead(tokens, start, self.brackets.top() == Some(ROUND));
        let at = lead.end;
        if let Some(end) = printed(tokens, start, at, setting) {
            self.tell(batch, Event::Remark, at);
            let mode =
                if self.brackets.in_list() { Mode::Item } else { Mode::Prompt(Prompt::State) };
            return self.go(mode, end);
        }
        match tokens.kind(at) {
            kind if kind.ends_line() || kind == Close => {
                if lead.marked || self.line.moved.is_none() {
                    self.tell(batch, lead_alone(&tokens[start..at], lead.marked), start);
                }
                at
            }
            Hash | Comment => self.comment(batch, at),
            Ellipsis if elides(clause(tokens, at)) => {
                // Some programs end each sentence with one.
                let attached =
                    at == start && tokens[at].gap == 0 && tokens.kind(at + 1).ends_line();
                if !(attached && self.line.moved.is_some_and(|(_, shape)| shape == Shape::Sentence))
                {
                    self.tell(batch, Event::Vague(Flaw::Ellipsis), at);
                }
                self.go(Mode::Prose, at + 1)
            }
            Open if brackets_more(tokens, at) => {
                self.tell(
                    batch,
                    Event::Plan { indent: self.line.indent, flaw: Flaw::Ellipsis },
                    at,
                );
                tokens.closing(at, phrase::LONGEST).unwrap_or(at) + 1
            }
            Open => self.open(batch, at, Some(&lead)),
            _ => match unbracketed(tokens, at, setting) {
                Some(found) => self.offer(batch, at, lead.label(found)),
                None => self.no_move(batch, start, &lead),
            },
        }
    }

    /// An opening bracket. It has a lead if it stands where a move may begin.
    fn open(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, lead: Option<&Lead>) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        let named = names_list(tokens, at);
        if named && tokens.kind(at - 1) == Equals {
            self.brackets.restart(batch, at);
        }
        if let Some(end) = state(tokens, at, setting).or_else(|| names_parts(tokens, at)) {
            self.tell(batch, Event::Remark, at);
            return end;
        }
        let (in_list, in_square) = (self.brackets.in_list(), self.brackets.top() == Some(SQUARE));
        let list_of_one =
            tokens[at].value == SQUARE && (named || tokens.at(at + 1).has(AFTER_QUOTE));
        let found = bracketed(tokens, at, setting, list_of_one && !in_list && !in_square);
        // Four falling numbers could be a step, a disk and two pegs, but outside a list never are.
        let stack = lone_stack(tokens, at, setting);
        if let Some((end, disks)) =
            stack.filter(|&(_, disks)| found.is_none() || disks > 3 && !in_square)
        {
            if in_square && tokens[at].value == SQUARE && self.mode == Mode::Item {
                self.brackets.flawed(batch, at, Flaw::Garbled);
            }
            self.tell(batch, if disks == 0 { Event::Nothing } else { Event::Remark }, at);
            return end;
        }
        match (found, lead) {
            (Some(found), Some(lead)) => self.offer(batch, at, lead.label(found)),
            (Some(found), None) if in_list => self.offer(batch, at, found),
            (Some(found), None) => found.end,
            (None, _) => {
                let remark = self.line.moved.is_some() && is_remark(tokens, at);
                if remark && let Some(close) = tokens.closing(at, phrase::LONGEST) {
                    return close + 1;
                }
                let trusted = lead.is_some()
                    && matches!(self.mode, Mode::Item | Mode::Prompt(Prompt::Anything));
                self.brackets.open(batch, at, trusted || named, self.line.moved.is_some());
                self.go(Mode::Item, at + 1)
            }
        }
    }

    /// A bracket that is not around one move closes.
    fn close(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let tokens = batch.tokens;
        if self.brackets.close(batch.sink) {
            // A bracket too many must not hide the moves after it.
            if self.brackets.is_empty()
                && let Some((flaw, next)) = past_list(tokens, at, batch.setting)
            {
                batch.note(Event::Bad(flaw), next);
            }
            batch.note(Event::ListCloses, at);
            self.line.moved = None;
        }
        let goes_on = self.line.moved.is_some() || self.brackets.in_list();
        self.go(if goes_on { Mode::Item } else { Mode::Prose }, at + 1)
    }

    /// A move has been read at `at`. Its surroundings decide whether it is played.
    #[inline]
    fn offer(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, mut found: Found) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        let prompt = match self.mode {
            Mode::Prompt(prompt) => Some(prompt),
            Mode::Pause => Some(Prompt::State),
            _ => None,
        };
        let role = role(tokens, at, &found, prompt, self.line.heading, setting);
        let again = self
            .line
            .moved
            .is_some_and(|last| restates(last, &found, &tokens[at..found.end], setting));
        let Some(role) = role.filter(|_| !again && self.brackets.admit(batch, at, &found)) else {
            self.tell(batch, Event::Remark, at);
            return found.end;
        };
        if runs_on(tokens, &found, setting) {
            self.tell(batch, Event::Bad(Flaw::Garbled), at);
            return self.go(Mode::Prose, found.end);
        }
        found.written.role = role;
        self.play(batch, at, found)
    }

    #[inline]
    fn play(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, mut found: Found) -> usize {
        found.written.indent = self.line.indent;
        batch.sink.push(&found.written, &batch.place(at));
        (self.line.moved, self.line.prose) = (Some((found.written, found.shape)), false);
        self.go(Mode::Item, found.end)
    }
}
