//! The generator on three pegs: many short puzzles, and some near the greatest distance.

use std::hint::black_box;
use std::time::Instant;

use hanoi_core::{Generator, Rules};

const REPEATS: usize = 5;

fn row(name: &str, count: usize, distance: u64) {
    let generator = Generator::new(30, Rules::default()).distance(distance);
    let seconds = |_| {
        let started = Instant::now();
        assert_eq!(black_box(generator.generate(count).unwrap()).len(), count);
        started.elapsed().as_secs_f64()
    };
    let best = (0..REPEATS).map(seconds).fold(f64::MAX, f64::min);
    println!("Generate {name}\t{best}\t-\t-\t-");
}

fn main() {
    row("100,000 puzzles of 30 disks at distance 100", 100_000, 100);
    row("1,000 puzzles of 30 disks at distance 2^30 - 100", 1_000, (1 << 30) - 100);
}
