//! Under which names a row's results go. Those of an earlier run are replaced, and the user's own
//! cells never are.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use super::scorer::{OWN_DISTANCE, Outcome};
use crate::failure::Failure;
use crate::report_json;
use crate::table::{Layout, Record, Row};

/// A table that has all of these has our reports.
const SIGNATURE: [&str; 3] = ["valid_moves", "distance_left", "first_wasted"];

/// What JSON has in the place of the columns `fault_...` and `..._line`.
const NESTED: [&str; 2] = ["fault", "lines"];

type Fields = Vec<(Cow<'static, str>, Json)>;

/// What an earlier run has left in a row.
#[derive(Clone, Copy)]
pub(super) struct Earlier {
    has_report: bool,
    has_error: bool,
}

impl Earlier {
    fn new(row: &Row) -> Self {
        let has = |name: &&str| row.has_column(name) || row.has_column(&format!("hanoi_{name}"));
        let has_report =
            row.columns().len() > report_json::COLUMNS.len() / 2 && SIGNATURE.iter().all(has);
        Self { has_report, has_error: has_report || has_our_error(row) }
    }

    /// The column for a result: the last that we have given it, or else one that is free.
    fn column<'n>(self, row: &Row, name: &'n str) -> Cow<'n, str> {
        let is_ours = if name == "error" { self.has_error } else { self.has_report };
        let is_in_every_row = name == "error" || name == "distance";
        let mut earlier = None;
        for attempt in 0.. {
            let column = Row::result_name(name, attempt);
            if !row.has_column(&column) {
                return earlier.unwrap_or(column);
            }
            if (is_ours || (is_in_every_row && attempt > 0)) && !row.is_chosen(&column) {
                earlier = Some(column);
            }
        }
        unreachable!("there is no end of names")
    }
}

/// Whether `error` is ours, in a row that has no report to show it.
fn has_our_error(row: &Row) -> bool {
    if !row.has_column("error") {
        return false;
    }
    let columns: Vec<&str> = row.columns().collect();
    let stands_as_ours = columns.windows(2).any(|pair| pair == ["distance", "error"])
        || (columns.last() == Some(&"error")
            && row.column_of("distance").is_some()
            && matches!(row.get_even_blank("answer"), Ok(None)));
    let error = row.column("error").ok().flatten();
    match error.as_ref().map_or("", |error| error.as_str().trim()) {
        "" => stands_as_ours,
        message if message.contains(OWN_DISTANCE) => true,
        message => {
            stands_as_ours && message.contains(' ') && matches!(row.get("distance"), Ok(None))
        }
    }
}

/// How results are added to the rows of a table.
pub(super) enum Results {
    /// Each row has names of its own.
    Json,
    Csv {
        earlier: Earlier,
        /// Each result's column, and its place among [`report_json::COLUMNS`]. The distance is first.
        columns: Vec<(Cow<'static, str>, usize)>,
    },
}

impl Results {
    pub(super) fn new(layout: &Layout, first: Option<&Record>) -> Self {
        let Some(header) = layout.header() else { return Self::Json };
        let earlier = Earlier::new(&layout.row(first.unwrap_or(&Record::default())));
        let has_answers = header.column_of("answer").is_some() || earlier.has_report;
        let mut columns = Vec::new();
        for (place, &name) in report_json::COLUMNS.iter().enumerate() {
            if name == "distance" {
                columns.insert(0, (distance_column(&header, earlier), place));
            } else if has_answers || name == "error" {
                columns.push((earlier.column(&header, name), place));
            }
        }
        Self::Csv { earlier, columns }
    }

    /// The columns of CSV that results go to.
    pub(super) fn columns(&self) -> Vec<&str> {
        let Self::Csv { columns, .. } = self else { return Vec::new() };
        columns.iter().map(|(column, _)| &**column).collect()
    }

    /// Tells our own cells from the user's, and keeps ours from being read as input.
    pub(super) fn recognise(&self, row: &mut Row) -> Result<Earlier, Failure> {
        let earlier = match self {
            Self::Json => Earlier::new(row),
            Self::Csv { earlier, .. } => *earlier,
        };
        if earlier.has_report {
            let verdict = row.column(&earlier.column(row, "verdict")).ok().flatten();
            let is_scored = verdict.is_some_and(|verdict| !verdict.as_str().trim().is_empty());
            if is_scored && row.column_of("answer").is_none() && row.is_open("answer") {
                let advice = "give --column answer=COLUMN, or --column answer= to erase them";
                return Err(row.failure(format!("there are results, but no answer: {advice}")));
            }
            row.pass_over(&earlier.column(row, "peg_base"));
        } else if earlier.has_error && !has_our_error(row) {
            return Err(row.failure("the column error has text that is not ours: rename it"));
        }
        Ok(earlier)
    }

    pub(super) fn fields(&self, row: &Row, earlier: Earlier, outcome: &Outcome) -> Fields {
        let mut fields = Vec::with_capacity(report_json::COLUMNS.len());
        match self {
            Self::Csv { columns, .. } => {
                let error = outcome.error.as_deref().unwrap_or_default();
                let mut cells = report_json::cells(outcome.report.as_ref(), error);
                cells[columns[0].1] = outcome.distance.iter().map(ToString::to_string).collect();
                for (column, place) in columns {
                    fields.push((column.clone(), std::mem::take(&mut cells[*place]).into()));
                }
            }
            Self::Json => {
                fields.push((distance_column(row, earlier), json!(outcome.distance)));
                let report = outcome.report.iter().flat_map(report_json::fields);
                let stale = (earlier.has_report && outcome.report.is_none()).then(no_report);
                let error = ("error".to_owned(), json!(outcome.error));
                for (name, value) in report.chain(stale.into_iter().flatten()).chain([error]) {
                    if name != "distance" {
                        fields.push((earlier.column(row, &name).into_owned().into(), value));
                    }
                }
            }
        }
        // The distance is only ever filled in.
        if row.column_of("distance").is_some() && !matches!(row.get("distance"), Ok(None)) {
            fields.remove(0);
        }
        fields
    }
}

/// The column that a distance is read from, or else one for it.
fn distance_column(row: &Row, earlier: Earlier) -> Cow<'static, str> {
    match row.column_of("distance") {
        Some(column) => column.to_owned().into(),
        None => Earlier { has_report: false, ..earlier }.column(row, "distance"),
    }
}

/// The members of a report, all null.
fn no_report() -> impl Iterator<Item = (String, Json)> {
    let is_member = |name: &&str| !name.starts_with("fault_") && !name.ends_with("_line");
    let names = report_json::COLUMNS.into_iter().filter(is_member).chain(NESTED);
    names.filter(|&name| name != "error").map(|name| (name.to_owned(), Json::Null))
}
