//! Stage 5: decides what each clause is: a move, a malformed move, a state, a total or prose.
//!
//! This file knows where in a line a move may begin. `context` says what the words around a move
//! mean, `rules` what a clause is if it is no move, `line` how its place bears on either, and
//! `brackets` which brackets are lists.

mod brackets;
mod context;
mod line;
mod rules;

use brackets::{Brackets, Opening};
use context::{Prompt::*, *};
pub(super) use line::Line;
use line::{Mode, Mode::*};
use rules::{Clause, failed_row, is_call, lead_alone};

use super::item::{Flaw::*, Item, Item::Malformed, Out, Role, Unless::*};
use super::kind::{Kind::*, sets::*};
use super::lex::{Bracket::*, Element, Value};
use super::segment::{Cursor, Lead, clause, lead, need};
use super::syntax::{self, Found, Header, RawMove, Shape::*, Stacks, unbracketed};

/// What carries over from one passage to the next.
#[derive(Default)]
pub(super) struct Classifier {
    line: Line,
    pub last: Option<RawMove>,
    brackets: Brackets,
    header: Option<Header>,
    /// How often the header has changed.
    headers: u64,
    /// A move has been written on several lines, so a field alone is part of a broken one.
    has_records: bool,
    /// How many whole states have been printed.
    states: u64,
    /// A `<think>` is open, and nothing in it counts.
    thinking: bool,
}

impl Classifier {
    /// All that the reading of one more move may depend on, if that is little.
    pub(super) fn state(&self) -> Option<(Line, u64, u64)> {
        need(self.line.moved.is_none_or(|shape| shape == Bracketed))?;
        Some((self.line, self.headers, self.brackets.state()?))
    }

    /// Reads up to the index `stop`, looking past it as needed, and gives the index reached.
    pub(super) fn read(&mut self, mut at: Cursor<'_>, stop: usize, out: &mut Out) -> usize {
        out.indent = self.line.indent;
        while at.index < stop as i32 {
            at = match (at.kind, self.line.mode) {
                (Newline, _) => self.end_line(at, out),
                _ if self.thinking && at.value != Value::Finish(Element::Think) => at + 1,
                (Tag, _) => self.boundary(Item::Tag(at.value), at, out),
                _ if self.brackets.too_deep => at + 1,
                (Fence, _) => self.boundary(Item::Fence, at, out),
                (Slash, InComment) => self.go(Ready, at + 1),
                (_, Skip | InComment) => at + 1,
                (Close, _) => self.close(at, out),
                (_, LineStart) => self.begin_line(at, out),
                (_, InProse) => self.prose(at, out),
                _ => self.ready(at, out),
            };
        }
        at.index as usize
    }

    pub(super) fn finish(&mut self, out: &mut Out) {
        self.brackets.cut_off(out);
    }

