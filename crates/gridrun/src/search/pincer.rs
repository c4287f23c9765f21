//! The number of moves, from both ends at once on two threads. There must be no hazard.
//!
//! The two waves advance in rounds, without looking at each other. Once they overlap, the last
//! round is played again from its trail, one tick at a time, to find the first touch.

use super::Job;
use super::aim::Aim;
use super::wave::Wave;
use crate::bits::{Marks, Scratch, Trail, halves};
use crate::error::{MemoryLimit, Result};
use crate::internal::Threads;

/// On a smaller map, a search is over before its threads have paid for themselves.
const FEWEST_BLOCKS: usize = 1 << 13;
/// The blocks that a wave visits in a round: about a millisecond's worth, or more on a huge map.
const SHORTEST_ROUND: usize = 1 << 14;

pub fn pays(job: Job<'_>, threads: Threads) -> bool {
    job.sources.is_empty() && job.layout.blocks() >= FEWEST_BLOCKS && threads.count() > 1
}

/// The fewest moves if they are below `bound`; otherwise `None`, or the length of some route.
/// No start may be a goal.
pub fn moves(scratch: &mut Scratch, job: Job<'_>, bound: Option<u64>) -> Result<Option<u64>> {
    let (backend, limit) = (scratch.backend, scratch.limit);
    let ([forward, backward], fronts, _) = scratch.lend_arrays(job.layout)?;
    let (ours, theirs) = halves(fronts);
    let mut sides =
        [(job, forward, ours), (Job { starts: job.goals, goals: job.starts, ..job }, backward, theirs)].map(
            |(job, seen, fronts)| {
                let mut wave = Wave::new(backend, job.layout, seen, fronts);
                wave.seed(job.starts);
                Side { job, wave, tick: 0, trail: Trail::default() }
            },
        );
    let round = SHORTEST_ROUND.max(job.layout.blocks() / 8);
    loop {
        let results = Threads(2).map(sides.iter_mut(), || (), |(), side| side.advance(round, bound, limit));
        results.into_iter().collect::<Result<()>>()?;
        let [ours, theirs] = &mut sides;
        if ours.has_entered(theirs.wave.seen) || theirs.has_entered(ours.wave.seen) {
            ours.undo_round();
            theirs.undo_round();
            return Ok(ours.redo_until_touch(theirs).or_else(|| theirs.redo_until_touch(ours)));
        }
        if ours.wave.front.is_empty() || theirs.wave.front.is_empty() {
            return Ok(None);
        }
    }
}

/// Aligned, so that the two threads write to different cache lines.
#[repr(align(128))]
struct Side<'a> {
    job: Job<'a>,
    wave: Wave<'a>,
    tick: u64,
    /// The last round, a stage for each tick.
    trail: Trail,
}

impl Side<'_> {
    fn advance(&mut self, mut visits: usize, bound: Option<u64>, limit: MemoryLimit) -> Result<()> {
        let aim = Aim::new(self.job);
        self.trail.restart(limit);
        while visits > 0 && !self.wave.front.is_empty() {
            self.wave.advance(self.job);
            self.tick += 1;
            self.trail.begin_stage(self.tick)?;
            self.wave.front.iter().try_for_each(|(block, lanes)| self.trail.record(block, lanes))?;
            bound.into_iter().for_each(|bound| aim.prune(self.tick, bound, self.wave.front));
            visits = visits.saturating_sub(self.wave.front.len());
        }
        Ok(())
    }

    fn has_entered(&self, other: &Marks) -> bool {
        self.trail.stages().any(|(_, words)| other.has_any(words))
    }

    fn undo_round(&mut self) {
        self.trail.stages().for_each(|(_, words)| self.wave.seen.toggle(words));
        self.tick -= self.trail.stage_count() as u64;
    }

    /// The waves have not met before a tick, so where it touches the other, their ticks add up.
    fn redo_until_touch(&mut self, other: &Self) -> Option<u64> {
        self.trail.stages().find_map(|(tick, words)| {
            self.wave.seen.toggle(words);
            self.tick = tick;
            other.wave.seen.has_any(words).then_some(tick + other.tick)
        })
    }
}
