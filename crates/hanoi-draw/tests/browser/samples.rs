//! Puzzles for the tests, and the core's values as the page should show them.

use hanoi_core::{Puzzle, PuzzleBuilder, Solution, State};
use serde_json::Value;

pub fn disks(disks: usize) -> PuzzleBuilder {
    Puzzle::builder().disks(disks)
}

pub fn solve(puzzle: PuzzleBuilder) -> Solution {
    puzzle.build().unwrap().solve().unwrap()
}

pub fn tower(count: usize) -> Solution {
    solve(disks(count))
}

pub fn board(state: &State) -> Value {
    let texts = |stack: Vec<u16>| stack.iter().map(u16::to_string).collect::<Value>();
    state.stacks().into_iter().map(texts).collect()
}

pub fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

pub fn arrow(source: u8, target: u8) -> String {
    format!("{} → {}", letter(source), letter(target))
}
