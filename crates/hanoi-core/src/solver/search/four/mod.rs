//! The tuned search for four pegs: breadth first from both ends, 256 states at a time.
//!
//! Each side keeps the set of states that it has visited, and no depths. So a search gives the
//! distance and the states where the sides meet; paths and first moves come from smaller searches
//! to those states.

mod fold;
mod moves;
mod page;
mod pool;
mod side;
mod step;
mod word;
mod workers;

use super::budget::Budget;
use super::packed;
use crate::graph::Direction::{Backward, Forward};
use crate::graph::{Domains, Ends, StateGraph};
use crate::{Error, Move};
use moves::{MoveMasks, Scope};
use page::States;
use side::{Context, SearchSide};
use word::Word;
use workers::Workers;

/// The tables for one set of rules. After an error it is of no further use.
pub(super) struct Kernel {
    /// By direction.
    moves: [MoveMasks; 2],
    workers: Workers,
    /// The backward side of the last [`Self::next_distance`], with its goal and its domains.
    kept: Option<(u64, Domains, SearchSide)>,
}

/// Where the two sides of a search met.
struct Meeting {
    /// Every state of a shortest way that is `before` moves from the start, sorted.
    states: States,
    before: u64,
    after: u64,
}

/// How the moves of a part of a way are to be found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Whole,
    /// By splitting it again.
    Wide,
    /// By the simple search, which needs no splitting. Words gain nothing on a few states a layer.
    Narrow,
    Move,
}

impl Stretch {
    /// For `moves` moves of a way whose search had this length and visited this many states.
    fn of(moves: u64, length: u64, states: u64) -> Self {
        match moves {
            1 => Self::Move,
            _ if states <= (8 * length).min(1 << 14) => Self::Narrow,
            _ => Self::Wide,
        }
    }
}

fn single(state: u64) -> [(u64, Word); 1] {
    [(state >> 8, Word::single(state as u8))]
}

fn each_state(states: &States) -> impl Iterator<Item = u64> {
    states.iter().flat_map(|&(index, word)| word.members().map(move |bit| index << 8 | bit as u64))
}

impl Kernel {
    pub(super) fn new(graph: &StateGraph) -> Self {
        let moves = [MoveMasks::new(graph, Forward), MoveMasks::new(graph, Backward)];
        Self { moves, workers: Workers::new(), kept: None }
    }

    /// A kernel that runs the code for processors without wide vectors.
    #[cfg(test)]
    pub(super) fn portable(graph: &StateGraph) -> Self {
        let mut kernel = Self::new(graph);
        kernel.workers.wide = false;
        kernel
    }

