//! Holds the word search to the packed one, on puzzles too large for a plain search.

use fastrand::Rng;

use super::pair::{Method, PairSearch};
use super::*;
use crate::graph::{Ends, StateGraph};
use crate::{Error, ErrorKind, Limits, Rules};

fn position(rng: &mut Rng, pegs: u8, disks: usize) -> Vec<u8> {
    (0..disks).map(|_| rng.u8(..pegs)).collect()
}

/// Where random legal moves lead. Half of them move the largest disk that can move.
fn wander(rng: &mut Rng, rules: &Rules, start: &[u8], moves: usize) -> Vec<u8> {
    let mut board = crate::board::Board::new(rules, start);
    for _ in 0..moves {
        let legal = board.legal_moves();
        let step = if rng.bool() { legal.last() } else { rng.choice(&legal) };
        step.into_iter().for_each(|&step| board.play(step));
    }
    board.positions().to_vec()
}

fn random_rules(rng: &mut Rng, pegs: usize) -> Rules {
    let classic = Rules::classic(pegs).unwrap();
    Rules::new(pegs, classic.arcs().filter(|_| rng.usize(..pegs - 1) < 2)).unwrap()
}

/// Every move goes to or from the first peg, so the others are interchangeable.
fn star(pegs: usize) -> Rules {
    Rules::new(pegs, (1..pegs as u8).flat_map(|peg| [(0, peg), (peg, 0)])).unwrap()
}

fn kind<T>(result: Result<T, Error>) -> Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}

/// Compares the two searches, and the wide and the portable code for words.
fn compare(rules: &Rules, start: &[u8], goal: &[u8]) {
    let (graph, limits) = (&StateGraph::new(rules), &Limits::new());
    let Some(ends) = graph.ends(start, goal).ok().filter(|ends| ends.disks > 0) else { return };
    let (by, about) =
        (|method| PairSearch::new(graph, method, limits), format!("{rules:?} {start:?} {goal:?}"));
    let (packed, words) = (|| by(Method::Packed), || by(Method::Words { wide: true }));

    let distance = kind(packed().distance(ends));
    assert_eq!(kind(words().distance(ends)), distance, "{about}");
    assert_eq!(
        kind(words().first_moves(ends, None)),
        kind(packed().first_moves(ends, None)),
        "{about}"
    );
    assert_eq!(kind(words().count(ends)), kind(packed().count(ends)), "{about}");

    let path = kind(words().path(ends, None));
    assert_eq!(path, kind(by(Method::Words { wide: false }).path(ends, None)), "{about}");
    assert_eq!(path.clone().map(|path| path.len() as u64), distance, "{about}");
    if let Ok(path) = path {
        let start = crate::State::from_positions(rules.pegs(), start.to_vec());
        let end = path.iter().fold(start, |state, &step| state.apply(step, rules).expect(&about));
        assert_eq!(end.positions(), goal, "{about}");
    }
}

/// For each number of pegs, enough disks to reach into a page's index.
const SIZES: [(usize, usize); 7] = [(4, 10), (5, 8), (6, 7), (7, 6), (8, 5), (9, 4), (17, 3)];

#[test]
fn the_searches_agree_across_pages() {
    let mut rng = Rng::with_seed(1);
    for (pegs, disks) in SIZES {
        let named = [Rules::classic(pegs), Rules::adjacent(pegs), Rules::cyclic(pegs)];
        let random: Vec<_> = (0..6).map(|_| random_rules(&mut rng, pegs)).collect();
        for rules in named.map(Result::unwrap).iter().chain(&random) {
            let [start, goal] = [(); 2].map(|()| position(&mut rng, pegs as u8, disks));
            compare(rules, &start, &goal);
        }
    }
}

#[test]
fn the_searches_agree_where_pegs_are_interchangeable() {
    let mut rng = Rng::with_seed(4);
    for (pegs, disks) in [(4, 10), (5, 8), (5, 9), (6, 8), (7, 6), (8, 6), (9, 4)] {
        for rules in [Rules::classic(pegs).unwrap(), star(pegs)] {
            // The first peg is a spare one in some, and absent disks stand on it.
            for used in [[0, 1], [pegs as u8 - 1, 1]] {
                let disks = disks - usize::from(!rules.is_classic() && pegs > 4);
                let [start, goal] = [(); 2].map(|()| {
                    position(&mut rng, 2, disks)
                        .into_iter()
                        .map(|peg| used[usize::from(peg)])
                        .collect::<Vec<_>>()
                });
                compare(
                    &rules,
                    &[&start[1..], &used[..1]].concat(),
                    &[&goal[1..], &used[1..]].concat(),
                );
            }
        }
    }
}

#[test]
fn a_proved_tower_has_the_hints_that_a_search_finds() {
    for (pegs, most) in [(5, 13), (6, 11), (7, 9), (9, 9)] {
        for disks in 1..=most {
            let (rules, limits) = (Rules::classic(pegs).unwrap(), Limits::new());
            let graph = StateGraph::new(&rules);
            let ends = graph.ends(&vec![3; disks], &vec![1; disks]).unwrap();
            let searched = PairSearch::new(&graph, Method::Best, &limits).first_moves(ends, None);
            let hints = crate::Puzzle::tower(disks, rules, 3, 1).unwrap().hints();
            assert_eq!(hints.unwrap(), searched.unwrap(), "{disks} disks on {pegs} pegs");
        }
    }
}

