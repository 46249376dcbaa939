//! Moves and states
//!
//! Rules are text: "classic" (any peg to any other), "adjacent" (neighbours in a row), "cyclic" (A
//! to B to C to A), or the allowed moves themselves, as in "AB,BC,CA,BA". NULL means "classic".

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::{Attempt, Count, DiskOrder, Move, Rules, State};

use crate::boundary::{
    Failure, ListOut, Out, Outcome, TextOut, array, boxed, give, given, guard, natural,
    optional_text, small, text,
};
use crate::status::hanoi_status::{self, *};

/// The order of a board, which is an array with the peg of each disk: board[0] is the peg of disk
/// 1.
pub const HANOI_SMALLEST_FIRST: c_int = 1;

/// The other order: board[0] is the peg of the largest disk.
pub const HANOI_LARGEST_FIRST: c_int = 2;

/// One disk going from one peg to another. Four bytes, with no padding.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct hanoi_move {
    /// From 1, the smallest.
    pub disk: u16,
    /// The peg that it leaves, from 0.
    pub source: u8,
    /// The peg that it lands on, from 0.
    pub target: u8,
}

impl From<Move> for hanoi_move {
    #[inline]
    fn from(Move { disk, source, target }: Move) -> Self {
        Self { disk, source, target }
    }
}

impl From<hanoi_move> for Attempt {
    #[inline]
    fn from(hanoi_move { disk, source, target }: hanoi_move) -> Self {
        Move { disk, source, target }.into()
    }
}

/// Where every disk is. A state that exists is legal.
///
/// Free it with hanoi_state_free. It never changes, so threads may share it.
pub struct hanoi_state(pub(crate) State);

/// Reads a state as stacks, left to right and each bottom first: "3,2,1//", "[[3,2,1],[],[]]" or
/// "A: 3 2 1; B: ; C:".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_parse(
    stacks: *const c_char,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    give_state(state_out, || Ok(unsafe { text(stacks, "stacks") }?.parse()?))
}

/// Makes a state from a board of `disks` elements, each from 0 to `pegs` - 1. `disk_order` is
/// HANOI_SMALLEST_FIRST or HANOI_LARGEST_FIRST.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_from_pegs(
    board: *const c_int,
    disks: c_int,
    disk_order: c_int,
    pegs: c_int,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || {
        // SAFETY: the header's conventions.
        unsafe { read_board(board, "board", disks, disk_order, natural(pegs, "pegs")?) }
    })
}

/// Makes a state from a stack for each of `pegs` pegs: stacks[p] has heights[p] disks, bottom first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_from_stacks(
    stacks: *const *const c_int,
    heights: *const c_int,
    pegs: c_int,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || {
        // The core judges each number before so many elements are read.
        let pegs = State::tower(0, natural(pegs, "pegs")?, 0)?.pegs();
        // SAFETY: the header's conventions.
        let (stacks, heights) =
            unsafe { (array(stacks, pegs, "stacks")?, array(heights, pegs, "heights")?) };
        let stack = |(&stack, &height): (&*const c_int, &c_int)| {
            let height = State::tower(natural(height, "disks")?, pegs, 0)?.disks();
            // SAFETY: the header's conventions.
            Ok(unsafe { array(stack, height, "stacks[p]") }?
                .iter()
                .map(|&disk| disk.into())
                .collect())
        };
        Ok(State::from_numbers(
            &stacks.iter().zip(heights).map(stack).collect::<Outcome<Vec<_>>>()?,
        )?)
    })
}

/// Makes the state that has this hanoi_state_index.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_from_index(
    index: u64,
    disks: c_int,
    pegs: c_int,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || {
        Ok(State::from_index(index, natural(disks, "disks")?, natural(pegs, "pegs")?)?)
    })
}

/// The same for an index of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_from_index_decimal(
    index: *const c_char,
    disks: c_int,
    pegs: c_int,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || {
        // SAFETY: the header's conventions.
        let index: Count = unsafe { text(index, "index") }?.parse()?;
        Ok(State::from_index(index, natural(disks, "disks")?, natural(pegs, "pegs")?)?)
    })
}

/// Frees a state.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_free(state: Option<Box<hanoi_state>>) {
    drop(state);
}

/// The number of disks.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_disks(
    state: Option<&hanoi_state>,
    disks_out: Option<&mut MaybeUninit<c_int>>,
) -> hanoi_status {
    give(disks_out, "disks_out", || Ok(given(state, "state")?.0.disks() as c_int))
}

/// The number of pegs.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_pegs(
    state: Option<&hanoi_state>,
    pegs_out: Option<&mut MaybeUninit<c_int>>,
) -> hanoi_status {
    give(pegs_out, "pegs_out", || Ok(given(state, "state")?.0.pegs() as c_int))
}

