//! Packs the states that can leave a page between one pair of pegs into a single word.
//!
//! They are the 256 that have all eight disks on the other two pegs: the pair's gate in each of
//! 16 words. Sixteen rotated copies of a gate cover a word exactly, so nothing is lost.

use super::moves::{GATES, PAIRS};
use super::word::Word;

pub(super) struct Fold {
    gate: Word,
    /// Eight times: a rotation within the lanes, and the two words that are given it.
    parts: [(u8, [u8; 2]); 8],
    /// Adding this to both of the gate's pegs gives the other two, modulo 4.
    step: usize,
}

/// By pair.
pub(super) static FOLDS: [Fold; 6] =
    [Fold::new(0), Fold::new(1), Fold::new(2), Fold::new(3), Fold::new(4), Fold::new(5)];

/// The number with `len` base-4 digits, each one of `digits` as a bit of `choice` says.
const fn number(choice: usize, digits: [usize; 2], len: usize) -> u8 {
    if len == 0 { 0 } else { digits[choice & 1] as u8 + 4 * number(choice >> 1, digits, len - 1) }
}

impl Fold {
    const fn new(pair: usize) -> Self {
        let (low, high) = PAIRS[5 - pair];
        let step = if high - low == 2 { 1 } else { 2 };
        let (mut parts, mut at) = ([(0, [0; 2]); 8], 0);
        while at < 8 {
            let words = [number(at, [low, high], 4), number(at + 8, [low, high], 4)];
            parts[at] = (number(at, [0, step], 3), words);
            at += 1;
        }
        Self { gate: GATES[pair], parts, step }
    }

    #[inline(always)]
    pub(super) fn pack(&self, page: &[Word; 256]) -> Word {
        let mut halves = [Word::EMPTY; 2];
        for &(turn, words) in &self.parts {
            for (half, at) in halves.iter_mut().zip(words) {
                *half |= (page[usize::from(at)] & self.gate).rotate_bits(turn.into());
            }
        }
        let [low, high] = halves;
        low | if self.step == 1 { high.rotate_lanes::<1>() } else { high.rotate_lanes::<2>() }
    }

    /// Adds to `page` the states that [`Self::pack`] put in `packed`.
    #[inline(always)]
    pub(super) fn unpack(&self, packed: Word, page: &mut [Word; 256]) {
        let high =
            if self.step == 1 { packed.rotate_lanes::<3>() } else { packed.rotate_lanes::<2>() };
        for &(turn, words) in &self.parts {
            for (half, at) in [packed, high].into_iter().zip(words) {
                page[usize::from(at)] |= half.rotate_bits(64 - u32::from(turn)) & self.gate;
            }
        }
    }
}
