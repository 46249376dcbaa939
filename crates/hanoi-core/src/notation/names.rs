//! A user's own names for the pegs.

use std::str::FromStr;

use crate::error::quote;
use crate::{Error, MAX_PEGS};

const MAX_CHARS: usize = 64;

/// A user's own names for the pegs, left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Names(Vec<String>);

impl Names {
    /// One name for each peg. Space around a name is dropped.
    ///
    /// # Errors
    ///
    /// A name is blank, is longer than 64 characters or holds a control character; two differ in
    /// letter case at most; or there are fewer than 3 or more than 26.
    ///
    /// ```
    /// assert!(hanoi_core::Names::new(["x", "y", "z"]).is_ok());
    /// assert!(hanoi_core::Names::new(["x", "y", "X"]).is_err());
    /// ```
    pub fn new(given: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let mut names = Self(Vec::new());
        for name in given.into_iter().take(MAX_PEGS + 1) {
            let name = name.as_ref().trim();
            let problem = if name.is_empty() {
                "is blank".to_owned()
            } else if name.chars().nth(MAX_CHARS).is_some() {
                format!("is longer than {MAX_CHARS} characters")
            } else if name.chars().any(char::is_control) {
                "holds a control character".to_owned()
            } else if names.find(name).is_some() {
                "is given twice (letter case does not tell names apart)".to_owned()
            } else {
                names.0.push(name.to_owned());
                continue;
            };
            return Err(Error::argument(format!("the peg name {} {problem}", quote(name))));
        }
        if !(3..=MAX_PEGS).contains(&names.0.len()) {
            return Err(Error::argument(format!(
                "give one name for each peg, 3 to {MAX_PEGS} of them, as in x,y,z"
            )));
        }
        Ok(names)
    }

    /// The names, left to right.
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// The names, once it is certain that there is one for each of `pegs`.
    ///
    /// # Errors
    ///
    /// There are more or fewer.
    pub fn for_pegs(&self, pegs: usize) -> Result<&[String], Error> {
        if self.0.len() == pegs {
            return Ok(&self.0);
        }
        Err(Error::argument(format!("there are {} peg names for {pegs} pegs", self.0.len())))
    }

    /// The peg of this name, in any letter case.
    pub(crate) fn find(&self, name: &str) -> Option<u8> {
        let is_it = |own: &String| match own.is_ascii() && name.is_ascii() {
            true => own.eq_ignore_ascii_case(name),
            false => own.to_lowercase() == name.to_lowercase(),
        };
        self.0.iter().position(is_it).map(|peg| peg as u8)
    }
}

/// Reads names with commas between them.
impl FromStr for Names {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.split([',', '，']))
    }
}
