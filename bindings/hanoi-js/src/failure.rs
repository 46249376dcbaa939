//! Results on their way out: a value as JSON, and an error as a `HanoiError`.

use std::fmt::Display;

use hanoi_core::{Error, ErrorKind, Reason};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#errors")]
extern "C" {
    pub type HanoiError;

    #[wasm_bindgen(constructor)]
    fn new(kind: &str, message: &str, reason: Option<&str>) -> HanoiError;
}

pub type Outcome<T = String> = Result<T, HanoiError>;

impl HanoiError {
    /// An error about an argument that the core's types cannot hold.
    pub fn argument(message: impl Display) -> Self {
        Self::new(ErrorKind::InvalidArgument.as_str(), &message.to_string(), None)
    }
}

impl From<Error> for HanoiError {
    fn from(error: Error) -> Self {
        Self::new(error.kind().as_str(), &error.to_string(), error.reason().map(Reason::as_str))
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the core's values are JSON")
}
