//! The state graph: states packed into numbers, their neighbours, and its symmetries.

mod reach;
mod states;
mod symmetry;

pub(crate) use reach::Reach;
pub(crate) use states::{Direction, Ends, Region, StateGraph};
pub(crate) use symmetry::{Renaming, SAME_NAMES};
