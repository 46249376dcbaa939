//! Holds the pruned search to searches that prune nothing.

use std::collections::{HashMap, VecDeque};

use super::super::pair::{Method, PairSearch};
use super::*;
use crate::graph::StateGraph;
use crate::{Limits, Rules};

/// The peg of each disk, largest first, with the spare pegs numbered as they first appear.
type Position = Vec<usize>;

fn renamed(position: &[usize]) -> Position {
    let mut seen = vec![0];
    let name = |peg: &usize| {
        seen.iter().position(|known| known == peg).unwrap_or_else(|| {
            seen.push(*peg);
            seen.len() - 1
        })
    };
    position.iter().map(name).collect()
}

/// Each legal move, as the place of its disk in the position, and the position that it leads to.
fn moves(pegs: usize, here: &[usize]) -> impl Iterator<Item = (usize, Position)> {
    let is_free = |disk: usize, peg| !here[disk + 1..].contains(&peg);
    let all = (0..here.len()).flat_map(move |disk| (0..pegs).map(move |target| (disk, target)));
    all.filter(move |&(disk, to)| {
        to != here[disk] && is_free(disk, here[disk]) && is_free(disk, to)
    })
    .map(|(disk, to)| (disk, renamed(&[&here[..disk], &[to], &here[disk + 1..]].concat())))
}

fn is_clear(pegs: usize, position: &[usize]) -> bool {
    position.iter().all(|peg| (1..pegs - 1).contains(peg))
}

/// The moves from the nearest seed to every position.
fn plain_search(pegs: usize, seeds: Vec<Position>) -> HashMap<Position, usize> {
    let mut found: HashMap<_, _> = seeds.iter().map(|seed| (seed.clone(), 0)).collect();
    let mut queue = VecDeque::from(seeds);
    while let Some(here) = queue.pop_front() {
        let further = found[&here] + 1;
        for (_, next) in moves(pegs, &here) {
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                further
            });
        }
    }
    found
}

/// Every way within a bound, by trying them all.
struct Ways {
    pegs: usize,
    bound: Bound,
    /// By position, and the moves that each disk has made: the fewest moves left, if any way goes on.
    left: HashMap<(Position, Vec<usize>), Option<usize>>,
}

impl Ways {
    fn follow(&mut self, here: Position, made: Vec<usize>) -> Option<usize> {
        let node = (here, made);
        if let Some(&left) = self.left.get(&node) {
            return left;
        }
        let (here, made) = &node;
        let mut lefts = Vec::from_iter(is_clear(self.pegs, here).then_some(0));
        for (disk, next) in moves(self.pegs, here) {
            let mut made = made.clone();
            made[disk] += 1;
            let on_source = next.iter().filter(|&&peg| peg == 0).count();
            let is_in_time = made.iter().sum::<usize>() + on_source <= self.bound.moves;
            if is_in_time && made[0] <= 1 && made[disk] <= self.bound.each {
                lefts.extend(self.follow(next, made).map(|left| left + 1));
            }
        }
        *self.left.entry(node).or_insert(lefts.into_iter().min())
    }
}

/// The positions of a corridor, each with the moves that it says are left.
fn corridor<const P: usize>(top: Bound) -> HashMap<Position, usize> {
    let limits = Limits::new();
    let budget = &mut Budget::new(&limits);
    let mut corridor = Corridor::<P>::of_one_disk(budget).unwrap();
    for disks in 2..=top.disks {
        match corridor.with_another_disk(top.down_to(disks), budget).unwrap() {
            Some(larger) => corridor = larger,
            None => return HashMap::new(),
        }
    }
    let entry = |state| {
        let stacks = corridor.stacks(state).0;
        let peg = |disk| stacks.iter().position(|stack| stack >> disk & 1 == 1).unwrap();
        ((0..top.disks).rev().map(peg).collect(), corridor.moves_left(state))
    };
    (0..corridor.len()).map(entry).collect()
}

