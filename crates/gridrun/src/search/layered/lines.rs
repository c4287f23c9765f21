//! One tick of dashes, all of a block's lines at once and a step at a time.

use super::patch::{Heading, Patch};
use crate::bits::{Block, CellSet, Dir, Front, Lanes, SIDE, each_dir};
use crate::machine::Simd;
use crate::search::Job;

/// Lines of one heading that are in one block and one layer, with as many steps left.
#[derive(Clone, Copy)]
pub struct Bundle {
    block: usize,
    layer: usize,
    heads: Lanes,
    steps: u32,
}

pub struct Lines<'a> {
    pub job: Job<'a>,
    pub flooded: &'a CellSet,
    /// For each layer: the cells of earlier ticks, in it or in a lower one. A line stops there, as
    /// whoever was there has covered the rest of it.
    pub seen: &'a [CellSet],
    /// For each layer: the cells that lines have entered.
    pub entered: &'a mut [Front],
    /// Those that go on past their patch. It is kept for the sake of the room alone.
    pub bundles: &'a mut Vec<Bundle>,
}

impl Lines<'_> {
    /// Makes every move from each layer's front.
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, fronts: &[Front]) {
        each_dir!(dir => { self.draw_along::<S, 2>(simd, Heading(dir, None), fronts) });
        if self.job.diagonal {
            each_dir!(side in Left Right => {
                self.draw_along::<S, 4>(simd, Heading(side, Some(Dir::Up)), fronts);
                self.draw_along::<S, 4>(simd, Heading(side, Some(Dir::Down)), fronts);
            });
        }
    }

    #[inline(always)]
    fn draw_along<S: Simd, const BLOCKS: usize>(
        &mut self,
        simd: S,
        heading: Heading,
        fronts: &[Front],
    ) {
        let mut in_doors = [Patch::<S, BLOCKS>::empty(simd); SIDE];
        for (layer, front) in fronts.iter().enumerate() {
            for (block, &heads) in front.iter() {
                let mut next = Some(Bundle {
                    block,
                    layer,
                    heads,
                    steps: self.job.dash,
                });
                while let Some(bundle) = next {
                    self.cross_patch(simd, heading, bundle, &mut in_doors);
                    next = self.bundles.pop();
                }
            }
        }
    }

    /// Takes up to sixteen steps, layer after layer. For each step, `in_doors` hands the lines that
    /// enter a door to the next layer.
    #[inline(always)]
    fn cross_patch<S: Simd, const BLOCKS: usize>(
        &mut self,
        simd: S,
        heading: Heading,
        bundle: Bundle,
        in_doors: &mut [Patch<S, BLOCKS>; SIDE],
    ) {
        let blocks = heading.blocks(self.job.layout, bundle.block);
        let (free_of_charge, doors) = self.enterable(simd, heading, blocks);
        let steps = SIDE.min(bundle.steps as usize);
        let nothing = Patch::<S, BLOCKS>::empty(simd);
        let mut heads = nothing;
        heads.0[0] = Block::load(simd, &bundle.heads);
        // Among corridors there is hardly any diagonal step.
        if heading.1.is_some() && !(heads.step(heading) & (free_of_charge | doors)).any() {
            return;
        }
        let mut steps_with_doors = 0;
        for layer in bundle.layer..self.seen.len() {
            let free = free_of_charge - Patch::load(simd, &self.seen[layer], blocks);
            let fresh_doors = match self.seen.get(layer + 1) {
                Some(seen) => doors - Patch::load(simd, seen, blocks),
                None => nothing,
            };
            let handed_on = std::mem::take(&mut steps_with_doors);
            let mut entered = nothing;
            for (step, in_door) in in_doors[..steps].iter_mut().enumerate() {
                let moved = heads.step(heading);
                heads = moved & free;
                if step < handed_on {
                    heads = heads | *in_door;
                }
                *in_door = moved & fresh_doors;
                if in_door.any() {
                    steps_with_doors = step + 1;
                }
                entered = entered | heads;
                if step + 1 >= handed_on && !heads.any() {
                    break;
                }
            }
            for (cells, block) in entered.0.into_iter().zip(blocks) {
                self.entered[layer].add(block, cells);
            }
            if bundle.steps > SIDE as u32 && heads.any() {
                // Sixteen steps take every line to the patch's last block.
                self.bundles.push(Bundle {
                    block: blocks[BLOCKS - 1],
                    layer,
                    heads: heads.0[BLOCKS - 1].lanes(),
                    steps: bundle.steps - SIDE as u32,
                });
            }
            if steps_with_doors == 0 {
                return;
            }
            heads = nothing;
        }
    }

    /// The cells that a step may enter: those that count as no door, and those that do.
    #[inline(always)]
    fn enterable<S: Simd, const BLOCKS: usize>(
        &self,
        simd: S,
        heading: Heading,
        blocks: [usize; 4],
    ) -> (Patch<S, BLOCKS>, Patch<S, BLOCKS>) {
        let floor = Patch::load(simd, self.job.floor, blocks);
        let mut open = Patch::load(simd, self.job.open, blocks);
        if self.job.has_hazard() {
            open = open - Patch::load(simd, self.flooded, blocks);
        }
        if let (Heading(first, Some(second)), false) = (heading, self.job.cuts_corners) {
            open = open & floor.flanked(first, second);
        }
        match self.seen.len() {
            1 => (open, Patch::empty(simd)),
            _ => (open & floor, open - floor),
        }
    }
}
