//! `hanoi batch`: the distance, and the report on any answer, for every row of a table.

mod csv;
mod jsonl;
mod judge;
mod pipeline;
mod row;
mod source;
mod table;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, RwLock};

use clap::Args;
use hanoi_core::__private::{build_start, remembering};
use hanoi_core::{Limits, Names, Puzzle, PuzzleBuilder};
use indicatif::HumanCount;

use self::csv::Layout;
use self::judge::{Judge, Outcome};
use self::row::Key;
use self::table::{Record, Table};
use crate::failure::{Failure, Status, describe, note};
use crate::options::{OutputOption, PuzzleOptions, SearchOptions, amount, set};
use crate::progress::ProgressLine;

/// Add the distance, and the report on any answer, to every row of a table
///
/// The table is CSV or JSON Lines, with any of the columns disks, pegs, rules, start, goal, answer
/// and peg_base, in any letter case. The options stand in for what a row leaves out. Every row comes
/// out as it went in, with the results after it; a row that has none says why under `error`.
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi batch trials.csv -o trials.csv
  hanoi batch answers.jsonl --rules cyclic > scored.jsonl

The exit status is 1 if any row is in error. A wrong answer is a result, not an error.")]
pub(crate) struct Batch {
    /// The table [default: standard input]
    file: Option<PathBuf>,

    /// How many disks, for rows that do not say
    #[arg(short = 'n', long, value_parser = amount, allow_negative_numbers = true, help_heading = "Puzzle")]
    disks: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// The table's own names for the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Puzzle")]
    names: Option<Names>,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

/// What there is to say of some rows, besides their results.
#[derive(Default)]
struct Tally {
    rows: u64,
    errors: u64,
    /// The rows whose report has no score, for want of memory.
    unscored: u64,
    first_error: Option<(u64, String)>,
    /// The results that go by another name, since the input has theirs.
    renamed: BTreeMap<String, String>,
}

impl Tally {
    fn count(&mut self, line: u64, outcome: &Outcome) {
        self.rows += 1;
        self.unscored += u64::from(outcome.report.as_ref().is_some_and(|it| it.score.is_none()));
        if let Some(error) = &outcome.error {
            self.errors += 1;
            self.first_error.get_or_insert_with(|| (line, error.clone()));
        }
    }

    fn add(&mut self, later: Self) {
        self.rows += later.rows;
        self.errors += later.errors;
        self.unscored += later.unscored;
        self.first_error = self.first_error.take().or(later.first_error);
        for (name, free) in later.renamed {
            self.renamed.entry(name).or_insert(free);
        }
    }

    fn report(self, name: &str) -> Status {
        if !self.renamed.is_empty() {
            let (theirs, ours): (Vec<_>, Vec<_>) = self.renamed.into_iter().unzip();
            let (theirs, ours) = (theirs.join(", "), ours.join(", "));
            note(format!("{name} keeps its own {theirs}; the new results are under {ours}"));
        }
        if self.rows == 0 {
            note(format!("{name} has no rows"));
        }
        if self.unscored > 0 {
            note(format!(
                "{} row(s) have a verdict and a reward but no score, which needs a larger search: \
                 raise --max-memory, or check fewer disks",
                self.unscored
            ));
        }
        let Some((line, error)) = self.first_error else { return Status::Done };
        let (errors, rows) = (self.errors, self.rows);
        note(format!("{errors} of {rows} row(s) in error; the first, on line {line}: {error}"));
        Status::No
    }
}

impl Batch {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let stop = Arc::new(AtomicBool::new(false));
        let judge = self.judge(Arc::clone(&stop))?;
        let Table { heading, layout, records } = Table::open(self.file.as_deref())?;
        let (name, form) = (records.source.name.clone(), records.source.form);
        let mut output = self.output.open()?;
        if self.file.as_deref().is_some_and(|file| output.is_written_in_place(file)) {
            return Err(Failure::bad_input(format!(
                "the output is redirected to {name}, which is being read: use -o to replace it"
            )));
        }
        output.write_all(&form.encode(heading))?;
        let mut tally = Tally::default();
        if let Some(layout) = &layout {
            self.note_unread_columns(layout);
            let renamed = layout.added.iter().filter(|(name, free)| name != free);
            tally.renamed.extend(renamed.map(|(name, free)| (name.to_string(), free.clone())));
        }