/// Large disks move only when the small ones are out of the way, so these starts leave two pegs to
/// the largest.
#[test]
fn the_searches_agree_up_to_the_widest_state() {
    let mut rng = Rng::with_seed(2);
    for (pegs, most, moves, rounds) in [
        (4, 32, 16, 150),
        (5, 21, 9, 60),
        (6, 21, 6, 30),
        (8, 21, 4, 30),
        (16, 16, 3, 20),
        (26, 12, 2, 20),
    ] {
        let mut widest = 0;
        for round in 0..rounds {
            let rules = if round % 3 == 0 {
                Rules::classic(pegs).unwrap()
            } else {
                random_rules(&mut rng, pegs)
            };
            let (disks, mut names) =
                (most - round / 3 % 2 * rng.usize(..most - 8), Vec::from_iter(0..pegs as u8));
            rng.shuffle(&mut names);
            let mut start: Vec<_> = (0..disks).map(|_| names[rng.usize(2..pegs.min(6))]).collect();
            start[disks - rng.usize(1..=2)..].fill_with(|| names[rng.usize(..2)]);
            let goal = wander(&mut rng, &rules, &start, moves);
            widest = widest.max(crate::state::unsettled(&start, &goal));
            compare(&rules, &start, &goal);
        }
        assert_eq!(widest, most);
    }
}

#[test]
fn a_goal_search_agrees_with_fresh_ones() {
    let (mut rng, limits) = (Rng::with_seed(3), &Limits::new());
    for round in 0..24 {
        let (pegs, disks) = [(4, 9), (5, 7), (6, 5), (9, 4)][round % 4];
        let rules = match round % 3 {
            0 => Rules::classic(pegs).unwrap(),
            _ => random_rules(&mut rng, pegs),
        };
        let goal = position(&mut rng, pegs as u8, 100);
        let mut starts: Vec<_> = (0..8)
            .map(|_| [&position(&mut rng, pegs as u8, disks), &goal[disks..]].concat())
            .collect();
        // The states of a solution lie within the side that the search keeps.
        let fresh = || GoalSearch::new(&rules, &goal);
        if let Ok(path) = fresh().path(&starts[0], limits) {
            let mut here = starts[0].clone();
            for step in &path[..path.len() - 1] {
                here[usize::from(step.disk) - 1] = step.target;
                starts.push(here.clone());
            }
        }
        starts.extend_from_within(..3);

        let (search, mut distances) = (GoalSearch::new(&rules, &goal), Vec::new());
        for start in &starts {
            let distance = kind(fresh().distance(start, limits));
            assert_eq!(kind(search.distance(start, limits)), distance, "{rules:?} {start:?}");
            assert_eq!(kind(search.path(start, limits)).map(|path| path.len() as u64), distance);
            let firsts = kind(fresh().first_moves(start, limits));
            assert_eq!(kind(search.first_moves(start, limits)), firsts, "{rules:?} {start:?}");
            distances.push(distance.ok());
        }
        let starts: Vec<&[u8]> = starts.iter().map(Vec::as_slice).collect();
        assert_eq!(search.distances(&starts, limits).unwrap(), distances, "{rules:?}");
    }
}

#[test]
fn a_check_gives_up_on_a_deep_search() {
    // Three pegs in a row and a useless one: 3^n - 1 moves in a single line.
    let rules = Rules::new(4, [(0, 1), (1, 0), (1, 2), (2, 1)]).unwrap();
    let limits = Limits::new().max_memory(8 << 20).for_checking();
    let search = GoalSearch::new(&rules, &[2; 30]);
    let error = search.distance(&[0; 30], &limits).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
    assert!(error.to_string().contains("longer than a max_memory"), "{error}");
}

/// The least memory in which a method finds the distance, given that it is under `enough`.
fn least_memory(graph: &StateGraph, ends: Ends, method: Method, mut enough: u64) -> u64 {
    let mut too_little = 0;
    while too_little + 1 < enough {
        let bytes = too_little.midpoint(enough);
        match PairSearch::new(graph, method, &Limits::new().max_memory(bytes)).distance(ends) {
            Ok(_) => enough = bytes,
            Err(_) => too_little = bytes,
        }
    }
    enough
}

#[test]
fn no_puzzle_needs_more_memory_than_the_packed_search_does() {
    let (mut rng, mut words_lose) = (Rng::with_seed(5), false);
    for (pegs, disks) in [(5, 3), (5, 6), (6, 5), (7, 5), (8, 6), (8, 8)] {
        let graph = StateGraph::new(&Rules::classic(pegs).unwrap());
        let [start, goal] = [(); 2].map(|()| position(&mut rng, pegs as u8, disks));
        let ends = graph.ends(&start, &goal).unwrap();
        let [packed, best] = [Method::Packed, Method::Best]
            .map(|method| least_memory(&graph, ends, method, 4 << 20));
        assert!(best <= packed, "{best} against {packed} on {pegs} pegs");
        words_lose |= best == packed && packed > 10_000;
    }
    assert!(words_lose, "no case fell back on the packed search");
}
