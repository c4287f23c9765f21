//! What a run has used so far, added up from samples.

use std::time::{Duration, Instant};

/// A program that waits uses no processor time. It may wait for this many time limits.
const WAITING_FACTOR: u32 = 3;
/// However busy the machine is, a run ends after this many time limits.
const WALL_TIME_FACTOR: u32 = 50;
/// A program has only waited if it has waited this many times as long as it has computed.
const IDLE_RATIO: u32 = 10;

/// One sample of a process and its descendants.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub processor_time: Duration,
    pub memory: u64,
    /// Whether it is at work, or would be if the machine were free.
    pub is_runnable: bool,
}

pub struct Meter {
    started: Instant,
    /// When the last sample was taken.
    wall_time: Duration,
    processor_time: Duration,
    /// Spent asleep. Queueing for a processor does not count, so a busy machine does no harm.
    waiting_time: Duration,
    peak_memory: u64,
}

impl Meter {
    /// Call it before the process starts, so that the wall time is never too short.
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            wall_time: Duration::ZERO,
            processor_time: Duration::ZERO,
            waiting_time: Duration::ZERO,
            peak_memory: 0,
        }
    }

    pub fn record(&mut self, usage: Sample) {
        self.record_at(self.started.elapsed(), usage);
    }

    fn record_at(&mut self, wall_time: Duration, usage: Sample) {
        let has_computed = usage.processor_time > self.processor_time;
        if !has_computed && !usage.is_runnable {
            self.waiting_time += wall_time.saturating_sub(self.wall_time);
        }
        self.wall_time = wall_time;
        self.processor_time = self.processor_time.max(usage.processor_time);
        self.peak_memory = self.peak_memory.max(usage.memory);
    }

    pub fn wall_time(&self) -> Duration {
        self.wall_time
    }

    /// What the time limit is held against.
    pub fn time(&self) -> Duration {
        // A runtime's helper threads can make the processor time the longer of the two.
        self.processor_time.min(self.wall_time)
    }

    pub fn peak_memory(&self) -> u64 {
        self.peak_memory
    }

    /// Whether the run has to end although its processor time is within the limit.
    pub fn is_overdue(&self, time_limit: Duration) -> bool {
        self.waiting_time > time_limit.saturating_mul(WAITING_FACTOR)
            || self.wall_time > time_limit.saturating_mul(WALL_TIME_FACTOR)
    }

    pub fn has_only_waited(&self) -> bool {
        self.waiting_time > self.processor_time * IDLE_RATIO
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// After computing for `milliseconds` in its first second, the program gets no further.
    fn stalled(milliseconds: u64, is_runnable: bool, seconds: u32) -> Meter {
        let usage = Sample {
            processor_time: Duration::from_millis(milliseconds),
            memory: 0,
            is_runnable,
        };
        let mut meter = Meter::start();
        for second in 1..=seconds {
            meter.record_at(SECOND * second, usage);
        }
        meter
    }

    #[test]
    fn queueing_for_a_processor_is_not_waiting() {
        assert!(!stalled(100, true, 20).is_overdue(SECOND));
        assert!(stalled(100, false, 5).is_overdue(SECOND));
    }

    #[test]
    fn every_run_ends_at_last() {
        assert!(stalled(100, true, WALL_TIME_FACTOR + 1).is_overdue(SECOND));
    }

    #[test]
    fn a_program_that_computed_much_has_not_only_waited() {
        assert!(stalled(100, false, 5).has_only_waited());
        assert!(!stalled(900, false, 5).has_only_waited());
    }
}
