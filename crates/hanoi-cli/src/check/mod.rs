//! `hanoi check`.

mod for_people;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use encoding_rs::UTF_8;
use hanoi_core::__private::write_csv_cell;
use hanoi_core::{CheckOptions, Format, Limits, Names, Report, TextChecker};
use indicatif::BinaryBytes;
use serde_json::Map;

use crate::escape::escape;
use crate::failure::{Failure, Status, note};
use crate::input::Input;
use crate::options::{
    EncodingOption, OutputOption, PuzzleOptions, SearchOptions, amount, format_name, set,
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
  hanoi check -n 3 class/*.txt --format csv -o marks.csv

Exit status: 0 every answer solves the puzzle; 1 some do not; 2 a file could not be read.")]
pub(crate) struct Check {
    /// The answers, one in each file [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How many disks, 0 to 4096; may be left out when a state shows them
    #[arg(short = 'n', long, value_parser = amount, allow_negative_numbers = true, help_heading = "Puzzle")]
    disks: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// Read this format strictly, and no other [default: any notation]
    #[arg(long, value_name = "FORMAT", value_parser = format_name(), ignore_case = true, help_heading = "Input")]
    input_format: Option<Format>,

    /// Read strictly what `hanoi solve --template` writes, in any language
    #[arg(
        long,
        conflicts_with = "input_format",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    template: Option<String>,

    /// What the answers call the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Input")]
    names: Option<Names>,

    #[command(flatten)]
    encoding: EncodingOption,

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

impl Check {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let puzzle =
            self.puzzle.builder(self.disks).build().map_err(|error| self.explain(error))?;
        let options = set(CheckOptions::new(), &self.puzzle.peg_base, CheckOptions::peg_base);
        let options = set(options, &self.input_format, CheckOptions::format);
        let options = set(options, &self.names, CheckOptions::names);
        let options =
            self.template.as_deref().into_iter().try_fold(options, CheckOptions::template)?;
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
                check(input, TextChecker::new(&puzzle, &options, limits)?, !is_typed)
            })
        };
        let status = match files {
            [file] if self.format == Layout::Text => {
                let report = check(file)?;
                for_people::in_full(&mut out, &report, self.names.as_ref())?;
                status_of(&Ok(report))
            }
            _ => self.write_rows(&mut out, files, files.iter().map(|file| check(file)))?,
        };
        out.finish()?;
        Ok(status)
    }

    /// The other commands take the number of disks as their argument, so people try that here too.
    fn explain(&self, error: hanoi_core::Error) -> Failure {
        if self.disks.is_none() && self.puzzle.builder(Some(1)).build().is_ok() {
            return Failure::bad_input(
                "give the number of disks with -n, as in: hanoi check -n 3 answer.txt",
            );
        }
        error.into()
    }

    fn write_rows(
        &self,
        out: &mut Output,
        files: &[PathBuf],
        results: impl Iterator<Item = Result<Report, Failure>>,
    ) -> Result<Status, Failure> {
        let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
        let mut table = ReportList::new(&names);
        match self.format {
            Layout::Text => table.header(out)?,
            Layout::Csv => csv_row(out, "file", report_json::COLUMNS)?,
            Layout::Json => {}
        }
        let mut status = Status::Done;
        for (name, result) in names.iter().zip(results) {
            status = status.max(status_of(&result));
            match (self.format, &result) {
                (Layout::Text, _) => table.row(out, name, &result)?,
                (Layout::Csv, Ok(report)) => {
                    csv_row(out, name, report_json::cells(Some(report), ""))?
                }
                (Layout::Csv, Err(failure)) => {
                    csv_row(out, name, report_json::cells(None, &failure.message))?
                }
                (Layout::Json, _) => {
                    let mut row = Map::from_iter([("file".to_owned(), name.as_str().into())]);
                    match &result {
                        Ok(report) => row.extend(report_json::fields(report)),
                        Err(failure) => {
                            row.extend([("error".to_owned(), failure.message.as_str().into())])
                        }
                    }
                    writeln!(out, "{}", escape(&serde_json::Value::Object(row).to_string(), &[]))?;
                }
            }
            if out.is_terminal() {
                out.flush()?;
            }
            if let Err(failure) = result {
                failure.report();
            }
        }
        if self.format == Layout::Text {
            table.summary(out)?;
        }
        Ok(status)
    }
}

fn status_of(result: &Result<Report, Failure>) -> Status {
    match result {
        Ok(report) if report.solved => Status::Done,
        Ok(_) => Status::No,
        Err(failure) => failure.status,
    }
}

fn check(
    mut input: Input,
    mut checker: TextChecker,
    with_progress: bool,
) -> Result<Report, Failure> {
    let progress = ProgressLine::spinner(with_progress);
    let (mut bytes, mut binary) = (0, false);
    while let Some((_, text)) = input.next_chunk()? {
        binary |= bytes == 0 && text.bytes().take(4096).filter(|&byte| byte == 0).count() > 8;
        checker.feed(&text)?;
        bytes += text.len() as u64;
        progress.update(|| (0.0, format!("checking: {} read", BinaryBytes(bytes))));
    }
    drop(progress);
    let report = checker.finish()?;
    if binary && !report.solved {
        note(format!("{} does not look like plain text: save it as a .txt file", input.name));
    } else if let Some(doubt) = input.doubt().filter(|_| !report.solved) {
        note(doubt);
    }
    Ok(report)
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
    out.write_rows(&row, UTF_8)
}
