//! Checking an answer: `replay` plays its moves and measures where they led, whether they come
//! from the reader of text or one at a time.

mod distances;
mod moves;
mod note;
mod replay;
mod report;
mod text;
mod waste;

pub use distances::Purpose;
pub use moves::MoveChecker;
pub use note::{Note, NoteKind};
pub use report::{Fault, Report, Verdict};
pub use text::{CheckOptions, TextChecker};
