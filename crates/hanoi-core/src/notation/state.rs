//! A state as text.

use std::fmt;
use std::str::FromStr;

use super::peg::{PegResolver, letter, word};
use super::width::{half_width, plain};
use crate::error::quote;
use crate::peg::PegLetter;
use crate::rules::check_pegs;
use crate::state::check_disks;
use crate::{DiskOrder, Error, State};

impl State {
    /// Reads a peg letter for each disk, such as `CBB`.
    ///
    /// # Errors
    ///
    /// A letter is not a peg, or the number of pegs or disks is out of range.
    ///
    /// ```
    /// use hanoi_core::{DiskOrder, State};
    ///
    /// assert_eq!(State::parse_pegs("CBB", DiskOrder::LargestFirst, 3)?.to_string(), "/2,1/3");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn parse_pegs(text: &str, order: DiskOrder, pegs: usize) -> Result<Self, Error> {
        Self::from_pegs(&PegResolver::new(pegs, None, None)?.positions(text)?, order, pegs)
    }
}

/// The written form: `3,2,1//`.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stack =
            |disks: &Vec<u16>| disks.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        f.pad(&self.stacks().iter().map(stack).collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for State {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        Self::read(given).map_err(|error| match is_date(given) || is_day_number(given) {
            true => Error::invalid(format!(
                "{} looks like the date that a spreadsheet makes of a state such as 3/2/1: write \
                 3|2|1 or [[3],[2],[1]], which it leaves alone",
                quote(given)
            )),
            false => error,
        })
    }
}

impl State {
    fn read(given: &str) -> Result<Self, Error> {
        let unreadable = || {
            let is_run = given.len() > 1 && given.trim().chars().all(|c| c.is_ascii_alphanumeric());
            let hint = if is_run { "; a peg for each disk needs a disk order" } else { "" };
            Error::invalid(format!(
                "cannot read the state {}: write the pegs left to right with / between them, \
                 each stack bottom first, as in 3,2,1//{hint}",
                quote(given)
            ))
        };
        let text = plain(given);
        let stacks = if text.contains(':') {
            labelled(&text)?
        } else if text.contains(['/', '|', ';']) {
            Some(text.split(['/', '|', ';']).collect())
        } else {
            nested(&text)
        };
        let stacks = stacks.ok_or_else(unreadable)?;
        if stacks.len() < 3 {
            return Err(Error::invalid(format!(
                "the state {} has {} stack(s), and a puzzle has at least 3 pegs: \
                 show the empty ones too, as in 3,2,1//",
                quote(given),
                stacks.len()
            )));
        }
        check_pegs(stacks.len())?;
        let mut stacks: Vec<_> =
            stacks.into_iter().map(numbers).collect::<Option<_>>().ok_or_else(unreadable)?;
        check_disks(stacks.iter().map(Vec::len).sum())?;
        // Ten disks take at least eleven digits, so nine digits or fewer are one for each disk.
        let digits: usize = stacks.iter().flatten().map(|number| number.len()).sum();
        if digits <= 9 && stacks.iter().all(|stack| stack.len() <= 1) {
            for stack in &mut stacks {
                *stack = stack.iter().flat_map(|run| run.split_inclusive(|_| true)).collect();
            }
        }
        let disk = |number: &&str| number.parse().unwrap_or(i64::MAX);
        let stacks: Vec<_> = stacks.iter().map(|stack| stack.iter().map(disk).collect()).collect();
        Self::from_numbers(&stacks)
    }
}

/// Whether the text is meant as stacks, and not as one peg or a peg for each disk.
pub(crate) fn shows_stacks(text: &str) -> bool {
    text.chars().any(|c| matches!(half_width(c), '/' | '|' | ';' | ':' | '[' | '('))
        || is_date(text)
}

