//! Work on all cores, with the results in the order of the input and little of either in memory.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::table::{Entries, Entry};
use crate::failure::Failure;

/// A job grows to this many rows while they are quick, and shrinks to one when they are slow.
const MOST_ROWS: usize = 512;
const MOST_BYTES: usize = 64 << 10;
const QUICK: Duration = Duration::from_millis(2);

/// The jobs that may be read and not yet written, for each worker.
const AHEAD: usize = 8;

/// How long `write` goes without a call, at most.
const PULSE: Duration = Duration::from_millis(50);

type Job<T> = (Vec<Entry>, SyncSender<T>);

/// Does `work` on runs of rows and hands each result to `write`, which also hears None whenever it
/// has to wait. `stop` is set once no more results are wanted. The spent `entries` come back.
pub(super) fn run<T: Send + 'static>(
    entries: Entries,
    workers: usize,
    stop: &AtomicBool,
    work: impl Fn(&[Entry]) -> T + Sync,
    mut write: impl FnMut(Option<T>) -> Result<(), Failure>,
) -> Result<Entries, Failure> {
    let (to_workers, jobs) = mpsc::channel::<Job<T>>();
    let (to_writer, results) = mpsc::sync_channel(AHEAD * workers);
    let (jobs, rows) = (Mutex::new(jobs), Arc::new(AtomicUsize::new(1)));
    let refused = |error| Failure::bad_input(format!("cannot start a thread: {error}"));
    // Not a scoped thread: after a failure to write, nothing should wait for a silent pipe.
    let reading = {
        let rows = Arc::clone(&rows);
        move || read(entries, &rows, &to_workers, &to_writer)
    };
    let reader = thread::Builder::new().spawn(reading).map_err(refused)?;
    let worker = || {
        while !stop.load(Relaxed) {
            let job = jobs.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(PULSE);
            let (entries, result) = match job {
                Ok(job) => job,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let started = Instant::now();
            // The writer may have given up.
            let _ = result.send(work(&entries));
            let next =
                if started.elapsed() < QUICK { entries.len() * 2 } else { entries.len() / 2 };
            rows.store(next.clamp(1, MOST_ROWS), Relaxed);
        }
    };
    thread::scope(|scope| {
        let mut write_all = || {
            for _ in 0..workers {
                thread::Builder::new().spawn_scoped(scope, worker).map_err(refused)?;
            }
            while let Some(result) = wait(&results, &mut write)? {
                let Some(result) = wait(&result, &mut write)? else {
                    return Err(Failure::bad_input("a worker ended without its result"));
                };
                write(Some(result))?;
            }
            Ok(())
        };
        let written = write_all();
        stop.store(true, Relaxed);
        written
    })?;
    reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The next item, or None if there will be no more.
fn wait<I, T>(
    channel: &Receiver<I>,
    write: &mut impl FnMut(Option<T>) -> Result<(), Failure>,
) -> Result<Option<I>, Failure> {
    loop {
        match channel.recv_timeout(PULSE) {
            Ok(item) => return Ok(Some(item)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => write(None)?,
        }
    }
}

fn read<T>(
    mut entries: Entries,
    rows: &AtomicUsize,
    to_workers: &mpsc::Sender<Job<T>>,
    to_writer: &SyncSender<Receiver<T>>,
) -> Result<Entries, Failure> {
    loop {
        let (mut job, mut bytes) = (Vec::new(), 0);
        let more = loop {
            match entries.next() {
                Ok(Some(entry)) => {
                    bytes += entry.record.text.len();
                    job.push(entry);
                }
                last => break last.map(|_| false),
            }
            // Rows in hand do not wait for input that has yet to come.
            if job.len() >= rows.load(Relaxed) || bytes >= MOST_BYTES || !entries.has_line() {
                break Ok(true);
            }
        };
        let (sender, result) = mpsc::sync_channel(1);
        if to_writer.send(result).is_err() || to_workers.send((job, sender)).is_err() || !more? {
            return Ok(entries);
        }
    }
}
