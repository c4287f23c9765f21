use std::fmt;

use crate::bits::{Block, Marks, Scratch};
use crate::error::Result;
use crate::search::rooms::{Building, Rooms};
use crate::search::wave::Wave;
use crate::search::{Job, Scene, plan};
use crate::{Cell, Map, Minimize, field};

/// What stands in the way. Where several things do, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// There is no way even with no hazard and every door open.
    WalledOff,
    /// The hazard comes first, even with every door open.
    Hazard,
    /// The door budget is too small.
    DoorBudget {
        /// The smallest budget that would do.
        needed: u32,
    },
}

/// Why a query has no answer, and how near one can get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoWay {
    /// What stands in the way.
    pub reason: Reason,
    /// The reachable cell that is nearest to a goal, in rows plus columns.
    pub nearest: Cell,
}

impl NoWay {
    /// For a scene that has no route within `max_doors`.
    pub(crate) fn new(
        scratch: &mut Scratch,
        scene: &Scene<'_>,
        max_doors: Option<u32>,
    ) -> Result<Self> {
        let job = scene.job();
        let mut exists = |job: Job<'_>| {
            plan::best(scratch, job, None, Minimize::Moves, false).map(|found| found.is_some())
        };
        let is_unhindered = job.sources.is_empty() && max_doors.is_none();
        let reason = if is_unhindered
            || !exists(Job {
                sources: &[],
                dash: 1,
                diagonal: false,
                ..job
            })? {
            Reason::WalledOff
        } else {
            match plan::best(scratch, job, None, Minimize::Doors, true)? {
                Some(found) => Reason::DoorBudget {
                    needed: job.doors_along(&found.cells),
                },
                None => Reason::Hazard,
            }
        };
        Ok(Self {
            reason,
            nearest: scene.unframe(nearest(scratch, job, max_doors)?),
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

fn nearest(scratch: &mut Scratch, job: Job<'_>, max_doors: Option<u32>) -> Result<Cell> {
    let (backend, layout) = (scratch.backend, job.layout);
    let mut reachable = Marks::new(layout.blocks())?;
    if job.sources.is_empty() {
        // With no clock, only the doors decide what can be reached.
        let building = Building {
            floor: if max_doors.is_some() {
                job.floor
            } else {
                job.open
            },
            ..job.into()
        };
        let ([], fronts, _) = scratch.lend_arrays(layout)?;
        let mut rooms = Rooms::new(backend, building, &mut reachable, fronts);
        rooms.seed(job.starts);
        rooms.fill_through(max_doors.unwrap_or(0));
    } else {
        field::explore(scratch, job, max_doors, |block, lanes, _| {
            reachable.add(block, Block::plain(lanes))
        })?;
    }
    // A wave from the goals that ignores walls meets the nearest cell first.
    let everywhere = Map::all_floor(layout)?;
    let ([seen], fronts, _) = scratch.lend_arrays(layout)?;
    let mut wave = Wave::new(backend, layout, seen, fronts);
    wave.seed(job.goals);
    while !wave.front.is_empty() {
        let met = wave
            .front
            .iter()
            .filter_map(|(block, lanes)| reachable.first_among(layout, block, lanes));
        if let Some(cell) = met.min() {
            return Ok(cell);
        }
        wave.step(&everywhere.floor);
    }
    Ok(job.starts[0])
}
