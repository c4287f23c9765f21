use std::fmt;

use crate::Cell;
use crate::bits::{Layout, Scratch, Zeroed};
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
        // Rows that lie a power of two apart would compete for the same few lines of the cache.
        let pitch = job.layout.cols + if job.layout.cols.is_multiple_of(256) { 16 } else { 0 };
        scratch.limit.admit(job.layout.rows * pitch, size_of::<u32>())?;
        let mut counts = Zeroed::<u32>::new(job.layout.rows * pitch)?;
        let table = &mut *counts;
        let mut put = move |cell: Cell, count: u64| {
            table[cell.row as usize * pitch + cell.col as usize] = count as u32 + 1
        };
        match kind {
            FieldKind::Moves => explore(scratch, job, max_doors, put)?,
            FieldKind::Flood => {
                let ([seen], fronts, _) = scratch.lend_arrays(job.layout)?;
                let mut hazard = Hazard::new(backend, job, seen, fronts);
                while !hazard.wave.front.is_empty() {
                    let steps = hazard.steps;
                    for (block, lanes) in hazard.wave.front.iter() {
                        job.layout.for_each_cell(block, lanes, |cell| put(cell, steps));
                    }
                    hazard.spread();
                }
            }
            FieldKind::Doors => {
                let ([seen], fronts, _) = scratch.lend_arrays(job.layout)?;
                let mut rooms = Rooms::new(backend, job.into(), seen, fronts);
                rooms.seed(job.starts);
                rooms.explore(u32::MAX, |cell, doors| put(cell, doors.into()));
            }
        }
        let origin = (job.layout.cols - layout.cols) / 2 * (pitch + 1);
        Ok(Self {
            layout,
            counts,
            pitch,
            origin,
            clock: if kind == FieldKind::Flood { job.clock } else { Clock::LEVEL },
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
            self.value(self.counts[self.origin + cell.row as usize * self.pitch + cell.col as usize])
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
        count.checked_sub(1).map(|count| self.clock.tick_of(count.into()))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Field");
        fields.field("rows", &self.rows()).field("cols", &self.cols()).finish_non_exhaustive()
    }
}

/// Calls `visit` once with every cell that the runner can reach, and its fewest moves.
pub(crate) fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    max_doors: Option<u32>,
    visit: impl FnMut(Cell, u64),
) -> Result<()> {
    let job = if max_doors == Some(0) { job.with_doors_shut() } else { job };
    match max_doors.filter(|_| job.has_doors()) {
        None if race::fits(job) => race::explore(scratch, job, visit),
        budget => labels::explore(scratch, job, budget, visit),
    }
}
