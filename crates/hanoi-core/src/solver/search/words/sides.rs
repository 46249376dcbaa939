//! The two sides of a search, behind an interface that is the same for every word.

use std::mem;

use super::super::budget::{Budget, Counted, Wanted};
use super::masks::MoveMasks;
use super::page::{Page, States};
use super::scope::Scope;
use super::side::{Context, SearchSide, SideSize};
use super::word::{AnyPegs, EightPegs, FivePegs, FourPegs, SevenPegs, SixPegs, Word};
use super::workers::Workers;
use crate::Error;
use crate::graph::Direction::{self, Backward, Forward};
use crate::graph::{Region, StateGraph};

/// After an error, they may only be asked their size.
pub(super) trait Sides: Send + Sync {
    /// Says where the next search may go. Both sides must be clear.
    fn confine(&mut self, region: &Region);

    /// Begins a side at these states. Under a symmetry, they must share it.
    fn seed(&mut self, side: Direction, states: &[u64], budget: &mut Budget) -> Result<(), Error>;

    /// Adds to a side the states one move further.
    fn grow(&mut self, side: Direction, budget: &mut Budget) -> Result<(), Error>;

    /// Frees a side.
    fn clear(&mut self, side: Direction, budget: &mut Budget) -> Result<(), Error>;

    fn size(&self, side: Direction) -> SideSize;

    fn have_met(&self) -> bool;

    /// The states that both sides hold, or the least of them. Under a symmetry, only those of
    /// canonical pages.
    fn take_meeting(&mut self, wanted: Wanted) -> Vec<u64>;

    /// Calls `found` with the place among the sorted `states` of each that the backward side gained
    /// in its last layer, and of some that it had before.
    fn find_new(&self, states: &[u64], found: &mut dyn FnMut(usize));

    /// Calls `visit` with the states of the backward side's last layer that `seen` lacks, and adds
    /// them there. Each call has the index of a state, and a bit for each of the 64 from there on.
    fn list_new(&self, seen: &mut [u64], visit: &mut dyn FnMut(usize, u64));

    /// The disks whose states lie in one page, and the least that it is charged.
    fn page_size(&self) -> (usize, u64);

    /// The length of `seen`, for this many states.
    fn lanes_for(&self, states: usize) -> usize;
}

/// `wide` allows wider vectors than the target promises, if the processor has them.
pub(super) fn new(graph: &StateGraph, wide: bool) -> Box<dyn Sides> {
    fn of<W: Word>(graph: &StateGraph, wide: bool) -> Box<dyn Sides> {
        let forward = MoveMasks::new(graph, Forward);
        let backward =
            if graph.is_reversible() { forward.clone() } else { MoveMasks::new(graph, Backward) };
        Box::new(WordSides::<W> {
            moves: [forward, backward],
            scope: Scope::new(graph, &Region::default()),
            workers: Workers::new(wide),
            sides: Default::default(),
            met: States::new(),
        })
    }
    match graph.pegs() {
        4 => of::<FourPegs>(graph, wide),
        5 => of::<FivePegs>(graph, wide),
        6 => of::<SixPegs>(graph, wide),
        7 => of::<SevenPegs>(graph, wide),
        8 => of::<EightPegs>(graph, wide),
        _ => of::<AnyPegs>(graph, wide),
    }
}

struct WordSides<W: Word> {
    /// By direction.
    moves: [MoveMasks<W>; 2],
    sides: [SearchSide<W>; 2],
    scope: Scope<W>,
    workers: Workers<W>,
    met: States<W>,
}

impl<W: Word> WordSides<W> {
    /// Works on one side, with the other to look at.
    fn with(
        &mut self,
        side: Direction,
        budget: &mut Budget,
        work: impl FnOnce(
            &mut SearchSide<W>,
            &SearchSide<W>,
            &mut States<W>,
            &mut Context<W>,
        ) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self { moves, sides: [forward, backward], scope, workers, met } = self;
        let (own, other) = if side == Forward { (forward, backward) } else { (backward, forward) };
        work(own, other, met, &mut Context { moves: &moves[side as usize], scope, workers, budget })
    }

