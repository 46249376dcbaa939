//! The moves, as masks and tables over words.
//!
//! The smallest disks pick a bit of a word, as many more pick a word of a page, and the rest pick
//! the page. Between any two pegs at most one disk can move: the smallest that stands on either. So
//! a larger disk moves between a pair of pegs only in those states of a word that leave both free.
//! They are the pair's *gate*.

use super::word::{MOST, Word};
use crate::MAX_PEGS;
use crate::graph::{Direction, StateGraph};

/// The number of a pair of different pegs. The pairs of fewer pegs come first.
#[inline(always)]
pub(super) const fn pair(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high - 1) / 2 + low
}

/// The pegs of each pair.
pub(super) static PAIRS: [(u8, u8); pair(0, MAX_PEGS)] = {
    let (mut pairs, mut at, mut low, mut high) = ([(0, 0); pair(0, MAX_PEGS)], 0, 0, 1);
    while at < pairs.len() {
        pairs[at] = (low, high);
        (low, high) = if low + 1 < high { (low + 1, high) } else { (0, high + 1) };
        at += 1;
    }
    pairs
};

/// The rules in one direction.
#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct MoveMasks<W> {
    /// By disk and distance in pegs: the states of a word where it may move up, and down.
    shifts: [[W; 2]; MAX_PEGS],
    pub direction: Direction,
    pegs: usize,
    /// For each word of a page and each pair: the word whose gate leads here, or the word itself.
    sources: Vec<u8>,
    /// By pair. Known at compile time, their empty lanes would be skipped one by one, which is
    /// slower than whole vectors.
    gates: Vec<W>,
}

impl<W: Word> MoveMasks<W> {
    pub(super) fn new(graph: &StateGraph, direction: Direction) -> Self {
        let (pegs, all) = (graph.pegs(), graph.all_pegs());
        let pairs = &PAIRS[..pair(0, pegs)];
        let mut shifts = [[W::EMPTY; 2]; MAX_PEGS];
        let mut gates = Vec::with_capacity(pairs.len());
        let mut sources = vec![0; MOST * pairs.len()];
        for (at, sources) in sources.chunks_exact_mut(pair(0, Self::known(pegs))).enumerate() {
            sources.fill(at as u8);
        }
        let (anywhere, mut on) = (W::product(|_| all), [W::EMPTY; MAX_PEGS]);
        for disk in 0..W::DISKS {
            let first = W::product(|each| if each == disk { 1 } else { all });
            for (peg, on) in on[disk * W::PEGS..][..pegs].iter_mut().enumerate() {
                *on = first.shifted((peg * W::PEGS.pow(disk as u32)) as isize, true);
            }
        }
        for (number, &(low, high)) in pairs.iter().enumerate() {
            let (low, high) = (usize::from(low), usize::from(high));
            // The states in which no smaller disk is on either peg.
            let mut gate = anywhere;
            for disk in 0..W::DISKS {
                let (on, shifts) = (&on[disk * W::PEGS..], &mut shifts[disk * W::PEGS..]);
                let arcs = [(low, high), (high, low)].into_iter();
                for (source, target) in arcs.filter(|&(a, b)| graph.allows(direction, a, b)) {
                    let free = gate & on[source];
                    // Where the word rotates, a move down is one up and round.
                    match (target < source, Self::rotates(disk)) {
                        (true, true) => shifts[W::PEGS + low - high][0] |= free,
                        (down, _) => shifts[high - low][usize::from(down)] |= free,
                    }
                    let unit = W::PEGS.pow(disk as u32);
                    for from in free.members() {
                        let to = usize::from(from) + target * unit - source * unit;
                        sources[to * pairs.len() + number] = from;
                    }
                }
                gate = gate & !(on[low] | on[high]);
            }
            gates.push(gate);
        }
        Self { direction, pegs, shifts, sources, gates }
    }

    /// Whether the placements of the disks up to this one fill a lane, or the word, exactly.
    #[inline(always)]
    fn rotates(disk: usize) -> bool {
        let span = W::PEGS.pow(disk as u32 + 1);
        span == 64 || span == 64 * W::LANES
    }

    /// The number of pegs, which is known at compile time where that matters.
    #[inline(always)]
    fn known(pegs: usize) -> usize {
        if W::DISKS > 1 { W::PEGS } else { pegs }
    }

    #[inline(always)]
    pub(super) fn gates(&self) -> &[W] {
        &self.gates[..pair(0, Self::known(self.pegs))]
    }

    /// For each place in a page, and within that for each pair: the word whose gate leads there.
    #[inline(always)]
    pub(super) fn sources(&self) -> &[u8] {
        &self.sources[..MOST * pair(0, Self::known(self.pegs))]
    }

    /// `word`, and everything one move of its own disks away.
    #[inline(always)]
    pub(super) fn spread(&self, word: W) -> W {
        let (shifts, mut all) = (&self.shifts, word);
        if W::DISKS == 1 {
            (1..self.pegs).for_each(|pegs| all |= Self::moved(shifts, word, 0, pegs));
            return all;
        }
        // Written out, so that every shift is by a constant.
        macro_rules! unrolled {
            ($($disk:literal)*) => {$( unrolled!($disk: 1 2 3 4 5 6 7); )*};
            ($disk:literal: $($pegs:literal)*) => {$(
                if const { $disk < W::DISKS && $pegs < W::PEGS } {
                    all |= Self::moved(shifts, word, $disk, $pegs);
                }
            )*};
        }
        unrolled!(0 1 2 3);
        all
    }

    /// Where the moves of one disk lead that go this many pegs up or down.
    #[inline(always)]
    fn moved(shifts: &[[W; 2]], word: W, disk: usize, pegs: usize) -> W {
        let ([up, down], unit) = (shifts[disk * W::PEGS + pegs], W::PEGS.pow(disk as u32));
        match (Self::rotates(disk), unit) {
            (true, 64) => (word & up).rotate_lanes(pegs),
            (true, _) => (word & up).rotate_bits((pegs * unit) as u32),
            (false, _) => {
                let carries = W::LANES > 1 && !64_usize.is_multiple_of(unit * W::PEGS);
                let by = (pegs * unit) as isize;
                (word & up).shifted(by, carries) | (word & down).shifted(-by, carries)
            }
        }
    }
}
