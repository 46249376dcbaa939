//! A peg as text.

use std::fmt;
use std::str::FromStr;

use super::{plain, quote};
use crate::{DiskOrder, Error, MAX_PEGS};

/// The number of the first peg, where text numbers the pegs. People count both ways.
///
/// ```
/// use hanoi_core::PegBase;
///
/// assert_eq!("1".parse::<PegBase>()?, PegBase::One);
/// assert_eq!(PegBase::try_from(0)?.first(), 0);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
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
    ///
    /// ```
    /// assert_eq!(hanoi_core::PegBase::One.first(), 1);
    /// ```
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

/// Shows a peg as its capital letter, or as its number if it is past Z.
#[derive(Clone, Copy)]
pub(crate) struct Letter(pub(crate) u8);

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if usize::from(self.0) < MAX_PEGS {
            char::from(b'A' + self.0).fmt(f)
        } else {
            self.0.fmt(f)
        }
    }
}

pub(crate) fn no_such_peg(peg: impl fmt::Display, pegs: usize) -> Error {
    let last = pegs as u8 - 1;
    Error::invalid(format!(
        "there is no peg {peg}: the {pegs} pegs are A to {} (0 to {last} as integers)",
        Letter(last)
    ))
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

/// Reads a letter, one of `left`, `middle` and `right`, or, given a base, a number.
#[doc(hidden)]
pub fn parse_peg(text: &str, pegs: usize, base: Option<PegBase>) -> Result<u8, Error> {
    let (shown, text) = (|| quote(text), plain(text));
    if let Some(peg) = text.parse().ok().and_then(letter) {
        return if usize::from(peg) < pegs { Ok(peg) } else { Err(no_such_peg(Letter(peg), pegs)) };
    }
    let problem = if let Some(peg) = word(&text) {
        if pegs == 3 {
            return Ok(peg);
        }
        format!("{} names a peg only on three pegs: use a letter", shown())
    } else if let Ok(number) = text.parse::<i64>() {
        match base.map(|base| i64::from(base.first())) {
            Some(first) if (first..first + pegs as i64).contains(&number) => {
                return Ok((number - first) as u8);
            }
            Some(first) => {
                format!(
                    "there is no peg {number}: the pegs are {first} to {}",
                    first + pegs as i64 - 1
                )
            }
            None => format!(
                "peg {} could count from 0 or from 1: use a letter, or give a peg base \
                 (--peg-base 0 or 1); in code, an integer counts from 0",
                shown()
            ),
        }
    } else if text.len() > 1
        && text.chars().all(|c| letter(c).is_some_and(|p| usize::from(p) < pegs))
    {
        format!(
            "{} gives a peg for each disk, which reads legally in both directions: give a disk \
             order (--disk-order, or from_pegs in code) of largest-first or smallest-first",
            shown()
        )
    } else {
        format!("{} is neither a peg, such as A or left, nor a state, such as 3,2,1//", shown())
    };
    Err(Error::invalid(problem))
}

/// Reads a peg for each disk: `CBB`, `C,B,B`, or, given a base, `211`.
pub(crate) fn parse_positions(
    text: &str,
    pegs: usize,
    base: Option<PegBase>,
) -> Result<Vec<u8>, Error> {
    let text = plain(text);
    let mut items: Vec<&str> =
        text.split([',', ' ', '\n']).filter(|item| !item.is_empty()).collect();
    if let [run] = items[..] {
        items = run.split_inclusive(|_| true).collect();
    }
    crate::state::check_disks(items.len())?;
    items.into_iter().map(|item| parse_peg(item, pegs, base)).collect()
}
