//! The textbook puzzles, in one call

use std::ffi::{c_char, c_int, c_void};

use hanoi_core::{Puzzle, Rules};

use crate::boundary::{Failure, Outcome, deliver, given, guard, natural};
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
        let puzzle = Puzzle::tower(natural(disks, "disks")?, Rules::default(), 0, 2)?;
        // SAFETY: the header's conventions.
        unsafe { labels.run(&puzzle, on_move, user, moves_out) }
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
        let (source, target) = (labels.peg(source, "source")?, labels.peg(target, "target")?);
        let puzzle = Puzzle::tower(natural(disks, "disks")?, Rules::adjacent(3)?, source, target)?;
        // SAFETY: the header's conventions.
        unsafe { labels.run(&puzzle, on_move, user, moves_out) }
    })
}

/// The caller's labels for the pegs, left to right.
struct Labels([c_char; 3]);

impl Labels {
    fn new(labels @ [a, b, c]: [c_char; 3]) -> Outcome<Self> {
        if a == b || b == c || a == c {
            let labels = labels.map(shown).join(", ");
            let message = format!("the pegs need three different labels, not {labels}");
            return Err(Failure::new(HANOI_INVALID_ARGUMENT, message));
        }
        Ok(Self(labels))
    }

    fn peg(&self, label: c_char, role: &str) -> Outcome<u8> {
        (0..3).find(|&peg| self.0[usize::from(peg)] == label).ok_or_else(|| {
            let (label, labels) = (shown(label), self.0.map(shown).join(", "));
            let message = format!("the {role} is {label}, but it must be one of {labels}");
            Failure::new(HANOI_INVALID_ARGUMENT, message)
        })
    }

    /// # Safety
    ///
    /// `on_move` may be called with `user`, and `moves_out` is NULL or may be written. It stays a
    /// raw pointer until the end, since the callback may well use the same variable.
    unsafe fn run(
        &self,
        puzzle: &Puzzle,
        on_move: hanoi_label_fn,
        user: *mut c_void,
        moves_out: *mut u64,
    ) -> Outcome {
        let on_move = given(on_move, "on_move")?;
        // With an entry for every `u8`, the loop needs no check of bounds.
        let mut table = [0; 256];
        table[..3].copy_from_slice(&self.0);
        let label = |peg: u8| table[usize::from(peg)];
        let (calls, outcome) = deliver(puzzle.solve()?.moves(), move |made| {
            // SAFETY: the caller's promise.
            unsafe { on_move(user, made.disk.into(), label(made.source), label(made.target)) }
        });
        if !moves_out.is_null() {
            // SAFETY: the caller's promise.
            unsafe { moves_out.write(calls) };
        }
        outcome
    }
}

fn shown(label: c_char) -> String {
    format!("'{}'", label.to_ne_bytes().escape_ascii())
}
