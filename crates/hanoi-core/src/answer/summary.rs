//! What a clause holds, for telling what it is meant as.

use super::event::{Event, Flaw};
use super::phrase::is_article;
use super::token::Kind::{self, *};
use super::token::{SPELLED, Token, Tokens, UNNAMED};

/// What a clause holds.
pub(super) struct ClauseSummary<'a> {
    pub clause: &'a [Token],
    /// A bit for each kind of token.
    kinds: u64,
    /// Unknown words, outside brackets.
    pub words: usize,
    pub values: usize,
    pub to_peg: bool,
    pub from_peg: bool,
    pub numbered_disk: bool,
    pub many_disks: bool,
}

impl<'a> ClauseSummary<'a> {
    pub(super) fn of(clause: &'a [Token]) -> Self {
        let mut summary = Self {
            clause,
            kinds: 0,
            words: 0,
            values: 0,
            to_peg: false,
            from_peg: false,
            numbered_disk: false,
            many_disks: false,
        };
        let mut depth = 0;
        for (at, token) in clause.iter().enumerate() {
            let (before, next) = (clause.kind(at.wrapping_sub(1)), clause.kind(at + 1));
            let peg_follows = || {
                let peg = clause.skip(at + 1, |kind| matches!(kind, Filler | Colon | Open));
                clause.at(peg).is_value() && !is_article(clause, peg)
                    || matches!(clause.kind(peg), Peg | Source | Target | Nth)
                    || clause.kind(peg + 1) == Peg
            };
            summary.kinds |= 1 << token.kind as u8;
            summary.values += usize::from(token.is_value() && !token.has(SPELLED));
            match token.kind {
                Open => depth += 1,
                Close => depth -= 1,
                Word | More if depth == 0 => summary.words += 1,
                To | Arrow => summary.to_peg |= peg_follows(),
                On => summary.to_peg |= matches!(clause.kind(0), Verb | Move) && peg_follows(),
                From => summary.from_peg |= peg_follows(),
                Disk => summary.numbered_disk |= next == Number || before == Label,
                Disks => summary.many_disks = true,
                // `n`, `n-1`, "the tower", `2个`.
                Letter if token.value == 13 => {
                    summary.many_disks |= before != Peg && before != To && before != Arrow
                }
                Peg => {
                    summary.many_disks |= matches!(before, Filler | Word | Move)
                        && !clause.at(at + 1).is_value()
                        && !summary.has(&[From, To, On])
                }
                Number => {
                    summary.many_disks |= next == Measure && before != Ordinal && token.value > 1
                }
                _ => {}
            }
        }
        summary
    }

    pub(super) fn has(&self, kinds: &[Kind]) -> bool {
        kinds.iter().any(|&kind| self.kinds & 1 << kind as u8 != 0)
    }

    pub(super) fn has_only(&self, kinds: &[Kind]) -> bool {
        self.kinds & !kinds.iter().fold(0, |mask, &kind| mask | 1 << kind as u8) == 0
    }

    pub(super) fn has_pegs(&self) -> bool {
        self.to_peg || self.from_peg || self.has(&[Arrow, BackArrow])
    }

    /// Whether it has a subject or a word such as `can`, as "we move disk 2 to C" has.
    pub(super) fn is_about_moves(&self) -> bool {
        let subject = matches!(self.clause.kind(0), Word | More | Letter)
            && matches!(self.clause.kind(1), Move | Moves | Verb);
        subject && self.has(&[Disk])
            || self.clause.iter().any(|token| token.kind == Word && matches!(token.value, 1 | 3))
    }

