//! Breadth-first search that shares no logic with the crate. A position is the peg of each disk,
//! smallest first.

use std::collections::{HashMap, VecDeque};

use hanoi_core::{DiskOrder, Move, Puzzle, Rules, State};

pub type Arcs = Vec<(u8, u8)>;

pub fn every_arc(pegs: u8) -> Arcs {
    (0..pegs).flat_map(|a| (0..pegs).map(move |b| (a, b))).filter(|(a, b)| a != b).collect()
}

/// All 64 rule sets on three pegs.
pub fn three_peg_rules() -> impl Iterator<Item = Arcs> {
    (0..64)
        .map(|set| (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| every_arc(3)[bit]).collect())
}

pub fn every_position(pegs: u8, disks: u32) -> Vec<Vec<u8>> {
    let pegs = usize::from(pegs);
    let position = |code: usize| (0..disks).map(|d| (code / pegs.pow(d) % pegs) as u8).collect();
    (0..pegs.pow(disks)).map(position).collect()
}

pub fn neighbours(arcs: &[(u8, u8)], position: &[u8]) -> Vec<(Move, Vec<u8>)> {
    let top = |peg| position.iter().position(|&p| p == peg).unwrap_or(position.len());
    let step = |&(source, target): &(u8, u8)| {
        let mut next = position.to_vec();
        next[top(source)] = target;
        (Move { disk: top(source) as u16 + 1, source, target }, next)
    };
    arcs.iter().filter(|&&(source, target)| top(source) < top(target)).map(step).collect()
}

pub fn distances_to(arcs: &[(u8, u8)], goal: &[u8]) -> HashMap<Vec<u8>, u64> {
    let backwards: Arcs = arcs.iter().map(|&(a, b)| (b, a)).collect();
    let mut found = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.to_vec()]);
    while let Some(here) = queue.pop_front() {
        let distance = found[&here] + 1;
        for (_, there) in neighbours(&backwards, &here) {
            found.entry(there.clone()).or_insert_with(|| {
                queue.push_back(there);
                distance
            });
        }
    }
    found
}

/// The sorted moves that bring `start` one closer, given the distances to the goal.
pub fn best_moves(arcs: &[(u8, u8)], far: &HashMap<Vec<u8>, u64>, start: &[u8]) -> Vec<Move> {
    let closer = |(_, there): &(Move, Vec<u8>)| far.get(there).is_some_and(|d| d + 1 == far[start]);
    let mut best: Vec<_> =
        neighbours(arcs, start).into_iter().filter(closer).map(|(m, _)| m).collect();
    best.sort();
    best
}

/// Where the moves lead. Panics on one that is illegal.
pub fn walk(arcs: &[(u8, u8)], start: &[u8], moves: impl IntoIterator<Item = Move>) -> Vec<u8> {
    let mut position = start.to_vec();
    for Move { disk, source, target } in moves {
        let index = usize::from(disk) - 1;
        assert!(arcs.contains(&(source, target)) && position[index] == source);
        assert!(position[..index].iter().all(|&peg| peg != source && peg != target));
        position[index] = target;
    }
    position
}

pub fn puzzle(arcs: &[(u8, u8)], pegs: usize, start: &[u8], goal: &[u8]) -> Puzzle {
    let state = |position| State::from_pegs(position, DiskOrder::SmallestFirst, pegs).unwrap();
    Puzzle::new(Rules::new(pegs, arcs.iter().copied()).unwrap(), state(start), state(goal)).unwrap()
}
