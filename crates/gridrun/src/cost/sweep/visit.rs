//! One visit to a tile: copy it in, settle it, and copy out what has changed.

use super::kernel::{Diagonals, Kernel, Settled};
use super::search::Sweep;
use super::tile::{TILE, Tile, WINDOW};
use super::values::recode;
use super::window::{Limit, each_quad, in_order, load_row};
use crate::bits::Quad;
use crate::cost::network::Payer;
use crate::machine::{Simd, dispatch};
use crate::unstable::{Search, Searches};

/// Copying a window in and out takes about as long as relaxing this many rows.
const WORK_OF_COPYING: u32 = 40;

impl Sweep<'_> {
    pub fn visit(&mut self, tile: Tile, searches: &mut Searches) {
        let state = self.state(tile);
        let dirty = std::mem::take(&mut state.dirty);
        let allowance = u32::from(state.allowance);
        let settled = dispatch!(self.backend, simd => self.sweep(simd, tile, dirty, allowance));
        let state = self.state(tile);
        state.allowance = allowance.saturating_sub(settled.work + WORK_OF_COPYING) as u16;
        if state.has_goal != 0 {
            self.for_each_own_cell(tile, settled.changed, |sweep, cell, value| {
                sweep.goals.arrive(cell, value);
            });
        }
        if settled.pending != 0 {
            searches.add(Search::SweepGivenUp);
            self.for_each_own_cell(tile, settled.pending, Self::make_pending);
        }
    }

    /// Shows `visit` the tile's cells in these rows of its window that have a value.
    fn for_each_own_cell(
        &mut self,
        tile: Tile,
        wanted_rows: u32,
        visit: impl Fn(&mut Self, crate::Cell, f64),
    ) {
        let layout = self.network.job.layout;
        let (rows, cols) = tile.own(layout);
        for row in rows.filter(|row| wanted_rows >> row & 1 != 0) {
            for cell in cols.clone().map(|col| tile.cell(row, col)) {
                let value = self.values.get(layout.index(cell));
                if value < f64::INFINITY {
                    visit(self, cell, value);
                }
            }
        }
    }

    /// Copies the tile into the window, and returns the kernel for it.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, tile: Tile, limit: Limit) -> Kernel<S> {
        let network = &self.network;
        let has_corners = self.window.load(simd, network, &self.values, tile, limit);
        let diagonals = match (network.job.diagonal, has_corners) {
            (false, _) => Diagonals::None,
            (true, false) => Diagonals::All,
            (true, true) => Diagonals::Gated,
        };
        Kernel {
            simd,
            payer: network.payer,
            limit,
            diagonals,
            factors: network.factors,
        }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, tile: Tile, dirty: u32, allowance: u32) -> Settled {
        let kernel = self.load(simd, tile, Limit::of(&self.network));
        let window = &mut *self.window;
        // Each arm is compiled with its rules as constants.
        let with = |payer: Payer, limit: Limit| Kernel {
            payer,
            limit,
            ..kernel
        };
        let settled = match (kernel.payer, kernel.limit) {
            (Payer::Reached, Limit::None) => {
                with(Payer::Reached, Limit::None).settle(window, dirty, allowance)
            }
            (Payer::Reached, _) => {
                with(Payer::Reached, Limit::Before).settle(window, dirty, allowance)
            }
            (Payer::Left, _) => with(Payer::Left, Limit::AtLeast).settle(window, dirty, allowance),
            (Payer::Both, Limit::None) => {
                with(Payer::Both, Limit::None).settle(window, dirty, allowance)
            }
            (Payer::Both, Limit::Before) => {
                with(Payer::Both, Limit::Before).settle(window, dirty, allowance)
            }
            (Payer::Both, Limit::AtLeast) => {
                with(Payer::Both, Limit::AtLeast).settle(window, dirty, allowance)
            }
        };
        self.store(simd, tile, settled.changed);
        settled
    }

    /// Copies the `changed` rows out. Cells of the halo whose values fell become pending.
    #[inline(always)]
    fn store<S: Simd>(&mut self, simd: S, tile: Tile, changed: u32) {
        let layout = self.network.job.layout;
        let (rows, cols) = tile.on_map(layout);
        for row in rows.filter(|row| changed >> row & 1 != 0) {
            let mut quads = load_row(simd, &self.window.values[row]);
            each_quad!(k => { quads[k] = quads[k] ^ Quad::splat(simd, f64::INFINITY) });
            let stored = in_order::<S>(quads);
            let first = layout.index(tile.cell(row, cols.start));
            let is_halo_row = !(1..=TILE).contains(&row);
            let stride = if is_halo_row { 1 } else { WINDOW - 1 };
            for col in (0..WINDOW).step_by(stride).filter(|col| cols.contains(col)) {
                let value = recode(stored[col]);
                if value < self.values.get(first + col - cols.start) {
                    self.make_pending(tile.cell(row, col), value);
                }
            }
            let places = &mut self.values.0[first..][..cols.len()];
            match places.first_chunk_mut::<WINDOW>() {
                Some(whole) => *whole = stored,
                None => places.copy_from_slice(&stored[cols.clone()]),
            }
        }
    }
}
