//! The runner against the hazard, tick by tick: any starts, goals, speed and delay.

use super::aim::{Aim, Scout};
use super::gauge::Gauge;
use super::hazard::Hazard;
use super::wave::Wave;
use super::{Ending, Found, Job, labels, unwind};
use crate::Cell;
use crate::bits::{Front, Lanes, Marks, Scratch};
use crate::error::Result;

/// Doors cost nothing here. With `may_leap`, a thin front ends the search.
pub(super) fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    may_leap: bool,
    trace: bool,
) -> Result<Ending> {
    if !fits(job) {
        return labels::search_free(scratch, job).map(Ending::Answer);
    }
    let aim = Aim::new(job);
    let mut scout = Scout::new(aim);
    let scouted = match run(scratch, job, may_leap, trace, |_, front| {
        scout.narrow(front)
    })? {
        Ending::Answer(found) if scout.has_dropped => found,
        whole => return Ok(whole),
    };
    let Some(bound) = scouted.as_ref().map(|found| found.moves) else {
        return run(scratch, job, may_leap, trace, |_, _| ());
    };
    if bound == aim.least_moves() {
        return Ok(Ending::Answer(scouted));
    }
    Ok(
        match run(scratch, job, may_leap, trace, |tick, front| {
            aim.prune(tick, bound, front)
        })? {
            Ending::Answer(Some(found)) if found.moves <= bound => Ending::Answer(Some(found)),
            Ending::Answer(_) => Ending::Answer(scouted),
            Ending::TooThin => Ending::TooThin,
        },
    )
}

/// Whether a wave can make the job's moves.
pub fn fits(job: Job<'_>) -> bool {
    job.dash == 1 || !job.diagonal
}

/// Calls `visit` with every cell that the runner can reach, and its tick. Goals do not stop it.
pub fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    mut visit: impl FnMut(usize, &Lanes, u64),
) -> Result<()> {
    let backend = scratch.backend;
    let ([closed, flooded], fronts, _) = scratch.lend_arrays::<2, 4>(job.layout)?;
    let (ours, theirs) = halves(fronts);
    let mut hazard = Hazard::new(backend, job, flooded, theirs);
    let mut runner = Wave::new(backend, job.layout, closed, ours);
    runner.seed(job.starts);
    let mut tick = 0;
    while !runner.front.is_empty() {
        runner
            .front
            .iter()
            .for_each(|(block, lanes)| visit(block, lanes, tick));
        tick += 1;
        hazard.flood_until(tick, runner.seen);
        runner.advance(job);
    }
    Ok(())
}

fn run(
    scratch: &mut Scratch,
    job: Job<'_>,
    may_leap: bool,
    trace: bool,
    mut trim: impl FnMut(u64, &mut Front),
) -> Result<Ending> {
    let backend = scratch.backend;
    let ([closed, flooded, goals], fronts, trail) = scratch.lend_arrays::<3, 4>(job.layout)?;
    let (ours, theirs) = halves(fronts);
    job.goals
        .iter()
        .for_each(|&goal| goals.add_cell(job.layout, goal));
    let mut hazard = Hazard::new(backend, job, flooded, theirs);
    let mut runner = Wave::new(backend, job.layout, closed, ours);
    runner.seed(job.starts);
    let (mut gauge, mut tick) = (Gauge::new(), 0);
    let goal = loop {
        if trace {
            trail.begin_stage(tick)?;
            runner
                .front
                .iter()
                .try_for_each(|(block, lanes)| trail.record(block, lanes))?;
        }
        if let Some(goal) = goal_reached(job, &runner, goals) {
            break goal;
        }
        trim(tick, runner.front);
        if runner.front.is_empty() {
            return Ok(Ending::Answer(None));
        }
        tick += 1;
        let visits = runner.front.len() + hazard.flood_until(tick, runner.seen);
        if may_leap && gauge.is_thin(visits, runner.seen) {
            return Ok(Ending::TooThin);
        }
        runner.advance(job);
    };
    let mut cells = if trace {
        unwind::race(job, goal, [closed, flooded], trail)
    } else {
        Vec::new()
    };
    if let [.., from, end] = &mut cells[..] {
        *end = from
            .line_to(*end)
            .find(|&cell| goals.has(job.layout, cell))
            .unwrap_or(*end);
    }
    Ok(Ending::Answer(Some(Found { moves: tick, cells })))
}

#[inline]
fn goal_reached(job: Job<'_>, runner: &Wave<'_>, goals: &Marks) -> Option<Cell> {
    if let [goal] = *job.goals {
        // Goals never flood, so only the runner closes one.
        return runner.seen.has(job.layout, goal).then_some(goal);
    }
    runner
        .front
        .iter()
        .find_map(|(block, lanes)| goals.first_among(job.layout, block, lanes))
}

fn halves(fronts: &mut [Front; 4]) -> (&mut [Front; 2], &mut [Front; 2]) {
    let (first, second) = fronts.as_chunks_mut().0.split_at_mut(1);
    (&mut first[0], &mut second[0])
}
