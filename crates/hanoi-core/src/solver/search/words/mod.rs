//! The tuned search: breadth first, a word of up to 256 states at a time.
//!
//! Each side keeps the set of states that it has visited, and no depths. So a search gives the
//! distance and the states where the sides meet, and whatever else is wanted comes from smaller
//! searches to those states.

mod masks;
mod message;
mod page;
mod pool;
mod scope;
mod side;
mod sides;
mod step;
mod symmetry;
mod word;
mod workers;

use super::budget::{Budget, Wanted};
use crate::Error;
use crate::graph::Direction::{Backward, Forward};
use crate::graph::{Region, StateGraph};
use sides::Sides;

/// Where the two sides of a search met.
pub(super) struct Meeting {
    /// One or all of the states of a shortest way that lie `before` moves from its start, sorted.
    pub states: Vec<u64>,
    pub before: u64,
    pub after: u64,
}

impl Meeting {
    pub(super) fn distance(&self) -> u64 {
        self.before + self.after
    }
}

/// The tables for one set of rules, and two sides. After an error other than that of an unreachable
/// goal, it is of no further use.
pub(super) struct WordSearch {
    graph: StateGraph,
    sides: Box<dyn Sides>,
    /// The work of the forward sides that have met the present backward one.
    forward_work: u64,
}

impl WordSearch {
    /// `wide` allows wider vectors than the target promises, if the processor has them.
    pub(super) fn new(graph: &StateGraph, wide: bool) -> Self {
        Self { graph: graph.clone(), sides: sides::new(graph, wide), forward_work: 0 }
    }

    /// The states of the side that has fewer.
    pub(super) fn fewer_states(&self) -> u64 {
        self.sides.size(Forward).states.min(self.sides.size(Backward).states)
    }

    /// The memory that the backward side holds between two searches.
    pub(super) fn bytes(&self) -> u64 {
        self.sides.size(Backward).bytes
    }

    /// Searches from some states to others, which are sorted and share none.
    pub(super) fn meet(
        &mut self,
        [starts, goals]: [&[u64]; 2],
        region: &Region,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        self.aim(goals, region, budget)?;
        let mut meeting = self.meet_from(starts, wanted, budget)?;
        self.sides.clear(Backward, budget)?;
        if wanted == Wanted::All {
            budget.memory.charge(8 * meeting.states.len() as u64)?;
            self.graph.close_under_symmetry(&mut meeting.states, region, |more| {
                budget.memory.charge(8 * more as u64)
            })?;
        }
        Ok(meeting)
    }

    /// Begins the backward side, which the searches that follow share and go on growing.
    pub(super) fn aim(
        &mut self,
        goals: &[u64],
        region: &Region,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        self.forward_work = 0;
        self.sides.confine(region);
        self.sides.seed(Backward, goals, budget)
    }

