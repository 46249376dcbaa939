//! The tuned search for four pegs: breadth first from both ends, 256 states at a time.
//!
//! Each side keeps the set of states that it has visited, and no depths. So a search gives the
//! distance and the states where the sides meet; paths and first moves come from smaller searches
//! to those states.

mod ball;
mod fold;
mod layer;
mod moves;
mod page;
mod shelf;
mod word;

use super::budget::Budget;
use super::packed;
use super::space::Direction::{Backward, Forward};
use super::space::{Ends, Homes, Space};
use crate::{Error, Move};
use ball::{Ball, States, Tools};
use layer::Crew;
use moves::{Moves, Scope};
use word::Word;

/// The tables for one set of rules. After an error it is of no further use.
pub(super) struct Kernel {
    /// By direction.
    moves: [Moves; 2],
    crew: Crew,
    /// The backward side of the last [`Self::next_distance`], with its goal and its homes.
    kept: Option<(u64, Homes, Ball)>,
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
enum Part {
    Whole,
    /// By splitting it again.
    Wide,
    /// By the simple search, which needs no splitting. Words gain nothing on a few states a layer.
    Narrow,
    Move,
}

impl Part {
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
    pub(super) fn new(space: &Space) -> Self {
        let moves = [Moves::new(space, Forward), Moves::new(space, Backward)];
        Self { moves, crew: Crew::new(), kept: None }
    }

    /// A kernel that runs the code for processors without wide vectors.
    #[cfg(test)]
    pub(super) fn portable(space: &Space) -> Self {
        let mut kernel = Self::new(space);
        kernel.crew.wide = false;
        kernel
    }

    pub(super) fn distance(
        &mut self,
        space: &Space,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<u64, Error> {
        let scope = Scope::new(&space.homes(ends));
        let met = self.search(&single(ends.start), &single(ends.goal), &scope, budget)?;
        Ok(met.before + met.after)
    }

    /// The distance. A series of calls with one goal grows one backward side between them.
    pub(super) fn next_distance(
        &mut self,
        space: &Space,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<u64, Error> {
        let homes = space.homes(ends);
        let (scope, start) = (Scope::new(&homes), single(ends.start));
        let kept = self.kept.take().filter(|kept| (kept.0, kept.1) == (ends.goal, homes));
        let mut backward = match kept {
            Some((.., ball)) => budget.memory.charge(ball.bytes).map(|()| ball)?,
            None => self.backward(&single(ends.goal), &scope, budget)?,
        };
        let mut meeting = self.meet(&start, &mut backward, &scope, budget)?;
        if meeting.before == 0 {
            // The start lies somewhere within the kept side, so it is near.
            meeting = self.search(&start, &single(ends.goal), &scope, budget)?;
        }
        self.kept = Some((ends.goal, homes, backward));
        Ok(meeting.before + meeting.after)
    }

    /// Splits the way at a meeting state, and its parts in turn, down to single moves.
    pub(super) fn path(
        &mut self,
        space: &Space,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        // The parts still to do, the first on top.
        let mut parts = vec![(ends, Part::Whole)];
        while let Some((ends, part)) = parts.pop() {
            let (mark, states) = (budget.memory.used(), budget.meter.states);
            match part {
                Part::Move => moves.push(space.move_between(ends.start, ends.goal)),
                Part::Narrow => moves.extend(packed::path(space, ends, budget)?),
                Part::Whole | Part::Wide => {
                    let scope = Scope::new(&space.homes(ends));
                    let met =
                        self.search(&single(ends.start), &single(ends.goal), &scope, budget)?;
                    let (length, states) = (met.before + met.after, budget.meter.states - states);
                    let middle = each_state(&met.states).next().expect("the sides met");
                    let halves = [(middle, ends.goal, met.after), (ends.start, middle, met.before)];
                    for (from, to, half) in halves.into_iter().filter(|half| half.2 > 0) {
                        parts.push((space.ends_between(from, to), Part::of(half, length, states)));
                    }
                    if part == Part::Whole {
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
        space: &Space,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let (scope, start) = (Scope::new(&space.homes(ends)), single(ends.start));
        let mut met = self.search(&start, &single(ends.goal), &scope, budget)?;
        while met.before > 1 {
            budget.memory.release_to(size_of_val(&met.states[..]) as u64);
            met = self.search(&start, &met.states, &scope, budget)?;
        }
        let firsts = each_state(&met.states).map(|next| space.move_between(ends.start, next));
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
        backward.dismantle(budget)?;
        Ok(meeting)
    }

    fn backward(
        &mut self,
        goals: &[(u64, Word)],
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Ball, Error> {
        let (moves, crew) = (&self.moves[Backward as usize], &mut self.crew);
        let mut tools = Tools { moves, scope, crew, budget };
        Ball::new(goals, &Ball::default(), &mut States::new(), &mut tools)
    }

    /// Grows whichever side has cost less until the two meet. The first layer is a forward one and
    /// the second a backward one, so that the meeting splits any way of two moves or more.
    fn meet(
        &mut self,
        start: &[(u64, Word)],
        backward: &mut Ball,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        let ([ahead, back], mut states) = (&self.moves, States::new());
        let mut tools = Tools { moves: ahead, scope, crew: &mut self.crew, budget };
        let mut forward = Ball::new(start, backward, &mut states, &mut tools)?;
        while states.is_empty() {
            if forward.is_closed() || backward.is_closed() {
                return Err(Error::unsolvable());
            }
            tools.budget.meter.rule_out_below(forward.radius + backward.radius + 1);
            if forward.radius == 0 || (backward.radius > 0 && forward.work <= backward.work) {
                tools.moves = ahead;
                forward.grow(backward, &mut states, &mut tools)?;
            } else {
                tools.moves = back;
                backward.grow(&forward, &mut states, &mut tools)?;
            }
        }
        states.sort_unstable_by_key(|&(index, _)| index);
        let meeting = Meeting { states, before: forward.radius, after: backward.radius };
        forward.dismantle(tools.budget)?;
        Ok(meeting)
    }
}
