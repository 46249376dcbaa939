//! The oracle, the number of shortest ways and the layers, against a plain breadth-first search.

use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::plain_search::{
    Arcs, best_moves, distances_to, every_arc, every_position, neighbours, puzzle, three_peg_rules,
};
use fastrand::Rng;
use hanoi_core::DiskOrder::{LargestFirst, SmallestFirst};
use hanoi_core::{Count, ErrorKind, Limits, Move, Oracle, Puzzle, Rows, Rules, State};

/// The rules, the pegs, and a goal. The largest of each kind reaches past a page of the search.
fn cases() -> Vec<(Arcs, u8, Vec<u8>)> {
    let mut rng = Rng::with_seed(1);
    let mut cases: Vec<_> =
        three_peg_rules().enumerate().map(|(n, arcs)| (arcs, 3, n % 7)).collect();
    cases.extend([(every_arc(3), 3, 9), (vec![(0, 1), (1, 2), (2, 0)], 3, 9)]);
    for (pegs, disks) in
        [(4, 0), (4, 1), (4, 5), (5, 4), (5, 7), (6, 4), (7, 5), (8, 3), (9, 3), (26, 2)]
    {
        let some =
            |rng: &mut Rng| every_arc(pegs).into_iter().filter(|_| rng.u8(..pegs) < 2).collect();
        cases.extend([
            (every_arc(pegs), pegs, disks),
            (some(&mut rng), pegs, disks),
            (some(&mut rng), pegs, disks),
        ]);
    }
    let mut goal = |pegs: u8, disks, tower: bool| {
        let peg = rng.u8(..pegs);
        (0..disks).map(|_| if tower { peg } else { rng.u8(..pegs) }).collect()
    };
    let numbered = cases.into_iter().enumerate();
    numbered.map(|(n, (arcs, pegs, disks))| (arcs, pegs, goal(pegs, disks, n % 2 == 0))).collect()
}

fn state(position: &[u8], pegs: u8) -> State {
    State::from_pegs(position, SmallestFirst, pegs.into()).unwrap()
}

fn mask(pegs: u8, moves: impl IntoIterator<Item = Move>) -> Vec<bool> {
    let mut mask = vec![false; usize::from(pegs).pow(2)];
    for Move { source, target, .. } in moves {
        mask[usize::from(source) * usize::from(pegs) + usize::from(target)] = true;
    }
    mask
}

#[test]
fn every_kind_of_question_matches_a_plain_search() {
    let mut rng = Rng::with_seed(2);
    for (arcs, pegs, goal) in cases() {
        let (far, every) = (distances_to(&arcs, &goal), every_position(pegs, goal.len() as u32));
        let new = || Oracle::new(&puzzle(&arcs, pegs.into(), &goal, &goal));
        let wanted = |position: &Vec<u8>| far.get(position).map_or(-1, |&far| far as i64);
        let hints = |here: &Vec<u8>| {
            if far.contains_key(here) { best_moves(&arcs, &far, here) } else { vec![] }
        };
        let about = format!("{arcs:?} {goal:?}");
        assert!(
            new().table().unwrap().into_iter().map(i64::from).eq(every.iter().map(wanted)),
            "{about}"
        );

        let mut layers = vec![0; *far.values().max().unwrap() as usize + 1];
        far.values().for_each(|&far| layers[far as usize] += 1);
        assert_eq!(new().layers().unwrap(), layers, "{about}");

        let mut reachable: Vec<_> = every.iter().filter(|here| far.contains_key(*here)).collect();
        rng.shuffle(&mut reachable);
        let some =
            (0..10).map(|_| rng.choice(&every).unwrap()).chain(reachable.into_iter().take(10));
        let some: Vec<&Vec<u8>> = some.chain([&goal]).filter(|_| !goal.is_empty()).collect();
        let flat: Vec<u8> = some.iter().copied().flatten().copied().collect();
        let flipped: Vec<u8> = some.iter().flat_map(|here| here.iter().rev()).copied().collect();
        let legal =
            |here: &&Vec<u8>| mask(pegs, neighbours(&arcs, here).into_iter().map(|(made, _)| made));
        assert!(
            new()
                .legal_mask(&flat, SmallestFirst)
                .unwrap()
                .into_iter()
                .eq(some.iter().flat_map(legal))
        );
        // The second limit leaves no room for the oracle's own table.
        let no_table = Limits::new().max_memory((every.len() as u64 * 31).max(400_000));
        for limits in [&Limits::new(), &no_table] {
            let distances = new().distances_with(&flipped, LargestFirst, limits).unwrap();
            assert!(distances.into_iter().eq(some.iter().copied().map(wanted)), "{about}");
            let masks = new().hint_mask_with(&flat, SmallestFirst, limits).unwrap();
            assert!(
                masks.into_iter().eq(some.iter().flat_map(|here| mask(pegs, hints(here)))),
                "{about}"
            );
            let oracle = new();
            for &here in &some {
                let distance = oracle.distance_with(&state(here, pegs), limits).unwrap();
                assert_eq!(distance, far.get(here).map(|&far| far.into()), "{about} {here:?}");
                assert_eq!(
                    oracle.hints_with(&state(here, pegs), limits).unwrap(),
                    hints(here),
                    "{about}"
                );
            }
        }
    }
}

