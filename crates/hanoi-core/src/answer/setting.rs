//! What the reader knows of the puzzle: its size, and what its pegs are called.

use super::event::{Pegs, Written};
use super::lexeme::spaced_letter;
use super::token::{AFTER_QUOTE, Kind, Token, UNNAMED};
use crate::Puzzle;

pub(super) struct Setting {
    pub disks: i64,
    pub pegs: i64,
    /// The caller's names with their pegs, longest first.
    names: Vec<(String, u8)>,
    /// No name is a letter that usually means a peg, so those letters keep their meaning.
    letters: bool,
    sides: bool,
}

impl Setting {
    pub(super) fn new(puzzle: &Puzzle, given: &[String]) -> Self {
        let pegs = puzzle.rules().pegs() as i64;
        let mut names: Vec<_> = given.iter().cloned().zip(0..).collect();
        // A CSV cell doubles its quotes.
        let doubled = names.iter().filter(|(name, _)| name.contains('"'));
        names.extend(
            doubled.map(|(name, peg)| (name.replace('"', "\"\""), *peg)).collect::<Vec<_>>(),
        );
        names.sort_by_key(|(name, _)| usize::MAX - name.len());
        let shadows = |own: &dyn Fn(&str) -> Option<usize>| {
            given
                .iter()
                .enumerate()
                .any(|(peg, name)| own(&name.to_lowercase()).is_some_and(|own| own != peg))
        };
        let letter = |name: &str| match *name.as_bytes() {
            [letter @ b'a'..=b'z'] => {
                Some(usize::from(letter - b'a')).filter(|&peg| peg < given.len())
            }
            _ => None,
        };
        let side = |name: &str| ["left", "middle", "right"].iter().position(|side| *side == name);
        Self {
            disks: puzzle.disks() as i64,
            pegs,
            names,
            letters: !shadows(&letter),
            sides: pegs == 3 && !shadows(&side),
        }
    }

    /// The most tokens that the grammar looks ahead: enough for an object that holds two states.
    #[inline]
    pub(super) fn reach(&self) -> usize {
        256 + 6 * (self.disks + self.pegs) as usize
    }

    pub(super) fn names(&self) -> &[(String, u8)] {
        &self.names
    }

    #[inline]
    pub(super) fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub(super) fn has_numeric_names(&self) -> bool {
        self.names.iter().any(|(name, _)| name.contains(|c: char| c.is_ascii_digit()))
    }

    /// The peg whose name `text` begins with, in any letter case, and the name's length there.
    pub(super) fn name_at(&self, text: &str) -> Option<(u8, usize)> {
        self.names.iter().find_map(|(name, peg)| {
            let mut rest = text.chars();
            let same = |a: char, b: char| {
                a == b
                    || !(a.is_ascii() && b.is_ascii()) && a.to_lowercase().eq(b.to_lowercase())
                    || a.eq_ignore_ascii_case(&b)
            };
            if !name.chars().all(|own| rest.next().is_some_and(|found| same(own, found))) {
                return None;
            }
            let length = text.len() - rest.as_str().len();
            let joined = |(last, next): (char, char)| {
                spaced_letter(last) && spaced_letter(next)
                    || last.is_ascii_digit() && next.is_ascii_digit()
            };
            (!name.chars().next_back().zip(rest.next()).is_some_and(joined))
                .then_some((*peg, length))
        })
    }

    /// The peg that `token` stands for, which the puzzle need not have.
    #[inline]
    pub(super) fn peg(&self, token: &Token) -> Option<(i64, Pegs)> {
        match token.kind {
            _ if token.name != UNNAMED => Some((token.name.into(), Pegs::Names)),
            Kind::Number => Some((token.value, Pegs::Numbers)),
            Kind::Letter if self.letters => Some((token.value, Pegs::Letters)),
            Kind::Side if self.sides => Some((token.value, Pegs::Sides)),
            Kind::Nth => Some((token.value - 1, Pegs::Letters)),
            _ => None,
        }
    }

    /// As [`Self::peg`], among bare numbers. Those are written without regard to names, so a
    /// number that can be a peg by itself is not taken for a name.
    #[inline]
    pub(super) fn bare_peg(&self, token: &Token) -> Option<(i64, Pegs)> {
        if token.kind == Kind::Number && token.value <= self.pegs && !token.has(AFTER_QUOTE) {
            return Some((token.value, Pegs::Numbers));
        }
        self.peg(token)
    }

    /// The value of the `Pair` that two small letters are, if they are pegs. One peg too many is
    /// still meant as a move.
    pub(super) fn pair(&self, letters: [u8; 2]) -> Option<i64> {
        let peg = |letter: u8| {
            let named =
                self.names.iter().find(|(name, _)| name.as_bytes().eq_ignore_ascii_case(&[letter]));
            named.map(|(_, peg)| *peg).or(self.letters.then_some(letter - b'a')).map(i64::from)
        };
        let (source, target) = (peg(letters[0])?, peg(letters[1])?);
        (source.min(target) < self.pegs && source.max(target) <= self.pegs)
            .then_some(26 * source + target)
    }

    /// The disk that a `Size` token stands for.
    pub(super) fn sized(&self, size: i64) -> Option<i64> {
        match size {
            1 => Some(1),
            2 => (self.disks == 3).then_some(2),
            _ => Some(self.disks),
        }
    }
}

/// A move between two pegs, unless only one of them is a number: `1 -> C` names no source.
#[inline]
pub(super) fn between(
    disk: Option<i64>,
    source: (i64, Pegs),
    target: (i64, Pegs),
) -> Option<Written> {
    ((source.1 == Pegs::Numbers) == (target.1 == Pegs::Numbers))
        .then(|| Written::new(disk, source.0, target.0, source.1))
}
