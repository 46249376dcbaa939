//! Many questions about one goal.

mod questions;
mod rows;
mod table;

pub use questions::Oracle;
pub use rows::Rows;
