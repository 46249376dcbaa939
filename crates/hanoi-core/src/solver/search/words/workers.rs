//! Steps the pages of one layer, on as many threads as the layer can keep busy.
//!
//! A page's step reads only the page and its messages, and what comes of it is united with the
//! rest. So nothing depends on which thread steps which page.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::super::budget::{Budget, Memory, WorkCounter};
use super::message::Message;
use super::page::{Page, States};
use super::pool::UNPOISONED;
use super::step::{Layer, Tally, Workspace};
use super::word::Word;
use crate::Error;

/// The pages that a thread takes at a time.
const SHARE: usize = 32;

/// A thread is started for every this many pages, each of which takes about a microsecond.
const PAGES_PER_THREAD: usize = 128;

/// What the pages of a layer produce.
pub(super) struct Output<'a, W: Word> {
    pub messages: &'a mut Vec<Message<W>>,
    /// The states that both sides have now visited.
    pub met: &'a mut States<W>,
    pub tally: Tally,
}

/// The means to step pages, kept from one layer to the next.
pub(super) struct Workers<W: Word> {
    pub workspace: Box<Workspace<W>>,
    /// Whether to use wider vectors than the target promises, if the processor has them.
    pub wide: bool,
    threads: Option<usize>,
}

/// Some pages to step: those in `slots`, where `pages` begins at slot `first`.
struct Share<'a, W> {
    slots: &'a [u32],
    first: usize,
    pages: &'a mut [Page<W>],
}

/// Cuts `pages` into shares of the sorted `slots`.
fn shares<'a, W>(
    slots: &'a [u32],
    mut pages: &'a mut [Page<W>],
) -> impl Iterator<Item = Share<'a, W>> {
    let mut end = 0;
    slots.chunks(SHARE).map(move |slots| {
        let first = std::mem::replace(&mut end, slots[slots.len() - 1] as usize + 1);
        let (share, rest) = std::mem::take(&mut pages).split_at_mut(end - first);
        pages = rest;
        Share { slots, first, pages: share }
    })
}

impl<W: Word> Workers<W> {
    pub(super) fn new(wide: bool) -> Self {
        Self { workspace: Workspace::new(), wide, threads: None }
    }

    /// Steps the pages in `slots`, which are sorted.
    pub(super) fn step(
        &mut self,
        layer: &Layer<W>,
        slots: &[u32],
        pages: &mut [Page<W>],
        output: Output<W>,
        budget: &mut Budget,
    ) -> Result<Tally, Error> {
        let mut threads = slots.len() / PAGES_PER_THREAD;
        if threads > 1 {
            let most = self.threads.get_or_insert_with(|| budget.counter.limits.thread_count());
            threads = threads.min(*most);
        }
        let Budget { memory, counter } = budget;
        let team = Team {
            layer,
            memory,
            shares: Mutex::new(shares(slots, pages)),
            output: Mutex::new(output),
            failed: AtomicBool::new(false),
        };
        let mut told = Tally::default();
        let mut tell = |counter: &mut WorkCounter, tally: Tally| {
            let before = std::mem::replace(&mut told, tally);
            counter.states += tally.states - before.states;
            counter.tick(tally.work - before.work, memory)
        };
        let mut lead = || team.work(&mut self.workspace, |tally| tell(counter, tally));
        if threads <= 1 {
            lead()?;
        } else {
            thread::scope(|scope| {
                let help = || team.work(&mut Workspace::new(), |_| Ok(()));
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
        let tally = team.output.into_inner().expect(UNPOISONED).tally;
        tell(counter, tally)?;
        Ok(tally)
    }
}

struct Team<'a, 'h, W: Word, S> {
    layer: &'a Layer<'a, W>,
    memory: &'a Memory,
    shares: Mutex<S>,
    output: Mutex<Output<'h, W>>,
    failed: AtomicBool,
}

impl<'p, W: Word, S: Iterator<Item = Share<'p, W>>> Team<'_, '_, W, S> {
    /// Steps shares until none is left, calling `tell` after each with the whole team's tally.
    fn work(
        &self,
        workspace: &mut Workspace<W>,
        mut tell: impl FnMut(Tally) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let next = || self.shares.lock().expect(UNPOISONED).next();
        while let Some(share) = next().filter(|_| !self.failed.load(Relaxed)) {
            let result = self.finish(share, workspace).and_then(&mut tell);
            result.inspect_err(|_| self.failed.store(true, Relaxed))?;
        }
        Ok(())
    }

    fn finish(&self, share: Share<W>, workspace: &mut Workspace<W>) -> Result<Tally, Error> {
        let mut met = States::new();
        let tally = step_share(self.layer, share, workspace, &mut met, self.memory)?;
        let output = &mut *self.output.lock().expect(UNPOISONED);
        self.memory.reserve(output.messages, workspace.messages.len())?;
        output.messages.append(&mut workspace.messages);
        self.memory.reserve(output.met, met.len())?;
        output.met.append(&mut met);
        output.tally.work += tally.work;
        output.tally.states += tally.states;
        Ok(output.tally)
    }
}

/// Runs [`step_pages`] with the widest vectors that the processor has.
fn step_share<W: Word>(
    layer: &Layer<W>,
    share: Share<W>,
    workspace: &mut Workspace<W>,
    met: &mut States<W>,
    memory: &Memory,
) -> Result<Tally, Error> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<W: Word>(
            layer: &Layer<W>,
            share: Share<W>,
            workspace: &mut Workspace<W>,
            met: &mut States<W>,
            memory: &Memory,
        ) -> Result<Tally, Error> {
            step_pages(layer, share, workspace, met, memory)
        }
        if layer.wide
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(layer, share, workspace, met, memory) };
        }
    }
    step_pages(layer, share, workspace, met, memory)
}

#[inline(always)]
fn step_pages<W: Word>(
    layer: &Layer<W>,
    share: Share<W>,
    workspace: &mut Workspace<W>,
    met: &mut States<W>,
    memory: &Memory,
) -> Result<Tally, Error> {
    // Here the cache misses of the whole share overlap.
    let pages = || share.slots.iter().map(|&slot| &share.pages[slot as usize - share.first]);
    std::hint::black_box(pages().fold(0, |sum, page| sum ^ page.warm(layer.inbox)));
    layer.other.warm(pages().map(|page| page.index));

    let mut tally = Tally::default();
    for &slot in share.slots {
        let page = &mut share.pages[slot as usize - share.first];
        workspace.step(page, layer, memory, &mut tally)?;
        layer.other.find_common(page, met);
    }
    Ok(tally)
}