    fn go<'a>(&mut self, mode: Mode, at: Cursor<'a>) -> Cursor<'a> {
        self.line.mode = mode;
        at
    }

    /// Passes on an item, through the brackets that are open. Prose waits for the end of its
    /// line, since it may be the prompt before a move.
    fn tell(&mut self, item: Item, at: Cursor<'_>, out: &mut Out) {
        let item = self.brackets.filter(item, at, out);
        self.line.prose |= item == Item::Prose && self.line.moved.is_none();
        self.line.prose &= item != Item::AnswerLabel;
        out.item(if item == Item::Prose { Item::Remark } else { item }, &at);
    }

    fn play<'a>(
        &mut self,
        at: Cursor<'a>,
        own: Found<'a>,
        role: Role,
        out: &mut Out,
    ) -> Cursor<'a> {
        out.stated(own.raw, role, if let Row(width) = own.shape { width } else { 0 }, &at);
        (self.line.moved, self.line.prose, self.last) = (Some(own.shape), false, Some(own.raw));
        self.go(Ready, own.end)
    }

    fn state_at(&mut self, stacks: Stacks, at: Cursor<'_>, out: &mut Out) {
        let prompt = self.line.prompt().filter(|own| matches!(own, TheStart | AnAside));
        let of_puzzle = prompt.is_some() || label(at).has(Initial | Source | Target | Aside);
        let numbered = stacks.iter().flatten().all(|&disk| disk >= 0);
        let whole = numbered && stacks.len() as i64 == at.setup().pegs;
        self.states += u64::from(whole);
        let after = label(at).last().number().filter(|_| label(at).has(Move | Step));
        let item = if whole { Item::State { stacks, of_puzzle, after } } else { Item::Remark };
        self.tell(item, at, out);
    }

    /// A fence or a tag, which no bracket or table goes on past.
    fn boundary<'a>(&mut self, item: Item, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        self.brackets.cut_off(out);
        out.item(item, &at);
        (self.line, self.header, self.has_records) = Default::default();
        (self.thinking, self.headers) =
            (at.value == Value::Begin(Element::Think), self.headers + 1);
        at + 1
    }

    fn end_line<'a>(&mut self, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        // `## Final answer`
        let alone = |words: Cursor<'_>| {
            at[-1 - i32::from(at[-1].is(Colon)) - words.len()].is(LINE_END | Hash | Hashes)
                && Prompt::of(words) == TheAnswer
        };
        if self.line.moved.is_none() && !self.thinking && alone(label(at)) {
            out.item(Item::AnswerLabel, &at);
        } else if self.line.prose {
            out.item(Item::Prose, &at);
        }
        let carried = self.line.prompt().filter(|own| at[-1].is(Colon) && *own != Doubt);
        let carried = carried.map(|own| if own.denies() { Doubt } else { own });
        self.line = Line { carried, ..Line::default() };
        self.brackets.end_line();
        at + 1
    }

    fn prose<'a>(&mut self, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        let (top, moved) = (self.brackets.top(), self.line.moved.is_some());
        let is_field = || at[1].is(Open) && !at[-1].is(Move | Moves | Step | Answer);
        // "The answer is A->C"
        let gives_answer = || at.is(Is) && at[-1].is(Answer) && unbracketed(at + 1).is_some();
        let mode = match at.kind {
            Open => return self.open(at, None, out),
            _ if at.is(COMMENT) && self.brackets.in_list() => return self.comment(at, out),
            Colon if top == Some(Curly) && is_field() => Prompted(AState),
            _ if at.is(Colon) || gives_answer() => Prompted(Prompt::of(label(at))),
            Comma | Semicolon if top.is_some_and(|top| top != Round) => Ready,
            _ if moved && at.is(SEPARATOR | Then | Stop) => Pause,
            Stop => NextSentence,
            _ => InProse,
        };
        if mode == Prompted(TheAnswer) {
            self.tell(Item::AnswerLabel, at, out);
        }
        self.go(mode, at + 1)
    }

    /// The start of a line, which may begin a record, or be a table's header or one of its rows.
    fn begin_line<'a>(&mut self, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        self.line.indent = at.marks.gap.saturating_add(at.is(Dash | Symbol | Operator).into());
        (self.line.mode, out.indent) = (Ready, self.line.indent);
        let plain = self.header.is_none() && self.line.carried.is_none();
        if self.brackets.top().is_some() {
            return self.ready(at, out);
        } else if let Some(found) = syntax::textbook(at).filter(|_| plain) {
            return self.play(at, found, Role::Plain, out);
        } else if let Some((.., end)) = syntax::field(at) {
            let (record, next) = (syntax::record(at), end + 1);
            let indented = next.is_spaced() && !next.is(Dash) && syntax::field(next).is_some();
            self.has_records |= record.is_some() || at.is(Dash) && indented;
            if let Some(found) = record {
                // It may still be the task, if other kinds of move follow.
                let sure = found.raw.disk.is_some() && at.is(Dash);
                return self.play(at, found, if sure { Role::Plain } else { Role::Preface }, out);
            } else if self.has_records {
                self.tell(Malformed(Cell, Never), at, out);
                return end;
            }
        }
        let no_header = at.is(Open | Dash) || at.is(VALUE) && at[1].is(Arrow);
        if self.header.is_none() && (no_header || at.take(3).has(Number)) {
            return self.ready(at, out);
        }
        let ends = |at: &Cursor<'_>| at.is(LINE_END) || at.is(Comment) && at.is_spaced();
        let line = at.take(1 + (at + 1).each().take_while(|at| !ends(at)).count() as i32);
        if let Some(row) = self.header.as_ref().and_then(|header| header.row(line)) {
            if let Some(raw) = row.raw() {
                // Whole rows under one header are all as wide as each other.
                let found = Found { raw, shape: Row(at.is(Number).into()), end: at };
                self.play(at, found, Role::Plain, out);
            }
            if !row.stacks.is_empty() {
                self.state_at(row.stacks, at, out);
            }
        } else if let Some(header) = Header::read(line) {
            (self.header, self.headers) = (Some(header), self.headers + 1);
            self.tell(Item::Nothing, at, out);
        } else if let Some(item) = self.header.as_ref().and_then(|own| failed_row(own, line)) {
            self.tell(item, at, out);
        } else {
            return self.ready(at, out);
        }
        self.go(Skip, at + line.len())
    }

    /// A place where a move may begin.
    fn ready<'a>(&mut self, start: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        let (Line { mode, moved, marked, .. }, in_list) = (self.line, self.brackets.in_list());
        // The bulk of a long list needs none of the questions below.
        let plain = in_list && mode == Ready && moved.is_none_or(|own| own == Bracketed);
        if plain && let Some(found) = syntax::tuple(start.past(Comma)) {
            return self.play(start.past(Comma), found, Role::Plain, out);
        }
        let lead = lead(start, self.brackets.top() == Some(Round));
        let (at, led) = (lead.end, start.until(lead.end));
        let plainly_moves = at.is(Move | Verb) || at[1].is(Arrow) && at[2].is(WORD);
        let in_series = self.last.is_none() && self.states > 1;
        let state = |at: Cursor<'a>| {
            need(!plainly_moves && !at.is(Open)).and_then(|()| syntax::state(at, in_series))
        };
        if let Some((stacks, end)) =
            state(start).or_else(|| need(led.len() > 0).and_then(|()| state(at)))
        {
            self.state_at(stacks, at, out);
            return self.go(if in_list { Ready } else { Prompted(AState) }, end);
        }
        // A step's number may follow its move, and some programs end a sentence with an ellipsis.
        let trails = moved.is_some() && (!lead.marked || !marked && led.has(Step));
        let dots = moved == Some(Sentence) && led.is(End) && !at.is_spaced() && at[1].is(LINE_END);
        self.line.marked |= lead.marked;
        let (item, mode, end) = match at.kind {
            _ if at.is(LINE_END | Close) && trails => return at,
            _ if at.is(LINE_END | Close) => (lead_alone(led, lead.marked), mode, at),
            _ if in_list && moved.is_some() && retracts(start) => {
                (Malformed(Retracted, Early), InProse, at)
            }
            _ if at.is(COMMENT) => return self.comment(at, out),
            _ if changes_list(start) => (Malformed(Arithmetic, Early), Skip, at),
            Strike if at.value == Value::Doubtful => return at + 1,
            Strike if unbracketed(at + 1).is_some() => (Malformed(Retracted, Never), mode, at + 1),
            Ellipsis if dots => return at + 1,
            Ellipsis if elides(clause(at)) => (Malformed(Elided, Early), InProse, at + 1),
            Open if repeats(at) => (Malformed(Elided, Heads), mode, at + at.span.into() + 1),
            // In `[A]->[C]` the brackets are around the pegs.
            Open if !(at.span == 2 && at[3].is(Arrow) && at[4].is(Open) && at[4].span <= 2) => {
                return self.open(at, Some(lead).filter(|_| mode != NextSentence), out);
            }
            _ => match unbracketed(at).filter(|_| mode != NextSentence && !self.is_call(at)) {
                Some(found) => return self.offer(at, syntax::labelled(found, lead), out),
                None => return self.no_move(start, lead, out),
            },
        };
        self.tell(item, start, out);
        self.go(mode, end)
    }

    /// Whether a call such as `move(3, 1, 3, 2)` begins at `at`, before any move.
    fn is_call(&self, at: Cursor<'_>) -> bool {
        self.last.is_none() && at.is(Move | Verb) && is_call(clause(at))
    }

    /// An opening bracket. It has a lead if it stands where a move may begin.
    fn open<'a>(&mut self, at: Cursor<'a>, lead: Option<Lead>, out: &mut Out) -> Cursor<'a> {
        let (named, words, after_move) = (names_list(at), label(at), self.line.moved.is_some());
        if named && at[-1].is(Equals) {
            self.brackets.restart(at, out);
        } else if at[-1].is(Not) && at.is_spaced() {
            self.line.mode = Prompted(Negation);
        } else if let Some(count) = at[1].number().filter(|_| at.opens(Boxed) && at.span == 2) {
            self.tell(Item::Total(count), at + 1, out);
            return at + 3;
        }
        let announced = words.has(State) && !words.has(Moves | Answer | Move);
        if let Some((stacks, end)) = syntax::state(at, announced) {
            // In other prose it may be any state at all.
            let claims = lead.is_some() || announced || after_move;
            self.state_at(if claims { stacks } else { Vec::new() }, at, out);
            return end;
        }
        if let Some(stacks) = self.last.is_none().then(|| syntax::state_object(at)).flatten() {
            self.state_at(stacks, at, out);
            return at + i32::from(at.span) + 1;
        }
        let (in_list, top) = (self.brackets.in_list(), self.brackets.top());
        // `["A->C"]` is a list of one.
        let is_list = at.opens(Square) && (named || at[1].marks.quote) && top != Some(Square);
        let may_wrap = (in_list || !is_list) && !self.is_call(at + 1);
        let (object, stacks) = syntax::object(at).unzip();
        let found =
            syntax::tuple(at).or(object).or_else(|| syntax::wrapped(at).filter(|_| may_wrap));
        // Four falling numbers could be a step, a disk and two pegs, but outside a list never are.
        let stack =
            lone_stack(at).filter(|own| found.is_none() || own.0 > 3 && top != Some(Square));
        let remark = after_move && at.opens(Round) && at[1].is(WORD) && !at[1].is(VALUE | Then);
        match (stack, found, at.inside()) {
            (Some((height, end)), ..) => {
                if top == Some(Square) && at.opens(Square) && self.line.mode == Ready {
                    self.brackets.flawed(Garbled, at, out);
                }
                self.tell(if height == 0 { Item::Nothing } else { Item::Remark }, at, out);
                end
            }
            (_, Some(found), _) if lead.is_some() || in_list || at.opens(Boxed) => {
                self.offer(at, lead.into_iter().fold(found, syntax::labelled), out);
                if let Some(stacks) = stacks.filter(|stacks| !stacks.is_empty()) {
                    self.state_at(stacks, at, out);
                }
                found.end
            }
            (_, Some(Found { raw, end, .. }), _) => {
                let is_code = at[-1].lower && !at.is_spaced() || top.is_some();
                if !(is_code || words.has(Not | Wrong | Aside) || is_denied(end)) {
                    out.stated(raw, Role::Mention, 0, &at);
                }
                end
            }
            (.., Some(inside)) if remark || syntax::names_parts(at) => {
                let told =
                    inside.has(Then).then(|| Clause::new(clause(inside), false).inner(false));
                self.tell(told.flatten().unwrap_or(Item::Remark), at, out);
                if let Some((stacks, _)) = inside.find(Open).and_then(|at| syntax::state(at, false))
                {
                    self.state_at(stacks, inside.last(), out);
                }
                at + inside.len() + 2
            }
            _ => {
                let expected = matches!(self.line.mode, Ready | Prompted(Anything | TheAnswer));
                let trusted = named || at.opens(Boxed) || lead.is_some() && expected;
                let after_words = self.line.prose && !(named && words.len() == 1);
                self.brackets.open(at, Opening { trusted, after_move, after_words }, out);
                self.line.carried = self.line.prompt().filter(|own| own.denies());
                self.go(Ready, at + 1)
            }
        }
    }

    /// A bracket that is not around one move closes.
    fn close<'a>(&mut self, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        if let Some(after_words) = self.brackets.close(out) {
            // A bracket too many must not hide the moves after it.
            let outermost = self.brackets.top().is_none();
            let past = past_list(at).filter(|&(flaw, _)| outermost || flaw == Arithmetic);
            if let Some((flaw, next)) = past {
                out.item(Malformed(flaw, Never), &next);
            }
            let in_sentence = after_words && past.is_none() && at.skip(Close | Comma).is(WORD);
            out.item(Item::ListCloses { in_sentence }, &at);
            self.line.moved = None;
        }
        let goes_on = self.line.moved.is_some() || self.brackets.in_list();
        self.go(if goes_on { Ready } else { InProse }, at + 1)
    }

    /// A comment or a heading.
    fn comment<'a>(&mut self, at: Cursor<'a>, out: &mut Out) -> Cursor<'a> {
        if at.is(Hashes) && self.line.moved.is_none() && self.brackets.top().is_none() {
            let Lead { end, marked, .. } = lead(at + 1, false);
            let broken =
                || matches!(Clause::new(clause(end), true).classify(), Malformed(_, Never));
            self.line.heading = marked && (unbracketed(end).is_some() || broken());
            self.tell(if marked { Item::Remark } else { Item::Prose }, at, out);
            return self.go(if self.line.heading { Ready } else { Skip }, at + 1);
        } else if elides(clause(at + 1)) {
            self.tell(Malformed(Elided, Early), at, out);
        } else if self.line.moved.is_none() {
            self.tell(Item::Remark, at, out);
        }
        self.go(if at.is(BlockComment) { InComment } else { Skip }, at + 1)
    }

    /// A move has been read at `at`. Its surroundings decide whether it is played.
    fn offer<'a>(&mut self, at: Cursor<'a>, found: Found<'a>, out: &mut Out) -> Cursor<'a> {
        let denial = self.line.prompt().filter(|own| own.denies());
        let role = self.line.role(at, &found, self.last.unwrap_or(found.raw));
        let role = role.filter(|_| denial.is_none() && self.brackets.admit(at, &found, out));
        let (item, mode) = match (role, runs_on(&found).or(is_hedge(at).then_some(Garbled)), denial)
        {
            (Some(role), None, _) => return self.play(at, found, role, out),
            (Some(_), Some(Retracted), _) => (Malformed(Retracted, Early), InProse),
            (Some(_), Some(flaw), _) => (Malformed(flaw, Never), InProse),
            (.., Some(Doubt)) => (Malformed(Retracted, Never), Ready),
            (.., Some(Mistake)) => (Malformed(Retracted, Early), Ready),
            _ => (Item::Remark, self.line.mode),
        };
        self.line.carried = denial.or(self.line.carried);
        self.tell(item, at, out);
        self.go(mode, found.end)
    }

    /// No move begins after the lead.
    fn no_move<'a>(&mut self, start: Cursor<'a>, lead: Lead<'a>, out: &mut Out) -> Cursor<'a> {
        let (at, words, mut item) = (lead.end, clause(lead.end), self.line.weigh(start, lead));
        if self.line.mode == Ready && !matches!(item, Malformed(_, Never | Early | Heads)) {
            self.brackets.stray(at, words.len(), out);
            // "We move disk 1 from A to C" is one, if the text has no other kind.
            let told = at.is(Subject).then(|| syntax::phrase(words + 1)).flatten();
            if let Some(found) = told.filter(|own| own.end.is(End) && own.shape == Sentence) {
                out.stated(found.raw, Role::Mention, 0, &at);
                // "First, we move" is one of the steps, and no outline of them.
                if start.until(at).has(Nth | Then) {
                    item = Malformed(Narrated, Retells(found.raw));
                }
            }
        }
        let is_total = matches!(item, Item::Total(_));
        let total = is_total.then(|| syntax::total(words)).flatten();
        let number = at + total.map_or(0, |(_, number)| number.index);
        // Not the count in "Disk 1: 4 moves", nor the step in "The moves: 1. A->C".
        let is_step = || number[1].is(Stop | Close | Colon) && unbracketed(number + 2).is_some();
        let other = is_total && (label(at).has(Number) || is_step());
        let rest = (number + 1).skip(Comma | Number | Stop | Moves | Arrow | To);
        let whole = (is_total && !words.until(number).has(Arrow) || item == Item::Nothing)
            && rest.is(LINE_END);
        self.tell(if other { Item::Remark } else { item }, number, out);
        self.go(InProse, if whole { rest } else { at + 1 })
    }
}

#[cfg(test)]
mod tests;
