use std::fmt;

use crate::Cell;
use crate::bits::{Lanes, Layout, Scratch, Tally, Zeroed};
use crate::error::Result;
use crate::query::Clock;
use crate::search::hazard::Hazard;
use crate::search::rooms::Rooms;
use crate::search::{Job, Scene, labels, race};

/// Which number a [`Field`] has for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FieldKind {
    /// The fewest moves from the starts, under the rules of moving, the hazard and the door
    /// budget. Goals do not stop the search.
    Moves,
    /// The tick at which the cell floods.
    Flood,
    /// The fewest doors from the starts in four directions, the cell's own included. There is no
    /// hazard and no budget.
    Doors,
}

/// A number for each cell of a map, absent where the cell is never reached or never floods.
#[derive(Clone)]
pub struct Field {
    layout: Layout,
    /// Each cell's count plus 1, or 0.
    counts: Zeroed<u32>,
    /// The places from one row to the next, and the place of the first cell.
    pitch: usize,
    origin: usize,
    /// Turns a count into a value. Only a flood's is not level.
    clock: Clock,
}

impl Field {
    pub(crate) fn new(
        scratch: &mut Scratch,
        layout: Layout,
        scene: &Scene<'_>,
        max_doors: Option<u32>,
        kind: FieldKind,
    ) -> Result<Self> {
        let (backend, job) = (scratch.backend, scene.job());
        let mut tally = Tally::new(backend, job.layout, scratch.limit)?;
        match kind {
            FieldKind::Moves => explore(scratch, job, max_doors, |block, lanes, tick| {
                tally.put(block, lanes, tick as u32)
            })?,
            FieldKind::Flood => {
                let ([seen], fronts, _) = scratch.lend_arrays(job.layout)?;
                let mut hazard = Hazard::new(backend, job, seen, fronts);
                while !hazard.wave.front.is_empty() {
                    hazard
                        .wave
                        .front
                        .iter()
                        .for_each(|(block, lanes)| tally.put(block, lanes, hazard.steps as u32));
                    hazard.spread();
                }
            }
            FieldKind::Doors => {
                let ([seen], fronts, _) = scratch.lend_arrays(job.layout)?;
                let mut rooms = Rooms::new(backend, job.into(), seen, fronts);
                rooms.seed(job.starts);
                rooms.explore(u32::MAX, |block, lanes, doors| {
                    tally.put(block, lanes, doors)
                });
            }
        }
        // The table includes the outside, if that exists.
        let (counts, pitch) = (tally.finish(), job.layout.cols);
        let origin = (job.layout.cols - layout.cols) / 2 * (pitch + 1);
        Ok(Self {
            layout,
            counts,
            pitch,
            origin,
            clock: if kind == FieldKind::Flood {
                job.clock
            } else {
                Clock::LEVEL
            },
        })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.layout.cols
    }

    /// The cell's value, or `None` where it is absent or the cell is off the map.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<u64> {
        let cell = cell.into();
        self.layout.contains(cell).then(|| {
            self.value(
                self.counts[self.origin + cell.row as usize * self.pitch + cell.col as usize],
            )
        })?
    }

    /// Every cell's value, row after row.
    pub fn values(&self) -> impl Iterator<Item = Option<u64>> {
        self.counts[self.origin..]
            .chunks(self.pitch)
            .take(self.rows())
            .flat_map(|row| &row[..self.cols()])
            .map(|&count| self.value(count))
    }

    #[inline]
    fn value(&self, count: u32) -> Option<u64> {
        count
            .checked_sub(1)
            .map(|count| self.clock.tick_of(count.into()))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Field");
        fields
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .finish_non_exhaustive()
    }
}

/// Shows `visit` each cell that the runner can reach, once: in a block, with its fewest moves.
pub(crate) fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    visit: impl FnMut(usize, &Lanes, u64),
) -> Result<()> {
    let job = if max_doors == Some(0) {
        job.with_doors_shut()
    } else {
        job
    };
    match max_doors.filter(|_| job.has_doors()) {
        None if race::fits(job) => race::explore(scratch, job, visit),
        budget => labels::explore(scratch, job, budget, visit),
    }
}
