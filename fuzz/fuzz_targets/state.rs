//! Any text is a state that reads back, or an error that says something.

#![no_main]

use hanoi_core::{DiskOrder, PegBase, Puzzle, State};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    match text.parse::<State>() {
        Ok(state) => {
            assert_eq!(state.to_string().parse::<State>().unwrap(), state);
            assert_eq!(State::new(&state.stacks()).unwrap(), state);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    // As a start, it may also be a peg, or a peg for each disk.
    let builder = Puzzle::builder().start(text).goal("A");
    let ordered = builder.clone().disk_order(DiskOrder::LargestFirst).peg_base(PegBase::One);
    for puzzle in [builder.disks(3).build(), ordered.build()].into_iter().flatten() {
        assert_eq!(puzzle.start().disks(), puzzle.goal().disks());
    }
});
