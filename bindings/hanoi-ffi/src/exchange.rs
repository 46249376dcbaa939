//! Puzzles to and from other programs

use std::ffi::{CString, c_char, c_int, c_void};
use std::mem::MaybeUninit;

use hanoi_core::{DictValue, PDDL_DOMAIN, Puzzle};

use crate::boundary::{Outcome, TextOut, array, given, guard, optional_text, stopped, text};
use crate::puzzle::{give_puzzle, hanoi_puzzle};
use crate::status::hanoi_status;

/// Hears one key and its value, which last until it returns. Nonzero stops the run.
pub type hanoi_entry_fn = Option<
    unsafe extern "C-unwind" fn(
        user: *mut c_void,
        key: *const c_char,
        value: *const c_char,
    ) -> c_int,
>;

/// Makes a puzzle from a row of `count` cells and their column names, as `hanoi batch` does. It
/// reads disks, pegs, rules, start, goal, peg_base and names. A value may be NULL or blank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_from_dict(
    keys: *const *const c_char,
    values: *const *const c_char,
    count: usize,
    puzzle_out: Option<&mut MaybeUninit<*mut hanoi_puzzle>>,
) -> hanoi_status {
    give_puzzle(puzzle_out, || {
        // SAFETY: the header's conventions.
        let row = unsafe {
            let entries = array(keys, count, "keys")?.iter().zip(array(values, count, "values")?);
            let read = entries.map(|(&key, &value)| {
                Ok((text(key, "keys[i]")?, optional_text(value, "values[i]")?.unwrap_or_default()))
            });
            read.collect::<Outcome<Vec<_>>>()?
        };
        Ok(Puzzle::from_dict(row)?)
    })
}

/// Calls `on_entry` with `user` for disks, pegs, rules, start and goal, as `hanoi generate` writes
/// them. Gives HANOI_STOPPED if it returned nonzero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_to_dict(
    puzzle: Option<&hanoi_puzzle>,
    on_entry: hanoi_entry_fn,
    user: *mut c_void,
) -> hanoi_status {
    guard(|| {
        let (puzzle, on_entry) = (given(puzzle, "puzzle")?, given(on_entry, "on_entry")?);
        puzzle.0.to_dict().into_iter().try_for_each(|(key, value)| {
            let [key, value] =
                [key.to_owned(), cell(&value)].map(|text| CString::new(text).unwrap_or_default());
            // SAFETY: the header's conventions.
            let stop = unsafe { on_entry(user, key.as_ptr(), value.as_ptr()) } != 0;
            if stop { Err(stopped()) } else { Ok(()) }
        })
    })
}

fn cell(value: &DictValue) -> String {
    match value {
        DictValue::Text(text) => text.clone(),
        DictValue::List(items) => {
            format!("[{}]", items.iter().map(cell).collect::<Vec<_>>().join(","))
        }
        number => number.to_string(),
    }
}

/// The one PDDL domain: plain STRIPS, for any rules and pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_pddl_domain(
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { TextOut::new(buffer, size, needed_out) }?.put(PDDL_DOMAIN))
}

/// The puzzle as a problem of that domain. hanoi_puzzle_check reads its plans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_to_pddl(
    puzzle: Option<&hanoi_puzzle>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(given(puzzle, "puzzle")?.0.to_pddl())
    })
}
