//! Exact search, for four or more pegs.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use crate::{Error, Limits, Move, Progress, Rules, State};

pub(crate) fn distance(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<u64, Error> {
    Ok(path(rules, start, goal, limits)?.len() as u64)
}

pub(crate) fn path(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let start = State::from_positions(rules.pegs(), start.to_vec());
    let mut came_by = HashMap::from([(start.clone(), None::<Move>)]);
    let mut queue = VecDeque::from([start]);
    while let Some(mut here) = queue.pop_front() {
        if here.positions() == goal {
            let mut moves = Vec::new();
            while let Some(last) = came_by[&here] {
                moves.push(last);
                here = here.after(Move { target: last.source, ..last });
            }
            moves.reverse();
            return Ok(moves);
        }
        let states = came_by.len() as u64;
        let memory = states * (128 + goal.len() as u64);
        if memory > limits.memory() {
            return Err(Error::limit("the search needs more than max_memory"));
        }
        limits.report(Progress { depth: 0, states, memory })?;
        for step in here.legal_moves(rules)? {
            if let Entry::Vacant(new) = came_by.entry(here.after(step)) {
                queue.push_back(new.key().clone());
                new.insert(Some(step));
            }
        }
    }
    Err(Error::unsolvable())
}

pub(crate) fn first_moves(
    rules: &Rules,
    start: &[u8],
    goal: &[u8],
    limits: &Limits,
) -> Result<Vec<Move>, Error> {
    let whole = distance(rules, start, goal, limits)?;
    let start = State::from_positions(rules.pegs(), start.to_vec());
    let mut moves = start.legal_moves(rules)?;
    moves.retain(|&step| {
        distance(rules, start.after(step).positions(), goal, limits).ok() == Some(whole - 1)
    });
    Ok(moves)
}

pub(crate) struct GoalSearch(Rules, Vec<u8>, Limits);

impl GoalSearch {
    pub(crate) fn new(rules: &Rules, goal: &[u8], limits: &Limits) -> Self {
        Self(rules.clone(), goal.to_vec(), limits.clone())
    }

    pub(crate) fn distance_from(&mut self, start: &[u8]) -> Result<u64, Error> {
        distance(&self.0, start, &self.1, &self.2)
    }
}
