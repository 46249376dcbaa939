//! Walks the tokens of a text, and tells where moves may begin and what lies between them.

use super::brackets::Brackets;
use super::event::{Event, Flaw, Pegs, Place, Role, Sink, Written};
use super::intent::{clause, elides, intent};
use super::lead::{Lead, lead};
use super::phrase::{Found, Shape, is_article};
use super::setting::Setting;
use super::stacks::{is_stack, named_stack, peg_labels, state};
use super::table::Header;
use super::token::Kind::*;
use super::token::{AFTER_QUOTE, CURLY, ROUND, SQUARE, Token, Tokens};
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
    LineComment,
    BlockComment,
}

/// What the words before a colon lead one to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prompt {
    Anything,
    /// `Start:`, `Pegs:`. Bare values are then no move.
    State,
    /// `Goal:`, `Example:`.
    Aside,
}

/// The tokens being read, their text, and who is told about them.
pub(super) struct Batch<'a, S> {
    pub tokens: &'a [Token],
    pub text: &'a str,
    pub setting: &'a Setting,
    pub sink: &'a mut S,
}

impl<'a, S: Sink> Batch<'a, S> {
    pub fn place(&self, at: usize) -> Place<'a> {
        let token = self.tokens.get(at).or(self.tokens.last()).unwrap_or(&Token::END);
        Place { line: token.line, text: self.text, at: token.at as usize }
    }

    pub fn note(&mut self, event: Event, at: usize) {
        self.sink.note(event, &self.place(at));
    }
}

pub(super) struct Scanner {
    mode: Mode,
    brackets: Brackets,
    header: Option<Header>,
    /// How often the header has changed.
    headers: u64,
    /// The last move on the present line.
    moved: Option<(Written, Shape)>,
    indent: u8,
    heading: bool,
}

impl Scanner {
    pub fn new() -> Self {
        Self {
            mode: Mode::LineStart,
            brackets: Brackets::default(),
            header: None,
            headers: 0,
            moved: None,
            indent: 0,
            heading: false,
        }
    }

    /// At the start of a line, a number that stands for all that the reading of the line depends on.
    #[inline]
    pub fn context(&self) -> Option<u64> {
        Some(
            self.headers << 16
                | self.brackets.context().filter(|_| self.mode == Mode::LineStart)?,
        )
    }

    /// Reads the batch up to `stop`, looking past it as needed, and gives the index reached.
    pub fn run(&mut self, batch: &mut Batch<'_, impl Sink>, stop: usize) -> usize {
        let mut at = 0;
        while at < stop {
            let token = &batch.tokens[at];
            at = match (token.kind, self.mode) {
                (Newline, _) => {
                    self.brackets.end_line();
                    (self.mode, self.moved, self.heading) = (Mode::LineStart, None, false);
                    at + 1
                }
                (Fence | Think | Answer, _) => self.boundary(batch, at),
                _ if self.brackets.too_deep() => at + 1,
                (Slash, Mode::BlockComment) => self.go(Mode::Item, at + 1),
                (_, Mode::LineComment | Mode::BlockComment) => at + 1,
                (Close, _) => {
                    let was_list = self.brackets.close(batch, at);
                    self.after_bracket(batch, at + 1, was_list)
                }
                (_, Mode::LineStart) => self.line(batch, at),
                (_, Mode::Prose) => self.prose(batch, at),
                _ => self.item(batch, at),
            };
        }
        at
    }

    pub fn finish(&mut self, sink: &mut impl Sink) {
        self.brackets.cut_off(sink);
    }

    fn go(&mut self, mode: Mode, at: usize) -> usize {
        self.mode = mode;
        at
    }

    fn boundary(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let token = &batch.tokens[at];
        if token.kind == Fence && self.brackets.too_deep() {
            return at + 1;
        }
        self.brackets.cut_off(batch.sink);
        let opens = token.value == 1;
        let event = match token.kind {
            Think => Event::Think { opens },
            Answer => Event::Answer { opens },
            _ => Event::Fence,
        };
        batch.note(event, at);
        *self = Self { headers: self.headers + 1, ..Self::new() };
        at + 1
    }

