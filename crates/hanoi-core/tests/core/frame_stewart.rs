//! Towers on four and more classic pegs, against search and the defining recurrence.

use crate::plain_search::*;
use hanoi_core::{Count, Limits, Puzzle, Rules};

fn towers(disks: usize, pegs: usize) -> Puzzle {
    Puzzle::tower(disks, Rules::classic(pegs).unwrap(), 0, pegs as u8 - 1).unwrap()
}

#[test]
fn lengths_are_the_least_over_every_split() {
    const DISKS: usize = 120;
    let mut fewer: Vec<u128> = (0..=DISKS).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=26 {
        let mut best = vec![0];
        for disks in 1..=DISKS {
            best.push(
                (0..disks).map(|parked| 2 * best[parked] + fewer[disks - parked]).min().unwrap(),
            );
            let length = Count::from_u128(best[disks]);
            assert_eq!(towers(disks, pegs).solve().unwrap().length(), &length, "{disks} on {pegs}");
        }
        fewer = best;
    }
}

#[test]
fn the_moves_are_legal_and_as_many_as_promised() {
    let mut rng = fastrand::Rng::with_seed(3);
    let small =
        (4..=26).flat_map(|pegs| [1, 2, 3, pegs - 1, pegs, 31, 70].map(|disks| (disks, pegs)));
    for (disks, pegs) in small.chain([(100, 4), (400, 6), (4096, 26)]) {
        let source = rng.u8(..pegs as u8);
        let target = (source + rng.u8(1..pegs as u8)) % pegs as u8;
        let puzzle = Puzzle::tower(disks, Rules::classic(pegs).unwrap(), source, target).unwrap();
        let solution = puzzle.solve().unwrap();
        assert_eq!(solution.length(), &(solution.moves().count() as u64));
        assert_eq!(
            walk(&every_arc(pegs as u8), &vec![source; disks], &solution),
            vec![target; disks]
        );
        assert_eq!(solution.proved_optimal(), pegs == 4);
    }
}

#[test]
fn the_tallest_towers_have_their_largest_disk_in_the_middle() {
    for pegs in 4..=26 {
        let solution = towers(4096, pegs).solve().unwrap();
        let half = Count::from_u128(solution.length().to_u128().unwrap() / 2);
        assert_eq!(solution.get(&half).unwrap().disk, 4096);
        assert_eq!(solution.state_after(half).unwrap().stacks()[0], [4096]);
        assert_eq!(solution.moves().next_back().unwrap().disk, 1);
    }
}

#[test]
fn distances_and_hints_match_search() {
    for (pegs, most) in [(4, 8), (5, 6), (6, 5)] {
        for disks in 1..=most {
            let (arcs, start) = (every_arc(pegs), vec![0; disks]);
            let far = distances_to(&arcs, &vec![pegs - 1; disks]);
            let puzzle = towers(disks, pegs.into());
            assert_eq!(puzzle.distance().unwrap(), far[&start]);
            assert_eq!(
                puzzle.hints().unwrap(),
                best_moves(&arcs, &far, &start),
                "{disks} on {pegs}"
            );
            assert!(puzzle.prove().unwrap().proved_optimal());
        }
    }
}

#[test]
fn only_what_is_proved_goes_without_search() {
    let none = Limits::new().max_memory(0);
    assert_eq!(towers(25, 26).distance_with(&none).unwrap(), 49);
    assert_eq!(towers(1000, 4).hints_with(&none).unwrap().len(), 3);
    for (disks, pegs, distance) in [(10, 5, 31), (15, 6, 49), (21, 7, 71), (325, 26, 1249)] {
        assert_eq!(towers(disks, pegs).distance_with(&none).unwrap(), distance);
        assert!(towers(disks + 1, pegs).distance_with(&none).is_err());
        assert!(towers(disks + 1, pegs).prove_with(&none).is_err());
    }

    // Above disks that are in place, a tower on four pegs is still a tower. On five it is searched.
    let above = |pegs| {
        let (start, goal) =
            ([vec![0; 11], vec![1, 2]].concat(), [vec![3; 11], vec![1, 2]].concat());
        puzzle(&every_arc(pegs), pegs.into(), &start, &goal).solve_with(&none)
    };
    assert_eq!(above(4).unwrap().length(), &65);
    assert!(above(5).is_err());
}
