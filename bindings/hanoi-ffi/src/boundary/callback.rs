//! The loop that calls C once for each move.

use std::ffi::c_int;

use hanoi_core::__private::next_block;
use hanoi_core::{Move, Moves};

use super::{Failure, Outcome};
use crate::status::hanoi_status::HANOI_STOPPED;

/// Calls to a turn of the loop. A call and its return are two taken branches, and the loop's own
/// would be a third.
const UNROLLED: usize = 4;

/// Hands each move to `call` until it returns nonzero. Returns the number of calls too.
#[inline]
pub(crate) fn deliver(mut moves: Moves, call: impl Fn(Move) -> c_int + Copy) -> (u64, Outcome) {
    let mut calls = 0;
    while let Some(block) = next_block(&mut moves, usize::MAX) {
        if let Some(last) = first_refused(block.moves, call) {
            let stopped = Failure::new(HANOI_STOPPED, "the callback stopped the run");
            return (calls + last as u64 + 1, Err(stopped));
        }
        calls += block.moves.len() as u64;
    }
    (calls, Ok(()))
}

/// Kept apart, so that all that the loop needs stays in the registers that a call preserves.
#[inline(never)]
fn first_refused(block: &[Move], call: impl Fn(Move) -> c_int) -> Option<usize> {
    let mut rest = block;
    while let Some((turn, later)) = rest.split_first_chunk::<UNROLLED>() {
        if let Some(place) = turn.iter().position(|&made| call(made) != 0) {
            return Some(block.len() - rest.len() + place);
        }
        rest = later;
    }
    rest.iter().position(|&made| call(made) != 0).map(|place| block.len() - rest.len() + place)
}
