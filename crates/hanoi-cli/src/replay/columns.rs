//! Which columns of a log give its moves, and under which names the steps go.

use hanoi_core::{DictValue, LogEntry};

use super::fields::STEP;
use crate::failure::Failure;
use crate::table::{Row, column_name, result_column};

/// What is read from a row besides its puzzle.
pub(super) const READ: [&str; 5] = ["from", "source", "to", "target", "state"];

#[derive(Clone)]
pub(super) struct LogColumns {
    /// The column for each of [`STEP`], and then for the error.
    pub(super) results: Vec<String>,
    moves: Result<Moves, String>,
}

#[derive(Clone, Copy)]
enum Moves {
    Pegs([&'static str; 2]),
    State,
}

impl LogColumns {
    /// `rows` are those of one trial, or the header. Results take names that none of them has,
    /// unless an earlier run has left all its results there, which are then replaced.
    pub(super) fn new(rows: &[Row]) -> Self {
        let has = |column: &str| rows.iter().any(|row| row.has_column(column));
        let names = || STEP.into_iter().chain(["error"]);
        let is_second_run = names().all(has);
        let results: Vec<_> =
            names().map(|name| result_column(name, has, |_| is_second_run)).collect();
        let gives = |name: &&str| {
            rows.iter().any(|row| match row.column_of(name) {
                Some(column) => results.iter().all(|result| result != column),
                None => matches!(row.get(name), Ok(Some(_))),
            })
        };
        let given: Vec<_> = READ.into_iter().filter(gives).collect();
        Self { results, moves: Moves::among(&given) }
    }

    /// Refuses a header that lacks one of the naming columns `by`, or gives no moves.
    pub(super) fn of_header(header: Row, by: &[String]) -> Result<Self, Failure> {
        if let Some(column) = by.iter().find(|column| !header.has_column(&column_name(column))) {
            let names = header.columns().collect::<Vec<_>>().join(", ");
            let problem = format!("there is no column {column:?} (--by), only {names}");
            return Err(header.failure(problem));
        }
        let columns = Self::new(std::slice::from_ref(&header));
        columns.moves.as_ref().map_err(|problem| header.failure(problem))?;
        Ok(columns)
    }

    pub(super) fn entry(&self, row: &Row) -> Result<LogEntry, String> {
        let cell =
            |name| Ok::<_, String>(row.get(name)?.map_or(DictValue::Null, |it| it.to_dict()));
        Ok(match self.moves.clone()? {
            Moves::Pegs([source, target]) => LogEntry::Move(cell(source)?, cell(target)?),
            Moves::State => LogEntry::State(cell("state")?),
        })
    }
}

impl Moves {
    fn among(given: &[&'static str]) -> Result<Self, String> {
        // Beside `from` and `to`, a `source` and a `target` may well be those of the puzzle.
        let one_of = |usual, other, part| match (given.contains(&usual), given.contains(&other)) {
            (true, true) => Err(format!(
                "there is a column for both {usual} and {other}: if {other} is the puzzle's {part}, \
                 give --column {part}={other}; if not, give --column {other}="
            )),
            (has_usual, has_other) => Ok(has_usual.then_some(usual).or(has_other.then_some(other))),
        };
        match (one_of("from", "source", "start")?, one_of("to", "target", "goal")?) {
            (Some(source), Some(target)) => Ok(Self::Pegs([source, target])),
            _ if given.contains(&"state") => Ok(Self::State),
            _ => Err("no columns give the moves: name them, as in --column from=pickup --column \
                      to=drop, or --column state=board"
                .to_owned()),
        }
    }
}
