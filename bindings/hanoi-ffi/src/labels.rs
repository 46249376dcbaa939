//! The textbook puzzles, in one call

use std::ffi::{c_char, c_int, c_void};

use hanoi_core::{Move, Rules, walk_tower};

use crate::boundary::{Failure, Outcome, deliver, given, guard, natural, stopped};
use crate::status::hanoi_status::{self, *};

/// Hears one move, with the caller's own labels for the pegs. Nonzero stops the run.
pub type hanoi_label_fn = Option<
    unsafe extern "C-unwind" fn(
        user: *mut c_void,
        disk: c_int,
        source: c_char,
        target: c_char,
    ) -> c_int,
>;

/// Moves a tower from `source` to `target` in 2^disks - 1 moves, and calls `on_move` with `user`
/// for each. The labels are any three different characters.
///
/// Gives HANOI_STOPPED if the callback returned nonzero, even for the last move. Then, as on
/// HANOI_OK, `moves_out` receives the number of calls made; it may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_classic(
    disks: c_int,
    source: c_char,
    spare: c_char,
    target: c_char,
    on_move: hanoi_label_fn,
    user: *mut c_void,
    moves_out: *mut u64,
) -> hanoi_status {
    guard(|| {
        let labels = Labels::new([source, spare, target])?;
        // SAFETY: the header's conventions.
        unsafe { labels.run(disks, &Rules::default(), [0, 2], on_move, user, moves_out) }
    })
}

/// The same where every move goes to or from the middle peg: 3^disks - 1 moves from one end to the
/// other, and half as many to or from the middle. `source` and `target` are each one of the three
/// labels; if they are the same, there are no moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_adjacent(
    disks: c_int,
    left: c_char,
    middle: c_char,
    right: c_char,
    source: c_char,
    target: c_char,
    on_move: hanoi_label_fn,
    user: *mut c_void,
    moves_out: *mut u64,
) -> hanoi_status {
    guard(|| {
        let labels = Labels::new([left, middle, right])?;
        let ends = [labels.peg(source, "source")?, labels.peg(target, "target")?];
        // SAFETY: the header's conventions.
        unsafe { labels.run(disks, &Rules::adjacent(3)?, ends, on_move, user, moves_out) }
    })
}

/// The caller's labels for the pegs, left to right.
#[derive(Clone, Copy)]
struct Labels([c_char; 3]);

impl Labels {
    #[inline]
    fn new(labels @ [a, b, c]: [c_char; 3]) -> Outcome<Self> {
        if a == b || b == c || a == c {
            return Err(Self(labels).not_different());
        }
        Ok(Self(labels))
    }

    #[inline]
    fn peg(self, label: c_char, role: &str) -> Outcome<u8> {
        (0..3).find(|&peg| self.0[usize::from(peg)] == label).ok_or_else(|| self.lacks(label, role))
    }

    #[cold]
    fn not_different(self) -> Failure {
        let labels = self.0.map(shown).join(", ");
        let message = format!("the pegs need three different labels, not {labels}");
        Failure::new(HANOI_INVALID_ARGUMENT, message)
    }

    #[cold]
    fn lacks(self, label: c_char, role: &str) -> Failure {
        let (label, labels) = (shown(label), self.0.map(shown).join(", "));
        let message = format!("the {role} is {label}, but it must be one of {labels}");
        Failure::new(HANOI_INVALID_ARGUMENT, message)
    }

    /// # Safety
    ///
    /// `on_move` may be called with `user`, and `moves_out` is NULL or may be written. It stays a
    /// raw pointer until the end, since the callback may well use the same variable.
    #[inline(always)]
    unsafe fn run(
        self,
        disks: c_int,
        rules: &Rules,
        [source, target]: [u8; 2],
        on_move: hanoi_label_fn,
        user: *mut c_void,
        moves_out: *mut u64,
    ) -> Outcome {
        let (disks, on_move) = (natural(disks, "disks")?, given(on_move, "on_move")?);
        // With a fourth entry, the loop needs no check of bounds.
        let table = &[self.0[0], self.0[1], self.0[2], 0];
        let call = move |made: Move| {
            let label = |peg: u8| table[usize::from(peg % 4)];
            // SAFETY: the caller's promise.
            unsafe { on_move(user, made.disk.into(), label(made.source), label(made.target)) }
        };
        let mut calls = 0;
        let end = walk_tower(disks, rules, source, target, |block| {
            let flow = deliver(block, call);
            calls += flow.break_value().unwrap_or(block.len()) as u64;
            flow
        })?;
        if !moves_out.is_null() {
            // SAFETY: the caller's promise.
            unsafe { moves_out.write(calls) };
        }
        if end.is_break() { Err(stopped()) } else { Ok(()) }
    }
}

fn shown(label: c_char) -> String {
    format!("'{}'", label.to_ne_bytes().escape_ascii())
}
