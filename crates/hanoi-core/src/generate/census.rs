//! Every puzzle of a small space on four or more pegs, by breadth-first search.

use std::collections::HashSet;

use super::request::{Effort, Pair, Request, Visit};
use crate::board::Board;
use crate::{Count, Error, Oracle, Rules, State};

/// The most states, times the moves that the rules allow, whose graph is built.
const LARGEST_GRAPH: u64 = 1 << 24;

/// Following this many edges is one steps of effort.
const EDGES_A_STEP: u64 = 16;

/// The most states whose distances to one goal are tabled, and the most bytes of states listed
/// around one.
const LARGEST_TABLE: u64 = 1 << 26;
const MOST_LISTED: usize = 1 << 28;

/// The moves between all states of some disks. A state is its pegs as digits, smallest disk lowest.
struct Graph {
    /// Where each state's neighbours begin, and last where they all end.
    offsets: Vec<u32>,
    neighbours: Vec<u32>,
}

fn spell(mut state: u32, pegs: u32, positions: &mut [u8]) {
    for position in positions {
        (*position, state) = ((state % pegs) as u8, state / pegs);
    }
}

impl Graph {
    fn new(rules: &Rules, disks: usize, effort: &mut Effort) -> Result<Self, Error> {
        let pegs = rules.pegs() as u32;
        let mut graph = Self { offsets: vec![0], neighbours: Vec::new() };
        for state in 0..pegs.pow(disks as u32) {
            effort.spend(pegs.into())?;
            let mut positions = vec![0; disks];
            spell(state, pegs, &mut positions);
            for made in State::from_positions(rules.pegs(), positions).legal_moves(rules)? {
                let digit = pegs.pow(u32::from(made.disk) - 1);
                let (source, target) = (u32::from(made.source), u32::from(made.target));
                graph.neighbours.push(state - source * digit + target * digit);
            }
            graph.offsets.push(graph.neighbours.len() as u32);
        }
        Ok(graph)
    }

    fn neighbours(&self, state: u32) -> &[u32] {
        let state = state as usize;
        &self.neighbours[self.offsets[state] as usize..self.offsets[state + 1] as usize]
    }
}

/// Visits every wanted core, by a search from every state. Returns the greatest distance that it met, or None if it was stopped
/// or would not end within the budget.
pub(super) fn all_pairs(
    request: &Request,
    budget: u64,
    effort: &mut Effort,
    visit: &mut Visit,
) -> Result<Option<u64>, Error> {
    let (pegs, stop) = (request.rules.pegs() as u32, effort.steps + budget);
    let arcs = request.rules.arcs().count().max(4) as u64;
    let fits = |states: &u64| *states <= (LARGEST_GRAPH / arcs).min(budget / u64::from(pegs));
    if u64::from(pegs).checked_pow(request.disks as u32).filter(fits).is_none() {
        return Ok(None);
    }
    let most = request.most.as_ref().and_then(Count::to_u64).unwrap_or(u64::MAX);
    let mut farthest = 0;
    // The largest size costs the most, so it is the first to show that the budget will not do.
    for size in request.core_sizes().rev() {
        let graph = Graph::new(request.rules, size, effort)?;
        let (states, largest) = (pegs.pow(size as u32), pegs.pow(size as u32 - 1));
        let mut pair = Pair { start: vec![0; size], goal: vec![0; size] };
        let mut seen_from = vec![u32::MAX; states as usize];
        let (mut layer, mut next, began) = (Vec::new(), Vec::new(), effort.steps);
        for start in 0..states {
            // Give up as soon as the pace so far shows that the budget will not do.
            let at_this_pace = (effort.steps - began) * u64::from(states) / u64::from(start + 16);
            if began + at_this_pace > stop {
                return Ok(None);
            }
            spell(start, pegs, &mut pair.start);
            let largest_stays = start / largest * largest..(start / largest + 1) * largest;
            seen_from[start as usize] = start;
            layer.clear();
            layer.push(start);
            for depth in (1..=most).take(states as usize) {
                let mut edges = 0;
                for state in layer.drain(..) {
                    edges += graph.neighbours(state).len() as u64;
                    for &other in graph.neighbours(state) {
                        if std::mem::replace(&mut seen_from[other as usize], start) != start {
                            next.push(other);
                        }
                    }
                }
                std::mem::swap(&mut layer, &mut next);
                effort.spend(1 + edges / EDGES_A_STEP)?;
                if layer.is_empty() {
                    break;
                }
                let (distance, wanted) = (Count::from(depth), request.least <= depth);
                for &goal in layer.iter().filter(|goal| !largest_stays.contains(goal)) {
                    farthest = farthest.max(depth);
                    if !wanted {
                        break;
                    }
                    effort.spend(1)?;
                    spell(goal, pegs, &mut pair.goal);
                    if !visit(&pair, &distance) {
                        return Ok(None);
                    }
                }
            }
        }
    }
    Ok(Some(farthest))
}

/// Like [`all_pairs`], for the wanted puzzles that have this goal and another start.
pub(super) fn around_goal(
    request: &Request,
    goal: &[u8],
    budget: u64,
    effort: &mut Effort,
    visit: &mut Visit,
) -> Result<Option<u64>, Error> {
    let (pegs, stop) = (request.rules.pegs(), effort.steps + budget);
    let (mut pair, mut farthest) = (Pair::default().above(goal), 0);
    let mut offer = |pair: &Pair, distance: u64| {
        let counts = distance > 0 && (!request.all_disks || pair.start.last() != goal.last());
        farthest = if counts { farthest.max(distance) } else { farthest };
        !counts || !request.admits(&distance.into()) || visit(pair, &distance.into())
    };
    let is_small = |states: u64| states <= LARGEST_TABLE.min(budget);
    if (pegs as u64).checked_pow(goal.len() as u32).is_some_and(is_small)
        && let Some(table) = Error::unless_past_limit(
            Oracle::for_goal(request.rules, &State::from_positions(pegs, goal.to_vec()))
                .table_with(effort.limits),
        )?
    {
        for (index, distance) in (0..).zip(table).filter(|(_, distance)| *distance > 0) {
            effort.spend(1)?;
            spell(index, pegs as u32, &mut pair.start);
            if !offer(&pair, distance as u64) {
                return Ok(None);
            }
        }
        return Ok(Some(farthest));
    }
    let mut board = Board::new(&request.rules.reversed(), goal);
    let (mut seen, mut layer) = (HashSet::from([goal.to_vec()]), vec![goal.to_vec()]);
    for distance in
        (1..).take_while(|&distance| request.most.as_ref().is_none_or(|most| *most >= distance))
    {
        if layer.is_empty() {
            break;
        }
        for state in std::mem::take(&mut layer) {
            effort.spend(4 * (pegs + goal.len()) as u64)?;
            if effort.steps > stop || seen.len() * (goal.len() + 64) > MOST_LISTED {
                return Ok(None);
            }
            board.set(&state);
            board.for_each_next(|_, next| {
                layer.extend(seen.insert(next.to_vec()).then(|| next.to_vec()))
            });
        }
        for state in &layer {
            pair.start.clone_from(state);
            if !offer(&pair, distance) {
                return Ok(None);
            }
        }
    }
    Ok(Some(farthest))
}
