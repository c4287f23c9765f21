//! The search that takes every rule at once, a cell at a time.
//!
//! It goes tick by tick, and comes back to a cell only with more doors to spare than ever before.
//! Diagonal dashes need it, and so do door budgets that the detour search cannot take.

use super::hazard::Hazard;
use super::rooms::Rooms;
use super::{Found, Job};
use crate::Cell;
use crate::bits::{Lanes, Plane, Scratch, Zeroed};
use crate::error::{MemoryLimit, Result};

/// A way to be in a cell.
#[derive(Clone, Copy)]
struct Label {
    row: u32,
    col: u32,
    /// The doors that may still be entered, plus 1.
    spare: u32,
    /// The label that it came from.
    parent: u32,
}

impl Label {
    fn new(cell: Cell, spare: u32, parent: usize) -> Self {
        Self {
            row: cell.row as u32,
            col: cell.col as u32,
            spare,
            parent: parent as u32,
        }
    }

    fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

/// Labels are numbered in 32 bits, with room for those of one more tick.
const MOST_LABELS: u64 = 1 << 30;

/// A cell's best `spare` so far; 0 until it is reached.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Best {
    before_this_tick: u32,
    ever: u32,
}

/// The fewest moves through at most `budget` doors.
pub fn search(scratch: &mut Scratch, job: Job<'_>, budget: u32) -> Result<Option<Found>> {
    scratch
        .limit
        .admit(job.layout.cells(), size_of::<u32>() + size_of::<Best>())?;
    // The `spare` that a cell needs to reach a goal, or 0 where the budget is too small.
    let mut needed = Zeroed::<u32>::new(job.layout.cells())?;
    let backend = scratch.backend;
    let ([seen], fronts, _) = scratch.lend_arrays(job.layout)?;
    let mut rooms = Rooms::new(backend, job.into(), seen, fronts);
    rooms.seed(job.goals);
    rooms.explore(budget, |block, lanes, doors| {
        job.layout.for_each_cell(block, lanes, |cell| {
            needed[job.layout.index(cell)] = doors + 1 - u32::from(job.is_door(cell))
        });
    });
    run(scratch, job, Some(budget), true, |cell, spare, _| {
        (1..=spare).contains(&needed[job.layout.index(cell)])
    })
}

/// The fewest moves, where doors cost nothing.
pub fn search_free(scratch: &mut Scratch, job: Job<'_>) -> Result<Option<Found>> {
    run(scratch, job, None, true, |_, _, _| true)
}

/// Calls `visit` once with every cell that the runner can reach, and its first tick. Goals do not
/// stop it.
pub fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    mut visit: impl FnMut(usize, &Lanes, u64),
) -> Result<()> {
    let mut visited = Plane::new(job.layout.blocks())?;
    let admit = |cell: Cell, _, tick: u64| {
        if !visited.has(job.layout, cell) {
            visited.set(job.layout, cell, true);
            let (block, lanes) = job.layout.single(cell);
            visit(block, &lanes, tick);
        }
        true
    };
    run(scratch, job, budget, false, admit).map(drop)
}

/// `admit` sees each new label's cell, spare doors and tick, and may turn it down.
fn run(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    stop_at_goal: bool,
    mut admit: impl FnMut(Cell, u32, u64) -> bool,
) -> Result<Option<Found>> {
    let (backend, limit, layout) = (scratch.backend, scratch.limit, job.layout);
    limit.admit(layout.cells(), size_of::<Best>())?;
    let mut best = Zeroed::<Best>::new(layout.cells())?;
    let ([closed, flooded, goals], fronts, _) = scratch.lend_arrays(layout)?;
    job.goals
        .iter()
        .filter(|_| stop_at_goal)
        .for_each(|&goal| goals.add_cell(layout, goal));
    let mut hazard = Hazard::new(backend, job, flooded, fronts);
    let spare = budget.map_or(1, |budget| budget.saturating_add(1));
    let starts = job.starts.iter().filter(|&&cell| admit(cell, spare, 0));
    let mut labels: Vec<Label> = starts
        .map(|&cell| Label::new(cell, spare, usize::MAX))
        .collect();
    let (mut tick, mut first, has_hazard) = (0, 0, !job.sources.is_empty());
    while first < labels.len() {
        // Earlier on a line comes earlier here, so this is the first goal that its move touches.
        if let Some(end) = labels[first..]
            .iter()
            .find(|label| goals.has(layout, label.cell()))
        {
            let chain = std::iter::successors(Some(end), |label| labels.get(label.parent as usize));
            let mut cells: Vec<Cell> = chain.map(|label| label.cell()).collect();
            cells.reverse();
            return Ok(Some(Found { moves: tick, cells }));
        }
        if !stop_at_goal {
            labels.drain(..std::mem::take(&mut first));
        }
        MemoryLimit(limit.0.min(MOST_LABELS * size_of::<Label>() as u64))
            .admit(labels.len(), size_of::<Label>())?;
        for label in &labels[first..] {
            let best = &mut best[layout.index(label.cell())];
            best.ever = best.ever.max(label.spare);
            best.before_this_tick = best.ever;
        }
        tick += 1;
        hazard.flood_until(tick, closed);
        for parent in std::mem::replace(&mut first, labels.len())..first {
            let from = labels[parent];
            if from.spare < best[layout.index(from.cell())].before_this_tick {
                continue;
            }
            for &step in job.steps() {
                let (mut cell, mut spare) = (from.cell(), from.spare);
                for _ in 0..job.dash {
                    let next = cell.offset(step);
                    if !job.open.has(layout, next)
                        || (has_hazard && closed.has(layout, next))
                        || !job.clears_corners(cell, step)
                    {
                        break;
                    }
                    cell = next;
                    spare -= u32::from(budget.is_some() && job.is_door(cell));
                    let best = &mut best[layout.index(cell)];
                    // Whoever was here sooner, and no worse off, has covered the rest of the line.
                    if spare <= best.before_this_tick {
                        break;
                    }
                    if spare > best.ever {
                        if !admit(cell, spare, tick) {
                            break;
                        }
                        best.ever = spare;
                        labels.push(Label::new(cell, spare, parent));
                    }
                }
            }
        }
    }
    Ok(None)
}