#[test]
fn the_shortest_ways_are_counted_as_a_plain_search_counts_them() {
    let mut rng = Rng::with_seed(3);
    for (arcs, pegs, goal) in cases() {
        let far = distances_to(&arcs, &goal);
        let mut nearest_first: Vec<_> = far.iter().map(|(here, &far)| (far, here)).collect();
        nearest_first.sort();
        let mut ways = HashMap::from([(&goal, 1)]);
        for &(distance, here) in &nearest_first[1..] {
            let closer = neighbours(&arcs, here)
                .into_iter()
                .filter(|(_, there)| far.get(there) == Some(&(distance - 1)));
            ways.insert(here, closer.map(|(_, there)| ways[&there]).sum::<u64>());
        }
        for _ in 0..if pegs == 3 { 200 } else { 12 } {
            let start = rng.choice(&nearest_first).unwrap().1;
            let counted = puzzle(&arcs, pegs.into(), start, &goal).count_shortest().unwrap();
            assert_eq!(counted, ways[start], "{arcs:?} {start:?} {goal:?}");
        }
    }
    let stuck = Puzzle::tower(2, "AB,BC".parse().unwrap(), 0, 2).unwrap();
    assert_eq!(stuck.count_shortest().unwrap_err().kind(), ErrorKind::Unsolvable);
}

fn towers(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

/// OEIS A143807 and A382111, and the widths in Korf (2004).
#[test]
fn four_pegs_match_the_published_figures() {
    let ways = [1, 2, 2, 22, 40, 18, 2468, 11698, 11426, 2178, 74_056_628];
    let radii = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65];
    let widths = [3, 6, 30, 72, 282, 918, 2568, 9060, 31638, 109_890, 335_292];
    for disks in 1..=11 {
        assert_eq!(towers(disks, 4).count_shortest().unwrap(), ways[disks - 1]);
        let layers = Oracle::new(&towers(disks, 4)).layers().unwrap();
        assert_eq!(
            (layers.len() - 1, layers.iter().max()),
            (radii[disks - 1], Some(&widths[disks - 1]))
        );
    }
}

/// The table is made without the symmetry that the layers are counted with.
#[test]
fn layers_under_a_symmetry_are_those_of_the_table() {
    let star = "AB,BA,AC,CA,AD,DA,AE,EA";
    for (disks, pegs, rules, goal) in [
        (11, 4, "classic", "A"),
        (9, 5, "classic", "C"),
        (9, 5, star, "A"),
        (8, 5, star, "E"),
        (8, 6, "classic", "F"),
        (6, 8, "classic", "B"),
        (5, 10, "classic", "J"),
    ] {
        let oracle = Oracle::new(
            &Puzzle::builder()
                .disks(disks)
                .pegs(pegs)
                .rules_text(rules)
                .goal(goal)
                .build()
                .unwrap(),
        );
        let (layers, table) = (oracle.layers().unwrap(), oracle.table().unwrap());
        let mut counted = vec![0; *table.iter().max().unwrap() as usize + 1];
        table.into_iter().for_each(|distance| counted[distance as usize] += 1);
        assert_eq!(layers, counted, "{oracle:?}");
    }
}

#[test]
fn a_tower_has_one_shortest_way_on_three_pegs_at_any_size() {
    for arcs in three_peg_rules() {
        let counted = puzzle(&arcs, 3, &[0; 300], &[2; 300]).count_shortest();
        assert!(
            counted.map_or_else(|error| error.kind() == ErrorKind::Unsolvable, |ways| ways == 1)
        );
    }
}

