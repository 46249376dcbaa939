//! `hanoi generate`: distinct puzzles of a chosen difficulty.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::{Args, ValueEnum};
use hanoi_core::{Count, DiskOrder, Generated, Generator, PegBase, Puzzle};
use indicatif::HumanCount;

use crate::batch;
use crate::failure::{Failure, Status, describe};
use crate::options::{OutputOption, PuzzleOptions, RuleOptions, SearchOptions, amount, set};
use crate::output::Overlap;
use crate::progress::ProgressLine;
use crate::table::pipeline::Source;
use crate::table::{Defaults, Form, TableOptions};

/// Make distinct, solvable puzzles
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

    /// Leave out the puzzles of a table, and those that differ from them only in large disks that
    /// stay put; may be repeated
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

    /// How to write the puzzles
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: Format,

    #[command(flatten)]
    output: OutputOption,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// An object a line
    #[default]
    Jsonl,
    /// An array of objects
    Json,
    /// A table with a header
    Csv,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let mut output = self.output.open()?;
        let is_replaced = |path: &&PathBuf| output.overlap(path) == Some(Overlap::ReplacedAtTheEnd);
        if let Some(name) = self.exclude.iter().find(is_replaced).map(|path| path.display()) {
            return Err(Failure::bad_input(format!(
                "the new puzzles would replace the excluded ones in {name}: give -o another file, \
                 or add to JSON Lines with >>"
            )));
        }
        let generator = self.generator()?;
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
        generator.generate_each(count, &limits, |made| {
            all.push(made);
            done.store(all.len(), Relaxed);
        })?;
        drop(limits);
        let form = match self.format {
            Format::Jsonl => Form::JsonLines,
            Format::Json => Form::Json,
            Format::Csv => Form::CSV,
        };
        let rows = all.iter().map(|Generated { puzzle, distance, .. }| Line { puzzle, distance });
        form.write_table(rows, &mut output)?;
        output.finish()?;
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

        self.exclude
            .iter()
            .try_fold(generator, |generator, path| self.exclude(generator, path, &defaults))
    }

    /// `options` stand in for what a row leaves out. A row that cannot be read is a failure, since
    /// its puzzle might come back.
    fn exclude(
        &self,
        mut generator: Generator,
        path: &Path,
        options: &PuzzleOptions,
    ) -> Result<Generator, Failure> {
        let (layout, mut records) = self.table.open(path, &batch::COLUMNS)?;
        let defaults = options.builder(None);
        while let Some(record) = records.next()? {
            let row = layout.row(&record);
            if row.is_blank() {
                continue;
            }
            // Our options are about the new puzzles, and settle nothing about this table's columns.
            row.refuse_other_puzzle(&Defaults::default())?;
            let builder = row.builder(&defaults).map_err(|error| row.failure(error))?;
            if ["disks", "start", "goal"].iter().all(|name| row.lacks(name)) {
                return Err(row.failure("the row has no disks, start or goal (see --column)"));
            }
            let puzzle = match (builder.build(), row.get("disks")) {
                (Err(_), Ok(None)) => builder.disks(self.disks).build(),
                (built, _) => built,
            };
            generator = generator.exclude([puzzle.map_err(|error| row.failure(describe(&error)))?]);
        }
        layout.require_columns()?;
        Ok(generator)
    }
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    distance: &'a Count,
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
