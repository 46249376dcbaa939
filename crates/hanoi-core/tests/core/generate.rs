//! The generator against breadth-first search.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::plain_search::{distances_to, every_arc, every_position, three_peg_rules};
use hanoi_core::{Count, ErrorKind, Generated, Generator, Limits, Puzzle, Rules};

type Ends = (Vec<u8>, Vec<u8>);

fn ends(made: &Generated) -> Ends {
    (made.puzzle.start().positions().to_vec(), made.puzzle.goal().positions().to_vec())
}

/// The ends without the large disks that stay put.
fn core(puzzle: &Puzzle) -> Ends {
    let (mut start, mut goal) =
        (puzzle.start().positions().to_vec(), puzzle.goal().positions().to_vec());
    while !start.is_empty() && start.last() == goal.last() {
        start.pop();
        goal.pop();
    }
    (start, goal)
}

fn generator(disks: usize, rules: &str, pegs: usize) -> Generator {
    Generator::new(disks, Rules::parse(rules, Some(pegs)).unwrap())
}

fn every_puzzle(arcs: &[(u8, u8)], pegs: u8, disks: u32) -> BTreeMap<Ends, u64> {
    let to = |goal: Vec<u8>| {
        distances_to(arcs, &goal).into_iter().map(move |(start, far)| ((start, goal.clone()), far))
    };
    every_position(pegs, disks).into_iter().flat_map(to).collect()
}

/// The generator gives all of `wanted`, and says how many that is when asked for more.
fn exhausts(generator: &Generator, wanted: &BTreeMap<Ends, u64>) {
    let made = generator.generate(wanted.len()).unwrap();
    let found = made.iter().map(|made| (ends(made), made.distance.to_u64().unwrap()));
    assert!(found.collect::<BTreeMap<_, _>>() == *wanted, "{generator:?}");
    let error = generator.generate(wanted.len() + 1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidPuzzle, "{generator:?}: {error}");
    assert!(error.to_string().contains(&format!(" {} puzzle", wanted.len())), "{error}");
}

fn exhausts_every_distance(arcs: &[(u8, u8)], pegs: u8, disks: u32) {
    let rules = Rules::new(pegs.into(), arcs.iter().copied()).unwrap();
    for all_disks in [false, true] {
        let generator = Generator::new(disks as usize, rules.clone()).all_disks(all_disks);
        let mut all = every_puzzle(arcs, pegs, disks);
        all.retain(|(start, goal), _| !all_disks || start.last() != goal.last());
        let greatest = all.values().copied().max().unwrap_or(0);
        let within = |least: u64, most: u64| {
            let wanted = all.iter().filter(|(_, far)| (least..=most).contains(far));
            wanted.map(|(ends, &far)| (ends.clone(), far)).collect()
        };
        for distance in 0..=greatest + 1 {
            exhausts(&generator.clone().distance(distance), &within(distance, distance));
        }
        exhausts(&generator.clone().distance_between(0, 2), &within(0, 2));
        let top = greatest.saturating_sub(1);
        exhausts(&generator.clone().distance_between(top, u64::MAX), &within(top, u64::MAX));
        exhausts(&generator, &within(1, u64::MAX));
        let error = generator.distance(greatest + 1).generate(1).unwrap_err().to_string();
        assert!(error.contains(&format!("the greatest distance is {greatest};")), "{error}");
    }
}

/// The puzzles are distinct, and the solver agrees with their distance.
fn checked(generator: &Generator, count: usize) -> Vec<Generated> {
    let made = generator.generate(count).unwrap_or_else(|error| panic!("{generator:?}: {error}"));
    assert_eq!(made.iter().map(ends).collect::<BTreeSet<_>>().len(), count);
    for one in &made {
        assert_eq!(one.puzzle.distance().unwrap(), one.distance, "{one:?}");
    }
    made
}

fn moves_largest(made: &Generated) -> bool {
    made.puzzle.start().positions().last() != made.puzzle.goal().positions().last()
}

#[test]
fn the_whole_supply_can_be_had_under_every_three_peg_rule() {
    for arcs in three_peg_rules() {
        (0..=3).for_each(|disks| exhausts_every_distance(&arcs, 3, disks));
    }
    for text in ["AB,BC,CA,BA", "AB,BC,CA,BA,CB"] {
        exhausts_every_distance(&text.parse::<Rules>().unwrap().arcs().collect::<Vec<_>>(), 3, 4);
    }
}

