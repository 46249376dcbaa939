//! `hanoi pddl`.

use std::io::Write;

use clap::{Args, Subcommand};
use hanoi_core::PDDL_DOMAIN;

use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleArguments};

/// Write a puzzle for a planner, in plain STRIPS
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi pddl domain -o domain.pddl
  hanoi pddl problem 4 --rules cyclic -o problem.pddl
  pyperplan domain.pddl problem.pddl && hanoi check -n 4 --rules cyclic problem.pddl.soln")]
pub(crate) struct Pddl {
    #[command(subcommand)]
    part: Part,
}

#[derive(Subcommand)]
enum Part {
    /// The one domain, for any rules and pegs
    Domain(OutputOption),
    /// A puzzle as a problem of that domain
    Problem {
        #[command(flatten)]
        puzzle: PuzzleArguments,

        #[command(flatten)]
        output: OutputOption,
    },
}

impl Pddl {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let (text, output) = match self.part {
            Part::Domain(output) => (PDDL_DOMAIN.to_owned(), output),
            Part::Problem { puzzle, output } => (puzzle.builder().build()?.to_pddl(), output),
        };
        let mut output = output.open()?;
        output.write_all(text.as_bytes())?;
        output.finish()?;
        Ok(Status::Done)
    }
}
