//! The tuned search for four pegs: breadth first from both ends, 256 states at a time.
//!
//! Each side keeps the set of states that it has visited, and no depths. So a search gives the
//! distance and the states where the sides meet; paths and first moves come from smaller searches
//! to those states.

mod ball;
mod layer;
mod moves;
mod page;
mod word;

use super::budget::Budget;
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
    /// The backward side of the last [`Self::distance`], with its goal and its homes.
    kept: Option<(u64, Homes, Ball)>,
}

/// Where the two sides of a search met.
struct Meeting {
    /// Every state of a shortest way that is `before` moves from the start, sorted.
    states: States,
    before: u64,
    after: u64,
}

fn single(state: u64) -> [(u64, Word); 1] {
    [(state >> 8, Word::single(state as u8))]
}

fn each_state(states: &States) -> impl Iterator<Item = u64> {
    states.iter().flat_map(|&(index, word)| word.members().map(move |bit| index << 8 | bit as u64))
}

impl Kernel {
    pub fn new(space: &Space) -> Self {
        let moves = [Moves::new(space, Forward), Moves::new(space, Backward)];
        Self { moves, crew: Crew::new(), kept: None }
    }

    /// The distance. A series of calls with one goal grows one backward side between them.
    pub fn distance(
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
    pub fn path(
        &mut self,
        space: &Space,
        ends: Ends,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        // The parts still to do, the first on top, each with its length where that is known.
        let mut parts = vec![(ends, None)];
        while let Some((ends, length)) = parts.pop() {
            if length == Some(1) {
                moves.push(space.move_between(ends.start, ends.goal));
                continue;
            }
            let (scope, mark) = (Scope::new(&space.homes(ends)), budget.memory.used());
            let met = self.search(&single(ends.start), &single(ends.goal), &scope, budget)?;
            budget.memory.release_to(mark);
            if length.is_none() {
                budget.memory.reserve(&mut moves, (met.before + met.after) as usize)?;
            }
            let middle = each_state(&met.states).next().expect("the sides met");
            if met.after > 0 {
                parts.push((space.ends_between(middle, ends.goal), Some(met.after)));
            }
            parts.push((space.ends_between(ends.start, middle), Some(met.before)));
        }
        Ok(moves)
    }

    /// Takes all the meeting states as the goal of a shorter search, until they are one move away.
    pub fn first_moves(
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
        self.meet(start, &mut backward, scope, budget)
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
        Ok(Meeting { states, before: forward.radius, after: backward.radius })
    }
}
