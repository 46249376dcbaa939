//! What the reader knows beforehand: the puzzle's size, and what the caller said of the answer.

use super::lex::Value;
use crate::{DiskOrder, PegBase};

#[derive(Default)]
pub(crate) struct Setup {
    pub disks: i64,
    pub pegs: i64,
    /// The pegs' names, first peg first. It is empty if none were given.
    pub names: Vec<String>,
    pub base: Option<PegBase>,
    /// With an order, a state may be written as a peg for each disk.
    pub disk_order: Option<DiskOrder>,
    /// The peg of each disk at the start, smallest first.
    pub start: Vec<u8>,
}

impl Setup {
    /// Whether a value that nothing marks as a peg is likely to be one.
    pub(super) fn is_likely_peg(&self, value: Value) -> bool {
        match value {
            Value::Number(number) => {
                (0..=self.pegs).contains(&number) || self.names.contains(&number.to_string())
            }
            Value::Letter(letter) => match letter.to_ascii_uppercase() {
                'L' | 'M' | 'R' | 'S' | 'X' | 'Y' | 'Z' | 'Б' | 'В' => true,
                capital => i64::from(u32::from(capital)) - i64::from(b'A') <= self.pegs,
            },
            _ => value.is_word_for_peg(),
        }
    }
}
