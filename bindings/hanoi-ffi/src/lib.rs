//! libhanoi: the Tower of Hanoi, exactly. Shortest solutions between any two states under any
//! rules, any move of them at once, hints, a checker for answers, and a generator of puzzles.
//!
//! Link with `pkg-config --cflags --libs hanoi`, or in CMake with `find_package(hanoi)` and the
//! target `hanoi::hanoi`. These conventions hold for every function.
//!
//! Numbers   Disks count from 1, the smallest. Pegs and move indexes count from 0. In text, pegs
//!           are A, B, C and so on.
//! Errors    A function that can fail returns a hanoi_status. After any status but HANOI_OK,
//!           hanoi_last_error() says why, and no output has been written unless its text says so.
//! Pointers  A pointer may be NULL only where its text says so, or for an array of no elements;
//!           elsewhere NULL gives HANOI_NULL_POINTER. Any other pointer must be valid, and outputs
//!           must not overlap inputs or each other. Inputs are copied, never kept.
//! Handles   A handle that you receive is yours: pass it once to the free function of its type.
//!           Freeing NULL does nothing. No handle depends on another, so free them in any order.
//! Text in   UTF-8, ending in NUL.
//! Text out  As snprintf does: at most `size` bytes go to `buffer`, the last of them NUL. Unless it
//!           is NULL, `needed_out` receives the size that the whole text needs, NUL included. Text
//!           that does not fit is cut between characters, and gives HANOI_BUFFER_TOO_SMALL. To ask
//!           for the size alone, pass NULL and 0: that gives HANOI_OK.
//! Lists out In the same way, at most `capacity` elements go to `buffer`, and `count_out` receives
//!           how many there are in all.
//! Counts    A count that does not fit uint64_t gives HANOI_OVERFLOW. The function of the same name
//!           ending in _decimal gives or takes counts of any size, as decimal text.
//! Threads   The library has no global state and needs no set-up. Any number of threads may use one
//!           handle at once through const pointers; a function that takes a handle without const
//!           needs it to itself. No thread of the library outlives a call, so fork() is safe.
//! Callbacks A callback runs on the calling thread, and may call any function here, but must not
//!           change or free a handle that the running call was given. It must return: longjmp out
//!           of it is undefined, and a C++ exception that leaves it aborts the program.
//! Memory    A search stays under its limit (hanoi_options_set_max_memory). If the system refuses a
//!           small allocation, the program aborts.
//! Releases  Functions, constants and struct layouts never change. Later releases may add
//!           functions and statuses, raise limits, reword messages, and choose another of several
//!           shortest solutions.

// The comments on public items are the C manual: tests/header.rs makes include/hanoi.h from them,
// a section for each public module, in the order below. So types have their C names, and the
// conditions of safety stand once, above. `Option<&T>` is a pointer that C may leave NULL.
#![allow(non_camel_case_types, clippy::missing_safety_doc, clippy::doc_overindented_list_items)]

#[cfg(panic = "abort")]
compile_error!("libhanoi turns a panic into a status, so it must be built with panic = \"unwind\"");

mod boundary;

pub mod status;

pub mod labels;

pub mod options;

pub mod state;

pub mod puzzle;

pub mod solution;

pub mod moves;

pub mod check;

pub mod report;

pub mod replay;

pub mod game;

pub mod oracle;

pub mod generator;

pub mod exchange;
