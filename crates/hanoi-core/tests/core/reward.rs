//! The reward: the score for a small puzzle, and an estimate with no search for a large one.

use std::ops::ControlFlow;

use fastrand::Rng;
use hanoi_core::{CheckOptions, DiskOrder, Game, Limits, Move, Puzzle, Rules, State};

fn towers(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

#[test]
fn the_reward_of_a_small_puzzle_is_the_score() {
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
            assert!(report.reward_exact);
        }
    }
}

#[test]
fn a_tower_is_rewarded_against_its_best_known_length_with_no_search() {
    let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
    for (disks, pegs) in [(14, 5), (15, 5), (21, 5), (18, 6), (30, 5), (100, 26)] {
        let puzzle = towers(disks, pegs);
        let moves: Vec<Move> = puzzle.solve().unwrap().moves().collect();
        let reward =
            |moves: &[Move]| puzzle.reward_moves_with(moves.iter().copied(), &never).unwrap();
        let back = Move { source: moves[0].target, target: 0, ..moves[0] };
        let (length, detour) = (moves.len() as f64, [&[moves[0], back], &moves[..]].concat());
        assert_eq!([reward(&moves), reward(&[])], [1.0, 0.0]);
        assert_eq!(reward(&detour), 0.5 + 0.5 * (length / (length + 2.0)));
    }
}

#[test]
fn a_check_does_not_begin_the_proof_of_a_tall_tower() {
    let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
    for (disks, pegs) in [(16, 5), (21, 5), (16, 6), (19, 6)] {
        let puzzle = towers(disks, pegs);
        let report = puzzle.check_moves_with(puzzle.solve().unwrap(), &never).unwrap();
        assert_eq!((report.reward, report.score, report.optimal), (1.0, None, None));
        // With more memory it is worth a try.
        assert!(
            puzzle
                .check_moves_with(puzzle.solve().unwrap(), &never.clone().max_memory(4 << 30))
                .is_err()
        );
    }
}

#[test]
fn the_puzzle_and_the_memory_alone_choose_the_measure() {
    let is_exact = |puzzle: &Puzzle, limits: Limits| {
        puzzle.check_with("", &CheckOptions::new(), &limits.reward_only()).unwrap().reward_exact
    };
    for (disks, pegs) in [(16, 4), (14, 5), (11, 8), (7, 26)] {
        assert!(is_exact(&towers(disks, pegs), Limits::new()));
        assert!(!is_exact(&towers(disks + 1, pegs), Limits::new()));
    }
    assert!(is_exact(&towers(4096, 3), Limits::new().max_memory(0)));
    assert!(is_exact(&towers(17, 4), Limits::new().max_memory(8 << 30)));
    assert!(!is_exact(&towers(16, 4), Limits::new().max_memory(1 << 30)));
    let nearly_done = Puzzle::builder().start(format!("2,1///{}", stack(40, 3))).goal("D");
    assert!(is_exact(&nearly_done.build().unwrap(), Limits::new()));
}

fn stack(largest: usize, smallest: usize) -> String {
    (smallest..=largest).rev().map(|disk| disk.to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn a_state_too_wide_to_search_is_no_progress() {
    let start = format!("2/1//{}/40", stack(39, 3));
    let goal = format!("///{}/40", stack(39, 1));
    let puzzle = Puzzle::builder().start(start).goal(goal).build().unwrap();
    assert_eq!(puzzle.reward("A->D").unwrap(), 0.25);
    let report = puzzle.check("A->D, E->A").unwrap();
    assert_eq!((report.valid_moves, report.reward, report.reward_exact), (2, 0.0, true));
}

/// With no memory every puzzle on four or more pegs is large, while its shortest ways can be found.
#[test]
fn the_estimate_rises_along_every_shortest_solution() {
    let (mut rng, large) = (Rng::with_seed(2), Limits::new().max_memory(0));
    for case in 0..120 {
        let (disks, pegs) = (rng.usize(5..=6), rng.usize(4..=5));
        let rules = Rules::parse(["classic", "adjacent", "cyclic"][case % 3], Some(pegs)).unwrap();
        let mut state = |largest_on: u8| {
            let is_tower = rng.bool();
            let mut on: Vec<_> = (0..disks).map(|_| rng.u8(..pegs as u8)).collect();
            on[if is_tower { 0 } else { disks - 1 }..].fill(largest_on);
            State::from_pegs(&on, DiskOrder::SmallestFirst, pegs).unwrap()
        };
        let puzzle = Puzzle::new(rules, state(0), state(2)).unwrap();
        let reward = |moves: &[Move]| {
            let report = puzzle.check_moves_with(moves.iter().copied(), &large).unwrap();
            let alone = puzzle.reward_moves_with(moves.iter().copied(), &large).unwrap();
            assert_eq!((report.reward_exact, report.reward), (false, alone));
            alone
        };
        let (mut game, mut rewards) = (Game::new(&puzzle), Vec::new());
        while let Some(hint) = rng.choice(game.hints().unwrap()) {
            rewards.push(reward(game.moves()));
            game.make_move(hint).unwrap();
        }
        assert!(rewards[0] == 0.0 && rewards.is_sorted(), "{puzzle:?}: {rewards:?}");
        let last = rewards[rewards.len() - 1];
        assert!(rewards.len() == 1 || (0.4..0.5).contains(&last), "{puzzle:?}: {rewards:?}");

        let solved = reward(game.moves());
        let stuck = Move { disk: 1, source: 0, target: 0 };
        assert!(solved > 0.5 && reward(&[game.moves(), &[stuck]].concat()) < 0.5);
        game.make_move(game.legal_moves()[0]).unwrap();
        while let Some(hint) = game.hint().unwrap() {
            game.make_move(hint).unwrap();
        }
        assert!(0.5 < reward(game.moves()) && reward(game.moves()) < solved);
    }
}

#[test]
fn the_first_half_of_a_large_tower_s_solution_earns_something_with_no_search() {
    let never = Limits::new().on_progress(|_| ControlFlow::Break(()));
    let puzzle = towers(18, 4);
    let half = puzzle.solve().unwrap().range(0, 113);
    assert_eq!(puzzle.reward_moves_with(half, &never).unwrap(), 0.5 * 19.0 / 36.0);
}

#[test]
fn shared_limits_change_no_report_and_forget_a_cancellation() {
    let puzzle = Puzzle::builder().disks(12).pegs(4).rules_text("adjacent").build().unwrap();
    // A thousandth of this is too little, so each search has its second turn.
    let limits = Limits::new().max_memory(16 << 20);
    let shared = limits.clone().shared_by(1000);
    let stopped = shared.clone().on_progress(|_| ControlFlow::Break(()));
    let check = |limits| puzzle.check_with("A->B", &CheckOptions::new(), limits);
    assert!(check(&stopped).is_err());
    let report = check(&limits).unwrap();
    assert!(report.score.is_some() && check(&shared).unwrap() == report);
    assert_eq!(check(&stopped).unwrap(), report, "nothing is left to search");
}
