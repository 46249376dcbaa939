//! The generator's random numbers. Every line here decides what a seed generates, so none may
//! change.

use crate::Count;

/// SplitMix64 (Steele, Lea and Flood, 2014).
pub(super) struct Random(u64);

impl Random {
    /// A stream that depends on each of these words.
    pub(super) fn new(words: impl IntoIterator<Item = u64>) -> Self {
        words.into_iter().fold(Self(0), |mut stream, word| Self(stream.word() ^ word))
    }

    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Any number up to `most`, evenly: as many low bits as `most` has, again until they fit.
    fn up_to(&mut self, most: u64) -> u64 {
        let mask = u64::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let drawn = self.word() & mask;
            if drawn <= most {
                return drawn;
            }
        }
    }

    /// Any number below `bound`, which is at least 1, evenly.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.up_to(bound as u64 - 1) as usize
    }

    /// Any number from `least` to `most`, evenly.
    pub(super) fn between(&mut self, least: &Count, most: &Count) -> Count {
        let span = most.checked_sub(least).expect("the range is not empty");
        if let Some(span) = span.to_u64() {
            return Count::from(self.up_to(span)) + least;
        }
        let bytes = span.to_le_bytes();
        let top = bytes.len() - 1;
        loop {
            let mut drawn: Vec<u8> = bytes.iter().map(|_| self.word() as u8).collect();
            drawn[top] &= u8::MAX >> bytes[top].leading_zeros();
            let drawn = Count::from_le_bytes(&drawn);
            if drawn <= span {
                return drawn + least;
            }
        }
    }

    pub(super) fn peg(&mut self, pegs: usize) -> u8 {
        self.below(pegs) as u8
    }

    /// A peg for each of `disks` disks.
    pub(super) fn pegs(&mut self, disks: usize, pegs: usize) -> Vec<u8> {
        (0..disks).map(|_| self.peg(pegs)).collect()
    }

    /// Removes any one of `items`, evenly. The last item takes its place.
    pub(super) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// These items in any order, evenly.
    pub(super) fn shuffled<T, L: AsMut<[T]>>(&mut self, mut list: L) -> L {
        let items = list.as_mut();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = Random(1_234_567);
        let words = [6457827717110365317, 3203168211198807973, 9817491932198370423];
        assert_eq!(words.map(|_| random.word()), words);
    }
}
