//! `hanoi replay --by`: the steps, or the summary, of every trial in a log.

use std::borrow::Cow;
use std::sync::Arc;

use hanoi_core::{Limits, Trial};
use serde_json::{Map, Value as Json};

use super::columns::LogColumns;
use super::fields;
use super::trials::{TrialRows, Trials};
use crate::failure::{Failure, Status, describe};
use crate::input::Charset;
use crate::output::Output;
use crate::table::pipeline::{self, Destination, Done};
use crate::table::{
    Defaults, Form, Layout, PUZZLE_COLUMNS, Records, Row, Value, column_name, result_column,
};

pub(super) struct Log {
    layout: Arc<Layout>,
    /// The naming columns, as the user wrote them.
    by: Vec<String>,
    /// The columns of CSV, which hold for every trial. In JSON each trial has its own.
    columns: Option<LogColumns>,
    defaults: Defaults,
    limits: Limits,
}

/// The replay of a trial, or why there is none, beginning with the line.
type Replayed = Result<Trial, String>;

impl Log {
    pub(super) fn new(
        layout: Layout,
        by: Vec<String>,
        defaults: Defaults,
        limits: Limits,
    ) -> Result<Self, Failure> {
        let columns =
            layout.header().map(|header| LogColumns::of_header(header, &by)).transpose()?;
        Ok(Self { layout: Arc::new(layout), by, columns, defaults, limits })
    }

    /// Writes every row with its step.
    pub(super) fn steps(self, records: Records, output: Output) -> Result<Status, Failure> {
        let names = self.columns.as_ref().map_or(&[][..], |columns| &columns.results);
        let (destination, trials) = (self.layout.destination(output, names), self.trials(records));
        pipeline::run(Arc::clone(&self.layout), trials, destination, move |_, trial, done| {
            let rows = self.rows(trial);
            let columns = self.columns(&rows);
            let replayed = self.measure(trial, &rows, &columns, done)?;
            self.write_steps(&rows, &columns, replayed, &mut done.bytes);
            Ok(())
        })
    }

    /// Writes a row for each trial.
    pub(super) fn summary(
        self,
        records: Records,
        output: Output,
        form: Form,
    ) -> Result<Status, Failure> {
        let charset = if form == self.layout.form { self.layout.charset } else { Charset::UTF_8 };
        let (heading, ending) = (charset.mark().to_vec(), form.ending(false));
        let destination = Destination { output, charset, heading, ending };
        let trials = self.trials(records);
        pipeline::run(Arc::clone(&self.layout), trials, destination, move |_, trial, done| {
            let rows = self.rows(trial);
            let replayed = self.measure(trial, &rows, &self.columns(&rows), done)?;
            if let Some((first, replayed)) = rows.iter().find(|row| !row.is_blank()).zip(replayed) {
                let row = self.sum_up(first, replayed);
                form.write_new_row(&row, !trial.follows_another, charset, &mut done.bytes);
            }
            Ok(())
        })
    }

    fn trials(&self, records: Records) -> Trials {
        let by = self.by.iter().map(|column| column_name(column)).collect();
        Trials::new(Arc::clone(&self.layout), records, by)
    }

    fn rows<'a>(&'a self, trial: &'a TrialRows) -> Vec<Row<'a>> {
        trial.records.iter().map(|record| self.layout.row(record)).collect()
    }

    fn columns(&self, rows: &[Row]) -> Cow<'_, LogColumns> {
        self.columns.as_ref().map_or_else(|| Cow::Owned(LogColumns::new(rows)), Cow::Borrowed)
    }

    /// Replays and counts a trial, unless its rows are all blank.
    fn measure(
        &self,
        trial: &TrialRows,
        rows: &[Row],
        columns: &LogColumns,
        done: &mut Done,
    ) -> Result<Option<Replayed>, Failure> {
        let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_blank()).collect();
        let Some(first) = filled.first() else { return Ok(None) };
        first.refuse_other_puzzle(&self.defaults)?;
        let replayed = trial.problem.clone().map_or_else(|| self.replay(&filled, columns), Err);
        done.tally.count(replayed.is_ok(), replayed.as_ref().err().cloned());
        Ok(Some(replayed))
    }

    /// The puzzle is that of the first row. A later row may repeat it, or leave it blank.
    fn replay(&self, rows: &[&Row], columns: &LogColumns) -> Replayed {
        let first = rows[0];
        let at = |row: &Row, problem| format!("line {}: {problem}", row.line());
        let builder =
            first.builder(&self.defaults.builder).map_err(|problem| at(first, problem))?;
        for name in PUZZLE_COLUMNS {
            let own = first.get(name).map_err(|problem| at(first, problem))?;
            for row in &rows[1..] {
                let cell = row.get(name).map_err(|problem| at(row, problem))?;
                if cell.is_some_and(|cell| own.as_ref().is_none_or(|own| !is_same(own, &cell))) {
                    let advice = "if another trial begins here, give --by more columns";
                    return Err(at(row, format!("{name} changes within the trial; {advice}")));
                }
            }
        }
        let entry = |row: &&Row| match columns.entry(row) {
            Ok(entry) => Ok((row.line(), entry)),
            Err(problem) => Err(at(row, problem)),
        };
        let entries = rows.iter().map(entry).collect::<Result<Vec<_>, _>>()?;
        builder.replay_log(&entries, &self.limits).map_err(|error| describe(&error))
    }

    /// Writes every row, with its step or with the trial's error.
    fn write_steps(
        &self,
        rows: &[Row],
        columns: &LogColumns,
        replayed: Option<Replayed>,
        out: &mut Vec<u8>,
    ) {
        let (mut steps, error) = match replayed.transpose() {
            Ok(trial) => (trial.map_or(Vec::new(), |trial| trial.steps).into_iter(), None),
            Err(error) => (Default::default(), Some(error)),
        };
        let mut named = Vec::with_capacity(columns.results.len());
        for row in rows {
            let (step, error) =
                if row.is_blank() { (None, None) } else { (steps.next().flatten(), error.clone()) };
            let values = step.map(|step| fields::of_step(&step, self.layout.form));
            let values = values.unwrap_or_default().into_iter().chain([error.into()]);
            named.clear();
            named.extend(columns.results.iter().zip(values));
            row.write(&named, out);
        }
    }

    fn sum_up(&self, first: &Row, replayed: Replayed) -> Map<String, Json> {
        let by: Vec<_> = self.by.iter().map(|column| column_name(column)).collect();
        let mut row = Map::new();
        for (written, column) in self.by.iter().zip(&by) {
            let value = match first.column(column) {
                Ok(Some(Value::Text(text))) => text.trim().into(),
                Ok(Some(Value::Json(json))) => serde_json::from_str(&json).unwrap_or_default(),
                _ => Json::Null,
            };
            row.insert(written.trim().to_owned(), value);
        }
        let values = replayed.as_ref().map(|trial| fields::of_summary(&trial.summary));
        let measures = fields::SUMMARY.into_iter().zip(values.unwrap_or_default());
        for (name, value) in measures.chain([("error", replayed.err().into())]) {
            let is_taken = |column: &str| by.iter().any(|own| own == column);
            row.insert(result_column(name, is_taken, |_| false), value);
        }
        row
    }
}

fn is_same(a: &Value, b: &Value) -> bool {
    a.as_str() == b.as_str() || a.whole().is_some_and(|number| b.whole() == Some(number))
}
