use super::Job;
use super::claim::{Flanks, Gait};
use super::wave::Wave;
use super::wet::Wet;
use crate::Cell;
use crate::bits::{CellSet, Front, Plane, Tally, Trail};
use crate::error::Result;
use crate::machine::Backend;
use crate::memory::collect;

/// The hazard, spread only as far as the runner's tick.
pub struct Hazard<'a> {
    job: Job<'a>,
    pub wave: Wave<'a>,
    /// The front's distance from the sources.
    pub steps: u64,
    /// Kept only where diagonal steps have to know it.
    pub wet: Option<Wet<'a>>,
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
            job.with_havens_as_goals().add_goals_to(wave.seen);
            wave.seed(job.sources);
        }
        Self {
            job,
            wave,
            steps: 0,
            wet: None,
        }
    }

    /// Keeps track of the wet cells in this set and front, if the job's diagonal steps mind them.
    pub fn with_wet(self, cells: &'a mut CellSet, newest: &'a mut Front) -> Self {
        let is_needed = self.job.keeps_corners() && self.job.has_hazard();
        let wet = is_needed.then(|| Wet::new(cells, newest));
        Self { wet, ..self }
    }

    #[inline]
    pub fn wet_cells(&self) -> Option<&Plane> {
        self.wet.as_ref().map(|wet| &**wet.cells)
    }

    /// Adds this tick's flood to the trail, if the wet cells are kept.
    #[inline]
    pub fn record_in(&mut self, trail: &mut Trail, tick: u64) -> Result<()> {
        match &mut self.wet {
            Some(wet) => wet.record_in(trail, tick),
            None => Ok(()),
        }
    }

    pub fn spread(&mut self) {
        let open = self.job.floodable;
        match self.job.spreading {
            None => self.wave.step(open),
            Some(spreading) => {
                let gait = Gait {
                    open,
                    diagonal: spreading.diagonal,
                    flanks: spreading.flanks.as_ref().map(Flanks::dry),
                };
                self.wave.step_by(gait, spreading.fences);
            }
        }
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
            if let Some(wet) = &mut self.wet {
                wet.add(self.wave.front);
            }
            self.spread();
        }
    }
}
