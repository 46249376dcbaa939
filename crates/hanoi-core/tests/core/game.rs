//! Games, against a plain breadth-first search.

use crate::plain_search::{
    best_moves, distances_to, every_arc, neighbours, puzzle, three_peg_rules,
};
use fastrand::Rng;
use hanoi_core::{CheckOptions, Game, Limits, Move, Puzzle, Reason, Rules};

fn towers(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

#[test]
fn random_play_matches_a_plain_search() {
    let mut rng = Rng::with_seed(1);
    let mut cases: Vec<_> = three_peg_rules().map(|arcs| (arcs, 3, 4)).collect();
    for (pegs, disks) in [(4, 4), (4, 8), (5, 6), (6, 4), (9, 3)] {
        let some = every_arc(pegs).into_iter().filter(|_| rng.u8(..pegs) < 3).collect();
        cases.extend([every_arc(pegs), every_arc(pegs), some].map(|arcs| (arcs, pegs, disks)));
    }
    for (number, (arcs, pegs, disks)) in cases.into_iter().enumerate() {
        let mut end = |peg| {
            (0..disks)
                .map(|_| if number % 3 == 1 { peg } else { rng.u8(..pegs) })
                .collect::<Vec<_>>()
        };
        let (start, goal) = (end(0), end(2));
        let (far, mut game) =
            (distances_to(&arcs, &goal), Game::new(&puzzle(&arcs, pegs.into(), &start, &goal)));
        // So little memory leaves no room for a table of the larger ones.
        let limits = &Limits::new().max_memory(if number % 2 == 0 { 400_000 } else { 1 << 30 });
        let mut trail = vec![start];
        for _ in 0..150 {
            let here = trail[trail.len() - 1].clone();
            let (mut legal, about) =
                (neighbours(&arcs, &here), format!("{arcs:?} {here:?} {goal:?}"));
            legal.sort();
            let hints =
                if far.contains_key(&here) { best_moves(&arcs, &far, &here) } else { vec![] };
            assert_eq!(
                (game.state().positions(), game.solved(), game.moves().len()),
                (&here[..], here == goal, trail.len() - 1)
            );
            assert!(game.legal_moves().iter().eq(legal.iter().map(|(made, _)| made)));
            // Each question must be right whether or not the others were asked before it.
            if rng.bool() {
                assert_eq!(
                    game.distance_left_with(limits).unwrap(),
                    far.get(&here).map(|&far| far.into()),
                    "{about}"
                );
            }
            if rng.bool() {
                assert_eq!(game.hints_with(limits).unwrap(), hints, "{about}");
            }
            let hint = rng.bool().then(|| game.hint_with(limits).unwrap());
            assert!(
                hint.is_none_or(|hint| hint.map_or(hints.is_empty(), |hint| hints.contains(&hint))),
                "{about}"
            );
            let pair = hint
                .flatten()
                .map_or((rng.u8(..pegs), rng.u8(..pegs)), |hint| (hint.source, hint.target));
            match (
                rng.u8(..40),
                legal.into_iter().find(|(made, _)| (made.source, made.target) == pair),
            ) {
                (0, _) => {
                    trail = vec![rng.choice(&trail).unwrap().clone()];
                    game.reset(Some(puzzle(&arcs, pegs.into(), &trail[0], &goal).start())).unwrap();
                }
                (1..10, _) => {
                    let last = game.moves().last().copied();
                    assert_eq!(game.undo(), last);
                    trail.truncate((trail.len() - 1).max(1));
                }
                (_, Some((made, there))) => {
                    assert_eq!(game.make_move(pair).unwrap(), made);
                    trail.push(there);
                }
                (_, None) => assert!(game.make_move(pair).unwrap_err().reason().is_some()),
            }
        }
    }
}

#[test]
fn many_disks_match_fresh_distances() {
    let mut rng = Rng::with_seed(2);
    for (rules, disks) in [("adjacent", 40), ("adjacent", 41), ("cyclic", 1000), ("AB,BA,BC", 50)] {
        let puzzle = Puzzle::tower(disks, rules.parse().unwrap(), 0, 2).unwrap();
        let mut game = Game::new(&puzzle);
        for _ in 0..10 {
            for _ in 0..100 {
                rng.choice(game.legal_moves()).map(|made| game.make_move(made).unwrap());
            }
            let fresh = puzzle.with_start(game.state()).unwrap();
            assert_eq!(game.distance_left().unwrap(), fresh.distance().ok());
            assert_eq!(game.hints().unwrap(), fresh.hints().unwrap_or_default());
        }
    }
}

#[test]
fn following_the_hints_from_a_tower_needs_no_search() {
    let no_search = &Limits::new().max_memory(0);
    for pegs in [4, 5, 8, 26] {
        let (puzzle, mut game) = (towers(40, pegs), Game::new(&towers(40, pegs)));
        let solution = puzzle.solve().unwrap();
        // The first moves are made unasked, and a mistake is taken back.
        solution.range(0, 5).for_each(|made| assert_eq!(game.make_move(made).unwrap(), made));
        let wrong = game.legal_moves().into_iter().find(|&made| Some(made) != solution.get(5));
        game.make_move(wrong.unwrap()).unwrap();
        assert!(game.hint_with(no_search).is_err());
        game.undo();
        // That length is proved on four pegs, and by counting on 26.
        assert_eq!(game.distance_left_with(no_search).is_ok(), [4, 26].contains(&pegs));
        while let Some(hint) = game.hint_with(no_search).unwrap() {
            game.make_move(hint).unwrap();
        }
        assert!(game.solved() && game.moves().iter().copied().eq(solution));
    }
}

#[test]
fn following_a_searched_solution_needs_no_further_search() {
    let mut game = Game::new(&Puzzle::tower(7, Rules::adjacent(4).unwrap(), 0, 3).unwrap());
    let (mut hint, no_search) = (game.hint().unwrap(), &Limits::new().max_memory(0));
    for left in (1..=game.puzzle().distance().unwrap().to_u64().unwrap()).rev() {
        assert_eq!(game.distance_left_with(no_search).unwrap().unwrap(), left);
        game.make_move(hint.unwrap()).unwrap();
        hint = game.hint_with(no_search).unwrap();
    }
    assert!(game.solved() && hint.is_none());
}

#[test]
fn playing_the_hints_of_a_proved_solution_needs_no_search() {
    let (mut game, no_search) = (Game::new(&towers(18, 4)), &Limits::new().max_memory(0));
    for left in (0..225).rev() {
        let hint = game.hint_with(no_search).unwrap().unwrap().to_string();
        let report = game.play_with(&hint, &CheckOptions::new(), no_search).unwrap();
        assert_eq!((report.distance_left, report.excess), (Some(left.into()), Some(0.into())));
    }
}

#[test]
fn a_turn_has_the_report_of_a_check_from_the_board() {
    let mut rng = Rng::with_seed(3);
    for pegs in [4, 5] {
        let mut game = Game::new(&towers(5, pegs));
        for _ in 0..60 {
            if rng.bool() {
                game.distance_left().unwrap();
            }
            game.hint().unwrap();
            let (mut ahead, mut text) = (game.clone(), String::new());
            for _ in 0..rng.u8(..4) {
                let hint = ahead.hint().unwrap().filter(|_| rng.u8(..3) > 0);
                let made = hint.or(rng.choice(ahead.legal_moves())).unwrap();
                text += &format!("{}\n", ahead.make_move(made).unwrap());
            }
            let fresh = game.puzzle().with_start(game.state()).unwrap().check(&text).unwrap();
            assert_eq!(game.play(&text).unwrap(), fresh);
        }
    }
}

#[test]
fn text_makes_the_valid_moves_of_the_list_that_counts() {
    let mut game = Game::new(&towers(2, 3));
    let report = game.play("First [[1,0,2]], or better:\n[[1,0,1],[2,0,1]]").unwrap();
    assert_eq!(
        (report.fault.unwrap().reason, game.moves()),
        (Reason::LargerOnSmaller, &[Move { disk: 1, source: 0, target: 1 }][..])
    );
    let names = CheckOptions::new().names("w,x,y,z".parse().unwrap());
    assert!(game.play_with("w->y", &names, &Limits::new()).is_err());
    let report = game.play("A->C, B->C").unwrap();
    assert_eq!(
        (report.optimal, report.distance, game.solved()),
        (Some(true), Some(2.into()), true)
    );

    // More moves than a check keeps for finding the first wasted one.
    let (mut game, mut text) = (Game::new(&towers(17, 3)), Vec::new());
    game.puzzle().solve().unwrap().write(&mut text, &Default::default()).unwrap();
    assert!(game.play(str::from_utf8(&text).unwrap()).unwrap().solved && game.solved());
}

#[test]
fn a_copy_goes_its_own_way_and_a_bad_state_changes_nothing() {
    let mut game = Game::new(&towers(3, 3));
    game.make_move((0, 2)).unwrap();
    assert_eq!(game.distance_left().unwrap().unwrap(), 6);
    let mut copy = game.clone();
    copy.reset(None).unwrap();
    assert!(game.reset(Some(&"1//".parse().unwrap())).is_err());
    assert_eq!([&mut game, &mut copy].map(|game| game.distance_left().unwrap().unwrap()), [6, 7]);
}
