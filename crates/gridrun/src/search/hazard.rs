use super::Job;
use super::wave::Wave;
use crate::Cell;
use crate::bits::{CellSet, Front, Tally};
use crate::error::Result;
use crate::machine::Backend;
use crate::memory::collect;

/// The hazard, spread only as far as the runner's tick.
pub struct Hazard<'a> {
    job: Job<'a>,
    pub wave: Wave<'a>,
    /// The front's distance from the sources.
    pub steps: u64,
}

impl<'a> Hazard<'a> {
    pub fn new(
        backend: Backend,
        job: Job<'a>,
        seen: &'a mut CellSet,
        fronts: &'a mut [Front; 2],
    ) -> Self {
        let mut wave = Wave::new(backend, job.layout, seen, fronts);
        if job.has_hazard() {
            // Goals never flood.
            job.add_goals_to(wave.seen);
            wave.seed(job.sources);
        }
        Self {
            job,
            wave,
            steps: 0,
        }
    }

    pub fn spread(&mut self) {
        self.wave.step(self.job.floor);
        self.steps += 1;
    }

    /// Gives the front's cells their steps from the sources.
    pub fn tally_front(&self, tally: &mut Tally) {
        for (block, lanes) in self.wave.front.iter() {
            tally.put(block, lanes, self.steps as u32);
        }
    }

    /// The starts that are still dry at the start time. All that is not goes into `closed`.
    pub fn dry_starts(&mut self, closed: &mut CellSet) -> Result<Vec<Cell>> {
        self.flood_until(0, closed);
        let is_dry = |start: &&Cell| !closed.has(self.job.layout, **start);
        collect(self.job.starts.iter().filter(is_dry).copied())
    }

    /// Adds to `closed` the cells that have flooded `tick` ticks after the start time, and returns the blocks visited.
    #[inline]
    pub fn flood_until(&mut self, tick: u64, closed: &mut CellSet) -> usize {
        let mut visits = 0;
        self.spread_until(tick, |wave| {
            visits += wave.front.len();
            wave.close_front_in(closed);
        });
        visits
    }

    /// Shows `close` each front that has flooded `tick` ticks after the start time, once.
    #[inline]
    pub fn spread_until(&mut self, tick: u64, mut close: impl FnMut(&Wave<'_>)) {
        let tick = tick + u64::from(self.job.start_time);
        while !self.wave.front.is_empty() && self.job.timetable.tick_of(self.steps) <= tick {
            close(&self.wave);
            self.spread();
        }
    }
}
