//! The moves of four pegs, as masks and tables over words.
//!
//! Disks 1 to 4 pick a bit of a word, disks 5 to 8 a word of a page, and the rest the page.
//! Between any two pegs at most one disk can move: the smallest that stands on either. So a disk
//! above 4 moves between a pair of pegs only in the 16 states of a word that have disks 1 to 4
//! on the other two pegs. Those states are the pair's gate.

use super::word::Word;
use crate::graph::{Direction, Domains, StateGraph};
use crate::peg::PegSet;

/// The pairs of pegs. Pair `5 - i` is the two pegs that pair `i` leaves.
pub(super) const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

/// For each pair, the placements of four disks that leave both its pegs free.
pub(super) const GATES: [Word; 6] = {
    let (mut gates, mut pair) = ([Word::EMPTY; 6], 0);
    while pair < 6 {
        gates[pair] = Word::product([others(PAIRS[pair].0, PAIRS[pair].1); 4]);
        pair += 1;
    }
    gates
};

const fn others(a: usize, b: usize) -> PegSet {
    0b1111 & !(1 << a | 1 << b)
}

/// The lower bit of every disk in a state.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The one move between a pair of pegs: the lower bit of its disk (0 if both pegs are empty),
/// the peg that it leaves, and the peg that it goes to.
#[inline(always)]
const fn move_between(state: u64, pair: usize) -> (u64, usize, usize) {
    const fn disks_on(state: u64, peg: usize) -> u64 {
        let other = state ^ (LOW_BITS * peg as u64);
        !(other | other >> 1) & LOW_BITS
    }
    let (a, b) = PAIRS[pair];
    let on_a = disks_on(state, a);
    let either = on_a | disks_on(state, b);
    let disk = either & either.wrapping_neg();
    if disk & on_a != 0 { (disk, a, b) } else { (disk, b, a) }
}

/// For each word of a page and each pair: the word one move away, and the move from there as
/// `4 * source + target`. Where none of disks 5 to 8 is on the pair, it is the word itself.
static NEIGHBOURS: [[(u8, u8); 6]; 256] = {
    let (mut table, mut at) = ([[(0, 0); 6]; 256], 0);
    while at < 256 * 6 {
        let (word, pair) = (at / 6, at % 6);
        let (disk, here, there) = move_between(word as u64, pair);
        let neighbour = word as u8 ^ (disk as u8 * (here ^ there) as u8);
        table[word][pair] = (neighbour, (4 * there + here) as u8);
        at += 1;
    }
    table
};

/// The rules in one direction.
pub(super) struct MoveMasks {
    /// By disk (1 and 2) and distance in pegs: the states where it may move up, and down.
    shifted: [[[Word; 2]; 3]; 2],
    /// By disk (3 and 4) and distance in pegs: the states where it may move up and round.
    rotated: [[Word; 3]; 2],
    /// For each word of a page and each pair: the word whose gate leads here, or the word itself.
    pub sources: [[u8; 6]; 256],
    /// [`GATES`] again. Known at compile time, their empty lanes would be skipped one by one, which
    /// is slower than whole vectors.
    pub gates: [Word; 6],
    /// Bit `4 * source + target` is set for each allowed move.
    arcs: u16,
}

impl MoveMasks {
    pub(super) fn new(graph: &StateGraph, direction: Direction) -> Self {
        let (mut shifted, mut rotated) = ([[[Word::EMPTY; 2]; 3]; 2], [[Word::EMPTY; 3]; 2]);
        let mut arcs = 0;
        for (source, target) in (0..16).map(|arc| (arc / 4, arc % 4)) {
            if !graph.allows(direction, source, target) {
                continue;
            }
            arcs |= 1 << (4 * source + target);
            let free = |disk: usize| {
                let mut pegs = [0b1111; 4];
                pegs[..disk].fill(others(source, target));
                pegs[disk] = 1 << source;
                Word::product(pegs)
            };
            for disk in 0..2 {
                shifted[disk][source.abs_diff(target) - 1][usize::from(target < source)] |=
                    free(disk);
                rotated[disk][(target + 3 - source) % 4] |= free(disk + 2);
            }
        }
        let sources = std::array::from_fn(|word| {
            NEIGHBOURS[word].map(|(from, arc)| if arcs >> arc & 1 == 1 { from } else { word as u8 })
        });
        Self { shifted, rotated, sources, gates: GATES, arcs }
    }

    /// `word`, and everything one move of its four disks away.
    #[inline(always)]
    pub(super) fn spread(&self, word: Word) -> Word {
        let mut all = word;
        for disk in 0..2 {
            for pegs in 1..4 {
                let ([up, down], by) = (self.shifted[disk][pegs - 1], pegs << (2 * disk));
                all |= (word & up).map(|lane| lane << by) | (word & down).map(|lane| lane >> by);
            }
        }
        let [third, fourth] = &self.rotated;
        for pegs in 1..4 {
            all |= (word & third[pegs - 1]).rotate_bits(16 * pegs as u32);
        }
        all | (word & fourth[0]).rotate_lanes::<1>()
            | (word & fourth[1]).rotate_lanes::<2>()
            | (word & fourth[2]).rotate_lanes::<3>()
    }

    /// The page that the move between `pair` leads to, if there is such a move.
    #[inline(always)]
    pub(super) fn next_page(&self, page: u64, pair: usize, scope: &Scope) -> Option<u64> {
        let (disk, source, target) = move_between(page, pair);
        let allowed =
            self.arcs >> (4 * source + target) & 1 == 1 && disk & scope.pages[target] != 0;
        allowed.then(|| page ^ (disk * (source ^ target) as u64))
    }
}

/// The states that a search may visit: those with every disk on one of its [`Domains`].
pub(super) struct Scope {
    pub bits: Word,
    pub words: Word,
    /// By peg, the lower bit in a page's index of each disk that may stand there.
    pages: [u64; 4],
}

impl Scope {
    pub(super) fn new(domains: &Domains) -> Self {
        let [a, b, c, d, e, f, g, h, large @ ..] = *domains;
        let pages = [0, 1, 2, 3].map(|peg| {
            large.iter().rfold(0, |disks, domain| disks << 2 | u64::from(domain >> peg & 1))
        });
        Self { bits: Word::product([a, b, c, d]), words: Word::product([e, f, g, h]), pages }
    }
}
