//! Walking to one goal through a maze, against a hazard that is level with the runner.
//!
//! A thin front has a cell or two in a block, so here each front cell gets a window of its own,
//! centred on it, and takes seven steps there in registers without a branch. All windows read the
//! plane before any writes it, so a round is exactly seven ticks of breadth-first search.

use super::{Found, Job};
use crate::Cell;
use crate::bits::{Block, Dir, Lanes, Marks, Plane, SIDE, Scratch};
use crate::cell::STRAIGHT;
use crate::error::{MemoryLimit, Result};
use crate::machine::{Simd, dispatch};

/// The steps in a round, and the row and column of a window's centre.
const LEAP: usize = 7;
const CENTRE: Lanes = {
    let mut lanes = [0; SIDE];
    lanes[LEAP] = 1 << LEAP;
    lanes
};

/// A cell of the front.
#[derive(Clone, Copy, Default)]
struct Tip {
    cell: Cell,
    /// The tip that it came from, as an index into the history.
    parent: usize,
}

pub fn search(scratch: &mut Scratch, job: Job<'_>, trace: bool) -> Result<Option<Found>> {
    let (backend, limit) = (scratch.backend, scratch.limit);
    let ([seen], [], _) = scratch.lend_arrays(job.layout)?;
    for &cell in [job.starts, job.goals, job.sources].into_iter().flatten() {
        seen.add_cell(job.layout, cell);
    }
    let mut history = trace.then(Vec::new);
    let Some((moves, last)) =
        dispatch!(backend, simd => race(simd, job, seen, &mut history, limit))?
    else {
        return Ok(None);
    };
    let cells = history.map_or(
        Vec::new(),
        |history| dispatch!(backend, simd => route(simd, job, &history, last)),
    );
    Ok(Some(Found { moves, cells }))
}

/// The moves, and the tip beside the goal.
#[inline(always)]
fn race<S: Simd>(
    simd: S,
    job: Job<'_>,
    seen: &mut Marks,
    history: &mut Option<Vec<Tip>>,
    limit: MemoryLimit,
) -> Result<Option<(u64, Tip)>> {
    let (goal, mut tick) = (job.goals[0], 0);
    // The hazard's tips come first, so that it writes first and wins ties.
    let mut tips: Vec<Tip> = job
        .sources
        .iter()
        .chain(job.starts)
        .map(|&cell| Tip {
            cell,
            parent: usize::MAX,
        })
        .collect();
    let (mut first_runner, mut count) = (job.sources.len(), tips.len());
    let mut leaps: Vec<(Cell, [Lanes; 2])> = Vec::new();
    while first_runner < count {
        let runners = &tips[first_runner..count];
        let nearest = runners.iter().fold(u64::MAX, |nearest, tip| {
            nearest.min(tip.cell.manhattan(goal))
        });
        if nearest == 1 {
            return Ok(runners
                .iter()
                .find(|tip| tip.cell.manhattan(goal) == 1)
                .map(|&tip| (tick + 1, tip)));
        }
        // Near the goal, every tick must be looked at.
        let steps = if nearest > LEAP as u64 { LEAP } else { 1 };
        tick += steps as u64;
        let mut first_parent = 0;
        if let Some(history) = history {
            first_parent = history.len();
            limit.admit(first_parent + runners.len(), size_of::<Tip>())?;
            history.extend_from_slice(runners);
        }
        leaps.resize(leaps.len().max(count), Default::default());
        for (tip, leap) in tips[..count].iter().zip(&mut leaps) {
            let window = Window::around(job, tip.cell);
            let free = window.read(simd, job.open) - window.read(simd, seen);
            let mut inner = Block::load(simd, &CENTRE);
            if steps == LEAP {
                for _ in 1..LEAP {
                    inner = inner | (inner.neighbours() & free);
                }
            }
            let rim = (inner.neighbours() & free) - inner;
            *leap = (tip.cell, [(inner | rim).lanes(), rim.lanes()]);
        }
        let (hazards, leapt) = (first_runner, std::mem::take(&mut count));
        for (index, (centre, [reached, rim])) in leaps[..leapt].iter().enumerate() {
            first_runner = if index == hazards {
                count
            } else {
                first_runner
            };
            let window = Window::around(job, *centre);
            let rim = Block::load(simd, rim) - window.read(simd, seen);
            window.write(seen, Block::load(simd, reached));
            let parent = (first_parent + index).wrapping_sub(hazards);
            count = append_tips(&mut tips, count, rim, *centre, parent);
        }
    }
    Ok(None)
}

