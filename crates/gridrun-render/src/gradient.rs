//! Which colour stands for which value of a field.

use serde::Serialize;

use crate::colours::{self, Rgb};

/// Of more values, an even sample places the stops.
const MOST_SAMPLES: usize = 1 << 16;
const QUARTERS: usize = 4;
/// If a quarter of the values lies in less of the range than this, an even scale would hide it.
const NARROWEST_QUARTER: f64 = 0.02;

/// Stops and colours are each spread evenly from one end to the other.
#[derive(Serialize)]
pub struct Gradient {
    /// Rising: the two ends, and for lopsided values the quartiles between them.
    pub stops: Vec<f64>,
    pub colours: &'static [Rgb],
}

impl Gradient {
    /// For the finite ones among `values`; `None` if there are none.
    pub fn fit(values: impl Iterator<Item = f64> + Clone, colours: &'static [Rgb]) -> Option<Self> {
        let values = values.filter(|value| value.is_finite());
        let least = values.clone().reduce(f64::min)?;
        let largest = values.clone().reduce(f64::max)?;
        // An odd stride does not keep to a few columns of a map whose width is a power of two.
        let stride = (values.clone().count() / MOST_SAMPLES) | 1;
        let sample = distinct(values.step_by(stride).chain([least, largest]));

        let last = sample.len() - 1;
        let mut stops = distinct((0..=QUARTERS).map(|quarter| sample[quarter * last / QUARTERS]));
        let narrowest = NARROWEST_QUARTER * (largest - least);
        if stops.windows(2).all(|ends| ends[1] - ends[0] >= narrowest) {
            stops = distinct([least, largest].into_iter());
        }
        Some(Self { stops, colours })
    }

    /// From 0 at the first stop to 1 at the last.
    pub fn position(&self, value: f64) -> f64 {
        let above = self.stops.partition_point(|&stop| stop < value);
        let Some(below) = above.checked_sub(1) else {
            return 0.0;
        };
        let Some(&high) = self.stops.get(above) else {
            return 1.0;
        };
        let low = self.stops[below];
        let within = (value - low) / (high - low);
        (below as f64 + within) / (self.stops.len() - 1) as f64
    }
}

/// Time to spare diverges at the time of leaving.
pub struct SpareGradients {
    pub trapped: Option<Gradient>,
    pub in_time: Option<Gradient>,
}

impl SpareGradients {
    pub fn fit(values: &[f64], leaving: f64) -> Self {
        let trapped = values.iter().copied().filter(|&spare| spare <= leaving);
        let in_time = values.iter().copied().filter(|&spare| spare > leaving);
        Self {
            trapped: Gradient::fit(trapped, &colours::TRAPPED_RAMP),
            in_time: Gradient::fit(in_time, &colours::IN_TIME_RAMP),
        }
    }
}

/// Each value once, rising.
pub fn distinct(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    values.dedup();
    values
}
