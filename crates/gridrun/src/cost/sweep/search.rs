//! The order of work, and the part that goes cell by cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corridor::{self, Stop, Walker};
use super::links::Landings;
use super::tile::WINDOW;
use super::{Tile, Values, Window};
use crate::Cell;
use crate::bits::{Layout, Zeroed};
use crate::cell::{COMPASS, opposite};
use crate::cost::goals::Goals;
use crate::cost::{Network, Seed};
use crate::error::Result;
use crate::fixtures::Links;
use crate::machine::Backend;
use crate::real::sort_key;
use crate::unstable::Searches;

/// So many cells go one by one before any tile is swept, as a short route is done sooner that way.
const WARM_UP: usize = 64;
const EFFORT_PER_CELL: u64 = 100;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct TileState {
    /// The least key among its pending cells, while it has any.
    key: i64,
    /// The rows of its window that hold pending cells.
    pub dirty: u32,
    /// How many more rows may be relaxed in it. At 0 its cells go one by one.
    pub allowance: u32,
    /// The row of the cell with the least key.
    pub best_row: u32,
    is_touched: u16,
    pub has_goal: u8,
    pub has_link: u8,
}

#[derive(Default)]
pub struct Tiles {
    /// All untouched between queries.
    states: Zeroed<TileState>,
    /// One, or none yet.
    window: Zeroed<Window>,
}

impl Tiles {
    pub fn fit(&mut self, layout: Layout) -> Result<()> {
        let (rows, cols) = Tile::counts(layout);
        self.states.fit(rows * cols)?;
        self.window.fit(1)
    }
}

pub struct Sweep<'a> {
    pub backend: Backend,
    pub network: &'a Network<'a>,
    pub goals: Goals,
    pub values: Values<'a>,
    /// For a field: each cell's steps that explain its value, noted as it passes that on. Else empty.
    pub steps: &'a mut [u8],
    pub landings: Landings,
    pub window: &'a mut Window,
    states: &'a mut [TileState],
    tile_cols: usize,
    touched: Vec<Tile>,
    /// Keys are values plus estimates. An entry whose key has since fallen is stale.
    cell_queue: BinaryHeap<PendingCell>,
    tile_queue: BinaryHeap<(Reverse<i64>, Tile)>,
    /// Tiles whose key has fallen, and that are not yet queued under it.
    woken: Vec<Tile>,
    cells_taken: usize,
    /// In about nanoseconds.
    pub effort: u64,
}

#[derive(PartialEq, Eq)]
struct PendingCell {
    key: i64,
    row: u32,
    col: u32,
}

/// By key alone, the least on top.
impl Ord for PendingCell {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        other.key.cmp(&self.key)
    }
}

impl PartialOrd for PendingCell {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<'a> Sweep<'a> {
    pub(super) fn new(
        backend: Backend,
        network: &'a Network<'a>,
        tiles: &'a mut Tiles,
        values: Values<'a>,
        steps: &'a mut [u8],
        goals: Goals,
    ) -> Self {
        let layout = network.job.layout;
        Self {
            backend,
            network,
            goals,
            values,
            steps,
            landings: Landings::default(),
            window: &mut tiles.window[0],
            states: &mut tiles.states,
            tile_cols: Tile::counts(layout).1,
            touched: Vec::new(),
            cell_queue: BinaryHeap::new(),
            tile_queue: BinaryHeap::new(),
            woken: Vec::new(),
            cells_taken: 0,
            effort: 0,
        }
    }

    pub fn run(&mut self, seeds: &[Seed], searches: &mut Searches) {
        if seeds.len() > WARM_UP {
            self.cells_taken = WARM_UP;
        }
        for seed in seeds {
            let index = self.network.job.layout.index(seed.cell);
            if seed.value < self.values.get(index) {
                self.values.set(index, seed.value);
                self.make_pending(seed.cell, seed.value);
                self.queue_woken();
            }
        }
        loop {
            let cell_key = self.cell_queue.peek().map_or(i64::MAX, |cell| cell.key);
            let next_tile = self.next_tile();
            let tile_key = next_tile.map_or(i64::MAX, |tile| self.state(tile).key);
            if cell_key.min(tile_key) >= sort_key(self.goals.bound) {
                return;
            }
            match next_tile {
                Some(tile) if tile_key < cell_key => self.visit(tile, searches),
                _ => self.take_cell(),
            }
            self.queue_woken();
        }
    }

    /// The waiting tile with the least key.
    #[inline(always)]
    pub fn next_tile(&mut self) -> Option<Tile> {
        while let Some(&(Reverse(key), tile)) = self.tile_queue.peek() {
            let state = self.state(tile);
            if state.dirty != 0 && state.key == key {
                return Some(tile);
            }
            self.tile_queue.pop();
        }
        None
    }

    /// Zeros all that was written to the table.
    pub fn clear_values(&mut self) {
        let layout = self.network.job.layout;
        for tile in &self.touched {
            let (rows, cols) = tile.own(layout);
            for row in rows {
                let first = layout.index(tile.cell(row, cols.start));
                self.values.table[first..][..cols.len()].fill(0.0);
            }
        }
    }

    pub fn clear_tiles(self) {
        for &tile in &self.touched {
            self.states[self.place_of(tile)] = bytemuck::Zeroable::zeroed();
        }
    }

