//! Checking an answer.
//!
//! The reader in `answer` turns text into events. `choice` picks the list that counts, `list`
//! settles what its numbers mean, and `replay` plays it. Every list is played as it is read, so
//! none has to be kept.

mod choice;
mod distances;
mod list;
mod moves;
mod reading;
mod replay;
mod report;
mod text;
mod waste;

pub use distances::Purpose;
pub use moves::MoveChecker;
pub use report::{Fault, Report, Verdict};
pub use text::{CheckOptions, TextChecker};
