//! The loop that calls C once for each move.

use std::ffi::c_int;
use std::ops::ControlFlow;

use hanoi_core::Move;

use super::Failure;
use crate::status::hanoi_status::HANOI_STOPPED;

/// Calls to a turn of the loop. A call and its return are two taken branches, and the loop's own
/// would be a third.
const UNROLLED: usize = 4;

/// Hands each move to `call` until it returns nonzero, and breaks with the number of calls if so.
///
/// Kept apart, so that all that the loop needs stays in the registers that a call preserves.
#[inline(never)]
pub(crate) fn deliver(block: &[Move], call: impl Fn(Move) -> c_int) -> ControlFlow<usize> {
    let mut rest = block;
    let stop = |rest: &[Move], place| ControlFlow::Break(block.len() - rest.len() + place + 1);
    while let Some((turn, later)) = rest.split_first_chunk::<UNROLLED>() {
        if let Some(place) = turn.iter().position(|&made| call(made) != 0) {
            return stop(rest, place);
        }
        rest = later;
    }
    match rest.iter().position(|&made| call(made) != 0) {
        Some(place) => stop(rest, place),
        None => ControlFlow::Continue(()),
    }
}

pub(crate) fn stopped() -> Failure {
    Failure::new(HANOI_STOPPED, "the callback stopped the run")
}
