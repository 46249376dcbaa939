//! The three-peg engine: filling a buffer against `memset`, and single questions.

use std::hint::black_box;
use std::time::Instant;

use hanoi_core::{Count, DiskOrder, Move, Puzzle, Rules, State};

/// Many short runs, so that the best of each is free of interruptions.
const REPEATS: usize = 200;

/// The seconds that one call takes, over `calls` of them.
fn seconds<T>(calls: u32, mut work: impl FnMut() -> T) -> f64 {
    let started = Instant::now();
    (0..calls).for_each(|_| drop(black_box(work())));
    started.elapsed().as_secs_f64() / f64::from(calls)
}

fn fill(rules: &str, pegs: usize, disks: usize, target: &str) {
    let puzzle = Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules).build().unwrap();
    let mut moves = puzzle.solve().unwrap().moves();
    let mut buffer = vec![Move::default(); 65_536];
    let (mut ours, mut memset) = (f64::MAX, f64::MAX);
    for _ in 0..REPEATS {
        ours = ours.min(seconds(100, || assert_eq!(moves.fill(black_box(&mut buffer)), 65_536)));
        // A fill with zero bytes compiles to a call of memset.
        memset = memset.min(seconds(100, || black_box(&mut buffer[..]).fill(Move::default())));
    }
    println!("Fill a 65,536-move buffer, {rules}, {pegs} pegs\t{ours}\tmemset\t{memset}\t{target}");
}

fn questions(disks: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut state = || {
        let positions: Vec<u8> = (0..disks).map(|_| rng.u8(..3)).collect();
        State::from_pegs(&positions, DiskOrder::SmallestFirst, 3).unwrap()
    };
    let puzzle = Puzzle::new(Rules::default(), state(), state()).unwrap();
    let solution = puzzle.solve().unwrap();
    let mut bytes = solution.length().to_le_bytes();
    *bytes.last_mut().unwrap() /= 2;
    let index = Count::from_le_bytes(&bytes);
    let calls = 2000 / disks as u32;
    let row = |name: &str, work: &dyn Fn()| {
        let best = (0..REPEATS).map(|_| seconds(calls, work)).fold(f64::MAX, f64::min);
        println!("Rust: one {name}, {disks} disks\t{best}\t-\t-\t-");
    };
    row("distance", &|| drop(black_box(black_box(&puzzle).distance())));
    row("hint", &|| drop(black_box(black_box(&puzzle).hints())));
    row("solve", &|| drop(black_box(black_box(&puzzle).solve())));
    row("move k", &|| assert!(solution.get(black_box(&index)).is_some()));
}

fn main() {
    fill("classic", 3, 64, "<=2");
    fill("adjacent", 3, 40, "<=2");
    fill("classic", 4, 1000, "-");
    [10, 64, 1000].into_iter().for_each(questions);
}
