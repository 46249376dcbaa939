//! The scanner's way through what is not a move.

use super::{Batch, Mode, Scanner};
use crate::answer::event::{Event, Flaw, Sink};
use crate::answer::intent::{clause, elides, intent};
use crate::answer::lead::{Lead, lead};
use crate::answer::stacks::is_drawing;
use crate::answer::surroundings::{Prompt, is_bold};
use crate::answer::token::Kind::*;
use crate::answer::token::{ROUND, Tokens};
use crate::answer::tuple::unbracketed;

impl Scanner {
    /// A comment or a heading.
    pub(super) fn comment(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let (tokens, mark) = (batch.tokens, &batch.tokens[at]);
        if mark.kind == Hash
            && mark.value > 1
            && self.line.moved.is_none()
            && self.brackets.is_empty()
        {
            let lead = lead(tokens, at + 1, false);
            self.tell(batch, if lead.marked { Event::Remark } else { Event::Prose }, at);
            let event = || intent(clause(tokens, lead.end), true, 0);
            self.line.heading = lead.marked
                && (unbracketed(tokens, lead.end, batch.setting).is_some()
                    || matches!(event(), Event::Bad(_)));
            return self.go(if self.line.heading { Mode::Item } else { Mode::Skip }, at + 1);
        }
        let elided = tokens.kind(at + 1) == Ellipsis && elides(clause(tokens, at + 1));
        self.tell(batch, if elided { Event::Vague(Flaw::Ellipsis) } else { Event::Remark }, at);
        let block = mark.kind == Comment && mark.value == 1;
        self.go(if block { Mode::BlockComment } else { Mode::Skip }, at + 1)
    }

    /// No move begins after the lead.
    pub(super) fn no_move(
        &mut self,
        batch: &mut Batch<'_, impl Sink>,
        start: usize,
        lead: &Lead,
    ) -> usize {
        let (tokens, at) = (batch.tokens, lead.end);
        let (clause, first) = (clause(tokens, at), &tokens[at]);
        let commands = matches!(first.kind, Move | Verb) && first.value == 0;
        let event = match (self.mode, intent(clause, lead.marked, self.line.indent)) {
            (_, Event::Nothing) => {
                self.tell(batch, Event::Nothing, at);
                return self.go(Mode::Prose, at + clause.len());
            }
            (_, Event::Bad(flaw)) if self.line.heading => Event::BadHeading(flaw),
            _ if is_drawing(&tokens[start..at + clause.len()]) => Event::Remark,
            (Mode::Prompt(Prompt::Aside), _) => Event::Remark,
            (_, Event::Plan { .. } | Event::Bad(Flaw::NoSource)) if is_bold(tokens, start) => {
                Event::Stub
            }
            (Mode::Pause, Event::Plan { flaw, .. }) if commands && flaw != Flaw::ManyDisks => {
                Event::Vague(flaw)
            }
            (_, event @ Event::Bad(_)) if commands => event,
            (
                Mode::Pause,
                event @ (Event::Narrated(_) | Event::Plan { flaw: Flaw::Ellipsis, .. }),
            ) => event,
            (Mode::Prompt(Prompt::Anything), Event::Bad(flaw))
                if clause.iter().any(|token| matches!(token.kind, Arrow | From)) =>
            {
                Event::Vague(flaw)
            }
            (Mode::Prompt(_) | Mode::Pause, _) => Event::Remark,
            // As in "A->B, moving the small disk aside".
            _ if self.line.moved.is_some() && first.kind == Verb && !commands => Event::Remark,
            // `Move 4:` says that what follows is one.
            (_, Event::Prose) if lead.marked && tokens[start].kind == Move => {
                Event::Plan { indent: self.line.indent, flaw: Flaw::Garbled }
            }
            (_, event) => event,
        };
        if self.mode == Mode::Item
            && matches!(event, Event::Prose | Event::Remark | Event::Number(_) | Event::Stub)
        {
            self.brackets.stray(batch, at, clause);
        }
        self.tell(batch, event, at);
        self.brackets.saw_words(first.kind.is_word());
        self.go(Mode::Prose, at + 1)
    }

    pub(super) fn prose(&mut self, batch: &mut Batch<'_, impl Sink>, at: usize) -> usize {
        let top = self.brackets.top();
        match batch.tokens[at].kind {
            Open => self.open(batch, at, None),
            Colon => self.go(Mode::Prompt(Prompt::before(batch.tokens, at, top)), at + 1),
            Hash | Comment if self.brackets.in_list() => self.comment(batch, at),
            Comma | Semicolon if top.is_some_and(|top| top != ROUND) => self.go(Mode::Item, at + 1),
            Comma | Semicolon | Stop | Then | Bar if self.line.moved.is_some() => {
                self.go(Mode::Pause, at + 1)
            }
            _ => at + 1,
        }
    }
}
