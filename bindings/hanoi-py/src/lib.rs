//! The private module `hanoi._hanoi`. It converts arguments and errors; the core does the rest.
//!
//! Doc comments on what Python sees are its docstrings. The types are in python/hanoi/_hanoi.pyi.

mod answer;
mod args;
mod arrays;
mod blocks;
mod check;
mod classes;
mod dict;
mod error;
mod exclusive;
mod game;
mod generate;
mod json;
mod oracle;
mod puzzle;
mod report;
mod rules;
mod solution;
mod state;
mod steps;
mod text;
mod textbook;
mod values;
mod work;

use std::ffi::OsString;

use pyo3::exceptions::PyImportError;
use pyo3::ffi;
use pyo3::prelude::*;

#[pymodule(gil_used = false)]
fn _hanoi(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // Classes are kept once for the process, so this comes before any is made.
    // SAFETY: the thread is attached, as `module` proves, so it has an interpreter.
    if unsafe { ffi::PyInterpreterState_GetID(ffi::PyInterpreterState_Get()) } != 0 {
        return Err(PyImportError::new_err(
            "hanoi cannot be imported in a sub-interpreter: use threads or processes",
        ));
    }
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("PDDL_DOMAIN", hanoi_core::PDDL_DOMAIN)?;
    module.add_class::<blocks::Blocks>()?;
    module.add_class::<classes::Puzzle>()?;
    module.add_class::<classes::Rules>()?;
    module.add_class::<classes::Solution>()?;
    module.add_class::<classes::State>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<oracle::Oracle>()?;
    module.add_class::<report::Fault>()?;
    module.add_class::<report::Note>()?;
    module.add_class::<report::Report>()?;
    module.add_class::<text::Chunks>()?;
    for function in [
        wrap_pyfunction!(game::restore_game, module),
        wrap_pyfunction!(generate::generate, module),
        wrap_pyfunction!(puzzle::restore_puzzle, module),
        wrap_pyfunction!(puzzle::solve, module),
        wrap_pyfunction!(report::restore_record, module),
        wrap_pyfunction!(solution::restore_solution, module),
        wrap_pyfunction!(textbook::calls, module),
        wrap_pyfunction!(textbook::recursive, module),
        wrap_pyfunction!(textbook::three_stacks, module),
        wrap_pyfunction!(run_command, module),
    ] {
        module.add_function(function?)?;
    }
    Ok(())
}

/// Run the `hanoi` command, and return its exit status. The program's name comes first.
#[pyfunction]
fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| hanoi_cli::run(args))
}
