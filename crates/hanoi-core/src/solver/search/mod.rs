//! Exact search, for four or more pegs. `docs/search.md` gives the method and why it is right.
//!
//! Positions are the peg of each disk, smallest first. The start and the goal differ.

mod budget;
mod goal;
mod hash_table;
mod packed;
mod pair;
mod proof;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub(super) use goal::{GoalSearch, SET_UP_WORK};
