//! Pegs and moves as users write them in code: `0`, `"A"`, `(1, 0, 2)`, `["left", "right"]`.

use hanoi_core::__private::PegResolver;
use hanoi_core::{Attempt, Error, Names, PegBase, Reason};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::args::{self, Arg};
use crate::error::{InvalidPuzzleError, exception, illegal_move};

/// Why something is not a move, or names no peg. Each caller has its own way to say so.
pub struct Flaw {
    /// `BadMove` or `NoSuchPeg`.
    pub reason: Reason,
    pub message: String,
}

impl Flaw {
    /// A `TypeError` for what is no move, and else an `IllegalMoveError`.
    pub fn illegal(self) -> PyErr {
        self.raise(|message| illegal_move(Reason::NoSuchPeg, message))
    }

    /// A `TypeError` for what is no peg, and else an `InvalidPuzzleError`.
    pub fn invalid(self) -> PyErr {
        self.raise(InvalidPuzzleError::new_err)
    }

    fn raise(self, no_such_peg: impl FnOnce(String) -> PyErr) -> PyErr {
        match self.reason {
            Reason::BadMove => PyTypeError::new_err(self.message),
            _ => no_such_peg(self.message),
        }
    }
}

/// An exception from the user's own objects, or else the value or its flaw.
pub type Read<T> = PyResult<Result<T, Flaw>>;

impl From<Error> for Flaw {
    fn from(no_such_peg: Error) -> Self {
        Self { reason: Reason::NoSuchPeg, message: no_such_peg.to_string() }
    }
}

pub struct Reader<'a>(PegResolver<'a>);

impl<'a> Reader<'a> {
    pub fn new(pegs: usize, base: Option<PegBase>, names: Option<&'a Names>) -> PyResult<Self> {
        PegResolver::new(pegs, base, names).map(Self).map_err(exception)
    }

    /// Reads `(disk, source, target)` or `(source, target)`.
    pub fn attempt(&self, given: Arg) -> Read<Attempt> {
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
        Ok(attempt(disk, self.peg(source)?, self.peg(target)?))
    }

    /// Reads an integer, a letter, `left`, `middle`, `right`, or one of the user's names.
    #[inline]
    pub fn peg(&self, given: Arg) -> Read<u8> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(self.0.text(&text.to_string_lossy()).map_err(Flaw::from));
        }
        match args::as_number(given)? {
            Some(number) => Ok(self.0.number(number).map_err(Flaw::from)),
            None => misfit("a peg must be an integer or a str", given),
        }
    }

    /// Reads a move whose pegs count from the user's base.
    #[inline]
    pub fn numbered(&self, Attempt { disk, source, target }: Attempt) -> Result<Attempt, Flaw> {
        Ok(attempt(disk, self.0.number(source), self.0.number(target))?)
    }
}

#[inline]
fn attempt<E>(
    disk: Option<i64>,
    source: Result<u8, E>,
    target: Result<u8, E>,
) -> Result<Attempt, E> {
    Ok(Attempt { disk, source: source?.into(), target: target?.into() })
}

fn bad_move(message: String) -> Flaw {
    Flaw { reason: Reason::BadMove, message }
}

fn misfit<T>(rule: &str, given: Arg) -> Read<T> {
    Ok(Err(bad_move(format!("{rule}, not {}", given.get_type().name()?))))
}
