//! Reports
//!
//! A field that has no value gives HANOI_NONE: a fault when there is none, a distance when there is
//! no way, or whatever needs a search past the memory limit. The verdict never needs a search.

use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::{Fault, Note, NoteKind, Reason, Report, Verdict};

use self::{hanoi_note_kind::*, hanoi_reason::*, hanoi_verdict::*};
use crate::boundary::{Failure, Outcome, TextOut, give, given, guard, known, last_reason, small};
use crate::check::hanoi_report;
use crate::state::{give_state, hanoi_state};
use crate::status::hanoi_status::{self, HANOI_INTERNAL_ERROR, HANOI_OUT_OF_RANGE};

const NEEDS_SEARCH: &str = "it needs a search past the limit: see hanoi_options_set_max_memory";
const NO_DISTANCE: &str = "either no way leads to the goal, or finding one needs a search past \
    the limit: see hanoi_options_set_max_memory";

/// Each value of one of the core's enums, with its number and its name in C.
type Spellings<Ours, Theirs> = [(Ours, Theirs, &'static CStr)];

/// How an answer ends.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum hanoi_verdict {
    /// Every move is legal, and they end at the goal.
    HANOI_VERDICT_SOLVED = 1,
    /// Every move is legal, and they end elsewhere.
    HANOI_VERDICT_INCOMPLETE = 2,
    /// A move breaks the rules.
    HANOI_VERDICT_ILLEGAL = 3,
    /// From some point on, the text cannot be read as moves.
    HANOI_VERDICT_UNREADABLE = 4,
}

const VERDICTS: &Spellings<Verdict, hanoi_verdict> = &[
    (Verdict::Solved, HANOI_VERDICT_SOLVED, c"solved"),
    (Verdict::Incomplete, HANOI_VERDICT_INCOMPLETE, c"incomplete"),
    (Verdict::Illegal, HANOI_VERDICT_ILLEGAL, c"illegal"),
    (Verdict::Unreadable, HANOI_VERDICT_UNREADABLE, c"unreadable"),
];

/// Why a move is illegal, which is the first of these that applies; or, from HANOI_REASON_NO_MOVES
/// on, why text is unreadable.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum hanoi_reason {
    /// The puzzle has no such peg.
    HANOI_REASON_NO_SUCH_PEG = 1,
    /// The puzzle has no such disk.
    HANOI_REASON_NO_SUCH_DISK = 2,
    /// The source is the target.
    HANOI_REASON_SAME_PEG = 3,
    /// The source holds no disk.
    HANOI_REASON_EMPTY_PEG = 4,
    /// Another disk is on top of the source.
    HANOI_REASON_WRONG_DISK = 5,
    /// The rules allow no move from this source to this target.
    HANOI_REASON_FORBIDDEN_BY_RULES = 6,
    /// The disk would land on a smaller one.
    HANOI_REASON_LARGER_ON_SMALLER = 7,
    /// The text holds no move.
    HANOI_REASON_NO_MOVES = 8,
    /// Something meant as a move cannot be read, or is cut off.
    HANOI_REASON_BAD_MOVE = 9,
    /// Numbered pegs could count from 0 or from 1: set a peg base.
    HANOI_REASON_AMBIGUOUS = 10,
}

const REASONS: &Spellings<Reason, hanoi_reason> = &[
    (Reason::NoSuchPeg, HANOI_REASON_NO_SUCH_PEG, c"no_such_peg"),
    (Reason::NoSuchDisk, HANOI_REASON_NO_SUCH_DISK, c"no_such_disk"),
    (Reason::SamePeg, HANOI_REASON_SAME_PEG, c"same_peg"),
    (Reason::EmptyPeg, HANOI_REASON_EMPTY_PEG, c"empty_peg"),
    (Reason::WrongDisk, HANOI_REASON_WRONG_DISK, c"wrong_disk"),
    (Reason::ForbiddenByRules, HANOI_REASON_FORBIDDEN_BY_RULES, c"forbidden_by_rules"),
    (Reason::LargerOnSmaller, HANOI_REASON_LARGER_ON_SMALLER, c"larger_on_smaller"),
    (Reason::NoMoves, HANOI_REASON_NO_MOVES, c"no_moves"),
    (Reason::BadMove, HANOI_REASON_BAD_MOVE, c"bad_move"),
    (Reason::Ambiguous, HANOI_REASON_AMBIGUOUS, c"ambiguous"),
];

/// What an answer claims wrongly. A note changes no verdict and no score.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum hanoi_note_kind {
    /// It states a number of moves that is not the number written.
    HANOI_NOTE_WRONG_TOTAL = 1,
    /// It prints a state after a move that is not the board.
    HANOI_NOTE_WRONG_STATE = 2,
}

const NOTE_KINDS: &Spellings<NoteKind, hanoi_note_kind> = &[
    (NoteKind::WrongTotal, HANOI_NOTE_WRONG_TOTAL, c"wrong_total"),
    (NoteKind::WrongState, HANOI_NOTE_WRONG_STATE, c"wrong_state"),
];

