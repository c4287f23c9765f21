//! Where single steps from a front lead.

use super::Job;
use crate::Cell;
use crate::bits::{Block, Dir, Front, Layout, Plane, each_dir};
use crate::cell::StepSet;
use crate::machine::Simd;

/// What the two cells beside a diagonal step have to be, where corners are kept.
#[derive(Clone, Copy)]
pub struct Flanks<'a> {
    /// Both are in this plane.
    floor: &'a Plane,
    /// One at most is in this: the cells that have flooded when the move ends, if there is a hazard.
    wet: Option<&'a Plane>,
}

impl<'a> Flanks<'a> {
    #[inline(always)]
    pub fn of(job: Job<'a>, wet: Option<&'a Plane>) -> Option<Self> {
        let floor = job.floor;
        job.keeps_corners().then_some(Self { floor, wet })
    }

    pub fn dry(floor: &'a Plane) -> Self {
        Self { floor, wet: None }
    }
}

/// The single steps of a runner or of a hazard.
#[derive(Clone, Copy)]
pub struct Gait<'a> {
    pub open: &'a Plane,
    pub diagonal: bool,
    /// With none, corners are cut.
    pub flanks: Option<Flanks<'a>>,
}

impl<'a> Gait<'a> {
    #[inline(always)]
    pub fn of(job: Job<'a>, wet: Option<&'a Plane>) -> Self {
        Self {
            open: job.open,
            diagonal: job.diagonal,
            flanks: Flanks::of(job, wet),
        }
    }

    pub fn steps_from(self, layout: Layout, cell: Cell) -> StepSet {
        let open = StepSet(self.open.around(layout, cell));
        match self.flanks {
            _ if !self.diagonal => StepSet(open.0 & StepSet::STRAIGHT),
            None => open,
            Some(Flanks { floor, wet }) => {
                let too_wet = wet.map_or(0, |wet| StepSet::between(wet.around(layout, cell)));
                StepSet(open.flanked_by(floor.around(layout, cell)).0 & !too_wet)
            }
        }
    }
}

/// For each direction, the block's cells whose neighbour on that side is in the plane.
#[cfg_attr(not(unoptimised), inline(always))]
fn beside_any<S: Simd>(simd: S, layout: Layout, plane: &Plane, block: usize) -> [Block<S>; 4] {
    let own = plane.load(simd, block);
    let mut cells = [own; 4];
    each_dir!(dir => {
        let next = plane.load(simd, layout.beside(block, dir));
        cells[dir as usize] = own.step(dir.opposite()) | next.spill(dir.opposite());
    });
    cells
}

/// Takes those that it wants of the cells to which steps lead, walls included.
pub trait Claim {
    fn layout(&self) -> Layout;

    fn claim<S: Simd>(&mut self, block: usize, cells: Block<S>);

    /// Claims what a step in four directions takes out of a block.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn claim_beside<S: Simd>(&mut self, block: usize, cells: Block<S>) {
        each_dir!(dir => { self.claim(self.layout().beside(block, dir), cells.spill(dir)) });
    }

    /// With no `flanks`, corners are cut.
    #[inline(always)]
    fn step_diagonally<S: Simd>(&mut self, simd: S, front: &Front, flanks: Option<Flanks<'_>>) {
        let layout = self.layout();
        for (block, lanes) in front.iter() {
            let cells = Block::load(simd, lanes);
            let mut by_floor = [cells; 4];
            let mut by_wet = [Block::rows(simd, 0); 4];
            if let Some(Flanks { floor, wet }) = flanks {
                by_floor = beside_any(simd, layout, floor, block);
                if let Some(wet) = wet {
                    by_wet = beside_any(simd, layout, wet, block);
                }
            }
            // A diagonal is a step sideways, then one up or down.
            let mut level = Block::rows(simd, 0);
            let mut rising = cells;
            let mut sinking = cells;
            each_dir!(side in Left Right => {
                let [aside, above, below] = [side as usize, Dir::Up as usize, Dir::Down as usize];
                let free = cells & by_floor[aside];
                let up = (free & by_floor[above]) - (by_wet[aside] & by_wet[above]);
                let down = (free & by_floor[below]) - (by_wet[aside] & by_wet[below]);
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
    #[cfg_attr(not(unoptimised), inline(always))]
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
        self.claim(self.layout().beside(block, Dir::Up), rising.spill(Dir::Up));
        self.claim(
            self.layout().beside(block, Dir::Down),
            sinking.spill(Dir::Down),
        );
    }
}
