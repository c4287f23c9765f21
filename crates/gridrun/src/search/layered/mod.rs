//! Breadth-first search on blocks, with a *layer* for each number of doors entered. It takes door
//! budgets, and dashes in eight directions. With no budget there is one layer.
//!
//! A cell is skipped if it was reached as early in a lower layer. A dash moves all of a block's lines a step at a
//! time, and hands those that enter a door to the next layer. Cells far from an end are in many layers, so dashes
//! with no hazard run from both ends in turn. It takes O(*nB*) time for a budget of *B*.

mod fan;
mod layers;
mod lines;
mod steps;

use std::ops::ControlFlow;

use self::layers::Layers;
use super::arrivals::{Arrivals, Extent};
use super::backtrack::stop_at_first_goal;
use super::{Ending, Found, Job};
use crate::Cell;
use crate::bits::{CellSet, Lanes, Scratch, Trail};
use crate::error::Result;
use crate::memory::MemoryLimit;
use crate::unstable::Search;

/// Up to this budget, layers take about as much memory as going cell by cell does.
const THRIFTY_BUDGET: u32 = 32;
/// A larger one is taken only for dashes, only so far, and only if its layers fit in so many bytes.
const LARGEST_BUDGET: u32 = 1024;
const SMALL_LAYERS: usize = 64 << 20;

/// Whether the budget suits it, also from both ends.
pub fn has_room(scratch: &Scratch, job: Job<'_>, budget: u32) -> bool {
    let (sets, fronts) = Layers::needs(Some(budget.min(LARGEST_BUDGET)));
    let bytes_per_block = (2 * sets + 1) * size_of::<Lanes>() + 2 * fronts * size_of::<u32>();
    let is_small =
        budget <= LARGEST_BUDGET && job.layout.blocks() <= SMALL_LAYERS / bytes_per_block;
    let fits = scratch.limit.admit(job.layout.blocks(), bytes_per_block);
    (budget <= THRIFTY_BUDGET || (job.dash > 1 && is_small)) && fits.is_ok()
}

pub(super) fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    trace: bool,
) -> Result<Ending> {
    scratch.searches.add(Search::Layered);
    let (backend, (sets, fronts)) = (scratch.backend, Layers::needs(budget));
    let lent = scratch.lend(job.layout, sets + 1, fronts)?;
    let (sets, goals) = lent.sets.split_at_mut(sets);
    let goals = &mut goals[0];
    job.add_goals_to(goals);
    let mut layers = Layers::new(backend, job, sets, lent.fronts)?;
    loop {
        if trace {
            layers.record_in(lent.trail)?;
        }
        if layers
            .reached()
            .any(|(_, block, lanes)| goals.meets(block, lanes))
        {
            break;
        }
        if let ControlFlow::Break(extent) = layers.advance(&mut |_, _| ()) {
            return Ok(without_route(extent));
        }
    }
    let cells = match trace {
        true => layers.route_to(goals, lent.trail)?,
        false => Vec::new(),
    };
    let moves = layers.tick;
    Ok(Ending::Answer(Some(Found { moves, cells })))
}

/// For a job that is as good backwards. The farther a search gets, the more layers each cell has, so
/// two halves are cheaper than the whole.
pub(super) fn search_from_both_ends(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    trace: bool,
) -> Result<Ending> {
    scratch.searches.add(Search::LayeredFromBothEnds);
    let (backend, limit) = (scratch.backend, scratch.limit);
    let (set_count, front_count) = Layers::needs(Some(budget));
    let lent = scratch.lend(job.layout, 2 * set_count + 1, 2 * front_count)?;
    let (forward_sets, other_sets) = lent.sets.split_at_mut(set_count);
    let (backward_sets, spare) = other_sets.split_at_mut(set_count);
    let (forward_fronts, backward_fronts) = lent.fronts.split_at_mut(front_count);
    let backward_trail = &mut Trail::default();
    backward_trail.restart(limit);
    let forward = Layers::new(backend, job, forward_sets, forward_fronts)?;
    let backward = Layers::new(
        backend,
        job.reversed(job.listed_goals),
        backward_sets,
        backward_fronts,
    )?;
    let mut ends = [(forward, lent.trail), (backward, backward_trail)];
    let meeting = match meet(&mut ends, trace)? {
        Ok(cell) => cell,
        Err(extent) => return Ok(without_route(extent)),
    };
    let moves = ends.iter().map(|(layers, _)| layers.tick).sum();
    let cells = match trace {
        true => route_through(meeting, &mut ends, &mut spare[0])?,
        false => Vec::new(),
    };
    Ok(Ending::Answer(Some(Found { moves, cells })))
}

/// The search from the starts and the one from the goals, each with its trail.
type Ends<'a> = [(Layers<'a>, &'a mut Trail); 2];

/// Advances the narrower end until the two share a cell, or until one can go no farther.
fn meet(ends: &mut Ends<'_>, trace: bool) -> Result<Result<Cell, Extent>> {
    let [mut active, mut waiting] = ends.each_mut();
    if trace {
        waiting.0.record_in(waiting.1)?;
    }
    loop {
        if trace {
            active.0.record_in(active.1)?;
        }
        if let Some(cell) = active.0.meeting_with(&waiting.0) {
            return Ok(Ok(cell));
        }
        if waiting.0.width() < active.0.width() {
            std::mem::swap(&mut active, &mut waiting);
        }
        if let ControlFlow::Break(extent) = active.0.advance(&mut |_, _| ()) {
            return Ok(Err(extent));
        }
    }
}

fn route_through(meeting: Cell, ends: &mut Ends<'_>, marked: &mut CellSet) -> Result<Vec<Cell>> {
    let job = ends[0].0.job;
    marked.add_cell(job.layout, meeting);
    let [from_start, from_goal] = ends
        .each_mut()
        .map(|(layers, trail)| layers.route_to(marked, trail));
    let mut cells = from_start?;
    MemoryLimit::NONE.extend(&mut cells, from_goal?.into_iter().rev().skip(1))?;
    marked.clear();
    job.add_goals_to(marked);
    stop_at_first_goal(&mut cells, |cell| marked.has(job.layout, cell));
    Ok(cells)
}

/// Reports every cell that the runner can reach, up to `last_tick`. Goals do not stop it.
pub(super) fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    scratch.searches.add(Search::Layered);
    let (backend, (sets, fronts)) = (scratch.backend, Layers::needs(budget));
    let lent = scratch.lend(job.layout, sets, fronts)?;
    let mut layers = Layers::new(backend, job, lent.sets, lent.fronts)?;
    for (_, block, lanes) in layers.reached() {
        arrivals.in_block(block, lanes, 0);
    }
    for tick in 1..=last_tick {
        if let ControlFlow::Break(extent) =
            layers.advance(&mut |block, lanes| arrivals.in_block(block, lanes, tick))
        {
            return Ok(extent);
        }
    }
    Ok(Extent::CutOff)
}

fn without_route(extent: Extent) -> Ending {
    match extent {
        Extent::GivenUp => Ending::GivenUp,
        _ => Ending::Answer(None),
    }
}
