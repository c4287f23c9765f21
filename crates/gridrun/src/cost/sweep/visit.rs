//! One visit to a tile: copy it in, settle it, and copy out what has changed.

use super::kernel::{self, Diagonals, News, StepRules};
use super::lookahead::Lookahead;
use super::search::Sweep;
use super::tile::{TILE, Tile, WINDOW};
use super::window::{Limit, in_order, load_row};
use crate::Cell;
use crate::bits::Quad;
use crate::machine::{Simd, dispatch_reals};
use crate::unstable::{Search, Searches};

/// Copying a window in and out takes about as long as relaxing this many rows.
const WORK_OF_COPYING: u32 = 40;
const EFFORT_PER_ROW: u64 = 30;

impl Sweep<'_> {
    pub fn visit(&mut self, tile: Tile, searches: &mut Searches) {
        searches.add(Search::Sweep);
        let state = self.state(tile);
        let news = News {
            rows: std::mem::take(&mut state.dirty),
            is_from_above: (state.best_row as usize) < WINDOW / 2,
        };
        let allowance = state.allowance;
        let rules = self.load(tile);
        let costs = self.network.cost_table();
        let lookahead = Lookahead::new(
            self.network.job.layout,
            self.next_tile(),
            [self.values.table, costs],
        );
        let settled = kernel::settle(self.backend, rules, self.window, news, allowance, lookahead);
        self.store(tile, settled.changed);
        self.note_steps(tile, rules, settled.changed);
        self.effort += u64::from(settled.work + WORK_OF_COPYING) * EFFORT_PER_ROW;
        let state = self.state(tile);
        state.allowance = allowance.saturating_sub(settled.work + WORK_OF_COPYING);
        if state.has_goal != 0 {
            self.for_each_own_cell(tile, settled.changed, |sweep, cell, value| {
                sweep.goals.arrive(cell, value);
            });
        }
        if self.state(tile).has_link != 0 {
            self.take_links_in(tile, settled.changed);
        }
        if settled.pending != 0 {
            searches.add(Search::SweepGivenUp);
            self.for_each_own_cell(tile, settled.pending, Self::make_pending);
        }
    }

    fn take_links_in(&mut self, tile: Tile, changed_rows: u32) {
        let (layout, Some(links)) = (self.network.job.layout, self.network.links) else {
            return;
        };
        for (col, rows) in tile.columns(layout, &links.ends).into_iter().enumerate() {
            crate::bits::for_each_bit((rows & changed_rows).into(), |row| {
                let cell = tile.cell(row, col);
                self.take_links(cell, self.values.get(layout.index(cell)));
            });
        }
    }

    /// Shows `visit` the tile's cells in these rows of its window that have a value.
    fn for_each_own_cell(
        &mut self,
        tile: Tile,
        wanted_rows: u32,
        visit: impl Fn(&mut Self, Cell, f64),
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

    /// Copies the tile into the window, and returns the rules for it.
    #[inline(never)]
    fn load(&mut self, tile: Tile) -> StepRules {
        let network = self.network;
        let limit = Limit::of(network);
        let has_corners = dispatch_reals!(self.backend, simd => self.window.load(simd, network, &self.values, tile, limit));
        let diagonals = match (network.job.diagonal, has_corners) {
            (false, _) => Diagonals::None,
            _ if network.minds_gaps() => Diagonals::Timed,
            (true, false) => Diagonals::All,
            (true, true) => Diagonals::Gated,
        };
        StepRules {
            payer: network.payer,
            limit,
            diagonals,
            has_barriers: self.window.load_barriers(network, tile),
            factors: network.factors,
        }
    }

    /// Copies the `changed` rows out. Cells of the halo whose values fell become pending.
    #[inline(never)]
    fn store(&mut self, tile: Tile, changed: u32) {
        let mut fallen = [0; WINDOW];
        dispatch_reals!(self.backend, simd => self.store_rows(simd, tile, changed, &mut fallen));
        let layout = self.network.job.layout;
        for (row, cols) in fallen.into_iter().enumerate() {
            crate::bits::for_each_bit(cols.into(), |col| {
                let cell = tile.cell(row, col);
                self.make_pending(cell, self.values.get(layout.index(cell)));
            });
        }
    }

    /// `fallen` gets, for each row, a bit for each column of the halo whose value fell.
    #[inline(always)]
    fn store_rows<S: Simd>(
        &mut self,
        simd: S,
        tile: Tile,
        changed: u32,
        fallen: &mut [u32; WINDOW],
    ) {
        let layout = self.network.job.layout;
        let (rows, cols) = tile.on_map(layout);
        for row in rows.filter(|row| changed >> row & 1 != 0) {
            let mut quads = load_row(simd, &self.window.values[row]);
            for quad in &mut quads {
                *quad = *quad ^ Quad::splat(simd, self.values.flipped);
            }
            let stored = in_order(quads);
            let first = layout.index(tile.cell(row, cols.start));
            let bit_if_fallen = |col: usize| {
                let has_fallen = cols.contains(&col)
                    && self.values.recode(stored[col]) < self.values.get(first + col - cols.start);
                u32::from(has_fallen) << col
            };
            fallen[row] = match row {
                1..=TILE => bit_if_fallen(0) | bit_if_fallen(WINDOW - 1),
                _ => cols.clone().map(bit_if_fallen).sum(),
            };
            let places = &mut self.values.table[first..][..cols.len()];
            match places.first_chunk_mut::<WINDOW>() {
                Some(whole) => *whole = stored,
                None => places.copy_from_slice(&stored[cols.clone()]),
            }
        }
    }

    /// For a field: notes which steps explain the values of the tile's `changed` rows.
    #[inline(never)]
    fn note_steps(&mut self, tile: Tile, rules: StepRules, changed: u32) {
        if self.steps.is_empty() {
            return;
        }
        let layout = self.network.job.layout;
        let (rows, cols) = tile.own(layout);
        for row in rows.filter(|row| changed >> row & 1 != 0) {
            let steps = kernel::explaining_steps(self.backend, rules, self.window, row);
            let first = layout.index(tile.cell(row, cols.start));
            let places = &mut self.steps[first..][..cols.len()];
            match places.first_chunk_mut::<TILE>() {
                Some(whole) => whole.copy_from_slice(&steps[1..=TILE]),
                None => places.copy_from_slice(&steps[cols.clone()]),
            }
        }
    }
}
