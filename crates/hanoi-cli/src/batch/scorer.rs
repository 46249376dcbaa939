//! The results of one row.

use hanoi_core::{
    CheckOptions, Count, Error, ErrorKind, Limits, Puzzle, PuzzleBuilder, Reason, Report,
};

use crate::failure::{Failure, describe};
use crate::options::set;
use crate::table::{Defaults, Row, Value, without_nan};

/// What every error says in a row that has a distance.
pub(super) const OWN_DISTANCE: &str = "the row's own distance";

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) distance: Option<Count>,
    pub(super) report: Option<Report>,
    pub(super) error: Option<String>,
    /// Whether the error is that the row could not be read.
    pub(super) is_unread: bool,
    /// Whether the row has a distance and no error, though we found none to compare it with.
    pub(super) is_unconfirmed: bool,
}

impl Outcome {
    fn of_distance(found: Result<Count, Error>) -> Self {
        let error = found.as_ref().err().map(describe);
        Self { distance: found.ok(), error, ..Self::default() }
    }

    /// Holds the distance that a row came with to the one that was found.
    fn compare(&mut self, own: &Value) {
        match (&mut self.error, &self.distance) {
            (Some(error), _) => *error += &format!("; {OWN_DISTANCE} was not confirmed"),
            (None, None) => self.is_unconfirmed = true,
            (None, Some(found)) => {
                // A float may have been rounded, if it is this large.
                let exact =
                    own.whole().and_then(|it| u64::try_from(it).ok()).filter(|&it| it < 1 << 53);
                if exact.map(Count::from).or_else(|| own.as_str().parse().ok()).as_ref()
                    != Some(found)
                {
                    self.error =
                        Some(format!("{OWN_DISTANCE} is {own}, but the fewest moves are {found}"));
                }
            }
        }
    }
}

pub(super) struct Scorer {
    pub(super) defaults: Defaults,
    /// One limit on memory for all the searches of the run.
    pub(super) limits: Limits,
}

impl Scorer {
    /// A failure is a column that seems meant to be read, and is not.
    pub(super) fn score(&self, row: &Row) -> Result<Outcome, Failure> {
        row.refuse_other_puzzle(&self.defaults)?;
        if row.column_of("answer").is_none() {
            row.refuse_lookalikes(|name| name == "answer", |_, value| self.has_moves(row, value))?;
        }
        let unread = |error| Outcome { error: Some(error), is_unread: true, ..Outcome::default() };
        let mut outcome = self.results(row).unwrap_or_else(unread);
        match row.get("distance") {
            Ok(Some(own)) => outcome.compare(&own),
            Ok(None) => {}
            Err(error) => _ = outcome.error.get_or_insert(error),
        }
        Ok(outcome)
    }

    /// Whether a value would be read as moves, be they right or wrong.
    fn has_moves(&self, row: &Row, value: &Value) -> bool {
        let builder = row.builder(&self.defaults.builder).unwrap_or_default();
        let puzzle = builder.build().or_else(|_| Puzzle::builder().disks(3).build());
        let no_search = Limits::new().max_memory(0);
        let report = puzzle.and_then(|puzzle| check(&puzzle, value, &builder, &no_search));
        report.is_ok_and(|report| {
            let is_move = |reason| !matches!(reason, Reason::BadMove | Reason::NoMoves);
            report.valid_moves > 0 || report.fault.is_some_and(|fault| is_move(fault.reason))
        })
    }

    fn results(&self, row: &Row) -> Result<Outcome, String> {
        let builder = row.builder(&self.defaults.builder)?;
        let puzzle = builder.build().map_err(|error| describe(&error))?;
        let distance = || puzzle.distance_with(&self.limits);
        let is_missing = |answer: &Value| row.layout.form.is_csv() && answer.as_str() == "NA";
        let Some(answer) = row.get_even_blank("answer")?.filter(|it| !is_missing(it)) else {
            return Ok(Outcome::of_distance(distance()));
        };
        let report = check(&puzzle, &answer, &builder, &self.limits).map_err(|it| describe(&it))?;
        // The goal may be out of reach from where the answer ends, or already from the start.
        let doubt = report.distance.is_none() && report.reachable == Some(false);
        let error = if doubt { distance().err() } else { None };
        let error = error.filter(|it| it.kind() == ErrorKind::Unsolvable).as_ref().map(describe);
        Ok(Outcome {
            distance: report.distance.clone(),
            report: Some(report),
            error,
            ..Outcome::default()
        })
    }
}

/// An answer writes its pegs and states as the `row`'s puzzle does.
fn check(
    puzzle: &Puzzle,
    answer: &Value,
    row: &PuzzleBuilder,
    limits: &Limits,
) -> Result<Report, Error> {
    let options = set(CheckOptions::new(), &row.given_peg_base(), CheckOptions::peg_base);
    let options = set(options, &row.given_disk_order(), CheckOptions::disk_order);
    let options = set(options, &row.given_names().cloned(), CheckOptions::names);
    match answer {
        Value::Text(text) => puzzle.check_with(text, &options, limits),
        Value::Json(json) => puzzle.check_json_with(&without_nan(json), &options, limits),
    }
}
