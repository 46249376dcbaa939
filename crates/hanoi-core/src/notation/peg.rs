//! A peg as text.

use std::str::FromStr;

use super::names::Names;
use super::width::plain;
use crate::error::{Setting, quote};
use crate::peg::{PegLetter, no_such_peg};
use crate::rules::check_pegs;
use crate::{DiskOrder, Error};

/// The number of the first peg, where text numbers the pegs. People count both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PegBase {
    /// The pegs are 0, 1, 2.
    Zero,
    /// The pegs are 1, 2, 3.
    One,
}

impl PegBase {
    /// The number of the first peg.
    #[inline]
    pub fn first(self) -> u8 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

impl TryFrom<i64> for PegBase {
    type Error = Error;

    fn try_from(first: i64) -> Result<Self, Error> {
        first.to_string().parse()
    }
}

impl FromStr for PegBase {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim() {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err(Error::argument(format!("the peg base is 0 or 1, not {}", quote(text)))),
        }
    }
}

impl FromStr for DiskOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match plain(text).replace(['_', ' '], "-").as_str() {
            "largest-first" => Ok(Self::LargestFirst),
            "smallest-first" => Ok(Self::SmallestFirst),
            _ => Err(Error::argument(format!(
                "the disk order is largest-first or smallest-first, not {}",
                quote(text)
            ))),
        }
    }
}

/// The peg of a lower-case letter.
pub(super) fn letter(c: char) -> Option<u8> {
    c.is_ascii_lowercase().then(|| c as u8 - b'a')
}

/// The peg of a lower-case word, on three pegs.
pub(super) fn word(text: &str) -> Option<u8> {
    match text {
        "left" => Some(0),
        "middle" | "mid" => Some(1),
        "right" => Some(2),
        _ => None,
    }
}

/// Whether the text has the form of one peg, on some puzzle.
pub(crate) fn names_one_peg(text: &str) -> bool {
    let text = plain(text);
    text.len() == 1 || word(&text).is_some() || text.parse::<i64>().is_ok()
}

/// Finds the peg that a user means by an integer or a piece of text.
#[derive(Clone, Copy, Debug)]
pub struct PegResolver<'a> {
    pegs: usize,
    base: Option<PegBase>,
    names: Option<&'a Names>,
}

impl<'a> PegResolver<'a> {
    /// For a puzzle with this many pegs, and the user's peg base and names, if any.
    ///
    /// # Errors
    ///
    /// The number of pegs is out of range, or is not that of the names.
    pub fn new(
        pegs: usize,
        base: Option<PegBase>,
        names: Option<&'a Names>,
    ) -> Result<Self, Error> {
        check_pegs(pegs)?;
        names.map(|names| names.for_pegs(pegs)).transpose()?;
        Ok(Self { pegs, base, names })
    }

    /// An integer, which counts from the base, or from 0 if there is none.
    ///
    /// # Errors
    ///
    /// There is no such peg.
    #[inline]
    pub fn number(&self, number: i64) -> Result<u8, Error> {
        let first = self.base.map_or(0, |base| base.first().into());
        let last = first + self.pegs as i64 - 1;
        match (first..=last).contains(&number) {
            true => Ok((number - first) as u8),
            false => Err(self.no_such_number(number, first, last)),
        }
    }

    #[cold]
    fn no_such_number(&self, number: i64, first: i64, last: i64) -> Error {
        // A front's integer that is wider than 64 bits has saturated.
        let shown = if number.unsigned_abs() < 1 << 62 { &number.to_string() } else { "that far" };
        match self.base {
            None => no_such_peg(shown, self.pegs),
            _ => Error::invalid(format!("there is no peg {shown}: the pegs are {first} to {last}")),
        }
    }

    /// One of the names, a letter, `left`, `middle` or `right`, or, given a base, a number.
    ///
    /// # Errors
    ///
    /// There is no such peg, or the text is a number and there is no base.
    pub fn text(&self, given: &str) -> Result<u8, Error> {
        if let Some(peg) = self.names.and_then(|names| names.find(given.trim())) {
            return Ok(peg);
        }
        let (pegs, shown, text) = (self.pegs, || quote(given), plain(given));
        let is_peg = |peg: u8| usize::from(peg) < pegs;
        if let Some(peg) = text.parse().ok().and_then(letter) {
            return if is_peg(peg) { Ok(peg) } else { Err(no_such_peg(PegLetter(peg), pegs)) };
        }
        Err(match (word(&text), text.parse()) {
            (Some(peg), _) if pegs == 3 => return Ok(peg),
            (Some(_), _) => {
                Error::invalid(format!("{} names a peg only on three pegs: use a letter", shown()))
            }
            (_, Ok(number)) if self.base.is_some() => return self.number(number),
            (_, Ok(_)) => Error::invalid(format!(
                "peg {} could count from 0 or from 1: use a letter, or give a peg base of 0 or 1",
                shown()
            ))
            .advising(Setting::PegBase),
            _ => no_such_peg(shown(), pegs),
        })
    }

    /// A peg for each disk: `CBB`, `C,B,B`, or, given a base, `211`.
    ///
    /// # Errors
    ///
    /// As for [`Self::text`], or there are too many disks.
    pub fn positions(&self, text: &str) -> Result<Vec<u8>, Error> {
        let text = plain(text);
        let mut items: Vec<&str> =
            text.split([',', ' ', '\n']).filter(|item| !item.is_empty()).collect();
        if let [run] = items[..] {
            items = run.split_inclusive(|_| true).collect();
        }
        crate::state::check_disks(items.len())?;
        items.into_iter().map(|item| self.text(item)).collect()
    }
}
