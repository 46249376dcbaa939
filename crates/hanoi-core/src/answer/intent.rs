//! What a clause is, when it is not a move: prose, a total, or something meant as a move.

use super::event::{Event, Flaw};
use super::phrase::{self, is_article};
use super::stacks::is_drawing;
use super::summary::ClauseSummary;
use super::token::Kind::*;
use super::token::{SPELLED, Token, Tokens};

/// The clause that begins at `start`: up to the end of its sentence or bracket, or a short way.
pub(super) fn clause(tokens: &[Token], start: usize) -> &[Token] {
    let rest = &tokens[start.min(tokens.len())..];
    let mut depth = 0;
    let ends = |(at, token): (usize, &Token)| {
        depth += i32::from(token.kind == Open) - i32::from(token.kind == Close);
        let full_stop = token.kind == Stop
            && at > 1
            && rest[at - 1].kind != Label
            && rest[at - 1].kind != Arrow;
        let comment = token.kind == Comment || token.kind == Hash && rest.kind(at + 1) != Number;
        token.kind.ends_line() || depth < 0 || full_stop || comment || at == phrase::LONGEST
    };
    &rest[..rest.iter().enumerate().position(ends).unwrap_or(rest.len())]
}

impl ClauseSummary<'_> {
    /// A clause that begins with a verb.
    fn command(&self, indent: u8) -> Event {
        let (clause, flaw) = (self.clause, self.flaw());
        let (verb, second) = (clause.at(0), clause.at(1));
        let past = verb.kind == Verb && verb.value == 1;
        let names_parts = self.has(&[Arrow])
            || self.has(&[From]) && (self.numbered_disk || second.kind == Number);
        // "Move" is a noun in "move complete" and "move 4 is the key".
        let noun = match second.kind {
            Word => second.value == 0 && self.has_only(&[Move, Word, Dash, Stop, Then, Colon]),
            Number => clause.kind(2) == Filler && self.words > 0,
            kind => matches!(kind, On | Dash),
        };
        let asks = match verb.kind {
            Move => !noun,
            _ => !past && (self.words == 0 || self.has(&[Disk]) && self.words < 3),
        };
        match clause.kind(clause.len() - 1) {
            _ if self.has(&[Total]) && !self.numbered_disk => Event::Remark,
            _ if self.has(&[State]) && !self.has(&[To, Arrow, Disk]) => Event::Remark,
            Colon if self.words == 0 => Event::Stub,
            Colon => Event::Prose,
            _ if self.many_disks && !past && self.has(&[To, Arrow]) => {
                Event::Plan { indent, flaw: Flaw::ManyDisks }
            }
            _ if self.many_disks || self.has(&[Moves]) && !self.has_pegs() => Event::Prose,
            _ if clause.len() == 1 => Event::Vague(Flaw::CutOff),
            _ if names_parts || self.words == 0 && !self.has(&[Size, Filler]) => Event::Bad(flaw),
            _ if asks || self.has_pegs() && (!past || self.has(&[Disk])) => {
                Event::Plan { indent, flaw }
            }
            _ => Event::Prose,
        }
    }

    /// A clause of values and separators.
    fn row(&self, marked: bool) -> Option<Event> {
        let clause = self.clause;
        let cells = [
            Number, Decimal, Letter, Side, Name, Pair, Word, Peg, Comma, Semicolon, Bar, Dash,
            Slash, Symbol, Stop,
        ];
        let first = clause.at(0);
        if !self.has_only(&cells) || self.words > 1 || first.has(SPELLED) || is_article(clause, 0) {
            return None;
        }
        let count = clause
            .iter()
            .filter(|token| token.kind.is_word() || matches!(token.kind, Number | Decimal | Symbol))
            .count();
        let gaps = clause.windows(2).any(|pair| pair[0].kind == Bar && pair[1].kind == Bar);
        let stack = first.kind != Number
            && clause[1..].iter().filter(|token| token.kind == Number).count() > 1;
        Some(match first.kind {
            Number if clause.len() == 1 && !marked => Event::Number(first.value),
            // A picture, or a state in a short form such as `321//`.
            _ if gaps
                || stack
                || self.has(&[Slash]) && !self.has(&[Letter])
                || self.has(&[Bar]) && count == 1 && first.kind == Number =>
            {
                Event::Remark
            }
            Decimal if !self.has(&[Number, Letter]) => Event::Prose,
            Letter | Side | Peg
                if self.words > 0 && self.values == 1 && !self.has(&[Comma, Dash]) =>
            {
                Event::Prose
            }
            Side if count == 1 && self.has(&[Stop]) => Event::Prose,
            _ if count == 1 => Event::Vague(Flaw::CutOff),
            _ if self.words == 0
                && count <= 4
                && self.values < count.max(3) + 1
                && !(count == 4 && self.has(&[Letter]) && clause.kind(1) != Number) =>
            {
                Event::Bad(self.flaw())
            }
            _ => Event::Vague(self.flaw()),
        })
    }
}

