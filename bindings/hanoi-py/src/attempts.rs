//! Pegs and moves as users write them in code: `0`, `"A"`, `(1, 0, 2)`, `["left", "right"]`.

use hanoi_core::{Attempt, Names, PegBase, Reason};
use pyo3::PyTypeInfo;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use rustc_hash::FxHashMap;

use crate::args::{self, Arg};

/// Why something is not a move, or names no peg. Each caller has its own way to say so.
pub struct Flaw {
    /// `BadMove` or `NoSuchPeg`.
    pub reason: Reason,
    pub message: String,
}

impl Flaw {
    /// A `TypeError` for what is not a move, and `E` for a peg that does not exist.
    pub fn raise<E: PyTypeInfo>(self) -> PyErr {
        match self.reason {
            Reason::BadMove => PyTypeError::new_err(self.message),
            _ => PyErr::new::<E, _>(self.message),
        }
    }
}

/// An exception from the user's own objects, or else the value or its flaw.
pub type Read<T> = PyResult<Result<T, Flaw>>;

pub struct Reader {
    pegs: usize,
    base: Option<PegBase>,
    /// The user's names in lower case, and then each text that has been read.
    known: FxHashMap<String, i64>,
}

impl Reader {
    pub fn new(pegs: usize, base: Option<PegBase>, names: Option<&Names>) -> Self {
        let names = names.into_iter().flat_map(Names::as_slice);
        Self { pegs, base, known: names.map(|name| name.to_lowercase()).zip(0..).collect() }
    }

    /// Reads `(disk, source, target)` or `(source, target)`.
    pub fn attempt(&mut self, given: Arg) -> Read<Attempt> {
        const SHAPE: &str = "a move must be (disk, source, target) or (source, target)";
        let parts = match given.cast::<PyTuple>() {
            Ok(tuple) => tuple.clone(),
            Err(_) => match args::as_items(given)? {
                Some(parts) => {
                    PyTuple::new(given.py(), parts.take(4).collect::<PyResult<Vec<_>>>()?)?
                }
                None => return misfit(SHAPE, given),
            },
        };
        let disk = match parts.len() {
            2 => None,
            3 => match args::as_number(&*parts.get_borrowed_item(0)?)? {
                None => return misfit("a disk must be an integer", &parts.get_item(0)?),
                number => number,
            },
            length => {
                let how = if length < 2 { "few" } else { "many" };
                return Ok(Err(bad_move(format!("{SHAPE}, and this one has too {how} parts"))));
            }
        };
        let source = &*parts.get_borrowed_item(parts.len() - 2)?;
        let target = &*parts.get_borrowed_item(parts.len() - 1)?;
        let (source, target) = (self.peg(source)?, self.peg(target)?);
        Ok(source.and_then(|source| Ok(Attempt { disk, source, target: target? })))
    }

    /// Reads an integer, a letter, `left`, `middle`, `right`, or one of the user's names.
    pub fn peg(&mut self, given: Arg) -> Read<i64> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(self.named(&text.to_string_lossy()));
        }
        match args::as_number(given)? {
            Some(number) => Ok(self.numbered(number)),
            None => misfit("a peg must be an integer or a str", given),
        }
    }

    #[inline]
    pub fn numbered(&self, number: i64) -> Result<i64, Flaw> {
        let first = self.base.map_or(0, |base| base.first().into());
        let last = first + self.pegs as i64 - 1;
        if (first..=last).contains(&number) {
            return Ok(number - first);
        }
        let shown = if number.unsigned_abs() < 1 << 62 { &number.to_string() } else { "that far" };
        let message = format!("there is no peg {shown}: the pegs are {first} to {last}");
        Err(Flaw { reason: Reason::NoSuchPeg, message })
    }

    fn named(&mut self, text: &str) -> Result<i64, Flaw> {
        let key = text.trim().to_lowercase();
        if let Some(&peg) = self.known.get(&key) {
            return Ok(peg);
        }
        let Ok(peg) = hanoi_core::parse_peg(&key, self.pegs, self.base) else {
            let (shown, last) = (text.chars().take(40).collect::<String>(), self.pegs as u8 - 1);
            let last = char::from(b'A' + last);
            let message = format!("there is no peg {shown:?}: use an integer, or A to {last}");
            return Err(Flaw { reason: Reason::NoSuchPeg, message });
        };
        Ok(*self.known.entry(key).or_insert(peg.into()))
    }
}

fn bad_move(message: String) -> Flaw {
    Flaw { reason: Reason::BadMove, message }
}

fn misfit<T>(rule: &str, given: Arg) -> Read<T> {
    Ok(Err(bad_move(format!("{rule}, not {}", given.get_type().name()?))))
}
