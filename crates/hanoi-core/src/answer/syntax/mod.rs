//! Stage 4: pure parsers, each from a place among tokens to what begins there. Those for moves all
//! fill the same three slots: disk, source and target.

mod claims;
mod fields;
mod phrase;
mod slots;
mod table;
mod values;

pub(super) use claims::{Stacks, falls, stack, state, total};
pub(super) use fields::{Column, column, field, object, record, state_object};
pub(super) use phrase::{disk_in_bracket, phrase, textbook};
pub(super) use slots::{Found, Naming, RawDisk, RawMove, RawPeg, Shape, peg};
pub(super) use table::{Header, Separator, names_parts};
pub(super) use values::{labelled, tuple, unbracketed, wrapped};

#[cfg(test)]
mod tests;