#[test]
fn rules_that_strand_disks_have_no_longer_puzzles_with_more_disks() {
    for arcs in three_peg_rules().filter(|arcs| !arcs.is_empty()) {
        let rules = Rules::new(3, arcs.iter().copied()).unwrap();
        let tower = |(a, b)| Puzzle::tower(1, rules.clone(), a, b).unwrap().distance().is_ok();
        if every_arc(3).into_iter().all(tower) {
            continue;
        }
        let all = every_puzzle(&arcs, 3, 7);
        for all_disks in [false, true] {
            let wanted =
                |((start, goal), _): &(&Ends, _)| !all_disks || start.last() != goal.last();
            let greatest = *all.iter().filter(wanted).map(|(_, far)| far).max().unwrap();
            let generator = Generator::new(100, rules.clone()).all_disks(all_disks);
            assert!(checked(&generator.clone().distance(greatest), 1)[0].distance == greatest);
            assert!(generator.distance(greatest + 1).generate(1).is_err());
        }
        let moving = all.iter().filter(|((start, goal), _)| start.last() != goal.last()).count();
        let generator = Generator::new(100, rules.clone()).all_disks(true);
        assert!(checked(&generator, moving).iter().all(moves_largest));
        assert!(generator.generate(moving + 1).is_err());
        checked(&generator.all_disks(false), 200);
    }
}

#[test]
fn the_whole_supply_can_be_had_on_more_pegs() {
    let mut random = fastrand::Rng::with_seed(1);
    exhausts_every_distance(&every_arc(4), 4, 0);
    exhausts_every_distance(&every_arc(5), 5, 2);
    for _ in 0..12 {
        let arcs: Vec<_> = every_arc(4).into_iter().filter(|_| random.u8(..5) < 2).collect();
        exhausts_every_distance(&arcs, 4, 2);
    }
}

#[test]
fn four_classic_disks_have_at_most_624_puzzles_at_one_distance() {
    let has =
        |count| (0..=15).any(|d| generator(4, "classic", 3).distance(d).generate(count).is_ok());
    assert!(has(624) && !has(625));
}

#[test]
fn large_puzzles_have_their_distance_from_the_least_to_the_greatest() {
    for rules in ["classic", "adjacent", "cyclic", "AB,BC,CA,BA", "AB,BC,CA,BA,CB"] {
        for (disks, count) in [(12, 100), (30, 100), (200, 5)] {
            let parsed: Rules = rules.parse().unwrap();
            let tower = |(a, b)| Puzzle::tower(disks, parsed.clone(), a, b).unwrap().distance();
            let greatest = every_arc(3).into_iter().map(|arc| tower(arc).unwrap()).max().unwrap();
            let near = greatest.checked_sub(&200.into()).unwrap();
            for all_disks in [false, true] {
                let generator = generator(disks, rules, 3).all_disks(all_disks);
                for (distance, count) in [(&100.into(), count), (&near, count), (&greatest, 1)] {
                    for made in checked(&generator.clone().distance(distance), count) {
                        assert!(made.distance == *distance && (!all_disks || moves_largest(&made)));
                    }
                }
                checked(&generator.clone().distance_between(1, &greatest), count);
                checked(&generator, count);
                let error = generator.distance(&greatest + &1.into()).generate(1).unwrap_err();
                assert!(error.to_string().contains(&format!("greatest distance is {greatest};")));
            }
        }
    }
}