    /// The start of a line, which may be a table's header or one of its rows.
    #[inline]
    fn line(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        (self.mode, self.indent) = (Mode::Item, tokens[at].gap);
        let numbered = |at| tokens.kind(at) == Number;
        let plainly_no_header = numbered(at)
            || numbered(at + 1)
            || numbered(at + 2)
            || matches!(tokens.kind(at), Open | Dash);
        if !self.brackets.is_empty() || self.header.is_none() && plainly_no_header {
            return self.item(batch, at);
        }
        let ends = |(index, token): (usize, &Token)| {
            token.kind.ends_line()
                || token.kind == Comment && index > 0 && token.gap > 0
                || index == setting.reach()
        };
        let length = tokens[at..].iter().enumerate().position(ends).unwrap_or(tokens.len() - at);
        let line = &tokens[at..at + length];
        if let Some(written) = self.header.as_ref().and_then(|header| header.row(line, setting)) {
            batch.sink.push(&written, &batch.place(at));
        } else if let Some(header) = Header::read(line) {
            (self.header, self.headers) = (Some(header), self.headers + 1);
            batch.note(Event::Nothing, at);
        } else if let Some(event) = self.header.as_ref().and_then(|header| header.failed_row(line))
        {
            let start = lead(line, 0, false).end;
            let worded = line.kind(0) != Bar
                && unbracketed(line, start, setting)
                    .is_some_and(|found| found.shape != Shape::Bare);
            if worded
                || start >= line.len()
                || line.iter().any(|token| token.kind == Moves) && line.kind(0) != Bar
            {
                return self.item(batch, at);
            }
            batch.note(event, at);
        } else {
            return self.item(batch, at);
        }
        self.go(Mode::LineComment, at + length)
    }

