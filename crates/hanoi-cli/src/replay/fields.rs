//! Steps and summaries as the fields of a row.

use hanoi_core::{Gain, MAX_PEGS, Step, Summary};
use serde_json::{Value as Json, json};

use crate::table::Form;

pub(super) const STEP: [&str; 10] = [
    "index",
    "line",
    "disk",
    "source",
    "target",
    "reason",
    "state",
    "distance_left",
    "progress",
    "visits",
];

pub(super) const SUMMARY: [&str; 8] = [
    "solved",
    "valid_moves",
    "refused",
    "wasted",
    "revisits",
    "distance",
    "distance_left",
    "excess",
];

/// A value for each of [`STEP`]. As in `solve` and `check`, CSV has letters and the text of a state
/// where JSON has numbers and stacks.
pub(super) fn of_step(step: &Step, form: Form) -> [Json; STEP.len()] {
    let is_csv = form.is_csv();
    let peg = |peg: Option<i64>| match peg {
        Some(peg) if is_csv && (0..MAX_PEGS as i64).contains(&peg) => {
            char::from(b'A' + peg as u8).to_string().into()
        }
        number => number.into(),
    };
    [
        step.index.into(),
        step.line.into(),
        step.disk.into(),
        peg(step.source),
        peg(step.target),
        step.reason.map(|reason| reason.as_str()).into(),
        if is_csv { step.state.to_string().into() } else { json!(step.state) },
        json!(step.distance_left),
        step.progress.as_ref().map(gain).into(),
        step.visits.into(),
    ]
}

/// A value for each of [`SUMMARY`].
pub(super) fn of_summary(summary: &Summary) -> [Json; SUMMARY.len()] {
    [
        summary.solved.into(),
        summary.valid_moves.into(),
        summary.refused.into(),
        summary.wasted.into(),
        summary.revisits.into(),
        json!(summary.distance),
        json!(summary.distance_left),
        json!(summary.excess),
    ]
}

/// Like a count, it is a string where a reader would round the number.
fn gain(gain: &Gain) -> Json {
    match gain.to_i64() {
        Some(number) if number.unsigned_abs() <= 1 << 53 => number.into(),
        _ => gain.to_string().into(),
    }
}
