//! A breadth-first wave that advances one move at a time, in its active blocks only.

use super::{Job, dash};
use crate::Cell;
use crate::bits::{Block, CellSet, Dir, Front, Layout, Plane, each_dir};
use crate::machine::{Backend, Simd, dispatch};

pub struct Wave<'a> {
    backend: Backend,
    layout: Layout,
    /// The cells that the wave may no longer enter.
    pub seen: &'a mut CellSet,
    /// The cells that the last move reached.
    pub front: &'a mut Front,
    next: &'a mut Front,
}

impl<'a> Wave<'a> {
    pub fn new(
        backend: Backend,
        layout: Layout,
        seen: &'a mut CellSet,
        fronts: &'a mut [Front; 2],
    ) -> Self {
        let [front, next] = fronts;
        Self {
            backend,
            layout,
            seen,
            front,
            next,
        }
    }

    pub fn seed(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.seen.add_cell(self.layout, cell);
            self.front.add_cell(self.layout, cell);
        }
    }

    /// One step in four directions.
    pub fn step(&mut self, open: &Plane) {
        let mut claims = self.claims(open);
        dispatch!(claims.backend, simd => claims.step(simd));
        self.turn();
    }

    /// One of the job's moves, which is not a diagonal dash.
    pub fn advance(&mut self, job: Job<'_>) {
        debug_assert!(job.dash == 1 || !job.diagonal);
        if job.walks() {
            return self.step(job.open);
        }
        if job.diagonal {
            let flanks = (!job.cuts_corners).then_some(job.floor);
            let mut claims = self.claims(job.open);
            dispatch!(claims.backend, simd => claims.step_diagonally(simd, flanks));
        } else {
            dispatch!(self.backend, simd => dash::advance(simd, job, self.front, self.seen, self.next));
        }
        self.turn();
    }

    /// Closes this wave's front to another wave.
    pub fn close_front_in(&self, other: &mut CellSet) {
        dispatch!(self.backend, simd => for (block, lanes) in self.front.iter() {
            other.add(block, Block::load(simd, lanes));
        });
    }

    fn claims<'b>(&'b mut self, open: &'b Plane) -> Claims<'b> {
        let Self {
            backend,
            layout,
            seen,
            front,
            next,
        } = self;
        Claims {
            backend: *backend,
            layout: *layout,
            open,
            seen,
            front,
            next,
        }
    }

    fn turn(&mut self) {
        self.front.clear();
        std::mem::swap(&mut self.front, &mut self.next);
    }
}

/// A single step in progress.
struct Claims<'a> {
    backend: Backend,
    layout: Layout,
    open: &'a Plane,
    seen: &'a mut CellSet,
    front: &'a Front,
    next: &'a mut Front,
}

impl Claims<'_> {
    #[inline(always)]
    fn claim<S: Simd>(&mut self, block: usize, cells: Block<S>) {
        let new =
            cells & (self.open.load(cells.simd(), block) - self.seen.load(cells.simd(), block));
        if new.any() {
            self.seen.add(block, new);
            self.next.add(block, new);
        }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) {
        for (block, lanes) in self.front.iter() {
            let cells = Block::load(simd, lanes);
            // A front nearly always goes on within its own block, so that is not worth a branch.
            let new =
                cells.neighbours() & (self.open.load(simd, block) - self.seen.load(simd, block));
            self.seen.add(block, new);
            self.next.add(block, new);
            each_dir!(dir => { self.claim(self.layout.beside(block, dir), cells.spill(dir)) });
        }
    }

    /// A diagonal step has to pass between two cells of `flanks`, if there is such a plane.
    #[inline(always)]
    fn step_diagonally<S: Simd>(&mut self, simd: S, flanks: Option<&Plane>) {
        let layout = self.layout;
        for (block, lanes) in self.front.iter() {
            let cells = Block::load(simd, lanes);
            // For each direction, the front's cells that have floor on that side.
            let mut flanked = [cells; 4];
            if let Some(floor) = flanks {
                each_dir!(dir => {
                    let here = floor.load(simd, block).step(dir.opposite());
                    let there = floor.load(simd, layout.beside(block, dir)).spill(dir.opposite());
                    flanked[dir as usize] = cells & (here | there);
                });
            }
            // A diagonal is a step sideways, then one up or down.
            let mut level = Block::rows(simd, 0);
            let mut rising = cells;
            let mut sinking = cells;
            each_dir!(side in Left Right => {
                let up = flanked[side as usize] & flanked[Dir::Up as usize];
                let down = flanked[side as usize] & flanked[Dir::Down as usize];
                level = level | cells.step(side);
                rising = rising | up.step(side);
                sinking = sinking | down.step(side);
                if cells.spill(side).any() {
                    let beside = layout.beside(block, side);
                    self.claim_column(beside, cells.spill(side), up.spill(side), down.spill(side));
                }
            });
            self.claim_column(block, level, rising, sinking);
        }
    }

    /// Claims `level` where it is, `rising` a row higher and `sinking` a row lower.
    #[inline(always)]
    fn claim_column<S: Simd>(
        &mut self,
        block: usize,
        level: Block<S>,
        rising: Block<S>,
        sinking: Block<S>,
    ) {
        self.claim(
            block,
            level | rising.step(Dir::Up) | sinking.step(Dir::Down),
        );
        self.claim(self.layout.beside(block, Dir::Up), rising.spill(Dir::Up));
        self.claim(
            self.layout.beside(block, Dir::Down),
            sinking.spill(Dir::Down),
        );
    }
}
