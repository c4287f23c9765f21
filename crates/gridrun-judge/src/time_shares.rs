//! How the budget is shared out. Every moment is a reading of the submission's clock.

use std::time::Duration;

/// A phase that starts late still gets this fraction of the budget.
const LEAST_PHASE_DIVISOR: u32 = 16;

/// Shrinking gets the time of this many runs, within the two bounds.
const SHRINK_RUNS: u32 = 200;
const SHORTEST_SHRINK: Duration = Duration::from_millis(1500);
const LONGEST_SHRINK: Duration = Duration::from_secs(12);
/// It ends once this much of the budget is spent, but a late start still leaves it the least share.
const SHRINK_END_PERCENT: u32 = 70;
const LEAST_SHRINK_PERCENT: u32 = 10;

const EXPLAIN_PERCENT: u32 = 20;

pub struct TimeShares {
    start: Duration,
    budget: Duration,
}

impl TimeShares {
    pub fn new(start: Duration, budget: Duration) -> Self {
        Self { start, budget }
    }

    /// For a phase that is to end when this much of the budget is spent.
    pub fn end_of_phase(&self, now: Duration, percent: u32) -> Duration {
        let planned = self.start + self.share(percent);
        planned.max(now + self.budget / LEAST_PHASE_DIVISOR)
    }

    pub fn end_of_shrinking(&self, now: Duration, quickest_run: Duration) -> Duration {
        let wanted = quickest_run.saturating_mul(SHRINK_RUNS);
        let wanted = wanted.clamp(SHORTEST_SHRINK, LONGEST_SHRINK);
        let planned = self.start + self.share(SHRINK_END_PERCENT);
        let latest = planned.max(now + self.share(LEAST_SHRINK_PERCENT));
        latest.min(now + wanted)
    }

    pub fn end_of_explaining(&self, now: Duration) -> Duration {
        now + self.share(EXPLAIN_PERCENT)
    }

    fn share(&self, percent: u32) -> Duration {
        self.budget * percent / 100
    }
}