/// The name of a verdict in every language, such as "solved", or "unknown". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_verdict_name(verdict: c_int) -> *const c_char {
    VERDICTS.iter().find(|row| row.1 as c_int == verdict).map_or(c"unknown", |row| row.2).as_ptr()
}

/// The name of a reason in every language, such as "empty_peg", or "unknown". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_reason_name(reason: c_int) -> *const c_char {
    REASONS.iter().find(|row| row.1 as c_int == reason).map_or(c"unknown", |row| row.2).as_ptr()
}

/// The name of a note's kind in every language, such as "wrong_total", or "unknown". The text is
/// static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_note_kind_name(kind: c_int) -> *const c_char {
    NOTE_KINDS.iter().find(|row| row.1 as c_int == kind).map_or(c"unknown", |row| row.2).as_ptr()
}

/// The hanoi_reason of this thread's last call to return other than HANOI_OK, if that gave
/// HANOI_ILLEGAL_MOVE, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_last_reason() -> c_int {
    reason_number(last_reason())
}

/// The hanoi_reason, or 0 for none.
pub(crate) fn reason_number(reason: Option<Reason>) -> c_int {
    REASONS.iter().find(|row| Some(row.0) == reason).map_or(0, |row| row.1 as c_int)
}

/// How the answer ends.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_verdict(
    report: Option<&hanoi_report>,
    verdict_out: Option<&mut MaybeUninit<hanoi_verdict>>,
) -> hanoi_status {
    give(verdict_out, "verdict_out", || number(VERDICTS, fields(report)?.verdict))
}

/// Whether the verdict is HANOI_VERDICT_SOLVED.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_solved(
    report: Option<&hanoi_report>,
    solved_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(solved_out, "solved_out", || Ok(fields(report)?.solved))
}

/// Whether it is solved with no excess.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_optimal(
    report: Option<&hanoi_report>,
    optimal_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(optimal_out, "optimal_out", || known(fields(report)?.optimal, NEEDS_SEARCH))
}

/// From 0 to 1. Any solved answer beats any unsolved one, and only a shortest scores 1.
///
///     solved     0.5 + 0.5 * distance / valid_moves, or 1 for no moves
///     otherwise  0.5 * max(0, distance - distance_left) / max(distance, valid_moves + 1),
///                or 0 if the goal is out of reach
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_score(
    report: Option<&hanoi_report>,
    score_out: Option<&mut MaybeUninit<f64>>,
) -> hanoi_status {
    give(score_out, "score_out", || known(fields(report)?.score, NEEDS_SEARCH))
}

/// From 0 to 1, and never HANOI_NONE: the score, or for a puzzle too large to search an estimate
/// that needs no search. By either, a solved answer beats any unsolved one.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_reward(
    report: Option<&hanoi_report>,
    reward_out: Option<&mut MaybeUninit<f64>>,
) -> hanoi_status {
    give(reward_out, "reward_out", || Ok(fields(report)?.reward))
}

/// Whether the reward is the score. The puzzle and the limit on memory alone decide it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_reward_exact(
    report: Option<&hanoi_report>,
    exact_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(exact_out, "exact_out", || Ok(fields(report)?.reward_exact))
}

/// How many moves were replayed.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_valid_moves(
    report: Option<&hanoi_report>,
    moves_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(moves_out, "moves_out", || Ok(fields(report)?.valid_moves))
}

/// Makes the state that they led to.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_state(
    report: Option<&hanoi_report>,
    state_out: Option<&mut MaybeUninit<*mut hanoi_state>>,
) -> hanoi_status {
    give_state(state_out, || Ok(fields(report)?.state.clone()))
}

/// The index of the move at fault.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_fault_index(
    report: Option<&hanoi_report>,
    index_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(index_out, "index_out", || Ok(fault(report)?.index))
}

/// For text: its line, counted from 1.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_fault_line(
    report: Option<&hanoi_report>,
    line_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(line_out, "line_out", || known(fault(report)?.line, "the fault is on no line of text"))
}

/// The kind of fault.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_fault_reason(
    report: Option<&hanoi_report>,
    reason_out: Option<&mut MaybeUninit<hanoi_reason>>,
) -> hanoi_status {
    give(reason_out, "reason_out", || number(REASONS, fault(report)?.reason))
}

/// What is wrong, in words that name the disks and pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_fault_message(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { TextOut::new(buffer, size, needed_out) }?.put(&fault(report)?.message))
}

/// The index of the first valid move that did not bring the goal one closer.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_first_wasted(
    report: Option<&hanoi_report>,
    index_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(index_out, "index_out", || {
        known(fields(report)?.first_wasted, "no move is known to be wasted")
    })
}

/// Whether the goal can still be reached from the report's state.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_reachable(
    report: Option<&hanoi_report>,
    reachable_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(reachable_out, "reachable_out", || known(fields(report)?.reachable, NEEDS_SEARCH))
}

