//! Generated puzzles that share a goal, against a plain breadth-first search.

use std::collections::HashSet;

use crate::plain_search::{distances_to, every_arc, puzzle, three_peg_rules};
use fastrand::Rng;
use hanoi_core::{Count, ErrorKind, Generator, Limits, Puzzle, Rules};

#[test]
fn the_whole_supply_comes_and_no_more() {
    let mut rng = Rng::with_seed(1);
    let mut cases: Vec<_> =
        three_peg_rules().enumerate().map(|(n, arcs)| (arcs, 3, n % 6)).collect();
    cases.extend([(every_arc(3), 3, 6), (vec![(0, 1), (1, 2), (2, 0)], 3, 5)]);
    for (pegs, disks) in [(4, 0), (4, 3), (4, 4), (5, 3)] {
        let some = every_arc(pegs).into_iter().filter(|_| rng.bool()).collect();
        cases.extend([(every_arc(pegs), pegs, disks), (some, pegs, disks)]);
    }
    for (arcs, pegs, disks) in cases {
        for round in 0..6 {
            let goal: Vec<u8> =
                (0..disks).map(|_| if round % 2 == 0 { 1 } else { rng.u8(..pegs) }).collect();
            let (far, resting) =
                (distances_to(&arcs, &goal), puzzle(&arcs, pegs.into(), &goal, &goal));
            let (greatest, all_disks) = (*far.values().max().unwrap(), round % 3 == 2);
            let mut generator = Generator::new(disks, resting.rules().clone())
                .goal(resting.goal().clone())
                .all_disks(all_disks)
                .seed(round);
            let mut range = 1..=u64::MAX;
            if round > 0 {
                let least = rng.u64(..=greatest + 1);
                range = least..=least + rng.u64(..4);
                generator = generator.distance_between(least, *range.end());
            }
            let wanted = |(start, far): &(Vec<u8>, u64)| {
                range.contains(far) && (!all_disks || start.last() != goal.last())
            };
            let supply: HashSet<_> = far.into_iter().filter(wanted).collect();
            let about = format!("{generator:?} {arcs:?}");
            let made = generator.generate(supply.len()).expect(&about);
            assert!(made.iter().all(|one| one.puzzle.goal() == resting.goal()));
            let found = |one: &hanoi_core::Generated| {
                (one.puzzle.start().positions().to_vec(), one.distance.to_u64().unwrap())
            };
            assert_eq!(made.iter().map(found).collect::<HashSet<_>>(), supply, "{about}");
            assert_eq!(
                generator.generate(supply.len() + 1).unwrap_err().kind(),
                ErrorKind::InvalidPuzzle,
                "{about}"
            );

            // Excluding some only passes over them.
            let (first, rest) = made.split_at(made.len() / 2);
            let others = generator.exclude(first.iter().map(|one| &one.puzzle));
            assert_eq!(others.generate(rest.len()).unwrap(), rest, "{about}");
            assert!(others.generate(rest.len() + 1).is_err());
        }
    }
}

#[test]
fn large_puzzles_have_the_distance_that_was_asked_for() {
    let vast = Count::from_u128(10_u128.pow(30));
    for (disks, pegs, rules, least, most) in [
        (30, 3, "classic", 1_000_000.into(), 1_000_000.into()),
        (200, 3, "cyclic", vast.clone(), vast + &Count::from(1000)),
        (1000, 3, "adjacent", 1.into(), 100.into()),
        (12, 4, "classic", 40.into(), 45.into()),
        (100, 4, "classic", 12.into(), 12.into()),
        (9, 5, "adjacent", 30.into(), 40.into()),
    ] {
        let rules = Rules::parse(rules, Some(pegs)).unwrap();
        let generator =
            Generator::new(disks, rules.clone()).goal("C").distance_between(&least, &most);
        for one in generator.generate(10).unwrap() {
            assert_eq!(
                one.puzzle.goal(),
                Puzzle::tower(disks, rules.clone(), 0, 2).unwrap().goal()
            );
            assert!(
                one.puzzle.distance().unwrap() == one.distance
                    && (&least..=&most).contains(&&one.distance)
            );
        }
    }
}

#[test]
fn a_supply_that_is_too_small_is_counted_at_any_size() {
    let refusal = |disks, pegs, distance: u64, count| {
        let generator = Generator::new(disks, Rules::classic(pegs).unwrap()).goal("A");
        generator.distance(distance).generate(count).unwrap_err().to_string()
    };
    // A classic tower has 2^k states at a distance with k bits set.
    assert!(refusal(500, 3, 0b1_0011, 9).contains("only 8 puzzle"));
    assert!(refusal(10, 3, 1024, 1).contains("greatest distance is 1023"));
    assert!(refusal(100, 4, 4, 31).contains("only 30 puzzle"));
    assert!(refusal(8, 4, 34, 1).contains("greatest distance is 33"));
    let wrong = Generator::new(3, Rules::default()).goal("2,1//").generate(1).unwrap_err();
    assert!(wrong.to_string().contains("the goal has 2 disk(s), not 3"), "{wrong}");
}

#[test]
fn a_distance_too_short_for_the_largest_disk_is_refused_with_no_search() {
    let generator = |disks, pegs: u8| {
        Generator::new(disks, Rules::classic(pegs.into()).unwrap()).goal("C").all_disks(true)
    };
    let refusal = |generator: Generator| {
        generator.generate_with(2, &Limits::new().max_memory(0)).unwrap_err().to_string()
    };
    for (disks, pegs) in [(3, 3), (6, 3), (2, 4), (7, 4), (6, 5)] {
        let far = distances_to(&every_arc(pegs), &vec![2; disks]);
        let least =
            far.iter().filter(|(start, _)| start[disks - 1] != 2).map(|(_, &far)| far).min();
        let (least, generator) = (least.unwrap(), generator(disks, pegs));
        assert!(generator.clone().distance(least).generate(1).is_ok());
        let refusal = refusal(generator.distance_between(1, least - 1));
        assert!(refusal.contains(&format!("at least {least} moves")), "{refusal}");
    }
    assert!(refusal(generator(20, 4).distance(144)).contains("there are 0 puzzles"));
    assert!(refusal(generator(4096, 5).distance(9999)).contains("no puzzles are known"));
    let none = Generator::new(2, Rules::parse("none", Some(3)).unwrap()).goal("C").distance(1);
    assert!(!refusal(none).contains("lower the count"));
}
