//! A peg's letter, and sets of pegs.

use std::fmt;

use crate::{Error, MAX_PEGS};

/// Shows a peg as its capital letter, or as its number if it is past Z.
#[derive(Clone, Copy, Debug)]
pub struct PegLetter(pub u8);

impl fmt::Display for PegLetter {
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
        PegLetter(last)
    ))
}

/// A set of pegs, one bit each.
pub(crate) type PegSet = u32;

/// The members of a set of pegs, in order.
#[inline]
pub(crate) fn each(mut pegs: PegSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let peg = (pegs != 0).then(|| pegs.trailing_zeros() as usize);
        pegs &= pegs.wrapping_sub(1);
        peg
    })
}