/// The fewest moves from the start to the goal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_distance(
    report: Option<&hanoi_report>,
    distance_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(distance_out, "distance_out", || {
        small(known(fields(report)?.distance.as_ref(), NO_DISTANCE)?, "hanoi_report_distance")
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_distance_decimal(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(known(fields(report)?.distance.as_ref(), NO_DISTANCE)?)
    })
}

/// The fewest moves from the report's state to the goal.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_distance_left(
    report: Option<&hanoi_report>,
    distance_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(distance_out, "distance_out", || {
        small(
            known(fields(report)?.distance_left.as_ref(), NO_DISTANCE)?,
            "hanoi_report_distance_left",
        )
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_distance_left_decimal(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(known(fields(report)?.distance_left.as_ref(), NO_DISTANCE)?)
    })
}

/// valid_moves + distance_left - distance.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_excess(
    report: Option<&hanoi_report>,
    excess_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(excess_out, "excess_out", || {
        small(known(fields(report)?.excess.as_ref(), NO_DISTANCE)?, "hanoi_report_excess")
    })
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_excess_decimal(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let out = unsafe { TextOut::new(buffer, size, needed_out) }?;
        out.put(known(fields(report)?.excess.as_ref(), NO_DISTANCE)?)
    })
}

/// For text: the first and the last line that were read as moves, counted from 1.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_lines(
    report: Option<&hanoi_report>,
    first_out: Option<&mut MaybeUninit<u64>>,
    last_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| {
        let (first_out, last_out) = (given(first_out, "first_out")?, given(last_out, "last_out")?);
        let (first, last) = known(fields(report)?.lines, "no line of text was read as moves")?;
        first_out.write(first);
        last_out.write(last);
        Ok(())
    })
}

/// For text: how many characters, not bytes, precede the first move.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_offset(
    report: Option<&hanoi_report>,
    offset_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(offset_out, "offset_out", || known(fields(report)?.offset, "no text was read as moves"))
}

/// Whether the moves are in a model's thinking, as only those of hanoi_puzzle_check_each can be.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_in_thinking(
    report: Option<&hanoi_report>,
    in_thinking_out: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    give(in_thinking_out, "in_thinking_out", || Ok(fields(report)?.in_thinking))
}

/// For text that numbers its pegs: whether they were counted from 0 or from 1.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_peg_base(
    report: Option<&hanoi_report>,
    base_out: Option<&mut MaybeUninit<c_int>>,
) -> hanoi_status {
    give(base_out, "base_out", || {
        Ok(known(fields(report)?.peg_base, "no peg base was used")?.first().into())
    })
}

/// How many notes there are: at most the first of each kind.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_note_count(
    report: Option<&hanoi_report>,
    count_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    give(count_out, "count_out", || Ok(fields(report)?.notes.len()))
}

/// The kind of the note at `index`, counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_note_kind(
    report: Option<&hanoi_report>,
    index: usize,
    kind_out: Option<&mut MaybeUninit<hanoi_note_kind>>,
) -> hanoi_status {
    give(kind_out, "kind_out", || number(NOTE_KINDS, note(report, index)?.kind))
}

/// Its line, counted from 1.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_note_line(
    report: Option<&hanoi_report>,
    index: usize,
    line_out: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    give(line_out, "line_out", || Ok(note(report, index)?.line))
}

/// What is claimed, and what is true, in words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_note_message(
    report: Option<&hanoi_report>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed_out: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { TextOut::new(buffer, size, needed_out) }?.put(&note(report, index)?.message))
}

fn note(report: Option<&hanoi_report>, index: usize) -> Outcome<&Note> {
    let notes = &fields(report)?.notes;
    notes.get(index).ok_or_else(|| {
        let message = format!("there is no note {index}: the report has {}", notes.len());
        Failure::new(HANOI_OUT_OF_RANGE, message)
    })
}

fn fields(report: Option<&hanoi_report>) -> Outcome<&Report> {
    Ok(&given(report, "report")?.0)
}

fn fault(report: Option<&hanoi_report>) -> Outcome<&Fault> {
    known(fields(report)?.fault.as_ref(), "the answer has no fault")
}

fn number<Ours: PartialEq + std::fmt::Display, Theirs: Copy>(
    table: &Spellings<Ours, Theirs>,
    value: Ours,
) -> Outcome<Theirs> {
    table.iter().find(|row| row.0 == value).map(|row| row.1).ok_or_else(|| {
        let message = format!("a bug in libhanoi, please report it: {value} has no number in C");
        Failure::new(HANOI_INTERNAL_ERROR, message)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_those_of_the_core() {
        assert!(VERDICTS.iter().all(|row| row.2.to_str() == Ok(row.0.as_str())));
        assert!(NOTE_KINDS.iter().all(|row| row.2.to_str() == Ok(row.0.as_str())));
        assert!(REASONS.iter().all(|row| row.2.to_str() == Ok(row.0.as_str())));
    }
}
