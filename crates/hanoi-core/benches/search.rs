//! Four pegs: seeded random pairs, solved with their moves, against a plain search for the
//! distance alone.
//!
//! `cargo bench -p hanoi-core --bench search -- large` solves ten pairs of 20 disks instead. That
//! takes some minutes and up to 4 GiB, and has no baseline: its bitmaps would take 256 GiB.

use std::time::Instant;

use hanoi_core::{DiskOrder, Limits, Puzzle, Rules, State};

const REPEATS: usize = 2;

/// Two bits a disk, the smallest lowest. The largest disk differs, so that none can be dropped.
fn pairs(disks: usize, count: usize) -> Vec<[u64; 2]> {
    let mut rng = fastrand::Rng::with_seed(1);
    let drawn = std::iter::repeat_with(|| [(); 2].map(|()| rng.u64(..1 << (2 * disks))));
    drawn.filter(|[start, goal]| (start ^ goal) >> (2 * disks - 2) != 0).take(count).collect()
}

/// The length of the library's solution.
fn solve(disks: usize, pair: [u64; 2], limits: &Limits) -> usize {
    let [start, goal] = pair.map(|state| {
        let pegs: Vec<_> = (0..disks).map(|disk| (state >> (2 * disk) & 3) as u8).collect();
        State::from_pegs(&pegs, DiskOrder::SmallestFirst, 4).unwrap()
    });
    let puzzle = Puzzle::new(Rules::classic(4).unwrap(), start, goal).unwrap();
    puzzle.solve_with(limits).unwrap().moves().count()
}

/// Breadth-first search from both ends, always from the smaller frontier, for up to 16 disks.
///
/// Each side has a bit for every state. Moves come from bit tricks, without a loop over the
/// disks. A state is looked up on the other side only once, when it is new.
fn plain_distance(disks: usize, pair: [u64; 2]) -> usize {
    let low_bits = 0x5555_5555_u32 >> (32 - 2 * disks);
    let place = |state: u32| (state as usize / 64, 1u64 << (state % 64));
    let mut sides = pair.map(|state| {
        let (mut seen, (word, bit)) = (vec![0u64; 1 << (2 * disks - 6)], place(state as u32));
        seen[word] = bit;
        (seen, vec![state as u32])
    });
    let mut layer = Vec::new();
    for distance in 1.. {
        sides.sort_by_key(|(_, frontier)| frontier.len());
        let [(seen, frontier), (other, _)] = &mut sides;
        for &state in frontier.iter() {
            let on = [0, 1, 2, 3].map(|peg| {
                let differs = state ^ (low_bits * peg);
                !(differs | differs >> 1) & low_bits
            });
            for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                // The smallest disk on either peg crosses to the other.
                let either = on[a] | on[b];
                let next = state ^ ((either & either.wrapping_neg()) * (a ^ b) as u32);
                let (word, bit) = place(next);
                if seen[word] & bit == 0 {
                    if other[word] & bit != 0 {
                        return distance;
                    }
                    seen[word] |= bit;
                    layer.push(next);
                }
            }
        }
        std::mem::swap(frontier, &mut layer);
        layer.clear();
    }
    unreachable!("under classic rules every goal can be reached")
}

/// Runs `work` on every pair, and lowers `best` to the seconds that took.
fn timed(pairs: &[[u64; 2]], best: &mut f64, work: impl Fn([u64; 2]) -> usize) -> Vec<usize> {
    let started = Instant::now();
    let lengths = pairs.iter().copied().map(work).collect();
    *best = best.min(started.elapsed().as_secs_f64());
    lengths
}

fn against_plain(disks: usize, count: usize) {
    let pairs = pairs(disks, count);
    let [mut plain, mut ours, mut one_thread] = [f64::MAX; 3];
    for _ in 0..REPEATS {
        let distances = timed(&pairs, &mut plain, |pair| plain_distance(disks, pair));
        for (best, threads) in [(&mut ours, 0), (&mut one_thread, 1)] {
            let limits = Limits::new().threads(threads);
            assert_eq!(timed(&pairs, best, |pair| solve(disks, pair, &limits)), distances);
        }
    }
    let work = format!("Solve {count} random pairs, 4 pegs, {disks} disks");
    let baseline = "plain bidirectional search, distance only";
    println!("{work}\t{ours}\t{baseline}\t{plain}\t>=5");
    println!("{work}, one thread\t{one_thread}\t{baseline}\t{plain}\t-");
}

fn alone(disks: usize, count: usize) {
    for pair in pairs(disks, count) {
        let mut seconds = f64::MAX;
        let length = timed(&[pair], &mut seconds, |pair| solve(disks, pair, &Limits::new()))[0];
        println!("Solve a random pair, 4 pegs, {disks} disks, {length} moves\t{seconds}\t-\t-\t-");
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "large") {
        alone(20, 10);
    } else {
        against_plain(16, 3);
    }
}
