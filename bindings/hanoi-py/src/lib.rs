//! The private module `hanoi._hanoi`. It converts arguments and errors; the core does the rest.
//!
//! Doc comments on what Python sees are its docstrings. The types are in python/hanoi/_hanoi.pyi.

mod args;
mod arrays;
mod attempts;
mod blocks;
mod check;
mod classes;
mod error;
mod exclusive;
mod game;
mod generate;
mod oracle;
mod puzzle;
mod report;
mod rules;
mod solution;
mod state;
mod text;
mod textbook;
mod values;
mod work;

use pyo3::prelude::*;

// Threads may share an iterator only because the GIL guards `itertools.chain`.
#[pymodule(gil_used = true)]
mod _hanoi {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        blocks::Blocks,
        classes::{Puzzle, Rules, Solution, State},
        game::{Game, restore_game},
        generate::generate,
        oracle::Oracle,
        puzzle::{restore_puzzle, solve},
        solution::restore_solution,
        text::Chunks,
        textbook::{calls, recursive, three_stacks},
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// Run the `hanoi` command, and return its exit status. The program's name comes first.
    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| hanoi_cli::run(args))
    }
}
