//! Reports agree with breadth-first search, at any length of answer.

use std::ops::ControlFlow;

use fastrand::Rng;
use hanoi_core::{
    Attempt, CheckOptions, Count, DiskOrder, ErrorKind, Limits, Move, MoveChecker, PegBase, Puzzle,
    Reason, Rules, State, Verdict,
};

fn random_state(rng: &mut Rng, disks: usize, pegs: usize) -> State {
    let positions: Vec<u8> = (0..disks).map(|_| rng.u8(..pegs as u8)).collect();
    State::from_pegs(&positions, DiskOrder::SmallestFirst, pegs).unwrap()
}

fn tower(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

#[test]
fn reports_agree_with_search_under_any_rules() {
    let mut rng = Rng::with_seed(1);
    let (mut stranded, mut solved, mut wasteful) = (0, 0, 0);
    for _ in 0..1500 {
        let (pegs, disks) = (rng.usize(3..=4), rng.usize(0..=3));
        let pairs = (0..pegs as u8).flat_map(|from| (0..pegs as u8).map(move |to| (from, to)));
        let arcs: Vec<_> = pairs.filter(|(from, to)| from != to && rng.u8(..3) > 0).collect();
        let Ok(rules) = Rules::new(pegs, arcs) else { continue };
        let (start, goal) =
            (random_state(&mut rng, disks, pegs), random_state(&mut rng, disks, pegs));
        let far =
            crate::plain_search::distances_to(&rules.arcs().collect::<Vec<_>>(), goal.positions());
        let far = |state: &State| far.get(state.positions()).copied();
        let (mut here, mut moves, mut wasted) = (start.clone(), Vec::new(), None);
        for index in 0..rng.u64(..12) {
            let options = here.legal_moves(&rules).unwrap();
            let after = |step: &Move| here.apply(*step, &rules).unwrap();
            let best = options.iter().min_by_key(|step| far(&after(step)).unwrap_or(u64::MAX));
            let Some(step) = (if rng.u8(..6) == 0 { rng.choice(&options) } else { best }) else {
                break;
            };
            let there = after(step);
            if far(&there).is_none_or(|left| Some(left + 1) != far(&here)) {
                wasted.get_or_insert(index);
            }
            moves.push(*step);
            here = there;
        }

        let puzzle = Puzzle::new(rules, start.clone(), goal.clone()).unwrap();
        let report = puzzle.check_moves(moves.iter().copied()).unwrap();
        let (made, whole, left) = (moves.len() as u64, far(&start), far(&here));
        let excess = whole.zip(left).map(|(whole, left)| made + left - whole);
        let score = match whole.zip(left) {
            None => 0.0,
            Some(_) if here == goal && made == 0 => 1.0,
            Some((whole, 0)) => 0.5 + 0.5 * whole as f64 / made as f64,
            Some((whole, left)) => {
                0.5 * whole.saturating_sub(left) as f64 / whole.max(made + 1) as f64
            }
        };
        let verdict = if here == goal { Verdict::Solved } else { Verdict::Incomplete };
        assert_eq!(
            (report.verdict, report.solved, report.valid_moves),
            (verdict, here == goal, made)
        );
        assert_eq!(
            [&report.distance, &report.distance_left, &report.excess],
            [whole, left, excess].map(|count| count.map(Count::from)).each_ref()
        );
        assert_eq!(
            (report.first_wasted, report.score),
            (wasted, Some(score)),
            "{puzzle:?} {moves:?}"
        );
        assert_eq!(report.optimal, Some(here == goal && excess == Some(0)));
        assert_eq!((report.reachable, &report.state), (Some(left.is_some()), &here));

        let mut read = puzzle
            .check(&moves.iter().map(|step| format!("{step}\n")).collect::<String>())
            .unwrap();
        assert_eq!(read.lines.take(), (made > 0).then_some((1, made)));
        assert_eq!(read.offset.take(), (made > 0).then_some(0));
        assert_eq!(read, report);
        stranded += usize::from(whole.is_some() && left.is_none());
        solved += usize::from(report.solved);
        wasteful += usize::from(wasted > Some(0));
    }
    assert!(stranded > 10 && solved > 100 && wasteful > 100, "{stranded} {solved} {wasteful}");
}

#[test]
fn a_solution_with_one_move_damaged_is_never_optimal() {
    let mut rng = Rng::with_seed(2);
    for rules in [Rules::classic(3), Rules::adjacent(3), Rules::cyclic(3), Rules::classic(4)] {
        let rules = rules.unwrap();
        let pegs = rules.pegs() as i64;
        let puzzle = Puzzle::tower(4, rules, 0, 2).unwrap();
        let solution: Vec<Attempt> = puzzle.solve().unwrap().moves().map(Attempt::from).collect();
        for _ in 0..300 {
            let (mut moves, index) = (solution.clone(), rng.usize(..solution.len()));
            let wrap = *rng.choice(&[1, 256, 1 << 16, 1 << 32]).unwrap();
            match rng.u8(..6) {
                0 => drop(moves.remove(index)),
                1 => moves.insert(index, solution[rng.usize(..solution.len())]),
                2 => moves[index].disk = moves[index].disk.map(|disk| disk + wrap),
                3 => moves[index].source += wrap,
                4 => moves[index].target -= wrap,
                _ => moves[index].target = (moves[index].target + rng.i64(1..pegs)) % pegs,
            }
            let report = puzzle.check_moves(moves).unwrap();
            assert!(report.optimal == Some(false) && report.score < Some(1.0));
            assert!(report.valid_moves >= index as u64);
        }
    }
}

#[test]
fn of_several_reasons_the_first_is_given() {
    let puzzle = Puzzle::new(
        Rules::adjacent(3).unwrap(),
        "3,2//1".parse().unwrap(),
        "//3,2,1".parse().unwrap(),
    )
    .unwrap();
    for (attempt, reason) in [
        ((9, 3, 3), Reason::NoSuchPeg),
        ((9, 1, 1), Reason::NoSuchDisk),
        ((3, 1, 1), Reason::SamePeg),
        ((3, 1, 0), Reason::EmptyPeg),
        ((3, 0, 2), Reason::WrongDisk),
        ((2, 0, 2), Reason::ForbiddenByRules),
    ] {
        let fault = puzzle.check_moves([attempt, (9, 9, 9)]).unwrap().fault.unwrap();
        assert_eq!((fault.index, fault.line, fault.reason), (0, None, reason));
    }
}

#[test]
fn no_move_is_taken_after_a_fault() {
    let report = tower(3, 3).check_moves(std::iter::repeat((0, 1))).unwrap();
    assert_eq!((report.verdict, report.valid_moves), (Verdict::Illegal, 1));
}

/// The moves are checked in blocks of 65,536.
#[test]
fn the_first_wasted_move_is_found_anywhere_in_a_long_answer() {
    let puzzle = tower(18, 3);
    let solution: Vec<Move> = puzzle.solve().unwrap().moves().collect();
    assert_eq!(puzzle.check_moves(solution.iter().copied()).unwrap().first_wasted, None);
    for index in [1, 65_535, 65_536, 65_537, 131_072, 200_001, solution.len()] {
        let last = solution[index - 1];
        let detour = [Move { source: last.target, target: last.source, ..last }, last];
        let moves = [&solution[..index], &detour, &solution[index..]].concat();
        for end in [index + 1, moves.len()] {
            let report = puzzle.check_moves(moves[..end].iter().copied()).unwrap();
            assert_eq!((report.first_wasted, report.excess), (Some(index as u64), Some(2.into())));
        }
    }
}

#[test]
fn the_largest_puzzle_has_exact_distances_and_a_finite_score() {
    let puzzle = Puzzle::tower(4096, Rules::adjacent(3).unwrap(), 0, 2).unwrap();
    let report = puzzle.check("A->B B->C C->B").unwrap();
    assert_eq!((report.first_wasted, report.excess), (Some(2), Some(2.into())));
    assert_eq!(report.distance_left.unwrap() + &1.into(), puzzle.distance().unwrap());
    assert_eq!(report.score, Some(0.0));
}

#[test]
fn past_the_memory_limit_the_verdict_stands_and_nothing_is_guessed() {
    let limits = Limits::new().max_memory(1 << 10);
    let five = tower(30, 5);
    let report = five.check_moves_with(five.solve().unwrap(), &limits).unwrap();
    assert_eq!(
        (report.verdict, report.reachable, report.distance_left),
        (Verdict::Solved, Some(true), Some(0.into()))
    );
    assert_eq!(
        (report.optimal, report.score, report.distance, report.excess),
        (None, None, None, None)
    );
    assert_eq!(five.check_with("", &Default::default(), &limits).unwrap().score, Some(0.0));

    // On four pegs a tower's distance is known without a search.
    let four = tower(30, 4);
    assert_eq!(four.check_moves_with(four.solve().unwrap(), &limits).unwrap().optimal, Some(true));
    let longer = [(0, 1), (1, 0)]
        .map(Attempt::from)
        .into_iter()
        .chain(four.solve().unwrap().moves().map(Attempt::from));
    let report = four.check_moves_with(longer, &limits).unwrap();
    assert_eq!((report.optimal, report.excess), (Some(false), Some(2.into())));
}

#[test]
fn a_cancelled_search_is_an_error() {
    let limits = Limits::new().on_progress(|_| ControlFlow::Break(()));
    let mut rng = Rng::with_seed(3);
    let (start, goal) = (random_state(&mut rng, 14, 4), random_state(&mut rng, 14, 4));
    let puzzle = Puzzle::new(Rules::classic(4).unwrap(), start, goal).unwrap();
    assert_eq!(
        MoveChecker::new(&puzzle, &limits).finish().unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

#[test]
fn without_a_search_a_goal_is_reachable_only_if_the_rules_join_every_peg() {
    let none = Limits::new().max_memory(0);
    for (rules, reachable) in [
        ("cyclic", Some(true)),
        ("AC,CB,BD,DA", Some(true)),
        ("AB,BA,BC,CB,CD", None),
        ("AB,BA,BD,DB,CA", None),
        ("AB,BA,BD,DB,AC", None),
    ] {
        let puzzle = Puzzle::builder().disks(9).pegs(4).rules_text(rules).build().unwrap();
        let report = puzzle.check_with("", &Default::default(), &none).unwrap();
        assert_eq!((report.reachable, report.distance), (reachable, None), "{rules}");
    }
}

#[test]
fn an_answer_longer_than_the_distance_has_a_wasted_move_wherever_it_ends() {
    // The start is one move from the goal; the end is too far for the search that is allowed.
    let puzzle = Puzzle::builder().start("1///9,8,7,6,5,4,3,2").build().unwrap();
    let away =
        Puzzle::builder().start("///9,8,7,6,5,4,3,2,1").goal("9,3/8,5,2/7,4,1/6").build().unwrap();
    let away = away.solve().unwrap();
    let moves = [Move { disk: 1, source: 0, target: 3 }].into_iter().chain(away.moves());
    let report = puzzle.check_moves_with(moves, &Limits::new().max_memory(0)).unwrap();
    assert_eq!((report.distance_left, report.first_wasted), (None, Some(1)));

    // Short of that, nothing is known to be wasted.
    let (four, none) = (tower(9, 4), Limits::new().max_memory(0));
    let report = four.check_moves_with([(0, 2)], &none).unwrap();
    assert_eq!((report.distance_left, report.first_wasted), (None, None));
}

#[test]
fn a_fault_calls_the_pegs_as_the_answer_does() {
    let options = CheckOptions::new().peg_base(PegBase::One);
    let message = |answer| {
        let report = tower(2, 3).check_with(answer, &options, &Limits::new()).unwrap();
        assert_eq!(report.verdict.to_string(), "illegal");
        report.fault.unwrap().message
    };
    assert_eq!(message("1 -> 7"), "there is no peg 7: the pegs are 1 to 3");
    assert_eq!(message("B -> C"), "peg B is empty, so nothing can move from it");
    assert!(message("A -> D").ends_with("give their names"));
}

#[test]
fn tags_count_only_in_their_place() {
    let verdict = |answer: &str| tower(1, 3).check(answer).unwrap().verdict;
    // A closing tag with no opening one is no pair, so it does not shut out what follows.
    assert_eq!(verdict("A->C</answer>\nC->B"), Verdict::Incomplete);
    let twice = tower(1, 3).check("<think>\n<think>").unwrap();
    assert!(twice.fault.unwrap().message.contains("line 1"));
}
