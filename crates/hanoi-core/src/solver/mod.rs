//! The solvers. `task` is the one place that decides which of them serves a puzzle.

mod course;
mod frame_stewart;
mod oracle;
pub(crate) mod part;
pub(crate) mod plan;
mod search;
mod task;
pub(crate) mod three_pegs;

pub(crate) use course::Course;
pub use oracle::{Oracle, Rows};
pub(crate) use task::Task;
