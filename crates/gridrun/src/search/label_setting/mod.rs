//! Dashes and door budgets together, a cell at a time.
//!
//! It goes tick by tick, and comes back to a cell only with fewer doors than ever before. It is for
//! the budgets and the dashes that the searches on blocks cannot take, or have found too thin.
//!
//! One word for each cell says who may still enter, and a count of doors from the goals sets it so that the
//! hopeless may not. It takes O(*nB*) time for a budget of *B*.

mod ancestry;
mod front;
mod gates;
mod moves;

use self::front::{Keep, LabelFront};
use self::gates::{Doors, Gate, Gates};
use self::moves::Label;
use super::arrivals::{Arrivals, Extent};
use super::beam::{Heuristic, PRUNING_PERIOD};
use super::{Found, Job, backtrack};
use crate::Cell;
use crate::bits::Scratch;
use crate::cell::cells_entered;
use crate::error::Result;
use crate::memory::collect;
use crate::unstable::Search;

/// Which route is wanted.
#[derive(Clone, Copy)]
pub enum Aim<'a> {
    /// The fewest moves. It first looks for a route within each of these bounds, which prune.
    Moves { bounds: &'a [u64] },
    /// The fewest doors, and then the fewest moves. There is none with fewer than `least`.
    Doors { least: u32 },
}

impl Aim<'_> {
    pub const ANY_MOVES: Self = Self::Moves { bounds: &[] };
}

/// The best route through at most `budget` doors.
pub fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    aim: Aim<'_>,
    trace: bool,
) -> Result<Option<Found>> {
    scratch.searches.add(Search::LabelSetting);
    let gates = Gates::towards_goals(scratch, job, budget)?;
    let least = match aim {
        Aim::Moves { bounds } => return quickest(scratch, job, gates, bounds, trace),
        Aim::Doors { least } => least,
    };
    run(scratch, job, gates, trace, |front| {
        thriftiest_arrival(front, least)
    })
}

fn quickest(
    scratch: &mut Scratch,
    job: Job<'_>,
    gates: Gates,
    bounds: &[u64],
    trace: bool,
) -> Result<Option<Found>> {
    let heuristic = Heuristic::new(job);
    for &most in bounds {
        let found = run(scratch, job, gates.try_clone()?, trace, |front| {
            first_arrival(front, heuristic, most)
        })?;
        if found.is_some() {
            return Ok(found);
        }
    }
    run(scratch, job, gates, trace, |front| {
        first_arrival(front, heuristic, u64::MAX)
    })
}

/// `find` gives the label at a goal, and its tick.
fn run(
    scratch: &mut Scratch,
    job: Job<'_>,
    gates: Gates,
    trace: bool,
    find: impl FnOnce(&mut LabelFront<'_>) -> Result<Option<(Label, u64)>>,
) -> Result<Option<Found>> {
    let keep = if trace && job.diagonal {
        Keep::Straighter
    } else {
        Keep::Thriftier
    };
    let mut front = LabelFront::new(scratch, job, gates, keep, trace)?;
    let arrival = find(&mut front)?;
    let Some((last, moves)) = arrival else {
        return Ok(None);
    };
    let mut gates = front.mover.gates;
    let mut cells = Vec::new();
    if trace {
        let ancestry = front.mover.ancestry;
        if ancestry.has_collected {
            scratch.searches.add(Search::LabelsCollected);
        }
        let places = [last.place]
            .into_iter()
            .chain(ancestry.places_back_from(last.node));
        cells = collect(places.map(|place| gates.places.cell(place)))?;
        cells.reverse();
        if job.dash == 1 {
            cells = steps_through(&cells, moves)?;
        }
        backtrack::stop_at_first_goal(&mut cells, |cell| gates.at(cell).has(Gate::WATCHED));
    }
    Ok(Some(Found { moves, cells }))
}

fn first_arrival(
    front: &mut LabelFront<'_>,
    heuristic: Heuristic<'_>,
    most: u64,
) -> Result<Option<(Label, u64)>> {
    while !front.is_empty() && front.tick <= most {
        let tick = front.tick;
        if let Some(label) = front.watched().next() {
            return Ok(Some((label, tick)));
        }
        if most < u64::MAX && tick.is_multiple_of(PRUNING_PERIOD) {
            front.retain(|cell, _| tick + heuristic.moves_from(cell) <= most);
        }
        front.advance(None)?;
    }
    Ok(None)
}

fn thriftiest_arrival(front: &mut LabelFront<'_>, least: u32) -> Result<Option<(Label, u64)>> {
    let mut best: Option<(Label, u64)> = None;
    while !front.is_empty() {
        let is_better = |label: &Label| best.is_none_or(|(best, _)| label.doors < best.doors);
        let arrival = front.watched().min_by_key(|label| label.doors);
        if let Some(label) = arrival.filter(is_better) {
            best = Some((label, front.tick));
            if label.doors.count() <= least {
                break;
            }
            front.retain(|_, doors| doors < label.doors);
        }
        front.advance(best.as_mut().map(|(label, _)| label))?;
    }
    Ok(best)
}

/// Every cell of a route with these ends and turns.
fn steps_through(turns: &[Cell], moves: u64) -> Result<Vec<Cell>> {
    let mut cells = backtrack::room_for_route(moves)?;
    cells.push(turns[0]);
    cells.extend(cells_entered(turns));
    Ok(cells)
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
    let front = LabelFront::new(scratch, job, gates, Keep::Thriftier, false)?;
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
        let tick = front.tick;
        let mut is_bound = false;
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
