//! Tables: CSV, JSON Lines, or a JSON array of objects.
//!
//! [`Records`] cuts a file into pieces, which together are the whole file. The [`Layout`] makes a
//! [`Row`] of a piece, on any thread. A row keeps its bytes: a cell becomes text only when it is
//! read, and is written back as it came.

mod columns;
mod csv;
mod form;
mod json;
mod lookalike;
mod new_rows;
pub(crate) mod pipeline;
mod puzzle;
mod records;
mod row;
mod tally;
mod value;

use std::path::Path;
use std::sync::OnceLock;

use clap::Args;
use serde_json::Value as Json;

pub(crate) use self::columns::column_name;
use self::columns::{Columns, Name};
pub(crate) use self::form::Form;
use self::pipeline::{Destination, Source};
pub(crate) use self::puzzle::{Defaults, PUZZLE_COLUMNS};
pub(crate) use self::records::{Record, Records};
pub(crate) use self::row::Row;
use self::tally::Tally;
pub(crate) use self::value::Value;
use crate::extension;
use crate::failure::Failure;
use crate::input::{Charset, Input};
use crate::options::{EncodingOption, OutputOption};
use crate::output::{Output, Overlap};

/// How to read a table.
#[derive(Args)]
pub(crate) struct TableOptions {
    /// Read NAME from a column that the table calls otherwise, as in answer=response or
    /// answer=out.text, or with NAME= from none; may be repeated
    #[arg(long, value_name = "NAME=COLUMN", help_heading = "Input")]
    column: Vec<String>,

    #[command(flatten)]
    pub(crate) encoding: EncodingOption,
}

impl TableOptions {
    /// Opens a table, from which a row's puzzle and these other `names` will be read.
    pub(crate) fn open(
        &self,
        path: &Path,
        names: &[&'static str],
    ) -> Result<(Layout, Records), Failure> {
        let columns = Columns::new(&[&PUZZLE_COLUMNS, names].concat(), &self.column)?;
        let mut input = Input::open(path, self.encoding.encoding)?;
        let (form, title) = form::find(&mut input, &columns)?;
        // In GBK and its like, the second byte of a character may be that of `\` or `|`.
        if !matches!(form, Form::Csv(..b'@')) {
            input.transcode();
        }
        let (name, charset) = (input.name.clone(), input.charset);
        let mut records = Records::new(input, form, &title);
        let mut layout = Layout {
            name,
            charset,
            form,
            columns,
            title,
            header: Record::default(),
            names: Vec::new(),
            first_names: OnceLock::new(),
        };
        if let Form::Csv(_) = form {
            layout.header = records.next()?.expect("the header was found here");
            layout.names = csv::names(&layout.header, charset);
            layout.columns.meet(&layout.names);
            layout.first_names = columns::list(&layout.names).into();
            layout.require_columns()?;
            let twins = layout.columns.refuse_twins(&layout.names);
            twins.map_err(|problem| layout.row(&layout.header).failure(problem))?;
        }
        Ok((layout, records))
    }
}

/// What holds for every row of a table.
pub(crate) struct Layout {
    /// The path, or "standard input".
    pub(crate) name: String,
    /// For [`Output::write_rows`].
    pub(crate) charset: Charset,
    pub(crate) form: Form,
    columns: Columns,
    /// What stands above the header. This and the next two are empty in JSON.
    title: Vec<u8>,
    header: Record,
    names: Vec<Name<'static>>,
    /// The columns of the first row, for messages.
    first_names: OnceLock<String>,
}

impl Layout {
    pub(crate) fn row<'a>(&'a self, record: &'a Record) -> Row<'a> {
        Row::new(self, record)
    }

    /// The header of CSV as a row, which can tell what columns there are.
    pub(crate) fn header(&self) -> Option<Row<'_>> {
        matches!(self.form, Form::Csv(_)).then(|| self.row(&self.header))
    }

    /// For writing the table back. A header gains those of `names` that it lacks.
    pub(crate) fn destination(&self, output: Output, names: &[impl AsRef<str>]) -> Destination {
        let mut heading = [self.charset.mark(), &self.title].concat();
        if let Some(header) = self.header() {
            let added = names.iter().map(AsRef::as_ref).filter(|name| !header.has_column(name));
            let added: Vec<_> = added.map(|name| (name, Json::from(name))).collect();
            header.write(&added, &mut heading);
        }
        Destination { output, charset: self.charset, heading, ending: b"" }
    }

    /// Opens the output for rows of this form. `path` is the table's own.
    pub(crate) fn open_output(&self, path: &Path, to: &OutputOption) -> Result<Output, Failure> {
        let output = to.open()?;
        let (form, suits): (_, &[_]) = match self.form {
            Form::Csv(b'\t') => ("CSV with tabs", &["csv", "tsv"]),
            Form::Csv(_) => ("CSV", &["csv"]),
            Form::JsonLines => ("JSON Lines", &["jsonl", "json"]),
            Form::Json => ("JSON", &["json"]),
        };
        let misnamed = to.output.as_deref().filter(|file| {
            extension::formats(file).is_some_and(|it| it.first().is_none_or(|f| !suits.contains(f)))
        });
        match (output.overlap(path), misnamed) {
            (Some(Overlap::WrittenAtOnce), _) => Err(Failure::bad_input(format!(
                "the output is redirected to the file that is being read, {}: use -o to replace it",
                self.name
            ))),
            (None, Some(file)) => {
                let advice = format!("a table keeps its form, and {} is {form}", self.name);
                Err(extension::refusal(file, &advice))
            }
            _ => Ok(output),
        }
    }

    /// Refuses a table that lacks a column which `--column` names. In JSON, that shows at the end.
    pub(crate) fn require_columns(&self) -> Result<(), Failure> {
        match self.first_names.get().and_then(|names| self.columns.complaint(names)) {
            Some(problem) => Err(Failure::bad_input(format!("{}: {problem}", self.name))),
            None => Ok(()),
        }
    }
}
