//! A solution. Its moves cross in blocks, each packed into 32 bits.

use hanoi_core::{Count, Move, Style};
use wasm_bindgen::prelude::*;

use crate::failure::{Outcome, json};
use crate::options::{self, Options};

#[wasm_bindgen]
pub struct Solution(hanoi_core::Solution);

#[wasm_bindgen]
impl Solution {
    #[wasm_bindgen(constructor)]
    pub fn new(row: &str, options: &str) -> Outcome<Self> {
        let (puzzle, options) = (options::puzzle(row)?, Options::new(options)?);
        Ok(Self(match options.get("prove")? {
            Some(true) => puzzle.prove_with(&options.limits()?)?,
            _ => puzzle.solve_with(&options.limits()?)?,
        }))
    }

    pub fn length(&self) -> String {
        self.0.length().to_string()
    }

    pub fn proved_optimal(&self) -> bool {
        self.0.proved_optimal()
    }

    /// Up to `count` moves from the index `start`, each as `disk << 16 | source << 8 | target`.
    pub fn block(&self, start: &str, count: u32) -> Outcome<Vec<u32>> {
        let start: Count = start.parse()?;
        let pack = |Move { disk, source, target }| {
            u32::from(disk) << 16 | u32::from(source) << 8 | u32::from(target)
        };
        Ok(self.0.range(&start, &start + &u64::from(count).into()).map(pack).collect())
    }

    pub fn state_after(&self, moves: &str) -> Outcome {
        Ok(json(&self.0.state_after(moves.parse::<Count>()?)?))
    }

    pub fn index_of(&self, state: &str) -> Outcome<Option<String>> {
        let index = self.0.index_of(&options::state(self.0.puzzle(), state)?)?;
        Ok(index.map(|index| index.to_string()))
    }

    pub fn text(&self, options: &str) -> Outcome {
        let options = Options::new(options)?;
        let style = Style::new(options.parsed("format")?.unwrap_or_default());
        let style = options.names()?.into_iter().fold(style, Style::names);
        Ok(self.0.text(&style.total(options.get("total")?.unwrap_or(false)))?)
    }
}
