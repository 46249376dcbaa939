//! The questions about a puzzle, which comes as its `row`.

use hanoi_core::Step;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::failure::{Outcome, json};
use crate::options::{self, Options, puzzle};

#[wasm_bindgen]
pub fn from_dict(row: &str) -> Outcome {
    Ok(json(&puzzle(row)?))
}

#[wasm_bindgen]
pub fn distance(row: &str, options: &str) -> Outcome {
    Ok(puzzle(row)?.distance_with(&Options::new(options)?.limits()?)?.to_string())
}

#[wasm_bindgen]
pub fn count_shortest(row: &str, options: &str) -> Outcome {
    Ok(puzzle(row)?.count_shortest_with(&Options::new(options)?.limits()?)?.to_string())
}

#[wasm_bindgen]
pub fn hints(row: &str, state: Option<String>, options: &str) -> Outcome {
    let mut puzzle = puzzle(row)?;
    if let Some(state) = state {
        puzzle = puzzle.with_start(options::state(&puzzle, &state)?)?;
    }
    Ok(json(&puzzle.hints_with(&Options::new(options)?.limits()?)?))
}

#[wasm_bindgen]
pub fn check(row: &str, answer: &str, options: &str) -> Outcome {
    let options = Options::new(options)?;
    Ok(json(&puzzle(row)?.check_json_with(answer, &options.reading()?, &options.limits()?)?))
}

#[wasm_bindgen]
pub fn check_each(row: &str, text: &str, options: &str) -> Outcome {
    let (text, options) = (options::read::<String>("the text", text)?, Options::new(options)?);
    Ok(json(&puzzle(row)?.check_each_with(&text, &options.reading()?, &options.limits()?)?))
}

#[wasm_bindgen]
pub fn reward(row: &str, answer: &str, options: &str) -> Outcome<f64> {
    let options = Options::new(options)?;
    let limits = options.limits()?.reward_only();
    Ok(puzzle(row)?.check_json_with(answer, &options.reading()?, &limits)?.reward)
}

/// A string for each step, since together they may be longer than JavaScript allows one to be.
#[wasm_bindgen]
pub fn replay(row: &str, answer: &str, options: &str) -> Outcome<Vec<JsValue>> {
    let (answer, options) = (options::read("the answer", answer)?, Options::new(options)?);
    let steps = puzzle(row)?.replay_value_with(&answer, &options.reading()?, &options.limits()?)?;
    Ok(steps.iter().map(|step| step_json(step).into()).collect())
}

fn step_json(step: &Step) -> String {
    json(&json!({
        "index": step.index,
        "line": step.line,
        "disk": step.disk,
        "source": step.source,
        "target": step.target,
        "reason": step.reason,
        "state": step.state,
        "distance_left": step.distance_left,
        "progress": step.progress.as_ref().map(ToString::to_string),
        "visits": step.visits,
        "wasted": step.wasted,
    }))
}

#[wasm_bindgen]
pub fn to_pddl(row: &str) -> Outcome {
    Ok(puzzle(row)?.to_pddl())
}

#[wasm_bindgen]
pub fn pddl_domain() -> String {
    hanoi_core::PDDL_DOMAIN.to_owned()
}
