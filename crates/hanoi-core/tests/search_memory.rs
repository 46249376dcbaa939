//! A large search's memory goes back to the system. It is the only test here, since it measures the
//! whole process.

#![cfg(target_os = "linux")]

use hanoi_core::{DiskOrder, Limits, Puzzle, Rules, State};
use std::ops::ControlFlow;

/// A figure of `/proc/self/status`, in MiB.
fn mebibytes(field: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() >> 10
}

#[test]
fn the_process_shrinks_again_after_each_search() {
    let (mut rng, mut pinned) = (fastrand::Rng::with_seed(4), Vec::new());
    for pegs in [4, 7, 4] {
        let mut state = || {
            let positions: Vec<u8> = (0..21).map(|_| rng.u8(..pegs as u8)).collect();
            State::from_pegs(&positions, DiskOrder::SmallestFirst, pegs).unwrap()
        };
        let puzzle = Puzzle::new(Rules::classic(pegs).unwrap(), state(), state()).unwrap();
        // The host's own small allocations come to lie among the search's, and outlive it.
        let (sender, receiver) = std::sync::mpsc::channel();
        let limits = Limits::new().on_progress(move |progress| {
            sender.send(vec![0_u8; 5000]).unwrap();
            if progress.memory > 256 << 20 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert!(puzzle.distance_with(&limits).is_err());
        pinned.extend(receiver.try_iter());
        let (peak, now) = (mebibytes("VmHWM:"), mebibytes("VmRSS:"));
        // glibc keeps freed blocks of under 32 MiB, which come to a third of this peak at times.
        assert!(peak > 200 && now < peak / 2, "{now} MiB after a peak of {peak} on {pegs} pegs");
    }
}
