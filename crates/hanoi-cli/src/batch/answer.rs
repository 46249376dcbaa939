//! Hands a row's answer to the core: text, or any JSON.

use hanoi_core::{CheckOptions, Limits, Names, PegBase, Puzzle, Report};

use crate::failure::describe;
use crate::options::set;
use crate::table::Value;

pub(super) fn check(
    puzzle: &Puzzle,
    answer: &Value,
    (base, names): (Option<PegBase>, Option<&Names>),
    limits: &Limits,
) -> Result<Report, String> {
    let options = set(CheckOptions::new(), &base, CheckOptions::peg_base);
    let options = set(options, &names.cloned(), CheckOptions::names);
    let report = match answer {
        Value::Text(text) => puzzle.check_with(text, &options, limits),
        Value::Json(json) => puzzle.check_json_with(json, &options, limits),
    };
    report.map_err(|error| describe(&error))
}