#[test]
fn many_disks_on_three_pegs_match_single_questions() {
    let mut rng = Rng::with_seed(4);
    for (arcs, disks) in
        three_peg_rules().flat_map(|arcs| [13, 40, 41, 90].map(|disks| (arcs.clone(), disks)))
    {
        let goal: Vec<u8> = (0..disks).map(|_| rng.u8(..3)).collect();
        let oracle = Oracle::new(&puzzle(&arcs, 3, &goal, &goal));
        for moved in [2, disks / 2, disks] {
            let mut start = goal.clone();
            start[..moved].fill_with(|| rng.u8(..3));
            let alone = puzzle(&arcs, 3, &start, &goal);
            let (distance, hints) = (alone.distance().ok(), alone.hints().unwrap_or_default());
            assert_eq!(oracle.distance(alone.start()).unwrap(), distance);
            assert_eq!(oracle.hint_mask(&start, SmallestFirst).unwrap(), mask(3, hints));
            let narrow = distance.map_or(Some(-1), |far| i64::try_from(far.to_u64()?).ok());
            assert_eq!(oracle.distances(&start, SmallestFirst).ok().map(|all| all[0]), narrow);
        }
    }
    let last = |disks| Oracle::new(&towers(disks, 3)).distances(&vec![0; disks], SmallestFirst);
    assert_eq!(last(63).unwrap(), [i64::MAX]);
    assert_eq!(last(64).unwrap_err().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn what_is_kept_never_causes_a_refusal() {
    let mut rng = Rng::with_seed(5);
    let (oracle, limits) = (Oracle::new(&towers(11, 4)), Limits::new().max_memory(450_000));
    let mut answered = 0;
    for _ in 0..40 {
        let start = state(&(0..11).map(|_| rng.u8(..4)).collect::<Vec<_>>(), 4);
        if let Ok(alone) = towers(11, 4).with_start(start.clone()).unwrap().distance_with(&limits) {
            assert_eq!(oracle.distance_with(&start, &limits).unwrap(), Some(alone));
            answered += 1;
        }
    }
    assert!(answered > 20);
}

#[test]
fn threads_share_an_oracle() {
    let oracle = Oracle::new(&towers(9, 4));
    let table = oracle.table().unwrap();
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let (oracle, table, mut rng) = (&oracle, &table, Rng::with_seed(seed));
            scope.spawn(move || {
                for index in (0..100).map(|_| rng.u64(..table.len() as u64)) {
                    let distance = oracle.distance(&State::from_index(index, 9, 4).unwrap());
                    assert_eq!(distance.unwrap().unwrap(), table[index as usize] as u64);
                }
            });
        }
    });
}

#[test]
fn bad_rows_and_vast_results_are_refused() {
    let oracle = Oracle::new(&towers(2, 3));
    let says = |error: hanoi_core::Error, kind, words: &str| {
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
    };
    says(
        oracle.distances(&[0, 1, 2, 3], SmallestFirst).unwrap_err(),
        ErrorKind::InvalidPuzzle,
        "row 1, column 1",
    );
    says(
        oracle.hint_mask(&[0, 1, 2], SmallestFirst).unwrap_err(),
        ErrorKind::InvalidPuzzle,
        "row 1 is cut off",
    );
    says(
        oracle.distance(&"1//".parse().unwrap()).unwrap_err(),
        ErrorKind::InvalidPuzzle,
        "the state has 1 disk",
    );
    let small = Limits::new().max_memory(15);
    says(
        oracle.distances_with(&[0; 4], SmallestFirst, &small).unwrap_err(),
        ErrorKind::LimitExceeded,
        "max_memory",
    );
    for (disks, pegs) in [(40, 3), (4096, 3), (30, 4), (20, 5), (100, 4)] {
        let oracle = Oracle::new(&towers(disks, pegs));
        says(oracle.table().unwrap_err(), ErrorKind::LimitExceeded, "max_memory");
        assert_eq!(oracle.layers().unwrap_err().kind(), ErrorKind::LimitExceeded);
    }
    let line = Oracle::new(&Puzzle::tower(22, Rules::adjacent(3).unwrap(), 0, 2).unwrap());
    says(line.layers().unwrap_err(), ErrorKind::LimitExceeded, "max_memory");
}

#[test]
fn long_work_can_be_cancelled() {
    let limits = Limits::new().on_progress(|_| ControlFlow::Break(()));
    for pegs in [3, 4] {
        let oracle = Oracle::new(&towers(if pegs == 3 { 15 } else { 12 }, pegs));
        let rows = vec![1; 200_000 * oracle.goal().disks()];
        let errors = [
            oracle.table_with(&limits).err(),
            oracle.distances_with(&rows, SmallestFirst, &limits).err(),
            oracle.hint_mask_with(&rows, SmallestFirst, &limits).err(),
            Oracle::new(&towers(20, pegs)).layers_with(&limits).err(),
        ];
        assert_eq!(
            errors.map(|error| error.map(|error| error.kind())),
            [Some(ErrorKind::Cancelled); 4]
        );
    }
}

