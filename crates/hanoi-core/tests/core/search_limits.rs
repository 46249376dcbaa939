//! What the search does at its limits: memory, width, threads and cancellation.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread;

use crate::plain_search::{every_arc, puzzle, walk};
use hanoi_core::{Error, ErrorKind, Limits, Move, Progress, Puzzle, Rules};

fn random_puzzle(pegs: u8, disks: usize) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut position = |last| (1..disks).map(|_| rng.u8(..pegs)).chain([last]).collect::<Vec<_>>();
    puzzle(&every_arc(pegs), pegs.into(), &position(0), &position(1))
}

fn solve(puzzle: &Puzzle, limits: &Limits) -> Result<Vec<Move>, Error> {
    Ok(puzzle.prove_with(limits)?.moves().collect())
}

/// The least memory in which one thread solves the puzzle, given that it is under `enough`.
fn least_memory(puzzle: &Puzzle, mut enough: u64) -> u64 {
    let mut too_little = 0;
    while too_little + 1 < enough {
        let bytes = too_little.midpoint(enough);
        match solve(puzzle, &Limits::new().threads(1).max_memory(bytes)) {
            Ok(_) => enough = bytes,
            Err(_) => too_little = bytes,
        }
    }
    enough
}

/// Fourteen disks give layers of enough pages for several threads.
#[test]
fn nothing_depends_on_the_threads() {
    let puzzle = random_puzzle(4, 14);
    let one = Limits::new().threads(1);
    let (moves, hints) = (solve(&puzzle, &one).unwrap(), puzzle.hints_with(&one).unwrap());
    let least = least_memory(&puzzle, 4 << 20);
    for threads in [2, 7] {
        let limits = Limits::new().threads(threads);
        assert_eq!(puzzle.hints_with(&limits).unwrap(), hints);
        assert_eq!(solve(&puzzle, &limits.clone().max_memory(least)).unwrap(), moves);
        let error = solve(&puzzle, &limits.max_memory(least - 1)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::LimitExceeded);
    }
}

#[test]
fn running_out_of_memory_says_how_to_get_more() {
    for (bytes, named) in
        [(0, "0 bytes"), (1000, "1000 bytes"), (1 << 16, "64 KiB"), (1 << 20, "1 MiB")]
    {
        let limits = Limits::new().max_memory(bytes);
        let towers = Puzzle::tower(20, Rules::classic(5).unwrap(), 0, 4).unwrap();
        for puzzle in [random_puzzle(4, 32), random_puzzle(6, 21), towers] {
            let distance = puzzle.distance_with(&limits).unwrap_err();
            let hints = puzzle.hints_with(&limits).unwrap_err();
            for error in [distance, hints, solve(&puzzle, &limits).unwrap_err()] {
                assert_eq!(error.kind(), ErrorKind::LimitExceeded);
                let message = error.to_string();
                assert!(message.contains(&format!("max_memory of {named}")), "{message}");
                assert!(message.ends_with("raise max_memory"), "{message}");
            }
        }
    }
}

#[test]
fn the_widest_puzzle_is_searched_and_a_wider_one_refused() {
    for (pegs, most) in [(4, 32), (5, 21), (8, 21), (9, 16), (16, 16), (17, 12), (26, 12)] {
        // Disk `disks` can move at once, and 100 larger ones are in place.
        let with_disks = |disks: usize| {
            let ends =
                [1, pegs - 1].map(|peg| [vec![0; disks - 1], vec![peg], vec![2; 100]].concat());
            puzzle(&every_arc(pegs), pegs.into(), &ends[0], &ends[1])
        };
        let only = Move { disk: most as u16, source: 1, target: pegs - 1 };
        assert_eq!(solve(&with_disks(most), &Limits::new()).unwrap(), [only]);
        let error = with_disks(most + 1).distance().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::LimitExceeded);
        assert!(error.to_string().contains(&format!("the limit is {most} disks")), "{error}");
    }
}

#[test]
fn a_tower_too_tall_to_prove_is_refused() {
    for (pegs, most) in [(5, 29), (8, 29), (9, 36)] {
        let puzzle = Puzzle::tower(most + 1, Rules::classic(pegs).unwrap(), 0, 1).unwrap();
        let error = puzzle.distance().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::LimitExceeded);
        assert!(error.to_string().contains(&format!("the limit is {most} disks")), "{error}");
    }
}

#[test]
fn a_disk_with_no_route_is_unsolvable_at_any_width() {
    let rules = Rules::new(4, [(0, 1), (1, 0), (1, 2), (2, 1), (3, 0)]).unwrap();
    let error = Puzzle::tower(4096, rules, 0, 3).unwrap().distance().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsolvable);
}

#[test]
fn the_hook_hears_progress_on_the_calling_thread_and_cancels() {
    let in_a_row = |pegs| Rules::new(pegs, [(0, 1), (1, 0), (1, 2), (2, 1)]).unwrap();
    let deep = [4, 5].map(|pegs| Puzzle::tower(21, in_a_row(pegs), 0, 2).unwrap());
    let towers = Puzzle::tower(21, Rules::classic(5).unwrap(), 0, 2).unwrap();
    for puzzle in [random_puzzle(4, 30), random_puzzle(7, 20), towers].into_iter().chain(deep) {
        let heard = Arc::new(Mutex::new(Vec::<Progress>::new()));
        let (log, caller) = (heard.clone(), thread::current().id());
        let limits = Limits::new().threads(3).on_progress(move |&progress| {
            assert_eq!(thread::current().id(), caller);
            let mut log = log.lock().unwrap();
            log.push(progress);
            if log.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(solve(&puzzle, &limits).unwrap_err().kind(), ErrorKind::Cancelled);
        let heard = heard.lock().unwrap();
        assert_eq!(heard.len(), 5);
        assert!(heard.is_sorted_by_key(|progress| progress.depth));
        assert!(heard[0].depth > 0 && heard[0].memory > 0 && heard[0].states < heard[4].states);
    }
}

/// With a fourth peg that no move touches, the three-peg solver knows the answer.
#[test]
fn deep_and_narrow_searches_match_three_pegs() {
    let row = [(0, 1), (1, 0), (1, 2), (2, 1)];
    for arcs in [&row[..], &[(0, 1), (1, 2), (2, 0)], &every_arc(3)] {
        let (start, goal) = ([0; 10], [2; 10]);
        let three = puzzle(arcs, 3, &start, &goal);
        for pegs in [4, 5] {
            let more = puzzle(arcs, pegs, &start, &goal);
            let moves = solve(&more, &Limits::new()).unwrap();
            assert_eq!(three.distance().unwrap(), moves.len() as u64);
            assert_eq!(walk(arcs, &start, moves), goal);
            assert_eq!(more.hints().unwrap(), three.hints().unwrap());
        }
    }
}
