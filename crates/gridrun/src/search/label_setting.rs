//! The search that takes every rule of moving at once, a cell at a time.
//!
//! It goes tick by tick, and comes back to a cell only with more doors left than ever before.
//! Diagonal dashes need it, and so do door budgets that Hadlock's search cannot take.

use std::ops::Range;

use super::hazard::Hazard;
use super::zero_one_bfs::ZeroOneBfs;
use super::{Found, Job, backtrack};
use crate::Cell;
use crate::bits::{CellSet, Lanes, Plane, Scratch, Zeroed};
use crate::cell::{DIAGONAL, STRAIGHT, Step, is_diagonal};
use crate::error::{MemoryLimit, Result};
use crate::unstable::Search;

/// Labels are numbered in 32 bits, with room for those of one more tick.
const MOST_LABELS: u64 = 1 << 30;
const NO_PARENT: u32 = u32::MAX;

/// A way to be in a cell.
#[derive(Clone, Copy)]
struct Label {
    row: u32,
    col: u32,
    /// The doors that may still be entered, plus 1.
    credit: u32,
    /// The label that it came from.
    parent: u32,
    /// The diagonal steps on the way here, those within a dash included.
    diagonals: u32,
}

impl Label {
    fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

/// A cell's best `credit` so far; 0 until it is reached.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Best {
    before_this_tick: u32,
    ever: u32,
}

/// The fewest moves through at most `budget` doors.
pub fn search(scratch: &mut Scratch, job: Job<'_>, budget: Option<u32>) -> Result<Option<Found>> {
    scratch.searches.add(Search::LabelSetting);
    let Some(budget) = budget else {
        return run(scratch, job, None, job.goals, |_, _, _| true);
    };
    let needed = credit_needed(scratch, job, budget)?;
    let has_hope =
        |cell: Cell, credit: u32, _| (1..=credit).contains(&needed[job.layout.index(cell)]);
    run(scratch, job, Some(budget), job.goals, has_hope)
}

/// Calls `visit` once with every cell that the runner can reach, and its first tick, up to
/// `last_tick`. Goals do not stop it.
pub fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    last_tick: u64,
    mut visit: impl FnMut(usize, &Lanes, u64),
) -> Result<()> {
    let mut visited = Plane::new(job.layout.blocks())?;
    let admit = |cell: Cell, _, tick: u64| {
        if tick > last_tick {
            return false;
        }
        if !visited.has(job.layout, cell) {
            visited.set(job.layout, cell, true);
            let (block, lanes) = job.layout.single(cell);
            visit(block, &lanes, tick);
        }
        true
    };
    run(scratch, job, budget, &[], admit).map(drop)
}

/// For each cell, the credit that it takes to reach a goal; 0 where that is far past the budget.
fn credit_needed(scratch: &mut Scratch, job: Job<'_>, budget: u32) -> Result<Zeroed<u32>> {
    let (backend, layout) = (scratch.backend, job.layout);
    scratch
        .limit
        .admit(layout.cells(), size_of::<u32>() + size_of::<Best>())?;
    let mut needed = Zeroed::<u32>::new(layout.cells())?;
    let ([seen], fronts, _) = scratch.lend_arrays(layout)?;
    let mut from_goals = ZeroOneBfs::new(backend, job.into(), seen, fronts);
    for &goal in job.goals {
        let (block, lanes) = layout.single(goal);
        from_goals.seed_counting_doors(block, &lanes);
    }
    // The count includes a cell's own door, which one who stands there has paid for.
    from_goals.explore(budget.saturating_add(1), |block, lanes, doors| {
        layout.for_each_cell(block, lanes, |cell| {
            needed[layout.index(cell)] = doors + 1 - u32::from(job.is_door(cell));
        });
    });
    Ok(needed)
}

/// Searches until one of `stops` is reached. `admit` sees each new label's cell, credit and tick,
/// and may turn it down.
fn run(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: Option<u32>,
    stops: &[Cell],
    admit: impl FnMut(Cell, u32, u64) -> bool,
) -> Result<Option<Found>> {
    let (backend, limit, layout) = (scratch.backend, scratch.limit, job.layout);
    limit.admit(layout.cells(), size_of::<Best>())?;
    let label_limit = MemoryLimit(limit.0.min(MOST_LABELS * size_of::<Label>() as u64));
    let ([closed, flooded, goals], fronts, _) = scratch.lend_arrays(layout)?;
    goals.add_cells(layout, stops);
    let mut hazard = Hazard::new(backend, job, flooded, fronts);
    let compares_dashes = job.diagonal && job.dash > 1 && !stops.is_empty();
    let mut labels = Labels {
        job,
        counts_doors: budget.is_some(),
        all: Vec::new(),
        best: Zeroed::new(layout.cells())?,
        newest_at: Zeroed::new(if compares_dashes { layout.cells() } else { 0 })?,
        tick: 0,
        admit,
    };
    labels.add_starts(
        &hazard.dry_starts(closed),
        budget.map_or(1, |budget| budget.saturating_add(1)),
    );
    let mut newest = 0..labels.all.len();
    while !newest.is_empty() {
        if job.diagonal && job.dash > 1 {
            labels.all[newest.clone()].sort_by_key(|label| label.diagonals);
        }
        let is_at_goal = |label: &&Label| goals.has(layout, label.cell());
        if let Some(end) = labels.all[newest.clone()].iter().find(is_at_goal) {
            let mut found = labels.route_to(end);
            backtrack::stop_at_first_goal(job, goals, &mut found.cells);
            return Ok(Some(found));
        }
        if stops.is_empty() {
            // No route is wanted, so older labels are of no use.
            labels.all.drain(..newest.start);
            newest = 0..newest.len();
        }
        label_limit.admit(labels.all.len(), size_of::<Label>())?;
        labels.tick += 1;
        hazard.flood_until(labels.tick, closed);
        labels.move_on(newest.clone(), closed);
        newest = newest.end..labels.all.len();
    }
    Ok(None)
}