    /// A place where a move may begin.
    fn item(&mut self, batch: &mut Batch<'_, impl Sink>, start: usize) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        if self.brackets.in_list() {
            // The bulk of a long list.
            let open = start + usize::from(tokens[start].kind == Comma);
            if tokens.kind(open) == Open
                && self.mode == Mode::Item
                && let Some(found) = tuple(tokens, open, setting)
                && self.moved.is_none_or(|(_, shape)| shape == Shape::Bracket)
            {
                return self.play(batch, open, found);
            }
        }
        let lead = lead(tokens, start, self.brackets.top() == Some(ROUND));
        let at = lead.end;
        let state_at = |at| {
            matches!(tokens.kind(at), Number | Bar | Slash)
                .then(|| state(tokens, at, setting))
                .flatten()
        };
        let printed = || {
            let whole = state_at(start).or_else(|| (at > start).then(|| state_at(at)).flatten());
            whole.or_else(|| named_stack(tokens, at)).or_else(|| peg_labels(tokens, at, setting))
        };
        if !matches!(tokens.kind(at), Move | Verb)
            && let Some(end) = printed()
        {
            self.tell(batch, Event::Remark, at);
            return self.go(
                if self.brackets.in_list() { Mode::Item } else { Mode::Prompt(Prompt::State) },
                end,
            );
        }
        match tokens.kind(at) {
            kind if kind.ends_line() || kind == Close => {
                let event = if lead.marked { Event::Stub } else { Event::Nothing };
                if self.moved.is_none() || lead.marked {
                    self.tell(batch, event, start);
                }
                at
            }
            Hash | Comment => self.comment(batch, at),
            Ellipsis if elides(clause(tokens, at)) => {
                let attached =
                    at == start && tokens[at].gap == 0 && tokens.kind(at + 1).ends_line();
                // Some programs end each sentence so.
                if !(attached && self.moved.is_some_and(|(_, shape)| shape == Shape::Sentence)) {
                    self.tell(batch, Event::Vague(Flaw::Ellipsis), at);
                }
                self.go(Mode::Prose, at + 1)
            }
            Open => self.open(batch, at, Some(&lead)),
            _ => match unbracketed(tokens, at, setting) {
                Some(mut found) => {
                    lead.label_move(&mut found.written);
                    self.offer(batch, at, found)
                }
                None => self.no_move(batch, start, &lead),
            },
        }
    }

    /// Passes on an event, through the brackets that are open.
    fn tell(&mut self, batch: &mut Batch<'_, impl Sink>, event: Event, at: usize) {
        self.brackets.tell(batch, event, at);
    }

    fn comment(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let (tokens, mark) = (batch.tokens, &batch.tokens[at]);
        if mark.kind == Hash && mark.value > 1 && self.moved.is_none() && self.brackets.is_empty() {
            self.tell(batch, Event::Prose, at);
            let lead = lead(tokens, at + 1, false);
            self.heading = lead.marked && unbracketed(tokens, lead.end, batch.setting).is_some();
            return self.go(if self.heading { Mode::Item } else { Mode::LineComment }, at + 1);
        }
        let elided = tokens.kind(at + 1) == Ellipsis && elides(clause(tokens, at + 1));
        self.tell(batch, if elided { Event::Vague(Flaw::Ellipsis) } else { Event::Remark }, at);
        let block = mark.kind == Comment && mark.value == 1;
        self.go(if block { Mode::BlockComment } else { Mode::LineComment }, at + 1)
    }

    /// No move begins after the lead.
    fn no_move(&mut self, batch: &mut Batch<'_, impl Sink>, start: usize, lead: &Lead) -> usize {
        let (tokens, at) = (batch.tokens, lead.end);
        let clause = clause(tokens, at);
        let mut event = intent(clause, lead.marked, self.indent, batch.setting);
        let first = &tokens[at];
        let commands = matches!(first.kind, Move | Verb) && first.value == 0;
        let meant = matches!(event, Event::Bad(_) | Event::Vague(_) | Event::Plan { .. });
        if lead.end > start && tokens.kind(at - 2.min(at)) == Moves && event == Event::Number(0) {
            event = Event::Nothing;
        }
        event = match (self.mode, event) {
            _ if commands
                && matches!(event, Event::Bad(_))
                && self.mode != Mode::Prompt(Prompt::Aside) =>
            {
                event
            }
            (Mode::Pause, Event::Vague(_)) if commands => event,
            (Mode::Prompt(Prompt::Anything), Event::Bad(flaw)) => Event::Vague(flaw),
            (Mode::Prompt(_) | Mode::Pause, _) => Event::Remark,
            // What follows a move on its line is a comment on it, unless it asks for another.
            _ if self.moved.is_some() && meant && first.kind == Verb && !commands => Event::Remark,
            (_, Event::Prose) if self.moved.is_some() => Event::Remark,
            _ => event,
        };
        // Between the commas of a list there is no room for anything else.
        let element = clause.iter().take(4).any(|token| token.kind == Comma)
            || clause.len() < 4 && tokens.kind(at + clause.len()) == Close;
        let keyed = clause.iter().take(4).any(|token| token.kind == Colon);
        if self.mode == Mode::Item
            && !meant
            && !keyed
            && self.brackets.top() == Some(SQUARE)
            && (element || first.has(AFTER_QUOTE) || first.kind == Number)
        {
            self.brackets.junk(batch, at);
        }
        self.tell(batch, event, at);
        self.brackets.saw_words(first.kind.is_word());
        self.go(Mode::Prose, at + 1)
    }

    fn prose(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let tokens = batch.tokens;
        let nested = !self.brackets.is_empty();
        match tokens[at].kind {
            Open => self.open(batch, at, None),
            Colon => self.go(Mode::Prompt(self.prompt(tokens, at)), at + 1),
            Hash | Comment if self.brackets.in_list() => self.comment(batch, at),
            Comma | Semicolon if nested && self.brackets.top() != Some(ROUND) => {
                self.go(Mode::Item, at + 1)
            }
            Comma | Semicolon | Stop | Then | Bar if self.moved.is_some() => {
                self.go(Mode::Pause, at + 1)
            }
            _ => at + 1,
        }
    }

    /// What the words before the colon at `at` announce.
    fn prompt(&self, tokens: &[Token], at: usize) -> Prompt {
        let label = tokens[..at]
            .iter()
            .rev()
            .take(5)
            .take_while(|token| token.kind.is_word() || token.kind == Number);
        let short = label.clone().count() < 5;
        let has = |wanted| label.clone().any(|token| token.kind == wanted);
        match tokens.kind(at.wrapping_sub(1)) {
            Aside => Prompt::Aside,
            _ if has(State) && !matches!(tokens.kind(at - 1), Move | Moves | Step) && short => {
                Prompt::State
            }
            Source | Target | Peg | Letter | Side if short && !has(Step) => Prompt::State,
            Disks if label.count() == 1 => Prompt::State,
            _ if self.brackets.top() == Some(CURLY) && tokens.kind(at + 1) == Open => Prompt::State,
            _ => Prompt::Anything,
        }
    }

    /// An opening bracket. It has a lead if it stands where a move may begin.
    fn open(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, lead: Option<&Lead>) -> usize {
        let (tokens, setting) = (batch.tokens, batch.setting);
        let labelled =
            at > 1 && tokens.kind(at - 2) == Moves && matches!(tokens.kind(at - 1), Equals | Colon);
        if labelled && tokens.kind(at - 1) == Equals {
            self.brackets.restart(batch, at);
        }
        if let Some(end) = state(tokens, at, setting) {
            self.tell(batch, Event::Remark, at);
            return end;
        }
        let in_list = self.brackets.in_list();
        let whole = tokens[at].value == SQUARE && (labelled || tokens.at(at + 1).has(AFTER_QUOTE));
        let found = bracketed(
            tokens,
            at,
            setting,
            whole && !in_list && self.brackets.top() != Some(SQUARE),
        );
        let close = found.map(|found| found.end - 1).or_else(|| {
            (matches!(tokens.kind(at + 1), Number | Close))
                .then(|| tokens.closing(at, setting.reach()))
                .flatten()
        });
        let stack = close.filter(|&close| {
            is_stack(&tokens[at + 1..close], setting)
                && tokens[at + 1..close].iter().all(|token| token.kind != Open)
        });
        if let Some(close) = stack.filter(|_| {
            found.is_none_or(|_| {
                tokens[at..]
                    .iter()
                    .take(found.map_or(0, |found| found.end - at))
                    .filter(|token| token.kind == Number)
                    .count()
                    > 3
                    && self.brackets.is_empty()
            })
        }) {
            if self.brackets.top() == Some(SQUARE)
                && tokens[at].value == SQUARE
                && self.mode == Mode::Item
            {
                self.brackets.junk(batch, at);
            }
            self.tell(batch, if close == at + 1 { Event::Nothing } else { Event::Remark }, at);
            return close + 1;
        }
        match (found, lead) {
            (Some(mut found), Some(lead)) => {
                lead.label_move(&mut found.written);
                self.offer(batch, at, found)
            }
            (Some(found), None) if in_list => self.offer(batch, at, found),
            (Some(found), None) => found.end,
            (None, _) => {
                let trusted = lead.is_some()
                    && matches!(self.mode, Mode::Item | Mode::Prompt(Prompt::Anything));
                // A bracket after a move is a comment on it, unless it goes on with "then".
                let remark = self.moved.is_some()
                    && tokens[at].value == ROUND
                    && tokens.kind(at + 1).is_word()
                    && !tokens.at(at + 1).is_value()
                    && tokens.kind(at + 1) != Then;
                if remark && let Some(close) = tokens.closing(at, 2 * super::phrase::LONGEST) {
                    return close + 1;
                }
                self.brackets.open(batch, at, trusted || labelled, self.moved.take().is_some());
                self.go(Mode::Item, at + 1)
            }
        }
    }

    /// What follows a closing bracket. A move right after a list is outside it, and not to be lost.
    fn after_bracket(
        &mut self,
        batch: &mut Batch<'_, impl Sink>,
        at: usize,
        closed: super::brackets::Closed,
    ) -> usize {
        let tokens = batch.tokens;
        if closed.list {
            let next = tokens.skip(at, |kind| kind == Comma);
            if next > at
                && tokens.kind(next) == Open
                && self.brackets.is_empty()
                && bracketed(tokens, next, batch.setting, false).is_some()
            {
                batch.note(Event::Bad(Flaw::Outside), next);
            }
            batch.note(Event::ListCloses, at);
            self.moved = None;
        }
        let mode =
            if closed.after_move || self.brackets.in_list() { Mode::Item } else { Mode::Prose };
        if closed.after_move {
            self.moved = Some((Written::new(None, -1, -1, Pegs::Letters), Shape::Arrow));
        }
        self.go(mode, at)
    }

    /// A move has been read at `at`. Its surroundings decide whether it is played.
    fn offer(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, mut found: Found) -> usize {
        let (tokens, setting, end) = (batch.tokens, batch.setting, found.end);
        let bare = matches!(found.shape, Shape::Bare | Shape::Bracket);
        let passed_over = match (self.mode, self.moved) {
            (Mode::Prompt(Prompt::State), _) => bare,
            (Mode::Prompt(Prompt::Aside), _) => bare || !tokens.kind(end).ends_move(),
            (Mode::Pause, _) if bare => true,
            (_, Some((last, shape))) => {
                let stack =
                    bare && last.pegs != Pegs::Numbers && is_stack(&tokens[at..end], setting);
                stack || shape != found.shape && restates(&last, &found.written)
            }
            _ => false,
        };
        if passed_over || !self.brackets.admit(batch, at, &found) {
            self.tell(batch, Event::Remark, at);
            return end;
        }
        // `A->B->C` and `A->B or C` are not the move that they begin with.
        let other =
            tokens.skip(end + 1, |kind| matches!(kind, Peg | Filler | To | Move | Disk | From));
        let peg_follows = tokens.at(other).is_value() && !is_article(tokens, other);
        let goes_on = match tokens.kind(end) {
            Or => peg_follows || tokens.kind(other) == Open,
            Arrow | To => {
                peg_follows
                    && state(tokens, end + 1, setting).is_none()
                    && named_stack(tokens, end + 1).is_none()
            }
            Slash | Dash => {
                peg_follows && tokens[end].gap == 0 && !matches!(tokens.kind(other + 1), Arrow | To)
            }
            Number | Letter | Word | Decimal => {
                found.shape != Shape::Bracket
                    && tokens[end].gap == 0
                    && tokens.at(end).has(super::token::LOWER)
            }
            _ => false,
        };
        if goes_on {
            self.tell(batch, Event::Bad(Flaw::Garbled), at);
            return self.go(Mode::Prose, end);
        }
        found.written.role = match self.mode {
            _ if self.heading => Role::Heading,
            Mode::Prompt(Prompt::Aside) => Role::Aside,
            _ => Role::Plain,
        };
        self.play(batch, at, found)
    }

    #[inline]
    fn play(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize, mut found: Found) -> usize {
        found.written.indent = self.indent;
        batch.sink.push(&found.written, &batch.place(at));
        self.moved = Some((found.written, found.shape));
        self.go(Mode::Item, found.end)
    }
}

/// Whether `again` only says `first` in another notation, as in `A->C [1, 0, 2]`.
fn restates(first: &Written, again: &Written) -> bool {
    let shift = again.source.saturating_sub(first.source);
    let shifts = match (first.pegs == Pegs::Numbers, again.pegs == Pegs::Numbers) {
        (false, true) => 0..=1,
        (true, false) => -1..=0,
        _ => 0..=0,
    };
    let same_disk = first.maybe_step || first.disk.zip(again.disk).is_none_or(|(a, b)| a == b);
    shifts.contains(&shift) && again.target.saturating_sub(first.target) == shift && same_disk
}