/// A corridor has each state that it must, and none that is on no way short enough. Returns how many
/// states were compared under a bound that spares some disks from being candidates.
fn compare_corridors<const P: usize>(disks: usize) -> usize {
    let start = vec![0; disks];
    let made = plain_search(P, vec![start.clone()]);
    let left = plain_search(P, made.keys().filter(|it| is_clear(P, it)).cloned().collect());
    let mut compared = 0;
    for moves in left[&start] - 1..=left[&start] + 3 {
        for each in 2..=4 {
            let bound = Bound { disks, moves, each };
            let kept = corridor::<P>(bound);
            for (position, &said) in &kept {
                assert!(left[position] <= said && made[position] + said <= moves, "{bound:?}");
            }
            let mut ways = Ways { pegs: P, bound, left: HashMap::new() };
            ways.follow(start.clone(), vec![0; disks]);
            for ((position, _), left) in ways.left {
                let Some(left) = left else { continue };
                let said = kept.get(&position);
                assert!(said.is_some_and(|&said| said <= left), "{position:?} in {bound:?} on {P}");
                compared += usize::from(bound.candidates() < disks - 1);
            }
        }
    }
    compared
}

#[test]
fn corridors_have_every_state_of_every_way_within_the_bound() {
    let comparisons = [
        compare_corridors::<3>,
        compare_corridors::<4>,
        compare_corridors::<5>,
        compare_corridors::<6>,
        compare_corridors::<7>,
        compare_corridors::<8>,
    ];
    for compare in comparisons {
        assert!((2..=6).map(compare).sum::<usize>() > 0);
    }
}

/// With a bound that just lets the shortest way through, the search must find it, and with one move
/// less it must find none.
fn compare_distances<const P: usize>(tallest: usize, distance: impl Fn(Towers) -> u64) {
    let (limits, mut halves) = (Limits::new(), vec![1]);
    for disks in 2..tallest {
        let towers = Towers { disks: disks + 1, pegs: P, source: 0, target: 1 };
        let whole = distance(towers);
        assert_eq!(towers.length(), whole, "{disks} disks on {P} pegs");
        let (half, before) = (whole as usize / 2, halves[disks - 2]);
        let search = |moves| {
            climb::<P>(Bound { disks, moves, each: moves - before }, &mut Budget::new(&limits))
        };
        halves.push(half);
        assert_eq!(search(half).unwrap(), halves, "{disks} disks on {P} pegs");
        assert!(search(half - 1).unwrap().len() < disks, "{disks} disks on {P} pegs");
    }
}

/// By the search for any two states, from both ends of the whole way.
fn unpruned(Towers { disks, pegs, source, target }: Towers) -> u64 {
    let graph = StateGraph::new(&Rules::classic(pegs).unwrap());
    let ends = graph.ends(&vec![source; disks], &vec![target; disks]).unwrap();
    let limits = Limits::new().max_memory(8 << 30);
    PairSearch::new(&graph, Method::Best, &limits).distance(ends).unwrap()
}

fn compare_with_unpruned([five, six, seven, eight]: [usize; 4]) {
    compare_distances::<5>(five, unpruned);
    compare_distances::<6>(six, unpruned);
    compare_distances::<7>(seven, unpruned);
    compare_distances::<8>(eight, unpruned);
}

#[test]
fn distances_are_those_of_the_unpruned_search() {
    compare_with_unpruned([14, 12, 11, 10]);
}

#[test]
#[ignore = "takes minutes and several GiB"]
fn distances_are_those_of_the_unpruned_search_as_far_as_it_reaches() {
    compare_with_unpruned([18, 15, 13, 12]);
}

/// On three and four pegs the formula is a theorem, as it is for short towers on more.
#[test]
fn distances_are_those_that_are_proved() {
    let proved = |towers: Towers| towers.length().to_u64().unwrap();
    compare_distances::<3>(10, proved);
    compare_distances::<4>(13, proved);
    compare_distances::<6>(15, proved);
    compare_distances::<7>(15, proved);
}

#[test]
fn a_proof_gives_back_all_that_it_was_charged() {
    let limits = Limits::new();
    let budget = &mut Budget::new(&limits);
    let mut corridor = Corridor::<5>::of_one_disk(budget).unwrap();
    let top = Bound { disks: 9, moves: 16, each: 16 };
    for disks in 2..=9 {
        corridor = corridor.with_another_disk(top.down_to(disks), budget).unwrap().unwrap();
    }
    let too_tight = Bound { disks: 10, moves: 9, each: 9 };
    assert!(corridor.with_another_disk(too_tight, budget).unwrap().is_none());
    assert_eq!(budget.memory.used(), 0);
}
