//! The whole state graph of four classic pegs, against plain breadth-first searches.
//!
//! `cargo bench -p hanoi-core --bench graph -- large` holds the layers of 18 and 19 disks to Korf's
//! figures, and the counts of shortest solutions to a second method. That takes some minutes and
//! about 5 GiB.

mod plain;

use std::collections::HashMap;

use hanoi_core::{Limits, Oracle, Puzzle, Rules};
use plain::{Bitmap, neighbours, timed};

/// To the first peg, whose tower is the state 0.
fn towers(disks: usize) -> Puzzle {
    Puzzle::tower(disks, Rules::classic(4).unwrap(), 3, 0).unwrap()
}

/// Breadth first from the state 0, as far as `depth`. `is_new` is given a state and its distance.
fn plain_layers(disks: usize, depth: usize, mut is_new: impl FnMut(u32, u8) -> bool) -> Vec<u64> {
    let (mut frontier, mut layer, mut widths) = (vec![0], Vec::new(), Vec::new());
    while !frontier.is_empty() && widths.len() < depth {
        widths.push(frontier.len() as u64);
        for &state in &frontier {
            for next in neighbours(disks, state) {
                if is_new(next, widths.len() as u8) {
                    layer.push(next);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut layer);
        layer.clear();
    }
    widths
}

/// One more than each state's distance, or 0 beyond `depth`.
fn plain_table(disks: usize, depth: usize) -> Vec<u8> {
    let mut table = vec![0; 1 << (2 * disks)];
    table[0] = 1;
    plain_layers(disks, depth, |state, distance| {
        let is_new = table[state as usize] == 0;
        if is_new {
            table[state as usize] = distance + 1;
        }
        is_new
    });
    table
}

/// In a shortest solution the largest disk moves once, while all the others stand on the two pegs
/// between. The ways from there on mirror the ways to there, so each such state adds a square.
fn plain_ways(disks: usize, distance: u64) -> u128 {
    fn ways(state: u32, disks: usize, table: &[u8], known: &mut HashMap<u32, u128>) -> u128 {
        if let Some(&ways) = known.get(&state) {
            return ways;
        }
        let is_nearer = |&next: &u32| table[next as usize] + 1 == table[state as usize];
        let nearer = neighbours(disks, state).into_iter().filter(is_nearer);
        let sum = nearer.map(|next| ways(next, disks, table, known)).sum();
        *known.entry(state).or_insert(sum)
    }
    let (smaller, half) = (disks - 1, distance as usize / 2);
    let (table, mut known) = (plain_table(smaller, half), HashMap::from([(0, 1)]));
    let between = |pegs: u32| (0..smaller).map(|disk| (1 + (pegs >> disk & 1)) << (2 * disk)).sum();
    let halfway = (0..1 << smaller).map(between).filter(|&state: &u32| table[state as usize] != 0);
    halfway.map(|state| ways(state, smaller, &table, &mut known).pow(2)).sum()
}

fn table(disks: usize) {
    let [mut ours, mut plain] = [f64::MAX; 2];
    for _ in 0..3 {
        let expected = timed(&mut plain, || plain_table(disks, usize::MAX));
        let table = timed(&mut ours, || Oracle::new(&towers(disks)).table().unwrap());
        assert!(table.into_iter().eq(expected.into_iter().map(|far| i32::from(far) - 1)));
    }
    println!("`table`, 4 pegs, {disks} disks\t{ours}\tplain breadth-first search\t{plain}\t>=3");
}

fn layers(disks: usize) {
    let (mut plain, mut seen) = (f64::MAX, Bitmap::of(disks, 0));
    let expected =
        timed(&mut plain, || plain_layers(disks, usize::MAX, |next, _| seen.insert(next)));
    for (threads, label, target) in [(0, "", ">=25"), (1, ", one thread", "-")] {
        let (mut ours, limits) = (f64::MAX, Limits::new().threads(threads));
        for _ in 0..3 {
            let found = timed(&mut ours, || Oracle::new(&towers(disks)).layers_with(&limits));
            assert_eq!(found.unwrap(), expected);
        }
        let baseline = "plain complete search on a bitmap";
        println!("`layers`, 4 pegs, {disks} disks{label}\t{ours}\t{baseline}\t{plain}\t{target}");
    }
}

fn large() {
    for disks in 2..=17 {
        let puzzle = towers(disks);
        let expected = plain_ways(disks, puzzle.distance().unwrap().to_u64().unwrap());
        assert_eq!(puzzle.count_shortest().unwrap().to_string(), expected.to_string());
    }
    // The radius and the width, from Korf (2004).
    for (disks, radius, width) in [(18, 225, 1_994_549_634), (19, 257, 6_948_258_804)] {
        let mut seconds = f64::MAX;
        let layers = timed(&mut seconds, || Oracle::new(&towers(disks)).layers().unwrap());
        assert_eq!((layers.len() - 1, layers.iter().max()), (radius, Some(&width)));
        println!("`layers`, 4 pegs, {disks} disks, within 4 GiB\t{seconds}\t-\t-\t-");
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "large") {
        return large();
    }
    table(12);
    layers(15);
}
