//! Tables: CSV, JSON Lines, or a JSON array of objects.
//!
//! [`Records`] cuts a file into pieces, which together are the whole file. The [`Layout`] makes a
//! [`Row`] of a piece, on any thread. A row keeps its bytes: a cell becomes text only when it is
//! read, and is written back as it came.

mod columns;
mod csv;
mod form;
mod json;
mod lookahead;
mod lookalike;
mod masked;
mod new_rows;
pub(crate) mod pipeline;
mod puzzle;
mod records;
mod row;
mod tally;
mod value;
mod write_back;

use std::path::Path;

use clap::Args;
pub(crate) use hanoi_core::__private::plain as column_name;
use serde_json::Value as Json;

use self::columns::{Columns, Name};
pub(crate) use self::form::Form;
pub(crate) use self::masked::without_nan;
use self::pipeline::{Destination, Source};
pub(crate) use self::puzzle::{Defaults, PUZZLE_COLUMNS};
pub(crate) use self::records::{Record, Records};
pub(crate) use self::row::Row;
use self::tally::Tally;
pub(crate) use self::value::Value;
pub(crate) use self::write_back::result_column;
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
        let (mut form, mut title_length) = form::find(&mut input, &columns)?;
        // In GBK and its like, the second byte of a character may be that of `|`.
        if form == Form::Csv(b'|') {
            input.transcode();
            (form, title_length) = form::find(&mut input, &columns)?;
        }
        let title = input.held()[..title_length].to_vec();
        input.consume(title_length);
        let (name, charset) = (input.name.clone(), input.charset);
        let mut records = Records::new(input, form, &title);
        let header = if form.is_csv() { records.next()? } else { None };
        let names = header.as_ref().map_or(Vec::new(), |header| csv::names(&header.cells, charset));
        let layout = Layout { name, charset, form, columns, title, header, names };
        if let Some(header) = layout.header() {
            layout.columns.note_seen(&layout.names);
            layout.require_columns()?;
            // Two columns of one name would be the error of every row.
            for column in layout.columns.all() {
                header.find(column).map_err(|problem| header.failure(problem))?;
            }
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
    pub(crate) columns: Columns,
    /// What stands above the header. This and the next two are empty in JSON.
    title: Vec<u8>,
    header: Option<Record>,
    names: Vec<Name<'static>>,
}

impl Layout {
    pub(crate) fn row<'a>(&'a self, record: &'a Record) -> Row<'a> {
        Row::new(self, record)
    }

    /// The header of CSV as a row, which can tell what columns there are.
    pub(crate) fn header(&self) -> Option<Row<'_>> {
        self.header.as_ref().map(|header| self.row(header))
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
            Form::JsonLines => ("JSON Lines", &["jsonl"]),
            Form::Json => ("JSON", &["json"]),
        };
        // Many a table is misnamed, such as JSON Lines in a `.json`, and its output may be so too.
        let misnamed = to.output.as_deref().filter(|file| {
            let formats = extension::formats(file);
            formats != extension::formats(path)
                && formats.is_some_and(|it| it.first().is_none_or(|best| !suits.contains(best)))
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
        let refusal = |problem| Failure::bad_input(format!("{}: {problem}", self.name));
        self.columns.require_chosen().map_err(refusal)
    }
}
