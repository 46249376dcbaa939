//! Holds the four-peg kernel to the simple search, on puzzles too large for a plain one.

use fastrand::Rng;

use super::*;
use crate::graph::Ends;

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

fn random_rules(rng: &mut Rng) -> Rules {
    let classic = Rules::classic(4).unwrap();
    Rules::new(4, classic.arcs().filter(|_| rng.u8(..3) > 0)).unwrap()
}

fn kind<T>(result: Result<T, Error>) -> Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}

/// Compares the two searches, and the kernel's wide and portable code.
fn compare(rules: &Rules, start: &[u8], goal: &[u8]) {
    let (graph, limits) = (&StateGraph::new(rules), Limits::new());
    let Some(ends) = graph.ends(start, goal).ok().filter(|ends| ends.disks > 0) else { return };
    let (budget, about) = (|| Budget::new(&limits), format!("{rules:?} {start:?} {goal:?}"));

    let distance = kind(packed::distance(graph, ends, &mut budget()));
    assert_eq!(kind(Kernel::new(graph).distance(graph, ends, &mut budget())), distance, "{about}");
    let firsts = kind(Kernel::new(graph).first_moves(graph, ends, &mut budget()));
    assert_eq!(firsts, kind(packed::first_moves(graph, ends, &mut budget())), "{about}");

    let path = kind(Kernel::new(graph).path(graph, ends, &mut budget()));
    assert_eq!(path, kind(Kernel::portable(graph).path(graph, ends, &mut budget())), "{about}");
    assert_eq!(path.clone().map(|path| path.len() as u64), distance, "{about}");
    if let Ok(path) = path {
        let start = crate::State::from_positions(4, start.to_vec());
        let end = path.iter().fold(start, |state, &step| state.apply(step, rules).expect(&about));
        assert_eq!(end.positions(), goal, "{about}");
    }
}

#[test]
fn the_searches_agree_across_pages() {
    let mut rng = Rng::with_seed(1);
    let named = [Rules::classic(4), Rules::adjacent(4), Rules::cyclic(4)].map(Result::unwrap);
    let random: Vec<_> = (0..12).map(|_| random_rules(&mut rng)).collect();
    for rules in named.iter().chain(&random) {
        let disks = if rules.is_classic() { 11 } else { rng.usize(9..=10) };
        compare(rules, &position(&mut rng, 4, disks), &position(&mut rng, 4, disks));
    }
}

/// Large disks move only when the small ones are out of the way, so these starts have most of
/// their disks on two pegs.
#[test]
fn the_searches_agree_up_to_the_widest_state() {
    let (mut rng, mut widest) = (Rng::with_seed(2), 0);
    for round in 0..300 {
        let rules =
            if round % 3 == 0 { Rules::classic(4).unwrap() } else { random_rules(&mut rng) };
        let (disks, mut pegs) = (9 + round / 3 % 24, [0, 1, 2, 3]);
        rng.shuffle(&mut pegs);
        let mut start: Vec<_> = (0..disks).map(|_| pegs[rng.usize(..2)]).collect();
        start[disks - rng.usize(1..=2)..].fill_with(|| pegs[rng.usize(2..4)]);
        let goal = wander(&mut rng, &rules, &start, 16);
        let Ends { disks, .. } = StateGraph::new(&rules).ends(&start, &goal).unwrap();
        widest = widest.max(disks);
        compare(&rules, &start, &goal);
    }
    assert_eq!(widest, 32);
}

#[test]
fn a_goal_search_agrees_with_fresh_ones() {
    let (mut rng, limits) = (Rng::with_seed(3), Limits::new());
    for round in 0..30 {
        let rules = match round % 3 {
            0 => Rules::classic(4).unwrap(),
            1 => random_rules(&mut rng),
            _ => Rules::cyclic(5).unwrap(),
        };
        let (pegs, disks) = (rules.pegs() as u8, if rules.pegs() == 4 { 7 } else { 5 });
        let goal = position(&mut rng, pegs, 100);
        let mut starts: Vec<_> =
            (0..8).map(|_| [&position(&mut rng, pegs, disks), &goal[disks..]].concat()).collect();
        // The states of a solution lie within the side that the search keeps.
        if let Ok(path) = path(&rules, &starts[0], &goal, &limits) {
            let mut here = starts[0].clone();
            for step in &path[..path.len() - 1] {
                here[usize::from(step.disk) - 1] = step.target;
                starts.push(here.clone());
            }
        }
        starts.extend_from_within(..3);

        let mut search = GoalSearch::new(&rules, &goal);
        for start in starts {
            let fresh = StateGraph::new(&rules).ends(&start, &goal).and_then(|ends| {
                packed::distance(&StateGraph::new(&rules), ends, &mut Budget::new(&limits))
            });
            assert_eq!(
                kind(search.distance_from(&start, &limits)),
                kind(fresh),
                "{rules:?} {start:?}"
            );
        }
        assert_eq!(search.distance_from(&goal, &limits).unwrap(), 0);
    }
}

#[test]
fn a_goal_search_gives_up_on_a_deep_search_and_goes_on() {
    // Three pegs in a row and a useless one: 3^n - 1 moves in a single line.
    let rules = Rules::new(4, [(0, 1), (1, 0), (1, 2), (2, 1)]).unwrap();
    let limits = Limits::new().max_memory(1 << 20).for_checking();
    let mut search = GoalSearch::new(&rules, &[2; 30]);
    let error = search.distance_from(&[0; 30], &limits).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
    assert!(error.to_string().contains("longer than a max_memory of 1 MiB"), "{error}");

    let mut near = [2; 30];
    near[..5].fill(0);
    assert_eq!(search.distance_from(&near, &limits).unwrap(), 242);
}