#[test]
fn a_state_has_an_index_at_any_size() {
    for (pegs, disks) in [(3, 0), (3, 4), (26, 2)] {
        for (index, position) in (0..).zip(every_position(pegs, disks)) {
            let made = State::from_index(index, disks as usize, pegs.into()).unwrap();
            assert_eq!((made.index(), made.positions()), (index.into(), &position[..]));
        }
        let states = u64::from(pegs).pow(disks);
        assert!(State::from_index(states, disks as usize, pegs.into()).is_err());
    }
    let last = State::tower(4096, 3, 2).unwrap();
    let adjacent = Puzzle::tower(4096, Rules::adjacent(3).unwrap(), 0, 2).unwrap();
    assert_eq!(last.index(), adjacent.distance().unwrap());
    assert_eq!(State::from_index(last.index(), 4096, 3).unwrap(), last);
    assert!(State::from_index(last.index() + &Count::from(1), 4096, 3).is_err());
    assert!(u64::try_from(last.index()).is_err() && u64::try_from(Count::from(7)).unwrap() == 7);
}

#[test]
fn layers_pass_over_the_states_that_cannot_reach_the_goal() {
    // The hook is first heard after some millions of states.
    let few_states = Limits::new().on_progress(|_| std::ops::ControlFlow::Break(()));
    for (rules, layers) in [("none", &[1][..]), ("AC", &[1, 1])] {
        let puzzle = Puzzle::builder().disks(22).pegs(3).rules_text(rules).build().unwrap();
        assert_eq!(Oracle::new(&puzzle).layers_with(&few_states).unwrap(), layers);
    }
}

/// Wide rows are searched a few thousand at a time.
#[test]
fn rows_keep_their_places_from_batch_to_batch() {
    let (disks, mut rng) = (4096, Rng::with_seed(6));
    let (wide, narrow) = (Oracle::new(&towers(disks, 4)), Oracle::new(&towers(3, 4)));
    let small: Vec<u8> = (0..3 * 4100).map(|_| rng.u8(..4)).collect();
    let mut rows = vec![3; 4100 * disks];
    for (row, small) in rows.chunks_mut(disks).zip(small.chunks(3)) {
        row[..3].copy_from_slice(small);
    }
    let distances = wide.distances(&rows, SmallestFirst).unwrap();
    assert_eq!(distances, narrow.distances(&small, SmallestFirst).unwrap());
}

#[test]
fn a_cancelled_question_may_be_asked_again() {
    let (puzzle, mut rng) = (towers(14, 4), Rng::with_seed(7));
    let start = state(&(0..14).map(|disk| rng.u8(..4) % (16 - disk)).collect::<Vec<_>>(), 4);
    let (oracle, cancel) =
        (Oracle::new(&puzzle), Limits::new().on_progress(|_| ControlFlow::Break(())));
    assert_eq!(oracle.distance_with(&start, &cancel).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(oracle.distance(&start).unwrap(), puzzle.with_start(start).unwrap().distance().ok());
}

#[test]
fn a_callers_array_may_hold_anything_but_must_have_the_right_length() {
    let limits = &Limits::new();
    for pegs in [3, 4] {
        let one_way = Puzzle::builder().disks(1).pegs(pegs).rules_text("AB,BC").goal("B");
        let oracle = Oracle::new(&one_way.build().unwrap());
        let rows = Rows { positions: &[0, 2], count: 2, order: SmallestFirst };
        let (mut distances, mut table) = ([9; 2], vec![9; pegs]);
        oracle.write_distances(rows, &mut distances, limits).unwrap();
        oracle.write_table(&mut table, limits).unwrap();
        assert_eq!((distances, &table[..]), ([1, -1], &[1, 0, -1, -1][..pegs]));
        for write in [Oracle::write_hint_mask, Oracle::write_legal_mask] {
            let mut mask = vec![true; 2 * pegs * pegs];
            write(&oracle, rows, &mut mask, limits).unwrap();
            assert!(mask.iter().enumerate().all(|(cell, &is_set)| is_set == (cell == 1)));
            let short = write(&oracle, rows, &mut mask[1..], limits);
            assert_eq!(short.unwrap_err().kind(), ErrorKind::InvalidArgument);
        }
        assert!(oracle.write_distances(rows, &mut [0; 3], limits).is_err());
        assert!(oracle.write_narrow_table(&mut [0; 2], limits).is_err());
    }
}
