//! The fewest moves that clear two pegs, one state at a time, pruned by two bounds.

use super::super::budget::{Budget, Wanted};
use super::super::towers::HalfWay;
use super::quotient::Quotient;
use super::search::Search;
use crate::graph::Direction::Forward;
use crate::graph::StateGraph;
use crate::solver::frame_stewart::Towers;
use crate::{Error, MAX_PEGS, Move};

/// The fewest moves that leave the source and another peg empty, and the state that they lead to.
/// The smaller towers come first, since their answers prune the search of the next.
pub(in crate::solver::search) fn clear_two_pegs(
    graph: &StateGraph,
    half: HalfWay,
    budget: &mut Budget,
) -> Result<(Vec<Move>, u64), Error> {
    let (mut fewest, mark) = (vec![0], budget.memory.used());
    while fewest.len() < half.disks {
        let depth = clear_next(graph, half, &fewest, budget)?.0.distance();
        fewest.push(depth);
        budget.memory.release_to(mark);
    }
    let (mut search, cleared) = clear_next(graph, half, &fewest, budget)?;
    let mut moves = Vec::new();
    search.walk_home(cleared, Forward, &mut moves, budget)?;
    moves.reverse();
    Ok((moves, cleared))
}

/// The search for `fewest.len()` disks, given the answer for every smaller number.
fn clear_next<'a>(
    graph: &'a StateGraph,
    half: HalfWay,
    fewest: &[u64],
    budget: &mut Budget,
) -> Result<(Search<'a>, u64), Error> {
    let HalfWay { source, target, .. } = half;
    let (disks, pegs) = (fewest.len(), graph.pegs());
    // Frame-Stewart's way exists, shortest or not, so no longer one need be followed.
    let known = Towers { disks: disks + 1, pegs, source, target }.length();
    let most = known.to_u64().map_or(u64::MAX, |length| length / 2);
    // The disks on the source need as many moves as they would alone, and those on the peg
    // that is to be emptied need one each.
    let least_left = |state| {
        let mut heights = [0u8; MAX_PEGS];
        (0..disks).for_each(|disk| heights[graph.peg(state, disk)] += 1);
        let on_source = std::mem::replace(&mut heights[usize::from(source)], u8::MAX);
        let lowest = heights[..pegs].iter().copied().fold(u8::MAX, u8::min);
        fewest[usize::from(on_source)] + u64::from(lowest)
    };

    let ends = half.tower(graph, disks);
    let mut search = Search::new(Quotient { graph, region: graph.region(ends) }, ends, budget)?;
    loop {
        budget.counter.rule_out_below(2 * search.distance() + 3);
        search.deepen(Forward, Wanted::One, &mut Vec::new(), budget)?;
        let (depth, mut kept) = (search.distance(), 0);
        let frontier = &mut search.frontiers[Forward as usize];
        assert!(depth <= most, "Frame-Stewart's way clears two pegs");
        for at in 0..frontier.len() {
            let state = frontier[at];
            match least_left(state) {
                0 => return Ok((search, state)),
                left if depth + left > most => {}
                _ => (frontier[kept], kept) = (state, kept + 1),
            }
            budget.tick(1)?;
        }
        frontier.truncate(kept);
    }
}