        let work = |records: &[Record]| {
            let (mut bytes, mut tally, mut renamed) =
                (Vec::new(), Tally::default(), BTreeMap::new());
            let mut rename = |name: &str, free: &str| {
                if !renamed.contains_key(name) {
                    renamed.insert(name.to_owned(), free.to_owned());
                }
            };
            for record in records.iter().take_while(|_| !stop.load(Relaxed)) {
                let judge = |row| {
                    let outcome = judge.judge(row);
                    tally.count(record.line, &outcome);
                    outcome
                };
                record.rewrite(layout.as_ref(), judge, &mut rename, &mut bytes);
            }
            (form.encode(bytes), Tally { renamed, ..tally })
        };
        let progress = ProgressLine::spinner(!output.is_terminal());
        pipeline::run(records, judge.workers, &stop, work, |done| {
            match done {
                Some((bytes, later)) => output.write_all(&bytes).map(|()| tally.add(later))?,
                None => output.flush()?,
            }
            progress.update(|| (0.0, format!("{} rows", HumanCount(tally.rows))));
            Ok(())
        })?;
        drop(progress);
        output.finish()?;
        Ok(tally.report(&name))
    }

    fn judge(&self, stop: Arc<AtomicBool>) -> Result<Judge, Failure> {
        // Options that no row could use are bad usage, not an error in every row.
        let rules = self.puzzle.rules.builder();
        build_start(&rules.disks(self.disks.unwrap_or(0)))?;
        let hook = move |_: &_| match stop.load(Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        Ok(Judge {
            defaults: set(self.puzzle.builder(self.disks), &self.names, PuzzleBuilder::names),
            peg_base: self.puzzle.peg_base,
            names: self.names.clone(),
            max_memory: self.search.max_memory,
            workers: std::thread::available_parallelism().map_or(1, usize::from),
            limits: remembering(Limits::new().on_progress(hook)),
            memory: RwLock::new(()),
        })
    }

    /// Points out a column that may be meant as one of ours, where a default is used instead.
    fn note_unread_columns(&self, layout: &Layout) {
        let PuzzleOptions { start, goal, rules, .. } = &self.puzzle;
        for (key, given, words) in [
            ("start", start.is_some(), &["start", "from", "initial", "source"][..]),
            ("goal", goal.is_some(), &["goal", "to", "end", "final", "target"]),
            ("rules", rules.rules.is_some(), &["rule", "rules"]),
            ("answer", false, &["answer", "answers", "response"]),
        ] {
            let is_like = |name: &&String| {
                name.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
            };
            let missing = !given && !layout.names.iter().any(|name| name == key);
            if let Some(name) = layout.names.iter().find(is_like).filter(|_| missing) {
                note(format!("the column {name:?} is not read; if it is the {key}, name it {key}"));
            }
        }
    }
}

/// Hands over the puzzle of every row of a table. `disks` serves for rows that do not show theirs.
///
/// A row that cannot be read is a failure, since there is nowhere to report it.
pub(crate) fn read_puzzles(
    path: &Path,
    (defaults, disks): (&PuzzleBuilder, usize),
    mut each: impl FnMut(Puzzle),
) -> Result<(), Failure> {
    let Table { layout, mut records, .. } = Table::open(Some(path))?;
    let with_disks = defaults.clone().disks(disks);
    while let Some(record) = records.next()? {
        let Some(row) = record.read(layout.as_ref()) else { continue };
        let puzzle = row.and_then(|row| {
            if !row.has_any(&[Key::Disks, Key::Start, Key::Goal]) {
                return Err("the row has no disks, start or goal".to_owned());
            }
            let build = |defaults| row.builder(defaults)?.build().map_err(|e| describe(&e));
            build(defaults).or_else(|_| build(&with_disks))
        });
        let (name, line) = (&records.source.name, record.line);
        each(puzzle.map_err(|error| Failure::bad_input(format!("{name}, line {line}: {error}")))?);
    }
    Ok(())
}
