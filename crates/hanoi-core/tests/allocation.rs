//! Memory does not grow with the number of moves, a small puzzle pays for no large table, and a
//! search keeps to its limit.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use hanoi_core::{DiskOrder, ErrorKind, Limits, Move, Puzzle, Rules, Solution, State};

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<isize> = const { Cell::new(0) };
    static MOST_HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        HELD.set(HELD.get() + layout.size() as isize);
        MOST_HELD.set(MOST_HELD.get().max(HELD.get()));
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocated_by(work: impl FnOnce()) -> usize {
    let before = ALLOCATED.get();
    work();
    ALLOCATED.get() - before
}

fn solve(disks: usize, pegs: usize, rules: &str) -> Solution {
    Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules).build().unwrap().solve().unwrap()
}

#[test]
fn going_forward_allocates_nothing() {
    let mut buffer = vec![Move::default(); 100_000];
    for solution in [
        solve(9, 3, "classic"),
        solve(4096, 3, "cyclic"),
        solve(129, 3, "classic"),
        solve(4096, 4, "classic"),
        solve(4096, 9, "classic"),
    ] {
        let mut moves = solution.moves();
        let walk = || {
            for _ in 0..30 {
                moves.by_ref().take(5000).for_each(drop);
                moves.fill(&mut buffer);
            }
        };
        assert_eq!(allocated_by(walk), 0);
    }
}

#[test]
fn a_small_puzzle_is_small() {
    assert!(allocated_by(|| assert_eq!(solve(3, 3, "classic").moves().count(), 7)) < 2048);
}

#[test]
fn a_search_really_holds_no_more_than_its_limit() {
    const LIMIT: isize = 8 << 20;
    let mut rng = fastrand::Rng::with_seed(10);
    for pegs in [4, 5] {
        let mut state = || {
            let positions: Vec<u8> = (0..21).map(|_| rng.u8(..pegs as u8)).collect();
            State::from_pegs(&positions, DiskOrder::SmallestFirst, pegs).unwrap()
        };
        let puzzle = Puzzle::new(Rules::classic(pegs).unwrap(), state(), state()).unwrap();
        let before = HELD.get();
        MOST_HELD.set(before);
        let refusal = puzzle.solve_with(&Limits::new().threads(1).max_memory(LIMIT as u64));
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::LimitExceeded);
        let held = MOST_HELD.get() - before;
        assert!((LIMIT / 3..=LIMIT).contains(&held), "{held} bytes on {pegs} pegs");
    }
}
