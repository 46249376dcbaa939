//! Checking takes no more memory for a longer text, whatever it holds.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hanoi_core::{CheckOptions, Limits, Puzzle, TextChecker};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn memory_is_flat() {
    let puzzle = Puzzle::builder().disks(40).build().unwrap();
    for (opening, unit) in [
        ("", "A->B\nB->A\n"),
        ("", "1 2,2 1;"),
        ("[", "[1,0,1],[1,1,0],"),
        ("{", "\"a\": 1,\n"),
        ("", "[1]\n"),
        ("Move", " "),
        ("", "["),
    ] {
        let piece = unit.repeat(4096 / unit.len());
        let mut checker = TextChecker::new(&puzzle, &CheckOptions::new(), &Limits::new()).unwrap();
        checker.feed(opening).unwrap();
        PEAK.store(0, Relaxed);
        let [early, late] = [200, 200].map(|pieces| {
            (0..pieces).for_each(|_| checker.feed(&piece).unwrap());
            PEAK.load(Relaxed)
        });
        assert!(late <= early + 4096, "{unit:?}: {early} bytes, then {late}");
    }
}
