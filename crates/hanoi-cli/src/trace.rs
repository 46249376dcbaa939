//! `hanoi trace`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use hanoi_core::textbook::{self, Calls, Candidate, Event, EventKind, Outcome, ThreeStacks};
use hanoi_core::{Error, Names, PegLetter, Puzzle, PuzzleBuilder};
use indicatif::HumanCount;

use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleArguments, set};
use crate::output::Output;
use crate::progress::ProgressLine;

/// Show a textbook method at work: the recursion's calls, or the three stacks
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi trace 3
  hanoi trace 2 --rules adjacent
  hanoi trace 2 --rules adjacent --method three-stacks
  hanoi trace 64 | head -n 100")]
pub(crate) struct Trace {
    /// Which method to follow
    #[arg(long, value_enum, default_value_t)]
    method: Method,

    /// Your own names for the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Output")]
    names: Option<Names>,

    #[command(flatten)]
    output: OutputOption,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Method {
    /// Each call, move and return: a tower on three pegs, under classic or adjacent rules
    #[default]
    Recursive,
    /// The stacks and the four candidate moves at each step: --rules adjacent, from end to end
    ThreeStacks,
}

impl Trace {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle = set(self.puzzle.builder(), &self.names, PuzzleBuilder::names).build()?;
        if let Some(names) = &self.names {
            names.for_pegs(puzzle.rules().pegs())?;
        }
        let letters = [0, 1, 2].map(|peg| PegLetter(peg).to_string());
        let names = self.names.as_ref().map_or(&letters[..], Names::as_slice);
        let mut output = self.output.open()?;
        let moves = match self.method {
            Method::Recursive => {
                let calls = textbook::calls(&puzzle).map_err(unsuited("hanoi trace 3"))?;
                write_calls(calls, names, Steps::new(&puzzle, &output)?, &mut output)?
            }
            Method::ThreeStacks => {
                let example = "hanoi trace 3 --rules adjacent --method three-stacks";
                let solver = textbook::three_stacks(&puzzle).map_err(unsuited(example))?;
                write_stacks(solver, names, Steps::new(&puzzle, &output)?, &mut output)?
            }
        };
        writeln!(output, "Total: {moves} move{}", if moves == 1 { "" } else { "s" })?;
        output.finish()?;
        Ok(Status::Done)
    }
}

fn unsuited(example: &str) -> impl Fn(Error) -> Failure {
    move |error| {
        Failure::bad_input(format!(
            "{error}. Try `{example}`, or `hanoi show --format html`, which steps through any puzzle"
        ))
    }
}

/// Counts the moves written, and shows their progress when they go to a file.
struct Steps {
    made: u64,
    all: f64,
    progress: ProgressLine,
}

impl Steps {
    fn new(puzzle: &Puzzle, output: &Output) -> Result<Self, Error> {
        Ok(Self {
            made: 0,
            all: puzzle.distance()?.to_f64(),
            progress: ProgressLine::bar(output.is_file()),
        })
    }

    /// The number of the next move.
    fn advance(&mut self) -> u64 {
        self.made += 1;
        if self.made.is_multiple_of(1024) {
            let message = || format!("{} moves", HumanCount(self.made));
            self.progress.update(|| (self.made as f64 / self.all, message()));
        }
        self.made
    }
}

/// Writes the recursion as a tree, and returns the number of moves.
fn write_calls(
    calls: Calls,
    names: &[String],
    mut steps: Steps,
    out: &mut impl Write,
) -> io::Result<u64> {
    // For each open call, the moves that each of its finished statements made.
    let mut terms: Vec<Vec<u64>> = Vec::new();
    let indents = "  ".repeat(hanoi_core::MAX_DISKS);
    for Event { kind, depth, disks, source, target, moves, .. } in calls {
        let (source, target) = (&names[usize::from(source)], &names[usize::from(target)]);
        let indent = &indents[..2 * depth];
        match kind {
            EventKind::Enter => {
                terms.push(Vec::new());
                writeln!(out, "{indent}hanoi({disks}, {source} -> {target})")?;
            }
            EventKind::Move => {
                let step = steps.advance();
                terms[depth].push(1);
                writeln!(out, "{indent}  {step}. Move disk {disks} from {source} to {target}")?;
            }
            EventKind::Return => {
                write!(out, "{indent}return {moves}")?;
                let own = terms.pop().filter(|own| own.len() > 1).unwrap_or_default();
                for (index, term) in own.iter().enumerate() {
                    write!(out, " {} {term}", if index == 0 { '=' } else { '+' })?;
                }
                writeln!(out)?;
                if let Some(caller) = terms.last_mut() {
                    caller.push(moves);
                }
            }
            _ => {}
        }
    }
    Ok(steps.made)
}

/// Writes the stacks and the candidates before each move, and returns the number of moves.
fn write_stacks(
    mut solver: ThreeStacks,
    names: &[String],
    mut steps: Steps,
    out: &mut impl Write,
) -> io::Result<u64> {
    loop {
        for (peg, (name, stack)) in names.iter().zip(solver.stacks()).enumerate() {
            write!(out, "{}{name}: {stack:?}", if peg == 0 { "" } else { "  " })?;
        }
        writeln!(out)?;
        let tops = solver.stacks().each_ref().map(|stack| stack.last().copied().unwrap_or(0));
        let candidates = solver.candidates();
        if solver.next().is_none() {
            return Ok(steps.made);
        }
        let step = steps.advance();
        for Candidate { source, target, outcome, .. } in candidates {
            let [(source, disk), (target, below)] =
                [source, target].map(|peg| (&names[usize::from(peg)], tops[usize::from(peg)]));
            write!(out, "  {source} -> {target}  ")?;
            match outcome {
                Outcome::Chosen => {
                    writeln!(out, "yes: {step}. Move disk {disk} from {source} to {target}")
                }
                Outcome::EmptySource => writeln!(out, "no:  {source} is empty"),
                Outcome::UndoesLast => writeln!(out, "no:  it would undo the last move"),
                Outcome::LargerOnSmaller => {
                    writeln!(out, "no:  disk {disk} is larger than disk {below}")
                }
                _ => writeln!(out, "no"),
            }?;
        }
    }
}