/// Whether the text is a date as spreadsheets write one: `3/2/2001`, `02-Mar-01`, `2001-03-02 00:00`.
fn is_date(text: &str) -> bool {
    let parts = text.trim().trim_end_matches('日').split(['/', '-', '.', ' ', 'T', '年', '月']);
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).take(4).collect();
    let (date, time) = parts.split_at(parts.len().min(3));
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| part.len() >= 3 && part.chars().all(char::is_alphabetic);
    // No stack is written as a year is, with a zero or with 19 first.
    let is_year = |part: &str| match part.len() {
        2 => part.starts_with('0') || !text.contains(['/', ' ']),
        4 => part.starts_with("19") || part.starts_with("20"),
        _ => false,
    };
    let is_day = |part: &str| part.len() <= 2 && is_number(part);
    let &[first, middle, last] = date else { return false };
    let ends = |day, year| is_day(day) && is_number(year) && is_year(year);
    (is_day(middle) || is_month(middle))
        && (ends(first, last) || ends(last, first))
        && time.iter().all(|time| time.contains(':'))
}

/// Whether the text is a day from 1930 to 2029, where years of two digits fall, as spreadsheets
/// count them. Low digits alone are more likely a peg for each disk.
pub(crate) fn is_day_number(text: &str) -> bool {
    let is_in_range = text.trim().parse().is_ok_and(|day: u32| (10_959..=47_482).contains(&day));
    is_in_range && text.contains(|digit| digit > '3')
}

/// The inside of `[...]` or `(...)`.
fn unbracket(text: &str) -> Option<&str> {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    inside('[', ']').or_else(|| inside('(', ')'))
}

/// The stacks of `[[3,2,1],[],[]]`.
fn nested(text: &str) -> Option<Vec<&str>> {
    let stacks = unbracket(text).filter(|inside| inside.trim_start().starts_with(['[', '(']));
    let stacks =
        stacks.filter(|inside| inside.trim_end_matches([',', ' ', '\n']).ends_with([']', ')']));
    let stacks = stacks.unwrap_or(text).split_inclusive([']', ')']);
    stacks
        .map(|stack| stack.trim_start_matches([',', ' ', '\n']))
        .filter(|stack| !stack.is_empty())
        .map(|stack| unbracket(stack).map(|_| stack))
        .collect::<Option<Vec<_>>>()
        .filter(|stacks| !stacks.is_empty())
}

/// The stacks of `A: 3 2 1; B: ; C:`, in the order of their pegs.
fn labelled(text: &str) -> Result<Option<Vec<&str>>, Error> {
    let mut stacks = Vec::new();
    let mut parts = text.split(':');
    let mut label = parts.next().unwrap_or_default();
    for part in parts {
        let name = label.trim().trim_start_matches("peg").trim_start();
        let Some(peg) = name.parse().ok().and_then(letter).or(word(name)) else { return Ok(None) };
        let (stack, next) = part.split_at(part.find(char::is_alphabetic).unwrap_or(part.len()));
        stacks.push((peg, stack.trim_end_matches([';', ',', '/', '|', ' ', '\n'])));
        label = next;
    }
    if !label.is_empty() {
        return Ok(None);
    }
    stacks.sort_by_key(|&(peg, _)| peg);
    match (0..=u8::MAX).zip(&stacks).find(|&(expected, &(peg, _))| peg != expected) {
        Some((expected, &(peg, _))) if peg < expected => {
            Err(Error::invalid(format!("the state shows peg {} twice", PegLetter(peg))))
        }
        Some((missing, _)) => Err(Error::invalid(format!(
            "the state leaves out peg {0}: show an empty peg too, as \"{0}:\"",
            PegLetter(missing)
        ))),
        None => Ok(Some(stacks.into_iter().map(|(_, stack)| stack).collect())),
    }
}

/// The numbers of one stack, which may stand in brackets.
fn numbers(stack: &str) -> Option<Vec<&str>> {
    let stack = stack.trim();
    let items = unbracket(stack).unwrap_or(stack).split([',', ' ', '\n']);
    items
        .filter(|item| !item.is_empty())
        .map(|item| item.bytes().all(|byte| byte.is_ascii_digit()).then_some(item))
        .collect()
}
