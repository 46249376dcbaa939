//! Steps the pages of one layer, on as many threads as the layer can keep busy.
//!
//! A page's step reads only the page and its letters, and what comes of it is united with the
//! rest. So nothing depends on which thread steps which page.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::super::budget::{Budget, Memory, Meter};
use super::ball::{Atlas, States};
use super::moves::{Moves, Scope};
use super::page::{Desk, Letter, Page, Tally};
use super::shelf::Shelf;
use crate::Error;

/// The pages that a thread takes at a time.
const SHARE: usize = 32;

/// A thread is started for every this many pages, each of which takes about a microsecond.
const PAGES_PER_THREAD: usize = 128;

/// What the pages of a layer read.
pub(super) struct Layer<'a> {
    pub moves: &'a Moves,
    pub scope: &'a Scope,
    pub mail: &'a [Letter],
    pub shelf: &'a Shelf,
    /// What the other side of the search has visited.
    pub other: &'a Atlas,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub wide: bool,
}

/// What the pages of a layer produce.
pub(super) struct Harvest<'a> {
    pub letters: &'a mut Vec<Letter>,
    /// The states that both sides have now visited.
    pub met: &'a mut States,
    pub tally: Tally,
}

/// The means to step pages, kept from one layer to the next.
pub(super) struct Crew {
    pub desk: Box<Desk>,
    /// Whether to use wider vectors than the target promises, if the processor has them.
    pub wide: bool,
    threads: Option<usize>,
}

/// Some pages to step: those in `slots`, where `pages` begins at slot `first`.
struct Share<'a> {
    slots: &'a [u32],
    first: usize,
    pages: &'a mut [Page],
}

/// Cuts `pages` into shares of the sorted `slots`.
fn shares<'a>(slots: &'a [u32], mut pages: &'a mut [Page]) -> impl Iterator<Item = Share<'a>> {
    let mut end = 0;
    slots.chunks(SHARE).map(move |slots| {
        let first = std::mem::replace(&mut end, slots[slots.len() - 1] as usize + 1);
        let (share, rest) = std::mem::take(&mut pages).split_at_mut(end - first);
        pages = rest;
        Share { slots, first, pages: share }
    })
}

impl Crew {
    pub(super) fn new() -> Self {
        Self { desk: Desk::new(), wide: true, threads: None }
    }

    /// Steps the pages in `slots`, which are sorted.
    pub(super) fn step(
        &mut self,
        layer: &Layer,
        slots: &[u32],
        pages: &mut [Page],
        harvest: Harvest,
        budget: &mut Budget,
    ) -> Result<Tally, Error> {
        let mut threads = slots.len() / PAGES_PER_THREAD;
        if threads > 1 {
            let most = self.threads.get_or_insert_with(|| budget.meter.limits.thread_count());
            threads = threads.min(*most);
        }
        let Budget { memory, meter } = budget;
        let team = Team {
            layer,
            memory,
            shares: Mutex::new(shares(slots, pages)),
            harvest: Mutex::new(harvest),
            failed: AtomicBool::new(false),
        };
        let mut told = Tally::default();
        let mut tell = |meter: &mut Meter, tally: Tally| {
            let before = std::mem::replace(&mut told, tally);
            meter.states += tally.states - before.states;
            meter.tick(tally.work - before.work, memory)
        };
        let mut lead = || team.work(&mut self.desk, |tally| tell(meter, tally));
        if threads <= 1 {
            lead()?;
        } else {
            thread::scope(|scope| {
                let help = || team.work(&mut Desk::new(), |_| Ok(()));
                // If the system refuses a thread, the others do its part.
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
                let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
                let led = lead();
                helpers.into_iter().fold(led, |result, helper| {
                    result
                        .and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                })
            })?;
        }
        let tally = team.harvest.into_inner().expect(UNPOISONED).tally;
        tell(meter, tally)?;
        Ok(tally)
    }
}

pub(super) const UNPOISONED: &str = "no thread of the search panics";

struct Team<'a, 'h, S> {
    layer: &'a Layer<'a>,
    memory: &'a Memory,
    shares: Mutex<S>,
    harvest: Mutex<Harvest<'h>>,
    failed: AtomicBool,
}

impl<'p, S: Iterator<Item = Share<'p>>> Team<'_, '_, S> {
    /// Steps shares until none is left, calling `tell` after each with the whole team's tally.
    fn work(
        &self,
        desk: &mut Desk,
        mut tell: impl FnMut(Tally) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let next = || self.shares.lock().expect(UNPOISONED).next();
        while let Some(share) = next().filter(|_| !self.failed.load(Relaxed)) {
            let result = self.finish(share, desk).and_then(&mut tell);
            result.inspect_err(|_| self.failed.store(true, Relaxed))?;
        }
        Ok(())
    }

    fn finish(&self, share: Share, desk: &mut Desk) -> Result<Tally, Error> {
        let mut met = States::new();
        let tally = step_share(self.layer, share, desk, &mut met, self.memory)?;
        let harvest = &mut *self.harvest.lock().expect(UNPOISONED);
        self.memory.reserve(harvest.letters, desk.letters.len())?;
        harvest.letters.append(&mut desk.letters);
        self.memory.reserve(harvest.met, met.len())?;
        harvest.met.append(&mut met);
        harvest.tally.work += tally.work;
        harvest.tally.states += tally.states;
        Ok(harvest.tally)
    }
}

/// Runs [`step_pages`] with the widest vectors that the processor has.
fn step_share(
    layer: &Layer,
    share: Share,
    desk: &mut Desk,
    met: &mut States,
    memory: &Memory,
) -> Result<Tally, Error> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2(
            layer: &Layer,
            share: Share,
            desk: &mut Desk,
            met: &mut States,
            memory: &Memory,
        ) -> Result<Tally, Error> {
            step_pages(layer, share, desk, met, memory)
        }
        if layer.wide
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(layer, share, desk, met, memory) };
        }
    }
    step_pages(layer, share, desk, met, memory)
}

#[inline(always)]
fn step_pages(
    layer: &Layer,
    share: Share,
    desk: &mut Desk,
    met: &mut States,
    memory: &Memory,
) -> Result<Tally, Error> {
    // Here the cache misses of the whole share overlap.
    let pages = || share.slots.iter().map(|&slot| &share.pages[slot as usize - share.first]);
    std::hint::black_box(pages().fold(0, |sum, page| sum ^ page.warm(layer.mail)));
    layer.other.warm(pages().map(|page| page.index));

    let mut tally = Tally::default();
    for &slot in share.slots {
        let page = &mut share.pages[slot as usize - share.first];
        desk.step(page, layer, memory, &mut tally)?;
        layer.other.find_common(page, met);
    }
    Ok(tally)
}
