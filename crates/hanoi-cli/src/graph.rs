//! `hanoi layers` and `hanoi graph`: the whole state graph.

use std::io::Write;

use clap::{Args, ValueEnum};
use hanoi_core::{Move, Oracle, PegLetter, Rules, State};
use indicatif::HumanCount;

use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleArguments, SearchOptions};
use crate::output::Output;
use crate::progress::{ProgressLine, searching};

/// A list of this many states and their moves is already gigabytes long.
const MOST_LISTED: u64 = 1 << 24;

/// Count the states at each distance from the goal, as CSV
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi layers 5
  hanoi layers 12 --pegs 4 -o layers.csv
  hanoi layers --goal 3/2,1/ --rules cyclic")]
pub(crate) struct Layers {
    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

impl Layers {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let oracle = Oracle::new(&self.puzzle.builder().build()?);
        let mut output = self.output.open()?;
        let layers = searching(self.search.limits(), |limits| oracle.layers_with(limits))?;
        writeln!(output, "distance,states")?;
        for (distance, states) in layers.iter().enumerate() {
            writeln!(output, "{distance},{states}")?;
        }
        output.finish()?;
        Ok(Status::Done)
    }
}

/// Write every state and every move, or draw them
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi graph 3 --format svg -o triangle.svg
  hanoi graph 4 --rules adjacent --format svg -o every-state.svg
  hanoi graph 5 --pegs 4 --format csv -o moves.csv
  hanoi graph 2 --pegs 4 | neato -Tpdf -o graph.pdf")]
pub(crate) struct Graph {
    /// What to write
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: Medium,

    #[command(flatten)]
    output: OutputOption,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Medium {
    /// For Graphviz; undirected if every move can be undone
    #[default]
    Dot,
    /// A row for each move: from,to,disk,source,target
    Csv,
    /// On three pegs, the Sierpiński triangle with a shortest solution drawn through it
    Svg,
}

impl Graph {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let builder = self.puzzle.builder();
        let mut output = self.output.open()?;
        if self.format == Medium::Svg {
            output.write_all(hanoi_draw::graph_svg(&builder.build()?)?.as_bytes())?;
        } else {
            let (rules, start) = builder.build_start()?;
            let listing = Listing::new(rules, start.disks(), output.is_file())?;
            match self.format {
                Medium::Csv => listing.csv(&mut output)?,
                _ => listing.dot(&mut output)?,
            }
        }
        output.finish()?;
        Ok(Status::Done)
    }
}

/// A graph that is small enough to write out.
struct Listing {
    rules: Rules,
    disks: usize,
    states: u64,
    progress: ProgressLine,
}

impl Listing {
    fn new(rules: Rules, disks: usize, show_progress: bool) -> Result<Self, Failure> {
        let pegs = rules.pegs() as u64;
        let Some(states) = pegs.checked_pow(disks as u32).filter(|&all| all <= MOST_LISTED) else {
            let (most, disks) = (HumanCount(MOST_LISTED), MOST_LISTED.ilog(pegs));
            let message = format!(
                "too many states to list: the limit is {most}, which is {disks} disks on {pegs} pegs"
            );
            return Err(Failure::new(Status::PastLimit, message));
        };
        Ok(Self { rules, disks, states, progress: ProgressLine::bar(show_progress) })
    }

    fn csv(&self, output: &mut Output) -> Result<(), Failure> {
        writeln!(output, "from,to,disk,source,target")?;
        self.for_each_state(|from, moves| {
            for (made, to) in moves {
                let (source, target) = (PegLetter(made.source), PegLetter(made.target));
                writeln!(output, "\"{from}\",\"{to}\",{},{source},{target}", made.disk)?;
            }
            Ok(())
        })
    }

    fn dot(&self, output: &mut Output) -> Result<(), Failure> {
        let directed = self.rules.arcs().any(|(source, target)| !self.rules.allows(target, source));
        let (kind, link) = if directed { ("digraph", "->") } else { ("graph", "--") };
        writeln!(output, "{kind} hanoi {{")?;
        self.for_each_state(|from, moves| {
            writeln!(output, "  \"{from}\";")?;
            for (made, to) in moves.iter().filter(|(made, _)| directed || made.source < made.target)
            {
                writeln!(output, "  \"{from}\" {link} \"{to}\" [disk={}];", made.disk)?;
            }
            Ok(())
        })?;
        Ok(writeln!(output, "}}")?)
    }

    /// Gives each state's text, in the order of their indexes, with its moves and where they lead.
    fn for_each_state(
        &self,
        mut write: impl FnMut(&str, &[(Move, State)]) -> std::io::Result<()>,
    ) -> Result<(), Failure> {
        for index in 0..self.states {
            let state = State::from_index(index, self.disks, self.rules.pegs())?;
            let after = |made| state.apply(made, &self.rules).map(|after| (made, after));
            let moves = state.legal_moves(&self.rules)?.into_iter().map(after);
            write(&state.to_string(), &moves.collect::<Result<Vec<_>, _>>()?)?;
            if index % 1024 == 0 {
                let done = index as f64 / self.states as f64;
                self.progress.update(|| (done, format!("{} states", HumanCount(index))));
            }
        }
        Ok(())
    }
}
