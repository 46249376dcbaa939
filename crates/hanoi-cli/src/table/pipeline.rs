//! Works through a table on all cores, and writes the results in its order, with little of either
//! in memory.
//!
//! Each worker in turn takes some rows and a place in the queue of results. Nothing waits for the
//! workers to end, since one may be deep in a search or reading a silent pipe.

use std::io::Write;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::{Layout, Tally};
use crate::failure::{Failure, Status};
use crate::input::Charset;
use crate::output::Output;
use crate::progress::ProgressLine;

/// A job grows to this many items while they are quick, and shrinks to one when they are slow.
const MOST_ITEMS: usize = 512;
const MOST_BYTES: usize = 64 << 10;
const QUICK: Duration = Duration::from_millis(2);

/// The jobs that may be read and not yet written, for each worker.
const AHEAD: usize = 8;

/// The first results wait until they are this large or this old, so that a table which is refused
/// leaves nothing in a pipe either.
const HELD_BYTES: usize = 4 << 20;
const HELD_TIME: Duration = Duration::from_millis(500);

/// After so long a wait for a result, the output is flushed.
const PULSE: Duration = Duration::from_millis(50);

/// The rows of a table, or groups of them that must stay together.
pub(crate) trait Source: Send + 'static {
    type Item;
    /// What messages call an item.
    const NOUN: &str;

    fn next(&mut self) -> Result<Option<Self::Item>, Failure>;

    /// The bytes that an item takes.
    fn size(item: &Self::Item) -> usize;

    /// Whether the next item is likely to come with no wait for a pipe.
    fn is_ready(&self) -> bool;
}

/// What has become of some items.
#[derive(Default)]
pub(crate) struct Done {
    pub(crate) bytes: Vec<u8>,
    pub(crate) tally: Tally,
}

/// Where the results go, and what stands around them.
pub(crate) struct Destination {
    pub(crate) output: Output,
    pub(crate) charset: Charset,
    pub(crate) heading: Vec<u8>,
    pub(crate) ending: &'static [u8],
}

type Pending = Receiver<Result<Done, Failure>>;

pub(crate) fn workers() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on every item of the table. The status says whether any is in error.
pub(crate) fn run<S: Source>(
    layout: Arc<Layout>,
    source: S,
    Destination { mut output, charset, heading: mut held, ending }: Destination,
    work: impl Fn(&Layout, &S::Item, &mut Done) -> Result<(), Failure> + Send + Sync + 'static,
) -> Result<Status, Failure> {
    let (queue, results) = mpsc::sync_channel(AHEAD * workers());
    let (turn, work) = (Arc::new(Mutex::new(Some((source, queue)))), Arc::new(work));
    for turn in vec![turn; workers()] {
        let (layout, work) = (Arc::clone(&layout), Arc::clone(&work));
        let work = move |item: &_, done: &mut _| work(&layout, item, done);
        let worker = thread::Builder::new().spawn(move || serve(&turn, work));
        worker.map_err(|error| Failure::bad_input(format!("cannot start a thread: {error}")))?;
    }

    let (mut tally, started, mut is_flowing) = (Tally::default(), Instant::now(), false);
    let progress = ProgressLine::spinner(!output.is_terminal());
    let mut pending = results.recv().ok();
    while let Some(result) = &pending {
        match result.recv_timeout(PULSE) {
            Ok(done) => {
                let done = done?;
                held.extend(done.bytes);
                tally.add(done.tally);
                pending = results.recv().ok();
            }
            Err(RecvTimeoutError::Timeout) => output.flush()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Failure::bad_input("a worker ended without its result"));
            }
        }
        is_flowing |=
            held.len() > HELD_BYTES || (tally.has_read_one && started.elapsed() > HELD_TIME);
        if is_flowing {
            output.write_rows(&held, charset)?;
            held.clear();
        }
        progress.update(|| (0.0, format!("{} {}s", HumanCount(tally.count), S::NOUN)));
    }
    drop(progress);
    layout.require_columns()?;
    tally.require_one(S::NOUN, &layout.name)?;
    held.extend(ending);
    output.write_rows(&held, charset)?;
    output.finish()?;
    Ok(tally.note_results(S::NOUN))
}

/// Does jobs until there are none, or their results are no longer wanted.
fn serve<S: Source>(
    turn: &Mutex<Option<(S, SyncSender<Pending>)>>,
    work: impl Fn(&S::Item, &mut Done) -> Result<(), Failure>,
) -> Option<()> {
    let mut most = 1;
    loop {
        let (result, pending) = mpsc::sync_channel(1);
        let mut own_turn = turn.lock().ok()?;
        let (source, queue) = own_turn.as_mut()?;
        queue.send(pending).ok()?;
        let job = take_job(source, most);
        let size = job.as_ref().map_or(0, Vec::len);
        if size == 0 {
            *own_turn = None;
        }
        drop(own_turn);

        let (started, mut done) = (Instant::now(), Done::default());
        let worked = job.and_then(|job| job.iter().try_for_each(|item| work(item, &mut done)));
        result.send(worked.map(|()| done)).ok()?;
        most = if started.elapsed() < QUICK { size * 2 } else { size / 2 }.min(MOST_ITEMS);
    }
}

/// At least one item, unless there are no more. Those in hand do not wait for input yet to come.
fn take_job<S: Source>(source: &mut S, most: usize) -> Result<Vec<S::Item>, Failure> {
    let (mut job, mut bytes) = (Vec::new(), 0);
    while let Some(item) = source.next()? {
        bytes += S::size(&item);
        job.push(item);
        if job.len() >= most || bytes >= MOST_BYTES || !source.is_ready() {
            break;
        }
    }
    Ok(job)
}
