//! An answer move by move. Where `check` stops at the first fault, a replay refuses the move and
//! goes on.

mod answers;
mod log;
mod replayer;
mod step;

pub use log::{LogEntry, Trial};
pub use replayer::Replayer;
pub use step::{Gain, Step, Summary};
