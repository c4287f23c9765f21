use super::Job;
use super::wave::Wave;
use crate::bits::{CellSet, Front};
use crate::machine::Backend;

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
            wave.seen.add_cells(job.layout, job.goals);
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

    /// Adds to `closed` the cells that have flooded by `tick`, and returns the blocks visited.
    #[inline]
    pub fn flood_until(&mut self, tick: u64, closed: &mut CellSet) -> usize {
        let mut visits = 0;
        while !self.wave.front.is_empty() && self.job.timetable.tick_of(self.steps) <= tick {
            visits += self.wave.front.len();
            self.wave.close_front_in(closed);
            self.spread();
        }
        visits
    }
}
