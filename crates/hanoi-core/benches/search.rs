//! Seeded random pairs under classic rules: on four pegs against a plain search, and on five alone.
//!
//! `cargo bench -p hanoi-core --bench search -- large` solves ten pairs of 20 disks on four pegs
//! instead. That takes some minutes and up to 4 GiB, and has no baseline: its bitmaps would take
//! 256 GiB.

mod plain;

use hanoi_core::{Limits, Puzzle, Rules, State};
use plain::{Bitmap, neighbours, timed};

const REPEATS: usize = 2;

/// The largest disk differs, so that none can be dropped.
fn pairs(pegs: usize, disks: usize, count: usize) -> Vec<Puzzle> {
    let (mut rng, states) = (fastrand::Rng::with_seed(1), (pegs as u64).pow(disks as u32));
    let mut draw = || State::from_index(rng.u64(..states), disks, pegs).unwrap();
    std::iter::repeat_with(|| (draw(), draw()))
        .filter(|(start, goal)| start.positions().last() != goal.positions().last())
        .map(|(start, goal)| Puzzle::new(Rules::classic(pegs).unwrap(), start, goal).unwrap())
        .take(count)
        .collect()
}

/// The library's distance, or the length of its solution.
fn distance(puzzle: &Puzzle, with_moves: bool, threads: usize) -> u64 {
    let limits = Limits::new().threads(threads);
    match with_moves {
        true => puzzle.solve_with(&limits).unwrap().moves().count() as u64,
        false => puzzle.distance_with(&limits).unwrap().to_u64().unwrap(),
    }
}

/// Breadth-first search from both ends, always from the smaller frontier, on four pegs. A state is
/// looked up on the other side only once, when it is new.
fn plain_distance(puzzle: &Puzzle) -> u64 {
    let disks = puzzle.disks();
    let mut sides = [puzzle.start(), puzzle.goal()].map(|state| {
        let state = state.index().to_u64().unwrap() as u32;
        (Bitmap::of(disks, state), vec![state])
    });
    let mut layer = Vec::new();
    for distance in 1.. {
        sides.sort_by_key(|(_, frontier)| frontier.len());
        let [(seen, frontier), (other, _)] = &mut sides;
        for &state in frontier.iter() {
            for next in neighbours(disks, state) {
                if seen.insert(next) {
                    if other.contains(next) {
                        return distance;
                    }
                    layer.push(next);
                }
            }
        }
        std::mem::swap(frontier, &mut layer);
        layer.clear();
    }
    unreachable!("under classic rules every goal can be reached")
}

/// Prints a row for every core and a row for one.
fn compare(
    pairs: &[Puzzle],
    with_moves: bool,
    (name, baseline): (&str, impl Fn(&Puzzle) -> u64),
    target: u32,
) {
    let [mut theirs, mut ours, mut one_thread] = [f64::MAX; 3];
    for _ in 0..REPEATS {
        let distances: Vec<_> = timed(&mut theirs, || pairs.iter().map(&baseline).collect());
        for (best, threads) in [(&mut ours, 0), (&mut one_thread, 1)] {
            let found = pairs.iter().map(|pair| distance(pair, with_moves, threads));
            assert_eq!(timed(best, || found.collect::<Vec<_>>()), distances);
        }
    }
    let (count, pegs, disks) = (pairs.len(), pairs[0].rules().pegs(), pairs[0].disks());
    let verb = if with_moves { "Solve" } else { "Distance of" };
    let work = format!("{verb} {count} random pairs, {pegs} pegs, {disks} disks");
    println!("{work}\t{ours}\t{name}\t{theirs}\t>={target}");
    println!("{work}, one thread\t{one_thread}\t{name}\t{theirs}\t-");
}

/// Each pair once, within the default memory limit.
fn alone(pegs: usize, disks: usize, count: usize) {
    let (mut all, mut slowest) = (0.0, 0.0_f64);
    for pair in pairs(pegs, disks, count) {
        let mut seconds = f64::MAX;
        timed(&mut seconds, || distance(&pair, true, 0));
        (all, slowest) = (all + seconds, slowest.max(seconds));
    }
    let work = format!("Solve a random pair, {pegs} pegs, {disks} disks, within 4 GiB");
    println!("{work}: the mean of {count}\t{}\t-\t-\t-", all / count as f64);
    println!("{work}: the slowest\t{slowest}\t-\t-\t-");
}

fn main() {
    if std::env::args().any(|argument| argument == "large") {
        return alone(4, 20, 10);
    }
    let plain = ("plain bidirectional search, distance only", plain_distance);
    compare(&pairs(4, 16, 3), true, plain, 5);
    alone(5, 15, 10);
}