    /// Whether it is an ellipsis in words: "and so on", "repeat steps 1-3", "(5 more moves)".
    pub(super) fn stands_for_moves(&self) -> bool {
        let clause = self.clause;
        let says_so = |(at, token): (usize, &Token)| match (token.kind, token.value) {
            (More, 1) => true,
            (More, 2) => clause.kind(at + 1) == On,
            (More, 3) => matches!(clause.kind(at + 1), Move | Moves | Total),
            _ => false,
        };
        let plain =
            [More, Word, Then, Filler, On, Move, Moves, Step, Number, Total, Dash, Comma, Stop];
        self.has_only(&plain)
            && clause.iter().enumerate().any(says_so)
            && clause.iter().filter(|token| token.kind == Word).count() <= 1
            && !clause.iter().any(|token| token.kind == Number && token.value == 0)
    }

    /// The pegs of a sentence that makes one move in words of its own, and ends with it: "then we
    /// move disk 1 from C to A", "disk 1 hops across from C to A".
    pub(super) fn narrated(&self) -> Option<Event> {
        let clause = self.clause;
        let only_tells = |token: &Token| matches!(token.kind, Word | Verb) && token.value == 1;
        if !self.has(&[Disk, Move, Verb])
            || self.many_disks
            || self.has(&[Colon, Total, Aside])
            || clause.iter().any(only_tells)
        {
            return None;
        }
        let peg_after = |kind| {
            let keyword = clause.iter().position(|token| token.kind == kind)?;
            let at = clause.skip(keyword + 1, |kind| matches!(kind, Filler | Peg));
            clause.at(at).is_value().then_some(at)
        };
        let (source, target) = (peg_after(From)?, peg_after(To)?);
        let peg =
            |token: &Token| if token.name == UNNAMED { token.value } else { token.name.into() };
        (clause.skip(target + 1, |kind| matches!(kind, Peg | Label | Filler)) == clause.len())
            .then(|| Event::Narrated([peg(&clause[source]), peg(&clause[target])]))
    }

    /// Whether it speaks of a source and of a target, and is no prompt before a move.
    pub(super) fn has_both_ends(&self) -> bool {
        let ends =
            self.has(&[Arrow, BackArrow]) || self.has(&[From, Source]) && self.has(&[To, Target]);
        let first = self.clause.kind(0);
        ends && (!self.has(&[Colon]) || matches!(first, From | Source | Disk | Ordinal | Label))
    }

    /// The number in "Total: 7 moves" or `共移动7次`.
    pub(super) fn total(&self) -> Option<i64> {
        let number = self.clause.iter().position(|token| token.kind == Number)?;
        let counted =
            self.has(&[Total, Moves]) || matches!(self.clause.kind(number + 1), Move | Step);
        let only = [Number, Total, Move, Moves, Step, Verb, Filler, Label, Colon, Equals, On, Stop];
        (counted && self.values == 1 && self.has_only(&only)).then(|| self.clause[number].value)
    }

    pub(super) fn flaw(&self) -> Flaw {
        let clause = self.clause;
        let unknown = |at: usize| {
            let token = clause.at(at);
            matches!(token.kind, Word | Source | Target | State | Aside | Side)
                && clause.kind(at + 1) != Number
        };
        let unknown_peg = (0..clause.len()).any(|at| {
            let next = clause.skip(at + 1, |kind| matches!(kind, Filler | Peg));
            matches!(clause.kind(at), From | To | Arrow) && unknown(next)
                || clause.kind(at + 1) == Arrow && unknown(at)
        });
        match clause.kind(clause.len().wrapping_sub(1)) {
            _ if unknown_peg => Flaw::UnknownPeg,
            _ if self.has(&[Ellipsis]) => Flaw::CutOff,
            From | Arrow | Peg | Disk | Dash | Comma | Move | Verb => Flaw::CutOff,
            To if clause.kind(clause.len().wrapping_sub(2)) != Arrow => Flaw::CutOff,
            _ if self.to_peg
                && !self.has(&[From])
                && self.values <= 1 + usize::from(self.numbered_disk) =>
            {
                Flaw::NoSource
            }
            _ if !self.has(&[To, Arrow]) && self.words == 0 && self.has(&[From, Disk]) => {
                Flaw::CutOff
            }
            _ => Flaw::Garbled,
        }
    }
}
