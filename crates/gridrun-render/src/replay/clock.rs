//! A replay is played in ticks, and drawn by time. A tick is a move, or where cost counts a round
//! stretch of time.

use gridrun_formats::{Text, text};
use gridrun_questions::rounded;
use serde::Serialize;

use crate::colours::{Ratio, WHOLE};
use crate::number;

// How many ticks a replay by cost aims for.
const TICKS_PER_MOVE: usize = 2;
const FEWEST_TICKS: usize = 20;
const MOST_TICKS: usize = 1000;

/// Times a power of ten.
const ROUND_FACTORS: [f64; 3] = [1.0, 2.0, 5.0];
/// A double has no more.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    pub start: f64,
    pub end: f64,
    pub last_tick: u64,
    /// The time from one tick to the next. The last may be shorter.
    step: f64,
    /// The significant digits that tell ticks apart.
    digits: usize,
    /// What a counter calls its reading.
    #[serde(skip)]
    noun: &'static str,
}

impl Clock {
    pub fn by_move(start: f64, end: f64) -> Self {
        Self::new(start, end, 1.0, "tick")
    }

    /// `arrivals` are a route's times.
    pub fn by_cost(start: f64, end: f64, arrivals: &[f64]) -> Self {
        let duration = end - start;
        let is_whole = arrivals
            .iter()
            .chain([&end])
            .all(|time| time.fract() == 0.0);
        let step = if is_whole {
            round_up((duration / MOST_TICKS as f64).max(1.0))
        } else {
            let ticks = (TICKS_PER_MOVE * arrivals.len()).clamp(FEWEST_TICKS, MOST_TICKS);
            round_up((duration / ticks as f64).max(f64::MIN_POSITIVE))
        };
        Self::new(start, end, step, "time")
    }

    fn new(start: f64, end: f64, step: f64, noun: &'static str) -> Self {
        let duration = end - start;
        // A late start takes up leading digits that never change.
        let fixed_digits = (end / duration).log10() as usize;
        Self {
            start,
            end,
            last_tick: (duration / step).ceil() as u64,
            step,
            digits: MOST_DIGITS.min(fixed_digits.saturating_add(number::USUAL_DIGITS)),
            noun,
        }
    }

    pub fn time_at(&self, tick: u64) -> f64 {
        if tick == self.last_tick {
            self.end
        } else {
            self.start + tick as f64 * self.step
        }
    }

    /// The times of an animation's frames: evenly spread, with the first and the last among them.
    pub fn frame_times(&self, most_frames: u64) -> Vec<f64> {
        let intervals = self.last_tick.min(most_frames - 1);
        let ticks = (0..=intervals).map(|frame| frame * self.last_tick / intervals.max(1));
        ticks.map(|tick| self.time_at(tick)).collect()
    }

    /// How far through the replay a time lies.
    pub fn progress(&self, time: f64) -> Ratio {
        let scaled = (time - self.start) * f64::from(WHOLE);
        // The cast saturates.
        (scaled / (self.end - self.start)) as Ratio
    }

    /// A time for a tile, which has little room.
    pub fn label(&self, time: f64) -> String {
        rounded(time, self.digits - 1)
    }

    pub fn counter(&self, time: f64) -> Text {
        let [now, end] = [time, self.end].map(|time| rounded(time, self.digits));
        let noun = self.noun;
        text!("{noun} {now} of {end}", "시각 {now} / {end}")
    }
}

/// The least round number that is no smaller.
fn round_up(value: f64) -> f64 {
    let power = 10f64.powf(value.log10().floor());
    let mut candidates = ROUND_FACTORS.into_iter().map(|factor| factor * power);
    let found = candidates.find(|&candidate| candidate >= value);
    found.unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counters(start: f64, end: f64) -> Vec<String> {
        let clock = Clock::by_cost(start, end, &[start, end]);
        let times = clock.frame_times(u64::from(u32::MAX));
        times
            .into_iter()
            .map(|time| clock.counter(time).english)
            .collect()
    }

    #[test]
    fn ticks_are_few_and_round_at_any_size() {
        assert_eq!(counters(7.0, 7.0), ["time 7 of 7"]);
        assert_eq!(counters(7.0, 9.0)[1], "time 8 of 9");
        assert_eq!(counters(0.0, 9.25)[1], "time 0.5 of 9.25");
        assert_eq!(counters(0.0, 3e-9)[1], "time 2e-10 of 3e-9");
        assert_eq!(counters(0.0, 3e9).len(), 601);
        let late = counters(4e9, 4e9 + 0.25);
        assert_eq!(late[1], "time 4000000000.02 of 4000000000.25");
    }
}
