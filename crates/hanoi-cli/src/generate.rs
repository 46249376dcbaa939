//! `hanoi generate`: distinct puzzles of a chosen difficulty, as JSON Lines.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::Args;
use hanoi_core::__private::generate_each;
use hanoi_core::{Count, DiskOrder, Generated, Generator, PegBase, Puzzle};
use indicatif::HumanCount;

use crate::batch::TableOptions;
use crate::failure::{Failure, Status, note};
use crate::options::{OutputOption, PuzzleOptions, RuleOptions, SearchOptions, amount, set};
use crate::output::Overlap;
use crate::progress::ProgressLine;

/// Make distinct, solvable puzzles, as JSON Lines
///
/// The same options and seed give the same puzzles everywhere and in every release. If there are
/// not as many as asked for, none is written.
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi generate 8 --count 1000 --distance 10..40 -o train.jsonl
  hanoi generate 8 --count 200 --distance 10..40 --exclude train.jsonl -o test.jsonl
  hanoi generate 6 --count 50 --rules cyclic --all-disks --seed 7
  hanoi generate 5 --count 20 --distance 12 --goal C")]
pub(crate) struct Generate {
    /// How many disks, 0 to 4096
    #[arg(value_parser = amount, allow_negative_numbers = true)]
    disks: usize,

    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = amount, allow_negative_numbers = true)]
    count: usize,

    /// The fewest moves: exactly D, or from MIN to MAX inclusive [default: any but 0]
    #[arg(long, value_name = "D|MIN..MAX", value_parser = range, allow_negative_numbers = true)]
    distance: Option<(Count, Count)>,

    /// Only puzzles whose largest disk must move
    #[arg(long)]
    all_disks: bool,

    /// Which puzzles: a number from 0 to 2^64 - 1
    #[arg(long, value_name = "S", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: u64,

    /// Leave out the puzzles of FILE, which generate wrote or batch can read; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    rules: RuleOptions,

    /// The goal of every puzzle: a peg or a state [default: any]
    #[arg(long, visible_alias = "to", value_name = "PEG|STATE", help_heading = "Puzzle")]
    goal: Option<String>,

    /// The number of the first peg, where the goal or an excluded table gives pegs as numbers
    #[arg(long, value_name = "0|1", help_heading = "Puzzle")]
    peg_base: Option<PegBase>,

    /// largest-first or smallest-first, where they give a peg for each disk
    #[arg(long, value_name = "ORDER", help_heading = "Puzzle")]
    disk_order: Option<DiskOrder>,

    #[command(flatten)]
    table: TableOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let generator = self.generator()?;
        let mut output = self.output.open()?;
        let (mut all, done, count) = (Vec::new(), Arc::new(AtomicUsize::new(0)), self.count);
        let (line, heard) = (ProgressLine::bar(true), Arc::clone(&done));
        let limits = self.search.limits().on_progress(move |progress| {
            line.update(|| {
                let done = heard.load(Relaxed);
                let mut message = format!("{} puzzles", HumanCount(done as u64));
                if progress.depth > 0 {
                    message += &format!(", searching {} moves deep", progress.depth);
                }
                (done as f64 / count as f64, message)
            });
            ControlFlow::Continue(())
        });
        generate_each(&generator, count, &limits, |made| {
            all.push(made);
            done.store(all.len(), Relaxed);
        })?;
        drop(limits);
        all.iter().try_for_each(|made| write_line(made, &mut output))?;
        let is_replaced = |path: &&PathBuf| output.overlap(path) == Some(Overlap::ReplacedAtTheEnd);
        let replaced = self.exclude.iter().find(is_replaced);
        output.finish()?;
        if let Some(name) = replaced.map(|path| path.display()) {
            note(format!(
                "the new puzzles have replaced the excluded ones in {name}; to add to a set, write \
                 >> in place of -o"
            ));
        }
        Ok(Status::Done)
    }

    fn generator(&self) -> Result<Generator, Failure> {
        let defaults = PuzzleOptions {
            rules: self.rules.clone(),
            start: None,
            goal: self.goal.clone(),
            peg_base: self.peg_base,
            disk_order: self.disk_order,
        };
        let puzzle = defaults.builder(Some(self.disks)).build()?;
        let generator = Generator::new(self.disks, puzzle.rules().clone());
        let generator = generator.all_disks(self.all_disks).seed(self.seed);
        let between = |generator: Generator, (least, most)| generator.distance_between(least, most);
        let generator = set(generator, &self.distance, between);
        let generator =
            set(generator, &self.goal.as_ref().map(|_| puzzle.goal().clone()), Generator::goal);

        let mut excluded = Vec::new();
        for path in &self.exclude {
            self.table
                .read_puzzles(path, (&defaults, self.disks), |puzzle| excluded.push(puzzle))?;
        }
        Ok(generator.exclude(excluded))
    }
}

fn write_line(made: &Generated, out: &mut impl Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        puzzle: &'a Puzzle,
        distance: &'a Count,
    }
    let mut json = serde_json::to_vec(&Line { puzzle: &made.puzzle, distance: &made.distance })?;
    json.push(b'\n');
    out.write_all(&json)
}

fn range(text: &str) -> Result<(Count, Count), String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let read = |text: &str| {
        let advice =
            |error| format!("{error}: give a distance such as 20, or a range such as 10..30");
        text.parse::<Count>().map_err(advice)
    };
    Ok((read(least)?, read(most.strip_prefix('=').unwrap_or(most))?))
}

fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}
