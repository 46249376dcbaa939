//! Every way of reaching a solution's moves gives the same moves.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use crate::plain_search::*;
use hanoi_core::__private::{is_searched, unpickle_searched};
use hanoi_core::{Count, ErrorKind, Move, Puzzle, Rules, Solution, walk_tower};

fn solutions() -> Vec<Solution> {
    let tower = |disks, pegs, rules| Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules);
    let puzzles = [
        tower(0, 3, "classic"),
        tower(3, 3, "classic"),
        tower(8, 3, "classic"),
        tower(9, 3, "classic"),
        tower(5, 3, "adjacent").start("B"),
        tower(15, 3, "classic"),
        tower(10, 3, "adjacent"),
        tower(10, 3, "cyclic").start("10,7,2/9,5,4,1/8,6,3").goal("8,4/10,6,5,3/9,7,2,1"),
        tower(11, 3, "AB,BC,CA,AC"),
        tower(75, 4, "classic"),
        tower(200, 5, "classic"),
        tower(4, 4, "adjacent"),
    ];
    puzzles.iter().map(|puzzle| puzzle.build().unwrap().solve().unwrap()).collect()
}

/// The moves by random access, which uses neither the cursor nor the stored blocks.
fn one_by_one(solution: &Solution) -> Vec<Move> {
    (0..).map_while(|index| solution.get(index)).collect()
}

#[test]
fn both_directions_match_random_access() {
    for solution in solutions() {
        let all = one_by_one(&solution);
        assert_eq!(solution.length(), &(all.len() as u64));
        assert!(solution.moves().eq(all.iter().copied()));
        assert!(solution.moves().rev().eq(all.iter().rev().copied()));
        assert_eq!(solution.moves().last(), all.last().copied());
    }
}

#[test]
fn any_mix_of_calls_on_any_range_acts_like_a_deque() {
    let mut rng = fastrand::Rng::with_seed(4);
    for solution in solutions() {
        let all = one_by_one(&solution);
        for _ in 0..20 {
            let start = rng.usize(..=all.len());
            let stop = rng.usize(start..=all.len());
            let mut moves = solution.range(start as u64, stop as u64);
            let mut model: VecDeque<Move> = all[start..stop].iter().copied().collect();
            while !model.is_empty() {
                let size = rng.usize(..1 << rng.clone().u32(1..13));
                assert_eq!(moves.size_hint(), (model.len(), Some(model.len())));
                match rng.u8(..9) {
                    0 => moves = moves.clone(),
                    1 => {
                        model.drain(..size.min(model.len()));
                        assert_eq!(moves.nth(size), model.pop_front());
                    }
                    2 | 3 => (0..size).for_each(|_| assert_eq!(moves.next(), model.pop_front())),
                    4..=6 => {
                        (0..size).for_each(|_| assert_eq!(moves.next_back(), model.pop_back()))
                    }
                    _ => {
                        let mut buffer = vec![Move::default(); size];
                        let filled = moves.fill(&mut buffer);
                        assert!(
                            model
                                .drain(..size.min(model.len()))
                                .eq(buffer[..filled].iter().copied())
                        );
                    }
                }
            }
            assert_eq!((moves.next(), moves.next_back()), (None, None));
        }
    }
}

#[test]
fn the_state_after_k_moves_is_where_they_lead() {
    let mut rng = fastrand::Rng::with_seed(5);
    for solution in solutions() {
        let (all, puzzle) = (one_by_one(&solution), solution.puzzle());
        let arcs: Arcs = puzzle.rules().arcs().collect();
        for k in [0, all.len()].into_iter().chain((0..8).map(|_| rng.usize(..=all.len()))) {
            let reached = walk(&arcs, puzzle.start().positions(), all[..k].iter().copied());
            assert_eq!(solution.state_after(k as u64).unwrap().positions(), reached);
        }
        let beyond = solution.state_after(all.len() as u64 + 1);
        assert_eq!(beyond.unwrap_err().kind(), ErrorKind::OutOfRange);
    }
}

#[test]
fn blocks_with_one_key_have_the_same_moves() {
    let mut repeats = 0;
    for solution in solutions() {
        let (mut moves, mut seen) = (solution.moves(), HashMap::new());
        for taken in [0, 100, 0].into_iter().cycle() {
            moves.fill(&mut vec![Move::default(); taken]);
            let Some(block) = moves.next_block() else { break };
            if let Some(earlier) = block.key.and_then(|key| seen.insert(key, block.moves.to_vec()))
            {
                assert_eq!(earlier, block.moves);
                repeats += 1;
            }
        }
    }
    assert!(repeats > 20);
}

