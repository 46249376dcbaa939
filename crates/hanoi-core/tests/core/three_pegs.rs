//! The three-peg engine against breadth-first search, the textbook methods and published counts.

use crate::plain_search::*;
use hanoi_core::{Count, ErrorKind, Move, Puzzle, Rules, textbook};
use num_bigint::BigUint;

fn count(number: BigUint) -> Count {
    Count::from_le_bytes(&number.to_bytes_le())
}

#[test]
fn every_pair_up_to_four_disks_under_every_rule_set_matches_search() {
    let mut pairs = 0;
    for arcs in three_peg_rules() {
        for disks in 0..=4 {
            let positions = every_position(3, disks);
            for goal in &positions {
                let far = distances_to(&arcs, goal);
                for start in &positions {
                    pairs += 1;
                    let puzzle = puzzle(&arcs, 3, start, goal);
                    let Some(&distance) = far.get(start) else {
                        assert_eq!(puzzle.distance().unwrap_err().kind(), ErrorKind::Unsolvable);
                        assert_eq!(puzzle.hints().unwrap_err().kind(), ErrorKind::Unsolvable);
                        assert_eq!(puzzle.solve().unwrap_err().kind(), ErrorKind::Unsolvable);
                        continue;
                    };
                    assert_eq!(puzzle.distance().unwrap(), distance, "{puzzle:?}");
                    assert_eq!(
                        puzzle.hints().unwrap(),
                        best_moves(&arcs, &far, start),
                        "{puzzle:?}"
                    );
                    let solution = puzzle.solve().unwrap();
                    assert_eq!(solution.moves().count() as u64, distance, "{puzzle:?}");
                    assert_eq!(&walk(&arcs, start, &solution), goal, "{puzzle:?}");
                }
            }
        }
    }
    assert_eq!(pairs, 472_384);
}

#[test]
fn seven_disks_match_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    for arcs in three_peg_rules() {
        let goal: Vec<u8> = (0..7).map(|_| rng.u8(..3)).collect();
        let far = distances_to(&arcs, &goal);
        for start in every_position(3, 7) {
            let distance = puzzle(&arcs, 3, &start, &goal).distance().ok();
            assert_eq!(distance, far.get(&start).copied().map(Count::from));
        }
    }
}

#[test]
fn the_largest_disk_may_move_twice() {
    let puzzle = Puzzle::builder().start("3/2,1/").goal("2,1/3/").build().unwrap();
    let disks: Vec<u16> = puzzle.solve().unwrap().moves().map(|step| step.disk).collect();
    assert_eq!(disks, [3, 1, 2, 1, 3]);
}

#[test]
fn towers_have_the_textbook_lengths_at_every_width_of_number() {
    for disks in [0, 1, 20, 39, 40, 41, 64, 65, 79, 80, 81, 128, 129, 4096] {
        let power = |base: u32| BigUint::from(base).pow(disks as u32) - 1u32;
        for (source, target) in every_arc(3) {
            let halves = if source == 1 || target == 1 { 2u32 } else { 1 };
            let cases =
                [(Rules::default(), power(2)), (Rules::adjacent(3).unwrap(), power(3) / halves)];
            for (rules, length) in cases {
                let puzzle = Puzzle::tower(disks, rules, source, target).unwrap();
                assert_eq!(puzzle.distance().unwrap(), count(length.clone()), "{disks} disks");
                assert_eq!(puzzle.solve().unwrap().length(), &count(length), "{disks} disks");
            }
        }
    }
}

/// Atkinson's recurrences for the cyclic puzzle: OEIS A005665 and A005666.
#[test]
fn cyclic_towers_follow_the_published_recurrences() {
    let (mut next, mut round) = (BigUint::ZERO, BigUint::ZERO);
    for disks in 0..200 {
        let distance = |target| Puzzle::tower(disks, Rules::cyclic(3)?, 0, target)?.distance();
        assert_eq!(distance(1).unwrap(), count(next.clone()));
        assert_eq!(distance(2).unwrap(), count(round.clone()));
        (next, round) = (&round * 2u32 + 1u32, &round * 2u32 + &next + 2u32);
    }
}

