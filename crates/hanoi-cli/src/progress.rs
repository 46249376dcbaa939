//! Progress on standard error, when that is a terminal and the work turns out to be long.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use hanoi_core::{Limits, Progress};
use indicatif::{BinaryBytes, HumanCount, HumanDuration, ProgressBar, ProgressStyle};

/// Work that is over sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// The whole length of a bar.
const FULL: u64 = 1 << 32;

/// One line of progress, which is cleared when dropped.
pub(crate) struct ProgressLine {
    /// `None` if nothing is ever to be shown.
    started: Option<Instant>,
    template: &'static str,
    bar: OnceLock<ProgressBar>,
}

impl ProgressLine {
    /// For work of a known size.
    pub(crate) fn bar(wanted: bool) -> Self {
        Self::new(wanted, "{wide_bar} {percent:>3}%  {msg}")
    }

    /// For work of an unknown size.
    pub(crate) fn spinner(wanted: bool) -> Self {
        Self::new(wanted, "{spinner} {elapsed}  {wide_msg}")
    }

    fn new(wanted: bool, template: &'static str) -> Self {
        let started = (wanted && io::stderr().is_terminal()).then(Instant::now);
        Self { started, template, bar: OnceLock::new() }
    }

    /// `state` gives the part done, from 0 to 1, and a message. It is called only if they are shown.
    pub(crate) fn update(&self, state: impl FnOnce() -> (f64, String)) {
        let elapsed = self.started.map(|started| started.elapsed());
        let Some(elapsed) = elapsed.filter(|&elapsed| elapsed >= PATIENCE) else { return };
        let (done, message) = state();
        let message = message + &time_left(done, elapsed);
        let position = (done * FULL as f64) as u64;
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template(self.template).expect("the template is good");
            ProgressBar::new(FULL).with_style(style).with_position(position).with_elapsed(PATIENCE)
        });
        bar.set_message(message);
        bar.set_position(position);
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

/// The end of a message, or nothing while there is no pace to go by. The bar's own estimate is
/// "0s" for work too long for the bar to move.
fn time_left(done: f64, elapsed: Duration) -> String {
    const YEAR: f64 = 365.0 * 86_400.0;
    match elapsed.as_secs_f64() * (1.0 - done) / done {
        left if !left.is_finite() || left < 0.0 => String::new(),
        left if left > YEAR => "  more than a year left".to_owned(),
        left => format!("  {:#} left", HumanDuration(Duration::from_secs_f64(left))),
    }
}

/// Does work that may search, and shows how far the search has come.
pub(crate) fn searching<T>(limits: Limits, work: impl FnOnce(&Limits) -> T) -> T {
    let line = ProgressLine::spinner(true);
    let describe = |progress: &Progress| {
        let (states, memory) = (HumanCount(progress.states), BinaryBytes(progress.memory));
        format!("searching: {} moves deep, {states} states, {memory}", progress.depth)
    };
    work(&limits.on_progress(move |progress| {
        line.update(|| (0.0, describe(progress)));
        ControlFlow::Continue(())
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace_or_is_left_out() {
        let left = |done| time_left(done, Duration::from_secs(10));
        assert_eq!(left(0.25), "  30s left");
        assert_eq!(left(1e-12), "  more than a year left");
        assert_eq!([left(0.0), left(f64::NAN)], ["", ""]);
    }
}
