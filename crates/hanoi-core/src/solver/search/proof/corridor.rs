//! The states on the ways that clear two pegs within some number of moves.

use super::super::budget::{Budget, Counted, too_large};
use super::Bound;
use super::flood::Flood;
use super::numbering::Numbering;
use super::stacks::{Packed, SOURCE, Stacks, Step};
use crate::Error;

/// The states that are looked up together, so that their cache misses overlap.
const BATCH: usize = 16;

/// Sorted states, each known by its number, and every move between them.
///
/// It has each state of every way within its bound, and never says that more moves are left than
/// that way has left.
pub(super) struct Corridor<const P: usize> {
    disks: usize,
    /// In order of the moves left.
    states: Vec<Packed>,
    /// By the moves left: how many states have that many or fewer.
    within: Vec<u32>,
    /// The number of the tower on the source.
    start: u32,
    /// The moves from each state in turn, and where those of each begin.
    edges: Vec<Edge<P>>,
    first_edges: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge<const P: usize> {
    pub step: Step<P>,
    pub to: u32,
}

impl<const P: usize> Counted for Edge<P> {}

impl<const P: usize> Corridor<P> {
    pub(super) fn of_one_disk(budget: &mut Budget) -> Result<Self, Error> {
        let mut found = Found::default();
        for peg in [SOURCE + 1, SOURCE] {
            found.numbering.add(&[Stacks::<P>::tower(1, peg).pack()], budget)?;
            found.end_layer();
        }
        Ok(found.link(1, budget)?.expect("the start is among them"))
    }

    /// The corridor of the ways within `bound` that are one of these with a busy disk put back. None
    /// if there is no such way.
    pub(super) fn with_another_disk(
        self,
        bound: Bound,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        let mut flood = Flood::new(&self, budget)?;

        // Forward, as far as the other disks could still clear the pegs in time.
        let mut layers = Vec::new();
        flood.arrive(self.start, Stacks::tower(bound.candidates(), SOURCE).0);
        for left in (0..=bound.moves).rev() {
            layers.push(flood.advance(self.within(left), budget)?);
        }

        // Backward, through what the start reaches early enough.
        let (mut found, mut states) = (Found::default(), Vec::new());
        flood.turn_back(budget)?;
        for state in 0..self.within(0) {
            flood.arrive(state, self.stacks(state).clear_places());
        }
        while let Some(too_late) = layers.pop() {
            let layer = flood.advance(self.len(), budget)?;
            for batch in layer.chunks(BATCH) {
                states.clear();
                for &(state, places) in batch {
                    self.stacks(state).for_each_with_extra(places, |it| states.push(it.pack()));
                }
                found.numbering.add(&states, budget)?;
            }
            found.end_layer();
            budget.memory.free(layer);
            flood.close(too_late, budget)?;
        }

        flood.free(budget);
        budget.memory.free(self.states);
        budget.memory.free(self.edges);
        budget.memory.free(self.first_edges);
        found.link(bound.disks, budget)
    }

    /// The length of a shortest way.
    pub(super) fn fewest_moves(&self) -> usize {
        self.moves_left(self.start)
    }

    pub(super) fn moves_left(&self, state: u32) -> usize {
        self.within.partition_point(|&states| states <= state)
    }

    fn within(&self, moves_left: usize) -> u32 {
        self.within.get(moves_left).copied().unwrap_or(self.len())
    }

    pub(super) fn len(&self) -> u32 {
        self.states.len() as u32
    }

    #[inline]
    pub(super) fn stacks(&self, state: u32) -> Stacks<P> {
        Stacks::unpack(self.states[state as usize], self.disks)
    }

    #[inline]
    pub(super) fn edges(&self, state: u32) -> &[Edge<P>] {
        let [first, end] = [state, state + 1].map(|at| self.first_edges[at as usize] as usize);
        &self.edges[first..end]
    }
}

/// The states of a corridor as they are found, nearest to the end first.
#[derive(Default)]
struct Found {
    numbering: Numbering,
    within: Vec<u32>,
}

impl Found {
    /// The states that come next have one more move left.
    fn end_layer(&mut self) {
        self.within.push(self.numbering.states().len() as u32);
    }

    /// Finds the moves between the states, unless they lack the start.
    fn link<const P: usize>(
        self,
        disks: usize,
        budget: &mut Budget,
    ) -> Result<Option<Corridor<P>>, Error> {
        let Self { numbering, within } = self;
        let tower = Stacks::<P>::tower(disks, SOURCE).pack();
        let Some(start) = numbering.states().iter().rposition(|&state| state == tower) else {
            return Ok(None);
        };
        let (mut edges, mut first_edges) = (Vec::new(), Vec::new());
        let (mut steps, mut nexts, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        budget.memory.reserve(&mut first_edges, numbering.states().len() + 1)?;
        first_edges.push(0);
        for batch in numbering.states().chunks(BATCH) {
            for &state in batch {
                let before = steps.len();
                Stacks::<P>::unpack(state, disks).for_each_step(|step, next| {
                    steps.push(step);
                    nexts.push(next.pack());
                });
                counts.push(steps.len() - before);
            }
            numbering.warm(&nexts);
            budget.memory.reserve(&mut edges, steps.len())?;
            budget.counter.states += batch.len() as u64;
            budget.tick(steps.len() as u64)?;
            let mut moves = steps.drain(..).zip(nexts.drain(..));
            for count in counts.drain(..) {
                for (step, next) in moves.by_ref().take(count) {
                    if let Some(to) = numbering.number(next) {
                        edges.push(Edge { step, to });
                    }
                }
                first_edges.push(u32::try_from(edges.len()).map_err(|_| too_large())?);
            }
        }
        let states = numbering.into_states(&budget.memory);
        Ok(Some(Corridor { disks, states, within, start: start as u32, edges, first_edges }))
    }
}