    /// The states in a word, and so the words in a page.
    fn placements(&self) -> usize {
        self.scope.graph.pegs().pow(W::DISKS as u32)
    }
}

impl<W: Word> Sides for WordSides<W> {
    fn confine(&mut self, region: &Region) {
        self.scope = Scope::new(&self.scope.graph, region);
    }

    fn seed(&mut self, side: Direction, states: &[u64], budget: &mut Budget) -> Result<(), Error> {
        let Scope { graph, symmetry, .. } = &self.scope;
        let is_kept = |page| symmetry.as_ref().is_none_or(|it| it.is_canonical(graph, page));
        let mut seeds = States::<W>::new();
        for &state in states.iter().filter(|&&state| is_kept(self.scope.page_of(state))) {
            let (address, bit) = self.scope.locate(state);
            match seeds.last_mut() {
                Some((last, word)) if *last == address => word.insert(bit),
                _ => seeds.push((address, W::single(bit))),
            }
        }
        self.with(side, budget, |own, other, met, context| {
            SearchSide::new(&seeds, other, met, context).map(|seeded| *own = seeded)
        })
    }

    fn grow(&mut self, side: Direction, budget: &mut Budget) -> Result<(), Error> {
        self.with(side, budget, |own, other, met, context| own.grow(other, met, context))
    }

    fn clear(&mut self, side: Direction, budget: &mut Budget) -> Result<(), Error> {
        mem::take(&mut self.sides[side as usize]).free(budget)
    }

    fn size(&self, side: Direction) -> SideSize {
        self.sides[side as usize].size
    }

    fn have_met(&self) -> bool {
        !self.met.is_empty()
    }

    fn take_meeting(&mut self, wanted: Wanted) -> Vec<u64> {
        let (mut met, scope) = (mem::take(&mut self.met), &self.scope);
        met.sort_unstable_by_key(|&(address, _)| address);
        let states =
            |(address, word): (_, W)| word.members().map(move |bit| scope.state(address, bit));
        let most = if wanted == Wanted::One { 1 } else { usize::MAX };
        met.into_iter().flat_map(states).take(most).collect()
    }

    fn find_new(&self, states: &[u64], found: &mut dyn FnMut(usize)) {
        for page in self.sides[Backward as usize].active_pages() {
            let first = states.partition_point(|&state| self.scope.page_of(state) < page.index);
            let within = |&&state: &&u64| self.scope.page_of(state) == page.index;
            for (place, &state) in (first..).zip(states[first..].iter().take_while(within)) {
                let (address, bit) = self.scope.locate(state);
                if page.fresh.contains(address as u8) && page.word(address as u8).contains(bit) {
                    found(place);
                }
            }
        }
    }

    fn list_new(&self, seen: &mut [u64], visit: &mut dyn FnMut(usize, u64)) {
        let placements = self.placements();
        for page in self.sides[Backward as usize].active_pages() {
            let first = self.scope.graph.index(page.index) as usize * placements;
            for (at, word) in page.stored.members().zip(page.words.iter::<W>()) {
                let number = first + usize::from(at);
                let lanes = word.lanes().iter().zip(&mut seen[number * W::LANES..]);
                for (lane, (&all, seen)) in
                    lanes.enumerate().filter(|(_, (all, seen))| *all != *seen)
                {
                    visit(number * placements + 64 * lane, all ^ mem::replace(seen, all));
                }
            }
        }
    }

    fn page_size(&self) -> (usize, u64) {
        (2 * W::DISKS, Page::<W>::BYTES)
    }

    fn lanes_for(&self, states: usize) -> usize {
        states.div_ceil(self.placements()) * W::LANES
    }
}
