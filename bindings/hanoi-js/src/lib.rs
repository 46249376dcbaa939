//! The core's public API, for the classes in `js/`.
//!
//! Values cross as JSON, with every count as a number or a decimal string. Only a solution and a
//! game are kept on this side.

#![cfg(target_family = "wasm")]
#![forbid(unsafe_code)]

mod failure;
mod game;
mod generate;
mod options;
mod puzzle;
mod solution;