#[test]
fn the_most_disks_are_served() {
    let generator = generator(4096, "cyclic", 3);
    checked(&generator, 2);
    checked(&generator.clone().distance(50).all_disks(true), 3);
    checked(&generator.distance(Count::from_le_bytes(&[0x55; 700])), 2);
    let error = Generator::new(4097, Rules::default()).generate(1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
}

#[test]
fn more_pegs_have_their_distance() {
    for (rules, pegs, disks, distance) in [
        ("classic", 4, 7, 12),
        ("classic", 4, 5, 13),
        ("adjacent", 4, 5, 50),
        ("cyclic", 4, 4, 30),
        ("classic", 6, 5, 6),
        ("AB,BC,CA,AD", 4, 6, 12),
    ] {
        for all_disks in [false, true] {
            let generator = generator(disks, rules, pegs).distance(distance).all_disks(all_disks);
            for made in checked(&generator, 10) {
                assert!(made.distance == distance && (!all_disks || moves_largest(&made)));
            }
        }
    }
}

#[test]
fn a_short_distance_on_more_pegs_works_with_many_disks() {
    for (rules, pegs) in [("classic", 4), ("adjacent", 4), ("cyclic", 5), ("AB,BC,CD,BA", 4)] {
        let arcs: Vec<_> = Rules::parse(rules, Some(pegs)).unwrap().arcs().collect();
        for all_disks in [false, true] {
            let generator = generator(300, rules, pegs).distance(5).all_disks(all_disks);
            for made in generator.generate(10).unwrap() {
                let (start, goal) = ends(&made);
                let mut within = BTreeSet::from([start]);
                for _ in 0..5 {
                    assert!(!within.contains(&goal));
                    let next = within
                        .iter()
                        .flat_map(|state| crate::plain_search::neighbours(&arcs, state));
                    within.extend(next.map(|(_, state)| state).collect::<Vec<_>>());
                }
                assert!(within.contains(&goal) && (!all_disks || moves_largest(&made)));
            }
        }
    }
}

#[test]
fn count_and_exclusions_only_select_from_one_sequence() {
    for (generator, count) in [
        (generator(30, "classic", 3).distance(100), 500),
        (generator(3, "classic", 3), 27 * 26),
        (generator(2, "classic", 4), 16 * 15),
    ] {
        let all = generator.generate(count).unwrap();
        assert_eq!(generator.generate(20).unwrap(), all[..20]);
        let odd = || all.iter().skip(1).step_by(2).map(|made| &made.puzzle);
        let seen: BTreeSet<_> = odd().map(core).collect();
        let rest: Vec<_> = all.iter().filter(|made| !seen.contains(&core(&made.puzzle))).collect();
        assert!(rest.len() > 20);
        assert!(generator.clone().exclude(odd()).generate(rest.len()).unwrap().iter().eq(rest));
        assert_ne!(generator.seed(1).generate(20).unwrap(), all[..20]);
    }
}

#[test]
fn the_stated_supply_leaves_out_only_the_excluded_puzzles_that_match() {
    let wanted = generator(3, "classic", 3).distance(1);
    // Each of the 6 moves of disk 1 is a puzzle for each of the 9 places of the other two.
    let mut excluded = generator(1, "classic", 3).generate(2).unwrap();
    excluded.extend(wanted.clone().all_disks(true).generate(3).unwrap());
    excluded.extend(wanted.clone().all_disks(true).generate(2).unwrap());
    excluded.extend(generator(3, "classic", 3).distance(2).generate(5).unwrap());
    excluded.extend(generator(3, "cyclic", 3).distance(1).generate(30).unwrap());
    let wanted = wanted.exclude(excluded.into_iter().map(|made| made.puzzle));
    // The graph of three classic disks has 39 edges.
    assert_eq!(wanted.generate(2 * 39 - 2 * 9 - 3).unwrap().len(), 57);
    assert!(wanted.generate(58).unwrap_err().to_string().contains("only 57 "));
}

#[test]
fn no_test_puzzle_has_the_solution_of_a_training_puzzle() {
    let generator = generator(8, "cyclic", 3).distance_between(10, 40);
    let moves = |made: &Generated| made.puzzle.solve().unwrap().moves().collect::<Vec<_>>();
    let train = generator.generate(1000).unwrap();
    let test = generator.exclude(train.iter().map(|made| &made.puzzle)).generate(200).unwrap();
    let known: std::collections::HashSet<_> = train.iter().map(moves).collect();
    assert!(test.iter().all(|made| !known.contains(&moves(made))));
}

#[test]
fn it_gives_up_where_nearly_every_draw_is_excluded() {
    // A draw is half as likely for each disk more that has to be out of the way.
    let single_moves = |disks| generator(disks, "classic", 3).distance(1);
    let likely =
        (1..=30).flat_map(|disks| single_moves(disks).all_disks(true).generate(6).unwrap());
    let rest = single_moves(60).exclude(likely.map(|made| made.puzzle));
    assert!(rest.generate(1).unwrap_err().to_string().contains("exclude fewer"));
}

#[test]
fn puzzles_are_varied() {
    let made = generator(30, "classic", 3).distance(100).generate(3000).unwrap();
    for disk in 0..30 {
        let on_first = made.iter().filter(|one| one.puzzle.start().positions()[disk] == 0).count();
        assert!((850..1150).contains(&on_first), "disk {disk}: {on_first}");
    }
    let changes =
        |one: &Generated| ends(one).0.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(made.iter().map(changes).sum::<usize>() > 17 * made.len());

    let made = generator(30, "classic", 3).distance_between(1, 10).generate(3000).unwrap();
    for distance in 1..=10 {
        assert!((230..370).contains(&made.iter().filter(|one| one.distance == distance).count()));
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let refusal = |generator: Generator, count| {
        let error = generator.generate(count).unwrap_err();
        (error.kind(), error.to_string())
    };
    for (generator, count, kind, words) in [
        (generator(64, "classic", 3), 10_000_001, ErrorKind::LimitExceeded, "too many puzzles"),
        (generator(30, "classic", 4), usize::MAX, ErrorKind::LimitExceeded, "too many puzzles"),
        (generator(2, "classic", 3), usize::MAX, ErrorKind::InvalidPuzzle, "only 72 "),
        (generator(5, "classic", 3).distance_between(3, 2), 1, ErrorKind::InvalidPuzzle, "least"),
        (generator(30, "classic", 4).distance(5000), 1, ErrorKind::LimitExceeded, "is 1025"),
        (generator(30, "AB", 4).distance(500), 1, ErrorKind::LimitExceeded, "gave up"),
    ] {
        let (found, message) = refusal(generator, count);
        assert!(found == kind && message.contains(words), "{message}");
    }
}

#[test]
fn the_hook_is_heard_and_may_cancel() {
    for generator in [generator(30, "classic", 3).distance(100), generator(6, "classic", 4)] {
        let calls = Arc::new(AtomicUsize::new(0));
        let heard = Arc::clone(&calls);
        let limits =
            Limits::new().on_progress(move |_| match heard.fetch_add(1, Ordering::Relaxed) {
                ..5 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            });
        let error = generator.generate_with(1_000_000, &limits).unwrap_err();
        assert_eq!((error.kind(), calls.load(Ordering::Relaxed)), (ErrorKind::Cancelled, 6));
    }
}
