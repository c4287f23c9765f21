//! Picks the fastest search that is exact for all cells at once. No search picks another.
//!
//! A field's budget seldom binds. A wave answers for as many ticks as cannot pass it. Then one label a cell shows
//! whether some best route to each cell keeps within it. Only if not are all labels needed.

use super::arrivals::{Arrivals, Extent, Reach};
use super::counting::Counting;
use super::detours::Detours;
use super::zero_one_bfs::{self, FloorPlan};
use super::{Job, bfs, label_setting, layered};
use crate::bits::{Block, CellSet, Lanes, Scratch};
use crate::error::Result;

/// Reports each cell that the runner can reach with its fewest moves, if those are at most `most_moves`.
pub fn moves_to_each_cell(
    scratch: &mut Scratch,
    counting: Counting<'_>,
    most_moves: u64,
    arrivals: &mut impl Arrivals,
) -> Result<()> {
    let (Some(job), max_doors) = (counting.plain(), counting.max_doors) else {
        return bfs::explore(
            scratch,
            counting.job,
            counting.detours,
            most_moves,
            arrivals,
        )
        .map(drop);
    };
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
    zero_one_bfs::explore(scratch, job.into(), job.starts, u32::MAX, visit)
}

/// Adds to `cells` all that the runner can reach.
pub fn reachable_cells(
    scratch: &mut Scratch,
    counting: Counting<'_>,
    cells: &mut CellSet,
) -> Result<()> {
    let Counting { job, max_doors, .. } = counting;
    if job.has_hazard() || !counting.detours.are_none() {
        let reach = &mut Reach(job.layout, cells);
        return moves_to_each_cell(scratch, counting, u64::MAX, reach);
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
        return bfs::explore(scratch, job, Detours::default(), last_tick, arrivals);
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
