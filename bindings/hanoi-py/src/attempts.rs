//! Pegs and moves as users write them in code: `0`, `"A"`, `(1, 0, 2)`, `["left", "right"]`,
//! `{"from": "A", "to": "C"}`.

use std::collections::HashMap;

use hanoi_core::__private::{PegResolver, Slot, slot};
use hanoi_core::{Attempt, Error, Names, PegBase, Reason};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PyString, PyTuple};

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

pub struct Reader<'a> {
    pegs: PegResolver<'a>,
    /// What the keys met so far stand for.
    slots: HashMap<String, Option<Slot>>,
}

impl<'a> Reader<'a> {
    pub fn new(pegs: usize, base: Option<PegBase>, names: Option<&'a Names>) -> PyResult<Self> {
        let pegs = PegResolver::new(pegs, base, names).map_err(exception)?;
        Ok(Self { pegs, slots: HashMap::new() })
    }

    /// Reads `(disk, source, target)`, `(source, target)`, or a mapping with such keys.
    pub fn attempt(&mut self, given: Arg) -> Read<Attempt> {
        const SHAPE: &str = "a move must be (disk, source, target) or (source, target)";
        let parts = if let Ok(tuple) = given.cast::<PyTuple>() {
            tuple.clone()
        } else if let Some(mapping) = as_mapping(given) {
            return self.keyed(mapping);
        } else if let Some(parts) = args::as_items(given)? {
            PyTuple::new(given.py(), parts.take(4).collect::<PyResult<Vec<_>>>()?)?
        } else {
            return misfit(SHAPE, given);
        };
        let part = |index| parts.get_borrowed_item(index);
        match parts.len() {
            2 => self.parts(None, &*part(0)?, &*part(1)?),
            3 => self.parts(Some(&*part(0)?), &*part(1)?, &*part(2)?),
            length => {
                let how = if length < 2 { "few" } else { "many" };
                Ok(Err(bad_move(format!("{SHAPE}, and this one has too {how} parts"))))
            }
        }
    }

    /// Whether the mapping is like `{"step": 1, "move": "A->C"}`, which takes the reader of text.
    pub fn holds_whole_move(&mut self, mapping: &Bound<'_, PyMapping>) -> PyResult<bool> {
        let [_, sources, _, moves] = self.values(mapping)?;
        Ok(sources.is_empty() && !moves.is_empty())
    }

    /// The values of a mapping for each [`Slot`], in the order in which those are declared.
    fn values<'py>(
        &mut self,
        mapping: &Bound<'py, PyMapping>,
    ) -> PyResult<[Vec<Bound<'py, PyAny>>; 4]> {
        const MOST_KEYS_KEPT: usize = 1024;
        if self.slots.len() > MOST_KEYS_KEPT {
            self.slots.clear();
        }
        let mut values = <[Vec<_>; 4]>::default();
        for item in mapping.items()? {
            let (key, value): (Bound<'py, PyAny>, _) = item.extract()?;
            if let Some(slot) =
                self.slots.entry(key.to_string()).or_insert_with_key(|key| slot(key))
            {
                values[*slot as usize].push(value);
            }
        }
        Ok(values)
    }

    fn keyed(&mut self, mapping: &Bound<'_, PyMapping>) -> Read<Attempt> {
        let [disks, sources, targets, _] = self.values(mapping)?;
        match (&disks[..], &sources[..], &targets[..]) {
            ([] | [_], [source], [target]) => {
                self.parts(disks.first().filter(|disk| !disk.is_none()), source, target)
            }
            _ => Ok(Err(bad_move(format!(
                "a move needs one source and one target, as in {{'from': 'A', 'to': 'C'}}, and at \
                 most one disk, but this one has {:.200}",
                mapping.keys()?.to_string()
            )))),
        }
    }

    #[inline]
    fn parts(&self, disk: Option<Arg>, source: Arg, target: Arg) -> Read<Attempt> {
        let number = disk.map(args::as_whole).transpose()?.flatten();
        match (disk, number) {
            (Some(disk), None) => misfit("a disk must be a whole number", disk),
            _ => Ok(attempt(number, self.peg(source)?, self.peg(target)?)),
        }
    }

    /// Reads a whole number, a letter, `left`, `middle`, `right`, or one of the user's names.
    #[inline]
    pub fn peg(&self, given: Arg) -> Read<u8> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(self.pegs.text(&text.to_string_lossy()).map_err(Flaw::from));
        }
        match args::as_whole(given)? {
            Some(number) => Ok(self.pegs.number(number).map_err(Flaw::from)),
            None => misfit("a peg must be a whole number or a str", given),
        }
    }

    /// Reads a move whose pegs count from the user's base.
    #[inline(always)]
    pub fn numbered(&self, Attempt { disk, source, target }: Attempt) -> Result<Attempt, Flaw> {
        Ok(attempt(disk, self.pegs.number(source), self.pegs.number(target))?)
    }
}

/// A tuple or a list is ruled out first, since asking an abstract class is slow.
pub fn as_mapping<'a, 'py>(given: Arg<'a, 'py>) -> Option<&'a Bound<'py, PyMapping>> {
    let is_sequence = given.is_instance_of::<PyTuple>() || given.is_instance_of::<PyList>();
    Some(given).filter(|_| !is_sequence)?.cast().ok()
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
