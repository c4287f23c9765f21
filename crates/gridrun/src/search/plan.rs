//! Picks the fastest search that is exact for a query. No search picks another.

use super::zero_one_bfs::{self, FloorPlan};
use super::{Ending, Found, Job, bfs, hadlock, label_setting, window_bfs};
use crate::bits::{Lanes, Scratch};
use crate::error::Result;
use crate::{Cell, Minimize};

/// The best route, with its cells if `trace` is set.
pub fn best(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    minimize: Minimize,
    trace: bool,
) -> Result<Option<Found>> {
    debug_assert_ne!(minimize, Minimize::Cost);
    match (minimize, max_doors) {
        _ if !job.has_doors() => fewest_moves(scratch, job, trace),
        (Minimize::Doors, _) => fewest_doors(scratch, job, max_doors.unwrap_or(u32::MAX), trace),
        (_, Some(budget)) => within_budget(scratch, job, budget, trace),
        (_, None) => fewest_moves(scratch, job, trace),
    }
}

/// Shows `visit` each cell that the runner can reach, once: in a block, with its fewest moves, if
/// those are at most `most_moves`.
pub fn moves_to_each_cell(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    most_moves: u64,
    visit: impl FnMut(usize, &Lanes, u64),
) -> Result<()> {
    let job = match max_doors {
        Some(0) => job.with_doors_shut(),
        _ => job,
    };
    let budget = max_doors.filter(|_| job.has_doors());
    if budget.is_none() && moves_as_a_wave(job) {
        bfs::explore(scratch, job, most_moves, visit)
    } else {
        label_setting::explore(scratch, job, budget, most_moves, visit)
    }
}

/// Shows `visit` each cell that can be walked to, once: in a block, with its fewest doors.
pub fn doors_to_each_cell(
    scratch: &mut Scratch,
    job: Job<'_>,
    visit: impl FnMut(usize, &Lanes, u32),
) -> Result<()> {
    let in_four_directions = FloorPlan {
        cuts_corners: false,
        ..job.into()
    };
    zero_one_bfs::explore(scratch, in_four_directions, job.starts, u32::MAX, visit)
}

/// Shows `visit` each cell that the runner can reach, once, in any order.
pub fn reachable_cells(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    mut visit: impl FnMut(usize, &Lanes),
) -> Result<()> {
    if job.has_hazard() {
        return moves_to_each_cell(scratch, job, max_doors, u64::MAX, |block, lanes, _| {
            visit(block, lanes)
        });
    }
    // With no hazard, only the doors decide; and with no budget, they are as good as floor.
    let mut floor_plan = FloorPlan::from(job);
    if max_doors.is_none() {
        floor_plan.floor = job.open;
    }
    let most = max_doors.unwrap_or(0);
    zero_one_bfs::explore(scratch, floor_plan, job.starts, most, |block, lanes, _| {
        visit(block, lanes)
    })
}

/// Doors are free here.
fn fewest_moves(scratch: &mut Scratch, job: Job<'_>, trace: bool) -> Result<Option<Found>> {
    let can_end_on = |goal: &Cell| job.open.has(job.layout, *goal) || job.starts.contains(goal);
    if !job.goals.iter().any(can_end_on) {
        return Ok(None);
    }
    if is_reversible(job) {
        return reversed(job, |job| fewest_moves(scratch, job, trace));
    }
    if !moves_as_a_wave(job) {
        return label_setting::search(scratch, job, None);
    }
    // Whoever comes to a cell first keeps it, but only if both play by the same rules.
    let is_even = !job.has_hazard() || (job.hazard_is_in_step() && !job.has_doors());
    let suits_windows = job.walks() && job.goals.len() == 1 && is_even;
    let ending = if suits_windows && !hazard_leads(job) {
        hadlock::search(scratch, job, 0, trace)?
    } else {
        bfs::search(scratch, job, suits_windows, trace)?
    };
    match ending {
        Ending::Answer(found) => Ok(found),
        Ending::TooThin => window_bfs::search(scratch, job, trace),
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
    let suits_hadlock = job.walks() && job.goals.len() == 1 && !job.has_hazard();
    if suits_hadlock
        && hadlock::has_room(scratch, job, budget)
        && let Ending::Answer(found) = hadlock::search(scratch, job, budget as usize, trace)?
    {
        return Ok(found);
    }
    match fewest_moves(scratch, job, true)? {
        Some(found) if job.doors_along(&found.cells) > budget => {
            label_setting::search(scratch, job, Some(budget))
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
    let Some(least) = zero_one_bfs::doors_between(scratch, job, budget)? else {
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
    let mut too_few = least;
    let mut stride = 1u32;
    loop {
        let enough = job.doors_along(&best.cells);
        if too_few + 1 >= enough {
            return Ok(Some(best));
        }
        let trial = too_few + stride.min((enough - too_few) / 2);
        match within_budget(scratch, job, trial, true)? {
            Some(found) => best = found,
            None => {
                too_few = trial;
                stride = stride.saturating_mul(2);
            }
        }
    }
}

/// A wave makes every kind of move but a diagonal dash.
fn moves_as_a_wave(job: Job<'_>) -> bool {
    job.dash == 1 || !job.diagonal
}

/// With no hazard a route is as good backwards, and one goal is something to aim at. That fails
/// for an end on a door, which counts at a goal and not at a start.
fn is_reversible(job: Job<'_>) -> bool {
    let fans_out = job.starts.len() == 1 && job.goals.len() > 1;
    let mut ends = job.starts.iter().chain(job.goals);
    job.walks() && !job.has_hazard() && fans_out && ends.all(|&end| job.floor.has(job.layout, end))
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
    if let Some(found) = &mut found {
        found.cells.reverse();
    }
    Ok(found)
}

/// Whether a source is nearer to the goal than any start. Hadlock's order would then flood far and
/// wide before the runner's first step, while a search by ticks ends once the runner is cut off.
fn hazard_leads(job: Job<'_>) -> bool {
    let nearest = |cells: &[Cell]| {
        let distances = cells.iter().map(|cell| cell.manhattan(job.goals[0]));
        distances.min().unwrap_or(u64::MAX)
    };
    nearest(job.sources) < nearest(job.starts)
}
