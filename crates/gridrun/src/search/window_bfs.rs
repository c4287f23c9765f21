//! Breadth-first search to one goal through a maze, against a hazard that is in step with the runner.
//!
//! A thin front has a cell or two in a block, so here each front cell gets a window of its own,
//! centred on it, and takes seven steps there in registers without a branch. All windows read the
//! plane before any writes it, so a round is exactly seven ticks of breadth-first search.

use super::backtrack::{heading_first, room_for_route};
use super::{Found, Job};
use crate::Cell;
use crate::bits::{Block, CellSet, Dir, Lanes, Plane, SIDE, Scratch};
use crate::cell::STRAIGHT;
use crate::error::Result;
use crate::machine::{Simd, dispatch};
use crate::memory::MemoryLimit;
use crate::unstable::Search;

/// The steps in a round, and the row and column of a window's centre.
const RADIUS: usize = 7;
const CENTRE: Lanes = {
    let mut lanes = [0; SIDE];
    lanes[RADIUS] = 1 << RADIUS;
    lanes
};
const NO_PARENT: usize = usize::MAX;

/// A cell of the front.
#[derive(Clone, Copy, Default)]
struct Tip {
    cell: Cell,
    /// The tip that it came from, as an index into the history.
    parent: usize,
}

/// What one tip reaches in a round, in the window round it.
#[derive(Clone, Copy, Default)]
struct Growth {
    centre: Cell,
    reached: Lanes,
    /// The cells of the round's last step.
    rim: Lanes,
}

pub fn search(scratch: &mut Scratch, job: Job<'_>, trace: bool) -> Result<Option<Found>> {
    debug_assert!(job.walks() && job.only_goal().is_some());
    debug_assert!(job.open.has(job.layout, job.listed_goals[0]));
    scratch.searches.add(Search::WindowBfs);
    let (backend, limit) = (scratch.backend, scratch.limit);
    let ([seen], [], _) = scratch.lend_arrays(job.layout)?;
    for marks in [job.starts, job.listed_goals, job.sources] {
        seen.add_cells(job.layout, marks);
    }
    let mut history = trace.then(Vec::new);
    let arrival = dispatch!(backend, simd => run(simd, job, seen, &mut history, limit))?;
    let Some((moves, last)) = arrival else {
        return Ok(None);
    };
    let cells = match history {
        Some(history) => dispatch!(backend, simd => route(simd, job, &history, last, moves))?,
        None => Vec::new(),
    };
    Ok(Some(Found { moves, cells }))
}

/// The moves, and the tip beside the goal.
#[inline(always)]
fn run<S: Simd>(
    simd: S,
    job: Job<'_>,
    seen: &mut CellSet,
    history: &mut Option<Vec<Tip>>,
    limit: MemoryLimit,
) -> Result<Option<(u64, Tip)>> {
    let goal = job.listed_goals[0];
    // The hazard's tips come first, so that it writes first and wins ties.
    let roots = job.sources.iter().chain(job.starts);
    let mut tips = limit.collect(roots.map(|&cell| Tip {
        cell,
        parent: NO_PARENT,
    }))?;
    let mut first_runner = job.sources.len();
    let mut count = tips.len();
    let mut growths: Vec<Growth> = Vec::new();
    let mut tick = 0;
    while first_runner < count {
        let runners = &tips[first_runner..count];
        let distances = runners.iter().map(|tip| tip.cell.manhattan(goal));
        let nearest = distances.fold(u64::MAX, u64::min);
        if nearest == 1 {
            let last = runners.iter().find(|tip| tip.cell.manhattan(goal) == 1);
            return Ok(last.map(|&tip| (tick + 1, tip)));
        }
        // Near the goal, every tick must be looked at.
        let is_far = nearest > RADIUS as u64;
        tick += if is_far { RADIUS as u64 } else { 1 };
        let mut first_parent = 0;
        if let Some(history) = history {
            first_parent = history.len();
            limit.reserve(history, runners.len())?;
            history.extend_from_slice(runners);
        }
        limit.lengthen(&mut growths, count, Growth::default())?;
        for (tip, growth) in tips[..count].iter().zip(&mut growths) {
            *growth = grow(simd, job, seen, tip.cell, is_far);
        }
        let hazard_count = first_runner;
        let grown = &growths[..count];
        count = 0;
        for (index, growth) in grown.iter().enumerate() {
            first_runner = if index == hazard_count {
                count
            } else {
                first_runner
            };
            let window = Window::around(job, growth.centre);
            let rim = Block::load(simd, &growth.rim) - window.read(simd, seen);
            window.write(seen, Block::load(simd, &growth.reached));
            // For the hazard's tips this is never read.
            let parent = (first_parent + index).wrapping_sub(hazard_count);
            limit.lengthen(&mut tips, count + SIDE * SIDE, Tip::default())?;
            count = append_tips(&mut tips, count, rim, growth.centre, parent);
        }
    }
    Ok(None)
}

