//! `hanoi batch`: the distance, and the report on any answer, for every row of a table.

mod results;
mod scorer;

use std::path::PathBuf;

use clap::Args;
use hanoi_core::Names;

use self::results::Earlier;
use self::scorer::{Outcome, Scorer};
use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleOptions, SearchOptions, amount};
use crate::table::pipeline::{self, Done};
use crate::table::{Defaults, Row, TableOptions};

/// What is read from a row besides its puzzle.
pub(crate) const COLUMNS: [&str; 2] = ["answer", "distance"];

/// Add the distance, and the report on any answer, to every row of a table
///
/// The table is CSV, JSON Lines or a JSON array of objects, with any of the columns disks, pegs,
/// rules, start, goal, answer, peg_base and names, in any letter case. The options stand in for what
/// a row leaves out. Every row comes out as it went in, with the results after it; a row that has
/// none says why under `error`.
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi batch trials.csv -o trials.csv
  hanoi batch answers.jsonl --rules cyclic > scored.jsonl
  hanoi batch runs.json --column start=initial_state --column answer=out.text

Exit status: 1 if a row is in error, 2 if none can be read. A wrong answer is a result, not an error.")]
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

impl Batch {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        // Options that no row could use are bad usage, not an error in every row.
        self.puzzle.rules.builder().disks(self.disks.unwrap_or(0)).build_start()?;
        let scorer = Scorer {
            defaults: Defaults::new(&self.puzzle, self.disks, &self.names),
            limits: self.search.limits().shared_by(pipeline::workers()),
        };
        let path = self.file.as_deref().unwrap_or("-".as_ref());
        let (layout, mut records) = self.table.open(path, &COLUMNS)?;
        let output = layout.open_output(path, &self.output)?;
        // CSV has the same columns in every row, so its first row settles which are ours.
        let (mut settled, mut columns) = (None, Vec::new());
        if let (Some(header), Some(first)) = (layout.header(), records.peek()?) {
            let earlier = Earlier::of(&layout.row(first));
            settled = Some(earlier);
            let fields = earlier.fields(&header, &Outcome::default());
            columns.extend(fields.into_iter().map(|(column, _)| column));
        }
        let destination = layout.destination(output, &columns);
        pipeline::run(layout.into(), records, destination, move |layout, record, done| {
            let row = layout.row(record);
            let earlier = settled.unwrap_or_else(|| Earlier::of(&row));
            process(row, &scorer, earlier, done)
        })
    }
}

/// Writes a row with its results.
fn process(
    mut row: Row,
    scorer: &Scorer,
    earlier: Earlier,
    done: &mut Done,
) -> Result<(), Failure> {
    earlier.set_aside(&mut row)?;
    let outcome = if row.is_blank() { Outcome::default() } else { scorer.score(&row)? };
    let fields = earlier.fields(&row, &outcome);
    row.write(&fields, &mut done.bytes);
    if row.is_blank() {
        return Ok(());
    }
    let (line, tally) = (row.line(), &mut done.tally);
    tally.count(!outcome.is_unread, outcome.error.map(|error| format!("line {line}: {error}")));
    if fields.iter().any(|(column, _)| column.starts_with("hanoi_")) {
        tally.remark("have a column with a result's name, so ours begins with hanoi_", line);
    }
    if outcome.is_unconfirmed {
        tally.remark("have a distance that was not confirmed", line);
    }
    if outcome.report.is_some_and(|report| report.score.is_none()) {
        let remark = "have a verdict and a reward but no score, which needs a larger search: raise \
                      --max-memory, or check fewer disks";
        tally.remark(remark, line);
    }
    Ok(())
}
