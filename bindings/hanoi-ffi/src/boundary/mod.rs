//! What every function does at the edge: check arguments, hand back results, and turn errors and
//! panics into a status.

mod callback;
mod failure;
mod input;
mod output;
mod stream;

pub(crate) use callback::{deliver, stopped};
pub(crate) use failure::{Failure, Outcome, guard, last_error, last_reason};
pub(crate) use input::{array, given, natural, optional_text, parsed, text};
pub(crate) use output::{ListOut, Out, TextOut, boxed, give, known, reachable, small};
pub(crate) use stream::Stream;
