//! Many states, one goal
//!
//! `positions` holds `rows` states one after another, each as a peg for each disk, in `disk_order`.
//! A peg that does not exist gives HANOI_INVALID_PUZZLE, and the message names its row. After a
//! failure, an array for the results may have been written in part.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::{Error, Limits, Oracle, Rows};

use crate::boundary::{
    ListOut, Outcome, TextOut, array, boxed, give, given, guard, reachable, small,
};
use crate::options::{hanoi_options, limits};
use crate::puzzle::hanoi_puzzle;
use crate::state::{hanoi_move, hanoi_state, read_order};
use crate::status::hanoi_status;

/// Distances and best moves from any number of states to one goal. It keeps what it has searched,
/// which makes it faster and never changes a value.
///
/// Free it with hanoi_oracle_free. Threads may share it.
pub struct hanoi_oracle(Oracle);

/// Makes an oracle for the puzzle's rules and goal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_oracle_new(
    puzzle: Option<&hanoi_puzzle>,
    oracle_out: Option<&mut MaybeUninit<*mut hanoi_oracle>>,
) -> hanoi_status {
    give(oracle_out, "oracle_out", || {
        Ok(boxed(hanoi_oracle(Oracle::new(&given(puzzle, "puzzle")?.0))))
    })
}

/// Frees an oracle.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_oracle_free(oracle: Option<Box<hanoi_oracle>>) {
    drop(oracle);
}

/// The fewest moves from `state` to the goal, or HANOI_NONE if it is out of reach.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_oracle_distance(
    oracle: Option<&hanoi_oracle>,
    state: Option<&hanoi_state>,
    options: Option<&hanoi_options>,
    distance_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(distance_out, "distance_out", || {
        small(
            &reachable(
                given(oracle, "oracle")?
                    .0
                    .distance_with(&given(state, "state")?.0, &limits(options))?,
            )?,
            "hanoi_oracle_distance",
        )
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_distance_decimal(
    oracle: Option<&hanoi_oracle>,
    state: Option<&hanoi_state>,
    options: Option<&hanoi_options>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(reachable(
            given(oracle, "oracle")?
                .0
                .distance_with(&given(state, "state")?.0, &limits(options))?,
        )?)
    })
}

/// Every move that begins a shortest way from `state`, sorted: none at the goal, or if it is out of
/// reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_hints(
    oracle: Option<&hanoi_oracle>,
    state: Option<&hanoi_state>,
    options: Option<&hanoi_options>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        out.put(
            given(oracle, "oracle")?
                .0
                .hints_with(&given(state, "state")?.0, &limits(options))?
                .into_iter()
                .map(Into::into),
        )
    })
}

/// Each row's distance, or -1 where the goal is out of reach. One that does not fit gives
/// HANOI_LIMIT_EXCEEDED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_distances(
    oracle: Option<&hanoi_oracle>,
    positions: *const u8,
    rows: usize,
    disk_order: c_int,
    options: Option<&hanoi_options>,
    distances_out: *mut i64,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        for_rows(
            oracle,
            (positions, rows, disk_order),
            options,
            (distances_out, "distances_out", 0),
            Oracle::write_distances,
        )
    })
}

/// Whether each move begins a shortest way. `mask_out` has rows * pegs * pegs elements, and a move
/// is at (row * pegs + source) * pegs + target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_hint_mask(
    oracle: Option<&hanoi_oracle>,
    positions: *const u8,
    rows: usize,
    disk_order: c_int,
    options: Option<&hanoi_options>,
    mask_out: *mut bool,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        for_rows(
            oracle,
            (positions, rows, disk_order),
            options,
            (mask_out, "mask_out", 2),
            Oracle::write_hint_mask,
        )
    })
}

/// The same for whether each move may be made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_legal_mask(
    oracle: Option<&hanoi_oracle>,
    positions: *const u8,
    rows: usize,
    disk_order: c_int,
    options: Option<&hanoi_options>,
    mask_out: *mut bool,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        for_rows(
            oracle,
            (positions, rows, disk_order),
            options,
            (mask_out, "mask_out", 2),
            Oracle::write_legal_mask,
        )
    })
}

/// Every state's distance, by hanoi_state_index, or -1 where the goal is out of reach. A buffer that
/// is too small is left as it was, and asking for the size takes no search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_table(
    oracle: Option<&hanoi_oracle>,
    options: Option<&hanoi_options>,
    buffer: *mut i32,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let (oracle, limits) = (&given(oracle, "oracle")?.0, &limits(options));
        // SAFETY: the header's conventions.
        let mut out = unsafe { ListOut::new(buffer, capacity, count_out) }?;
        let states = oracle.table_length::<i32>(limits)?;
        if let Some(table) = out.blank(states, -1) {
            oracle.write_table(table, limits)?;
        }
        out.finish(states)
    })
}

/// How many states lie 0, 1, 2 and more moves from the goal. Asking for the size first does the work
/// twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_oracle_layers(
    oracle: Option<&hanoi_oracle>,
    options: Option<&hanoi_options>,
    buffer: *mut u64,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::counted(buffer, capacity, count_out) }?;
        out.put(given(oracle, "oracle")?.0.layers_with(&limits(options))?.into_iter())
    })
}

/// The body of a function of many rows. Each has a result for every choice of `pegs_named` pegs.
///
/// # Safety
///
/// The header's conventions.
unsafe fn for_rows<T: Copy + Default>(
    oracle: Option<&hanoi_oracle>,
    (positions, count, disk_order): (*const u8, usize, c_int),
    options: Option<&hanoi_options>,
    (out, name, pegs_named): (*mut T, &str, u32),
    write: fn(&Oracle, Rows, &mut [T], &Limits) -> Result<(), Error>,
) -> Outcome {
    let (oracle, order) = (&given(oracle, "oracle")?.0, read_order(disk_order)?);
    let cells = count.saturating_mul(oracle.rules().pegs().pow(pegs_named));
    let length = count.saturating_mul(oracle.goal().disks());
    // SAFETY: the caller's promise.
    let (positions, mut out) =
        unsafe { (array(positions, length, "positions")?, ListOut::exactly(out, cells, name)?) };
    let cells = out.blank(cells, T::default()).unwrap_or_default();
    Ok(write(oracle, Rows { positions, count, order }, cells, &limits(options))?)
}