/// What `clause` is, given that no move begins it. `marked` says that a step's number came before.
pub(super) fn intent(clause: &[Token], marked: bool, indent: u8) -> Event {
    let summary = ClauseSummary::of(clause);
    if let Some(total) = summary.total() {
        return if total == 0 { Event::Nothing } else { Event::Remark };
    }
    if summary.stands_for_moves() {
        return Event::Plan { indent, flaw: Flaw::Ellipsis };
    }
    match judge(&summary, marked, indent) {
        Event::Prose => summary.narrated().unwrap_or(Event::Prose),
        event => event,
    }
}

/// Whether the bracket at `open` holds only words that stand for moves: `(twice)`, `[truncated]`.
pub(super) fn brackets_more(tokens: &[Token], open: usize) -> bool {
    tokens.closing(open, 10).is_some_and(|close| {
        let inside = &tokens[open + 1..close];
        let twice = matches!(inside, [only] if only.kind == Word && only.value == 2);
        twice
            || inside.iter().any(|token| token.kind == More)
                && ClauseSummary::of(inside).stands_for_moves()
    })
}

fn judge(summary: &ClauseSummary<'_>, marked: bool, indent: u8) -> Event {
    let clause = summary.clause;
    let first = clause.at(0);
    let begins_with_value =
        first.is_value() && !first.has(SPELLED) || matches!(first.kind, Pair | Decimal | Peg);
    let early_arrow = (1..4).any(|at| matches!(clause.kind(at), Arrow | BackArrow));
    // A sentence that reports on moves, as in "all moved to C".
    let counts = clause
        .windows(2)
        .any(|pair| pair[0].kind == Number && matches!(pair[1].kind, Move | Moves | Step));
    let tells = (summary.has(&[Total, Moves]) && !summary.numbered_disk
        || counts && !summary.has_pegs())
        || summary.many_disks;
    let past =
        clause.iter().any(|token| token.kind == Verb && token.value == 1) && !summary.numbered_disk;
    let row = begins_with_value.then(|| summary.row(marked)).flatten();
    match first.kind {
        Move | Verb => summary.command(indent),
        From if clause.kind(1) == Arrow && clause.kind(2) == To => Event::Nothing,
        Total | State if !early_arrow || clause.kind(1) == Colon => Event::Remark,
        Step if clause.len() == 1 => Event::Stub,
        Aside => Event::Prose,
        Word if first.value == 2 && summary.words < 3 => {
            Event::Plan { indent, flaw: Flaw::Garbled }
        }
        _ if summary.is_about_moves() && !marked && !early_arrow => Event::Prose,
        _ if tells || first.kind == Peg && !clause.at(1).is_value() => Event::Prose,

        _ if row.is_some() => row.unwrap_or(Event::Prose),
        _ if early_arrow && begins_with_value && summary.words < 3 => Event::Bad(summary.flaw()),
        _ if early_arrow
            && clause.len() <= 5
            && !summary.has(&[Colon])
            && summary.flaw() == Flaw::UnknownPeg =>
        {
            Event::Bad(Flaw::UnknownPeg)
        }
        _ if summary.words == 0 && summary.values > 0 && summary.has_both_ends() => {
            Event::Vague(summary.flaw())
        }
        Letter if clause.kind(1) == To && summary.words < 3 => Event::Vague(summary.flaw()),
        Source | Target if clause.kind(1) == Colon => Event::Remark,
        _ if summary.has(&[Colon]) && first.kind != Disk && !begins_with_value => Event::Prose,
        Disk | From
            if summary.words <= 1 && summary.has(&[To, Arrow]) && summary.has(&[From, Arrow]) =>
        {
            Event::Bad(summary.flaw())
        }
        _ if (first.kind == Disk || first.kind == From || begins_with_value)
            && summary.words == 0
            && !summary.has(&[Filler, On, Size, Equals, State, Source, Target, Open, Then]) =>
        {
            Event::Vague(summary.flaw())
        }
        _ if summary.to_peg
            && !past
            && (marked
                || summary.words <= 1 && !summary.has(&[State])
                || summary.words == 2 && summary.numbered_disk && clause.kind(1) == Disk) =>
        {
            Event::Vague(summary.flaw())
        }
        _ if first.kind == Word
            && clause.len() <= 5
            && summary.words == 1
            && summary.values > 1
            && summary.has_only(&[Word, Number, Letter, Comma, Semicolon]) =>
        {
            Event::Vague(Flaw::Garbled)
        }
        _ => Event::Prose,
    }
}

/// What a lead is when nothing follows it. `marked` says that it numbers a step.
pub(super) fn lead_alone(lead: &[Token], marked: bool) -> Event {
    match lead {
        _ if is_drawing(lead) => Event::Remark,
        [.., last] if marked && last.kind == Symbol => Event::Vague(Flaw::Garbled),
        // `step = 7` is a total.
        [first, mark, _] if first.kind == Step && matches!(mark.kind, Colon | Equals) => {
            Event::Remark
        }
        _ if marked => Event::Stub,
        _ if lead.iter().any(|token| token.kind == Symbol) => Event::Remark,
        _ => Event::Nothing,
    }
}

/// Whether the ellipsis that begins `clause` stands for moves, and does not just lead into prose.
pub(super) fn elides(clause: &[Token]) -> bool {
    let summary = ClauseSummary::of(clause);
    summary.words == 0 || summary.has(&[More, Moves, Step, Open, Arrow, Move])
}