    #[inline(always)]
    fn place_of(&self, tile: Tile) -> usize {
        tile.row as usize * self.tile_cols + tile.col as usize
    }

    #[inline(always)]
    pub fn state(&mut self, tile: Tile) -> &mut TileState {
        let place = self.place_of(tile);
        if self.states[place].is_touched == 0 {
            self.touch(tile);
        }
        &mut self.states[place]
    }

    #[cold]
    fn touch(&mut self, tile: Tile) {
        let job = self.network.job;
        let (rows, cols) = tile.own(job.layout);
        let first = tile.cell(rows.start, cols.start);
        let last = tile.cell(rows.end - 1, cols.end - 1);
        let state = &mut self.states[self.place_of(tile)];
        state.is_touched = 1;
        state.has_goal = self.goals.any_within(first, last).into();
        let has_end = |links: &Links| tile.columns(job.layout, &links.ends) != [0; WINDOW];
        state.has_link = self.network.links.is_some_and(has_end).into();
        // A row for each open cell: that much sweeping takes under half the time of going cell by
        // cell, so little is lost if it runs out. Corridors get none.
        state.allowance = tile.cells_to_sweep(job.layout, job.open).unwrap_or(0);
        self.touched.push(tile);
    }

    #[inline(always)]
    fn key_of(&self, cell: Cell, value: f64) -> i64 {
        sort_key(value + self.goals.estimate(cell))
    }

    /// Takes note that the cell's value has fallen to `value`.
    #[inline(always)]
    pub fn make_pending(&mut self, cell: Cell, value: f64) {
        let key = self.key_of(cell, value);
        let tile = Tile::of(cell);
        let is_warming_up = self.cells_taken < WARM_UP;
        let state = self.state(tile);
        if state.allowance == 0 || is_warming_up {
            let (row, col) = (cell.row as u32, cell.col as u32);
            return self.cell_queue.push(PendingCell { key, row, col });
        }
        let was_idle = state.dirty == 0;
        let row = (cell.row - tile.corner().row) as u32;
        state.dirty |= 1 << row;
        if was_idle || key < state.key {
            state.key = key;
            state.best_row = row;
            if !self.woken.contains(&tile) {
                self.woken.push(tile);
            }
        }
    }

    #[inline(always)]
    fn queue_woken(&mut self) {
        while let Some(tile) = self.woken.pop() {
            let key = self.state(tile).key;
            self.tile_queue.push((Reverse(key), tile));
        }
    }

    #[inline(always)]
    fn take_cell(&mut self) {
        let Some(PendingCell { key, row, col }) = self.cell_queue.pop() else {
            return;
        };
        let (network, layout) = (self.network, self.network.job.layout);
        let cell = Cell::new(row.into(), col.into());
        let index = layout.index(cell);
        let value = self.values.get(index);
        if key > self.key_of(cell, value) {
            return;
        }
        self.cells_taken += 1;
        self.effort += EFFORT_PER_CELL;
        if self.state(Tile::of(cell)).has_goal != 0 {
            self.goals.arrive(cell, value);
        }
        if network.has_link_at(cell) {
            self.take_links(cell, value);
        }
        let mut explaining = 0;
        for heading in network.steps_from(cell) {
            let step = COMPASS[heading];
            let beside = layout.index_beside(index, step);
            let theirs = self.values.get(beside);
            let back = COMPASS[opposite(heading)];
            explaining |= u8::from(network.cross(beside, index, back, theirs) <= value) << heading;
            if network.cross(index, beside, step, value) < theirs {
                self.follow(Walker {
                    cell,
                    value,
                    heading,
                });
            }
        }
        if let Some(steps) = self.steps.get_mut(index) {
            *steps = explaining;
        }
    }

    /// Passes a cell's value on through its links.
    #[inline(never)]
    pub fn take_links(&mut self, cell: Cell, value: f64) {
        let network = self.network;
        for (end, cost) in network.links_from(cell) {
            let index = network.job.layout.index(end);
            let offer = network.admit(index, value + cost);
            if offer < self.values.get(index) {
                self.values.set(index, offer);
                self.landings.note(index, cell, offer);
                self.make_pending(end, offer);
            }
        }
    }

    /// Takes a step, and goes on for as long as it is in a corridor. Its ends wait in the queue like
    /// any junction, and are final when taken, so it is walked once from each at most.
    #[inline(always)]
    fn follow(&mut self, mut walker: Walker) {
        loop {
            let step = COMPASS[walker.heading];
            let next = walker.cell.offset(step);
            let state = self.state(Tile::of(next));
            // A goal or a link must not be walked past unnoticed.
            if state.allowance != 0 || state.has_goal != 0 || state.has_link != 0 {
                return self.take_one_step(walker);
            }
            match corridor::walk(self.network, &mut self.values, self.steps, &mut walker) {
                Stop::Done => return,
                Stop::Junction => return self.make_pending(walker.cell, walker.value),
                Stop::AtEdge => (),
            }
        }
    }

    #[inline(always)]
    fn take_one_step(
        &mut self,
        Walker {
            cell,
            value,
            heading,
        }: Walker,
    ) {
        let (network, step) = (self.network, COMPASS[heading]);
        let index = network.job.layout.index(cell);
        let next = network.job.layout.index_beside(index, step);
        let value = network.offer(index, next, step, value);
        if value < self.values.get(next) {
            self.values.set(next, value);
            self.make_pending(cell.offset(step), value);
        }
    }
}
