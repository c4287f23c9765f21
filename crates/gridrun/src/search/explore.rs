//! Picks the fastest search that is exact for all cells at once. No search picks another.

use super::arrivals::{Arrivals, Extent, Reach};
use super::zero_one_bfs::{self, FloorPlan};
use super::{Job, bfs, label_setting, layered};
use crate::bits::{Block, CellSet, Lanes, Scratch};
use crate::error::Result;

/// Reports each cell that the runner can reach with its fewest moves, if those are at most `most_moves`.
pub fn moves_to_each_cell(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    most_moves: u64,
    arrivals: &mut impl Arrivals,
) -> Result<()> {
    let job = match max_doors {
        Some(0) => job.with_doors_shut(),
        _ => job,
    };
    match max_doors.filter(|&budget| job.has_more_doors_than(budget)) {
        Some(budget) => within_budget(scratch, job, budget, most_moves, arrivals),
        None => doors_free(scratch, job, most_moves, arrivals).map(drop),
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

/// Adds to `cells` all that the runner can reach.
pub fn reachable_cells(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    cells: &mut CellSet,
) -> Result<()> {
    if job.has_hazard() {
        let reach = &mut Reach(job.layout, cells);
        return moves_to_each_cell(scratch, job, max_doors, u64::MAX, reach);
    }
    // With no hazard, only the doors decide.
    let floor_plan = FloorPlan::under(job, max_doors);
    let most = max_doors.unwrap_or(0);
    zero_one_bfs::explore(scratch, floor_plan, job.starts, most, |block, lanes, _| {
        cells.add(block, Block::plain(lanes))
    })
}

fn doors_free(
    scratch: &mut Scratch,
    job: Job<'_>,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    if job.moves_as_a_wave() {
        return bfs::explore(scratch, job, last_tick, arrivals);
    }
    match layered::explore(scratch, job, None, last_tick, arrivals)? {
        Extent::GivenUp => label_setting::explore(scratch, job, None, last_tick, arrivals),
        extent => Ok(extent),
    }
}

/// It tries the searches in order of their cost, so a budget that never binds costs little.
fn within_budget(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<()> {
    // So few moves cannot pass more doors than the budget has.
    let safe_ticks = u64::from(budget / job.dash).min(last_tick);
    let extent = doors_free(scratch, job, safe_ticks, arrivals)?;
    if extent == Extent::Whole || safe_ticks == last_tick {
        return Ok(());
    }
    let mut extent =
        label_setting::explore_unless_bound(scratch, job, budget, last_tick, arrivals)?;
    if extent == Extent::GivenUp && layered::has_room(scratch, job, budget) {
        arrivals.start_again();
        extent = layered::explore(scratch, job, Some(budget), last_tick, arrivals)?;
    }
    if extent != Extent::GivenUp {
        return Ok(());
    }
    label_setting::explore(scratch, job, Some(budget), last_tick, arrivals).map(drop)
}