/// The solution of a tower is unique, so legal moves as many as the distance are the right ones.
#[test]
fn towers_are_walked_and_solved_on_both_sides_of_the_table() {
    for rules in [Rules::classic(3), Rules::adjacent(3), Rules::cyclic(3)].map(Result::unwrap) {
        let arcs: Arcs = rules.arcs().collect();
        for (disks, pegs) in (0..=10).flat_map(|disks| (0..9).map(move |pegs| (disks, pegs))) {
            let (source, target, mut walked) = (pegs / 3, pegs % 3, Vec::new());
            let end = walk_tower(disks, &rules, source, target, |block| {
                walked.extend_from_slice(block);
                ControlFlow::<()>::Continue(())
            });
            assert!(end.unwrap().is_continue());
            let puzzle = Puzzle::tower(disks, rules.clone(), source, target).unwrap();
            assert_eq!(puzzle.distance().unwrap(), walked.len() as u64);
            assert!(puzzle.solve().unwrap().moves().eq(walked.iter().copied()));
            assert_eq!(walk(&arcs, &vec![source; disks], walked), vec![target; disks]);
        }
    }
}

#[test]
fn a_walk_ends_at_a_break_and_refuses_what_a_puzzle_does() {
    let first = |disks, target| {
        walk_tower(disks, &Rules::default(), 0, target, |block| ControlFlow::Break(block[0].target))
    };
    for disks in [1, 8, 9, 32, 33, 4096] {
        assert_eq!(first(disks, 2).unwrap(), ControlFlow::Break(1 + disks as u8 % 2));
    }
    assert_eq!(first(3, 3).unwrap_err().kind(), ErrorKind::InvalidPuzzle);
    assert_eq!(first(4097, 2).unwrap_err().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn ranges_are_cut_to_the_solution() {
    let solution = Puzzle::builder().disks(200).build().unwrap().solve().unwrap();
    let beyond = solution.length() + &Count::from(5);
    assert_eq!(solution.range(9, 3).remaining(), 0);
    assert_eq!(solution.range(&beyond, &beyond).remaining(), 0);
    assert_eq!(solution.range(0, &beyond).remaining(), *solution.length());
    assert_eq!(solution.moves().size_hint(), (usize::MAX, None));
    assert_eq!(solution.moves().nth(usize::MAX).unwrap().disk, usize::BITS as u16 + 1);
}

#[test]
fn large_buffers_fill_with_the_same_moves() {
    let mut rng = fastrand::Rng::with_seed(9);
    for (disks, pegs, rules) in [
        (99, 3, "classic"),
        (30, 3, "adjacent"),
        (30, 3, "cyclic"),
        (900, 4, "classic"),
        (4096, 9, "classic"),
    ] {
        let puzzle = Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules).build().unwrap();
        let solution = puzzle.solve().unwrap();
        let start = rng.u64(..100_000);
        let (mut filling, mut stepping) =
            (solution.range(start, 900_000), solution.range(start, 900_000));
        assert_eq!(filling.next_back(), stepping.next_back());
        while filling.remaining() > 0 {
            let mut buffer = vec![Move::default(); rng.usize(8_000..300_000)];
            let filled = filling.fill(&mut buffer);
            assert!(stepping.by_ref().take(buffer.len()).eq(buffer[..filled].iter().copied()));
        }
    }
}

#[test]
fn only_a_searched_solution_needs_its_moves_to_be_restored() {
    let searched: Vec<_> = solutions().into_iter().filter(is_searched).collect();
    assert_eq!(searched.iter().map(|it| it.puzzle().disks()).collect::<Vec<_>>(), [4]);
    let (puzzle, moves) = (searched[0].puzzle(), one_by_one(&searched[0]));
    assert!(unpickle_searched(puzzle.clone(), moves.clone()).unwrap().moves().eq(&searched[0]));
    assert!(unpickle_searched(puzzle.clone(), moves[1..].to_vec()).is_err());
    assert!(unpickle_searched(puzzle.clone(), moves[..9].to_vec()).is_err());
}
