//! From a finished sweep's values to each cell's step towards its seed.
//!
//! A step *explains* a cell's value if it offers no more than that. Any chain of such steps is a
//! best way, as long as it does not go round in a circle.

use std::collections::VecDeque;

use super::kernel::{Diagonals, Kernel};
use super::search::Sweep;
use super::tile::Tile;
use super::window::{Limit, QUADS, Window, beside, each_quad, in_order};
use super::{Network, Values};
use crate::Cell;
use crate::bits::Quad;
use crate::cell::{COMPASS, opposite};
use crate::cost::Seed;
use crate::cost::field::store::{NO_VALUE, SEED, UNDECIDED};
use crate::cost::network::Payer;
use crate::machine::{Simd, dispatch};

/// Whether the step from the cell at `index` in direction `heading` leads to one that explains it.
#[inline(always)]
pub fn explains(
    network: &Network<'_>,
    values: &Values<'_>,
    index: usize,
    heading: usize,
    slack: f64,
) -> bool {
    let step = COMPASS[heading];
    let earlier = network.job.layout.index_beside(index, step);
    values.get(earlier) + network.weight(earlier, index, step) <= values.get(index) + slack
}

impl Sweep<'_> {
    pub fn find_steps(&mut self, seeds: &[Seed], steps: &mut [u8]) {
        let layout = self.network.job.layout;
        for tile in Tile::all(layout) {
            if self.is_touched(tile) {
                dispatch!(self.backend, simd => self.find_steps_down(simd, tile, steps));
            }
        }
        for seed in seeds {
            let index = layout.index(seed.cell);
            if seed.value == self.values.get(index) && steps[index] != NO_VALUE {
                steps[index] = SEED;
            }
        }
        if steps.contains(&UNDECIDED) {
            self.find_level_steps(steps);
        }
    }

    /// Gives each of the tile's cells a step to a lower value, which can make no circle.
    #[inline(always)]
    fn find_steps_down<S: Simd>(&mut self, simd: S, tile: Tile, steps: &mut [u8]) {
        let layout = self.network.job.layout;
        let kernel = self.load(simd, tile, Limit::None);
        let with = |payer: Payer| Kernel { payer, ..kernel };
        let (rows, cols) = tile.own(layout);
        for row in rows {
            let bound = self.goals.bound;
            let codes = match kernel.payer {
                Payer::Reached => with(Payer::Reached).codes(self.window, row, bound),
                Payer::Left => with(Payer::Left).codes(self.window, row, bound),
                Payer::Both => with(Payer::Both).codes(self.window, row, bound),
            };
            let codes = in_order(codes).map(|code| code.to_bits() as u8);
            let first = layout.index(tile.cell(row, cols.start));
            steps[first..][..cols.len()].copy_from_slice(&codes[cols.clone()]);
        }
    }

    /// Where steps cost nothing, cells are led off their level by a breadth-first search.
    fn find_level_steps(&self, steps: &mut [u8]) {
        let (network, layout) = (&self.network, self.network.job.layout);
        let is_decided = |code: u8| code != NO_VALUE && code != UNDECIDED;
        let mut queue: VecDeque<(Cell, usize)> = VecDeque::new();
        for index in (0..steps.len()).filter(|&index| steps[index] == UNDECIDED) {
            let cell = layout.cell_at(index);
            let leads_off = |&heading: &usize| {
                let earlier = layout.index_beside(index, COMPASS[heading]);
                is_decided(steps[earlier]) && explains(network, &self.values, index, heading, 0.0)
            };
            queue.extend(
                network
                    .steps_from(cell)
                    .find(leads_off)
                    .map(|heading| (cell, heading)),
            );
        }
        for &(cell, heading) in &queue {
            steps[layout.index(cell)] = heading as u8 + 1;
        }
        while let Some((cell, _)) = queue.pop_front() {
            for heading in network.steps_from(cell) {
                let next = cell.offset(COMPASS[heading]);
                let (index, back) = (layout.index(next), opposite(heading));
                if steps[index] == UNDECIDED && explains(network, &self.values, index, back, 0.0) {
                    steps[index] = back as u8 + 1;
                    queue.push_back((next, back));
                }
            }
        }
    }
}

impl<S: Simd> Kernel<S> {
    /// Each cell's entry for the table of steps, in the low bits of its lane.
    #[inline(always)]
    fn codes(self, window: &Window, row: usize, bound: f64) -> [Quad<S>; QUADS] {
        let simd = self.simd;
        let mut codes = [code(simd, NO_VALUE); QUADS];
        each_quad!(k => {
            let values = Quad::load(simd, &window.values[row][k]);
            let mut found = code(simd, UNDECIDED);
            // Later steps win, so straight ones are preferred.
            if self.diagonals != Diagonals::None {
                each_quad!(heading in 7 6 5 4 => { found = self.try_step(window, row, k, heading, found) });
            }
            each_quad!(heading in 3 2 1 0 => { found = self.try_step(window, row, k, heading, found) });
            codes[k] = values.below(Quad::splat(simd, bound)) & found;
        });
        codes
    }

    #[inline(always)]
    fn try_step(
        self,
        window: &Window,
        row: usize,
        k: usize,
        heading: usize,
        found: Quad<S>,
    ) -> Quad<S> {
        let (down, across) = COMPASS[heading];
        let from = row.wrapping_add_signed(down as isize);
        let values = Quad::load(self.simd, &window.values[row][k]);
        let is_lower = beside(self.simd, &window.values[from], k, across).below(values);
        let offer = self.offer(window, (down != 0).then_some(from), row, k, across);
        let if_lower = is_lower.select(code(self.simd, heading as u8 + 1), found);
        values.below(offer).select(found, if_lower)
    }
}

#[inline(always)]
fn code<S: Simd>(simd: S, code: u8) -> Quad<S> {
    Quad::splat(simd, f64::from_bits(code.into()))
}
