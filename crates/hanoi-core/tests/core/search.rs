//! The search on four and more pegs, held to a breadth-first search that shares no code with it.

use std::collections::HashMap;

use crate::plain_search::{Arcs, best_moves, every_arc, puzzle, walk};
use fastrand::Rng;
use hanoi_core::{ErrorKind, Puzzle, Rules};

/// The peg of each disk, smallest first.
type Position = Vec<u8>;

fn distances_to(rules: &Rules, goal: &[u8]) -> HashMap<Position, u64> {
    crate::plain_search::distances_to(&rules.arcs().collect::<Arcs>(), goal)
}

/// Checks the distance, the hints and the solution from each of `starts`.
fn check(rules: &Rules, starts: &[Position], goal: &[u8], far: &HashMap<Position, u64>) {
    let arcs: Vec<_> = rules.arcs().collect();
    for start in starts {
        let puzzle = puzzle(&arcs, rules.pegs(), start, goal);
        let about = format!("{rules:?} {start:?} {goal:?}");
        let Some(&distance) = far.get(start) else {
            assert_eq!(puzzle.distance().unwrap_err().kind(), ErrorKind::Unsolvable, "{about}");
            assert_eq!(puzzle.hints().unwrap_err().kind(), ErrorKind::Unsolvable, "{about}");
            assert_eq!(puzzle.prove().unwrap_err().kind(), ErrorKind::Unsolvable, "{about}");
            continue;
        };
        assert_eq!(puzzle.distance().unwrap(), distance, "{about}");
        assert_eq!(puzzle.hints().unwrap(), best_moves(&arcs, far, start), "{about}");
        let solution = puzzle.prove().unwrap();
        assert_eq!(solution.length(), &distance, "{about}");
        assert_eq!(walk(&arcs, start, solution.moves()), goal, "{about}");
    }
}

fn random_position(rng: &mut Rng, pegs: usize, disks: usize) -> Position {
    (0..disks).map(|_| rng.u8(..pegs as u8)).collect()
}

/// Checks a random goal from `count` random starts, and from `count` that can reach it.
fn check_random(rng: &mut Rng, rules: &Rules, disks: usize, count: usize) {
    let goal = random_position(rng, rules.pegs(), disks);
    let far = distances_to(rules, &goal);
    let mut reachable: Vec<_> = far.keys().collect();
    reachable.sort_unstable();
    let mut starts = Vec::new();
    for _ in 0..count {
        starts.push(random_position(rng, rules.pegs(), disks));
        starts.push(reachable[rng.usize(..reachable.len())].clone());
    }
    check(rules, &starts, &goal, &far);
}

fn random_rules(rng: &mut Rng, pegs: usize) -> Rules {
    let mut arcs: Vec<_> = every_arc(pegs as u8);
    rng.shuffle(&mut arcs);
    arcs.truncate(rng.usize(pegs..3 * pegs));
    Rules::new(pegs, arcs).unwrap()
}

fn named_rules(pegs: usize) -> [Rules; 3] {
    [Rules::classic(pegs), Rules::adjacent(pegs), Rules::cyclic(pegs)].map(Result::unwrap)
}

#[test]
fn every_set_of_rules_on_four_pegs() {
    let (mut rng, classic) = (Rng::with_seed(1), Rules::classic(4).unwrap());
    for chosen in 0..4096 {
        let arcs = classic.arcs().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
        let rules = Rules::new(4, arcs.map(|(_, arc)| arc)).unwrap();
        let disks = rng.usize(1..=5);
        check_random(&mut rng, &rules, disks, 1);
    }
}

#[test]
fn named_rules_on_four_pegs() {
    let mut rng = Rng::with_seed(2);
    for rules in named_rules(4) {
        for disks in 1..=8 {
            check_random(&mut rng, &rules, disks, 4);
        }
    }
}

#[test]
fn random_rules_on_more_pegs() {
    let mut rng = Rng::with_seed(3);
    for (pegs, disks) in [(5, 2), (5, 5), (6, 4), (8, 3), (9, 3), (17, 2), (26, 2)] {
        let random: Vec<_> = (0..12).map(|_| random_rules(&mut rng, pegs)).collect();
        for rules in random.iter().chain(&named_rules(pegs)) {
            check_random(&mut rng, rules, disks, 4);
        }
    }
}

/// Ends on a few pegs leave the others interchangeable, which the search makes use of.
#[test]
fn classic_rules_with_spare_pegs() {
    let mut rng = Rng::with_seed(4);
    for (pegs, disks) in [(5, 7), (6, 6), (7, 5), (12, 4), (26, 2)] {
        let rules = Rules::classic(pegs).unwrap();
        let mut names: Vec<_> = (0..pegs as u8).collect();
        rng.shuffle(&mut names);
        let mut draw = |used| -> Position {
            random_position(&mut rng, used, disks).iter().map(|&i| names[usize::from(i)]).collect()
        };
        for goal in [draw(1), draw(2)] {
            let mut starts: Vec<_> = (0..12).map(|index| draw(2 + index % 3)).collect();
            starts.extend((0..5).map(|peg| vec![peg; disks]));
            check(&rules, &starts, &goal, &distances_to(&rules, &goal));
        }
    }
}

/// By counting and by search. No way shorter than Frame-Stewart's is known.
#[test]
fn towers_on_more_pegs() {
    for (pegs, most) in [(5, 15), (6, 16), (7, 10), (9, 36)] {
        for disks in pegs..=most {
            let (source, target) = ((disks % pegs) as u8, ((disks + 2) % pegs) as u8);
            let puzzle =
                Puzzle::tower(disks, Rules::classic(pegs).unwrap(), source, target).unwrap();
            let (proved, known) = (puzzle.prove().unwrap(), puzzle.solve().unwrap());
            assert_eq!(proved.length(), known.length());
            assert_eq!(&puzzle.distance().unwrap(), known.length());
            let end = walk(&every_arc(pegs as u8), &vec![source; disks], proved.moves());
            assert_eq!(end, vec![target; disks]);
        }
    }
}
