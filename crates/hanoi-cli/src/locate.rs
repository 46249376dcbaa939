//! `hanoi locate`.

use std::io::Write;

use clap::Args;

use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleOptions, SearchOptions, amount};
use crate::progress::searching;
use crate::solve::note_if_unproved;

/// Print after how many moves of the solution a state occurs
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi locate 3/2,1/
  hanoi locate 3/2,1/ --rules adjacent
  hanoi locate 1222 --peg-base 1 --disk-order largest-first

Exit status: 0 the state is on the solution that `hanoi solve` prints; 1 it is not.")]
pub(crate) struct Locate {
    /// The state, with each stack bottom first
    state: String,

    /// How many disks [default: as many as the state shows]
    #[arg(short = 'n', long, value_parser = amount, allow_negative_numbers = true, help_heading = "Puzzle")]
    disks: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

impl Locate {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let (puzzle, state) = self.puzzle.builder(self.disks).build_around(self.state.as_str())?;
        let mut output = self.output.open()?;
        let solution = searching(self.search.limits(), |limits| puzzle.solve_with(limits))?;
        note_if_unproved(&solution);
        let absent = || Failure::new(Status::No, "the solution does not pass through this state");
        writeln!(output, "{}", solution.index_of(&state)?.ok_or_else(absent)?)?;
        output.finish()?;
        Ok(Status::Done)
    }
}