    pub(super) fn distance(
        &mut self,
        graph: &StateGraph,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<u64, Error> {
        let scope = Scope::new(&graph.domains(ends));
        let met = self.search(&single(ends.start), &single(ends.goal), &scope, budget)?;
        Ok(met.before + met.after)
    }

    /// The distance. A series of calls with one goal grows one backward side between them.
    pub(super) fn next_distance(
        &mut self,
        graph: &StateGraph,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<u64, Error> {
        let domains = graph.domains(ends);
        let (scope, start) = (Scope::new(&domains), single(ends.start));
        let kept = self.kept.take().filter(|kept| (kept.0, kept.1) == (ends.goal, domains));
        let mut backward = match kept {
            Some((.., side)) => budget.memory.charge(side.bytes).map(|()| side)?,
            None => self.backward(&single(ends.goal), &scope, budget)?,
        };
        let mut meeting = self.meet(&start, &mut backward, &scope, budget)?;
        if meeting.before == 0 {
            // The start lies somewhere within the kept side, so it is near.
            meeting = self.search(&start, &single(ends.goal), &scope, budget)?;
        }
        self.kept = Some((ends.goal, domains, backward));
        Ok(meeting.before + meeting.after)
    }

    /// Splits the way at a meeting state, and its parts in turn, down to single moves.
    pub(super) fn path(
        &mut self,
        graph: &StateGraph,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        // The parts still to do, the first on top.
        let mut parts = vec![(ends, Stretch::Whole)];
        while let Some((ends, part)) = parts.pop() {
            let (mark, states) = (budget.memory.used(), budget.counter.states);
            match part {
                Stretch::Move => moves.push(graph.move_between(ends.start, ends.goal)),
                Stretch::Narrow => moves.extend(packed::path(graph, ends, budget)?),
                Stretch::Whole | Stretch::Wide => {
                    let scope = Scope::new(&graph.domains(ends));
                    let met =
                        self.search(&single(ends.start), &single(ends.goal), &scope, budget)?;
                    let (length, states) = (met.before + met.after, budget.counter.states - states);
                    let middle = each_state(&met.states).next().expect("the sides met");
                    let halves = [(middle, ends.goal, met.after), (ends.start, middle, met.before)];
                    for (from, to, half) in halves.into_iter().filter(|half| half.2 > 0) {
                        parts.push((
                            graph.ends_between(from, to),
                            Stretch::of(half, length, states),
                        ));
                    }
                    if part == Stretch::Whole {
                        budget.memory.release_to(mark);
                        budget.memory.reserve(&mut moves, length as usize)?;
                        continue;
                    }
                }
            }
            budget.memory.release_to(mark);
        }
        Ok(moves)
    }

    /// Takes all the meeting states as the goal of a shorter search, until they are one move away.
    pub(super) fn first_moves(
        &mut self,
        graph: &StateGraph,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let (scope, start) = (Scope::new(&graph.domains(ends)), single(ends.start));
        let mut met = self.search(&start, &single(ends.goal), &scope, budget)?;
        while met.before > 1 {
            budget.memory.release_to(size_of_val(&met.states[..]) as u64);
            met = self.search(&start, &met.states, &scope, budget)?;
        }
        let firsts = each_state(&met.states).map(|next| graph.move_between(ends.start, next));
        let mut firsts: Vec<_> = firsts.collect();
        firsts.sort_unstable();
        Ok(firsts)
    }

    fn search(
        &mut self,
        start: &[(u64, Word)],
        goals: &[(u64, Word)],
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        let mut backward = self.backward(goals, scope, budget)?;
        let meeting = self.meet(start, &mut backward, scope, budget)?;
        backward.free(budget)?;
        Ok(meeting)
    }

    fn backward(
        &mut self,
        goals: &[(u64, Word)],
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<SearchSide, Error> {
        let (moves, workers) = (&self.moves[Backward as usize], &mut self.workers);
        let mut context = Context { moves, scope, workers, budget };
        SearchSide::new(goals, &SearchSide::default(), &mut States::new(), &mut context)
    }

    /// Grows whichever side has cost less until the two meet. The first layer is a forward one and
    /// the second a backward one, so that the meeting splits any way of two moves or more.
    fn meet(
        &mut self,
        start: &[(u64, Word)],
        backward: &mut SearchSide,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        let ([ahead, back], mut states) = (&self.moves, States::new());
        let mut context = Context { moves: ahead, scope, workers: &mut self.workers, budget };
        let mut forward = SearchSide::new(start, backward, &mut states, &mut context)?;
        while states.is_empty() {
            if forward.is_closed() || backward.is_closed() {
                return Err(Error::unsolvable());
            }
            context.budget.counter.rule_out_below(forward.radius + backward.radius + 1);
            if forward.radius == 0 || (backward.radius > 0 && forward.work <= backward.work) {
                context.moves = ahead;
                forward.grow(backward, &mut states, &mut context)?;
            } else {
                context.moves = back;
                backward.grow(&forward, &mut states, &mut context)?;
            }
        }
        states.sort_unstable_by_key(|&(index, _)| index);
        let meeting = Meeting { states, before: forward.radius, after: backward.radius };
        forward.free(context.budget)?;
        Ok(meeting)
    }
}
