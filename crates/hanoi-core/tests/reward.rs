//! The reward: the score where that is known, and a number everywhere.

use std::ops::ControlFlow;

use fastrand::Rng;
use hanoi_core::{Game, Limits, Move, Puzzle};

fn towers(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

#[test]
fn the_reward_is_the_score_wherever_that_is_known() {
    let mut rng = Rng::with_seed(1);
    for (disks, pegs, rules) in [
        (4, 3, "classic"),
        (3, 3, "AB,BC,AC"),
        (5, 4, "classic"),
        (4, 4, "cyclic"),
        (6, 5, "classic"),
        (0, 5, "classic"),
    ] {
        let puzzle = Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules).build().unwrap();
        for _ in 0..40 {
            let mut game = Game::new(&puzzle);
            for _ in 0..rng.usize(..40) {
                let wrong = rng.choice(game.legal_moves()).filter(|_| rng.u8(..10) == 0);
                wrong.or(game.hint().unwrap()).map(|made| game.make_move(made).unwrap());
            }
            let moves = || game.moves().iter().copied();
            let report = puzzle.check_moves(moves()).unwrap();
            assert_eq!(
                [report.reward, puzzle.reward_moves(moves()).unwrap()],
                [report.score.unwrap(); 2]
            );
        }
    }
}

#[test]
fn a_tower_is_rewarded_against_its_best_known_length_with_no_search() {
    let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
    for (disks, pegs) in [(15, 5), (21, 5), (18, 6), (30, 5), (100, 26)] {
        let puzzle = towers(disks, pegs);
        let moves: Vec<Move> = puzzle.solve().unwrap().moves().collect();
        let reward =
            |moves: &[Move]| puzzle.reward_moves_with(moves.iter().copied(), &never).unwrap();
        let back = Move { source: moves[0].target, target: 0, ..moves[0] };
        let (length, detour) = (moves.len() as f64, [&[moves[0], back], &moves[..]].concat());
        assert_eq!([reward(&moves), reward(&[])], [1.0, 0.0]);
        assert_eq!(reward(&detour), 0.5 + 0.5 * (length / (length + 2.0)));
        assert_eq!(reward(&moves[..moves.len() - 1]), 0.5 * (length - 1.0) / length);
    }
}

#[test]
fn a_check_does_not_begin_a_proof_that_its_limit_is_sure_to_stop() {
    let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
    for (disks, pegs) in [(16, 5), (21, 5), (16, 6), (20, 8)] {
        let puzzle = towers(disks, pegs);
        let report = puzzle.check_moves_with(puzzle.solve().unwrap(), &never).unwrap();
        assert_eq!((report.reward, report.score, report.optimal), (1.0, None, None));
        // With more memory it is worth a try.
        assert!(
            puzzle
                .check_moves_with(puzzle.solve().unwrap(), &never.clone().max_memory(1 << 30))
                .is_err()
        );
    }
}

#[test]
#[ignore = "it takes a minute, optimised"]
fn every_proof_that_a_check_does_not_begin_would_be_stopped() {
    let just_more = Limits::new().max_memory((64 << 20) + 2);
    for pegs in 5..=16 {
        let proved = |disks, limits: &Limits| {
            towers(disks, pegs)
                .check_with("", &Default::default(), limits)
                .unwrap()
                .distance
                .is_some()
        };
        let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
        let is_refused = |&disks: &usize| {
            towers(disks, pegs)
                .check_with("", &Default::default(), &never)
                .is_ok_and(|report| report.distance.is_none())
        };
        let first_refused = (pegs..).find(is_refused).unwrap();
        assert!(proved(first_refused - 1, &Limits::new()), "{first_refused} on {pegs} pegs");
        assert!(!proved(first_refused, &just_more), "{first_refused} on {pegs} pegs");
    }
}

#[test]
fn anything_else_that_is_unknown_counts_at_its_worst() {
    let puzzle = Puzzle::builder().disks(7).pegs(4).rules_text("adjacent").build().unwrap();
    let (solution, limits) = (puzzle.solve().unwrap(), Limits::new().max_memory(100));
    for (moves, wanted) in [(solution.moves(), 0.5), (solution.range(0, 50), 0.0)] {
        let report = puzzle.check_moves_with(moves.clone(), &limits).unwrap();
        assert_eq!((report.score, report.reward), (None, wanted));
        assert_eq!(puzzle.reward_moves_with(moves, &limits).unwrap(), wanted);
    }
}
