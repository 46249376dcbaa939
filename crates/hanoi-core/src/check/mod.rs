//! Checking an answer: `replay` plays its moves and measures where they led, whether they come
//! from the reader of text or one at a time.

mod distances;
mod moves;
mod note;
mod options;
mod questions;
mod replay;
mod report;
mod reward;
mod text;
pub(crate) mod value;
mod waste;

pub(crate) use distances::Distances;
pub use moves::MoveChecker;
pub use note::{Note, NoteKind};
pub use options::CheckOptions;
pub(crate) use replay::Replay;
pub use report::{Fault, Report, Verdict};
pub use text::TextChecker;
pub use value::ValueChecker;