    /// Searches as far as the backward side. If a start lies within it, `before` is 0 and the
    /// distance is not known.
    pub(super) fn meet_from(
        &mut self,
        starts: &[u64],
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Meeting, Error> {
        self.meet_sharing(starts, wanted, budget, &mut |_| 1)
    }

    /// The distance from each of some sorted states, none of them the goal, to a backward side
    /// that is new. `None` is out of reach.
    pub(super) fn distances(
        &mut self,
        starts: &[u64],
        budget: &mut Budget,
    ) -> Result<Vec<Option<u64>>, Error> {
        let (mut found, mut waiting) = (vec![None; starts.len()], starts.len() as u64);
        let mut radius = 0;
        for (place, start) in starts.iter().enumerate() {
            if found[place].is_some() || self.sides.size(Backward).closed {
                continue;
            }
            // Whenever the backward side has grown, it may have come to some of the later starts.
            let mut note_arrivals = |sides: &dyn Sides| {
                if std::mem::replace(&mut radius, sides.size(Backward).radius) < radius {
                    sides.find_new(&starts[place + 1..], &mut |later| {
                        let distance = &mut found[place + 1 + later];
                        waiting -= u64::from(distance.is_none());
                        distance.get_or_insert(radius);
                    });
                }
                waiting
            };
            let meeting = self.meet_sharing(&[*start], Wanted::One, budget, &mut note_arrivals);
            found[place] = Error::unless_unsolvable(meeting)?.map(|meeting| meeting.distance());
            waiting -= 1;
        }
        Ok(found)
    }

    /// Grows whichever side has cost less until the two meet. The first layer is a forward one and
    /// the second a backward one, so that the meeting splits any way of two moves or more.
    ///
    /// `sharers` is called after each layer. It says how many searches, this one included, are yet
    /// to gain from the backward side.
    fn meet_sharing(
        &mut self,
        starts: &[u64],
        wanted: Wanted,
        budget: &mut Budget,
        sharers: &mut dyn FnMut(&dyn Sides) -> u64,
    ) -> Result<Meeting, Error> {
        self.sides.seed(Forward, starts, budget)?;
        let (forward, backward) = loop {
            let sharers = sharers(&*self.sides);
            let (forward, backward) = (self.sides.size(Forward), self.sides.size(Backward));
            if self.sides.have_met() || forward.closed || backward.closed {
                break (forward, backward);
            }
            budget.counter.rule_out_below(forward.radius + backward.radius + 1);
            // For the sake of other searches, the backward side grows only while there is room.
            let due = match backward.bytes < budget.memory.limit() / 4 {
                true => self.forward_work.saturating_add(forward.work.saturating_mul(sharers)),
                false => forward.work,
            };
            let ahead = forward.radius == 0 || (backward.radius > 0 && due <= backward.work);
            self.sides.grow(if ahead { Forward } else { Backward }, budget)?;
        };
        self.forward_work += forward.work;
        let states = self.sides.take_meeting(wanted);
        self.sides.clear(Forward, budget)?;
        let meeting = Meeting { states, before: forward.radius, after: backward.radius };
        if meeting.states.is_empty() { Err(Error::unsolvable()) } else { Ok(meeting) }
    }

    /// What the pages of a whole state graph take, when they have no word stored.
    pub(super) fn least_bytes(&self, region: &Region) -> u64 {
        let (disks, bytes) = self.sides.page_size();
        let pages = (self.graph.pegs() as u128).pow(region.disks.saturating_sub(disks) as u32);
        let pages = (1..=region.spares.count_ones()).fold(pages, |pages, n| pages / u128::from(n));
        (pages * u128::from(bytes)).min(u128::from(u64::MAX / 2)) as u64
    }

    /// How many states lie at each distance from the backward side's goal.
    pub(super) fn layers(&mut self, budget: &mut Budget) -> Result<Vec<u64>, Error> {
        let (mut layers, mut states) = (Vec::new(), 0);
        self.sweep(budget, |sides, budget| {
            let all = sides.size(Backward).states;
            budget
                .memory
                .push(&mut layers, all - std::mem::replace(&mut states, all))
                .map(|()| true)
        })?;
        Ok(layers)
    }

    /// Writes the distance of every state that can reach the backward side's goal, by its index.
    /// Returns false if one does not fit a cell. There must be no symmetry.
    pub(super) fn fill<C: Copy + TryFrom<u64>>(
        &mut self,
        cells: &mut [C],
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let (mut seen, lanes) = (Vec::new(), self.sides.lanes_for(cells.len()));
        budget.memory.reserve(&mut seen, lanes)?;
        seen.resize(lanes, 0);
        self.sweep(budget, |sides, _| {
            let Ok(distance) = C::try_from(sides.size(Backward).radius) else { return Ok(false) };
            sides.list_new(&mut seen, &mut |first, mut states| {
                while states != 0 {
                    cells[first + states.trailing_zeros() as usize] = distance;
                    states &= states - 1;
                }
            });
            Ok(true)
        })
    }

    /// Grows the backward side until it has every state that can reach it, or `each_layer` says no.
    fn sweep(
        &mut self,
        budget: &mut Budget,
        mut each_layer: impl FnMut(&dyn Sides, &mut Budget) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        while !self.sides.size(Backward).closed {
            if !each_layer(&*self.sides, budget)? {
                return Ok(false);
            }
            budget.counter.rule_out_below(self.sides.size(Backward).radius + 1);
            self.sides.grow(Backward, budget)?;
        }
        self.sides.clear(Backward, budget).map(|()| true)
    }
}
