//! What there is to say of a table, besides each row's results.

use std::collections::BTreeMap;

use super::columns::{Columns, Header, Key};
use super::judge::Outcome;
use super::row::Row;
use crate::failure::{Failure, Status, note};
use crate::options::PuzzleOptions;

/// How many names of columns are remembered, besides those that are read.
const MOST_NAMES: usize = 100;

/// What may be said of some rows, after their number.
const REMARKS: [&str; 4] = [
    "have names that are no list of pegs, such as x,y,z, and were carried along",
    "had another distance than the one found, which has replaced it",
    "keep their own distance, which was not confirmed",
    "have a verdict and a reward but no score, which needs a larger search: raise --max-memory, \
     or check fewer disks",
];

#[derive(Default)]
pub(super) struct Tally {
    pub(super) rows: u64,
    /// The columns, in the order in which they first came.
    names: Vec<String>,
    /// The results that go by another name, since the input has theirs.
    renamed: BTreeMap<String, String>,
    /// How many rows leave out each [`Key`].
    left_out: [u64; Key::ALL.len()],
    /// For each of [`REMARKS`], how many rows, and the line of the first.
    remarks: [(u64, Option<u64>); REMARKS.len()],
    errors: u64,
    pub(super) first_error: Option<(u64, String)>,
}

impl Tally {
    pub(super) fn count_columns(&mut self, header: &Header) {
        for (place, name) in header.names.iter().enumerate() {
            if (self.names.len() < MOST_NAMES || header.is_read(place))
                && !self.names.contains(name)
            {
                self.names.push(name.clone());
            }
        }
    }

    /// The name that a result goes by under this header.
    pub(super) fn name_result(&mut self, name: &str, header: &Header) -> String {
        let free = header.free_name(name);
        if free != name {
            self.renamed.entry(name.to_owned()).or_insert_with(|| free.clone());
        }
        free
    }

    pub(super) fn count_row(&mut self, line: u64, row: Option<&Row>, outcome: &Outcome) {
        self.rows += 1;
        if let Some(error) = &outcome.error {
            self.errors += 1;
            self.first_error.get_or_insert_with(|| (line, error.clone()));
        }
        let Some(row) = row else { return };
        for (count, key) in self.left_out.iter_mut().zip(Key::ALL) {
            *count += u64::from(row.get(key).is_none());
        }
        let differs = row.get(Key::Distance).map(|own| match &outcome.distance {
            Some(found) if *found < 1 << 53 => own.whole() != found.to_u64().map(u64::cast_signed),
            found => own.as_str().parse().ok().is_none_or(|own| Some(own) != *found),
        });
        let applies = [
            row.has_other_names(),
            differs == Some(true) && outcome.settles_distance(),
            differs.is_some() && !outcome.settles_distance(),
            outcome.report.as_ref().is_some_and(|report| report.score.is_none()),
        ];
        for ((count, first), _) in self.remarks.iter_mut().zip(applies).filter(|(_, it)| *it) {
            (*count, *first) = (*count + 1, first.or(Some(line)));
        }
    }

    pub(super) fn add(&mut self, mut later: Self, columns: &Columns) {
        self.rows += later.rows;
        self.count_columns(&columns.header(later.names));
        later.renamed.append(&mut self.renamed);
        self.renamed = later.renamed;
        self.left_out.iter_mut().zip(later.left_out).for_each(|(count, more)| *count += more);
        for ((count, first), (more, next)) in self.remarks.iter_mut().zip(later.remarks) {
            (*count, *first) = (*count + more, first.or(next));
        }
        self.errors += later.errors;
        self.first_error = self.first_error.take().or(later.first_error);
    }

    /// Refuses a table that has columns, but not one which the user has named.
    pub(super) fn require(&self, name: &str, columns: &Columns) -> Result<(), Failure> {
        let found = columns.require(&columns.header(self.names.clone()));
        let failure = found.err().filter(|_| !self.names.is_empty());
        failure.map_or(Ok(()), |problem| Err(Failure::bad_input(format!("{name}: {problem}"))))
    }

    pub(super) fn leaves_out(&self, key: Key) -> bool {
        self.left_out[key as usize] > 0
    }

    /// Says which columns were read, which were not, and what stood in for the missing.
    pub(super) fn note_columns(
        &self,
        name: &str,
        columns: &Columns,
        (options, disks): (&PuzzleOptions, Option<usize>),
    ) {
        if self.rows == 0 {
            return note(format!("{name} has no rows"));
        }
        let header = columns.header(self.names.clone());
        let list = |read| {
            let names = self.names.iter().map(|name| name.trim()).enumerate();
            let names = names.filter(|(at, name)| !name.is_empty() && header.is_read(*at) == read);
            names.map(|(_, name)| name).collect::<Vec<_>>().join(", ")
        };
        let (read, carried) = (list(true), list(false));
        note(format!("columns read from {name}: {}", if read.is_empty() { "none" } else { &read }));
        if !carried.is_empty() {
            let more = if self.names.len() < MOST_NAMES { "" } else { ", ..." };
            note(format!("carried along unread (see --column): {carried}{more}"));
        }
        let pegs = options.rules.pegs.map(|pegs| pegs.to_string());
        let defaults = [
            disks.map(|disks| disks.to_string()),
            pegs.or(Some("3, or as the states or rules show".into())),
            options.rules.rules.clone().or(Some("classic".into())),
            options.start.clone().or(Some("the first peg".into())),
            options.goal.clone().or(Some("the last peg".into())),
        ];
        let used = Key::ALL.into_iter().zip(defaults).filter_map(|(key, default)| {
            Some(match self.left_out[key as usize] {
                0 => return None,
                all if all == self.rows => format!("{} ({})", key.name(), default?),
                some => format!("{} ({}) in {some} row(s)", key.name(), default?),
            })
        });
        if let Some(used) = used.reduce(|list, next| list + ", " + &next) {
            note(format!("defaults stood in for {used}"));
        }
    }

    /// Says what became of the rows, and gives the status to exit with.
    pub(super) fn note_results(self, name: &str) -> Status {
        if !self.renamed.is_empty() {
            let (theirs, ours): (Vec<_>, Vec<_>) = self.renamed.into_iter().unzip();
            let (theirs, ours) = (theirs.join(", "), ours.join(", "));
            note(format!("{name} keeps its own {theirs}; the new results are under {ours}"));
        }
        for ((count, first), remark) in self.remarks.into_iter().zip(REMARKS) {
            if let Some(line) = first {
                note(format!("{count} row(s) {remark}; the first is on line {line}"));
            }
        }
        let Some((line, error)) = self.first_error else { return Status::Done };
        let (errors, rows) = (self.errors, self.rows);
        note(format!("{errors} of {rows} row(s) in error; the first, on line {line}: {error}"));
        Status::No
    }
}
