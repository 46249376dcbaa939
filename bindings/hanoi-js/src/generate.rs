//! `generate`.

use hanoi_core::{Count, Generator};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::failure::{HanoiError, Outcome, json};
use crate::options::{self, Options};

/// The row of each puzzle. The `options` are also a row, of the puzzles' size, rules and goal.
#[wasm_bindgen]
pub fn generate(options: &str, exclude: Vec<String>) -> Outcome<Vec<JsValue>> {
    let (model, options) = (options::puzzle(options)?, Options::new(options)?);
    let mut generator = Generator::new(model.disks(), model.rules().clone())
        .all_disks(options.get("allDisks")?.unwrap_or(false));
    if options.value("goal").is_some() {
        generator = generator.goal(model.goal().clone());
    }
    if let Some(seed) = options.get::<Count>("seed")? {
        let too_large = || HanoiError::argument("seed must be from 0 to 2n ** 64n - 1n");
        generator = generator.seed(seed.to_u64().ok_or_else(too_large)?);
    }
    if options.value("distance").is_some_and(Value::is_array) {
        let [least, most] = options.get::<[Count; 2]>("distance")?.unwrap_or_default();
        generator = generator.distance_between(least, most);
    } else if let Some(distance) = options.get::<Count>("distance")? {
        generator = generator.distance(distance);
    }
    for row in exclude {
        generator = generator.exclude([options::puzzle(&row)?]);
    }
    let count = options.amount("count")?.ok_or_else(|| HanoiError::argument("give a count"))?;
    let made =
        generator.generate_with(count.try_into().unwrap_or(usize::MAX), &options.limits()?)?;
    Ok(made.iter().map(|one| json(&one.puzzle).into()).collect())
}
