//! What there is to say of a table, besides the results of each row or trial.

use std::collections::BTreeMap;

use crate::failure::{Failure, Status, note};

#[derive(Default)]
pub(crate) struct Tally {
    pub(super) count: u64,
    pub(super) has_read_one: bool,
    errors: u64,
    first_error: Option<String>,
    /// How often each remark applies, and the first line where it does.
    remarks: BTreeMap<&'static str, (u64, u64)>,
}

impl Tally {
    /// Counts a row or a trial. Its error begins with its line.
    pub(crate) fn count(&mut self, is_read: bool, error: Option<String>) {
        let errors = error.is_some().into();
        self.add(Self {
            count: 1,
            has_read_one: is_read,
            errors,
            first_error: error,
            ..Self::default()
        });
    }

    pub(crate) fn remark(&mut self, remark: &'static str, line: u64) {
        self.remarks.entry(remark).or_insert((0, line)).0 += 1;
    }

    pub(super) fn add(&mut self, later: Self) {
        self.count += later.count;
        self.has_read_one |= later.has_read_one;
        self.errors += later.errors;
        self.first_error = self.first_error.take().or(later.first_error);
        for (remark, (count, line)) in later.remarks {
            self.remarks.entry(remark).or_insert((0, line)).0 += count;
        }
    }

    /// Refuses a table of which nothing could be read.
    pub(super) fn require_one(&self, noun: &str, table: &str) -> Result<(), Failure> {
        match &self.first_error {
            _ if self.has_read_one => Ok(()),
            Some(error) => {
                Err(Failure::bad_input(format!("no {noun} of {table} can be read; {error}")))
            }
            None => Err(Failure::bad_input(format!("{table} has no rows"))),
        }
    }

    /// Says what became of the table, and gives the status to exit with.
    pub(super) fn note_results(self, noun: &str) -> Status {
        for (remark, (count, line)) in self.remarks {
            note(format!("{count} {noun}(s) {remark}; the first is on line {line}"));
        }
        let Some(error) = self.first_error else { return Status::Done };
        note(format!(
            "{} of {} {noun}(s) in error; the first, on {error}",
            self.errors, self.count
        ));
        Status::No
    }
}
