//! A game, with the limits of its searches.

use hanoi_core::{Attempt, Limits, PegResolver};
use wasm_bindgen::prelude::*;

use crate::failure::{Outcome, json};
use crate::options::{self, Options};

#[wasm_bindgen]
pub struct Game {
    game: hanoi_core::Game,
    limits: Limits,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(row: &str, options: &str) -> Outcome<Self> {
        let game = hanoi_core::Game::new(&options::puzzle(row)?);
        Ok(Self { game, limits: Options::new(options)?.limits()? })
    }

    pub fn state(&self) -> String {
        json(&self.game.state())
    }

    pub fn moves(&self) -> String {
        json(&self.game.moves())
    }

    pub fn solved(&self) -> bool {
        self.game.solved()
    }

    pub fn make_move(&mut self, pegs: &str) -> Outcome {
        let resolver = PegResolver::new(self.game.puzzle().rules().pegs(), None, None)?;
        let attempt = Attempt::from_value(&options::read("the move", pegs)?, &resolver)?;
        Ok(json(&self.game.make_move(attempt)?))
    }

    pub fn play(&mut self, text: &str, options: &str) -> Outcome {
        let (text, reading): (String, _) =
            (options::read("the text", text)?, Options::new(options)?.reading()?);
        Ok(json(&self.game.play_with(&text, &reading, &self.limits)?))
    }

    pub fn undo(&mut self) -> String {
        json(&self.game.undo())
    }

    pub fn reset(&mut self, state: Option<String>) -> Outcome<()> {
        let state = state.map(|state| options::state(self.game.puzzle(), &state)).transpose()?;
        Ok(self.game.reset(state.as_ref())?)
    }

    pub fn legal_moves(&self) -> String {
        json(&self.game.legal_moves())
    }

    pub fn hints(&mut self) -> Outcome {
        Ok(json(&self.game.hints_with(&self.limits)?))
    }

    pub fn hint(&mut self) -> Outcome {
        Ok(json(&self.game.hint_with(&self.limits)?))
    }

    pub fn distance_left(&mut self) -> Outcome<Option<String>> {
        Ok(self.game.distance_left_with(&self.limits)?.map(|left| left.to_string()))
    }
}
