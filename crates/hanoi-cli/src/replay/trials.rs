//! Cuts a log into trials.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use crate::failure::Failure;
use crate::table::pipeline::Source;
use crate::table::{Layout, Record, Records, Row, column_name};

/// Rows that follow each other and agree in the naming columns, with any blank rows among them.
#[derive(Default)]
pub(super) struct TrialRows {
    pub(super) records: Vec<Record>,
    /// Why it cannot be replayed, whatever its moves are.
    pub(super) problem: Option<String>,
    pub(super) follows_another: bool,
    /// Its value in each naming column. There are none until a row has been read.
    name: Vec<String>,
}

impl TrialRows {
    /// Whether the row has this trial's name.
    fn owns(&self, row: &Row, by: &[String]) -> Result<bool, String> {
        for (column, own) in by.iter().zip(&self.name) {
            if row.column(column)?.as_ref().map_or("", |cell| cell.as_str().trim()) != own {
                return Ok(false);
            }
        }
        Ok(!self.name.is_empty())
    }
}

pub(super) struct Trials {
    layout: Arc<Layout>,
    records: Records,
    by: Vec<String>,
    current: TrialRows,
    /// A row that cannot be read may be the last of one trial or the first of the next.
    doubt: Option<String>,
    /// The first line of every trial so far, by two hashes of its name, which take less room.
    first_lines: HashMap<[u64; 2], u64>,
    hashers: [RandomState; 2],
}

impl Trials {
    /// `by` has the naming columns, as the table compares them.
    pub(super) fn new(layout: Arc<Layout>, records: Records, by: Vec<String>) -> Self {
        let (current, first_lines, hashers) = Default::default();
        Self { layout, records, by, current, doubt: None, first_lines, hashers }
    }

    /// The name of the trial that the row begins, if it begins one.
    fn new_name(&self, row: &Row) -> Result<Option<Vec<String>>, String> {
        if self.current.owns(row, &self.by)? {
            return Ok(None);
        }
        let cell = |column: &String| {
            Ok(row.column(column)?.map_or(String::new(), |cell| cell.as_str().trim().to_owned()))
        };
        self.by.iter().map(cell).collect::<Result<_, _>>().map(Some)
    }

    /// Begins a trial, and gives the one that so ends. What precedes the first is a part of it.
    fn begin(&mut self, name: Vec<String>, row: &Row) -> Result<Option<TrialRows>, Failure> {
        let line = row.line();
        let mut problem = self.doubt.take();
        if let Some((column, _)) = self.by.iter().zip(&name).find(|(_, cell)| cell.is_empty()) {
            problem = Some(format!("line {line}: {column} is blank, so the trial is not known"));
        } else {
            let hashes = self.hashers.each_ref().map(|hasher| hasher.hash_one(&name));
            if let Some(first) = self.first_lines.insert(hashes, line) {
                return Err(row.failure(format!(
                    "this trial began on line {first}, and others have come between: sort the rows \
                     by trial, or give --by more columns"
                )));
            }
        }
        if self.current.name.is_empty() {
            (self.current.name, self.current.problem) = (name, problem);
            return Ok(None);
        }
        // `Ann` and then `ann` may be one trial or two.
        if name.iter().zip(&self.current.name).all(|(a, b)| column_name(a) == column_name(b)) {
            let doubt = format!("line {line}: the trial's name is spelled otherwise than above");
            self.current.problem.get_or_insert_with(|| doubt.clone());
            problem = Some(doubt);
        }
        let next = TrialRows { records: Vec::new(), problem, follows_another: true, name };
        Ok(Some(std::mem::replace(&mut self.current, next)))
    }
}

impl Source for Trials {
    type Item = TrialRows;
    const NOUN: &str = "trial";

    fn next(&mut self) -> Result<Option<TrialRows>, Failure> {
        let layout = Arc::clone(&self.layout);
        while let Some(record) = self.records.next()? {
            let (row, mut ended) = (layout.row(&record), None);
            match self.new_name(&row) {
                _ if row.is_blank() => {}
                Ok(None) => self.doubt = None,
                Ok(Some(name)) => ended = self.begin(name, &row)?,
                Err(problem) => {
                    let problem = self.doubt.insert(format!("line {}: {problem}", record.line));
                    self.current.problem.get_or_insert_with(|| problem.clone());
                }
            }
            self.current.records.push(record);
            if ended.is_some() {
                return Ok(ended);
            }
        }
        Ok(Some(std::mem::take(&mut self.current)).filter(|last| !last.records.is_empty()))
    }

    fn size(trial: &TrialRows) -> usize {
        trial.records.iter().map(Records::size).sum()
    }

    fn is_ready(&self) -> bool {
        self.records.is_ready()
    }
}