/// Writes the window's cells into `tips` from `count` on, and returns the new count.
#[inline(always)]
fn append_tips<S: Simd>(
    tips: &mut Vec<Tip>,
    mut count: usize,
    cells: Block<S>,
    centre: Cell,
    parent: usize,
) -> usize {
    if tips.len() < count + SIDE * SIDE {
        tips.resize(2 * count + SIDE * SIDE, Tip::default());
    }
    let (mut lanes, mut cols) = (cells.lanes(), u32::from(cells.occupied_cols()));
    // Nearly always there are at most two, so two are written blindly and counted if real.
    loop {
        for _ in 0..2 {
            let col = cols.trailing_zeros() as usize % SIDE;
            let row = lanes[col].trailing_zeros() as usize;
            tips[count] = Tip {
                cell: centre.offset((row as i64 - LEAP as i64, col as i64 - LEAP as i64)),
                parent,
            };
            count += usize::from(cols != 0);
            lanes[col] &= lanes[col].wrapping_sub(1);
            cols &= !(u32::from(lanes[col] == 0) << col);
        }
        if cols == 0 {
            return count;
        }
    }
}

/// Fills in the steps between the tips that led to `last`.
#[inline(always)]
fn route<S: Simd>(simd: S, job: Job<'_>, history: &[Tip], last: Tip) -> Vec<Cell> {
    let (mut cells, mut tip, mut heading) = (vec![job.goals[0], last.cell], last, STRAIGHT[0]);
    while let Some(&parent) = history.get(tip.parent) {
        let open = Window::around(job, parent.cell).read(simd, job.open);
        let mut within = [CENTRE; LEAP];
        for steps in 1..LEAP {
            let inner = Block::load(simd, &within[steps - 1]);
            within[steps] = (inner | (inner.neighbours() & open)).lanes();
        }
        // A route never passes the goal here: tips that near to it take single steps.
        let mut cell = tip.cell;
        let steps = if cell.manhattan(parent.cell) == 1 {
            1
        } else {
            LEAP
        };
        for lanes in within[..steps].iter().rev() {
            let has = |cell: Cell| {
                let (row, col) = (
                    cell.row - parent.cell.row + LEAP as i64,
                    cell.col - parent.cell.col + LEAP as i64,
                );
                (0..SIDE as i64).contains(&row)
                    && lanes
                        .get(col as usize)
                        .is_some_and(|lane| lane >> row & 1 != 0)
            };
            let step = std::iter::once(heading)
                .chain(STRAIGHT)
                .find(|&step| has(cell.offset(step)));
            heading = step.expect("a tip is a leap away from its parent");
            cell = cell.offset(heading);
            cells.push(cell);
        }
        tip = parent;
    }
    cells.reverse();
    cells
}

/// Sixteen rows and columns that need not line up with a block. They span two bands.
#[derive(Clone, Copy)]
struct Window {
    upper: usize,
    lower: usize,
    row: u32,
}

impl Window {
    #[inline(always)]
    fn around(job: Job<'_>, centre: Cell) -> Self {
        let (upper, row) = job
            .layout
            .locate(centre.offset((-(LEAP as i64), -(LEAP as i64))));
        Self {
            upper,
            lower: upper + job.layout.stride * SIDE,
            row,
        }
    }

    #[inline(always)]
    fn read<S: Simd>(self, simd: S, plane: &Plane) -> Block<S> {
        let lower = plane
            .load_at_lane(simd, self.lower)
            .step(Dir::Down)
            .shift(Dir::Down, 15 - self.row);
        plane
            .load_at_lane(simd, self.upper)
            .shift(Dir::Up, self.row)
            | lower
    }

    #[inline(always)]
    fn write<S: Simd>(self, marks: &mut Marks, cells: Block<S>) {
        marks.add_at_lane(self.upper, cells.shift(Dir::Down, self.row));
        marks.add_at_lane(
            self.lower,
            cells.step(Dir::Up).shift(Dir::Up, 15 - self.row),
        );
    }
}
