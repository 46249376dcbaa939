//! The `hanoi` command as a library, so that the binary and the Python package run the same code.
//!
//! The command's flags are promised to users. This crate's Rust items are not.

#![forbid(unsafe_code)]

mod batch;
mod check;
mod escape;
mod extension;
mod failure;
mod generate;
mod graph;
mod input;
mod locate;
mod options;
mod output;
mod pddl;
mod pipe;
mod progress;
mod replay;
mod report_json;
mod safe_file;
mod show;
mod solve;
mod table;
mod trace;

use std::ffi::OsString;

use clap::{FromArgMatches, Parser, Subcommand};

use failure::{Failure, Status};
pub use safe_file::SafeFile;

/// The Tower of Hanoi, exactly: the shortest way between any two states under any rules.
#[derive(Parser)]
#[command(
    name = "hanoi",
    bin_name = "hanoi",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  hanoi solve 3                        the classic puzzle
  hanoi solve 3 --rules adjacent       every move goes through the middle peg
  hanoi count 64                       how many moves
  hanoi hint --start 3/2,1/            what to play next

Exit status: 0 done; 1 the answer is no; 2 bad usage, input or I/O; 3 past a limit."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Count(solve::Length),
    Hint(solve::Hint),
    Locate(locate::Locate),
    Show(show::Show),
    Trace(trace::Trace),
    Check(check::Check),
    Replay(replay::Replay),
    Generate(generate::Generate),
    Batch(batch::Batch),
    Layers(graph::Layers),
    Graph(graph::Graph),
    Pddl(pddl::Pddl),
}

impl Command {
    fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Locate(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Batch(command) => command.run(),
            Self::Layers(command) => command.run(),
            Self::Graph(command) => command.run(),
            Self::Pddl(command) => command.run(),
        }
    }
}

/// The command's flags and help. A test holds them to their listing.
pub fn definition() -> clap::Command {
    <Cli as clap::CommandFactory>::command()
}

/// Runs the command with these arguments, the program's name first, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let mut command = definition();
    let mut matches = command.try_get_matches_from_mut(&args);
    if let Some((name, given)) = matches.as_ref().ok().and_then(|it| it.subcommand()) {
        let subcommand = command.find_subcommand(name).expect("it was matched");
        match extension::chosen_format(subcommand, given) {
            Ok(Some(format)) => {
                let choose =
                    |it: clap::Command| it.mut_arg("format", |it| it.default_value(format));
                matches = definition().mut_subcommand(name, choose).try_get_matches_from(&args);
            }
            Ok(None) => {}
            Err(failure) => return failure.report() as u8,
        }
    }
    let status = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.command.run().unwrap_or_else(Failure::report),
        Err(usage) if usage.use_stderr() => {
            // It quotes the arguments, which may be the names of anyone's files.
            failure::tell(usage.to_string().trim_end(), &['\n']);
            Status::BadInput
        }
        Err(help) => {
            // Help that cannot be printed has no one to be reported to.
            let _ = help.print();
            Status::Done
        }
    };
    status as u8
}
