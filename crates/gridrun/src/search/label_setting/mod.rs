//! The search that takes every rule of moving at once, a cell at a time.
//!
//! It goes tick by tick, and comes back to a cell only with fewer doors than ever before. It is for
//! the budgets and the dashes that the searches on blocks cannot take, or have found too thin.

mod ancestry;
mod front;
mod gates;
mod moves;

use self::front::{Keep, LabelFront};
use self::gates::{Doors, Gate, Gates};
use self::moves::Label;
use super::arrivals::{Arrivals, Extent};
use super::{Found, Job, backtrack};
use crate::bits::Scratch;
use crate::error::Result;
use crate::unstable::Search;

/// The fewest moves through at most `budget` doors.
pub fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    trace: bool,
) -> Result<Option<Found>> {
    thriftiest(scratch, job, budget, u32::MAX, trace)
}

/// The fewest doors within the budget, and then the fewest moves; or the first route that has at most
/// `good_enough` doors.
pub fn thriftiest(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    good_enough: u32,
    trace: bool,
) -> Result<Option<Found>> {
    scratch.searches.add(Search::LabelSetting);
    let gates = Gates::towards_goals(scratch, job, budget)?;
    let keep = if trace && job.diagonal {
        Keep::Straighter
    } else {
        Keep::Best
    };
    let mut front = LabelFront::new(scratch, job, gates, keep, trace)?;
    let (mut best, mut moves) = (None::<Label>, 0);
    while !front.is_empty() {
        let excess = |label: &Label| label.doors.count().saturating_sub(good_enough);
        let arrival = front.watched().min_by_key(excess);
        if let Some(label) =
            arrival.filter(|label| best.is_none_or(|best| label.doors < best.doors))
        {
            (best, moves) = (Some(label), front.tick);
            if excess(&label) == 0 {
                break;
            }
        }
        if let Some(best) = best {
            front.keep_below(best.doors);
        }
        front.advance(best.as_mut())?;
    }
    let Some(last) = best else {
        return Ok(None);
    };
    let (mut gates, mut cells) = (front.mover.gates, Vec::new());
    if let Some(ancestry) = front.ancestry {
        if ancestry.has_collected {
            scratch.searches.add(Search::LabelsCollected);
        }
        cells = backtrack::room_for_route(moves)?;
        let places = ancestry.places_back_from(last.node);
        cells.extend(places.map(|place| gates.places.cell(place)));
        cells.reverse();
        backtrack::stop_at_first_goal(&mut cells, |cell| gates.at(cell).has(Gate::WATCHED));
    }
    Ok(Some(Found { moves, cells }))
}

/// Reports every cell that the runner can reach, up to `last_tick`. Goals do not stop it.
pub fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    scratch.searches.add(Search::LabelSetting);
    let gates = Gates::from_starts(scratch, job, budget, budget.unwrap_or(0))?;
    let front = LabelFront::new(scratch, job, gates, Keep::Best, false)?;
    report(front, Doors::new(u32::MAX), last_tick, arrivals)
}

/// As [`explore`], but with one label a cell. It gives up where the budget turns out to bind.
pub fn explore_unless_bound(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    scratch.searches.add(Search::FirstArrivals);
    let gates = Gates::from_starts(scratch, job, Some(budget), u32::MAX)?;
    let front = LabelFront::new(scratch, job, gates, Keep::First, false)?;
    report(front, Doors::new(budget), last_tick, arrivals)
}

/// It gives up at a first arrival with more than `most` doors.
fn report(
    mut front: LabelFront<'_>,
    most: Doors,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    let mut unreached = front.mover.gates.count;
    loop {
        let (tick, mut is_bound) = (front.tick, false);
        front.take_watched(|cell, doors| {
            unreached -= 1;
            match doors <= most {
                true => arrivals.in_cell(cell, tick),
                false => is_bound = true,
            }
        });
        if is_bound {
            return Ok(Extent::GivenUp);
        }
        if unreached == 0 || front.is_empty() {
            return Ok(Extent::Whole);
        }
        if tick == last_tick {
            return Ok(Extent::CutOff);
        }
        front.advance(None)?;
    }
}
