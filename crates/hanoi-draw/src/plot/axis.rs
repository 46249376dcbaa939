//! A linear axis with round ticks.

use crate::words::grouped;

/// From here on, a tick is written as `2.5e9`.
const MANY: f64 = 1e9;

/// Maps whole numbers from `low` to `high` onto pixels from `from` to `to`.
pub struct Axis {
    low: f64,
    pub high: f64,
    from: f64,
    to: f64,
    step: f64,
}

impl Axis {
    /// An axis for these values, with at most about `ticks` ticks.
    pub fn new([low, high]: [f64; 2], [from, to]: [f64; 2], ticks: f64) -> Self {
        let high = high.max(low + 1.0);
        let rough = ((high - low) / ticks).max(1.0);
        let power = 10_f64.powi(rough.log10() as i32);
        let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough);
        Self { low, high, from, to, step: step.unwrap_or(10.0) * power }
    }

    /// Extends both ends to a tick.
    pub fn rounded(self) -> Self {
        let low = (self.low / self.step).floor() * self.step;
        Self { low, high: (self.high / self.step).ceil() * self.step, ..self }
    }

    pub fn pixel(&self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    /// The pixel and the label of each tick.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let (first, last) =
            ((self.low / self.step).round(), (self.high / self.step + 1e-9).floor());
        let values = (first as i64..=last as i64).map(|tick| tick as f64 * self.step);
        values.map(|value| (self.pixel(value), self.label(value)))
    }

    fn label(&self, value: f64) -> String {
        let sign = if value < 0.0 { "−" } else { "" };
        if self.step < MANY || value == 0.0 {
            format!("{sign}{}", grouped(value.abs()))
        } else {
            format!("{sign}{:.1e}", value.abs())
        }
    }
}
