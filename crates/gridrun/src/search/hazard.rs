use super::Job;
use super::wave::Wave;
use crate::bits::{Front, Marks};
use crate::machine::Backend;

/// The hazard, spread only as far as the runner's clock has come.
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
        seen: &'a mut Marks,
        fronts: &'a mut [Front; 2],
    ) -> Self {
        let mut wave = Wave::new(backend, job.layout, seen, fronts);
        if !job.sources.is_empty() {
            job.goals
                .iter()
                .for_each(|&goal| wave.seen.add_cell(job.layout, goal));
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
    pub fn flood_until(&mut self, tick: u64, closed: &mut Marks) -> usize {
        let mut visits = 0;
        while !self.wave.front.is_empty() && self.job.clock.tick_of(self.steps) <= tick {
            visits += self.wave.front.len();
            self.wave.close_front_in(closed);
            self.spread();
        }
        visits
    }
}
