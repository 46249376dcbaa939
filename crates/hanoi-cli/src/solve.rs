//! `hanoi solve`, `hanoi count` and `hanoi hint`.

use std::io::Write;

use clap::{Args, ValueEnum};
use hanoi_core::__private::render_instead;
use hanoi_core::{Count, Format, Move, Names, PuzzleBuilder, Solution, Style, textbook};
use indicatif::BinaryBytes;

use crate::failure::{Failure, Status, note};
use crate::options::{OutputOption, PuzzleArguments, SearchOptions, format_name, set};
use crate::progress::{ProgressLine, searching};

/// A textbook method cannot jump, so it makes every move that it skips: this many in some seconds.
const MOST_SKIPPED_BY_HAND: u64 = 100_000_000;

/// Print the moves of a shortest solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi solve 3
  hanoi solve 3 --rules adjacent --from left --to middle --format words --total
  hanoi solve --start 3/2,1/ --goal 2,1/3/
  hanoi solve 64 --skip 1000000000000 --limit 5
  hanoi solve 10 --pegs 4 --format csv -o moves.csv
  hanoi solve 3 --names src,aux,dst --template '{step}: {source} => {target}'")]
pub(crate) struct Solve {
    /// How to write the moves
    #[arg(long, default_value = "text", value_parser = format_name(), ignore_case = true, help_heading = "Output")]
    format: Format,

    /// A line for each move, with {step}, {disk}, {source} and {target}
    #[arg(long, conflicts_with = "format", allow_hyphen_values = true, help_heading = "Output")]
    template: Option<String>,

    /// Your own names for the pegs; pairs and json keep their numbers
    #[arg(long, value_name = "a,b,c", help_heading = "Output")]
    names: Option<Names>,

    /// Leave out the first K moves; steps keep their numbers
    #[arg(long, value_name = "K", allow_negative_numbers = true, help_heading = "Output")]
    skip: Option<Count>,

    /// Print at most N moves
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Output")]
    limit: Option<Count>,

    /// End with the number of moves printed
    #[arg(long, help_heading = "Output")]
    total: bool,

    #[command(flatten)]
    output: OutputOption,

    /// Which solver makes the moves
    #[arg(long, value_enum, default_value_t)]
    method: Method,

    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    proof: ProofOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Method {
    #[default]
    Auto,
    Recursive,
    ThreeStacks,
}

#[derive(Args)]
struct ProofOptions {
    /// Search where only a best known solution is at hand: towers on five or more pegs
    #[arg(long, help_heading = "Search")]
    prove: bool,

    #[command(flatten)]
    search: SearchOptions,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle = set(self.puzzle.builder(), &self.names, PuzzleBuilder::names).build()?;
        let style = match &self.template {
            Some(template) => Style::template(template)?,
            None => Style::new(self.format),
        };
        let style = set(style, &self.names, Style::names).total(self.total);
        // Whatever can be refused is refused before a search that may be long.
        if let Some(names) = &self.names {
            names.for_pegs(puzzle.rules().pegs())?;
        }
        let by_hand: Option<Box<dyn Iterator<Item = Move> + Send + Sync>> = match self.method {
            Method::Auto => None,
            Method::Recursive => Some(Box::new(textbook::recursive(&puzzle)?)),
            Method::ThreeStacks => Some(Box::new(textbook::three_stacks(&puzzle)?)),
        };
        let mut output = self.output.open()?;

        let solution = searching(self.proof.search.limits(), |limits| {
            if self.proof.prove { puzzle.prove_with(limits) } else { puzzle.solve_with(limits) }
        })?;
        note_if_unproved(&solution);
        let skip = self.skip.unwrap_or_default();
        let stop = self.limit.map_or(solution.length().clone(), |limit| limit + &skip);
        let mut rendering = solution.range(&skip, stop).render(&style)?;
        if let Some(moves) = by_hand.filter(|_| rendering.remaining() > 0) {
            rendering = render_instead(rendering, moves.skip(skipped_by_hand(&skip)?));
        }

        let (progress, all) = (ProgressLine::bar(output.is_file()), rendering.remaining().to_f64());
        let mut written = 0;
        while let Some(chunk) = rendering.next_chunk() {
            output.write_all(chunk)?;
            written += chunk.len() as u64;
            let done = || 1.0 - rendering.remaining().to_f64() / all;
            progress.update(|| (done(), BinaryBytes(written).to_string()));
        }
        output.finish()?;
        Ok(Status::Done)
    }
}

fn skipped_by_hand(skip: &Count) -> Result<usize, Failure> {
    let skip = skip.to_u64().filter(|&skip| skip <= MOST_SKIPPED_BY_HAND);
    skip.map(|skip| skip as usize).ok_or_else(|| {
        let message = format!(
            "a textbook method makes every move that it skips, so --skip may be at most \
             {MOST_SKIPPED_BY_HAND}; --method auto jumps any distance"
        );
        Failure::new(Status::PastLimit, message)
    })
}

/// Says so, if the solution is only the best known.
pub(crate) fn note_if_unproved(solution: &Solution) {
    if !solution.proved_optimal() {
        note(
            "this is the best known solution (Frame-Stewart); on five or more pegs it is not \
             proved shortest. To search for a proof, give --prove to solve or count",
        );
    }
}

/// Print the number of moves in the solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi count 64
  hanoi count 20 --rules adjacent
  hanoi count --start CBB --goal BCC --disk-order largest-first
  hanoi count 8 --pegs 5 --prove
  hanoi count 10 --pegs 4 --ways")]
pub(crate) struct Length {
    /// Print how many shortest solutions there are instead
    #[arg(long)]
    ways: bool,

    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    proof: ProofOptions,

    #[command(flatten)]
    output: OutputOption,
}

impl Length {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.puzzle.builder().build()?;
        let mut output = self.output.open()?;
        let limits = self.proof.search.limits();
        let count = match puzzle.best_known().filter(|_| !self.proof.prove) {
            _ if self.ways => searching(limits, |limits| puzzle.count_shortest_with(limits))?,
            Some(solution) => {
                note_if_unproved(&solution);
                solution.length().clone()
            }
            None => searching(limits, |limits| puzzle.distance_with(limits))?,
        };
        writeln!(output, "{count}")?;
        output.finish()?;
        Ok(Status::Done)
    }
}

/// Print every move that begins a shortest solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi hint 5
  hanoi hint --start 4,1/3/2
  hanoi hint --start 4,1/3/2 --goal B --rules cyclic")]
pub(crate) struct Hint {
    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

impl Hint {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.puzzle.builder().build()?;
        let mut output = self.output.open()?;
        let hints = searching(self.search.limits(), |limits| puzzle.hints_with(limits))?;
        if hints.is_empty() {
            note("the start is the goal, so there is no move to make");
        }
        for hint in hints {
            writeln!(output, "{hint}")?;
        }
        output.finish()?;
        Ok(Status::Done)
    }
}
