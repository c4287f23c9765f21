//! Breadth-first search on blocks, with a *layer* for each number of doors entered. It takes door
//! budgets, and dashes in eight directions. A budget of 0 means one layer, in which doors are free.

mod fan;
mod layers;
mod lines;
mod steps;

use self::layers::Layers;
use super::arrivals::{Arrivals, Extent};
use super::backtrack::stop_at_first_goal;
use super::{Ending, Found, Job, few_diagonals};
use crate::bits::{Lanes, Lent, Scratch, Trail};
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
    let (sets, fronts) = Layers::needs(budget.min(LARGEST_BUDGET));
    let bytes_per_block = (2 * sets + 1) * size_of::<Lanes>() + 2 * fronts * size_of::<u32>();
    let is_small =
        budget <= LARGEST_BUDGET && job.layout.blocks() <= SMALL_LAYERS / bytes_per_block;
    let fits = scratch.limit.admit(job.layout.blocks(), bytes_per_block);
    (budget <= THRIFTY_BUDGET || (job.dash > 1 && is_small)) && fits.is_ok()
}

pub(super) fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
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
        if let Some(extent) = layers.advance(&mut |_, _| ()) {
            return Ok(without_route(extent));
        }
    }
    let cells = match trace {
        true => few_diagonals::route(job, goals, layers.flooded, layers.seen, lent.trail)?,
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
    let (set_count, front_count) = Layers::needs(budget);
    let Lent {
        sets,
        fronts,
        trail,
    } = scratch.lend(job.layout, 2 * set_count + 1, 2 * front_count)?;
    let (sets, marked) = sets.split_at_mut(2 * set_count);
    let (sets, fronts) = (
        sets.split_at_mut(set_count),
        fronts.split_at_mut(front_count),
    );
    let mut ends = [
        Layers::new(backend, job, sets.0, fronts.0)?,
        Layers::new(backend, job.reversed(job.listed_goals), sets.1, fronts.1)?,
    ];
    let trails = [trail, &mut Trail::default()];
    trails[1].restart(limit);
    if trace {
        ends[1].record_in(trails[1])?;
    }
    let mut moved = 0;
    let meeting = loop {
        if trace {
            ends[moved].record_in(trails[moved])?;
        }
        if let Some(cell) = ends[moved].meeting_with(&ends[1 - moved]) {
            break cell;
        }
        moved = usize::from(ends[1].width() < ends[0].width());
        if let Some(extent) = ends[moved].advance(&mut |_, _| ()) {
            return Ok(without_route(extent));
        }
    };
    let (moves, mut cells) = (ends[0].tick + ends[1].tick, Vec::new());
    if trace {
        let marked = &mut marked[0];
        marked.add_cell(job.layout, meeting);
        let mut half = |end: usize| {
            let layers = &mut ends[end];
            few_diagonals::route(layers.job, marked, layers.flooded, layers.seen, trails[end])
        };
        cells = half(0)?;
        MemoryLimit::NONE.extend(&mut cells, half(1)?.into_iter().rev().skip(1))?;
        marked.clear();
        job.add_goals_to(marked);
        stop_at_first_goal(&mut cells, |cell| marked.has(job.layout, cell));
    }
    Ok(Ending::Answer(Some(Found { moves, cells })))
}

/// Reports every cell that the runner can reach, up to `last_tick`. Goals do not stop it.
pub(super) fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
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
        if let Some(extent) =
            layers.advance(&mut |block, lanes| arrivals.in_block(block, lanes, tick))
        {
            return Ok(extent);
        }
    }
    Ok(Extent::CutOff)
}

fn without_route(extent: Extent) -> Ending {
    match extent {
        Extent::GivenUp => Ending::TooThin,
        _ => Ending::Answer(None),
    }
}