struct Labels<'a, Admit> {
    job: Job<'a>,
    counts_doors: bool,
    all: Vec<Label>,
    best: Zeroed<Best>,
    /// Each cell's latest label. Only a route of diagonal dashes needs it, and else it is empty.
    newest_at: Zeroed<u32>,
    tick: u64,
    admit: Admit,
}

impl<Admit: FnMut(Cell, u32, u64) -> bool> Labels<'_, Admit> {
    fn add_starts(&mut self, starts: &[Cell], credit: u32) {
        for &start in starts {
            if (self.admit)(start, credit, 0) {
                self.add(start, credit, NO_PARENT, 0);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell, credit: u32, parent: u32, diagonals: u32) {
        let index = self.job.layout.index(cell);
        self.best[index].ever = credit;
        if let Some(newest) = self.newest_at.get_mut(index) {
            *newest = self.all.len() as u32;
        }
        let (row, col) = (cell.row as u32, cell.col as u32);
        self.all.push(Label {
            row,
            col,
            credit,
            parent,
            diagonals,
        });
    }

    /// Makes every move from these labels, which are in order of their diagonals. Single steps are
    /// made in order of the count that they come to, so the first to reach a cell has the fewest.
    fn move_on(&mut self, parents: Range<usize>, closed: &CellSet) {
        for label in &self.all[parents.clone()] {
            let best = &mut self.best[self.job.layout.index(label.cell())];
            best.before_this_tick = best.ever;
        }
        let mut diagonal_parents = if self.job.diagonal {
            parents.clone()
        } else {
            0..0
        };
        for parent in parents {
            let diagonals = self.all[parent].diagonals;
            while !diagonal_parents.is_empty()
                && self.all[diagonal_parents.start].diagonals < diagonals
            {
                self.dash_from(diagonal_parents.start, DIAGONAL, closed);
                diagonal_parents.start += 1;
            }
            self.dash_from(parent, STRAIGHT, closed);
        }
        for parent in diagonal_parents {
            self.dash_from(parent, DIAGONAL, closed);
        }
    }

    #[inline(always)]
    fn dash_from(&mut self, parent: usize, steps: [Step; 4], closed: &CellSet) {
        let (job, layout) = (self.job, self.job.layout);
        let from = self.all[parent];
        // A later label here has more credit. In eight directions it may also have more diagonals.
        let is_outdone = from.credit < self.best[layout.index(from.cell())].before_this_tick;
        if is_outdone && !job.diagonal {
            return;
        }
        for step in steps {
            let mut cell = from.cell();
            let mut credit = from.credit;
            let mut diagonals = from.diagonals;
            for _ in 0..job.dash {
                let next = cell.offset(step);
                let is_dry = || !job.has_hazard() || !closed.has(layout, next);
                if !(job.open.has(layout, next) && is_dry() && job.clears_corners(cell, step)) {
                    break;
                }
                cell = next;
                diagonals += u32::from(is_diagonal(step));
                credit -= u32::from(self.counts_doors && job.is_door(cell));
                let best = self.best[layout.index(cell)];
                // Whoever was here sooner, and no worse off, has covered the rest of the line.
                if credit <= best.before_this_tick {
                    break;
                }
                if credit > best.ever {
                    if !(self.admit)(cell, credit, self.tick) {
                        break;
                    }
                    self.add(cell, credit, parent as u32, diagonals);
                } else if credit == best.ever {
                    self.straighten(cell, parent as u32, diagonals);
                }
            }
        }
    }

    /// Gives the cell's label of this tick a way with fewer diagonals, if this is one.
    #[inline(always)]
    fn straighten(&mut self, cell: Cell, parent: u32, diagonals: u32) {
        if let Some(&newest) = self.newest_at.get(self.job.layout.index(cell)) {
            let label = &mut self.all[newest as usize];
            if diagonals < label.diagonals {
                label.parent = parent;
                label.diagonals = diagonals;
            }
        }
    }

    fn route_to(&self, end: &Label) -> Found {
        let chain = std::iter::successors(Some(end), |label| self.all.get(label.parent as usize));
        let mut cells: Vec<Cell> = chain.map(|label| label.cell()).collect();
        cells.reverse();
        Found {
            moves: self.tick,
            cells,
        }
    }
}