/// Takes a round's steps from `centre`: all of them if `is_far`, and else one.
#[inline(always)]
fn grow<S: Simd>(simd: S, job: Job<'_>, seen: &CellSet, centre: Cell, is_far: bool) -> Growth {
    let window = Window::around(job, centre);
    let free = window.read(simd, job.open) - window.read(simd, seen);
    let mut inner = Block::load(simd, &CENTRE);
    if is_far {
        for _ in 1..RADIUS {
            inner = inner | (inner.neighbours() & free);
        }
    }
    let rim = (inner.neighbours() & free) - inner;
    Growth {
        centre,
        reached: (inner | rim).lanes(),
        rim: rim.lanes(),
    }
}

/// Writes the window's cells into `tips` from `count` on, and returns the new count.
#[inline(always)]
fn append_tips<S: Simd>(
    tips: &mut [Tip],
    mut count: usize,
    cells: Block<S>,
    centre: Cell,
    parent: usize,
) -> usize {
    let corner = Window::corner(centre);
    let mut lanes = cells.lanes();
    let mut cols = u32::from(cells.occupied_cols());
    // Nearly always there are at most two, so two are written blindly and counted if real.
    loop {
        for _ in 0..2 {
            let col = cols.trailing_zeros() as usize % SIDE;
            let row = lanes[col].trailing_zeros();
            let cell = corner.offset((row.into(), col as i64));
            tips[count] = Tip { cell, parent };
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
fn route<S: Simd>(
    simd: S,
    job: Job<'_>,
    history: &[Tip],
    last: Tip,
    moves: u64,
) -> Result<Vec<Cell>> {
    let mut cells = room_for_route(moves)?;
    cells.extend([job.listed_goals[0], last.cell]);
    let mut tip = last;
    let mut heading = STRAIGHT[0];
    while let Some(&parent) = history.get(tip.parent) {
        let open = Window::around(job, parent.cell).read(simd, job.open);
        // For each number of steps, the cells that are so near to the parent.
        let mut within = [CENTRE; RADIUS];
        for steps in 1..RADIUS {
            let inner = Block::load(simd, &within[steps - 1]);
            within[steps] = (inner | (inner.neighbours() & open)).lanes();
        }
        // A route never passes the goal here: tips that near to it take single steps.
        let mut cell = tip.cell;
        let steps = if cell.manhattan(parent.cell) == 1 {
            1
        } else {
            RADIUS
        };
        for lanes in within[..steps].iter().rev() {
            let step = heading_first(heading)
                .find(|&step| Window::has(lanes, parent.cell, cell.offset(step)));
            heading = step.expect("a tip is one round away from its parent");
            cell = cell.offset(heading);
            cells.push(cell);
        }
        tip = parent;
    }
    cells.reverse();
    Ok(cells)
}

/// Sixteen rows and columns that need not line up with a block. They span two bands.
#[derive(Clone, Copy)]
struct Window {
    /// Its first lane in each of the two bands.
    upper: usize,
    lower: usize,
    /// Its first row, within the upper band.
    row: u32,
}

impl Window {
    #[inline(always)]
    fn corner(centre: Cell) -> Cell {
        centre.offset((-(RADIUS as i64), -(RADIUS as i64)))
    }

    #[inline(always)]
    fn around(job: Job<'_>, centre: Cell) -> Self {
        let (upper, row) = job.layout.locate(Self::corner(centre));
        let lower = upper + job.layout.stride * SIDE;
        Self { upper, lower, row }
    }

    /// Whether `cell` is among `lanes`, a window round `centre`.
    #[inline(always)]
    fn has(lanes: &Lanes, centre: Cell, cell: Cell) -> bool {
        let corner = Self::corner(centre);
        let (row, col) = (cell.row - corner.row, cell.col - corner.col);
        let sides = 0..SIDE as i64;
        sides.contains(&row) && sides.contains(&col) && lanes[col as usize] >> row & 1 != 0
    }

    /// One less than the rows that lie in the upper band, as a shift is by at most 15.
    #[inline(always)]
    fn last_upper_row(self) -> u32 {
        SIDE as u32 - 1 - self.row
    }

    #[inline(always)]
    fn read<S: Simd>(self, simd: S, plane: &Plane) -> Block<S> {
        let upper = plane
            .load_at_lane(simd, self.upper)
            .shift(Dir::Up, self.row);
        let lower = plane.load_at_lane(simd, self.lower).step(Dir::Down);
        upper | lower.shift(Dir::Down, self.last_upper_row())
    }

    #[inline(always)]
    fn write<S: Simd>(self, set: &mut CellSet, cells: Block<S>) {
        let lower = cells.step(Dir::Up).shift(Dir::Up, self.last_upper_row());
        set.add_at_lane(self.upper, cells.shift(Dir::Down, self.row));
        set.add_at_lane(self.lower, lower);
    }
}
