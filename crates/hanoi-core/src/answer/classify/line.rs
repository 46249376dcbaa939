//! What is known of the present line, and what that makes of a move or a clause on it.

use super::context::{Prompt, Prompt::*, is_bold, is_denied, lone_stack};
use super::rules::{Clause, is_drawing};
use crate::answer::item::{Flaw::*, Item, Item::Malformed, Role, Unless::*};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::Bracket::Boxed;
use crate::answer::segment::{Cursor, Lead, clause};
use crate::answer::syntax::{Found, RawMove, Shape, Shape::*};
use Mode::*;

/// What may come at the present token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    LineStart,
    /// After a move or an opening bracket.
    Ready,
    /// After a colon in prose.
    Prompted(Prompt),
    /// After a pause in the prose that follows a move: only a move in words may begin.
    Pause,
    InProse,
    /// After a sentence of prose, where no move may begin.
    NextSentence,
    /// Nothing more on the line is read.
    Skip,
    InComment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub(super) mode: Mode,
    pub(super) indent: u8,
    pub(super) heading: bool,
    /// A step's number has come before one of its moves.
    pub(super) marked: bool,
    /// It has prose, and so far no move.
    pub(super) prose: bool,
    /// The shape of its last move.
    pub(super) moved: Option<Shape>,
    /// A prompt that ended the line before, or that goes for all the moves of this one.
    pub(super) carried: Option<Prompt>,
}

impl Line {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        if let Prompted(prompt) = self.mode { Some(prompt) } else { self.carried }
    }

    /// The part that the move at `at` plays after the `last`; `None` if it is no move after all.
    pub(super) fn role(&self, at: Cursor<'_>, found: &Found<'_>, last: RawMove) -> Option<Role> {
        let Found { raw, shape, end } = *found;
        let (bare, wordy) = (matches!(shape, Row(_) | Bracketed), end.is(WORD) && !end.is(Then));
        let is_stack = || bare && lone_stack(at).is_some_and(|(height, _)| height > 1);
        // As in `A->C [1, 0, 2]`, it may show the last move again, or a stack that it left.
        let same = || last.is_like(&raw) && !last.disk_differs(raw.disk);
        let restated = self.moved.is_some_and(|own| own != shape);
        let huge = bare && raw.source.0.max(raw.target.0) > at.setup().pegs + 1;
        Some(match self.mode {
            _ if restated && (same() || !last.is_numbered() && is_stack()) => return None,
            _ if is_denied(end) => return None,
            _ if at.opens(Boxed) => Role::Boxed { step: self.marked },
            Prompted(AState | TheStart) | Pause if bare && !raw.is_numbered() => Role::Aside,
            Prompted(AState | TheStart | Contents | AnAside) | Pause if bare => return None,
            Prompted(AnAside) if wordy => return None,
            // "Solved: A to C in 7 moves"
            Prompted(_) | Pause if end.is(On) && end[2].is(Moves) => return None,
            _ if self.heading => Role::Heading,
            // "ID: 2024 17", "Hanoi: A to C via B"
            Prompted(prompt) if prompt == AnAside || huge => Role::Aside,
            Prompted(_) | Pause if shape == Arrowed && end.is(PROSE) => Role::Preface,
            _ if shape == Arrowed && at.is(Source | From) && at[1].is(Colon | Equals) => {
                Role::Preface
            }
            _ if bare && wordy || at.is(Open) && is_stack() => Role::Bare,
            _ => Role::Plain,
        })
    }

    /// What the clause after a lead is. The rules say so, and its place says how sure that is.
    pub(super) fn weigh(&self, start: Cursor<'_>, lead: Lead<'_>) -> Item {
        let (at, words) = (lead.end, clause(lead.end));
        let (clause, commands) = (Clause::new(words, lead.marked), at.is(Move | Verb));
        let (moved, names_peg) = (self.moved.is_some(), words.has(Arrow | From));
        match (self.mode, clause.classify()) {
            (Prompted(AnAside | Negation), _) => Item::Remark,
            (Prompted(TheAnswer), Item::Number(sum)) | (_, Item::Total(sum)) => Item::Total(sum),
            (NextSentence, _) => clause.inner(true).unwrap_or(Item::Remark),
            (_, Malformed(flaw, Never)) if self.heading => Item::MalformedHeading(flaw),
            (_, Malformed(_, Heads) | Malformed(NoSource, Never)) if is_bold(start) => {
                Malformed(CutOff, Continued)
            }
            (Pause, Malformed(flaw, Heads)) if commands && flaw != Tower => Malformed(flaw, Early),
            (_, item @ Malformed(_, Never)) if commands => item,
            (Pause, item @ Malformed(Elided | Language, _)) => item,
            (Prompted(Anything | TheAnswer), Malformed(flaw, Never)) if names_peg => {
                Malformed(flaw, Early)
            }
            // The rest of a move's line may hold another.
            (Pause, _) | (_, Item::Prose | Item::Remark) if moved => {
                clause.inner(false).unwrap_or(Item::Remark)
            }
            (Prompted(_), _) => Item::Remark,
            // "A->B, moving the small disk aside"
            _ if moved && at.is(Past) || is_drawing(start.until(at + words.len())) => Item::Remark,
            // `Move 4:` says that what follows is one.
            (_, Item::Prose) if lead.marked && start.is(Move) => Malformed(Garbled, Heads),
            (_, item) => item,
        }
    }
}
