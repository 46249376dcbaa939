//! `hanoi replay`.

mod answer;
mod columns;
mod fields;
mod log;
mod trials;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hanoi_core::Names;

use self::log::Log;
use crate::extension;
use crate::failure::{Failure, Status};
use crate::options::{OutputOption, PuzzleOptions, ReadingOptions, SearchOptions, amount};
use crate::output::Output;
use crate::show::Lang;
use crate::table::{Defaults, Form, TableOptions};

/// Show an answer move by move, or measure every trial in a log
///
/// An illegal move leaves the board as it is, and the replay goes on. A log is a table with a row
/// for each move: its columns are from and to (or source and target, or state), and those that
/// batch reads for the puzzle. The rows of a trial must follow each other.
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi replay -n 3 answer.txt
  hanoi replay -n 3 answer.txt -o plot.svg
  hanoi replay log.csv --by subject,trial -o moves.csv
  hanoi replay log.csv --by subject,trial -n 4 --column from=pickup --column to=drop --summary

Exit status: 1 if a trial is in error, 2 if none can be read. An illegal move is a result, not an error.")]
pub(crate) struct Replay {
    /// The answer, or with --by the log [default: standard input]
    file: Option<PathBuf>,

    /// Read a log, in which these columns name a trial
    #[arg(
        long,
        value_name = "COLUMNS",
        value_delimiter = ',',
        conflicts_with_all = ["input_format", "template", "lang"],
        help_heading = "Input"
    )]
    by: Vec<String>,

    /// How many disks, 0 to 4096; may be left out when a state or the log shows them
    #[arg(short = 'n', long, value_parser = amount, allow_negative_numbers = true, help_heading = "Puzzle")]
    disks: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    reading: ReadingOptions,

    /// What the answer or the log calls the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Input")]
    names: Option<Names>,

    #[command(flatten)]
    table: TableOptions,

    /// Write a row for each trial instead of each move
    #[arg(long, requires = "by", help_heading = "Output")]
    summary: bool,

    /// What to write [default: csv, or as the log is]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<View>,

    /// The page's language [default: en]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    lang: Option<Lang>,

    #[command(flatten)]
    output: OutputOption,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum View {
    /// A row for each move
    Csv,
    /// An object a line
    Json,
    /// A plot of the distance left after each move
    Svg,
    /// A web page that steps through the answer, in one file
    Html,
}

impl Replay {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let path = self.file.as_deref().unwrap_or("-".as_ref());
        if self.by.is_empty() { self.replay_answer(path) } else { self.replay_log(path) }
    }

    fn replay_log(&self, path: &Path) -> Result<Status, Failure> {
        let (layout, records) = self.table.open(path, &columns::READ)?;
        let is_for_tabs =
            self.output.output.as_deref().and_then(extension::formats) == Some(&["tsv"]);
        let form = match (self.format, layout.form) {
            (None, _) if self.summary && is_for_tabs => Form::Csv(b'\t'),
            (None, own)
            | (Some(View::Csv), own @ Form::Csv(_))
            | (Some(View::Json), own @ (Form::Json | Form::JsonLines)) => own,
            (Some(View::Csv), _) if self.summary => Form::CSV,
            (Some(View::Json), _) if self.summary => Form::JsonLines,
            _ => {
                return Err(Failure::bad_input(
                    "a log keeps its own form, CSV or JSON, and a summary may be either",
                ));
            }
        };
        let output = if self.summary {
            self.open_beside(path)?
        } else {
            layout.open_output(path, &self.output)?
        };
        let defaults = Defaults::new(&self.puzzle, self.disks, &self.names);
        let log = Log::new(layout, self.by.clone(), defaults, self.search.limits().threads(1))?;
        if self.summary { log.summary(records, output, form) } else { log.steps(records, output) }
    }

    /// Opens the output for what does not hold the input, and so must not take its place.
    fn open_beside(&self, input: &Path) -> Result<Output, Failure> {
        let output = self.output.open()?;
        if output.overlap(input).is_some() {
            return Err(Failure::bad_input(
                "the output would go over the file that is read: write to another file",
            ));
        }
        Ok(output)
    }
}
