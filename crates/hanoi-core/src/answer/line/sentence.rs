//! The words around a move's pegs, which give its disk and its pattern.

use std::ops::Range;

use super::item::{Core, Item};
use crate::answer::lex::{Bracket, Kind, Token, Tokens, Value, hash};
use crate::answer::piece::{Candidate, Form, Opening, Parts, Wording};
use crate::answer::setup::Setup;

/// Of the tokens on each side of a move, this many are looked at.
const NEAR: usize = 48;

/// A move is in prose if more words than this come before it that no move needs.
const FEW_WORDS: usize = 2;

pub(super) struct Sentence<'a> {
    /// All that follows the move before.
    tokens: &'a [Token],
    core: Core,
    span: Range<usize>,
}

impl<'a> Sentence<'a> {
    pub(super) fn around(tokens: &'a [Token], core: Core) -> Self {
        let is_end = |token: &Token| match token.kind {
            Kind::Stop | Kind::Semicolon | Kind::Question | Kind::Open(Bracket::Boxed) => true,
            // What introduces a list of tuples is no part of the first.
            kind => kind.is_square() && core.is_enclosed,
        };
        let near = core.span.start.saturating_sub(NEAR)..core.span.start;
        let start = near.clone().rfind(|&at| is_end(&tokens[at])).map_or(near.start, |end| end + 1);
        let near = &tokens[..tokens.len().min(core.span.end + NEAR)];
        let end = near.past(core.span.end, |kind| !kind.separates());
        Self { tokens, core, span: start..end }
    }

