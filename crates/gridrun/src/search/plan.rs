//! Picks the fastest search that is exact for a query.

use super::{Ending, Found, Job, detour, labels, leap, race, rooms};
use crate::Minimize;
use crate::bits::Scratch;
use crate::error::Result;

/// The best route, with its cells if `trace` is set.
pub fn best(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    minimize: Minimize,
    trace: bool,
) -> Result<Option<Found>> {
    match (minimize, max_doors) {
        _ if !job.has_doors() => fewest_moves(scratch, job, trace),
        (Minimize::Doors, _) => fewest_doors(scratch, job, max_doors.unwrap_or(u32::MAX), trace),
        (Minimize::Moves, Some(budget)) => within_budget(scratch, job, budget, trace),
        (Minimize::Moves, None) => fewest_moves(scratch, job, trace),
    }
}

/// Doors cost nothing here.
fn fewest_moves(scratch: &mut Scratch, job: Job<'_>, trace: bool) -> Result<Option<Found>> {
    if is_reversible(job) {
        return reversed(job, |job| fewest_moves(scratch, job, trace));
    }
    // Whoever comes to a cell first keeps it, but only if both play by the same rules.
    let is_even_race = job.sources.is_empty() || (job.clock.is_level() && !job.has_doors());
    let is_classic = job.walks() && job.goals.len() == 1 && is_even_race;
    let ending = if is_classic && !hazard_leads(job) {
        detour::search(scratch, job, 0, trace)?
    } else {
        race::search(scratch, job, is_classic, trace)?
    };
    match ending {
        Ending::Answer(found) => Ok(found),
        Ending::TooThin => leap::search(scratch, job, trace),
    }
}

fn within_budget(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    trace: bool,
) -> Result<Option<Found>> {
    if budget == 0 {
        return fewest_moves(scratch, job.with_doors_shut(), trace);
    }
    if is_reversible(job) {
        return reversed(job, |job| within_budget(scratch, job, budget, trace));
    }
    if job.walks()
        && job.goals.len() == 1
        && job.sources.is_empty()
        && detour::has_room(scratch, job, budget)
        && let Ending::Answer(found) = detour::search(scratch, job, budget as usize, trace)?
    {
        return Ok(found);
    }
    match fewest_moves(scratch, job, true)? {
        Some(found) if job.doors_along(&found.cells) > budget => {
            labels::search(scratch, job, budget)
        }
        unlimited => Ok(unlimited),
    }
}

fn fewest_doors(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    trace: bool,
) -> Result<Option<Found>> {
    let Some(mut least) = rooms::doors_between(scratch, job, budget)? else {
        return Ok(None);
    };
    let thriftiest = within_budget(scratch, job, least, trace)?;
    if thriftiest.is_some() {
        return Ok(thriftiest);
    }
    // The hazard closes that way. More doors never hurt, so search for the smallest budget that
    // works: upwards in growing strides, as small budgets are cheap, and then by halves.
    let Some(mut best) = within_budget(scratch, job, budget, true)? else {
        return Ok(None);
    };
    let (mut enough, mut stride) = (job.doors_along(&best.cells), 1u32);
    while least + 1 < enough {
        let trial = least + stride.min((enough - least) / 2);
        match within_budget(scratch, job, trial, true)? {
            Some(found) => (enough, best) = (job.doors_along(&found.cells), found),
            None => (least, stride) = (trial, stride.saturating_mul(2)),
        }
    }
    Ok(Some(best))
}

/// With no clock a route is as good backwards, and one goal is something to aim at.
fn is_reversible(job: Job<'_>) -> bool {
    job.walks() && job.sources.is_empty() && job.starts.len() == 1 && job.goals.len() > 1
}

fn reversed<'a>(
    job: Job<'a>,
    search: impl FnOnce(Job<'a>) -> Result<Option<Found>>,
) -> Result<Option<Found>> {
    let mut found = search(Job {
        starts: job.goals,
        goals: job.starts,
        ..job
    })?;
    found.iter_mut().for_each(|found| found.cells.reverse());
    Ok(found)
}

/// Aiming at the goal would then flood far and wide before the runner's first step, while a race
/// by ticks ends as soon as the runner is cut off.
fn hazard_leads(job: Job<'_>) -> bool {
    let nearest =
        |cells: &[crate::Cell]| cells.iter().map(|cell| cell.manhattan(job.goals[0])).min();
    nearest(job.sources).is_some_and(|source| Some(source) < nearest(job.starts))
}
