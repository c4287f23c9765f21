use std::fmt;

use crate::bits::{CellSet, Plane, Scratch};
use crate::cost::{self, Network};
use crate::error::Result;
use crate::search::wave::Wave;
use crate::search::{Framed, Job, explore, plan};
use crate::{Cell, Minimize};

/// What stands in the way. Where several things do, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// There is no way even with no hazard and every door open.
    WalledOff,
    /// The hazard or a deadline comes first, even with every door open.
    Hazard,
    /// The door budget is too small.
    DoorBudget {
        /// The smallest budget that would do.
        needed: u32,
    },
}

/// Why a query has no answer, and how near one can get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NoWay {
    /// What stands in the way.
    pub reason: Reason,
    /// The reachable cell that is nearest to a goal, in rows plus columns. Where every start has
    /// closed by the start time, it is the first start.
    pub nearest: Cell,
}

impl NoWay {
    /// For a query that has no route.
    pub(crate) fn new(scratch: &mut Scratch, framed: &Framed<'_>) -> Result<Self> {
        Ok(Self {
            reason: reason(scratch, framed)?,
            nearest: framed.frame().remove(nearest(scratch, framed)?),
        })
    }
}

impl fmt::Display for NoWay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::WalledOff => write!(formatter, "the destination is walled off")?,
            Reason::Hazard => write!(formatter, "the hazard comes first")?,
            Reason::DoorBudget { needed } => write!(
                formatter,
                "the door budget is too small, and {needed} would do"
            )?,
        }
        write!(
            formatter,
            "; the nearest reachable cell is {}",
            self.nearest
        )
    }
}

/// Whether costs decide where one can get. With nothing to outrun, they do not.
fn depends_on_costs(framed: &Framed<'_>) -> bool {
    framed.query().objective(framed.map()) == Minimize::Cost && Network::new(framed).is_timed()
}

fn reason(scratch: &mut Scratch, framed: &Framed<'_>) -> Result<Reason> {
    let (job, max_doors) = (framed.job(), framed.query().max_doors);
    if !Network::new(framed).is_timed() && max_doors.is_none() {
        return Ok(Reason::WalledOff);
    }
    // Whatever a dash reaches, single steps reach too; and so for diagonals that cut no corner.
    let unhindered = Job {
        sources: &[],
        dash: 1,
        diagonal: job.cuts_corners,
        ..job
    };
    if plan::best(scratch, unhindered, None, Minimize::Moves, false)?.is_none() {
        return Ok(Reason::WalledOff);
    }
    if depends_on_costs(framed) {
        return cost::no_way::reason(scratch, framed);
    }
    Ok(
        match plan::best(scratch, job, None, Minimize::Doors, true)? {
            Some(found) => Reason::DoorBudget {
                needed: job.doors_along(&found.cells),
            },
            None => Reason::Hazard,
        },
    )
}

fn nearest(scratch: &mut Scratch, framed: &Framed<'_>) -> Result<Cell> {
    let (job, max_doors) = (framed.job(), framed.query().max_doors);
    scratch.with_spare_set(job.layout, |scratch, reachable| {
        match depends_on_costs(framed) {
            true => cost::no_way::add_reachable(scratch, framed, reachable)?,
            false => explore::reachable_cells(scratch, job, max_doors, reachable)?,
        }
        let pairs = reachable
            .count()
            .saturating_mul(job.listed_goals.len() as u64);
        let nearest = match pairs <= job.layout.cells() as u64 {
            true => nearest_of_each(job, reachable),
            false => nearest_by_wave(scratch, job, reachable)?,
        };
        Ok(nearest.unwrap_or(job.starts[0]))
    })
}

/// Compares each cell with each listed goal. Of equals it takes the first in reading order.
fn nearest_of_each(job: Job<'_>, cells: &CellSet) -> Option<Cell> {
    let mut best: Option<(u64, Cell)> = None;
    let gap = |cell: Cell| {
        let listed = job.listed_goals.iter().map(|goal| goal.manhattan(cell));
        let outside = job.outside.then(|| job.layout.steps_to_border(cell));
        listed.chain(outside).min().unwrap_or(0)
    };
    for (block, lanes) in cells.occupied() {
        job.layout.for_each_cell(block, lanes, |cell| {
            let own = (gap(cell), cell);
            best = Some(best.map_or(own, |best| best.min(own)));
        });
    }
    best.map(|(_, cell)| cell)
}

/// A wave from the goals that ignores walls meets the same cell first.
fn nearest_by_wave(scratch: &mut Scratch, job: Job<'_>, cells: &CellSet) -> Result<Option<Cell>> {
    let (backend, layout) = (scratch.backend, job.layout);
    let everywhere = Plane::full(layout)?;
    let ([seen], fronts, _) = scratch.lend_arrays(layout)?;
    let mut wave = Wave::new(backend, layout, seen, fronts);
    job.goals().for_each(|goal| wave.seed(&[goal]));
    while !wave.front.is_empty() {
        let first = |(block, lanes)| cells.first_among(layout, block, lanes);
        if let Some(cell) = wave.front.iter().filter_map(first).min() {
            return Ok(Some(cell));
        }
        wave.step(&everywhere);
    }
    Ok(None)
}
