//! Breadth first over a corridor with an extra disk, for every size and peg of that disk at once.

use std::array::from_fn;
use std::mem;

use super::super::budget::{Budget, Counted};
use super::corridor::Corridor;
use super::stacks::Places;
use crate::Error;

/// Some states of the corridor, in order, each with places of the extra disk.
pub(super) type Layer<const P: usize> = Vec<(u32, Places<P>)>;

impl<const P: usize> Counted for (u32, Places<P>) {}

/// The states between two reports of progress.
const STRIDE: usize = 1 << 12;

pub(super) struct Flood<'a, const P: usize> {
    corridor: &'a Corridor<P>,
    /// By state: the places that the flood may yet enter.
    open: Vec<Places<P>>,
    /// By state: the places that are one move from the last layer, and a bit for whether any are.
    arriving: Vec<Places<P>>,
    touched: Vec<u64>,
}

impl<'a, const P: usize> Flood<'a, P> {
    pub(super) fn new(corridor: &'a Corridor<P>, budget: &mut Budget) -> Result<Self, Error> {
        let states = corridor.len() as usize;
        Ok(Self {
            corridor,
            open: budget.filled([u32::MAX; P], states)?,
            arriving: budget.filled([0; P], states)?,
            touched: budget.filled(0, states.div_ceil(64))?,
        })
    }

    pub(super) fn free(self, budget: &Budget) {
        budget.memory.free(self.open);
        budget.memory.free(self.arriving);
        budget.memory.free(self.touched);
    }

    /// Offers some places to the next layer.
    #[inline]
    pub(super) fn arrive(&mut self, state: u32, places: Places<P>) {
        let arriving = &mut self.arriving[state as usize];
        *arriving = from_fn(|peg| arriving[peg] | places[peg]);
        self.touched[state as usize / 64] |= 1 << (state % 64);
    }

    /// The next layer, within the first `states` of the corridor, which are never more than for the
    /// layer before. Whatever is one move from it is offered to the layer after.
    pub(super) fn advance(&mut self, states: u32, budget: &mut Budget) -> Result<Layer<P>, Error> {
        let layer = self.enter(states, budget)?;
        let corridor = self.corridor;
        for stride in layer.chunks(STRIDE) {
            for (state, places) in stride {
                self.arrive(*state, corridor.stacks(*state).moves_from(*places));
                for edge in corridor.edges(*state) {
                    self.arrive(edge.to, edge.step.carry(places));
                }
            }
            budget.tick(2 * stride.len() as u64)?;
        }
        Ok(layer)
    }

    /// Takes the places that were offered and are open, and closes them.
    fn enter(&mut self, states: u32, budget: &mut Budget) -> Result<Layer<P>, Error> {
        let mut layer = Layer::new();
        for (first, touched) in (0..states).step_by(64).zip(&mut self.touched) {
            let mut rest = mem::take(touched) & u64::MAX >> (first + 64).saturating_sub(states);
            budget.tick(rest.count_ones().into())?;
            budget.memory.reserve(&mut layer, rest.count_ones() as usize)?;
            while rest != 0 {
                let state = first + rest.trailing_zeros();
                rest &= rest - 1;
                let offered = mem::replace(&mut self.arriving[state as usize], [0; P]);
                let offered = self.corridor.stacks(state).with_exchanges(offered);
                let open = &mut self.open[state as usize];
                let entered: Places<P> = from_fn(|peg| offered[peg] & open[peg]);
                *open = from_fn(|peg| open[peg] ^ entered[peg]);
                if entered.iter().fold(0, |any, on_peg| any | on_peg) != 0 {
                    layer.push((state, entered));
                }
            }
        }
        Ok(layer)
    }

    /// Begins again, with just those places open that the flood has entered.
    pub(super) fn turn_back(&mut self, budget: &mut Budget) -> Result<(), Error> {
        self.touched.fill(0);
        for (open, arriving) in self.open.chunks_mut(STRIDE).zip(self.arriving.chunks_mut(STRIDE)) {
            open.as_flattened_mut().iter_mut().for_each(|places| *places = !*places);
            arriving.fill([0; P]);
            budget.tick(open.len() as u64 / 4)?;
        }
        Ok(())
    }

    /// Keeps the flood out of a layer's places, and frees it.
    pub(super) fn close(&mut self, layer: Layer<P>, budget: &mut Budget) -> Result<(), Error> {
        for stride in layer.chunks(STRIDE) {
            for &(state, places) in stride {
                let open = &mut self.open[state as usize];
                *open = from_fn(|peg| open[peg] & !places[peg]);
            }
            budget.tick(stride.len() as u64 / 4)?;
        }
        budget.memory.free(layer);
        Ok(())
    }
}
