//! Rules as text.

use std::fmt;
use std::str::FromStr;

use super::peg::letter;
use super::width::plain;
use crate::error::quote;
use crate::peg::PegLetter;
use crate::{Error, Rules};

impl Rules {
    /// Reads `classic`, `adjacent`, `cyclic`, or the allowed moves: `AB,BC,CA`, `A->B, B<->C`, or
    /// `none`. Without `pegs`, the pegs go up to the last one named, and there are at least 3.
    ///
    /// # Errors
    ///
    /// The text is none of those, or names a peg beyond `pegs`, or `pegs` is out of range.
    ///
    /// ```
    /// use hanoi_core::Rules;
    ///
    /// assert_eq!(Rules::parse("adjacent", Some(5))?, Rules::adjacent(5)?);
    /// assert_eq!(Rules::parse("AB,BD", None)?.pegs(), 4);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn parse(text: &str, pegs: Option<usize>) -> Result<Self, Error> {
        let arcs = match plain(text).as_str() {
            "classic" => return Self::classic(pegs.unwrap_or(3)),
            "adjacent" => return Self::adjacent(pegs.unwrap_or(3)),
            "cyclic" => return Self::cyclic(pegs.unwrap_or(3)),
            "none" => Vec::new(),
            list => arcs(list).ok_or_else(|| {
                Error::invalid(format!(
                    "unknown rules {}: use classic, adjacent, cyclic, or the allowed moves, \
                     such as AB,BC,CA",
                    quote(text)
                ))
            })?,
        };
        let named = arcs.iter().map(|&(source, target)| usize::from(source.max(target)) + 1);
        Self::new(pegs.unwrap_or(named.fold(3, usize::max)), arcs)
    }
}

/// Reads a list of at least one move.
fn arcs(mut text: &str) -> Option<Vec<(u8, u8)>> {
    let peg = |text: &mut &str| {
        let peg = letter(text.chars().next()?)?;
        *text = &text[1..];
        Some(peg)
    };
    let mut arcs = Vec::new();
    loop {
        let source = peg(&mut text)?;
        let link = text.find(|c| letter(c).is_some())?;
        let both_ways = match text[..link].trim() {
            "" if link == 0 => false,
            "<->" | "↔" => true,
            "→" | "=>" => false,
            arrow if arrow.trim_start_matches('-') == ">" => false,
            _ => return None,
        };
        text = &text[link..];
        let target = peg(&mut text)?;
        arcs.push((source, target));
        if both_ways {
            arcs.push((target, source));
        }
        match text.trim_start_matches([',', ';', ' ', '\n']) {
            "" => return Some(arcs),
            rest if rest.len() < text.len() => text = rest,
            _ => return None,
        }
    }
}

/// [`Rules::parse`] with no number of pegs.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// The name of the rules if they have one, else the allowed moves: `AB,BC`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_classic() {
            f.pad("classic")
        } else if self.is_adjacent() {
            f.pad("adjacent")
        } else if Self::cyclic(self.pegs()).is_ok_and(|cyclic| *self == cyclic) {
            f.pad("cyclic")
        } else if self.arcs().next().is_none() {
            f.pad("none")
        } else {
            let arcs = self.arcs().map(|(a, b)| format!("{}{}", PegLetter(a), PegLetter(b)));
            f.pad(&arcs.collect::<Vec<_>>().join(","))
        }
    }
}
