//! States on their way to another page, by the move of a disk of its index.
//!
//! They lie in one pair's gate, in the words that are themselves in that gate. On four pegs those
//! are 16 bits in each of 16 words, and sixteen rotated copies of a gate cover a word exactly. So
//! they are folded into one word. On more pegs the words travel as they are.

use super::super::budget::Counted;
use super::masks::PAIRS;
use super::word::{MOST, Word};

/// The end of a list of messages.
pub(super) const NO_MESSAGE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Message<W: Word> {
    pub page: u64,
    /// The next message to the same page.
    pub next: u32,
    /// The place of each word in its page, or on four pegs the number of the pair.
    places: W::Packet<u8>,
    words: W::Packet<W>,
}

/// Unless they are folded, messages are most of a search's memory. So they are charged half as much
/// again, for an allocator that must copy their list to lengthen it.
impl<W: Word> Counted for Message<W> {
    const BYTES: u64 = {
        let bytes =
            (12 + size_of::<W::Packet<u8>>()).next_multiple_of(8) + size_of::<W::Packet<W>>();
        (if W::PEGS == 4 { bytes } else { bytes + bytes / 2 }) as u64
    };
}

impl<W: Word> Message<W> {
    #[inline(always)]
    fn new(page: u64, place: u8, word: W) -> Self {
        Self { page, next: NO_MESSAGE, places: W::packet(place), words: W::packet(word) }
    }

    /// Sends to `page` the states of `words` that pass the gate of `pair`. Only the words at the
    /// places `used` hold any.
    #[inline(always)]
    pub(super) fn pack(
        page: u64,
        (words, used): (&[W; MOST], W),
        (pair, gate): (usize, W),
        sent: &mut Vec<Self>,
    ) {
        if W::PEGS == 4 {
            let folded = FOLDS[pair].fold(words, gate);
            return sent.extend((!folded.is_empty()).then(|| Self::new(page, pair as u8, folded)));
        }
        let (mut places, mut count) = ([0; MOST], 0);
        for at in (used & gate).members() {
            places[count % MOST] = at;
            count += usize::from(!(words[usize::from(at)] & gate).is_empty());
        }
        for places in places[..count].chunks(size_of::<W::Packet<u8>>()) {
            // A message that is not full repeats its last word.
            let mut message = Self::new(page, 0, W::EMPTY);
            for (slot, word) in message.words.as_mut().iter_mut().enumerate() {
                let at = places[slot.min(places.len() - 1)];
                (message.places.as_mut()[slot], *word) = (at, words[usize::from(at)] & gate);
            }
            sent.push(message);
        }
    }

    /// Adds its states to `words`, and their places to `used`.
    #[inline(always)]
    pub(super) fn unpack(&self, words: &mut [W; MOST], used: &mut W, gates: &[W]) {
        for (&place, &word) in self.places.as_ref().iter().zip(self.words.as_ref()) {
            if W::PEGS == 4 {
                let pair = usize::from(place);
                FOLDS[pair].unfold(word, gates[pair], words);
                *used |= gates[pair];
            } else {
                words[usize::from(place)] |= word;
                used.insert(place);
            }
        }
    }
}

struct Fold {
    /// Eight times: a rotation within the lanes, and the two words that are given it.
    parts: [(u8, [u8; 2]); 8],
    /// Adding this to both of the gate's pegs gives the other two, modulo 4.
    step: usize,
}

/// By pair.
static FOLDS: [Fold; 6] =
    [Fold::new(0), Fold::new(1), Fold::new(2), Fold::new(3), Fold::new(4), Fold::new(5)];

/// The number with `len` base-4 digits, each one of `digits` as a bit of `choice` says.
const fn number(choice: usize, digits: [u8; 2], len: usize) -> u8 {
    if len == 0 { 0 } else { digits[choice & 1] + 4 * number(choice >> 1, digits, len - 1) }
}

impl Fold {
    const fn new(pair: usize) -> Self {
        // Pair `5 - i` is the two pegs that pair `i` leaves.
        let (low, high) = PAIRS[5 - pair];
        let step = if high - low == 2 { 1 } else { 2 };
        let (mut parts, mut at) = ([(0, [0; 2]); 8], 0);
        while at < 8 {
            let words = [number(at, [low, high], 4), number(at + 8, [low, high], 4)];
            parts[at] = (number(at, [0, step], 3), words);
            at += 1;
        }
        Self { parts, step: step as usize }
    }

    #[inline(always)]
    fn fold<W: Word>(&self, words: &[W; MOST], gate: W) -> W {
        let mut halves = [W::EMPTY; 2];
        for &(turn, places) in &self.parts {
            for (half, at) in halves.iter_mut().zip(places) {
                *half |= (words[usize::from(at)] & gate).rotate_bits(turn.into());
            }
        }
        let [low, high] = halves;
        low | if self.step == 1 { high.rotate_lanes(1) } else { high.rotate_lanes(2) }
    }

    #[inline(always)]
    fn unfold<W: Word>(&self, folded: W, gate: W, words: &mut [W; MOST]) {
        let high = if self.step == 1 { folded.rotate_lanes(3) } else { folded.rotate_lanes(2) };
        for &(turn, places) in &self.parts {
            for (half, at) in [folded, high].into_iter().zip(places) {
                words[usize::from(at)] |= half.rotate_bits(64 - u32::from(turn)) & gate;
            }
        }
    }
}
