//! Every puzzle of a small space on four or more pegs, by breadth-first search from every state.

use super::request::{Effort, Pair, Request, Visit};
use crate::{Count, Error, Rules, State};

/// The most states, times the moves that the rules allow, whose graph is built.
const LARGEST_GRAPH: u64 = 1 << 24;

/// Following this many edges is one steps of effort.
const EDGES_A_STEP: u64 = 16;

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

/// Visits every wanted core. Returns the greatest distance that it met, or None if it was stopped
/// or would not end within the budget.
pub(super) fn census(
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