#[test]
fn the_engine_makes_the_textbook_moves() {
    for (source, target) in every_arc(3) {
        for disks in 0..=14 {
            let classic = Puzzle::tower(disks, Rules::default(), source, target).unwrap();
            assert!(textbook::recursive(&classic).unwrap().eq(classic.solve().unwrap()));
        }
        for disks in 0..=10 {
            let adjacent =
                Puzzle::tower(disks, Rules::adjacent(3).unwrap(), source, target).unwrap();
            assert!(textbook::recursive(&adjacent).unwrap().eq(adjacent.solve().unwrap()));
            if source != 1 && target != 1 {
                assert!(textbook::three_stacks(&adjacent).unwrap().eq(adjacent.solve().unwrap()));
            }
        }
    }
}

#[test]
fn textbook_methods_are_lazy_and_refuse_other_puzzles() {
    let tall = Puzzle::tower(4096, Rules::adjacent(3).unwrap(), 2, 0).unwrap();
    let first: Vec<Move> = tall.solve().unwrap().moves().take(500).collect();
    assert!(textbook::recursive(&tall).unwrap().take(500).eq(first.clone()));
    assert!(textbook::three_stacks(&tall).unwrap().take(500).eq(first));

    let three = || Puzzle::builder().disks(3);
    for other in [three().pegs(4), three().rules_text("cyclic"), three().start("3/2,1/")] {
        let other = other.build().unwrap();
        assert_eq!(textbook::recursive(&other).unwrap_err().kind(), ErrorKind::InvalidPuzzle);
    }
    for other in [three(), three().rules_text("adjacent").goal("B")] {
        assert!(textbook::three_stacks(&other.build().unwrap()).is_err());
    }
    let still = three().rules_text("adjacent").start("B").goal("B").build().unwrap();
    assert_eq!(textbook::recursive(&still).unwrap().count(), 0);
    assert_eq!(textbook::three_stacks(&still).unwrap().count(), 0);
}

#[test]
fn exactly_one_of_the_four_moves_is_ever_open() {
    let puzzle = Puzzle::tower(5, Rules::adjacent(3).unwrap(), 0, 2).unwrap();
    let mut solver = textbook::three_stacks(&puzzle).unwrap();
    for _ in 0..242 {
        let open =
            solver.candidates().into_iter().filter(|c| c.outcome == textbook::Outcome::Chosen);
        assert_eq!(open.count(), 1);
        solver.next().unwrap();
    }
    assert_eq!(solver.next(), None);
}

/// Far beyond any search, each stretch of a shortest solution must itself be shortest.
#[test]
fn large_puzzles_agree_with_their_own_parts() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut solved = 0;
    for arcs in three_peg_rules() {
        for disks in [40, 80, 200] {
            let mut draw = || (0..disks).map(|_| rng.u8(..3)).collect::<Vec<_>>();
            let puzzle = puzzle(&arcs, 3, &draw(), &draw());
            let Ok(solution) = puzzle.solve() else { continue };
            solved += 1;
            let length = BigUint::from_bytes_le(&solution.length().to_le_bytes());
            let index = count(length * rng.u32(..u32::MAX) / u32::MAX);
            let state = solution.state_after(&index).unwrap();
            let rest = puzzle.with_start(state.clone()).unwrap();
            assert_eq!(rest.distance().unwrap() + &index, *solution.length());
            assert!(rest.hints().unwrap().contains(&solution.get(&index).unwrap()));
            let stop = &index + &Count::from(3000);
            let reached = walk(&arcs, state.positions(), solution.range(&index, &stop));
            assert_eq!(reached, solution.state_after(stop).unwrap().positions());
        }
    }
    assert_eq!(solved, 18 * 3, "18 rule sets join every peg to every other");
}
