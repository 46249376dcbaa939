//! A report as the members of a JSON object, and as the cells of a table's row.

use hanoi_core::Report;
use serde_json::{Map, Value};

/// The members in the report's own order. A count above 2^53 is a decimal string.
pub(crate) fn fields(report: &Report) -> Map<String, Value> {
    match serde_json::to_value(report) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a report serializes as an object"),
    }
}

/// The names of [`fields`], in another order.
pub(crate) fn members() -> impl Iterator<Item = &'static str> {
    let is_spread = |name: &str| name.starts_with("fault_") || name.ends_with("_line");
    let plain = COLUMNS.into_iter().filter(move |&name| name != "error" && !is_spread(name));
    plain.chain(["fault", "lines"])
}

/// The names of [`cells`]. A table has no nesting, so the fault and the lines are spread out. A new
/// column goes last, since scripts may count them.
pub(crate) const COLUMNS: [&str; 24] = [
    "verdict",
    "solved",
    "optimal",
    "valid_moves",
    "state",
    "fault_index",
    "fault_line",
    "fault_reason",
    "fault_message",
    "distance",
    "distance_left",
    "reachable",
    "first_wasted",
    "excess",
    "score",
    "first_line",
    "last_line",
    "peg_base",
    "error",
    "reward",
    "notes",
    "reward_exact",
    "offset",
    "in_thinking",
];

/// A cell for each of [`COLUMNS`], empty where the report has none.
pub(crate) fn cells(report: Option<&Report>, error: &str) -> [String; COLUMNS.len()] {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let Some(report) = report else {
        return COLUMNS.map(|name| cell((name == "error").then_some(error)));
    };
    let fault = report.fault.as_ref();
    [
        report.verdict.to_string(),
        report.solved.to_string(),
        cell(report.optimal),
        report.valid_moves.to_string(),
        report.state.to_string(),
        cell(fault.map(|fault| fault.index)),
        cell(fault.and_then(|fault| fault.line)),
        cell(fault.map(|fault| fault.reason)),
        cell(fault.map(|fault| &fault.message)),
        cell(report.distance.as_ref()),
        cell(report.distance_left.as_ref()),
        cell(report.reachable),
        cell(report.first_wasted),
        cell(report.excess.as_ref()),
        cell(report.score),
        cell(report.lines.map(|lines| lines.0)),
        cell(report.lines.map(|lines| lines.1)),
        cell(report.peg_base.map(|base| base.first())),
        error.to_owned(),
        report.reward.to_string(),
        report.notes.iter().map(|note| note.kind.as_str()).collect::<Vec<_>>().join(" "),
        report.reward_exact.to_string(),
        cell(report.offset),
        report.in_thinking.to_string(),
    ]
}
