//! Where single steps from a front lead.

use crate::bits::{Block, Dir, Front, Layout, Plane, each_dir};
use crate::machine::Simd;

/// Takes those that it wants of the cells to which steps lead, walls included.
pub trait Claim {
    fn layout(&self) -> Layout;

    fn claim<S: Simd>(&mut self, block: usize, cells: Block<S>);

    /// Claims what a step in four directions takes out of a block.
    #[inline(always)]
    fn claim_beside<S: Simd>(&mut self, block: usize, cells: Block<S>) {
        each_dir!(dir => { self.claim(self.layout().beside(block, dir), cells.spill(dir)) });
    }

    /// A diagonal step has to pass between two cells of `flanks`, if there is such a plane.
    #[inline(always)]
    fn step_diagonally<S: Simd>(&mut self, simd: S, front: &Front, flanks: Option<&Plane>) {
        let layout = self.layout();
        for (block, lanes) in front.iter() {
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
        self.claim(self.layout().beside(block, Dir::Up), rising.spill(Dir::Up));
        self.claim(
            self.layout().beside(block, Dir::Down),
            sinking.spill(Dir::Down),
        );
    }
}