/// The state's number: the sum over the disks of its peg times pegs to the power of disk - 1.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_index(
    state: Option<&hanoi_state>,
    index_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(index_out, "index_out", || small(&given(state, "state")?.0.index(), "hanoi_state_index"))
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_index_decimal(
    state: Option<&hanoi_state>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(given(state, "state")?.0.index())
    })
}

/// Whether two states have the same pegs, with the same disks on each.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_state_equal(
    state: Option<&hanoi_state>,
    other: Option<&hanoi_state>,
    equal_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(equal_out, "equal_out", || Ok(given(state, "state")?.0 == given(other, "other")?.0))
}

/// The state as text, as in "3/2,1/".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_to_text(
    state: Option<&hanoi_state>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { TextOut::new(buffer, size, needed_out) }?.put(&given(state, "state")?.0))
}

/// The state as a board, with an element for each disk. `count_out` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_to_pegs(
    state: Option<&hanoi_state>,
    disk_order: c_int,
    buffer: *mut c_int,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { ListOut::new(buffer, capacity, count_out) }?;
        out.put(
            given(state, "state")?.0.to_pegs(read_order(disk_order)?).into_iter().map(c_int::from),
        )
    })
}

/// Every move that the rules allow in this state, sorted: at most one for each pair of pegs, so 3
/// on three pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_legal_moves(
    state: Option<&hanoi_state>,
    rules: *const c_char,
    buffer: *mut hanoi_move,
    capacity: usize,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let state = &given(state, "state")?.0;
        // SAFETY: the header's conventions.
        let (out, rules) = unsafe {
            (ListOut::counted(buffer, capacity, count_out)?, read_rules(rules, Some(state.pegs()))?)
        };
        out.put(state.legal_moves(&rules)?.into_iter().map(Into::into))
    })
}

/// Makes the state that follows a move. On HANOI_ILLEGAL_MOVE, the message tells a player why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_apply(
    state: Option<&hanoi_state>,
    r#move: hanoi_move,
    rules: *const c_char,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    give_state(state_out, || unsafe { apply(state, r#move.into(), rules) })
}

/// The same for whichever disk is on top of `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_state_apply_pair(
    state: Option<&hanoi_state>,
    source: c_int,
    target: c_int,
    rules: *const c_char,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    let attempt = Attempt { disk: None, source: source.into(), target: target.into() };
    // SAFETY: the header's conventions.
    give_state(state_out, || unsafe { apply(state, attempt, rules) })
}

/// # Safety
///
/// As for [`read_rules`].
unsafe fn apply(
    state: Option<&hanoi_state>,
    attempt: Attempt,
    rules: *const c_char,
) -> Outcome<State> {
    let state = &given(state, "state")?.0;
    // SAFETY: the caller's promise.
    Ok(state.apply(attempt, &unsafe { read_rules(rules, Some(state.pegs())) }?)?)
}

pub(crate) fn give_state(
    state_out: Out<*mut hanoi_state>,
    make: impl FnOnce() -> Outcome<State>,
) -> hanoi_status {
    give(state_out, "state_out", || make().map(hanoi_state).map(boxed))
}

/// # Safety
///
/// `rules` is NULL or a C string.
pub(crate) unsafe fn read_rules(rules: *const c_char, pegs: Option<usize>) -> Outcome<Rules> {
    // SAFETY: the caller's promise.
    Ok(Rules::parse(unsafe { optional_text(rules, "rules") }?.unwrap_or("classic"), pegs)?)
}

/// # Safety
///
/// `board` is NULL or has `disks` elements. A number past the limit is refused before any is read.
pub(crate) unsafe fn read_board(
    board: *const c_int,
    name: &str,
    disks: c_int,
    disk_order: c_int,
    pegs: usize,
) -> Outcome<State> {
    let (disks, order) = (natural(disks, "disks")?, read_order(disk_order)?);
    // The core judges the two numbers.
    State::tower(disks, pegs, 0)?;
    let narrow = |(index, &peg): (usize, &c_int)| {
        u8::try_from(peg).ok().filter(|&peg| usize::from(peg) < pegs).ok_or_else(|| {
            let message = format!("{name}[{index}] is {peg}, but the pegs are 0 to {}", pegs - 1);
            Failure::new(HANOI_INVALID_PUZZLE, message)
        })
    };
    // SAFETY: the caller's promise.
    let board = unsafe { array(board, disks, name) }?.iter().enumerate();
    Ok(State::from_pegs(&board.map(narrow).collect::<Outcome<Vec<u8>>>()?, order, pegs)?)
}

pub(crate) fn read_order(disk_order: c_int) -> Outcome<DiskOrder> {
    match disk_order {
        HANOI_SMALLEST_FIRST => Ok(DiskOrder::SmallestFirst),
        HANOI_LARGEST_FIRST => Ok(DiskOrder::LargestFirst),
        _ => Err(Failure::new(
            HANOI_INVALID_ARGUMENT,
            format!("disk_order is HANOI_SMALLEST_FIRST or HANOI_LARGEST_FIRST, not {disk_order}"),
        )),
    }
}
