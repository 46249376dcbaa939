//! `hanoi batch`: the distance, and the report on any answer, for every row of a table.

mod answer;
mod buffer;
mod columns;
mod csv;
mod jsonl;
mod judge;
mod pipeline;
mod row;
mod table;
mod tally;
mod value;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Args;
use hanoi_core::__private::build_start;
use hanoi_core::{Limits, Names, Puzzle};
use indicatif::HumanCount;

use self::columns::{Columns, Key};
use self::judge::{Judge, Outcome};
use self::row::Row;
use self::table::{Entries, Entry, Table};
use self::tally::Tally;
use crate::failure::{Failure, Status, note};
use crate::input::Input;
use crate::options::{EncodingOption, OutputOption, PuzzleOptions, SearchOptions, amount};
use crate::output::Overlap;
use crate::progress::ProgressLine;

/// Add the distance, and the report on any answer, to every row of a table
///
/// The table is CSV or JSON Lines, with any of the columns disks, pegs, rules, start, goal, answer,
/// peg_base and names, in any letter case. The options stand in for what a row leaves out. Every row
/// comes out as it went in, with the results after it; a row that has none says why under `error`.
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi batch trials.csv -o trials.csv
  hanoi batch answers.jsonl --rules cyclic > scored.jsonl
  hanoi batch runs.jsonl --column start=initial_state --column answer=response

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
    table: TableOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: OutputOption,
}

/// How to read a table.
#[derive(Args)]
pub(crate) struct TableOptions {
    /// Read NAME from a column that the table calls otherwise, as in answer=response; may be
    /// repeated
    #[arg(long, value_name = "NAME=COLUMN", value_parser = columns::assignment, help_heading = "Input")]
    column: Vec<(Key, String)>,

    #[command(flatten)]
    encoding: EncodingOption,
}

impl TableOptions {
    fn open(&self, path: &Path, tally: &mut Tally) -> Result<(Table, Entries), Failure> {
        let columns = Columns::new(&self.column).map_err(Failure::bad_input)?;
        Table::open(Input::open(path, self.encoding.encoding)?, columns, tally)
    }

    /// Hands over the puzzle of every row of a table. `disks` serves for rows that do not show
    /// theirs. A row that cannot be read is a failure, since there is nowhere to report it.
    pub(crate) fn read_puzzles(
        &self,
        path: &Path,
        (options, disks): (&PuzzleOptions, usize),
        mut each: impl FnMut(Puzzle),
    ) -> Result<(), Failure> {
        let mut tally = Tally::default();
        let (table, mut entries) = self.open(path, &mut tally)?;
        let name = entries.buffer.input.name.clone();
        let puzzle = |row: &Row| {
            if !row.has_any(&[Key::Disks, Key::Start, Key::Goal]) {
                return Err("the row has no disks, start or goal (see --column)".to_owned());
            }
            row.puzzle(options, None, None).or_else(|_| row.puzzle(options, Some(disks), None))
        };
        while let Some(entry) = entries.next()? {
            table.process(&entry, &mut tally, |row| {
                puzzle(row).map(&mut each).map_or_else(Outcome::failed, |()| Outcome::default())
            });
            if let Some((line, error)) = &tally.first_error {
                let status = if entry.is_whole() { Status::BadInput } else { Status::PastLimit };
                return Err(Failure::new(status, format!("{name}, line {line}: {error}")));
            }
        }
        tally.require(&name, &table.columns)?;
        if tally.rows == 0 || tally.leaves_out(Key::Start) || tally.leaves_out(Key::Goal) {
            tally.note_columns(&name, &table.columns, (options, None));
        }
        Ok(())
    }
}

impl Batch {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let stop = Arc::new(AtomicBool::new(false));
        let judge = self.judge(Arc::clone(&stop))?;
        let (path, mut tally) = (self.file.as_deref().unwrap_or("-".as_ref()), Tally::default());
        let (table, entries) = self.table.open(path, &mut tally)?;
        let name = entries.buffer.input.name.clone();
        let mut output = self.output.open()?;
        if output.overlap(path) == Some(Overlap::WrittenAtOnce) {
            return Err(Failure::bad_input(format!(
                "the output is redirected to the file that is being read, {name}: use -o to \
                 replace it"
            )));
        }
        output.write_rows(&table.heading, entries.buffer.input.encoding())?;

        let work = |entries: &[Entry]| {
            let (mut bytes, mut tally) = (Vec::new(), Tally::default());
            for entry in entries.iter().take_while(|_| !stop.load(Relaxed)) {
                let edits = table.process(entry, &mut tally, |row| judge.judge(row));
                entry.record.write(&edits, &mut bytes);
            }
            entries.last().map(|last| (bytes, last.record.encoding, tally))
        };
        let progress = ProgressLine::spinner(!output.is_terminal());
        let entries = pipeline::run(entries, judge.workers, &stop, work, |done| {
            match done.flatten() {
                Some((bytes, encoding, later)) => {
                    output.write_rows(&bytes, encoding)?;
                    tally.add(later, &table.columns);
                }
                None => output.flush()?,
            }
            progress.update(|| (0.0, format!("{} rows", HumanCount(tally.rows))));
            Ok(())
        })?;
        drop(progress);
        // Only now are all the columns of JSON Lines known.
        tally.require(&name, &table.columns)?;
        output.finish()?;
        entries.buffer.input.doubt().into_iter().for_each(note);
        tally.note_columns(&name, &table.columns, (&self.puzzle, self.disks));
        Ok(tally.note_results(&name))
    }

    fn judge(&self, stop: Arc<AtomicBool>) -> Result<Judge, Failure> {
        // Options that no row could use are bad usage, not an error in every row.
        build_start(&self.puzzle.rules.builder().disks(self.disks.unwrap_or(0)))?;
        let hooked = Limits::new().on_progress(move |_| match stop.load(Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        let defaults = (self.puzzle.clone(), self.disks, self.names.clone());
        Ok(Judge::new(defaults, self.search.max_memory, hooked))
    }
}
