//! `hanoi check`.

mod for_people;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hanoi_core::__private::write_csv_cell;
use hanoi_core::{Limits, Names, Report, TextChecker};
use indicatif::BinaryBytes;
use serde_json::{Map, Value};

use crate::escape::escape;
use crate::failure::{Failure, Status};
use crate::input::{Charset, Input};
use crate::options::{
    EncodingOption, OutputOption, PuzzleOptions, ReadingOptions, SearchOptions, amount,
};
use crate::output::{Output, Overlap};
use crate::progress::{ProgressLine, searching};
use crate::report_json;
use for_people::ReportList;

/// Replay an answer in any usual notation, and say where it goes wrong
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi check -n 3 answer.txt
  ./my_program | hanoi check -n 4 --rules adjacent
  hanoi check -n 5 --names source,aux,dest answer.txt
  hanoi check -n 3 --template 'schijf {disk} van {source} naar {target}' answer.txt
  hanoi check -n 4 --each trace.txt
  hanoi check -n 3 class/*.txt --format csv -o marks.csv

Exit status: 0 every answer is what --require asks; 1 some are not; 2 a file could not be read.")]
pub(crate) struct Check {
    /// The answers, one in each file [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How many disks, 0 to 4096; may be left out when a state shows them
    #[arg(short = 'n', long, value_parser = amount, allow_negative_numbers = true, help_heading = "Puzzle")]
    disks: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    reading: ReadingOptions,

    /// What the answers call the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Input")]
    names: Option<Names>,

    #[command(flatten)]
    encoding: EncodingOption,

    /// Report on every list of moves in an answer, thinking included
    #[arg(long, help_heading = "Output")]
    each: bool,

    /// What an answer must be for exit status 0
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    require: Requirement,

    /// How to write the reports
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: Layout,

    #[command(flatten)]
    output: OutputOption,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Layout {
    /// For people: one answer in full, or a row for each of many
    #[default]
    Text,
    /// An object a line
    Json,
    /// A row a file
    Csv,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Requirement {
    /// Legal moves that end at the goal
    #[default]
    Solved,
    /// Proved shortest, and with no note
    Optimal,
}

impl Requirement {
    fn status(self, report: &Report) -> Status {
        let is_met = match self {
            Self::Solved => report.solved,
            Self::Optimal => report.optimal == Some(true) && report.notes.is_empty(),
        };
        if is_met { Status::Done } else { Status::No }
    }
}

/// The reports on one file.
struct Checked {
    counted: Report,
    /// Every list, if that was asked for.
    lists: Option<Vec<Report>>,
}

impl Checked {
    fn shown(&self) -> &[Report] {
        self.lists.as_deref().unwrap_or(std::slice::from_ref(&self.counted))
    }
}

impl Check {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.puzzle.with_disks_from_n(self.disks, "check")?;
        let options = self.reading.options(&self.puzzle, &self.names)?;
        // Bad options are refused once, and not for each file.
        TextChecker::new(&puzzle, &options, &Limits::new())?;
        let standard_input = [PathBuf::from("-")];
        let files = if self.files.is_empty() { &standard_input[..] } else { &self.files };
        if files.iter().filter(|file| **file == standard_input[0]).count() > 1 {
            return Err(Failure::bad_input("standard input (-) can be read only once"));
        }

        let mut out = self.output.open()?;
        let is_replaced = |file: &&PathBuf| out.overlap(file) == Some(Overlap::ReplacedAtTheEnd);
        if let Some(name) = files.iter().find(is_replaced).map(|file| file.display()) {
            return Err(Failure::bad_input(format!(
                "{name} is one of the answers, and the report would replace it: give -o another file"
            )));
        }
        let check = |file: &Path| {
            let input = Input::open(file, self.encoding.encoding)?;
            // Someone who types the answer needs no progress shown across it.
            let is_typed = file == Path::new("-") && io::IsTerminal::is_terminal(&io::stdin());
            searching(self.search.limits(), |limits| {
                if self.each {
                    let text = input.into_text()?;
                    let lists = Some(puzzle.check_each_with(&text, &options, limits)?);
                    return Ok(Checked {
                        counted: puzzle.check_with(&text, &options, limits)?,
                        lists,
                    });
                }
                let checker = TextChecker::new(&puzzle, &options, limits)?;
                Ok(Checked { counted: check(input, checker, !is_typed)?, lists: None })
            })
        };
        let status = match files {
            [file] if self.format == Layout::Text && !self.each => {
                let report = check(file)?.counted;
                for_people::in_full(&mut out, &report, self.names.as_ref())?;
                self.require.status(&report)
            }
            _ => self.write_rows(&mut out, files, files.iter().map(|file| check(file)))?,
        };
        out.finish()?;
        Ok(status)
    }

    fn write_rows(
        &self,
        out: &mut Output,
        files: &[PathBuf],
        results: impl Iterator<Item = Result<Checked, Failure>>,
    ) -> Result<Status, Failure> {
        let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
        let mut table =
            (self.format == Layout::Text && !self.each).then(|| ReportList::new(&names));
        if let Some(table) = &table {
            table.header(out)?;
        } else if self.format == Layout::Csv {
            csv_row(out, "file", report_json::COLUMNS)?;
        }
        let mut status = Status::Done;
        for (name, result) in names.iter().zip(results) {
            match (&mut table, &result) {
                (Some(table), _) => {
                    table.row(out, name, result.as_ref().map(|own| &own.counted))?
                }
                (None, Ok(checked)) => self.write_reports(out, name, checked.shown())?,
                (None, Err(failure)) => self.write_failure(out, name, failure)?,
            }
            if out.is_terminal() {
                out.flush()?;
            }
            status = status.max(match result {
                Ok(checked) => self.require.status(&checked.counted),
                Err(failure) => failure.report(),
            });
        }
        if let Some(table) = table {
            table.summary(out)?;
        }
        Ok(status)
    }

    fn write_reports(&self, out: &mut Output, name: &str, reports: &[Report]) -> io::Result<()> {
        let mut each = reports.iter();
        match self.format {
            Layout::Text => for_people::each_list(out, name, reports),
            Layout::Csv => {
                each.try_for_each(|own| csv_row(out, name, report_json::cells(Some(own), "")))
            }
            Layout::Json => each.try_for_each(|own| json_row(out, name, report_json::fields(own))),
        }
    }

    fn write_failure(&self, out: &mut Output, name: &str, failure: &Failure) -> io::Result<()> {
        let message = failure.message.as_str();
        match self.format {
            Layout::Text => Ok(()),
            Layout::Csv => csv_row(out, name, report_json::cells(None, message)),
            Layout::Json => json_row(out, name, Map::from_iter([("error".into(), message.into())])),
        }
    }
}

fn json_row(out: &mut Output, file: &str, fields: Map<String, Value>) -> io::Result<()> {
    let mut row = Map::from_iter([("file".to_owned(), file.into())]);
    row.extend(fields);
    writeln!(out, "{}", escape(&Value::Object(row).to_string(), &[]))
}

fn check(input: Input, mut checker: TextChecker, with_progress: bool) -> Result<Report, Failure> {
    let progress = ProgressLine::spinner(with_progress);
    let mut bytes = 0;
    input.read_text(|text| {
        checker.feed(text)?;
        bytes += text.len() as u64;
        progress.update(|| (0.0, format!("checking: {} read", BinaryBytes(bytes))));
        Ok(())
    })?;
    drop(progress);
    Ok(checker.finish()?)
}

fn csv_row(
    out: &mut Output,
    file: &str,
    cells: impl IntoIterator<Item: AsRef<str>>,
) -> io::Result<()> {
    let mut row = Vec::new();
    match file {
        // Standard input is no formula.
        "-" => row.push(b'-'),
        _ => write_csv_cell(file.as_bytes(), false, &mut row),
    }
    for cell in cells {
        row.push(b',');
        write_csv_cell(cell.as_ref().as_bytes(), false, &mut row);
    }
    row.push(b'\n');
    out.write_rows(&row, Charset::UTF_8)
}
