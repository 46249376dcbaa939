//! Under which names a row's results go. Those of an earlier run are replaced, and the user's own
//! cells never are.

use serde_json::{Value as Json, json};

use super::scorer::{OWN_DISTANCE, Outcome};
use crate::failure::Failure;
use crate::report_json;
use crate::table::{Row, result_column};

/// A table that has all of these has our reports.
const SIGNATURE: [&str; 5] =
    ["verdict", "valid_moves", "distance_left", "reachable", "first_wasted"];

/// Each of our errors speaks of one of these, which a user's `rate limit exceeded` does not.
const SUBJECTS: [&str; 11] = [
    "disk",
    "peg",
    "rules",
    "start",
    "goal",
    "names",
    "state",
    "search",
    "max-memory",
    "column",
    " row ",
];

/// What an earlier run has left in a row.
#[derive(Clone, Copy)]
pub(super) struct Earlier {
    has_report: bool,
    has_error: bool,
}

impl Earlier {
    pub(super) fn of(row: &Row) -> Self {
        let has_report = SIGNATURE.iter().all(|name| row.has_column(name));
        Self { has_report, has_error: has_report || has_our_error(row) }
    }

    /// Keeps our own cells from being read as input, and refuses to erase what cannot be had again.
    pub(super) fn set_aside(self, row: &mut Row) -> Result<(), Failure> {
        if self.has_report {
            let is_scored = !self.cell(row, "verdict").is_empty();
            if is_scored
                && row.column_of("answer").is_none()
                && row.layout.columns.is_unchosen("answer")
            {
                let advice = "give --column answer=COLUMN, or --column answer= to erase them";
                return Err(row.failure(format!("there are results, but no answer: {advice}")));
            }
            // Ours is empty in such a row, so a user has typed this one.
            let fault = if row.layout.form.is_csv() { "fault_message" } else { "fault.message" };
            let has_no_base = !is_scored || self.cell(row, fault).contains("give a peg base");
            if has_no_base && !self.cell(row, "peg_base").is_empty() {
                let column = self.column(row, "peg_base");
                let advice = format!("to have it read, give --column peg_base={column}");
                return Err(row.failure(format!("{column} is a column of results: {advice}")));
            }
            row.pass_over(&self.column(row, "peg_base"));
        } else if self.has_error && !has_our_error(row) {
            return Err(row.failure("the column error has text that is not ours: rename it"));
        }
        Ok(())
    }

    /// What the earlier run wrote for a result.
    fn cell(self, row: &Row, name: &str) -> String {
        let value = row.column(&self.column(row, name)).ok().flatten();
        value.map_or(String::new(), |value| value.as_str().trim().to_owned())
    }

    /// Each result, with its column.
    pub(super) fn fields(self, row: &Row, outcome: &Outcome) -> Vec<(String, Json)> {
        let mut fields = Vec::new();
        // The row's own distance is only ever filled in.
        match row.column_of("distance") {
            Some(_) if !row.lacks("distance") => {}
            Some(own) => fields.push((own.to_owned(), json!(outcome.distance))),
            None => fields.push((self.column(row, "distance"), json!(outcome.distance))),
        }
        let mut add = |name: &str, value| {
            if name != "distance" {
                fields.push((self.column(row, name), value));
            }
        };
        if row.layout.form.is_csv() && (self.has_report || row.column_of("answer").is_some()) {
            let error = outcome.error.as_deref().unwrap_or_default();
            let cells = report_json::cells(outcome.report.as_ref(), error);
            report_json::COLUMNS.iter().zip(cells).for_each(|(name, cell)| add(name, cell.into()));
            return fields;
        }
        match &outcome.report {
            Some(report) => {
                report_json::fields(report).into_iter().for_each(|(name, value)| add(&name, value))
            }
            None if self.has_report => {
                report_json::members().for_each(|name| add(name, Json::Null))
            }
            None => {}
        }
        add("error", json!(outcome.error));
        fields
    }

    fn column(self, row: &Row, name: &str) -> String {
        let is_ours = |column: &str| {
            let has_our_prefix = column != name;
            let is_earlier = match name {
                "distance" => has_our_prefix,
                "error" => has_our_prefix || self.has_error,
                // The reports of 0.2.0 end before these, which in such a table are the user's.
                "offset" | "in_thinking" => self.has_report && row.has_column("reward_exact"),
                _ => self.has_report,
            };
            is_earlier && !row.layout.columns.is_chosen(column)
        };
        result_column(name, |column| row.has_column(column), is_ours)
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
            let is_on_our_subject = SUBJECTS.iter().any(|word| message.contains(word));
            stands_as_ours && is_on_our_subject && row.lacks("distance")
        }
    }
}