    fn before(&self) -> &'a [Token] {
        &self.tokens[self.span.start..self.core.span.start]
    }

    fn after(&self) -> &'a [Token] {
        &self.tokens[self.core.span.end..self.span.end]
    }

    /// As far as its last peg.
    fn statement(&self) -> &'a [Token] {
        &self.tokens[self.span.start..self.core.span.end]
    }

    /// The move, and the index after it. There is none unless one disk is moved.
    pub(super) fn item(mut self, step: Option<Token>, setup: &Setup) -> Option<(Item, usize)> {
        let opening = opening(self.before());
        self.core.parts.number = step;
        if !matches!(self.core.form, Form::Keyed | Form::Action) {
            self.find_disk();
        }
        if self.moves_many(opening) || !self.says_what_moves(opening, step) {
            return None;
        }

        let mut item = Item::plain(self.core.form, self.core.parts);
        let words_before = self.words_before();
        let candidate = &mut item.candidate;
        candidate.pattern.opening = opening;
        candidate.pattern.is_in_prose = words_before > FEW_WORDS;
        candidate.has_step = step.is_some();
        candidate.is_doubted = self.is_chain();
        candidate.is_weak = self.is_weak(candidate, setup);
        candidate.is_deed = self.is_deed(candidate, setup);
        candidate.wording = Some(self.wording());

        let core = self.own_brackets().unwrap_or(self.core.span.clone());
        let opens_list = |token: &Token| {
            matches!(token.kind, Kind::Open(Bracket::Square | Bracket::Boxed) | Kind::Break)
        };
        let first_word =
            self.tokens[..core.start].iter().rposition(opens_list).map_or(0, |at| at + 1);
        item.start = self.tokens[0].start;
        item.first_word = self.tokens[first_word].start;
        item.core = self.tokens[core.start].start..self.tokens[core.end - 1].end;
        item.is_terse = words_before == 0;
        Some((item, core.end))
    }

    /// "Move 2 disks from A to B" does, and "Number of disks: A to B" does not.
    fn moves_many(&self, opening: Opening) -> bool {
        let statement = self.statement();
        let Some(many) = statement.iter().rposition(|token| token.kind == Kind::Many) else {
            return false;
        };
        let was_prompt = statement[many..].has(|kind| kind == Kind::Disk || kind == Kind::Colon);
        self.core.form != Form::Keyed && (opening == Opening::Move || !was_prompt)
    }

    /// A move needs its source or its disk. In `Move A to 3` and `A to 3` the disk is a bare value.
    fn says_what_moves(&self, opening: Opening, step: Option<Token>) -> bool {
        let Parts { number, label, disk, source, .. } = self.core.parts;
        let has_bare_value = label.is_some() || number != step;
        let is_plain = matches!(opening, Opening::Move | Opening::None);
        source.is_some() || disk.is_some() || has_bare_value && is_plain
    }

    /// Gives the core the values beside its pegs: its disk, or what may be that.
    fn find_disk(&mut self) {
        let beside = (self.span.start..self.core.span.end).filter(|&at| self.is_beside_pegs(at));
        let beside: Vec<Token> = beside.map(|at| self.tokens[at]).collect();
        let mut parts = self.core.parts;
        let mut described = None;
        for token in beside {
            match token.kind.value() {
                Some(_) if token.is_disk => parts.disk = Some(token),
                Some(value) if value.is_word_for_disk() => described = Some(token),
                Some(Value::Number(_)) if parts.number.is_none() => parts.number = Some(token),
                Some(Value::Number(_) | Value::Letter(_)) => parts.label = Some(token),
                _ => {}
            }
        }
        // After "A (the smallest)" a list may go on with the letter alone.
        let has_letter = parts.label.is_some_and(|label| label.kind.number().is_none());
        parts.disk = parts.disk.or(described.filter(|_| !has_letter)).or_else(|| self.disk_after());
        self.core.parts = parts;
    }

    /// Between marked pegs a value is usually the source's other name, as in "left (1) to". But a
    /// disk may lie on the arrow.
    fn is_beside_pegs(&self, at: usize) -> bool {
        let (token, Core { form, span, parts, .. }) = (self.tokens[at], &self.core);
        let is_peg =
            parts.source.into_iter().chain([parts.target]).any(|peg| peg.start == token.start);
        let is_between_marks = *form == Form::Marked && span.contains(&at);
        let is_on_arrow =
            matches!(self.tokens.before(at), Kind::Arrow | Kind::Dash | Kind::Open(Bracket::Curly));
        let is_count = self.tokens.kind(at + 1) == Kind::Moves && !token.is_disk;
        !is_peg && !is_count && (!is_between_marks || is_on_arrow || token.is_disk)
    }

    /// `(disk 1)` after the pegs, but not `(disk 2 is now free)`.
    fn disk_after(&self) -> Option<Token> {
        use Kind::*;
        let is_between = |kind| {
            matches!(kind, Open(Bracket::Round) | Comma | Colon | Dash | Break)
                || matches!(kind, Move | Disk | Peg | Filler | ToAfter)
        };
        let at = self.tokens.past(self.core.span.end, is_between);
        let token = *self.tokens.get(at)?;
        let is_disk = token.is_disk || token.kind.value()?.is_word_for_disk();
        let next =
            self.tokens.kind(self.tokens.past(at + 1, |kind| kind == Disk || kind == Filler));
        let is_all = matches!(next, End | Move | Close(_)) || next.separates();
        (is_disk && is_all && self.core.parts.source.is_some()).then_some(token)
    }

    /// The square brackets that hold it alone, as in `[A -> C]`. Those around a string are a list.
    fn own_brackets(&self) -> Option<Range<usize>> {
        let is_remark =
            |kind: Kind| !kind.is_square() && !kind.marks_peg() && kind != Kind::Ellipsis;
        let open =
            self.span.start + self.before().iter().rposition(|token| token.kind.is_square())?;
        let close = self.tokens.past(self.core.span.end, is_remark);
        let is_pair = self.tokens.kind(open) == Kind::Open(Bracket::Square)
            && self.tokens.kind(close) == Kind::Close(Bracket::Square);
        (is_pair && self.tokens[open].string == self.core.parts.target.string)
            .then_some(open..close + 1)
    }

    /// `C->A->B`
    fn is_chain(&self) -> bool {
        let [arrow, next, rest @ ..] = self.after() else { return false };
        if matches!(rest.kind(0), Kind::Colon | Kind::Equals) {
            // It is the first peg of a state.
            return false;
        }
        let pegs = next.kind.value().zip(self.core.parts.target.kind.value());
        arrow.kind == Kind::Arrow && pegs.is_some_and(|(next, target)| next.is_like(target))
    }

    /// How many words that no move needs come before it, within its list's bracket if it has one.
    fn words_before(&self) -> usize {
        let own = self.before().rsplit(|token| token.kind == Kind::Open(Bracket::Square)).next();
        own.unwrap_or_default().count(Kind::is_prose)
    }

    fn has_words(&self) -> bool {
        let rest = &self.tokens[self.core.span.start..self.span.end];
        self.words_before() > 0 || rest.has(|kind| kind.is_prose() || kind == Kind::Then)
    }

    fn counts_moves(&self) -> bool {
        let is_count =
            |pair: &[Token]| pair[0].kind.number().is_some() && pair[1].kind == Kind::Moves;
        self.statement().windows(2).any(is_count)
    }

    fn is_weak(&self, candidate: &Candidate, setup: &Setup) -> bool {
        let Parts { disk, source, target, .. } = candidate.parts;
        let has_likely_peg = source.into_iter().chain([target]).any(|peg| setup.is_likely_peg(peg));
        // In code, `[1, source, target]` stands for any move.
        let is_unlikely = !has_likely_peg || matches!(target, Value::Role(_));
        match candidate.pattern.form {
            Form::Tuple { .. } => is_unlikely || self.words_before() > 0,
            Form::Row { .. } => is_unlikely || self.has_words(),
            // "7 moves from A to C"
            Form::Marked => {
                (candidate.pattern.is_in_prose || self.counts_moves()) && disk.is_none()
            }
            Form::Keyed | Form::Action | Form::Implied => false,
        }
    }

    fn is_deed(&self, candidate: &Candidate, setup: &Setup) -> bool {
        let is_disk = |number| (1..=setup.disks).contains(&number);
        match candidate.pattern.form {
            // In a language that is not known, a disk's number is all that there is to go by.
            Form::Row { .. } if candidate.is_weak => {
                candidate.number().is_some_and(is_disk) && !self.counts_moves()
            }
            Form::Tuple { .. } => !candidate.is_weak && !self.has_words(),
            Form::Marked => candidate.parts.disk.is_some() || !self.has_words(),
            _ => true,
        }
    }

    fn wording(&self) -> Wording {
        let Parts { number, label, disk, source, target } = self.core.parts;
        let lead = disk.or(label).or(number).unwrap_or(target);
        let first_value = lead.start.min(source.unwrap_or(target).start);
        let words = self.statement().iter().filter(|token| token.kind.value().is_none());
        let (before, within): (Vec<&Token>, Vec<_>) =
            words.partition(|token| token.start < first_value);
        let mut before = before.into_iter().rev().filter(|token| !token.kind.is_punctuation());
        Wording {
            before: [(); 2].map(|()| before.next().map(|token| token.spelling)),
            within: hash(within.into_iter().map(|token| token.spelling)),
            words_after: self.after().count(Kind::is_prose) as u8,
        }
    }
}

/// The first word of `tokens` that is no bullet, number or connective.
pub(super) fn opening(tokens: &[Token]) -> Opening {
    let opening = |token: &Token| match token.kind {
        Kind::Move => Some(Opening::Move),
        Kind::Disk => Some(Opening::Disk),
        Kind::Value(value) => value.is_word_for_disk().then_some(Opening::Disk),
        Kind::Arrow | Kind::BackArrow | Kind::To => Some(Opening::None),
        Kind::Then | Kind::Filler | Kind::Symbol | Kind::Strike | Kind::Peg => None,
        kind if kind.is_punctuation() => None,
        _ => Some(Opening::Word(token.spelling)),
    };
    tokens.iter().find_map(opening).unwrap_or(Opening::None)
}
