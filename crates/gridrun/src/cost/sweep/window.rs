//! A copy of one tile and its halo, in the form that the kernels work on.
//!
//! A row is eight quads, and column `8 * lane + k` is in quad `k`. So a cell's left and right
//! neighbours are in the same lane of the quads beside its own, and only the ends need a shuffle.

use super::tile::{Tile, WINDOW};
use super::values::Values;
use crate::bits::{Layout, Quad, for_each_bit};
use crate::cell::{COMPASS, StepSet, opposite};
use crate::cost::Network;
use crate::cost::network::{Payer, Timing};
use crate::machine::Simd;
use crate::real::{MOST_ROUNDING, NO_FRACTION, ROUNDING};

pub const QUADS: usize = WINDOW / 4;
/// A bit for each row of each column.
const ALL_CELLS: [u32; WINDOW] = [!0; WINDOW];
pub type Row = [[f64; 4]; QUADS];

/// What [`Window::limits`] does to a value that is offered to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    None,
    /// It is turned down unless it is below.
    Before,
    /// It is raised to that.
    AtLeast,
}

impl Limit {
    pub fn of(network: &Network<'_>) -> Self {
        match network.timing {
            Timing::Arriving(_) => Self::Before,
            Timing::Leaving(_) => Self::AtLeast,
            // A wall's cost is then paid only on leaving it, so it takes a limit to keep values out.
            Timing::Free if network.payer == Payer::Left => Self::AtLeast,
            Timing::Free => Self::None,
        }
    }
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Window {
    pub values: [Row; WINDOW],
    /// Infinity on walls.
    pub costs: [Row; WINDOW],
    /// Minus infinity on floor, and infinity where a diagonal step may not pass.
    pub gates: [Row; WINDOW],
    pub limits: [Row; WINDOW],
    /// For each heading, and each column as in a row's quads: a bit for each row whose cell may not be
    /// offered a value from that side.
    pub barred: [[[u64; 4]; QUADS]; COMPASS.len()],
    rows_with_barriers: u64,
    _padding: [u64; 7],
}

impl Window {
    /// It returns whether any step in the window is barred, and only then sets `barred`.
    pub fn load_barriers(&mut self, network: &Network<'_>, tile: Tile) -> bool {
        let Some(fences) = network.fences else {
            return false;
        };
        let columns = tile.columns(network.job.layout, fences.plane());
        if columns == [0; WINDOW] {
            return false;
        }
        self.barred = Default::default();
        self.rows_with_barriers = 0;
        for (col, rows) in columns.into_iter().enumerate() {
            for_each_bit(rows.into(), |row| {
                for heading in StepSet(fences.barred_from(tile.cell(row, col))) {
                    self.bar(row, col, heading, network.is_backward);
                }
            });
        }
        true
    }

    /// Takes from each column's set of steps those that are barred in this row.
    pub fn drop_barred(&self, row: usize, steps: &mut [u8; WINDOW]) {
        if self.rows_with_barriers >> row & 1 == 0 {
            return;
        }
        for (heading, quads) in self.barred.iter().enumerate() {
            for (col, steps) in steps.iter_mut().enumerate() {
                let is_barred = quads[col % QUADS][col / QUADS] >> row & 1;
                *steps &= !((is_barred as u8) << heading);
            }
        }
    }

    /// For a step from this cell, against which a search from the goals offers values.
    fn bar(&mut self, mut row: usize, mut col: usize, mut heading: usize, is_backward: bool) {
        if !is_backward {
            let (down, across) = COMPASS[heading];
            row = row.wrapping_add_signed(down as isize);
            col = col.wrapping_add_signed(across as isize);
            heading = opposite(heading);
        }
        if row < WINDOW && col < WINDOW {
            self.barred[heading][col % QUADS][col / QUADS] |= 1 << row;
            self.rows_with_barriers |= 1 << row;
        }
    }

    /// Copies the tile in. It returns whether a diagonal step may be stopped by the cells beside it, and only then sets `gates`.
    #[inline(always)]
    pub fn load<S: Simd>(
        &mut self,
        simd: S,
        network: &Network<'_>,
        values: &Values<'_>,
        tile: Tile,
        limit: Limit,
    ) -> bool {
        let (job, layout) = (&network.job, network.job.layout);
        copy_table(
            simd,
            &mut self.values,
            values.table,
            values.flipped,
            layout,
            tile,
        );
        match network.costs {
            Some(costs) => copy_table(simd, &mut self.costs, &costs.table, 0.0, layout, tile),
            None => self.costs = [[[1.0; 4]; QUADS]; WINDOW],
        }
        let open = tile.columns(layout, job.open);
        keep_only(simd, &mut self.costs, open);
        if limit != Limit::None {
            self.load_limits(simd, network, tile);
            keep_only(simd, &mut self.limits, open);
        }
        if !job.diagonal || job.cuts_corners {
            return false;
        }
        let floor = if job.has_doors() {
            tile.columns(layout, job.floor)
        } else {
            open
        };
        if floor == ALL_CELLS && !network.minds_gaps() {
            return false;
        }
        let floor = in_quads(floor);
        for (row, gates) in self.gates.iter_mut().enumerate() {
            for (quad, columns) in gates.iter_mut().zip(&floor) {
                *quad = gate(simd, columns, row).numbers();
            }
        }
        true
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load_limits<S: Simd>(&mut self, simd: S, network: &Network<'_>, tile: Tile) {
        let closing = match network.timing {
            Timing::Free => return self.limits = [[[f64::NEG_INFINITY; 4]; QUADS]; WINDOW],
            Timing::Arriving(closing) | Timing::Leaving(closing) => closing,
        };
        let layout = network.job.layout;
        let (rows, cols) = tile.on_map(layout);
        for row in rows.clone() {
            let first = layout.index(tile.cell(row, cols.start));
            closing.prefetch(first..first + cols.len());
        }
        let mut times = [0.0; WINDOW];
        for row in rows {
            closing.copy_to(
                layout.index(tile.cell(row, cols.start)),
                &mut times[cols.clone()],
            );
            for (limits, times) in self.limits[row].iter_mut().zip(interleave(simd, &times)) {
                *limits = limit_of(simd, network, times).numbers();
            }
        }
    }
}

/// From closing times to limits, as in [`Network::admit`], bit for bit.
#[inline(always)]
fn limit_of<S: Simd>(simd: S, network: &Network<'_>, times: Quad<S>) -> Quad<S> {
    let minus_one = Quad::splat(simd, -1.0);
    if let Timing::Leaving(closing) = network.timing {
        return times * minus_one + Quad::splat(simd, closing.epoch);
    }
    let whole = times + Quad::splat(simd, NO_FRACTION) + Quad::splat(simd, -NO_FRACTION);
    let has_fraction = whole.below(times) | times.below(whole);
    let earliest = times + (has_fraction & (times * Quad::splat(simd, -f64::EPSILON)));
    let left = earliest + Quad::splat(simd, -network.latest_start());
    let rounding = (left * Quad::splat(simd, ROUNDING)).min(Quad::splat(simd, MOST_ROUNDING));
    left + rounding * minus_one
}

/// Copies the window's part of a table, with the bits of `flipped` turned over. What lies off the map
/// is taken to be infinity.
#[cfg_attr(not(unoptimised), inline(always))]
fn copy_table<S: Simd>(
    simd: S,
    copy: &mut [Row; WINDOW],
    table: &[f64],
    flipped: f64,
    layout: Layout,
    tile: Tile,
) {
    let (rows, cols) = tile.on_map(layout);
    let off_map = [f64::from_bits(f64::INFINITY.to_bits() ^ flipped.to_bits()); WINDOW];
    let flipped = Quad::splat(simd, flipped);
    let mut padded = off_map;
    let mut first = layout.index(tile.cell(rows.start, cols.start));
    for (row, copy) in copy.iter_mut().enumerate() {
        let mut numbers = &off_map;
        if rows.contains(&row) {
            let on_map = &table[first..][..cols.len()];
            first += layout.cols;
            numbers = match on_map.first_chunk() {
                Some(whole) => whole,
                None => {
                    padded[cols.clone()].copy_from_slice(on_map);
                    &padded
                }
            };
        }
        for (copy, quad) in copy.iter_mut().zip(interleave(simd, numbers)) {
            *copy = (quad ^ flipped).numbers();
        }
    }
}

/// Makes infinity of all cells but those of `columns`.
#[cfg_attr(not(unoptimised), inline(always))]
fn keep_only<S: Simd>(simd: S, rows: &mut [Row; WINDOW], columns: [u32; WINDOW]) {
    if columns == ALL_CELLS {
        return;
    }
    let columns = in_quads(columns);
    for (row, quads) in rows.iter_mut().enumerate() {
        for (quad, columns) in quads.iter_mut().zip(&columns) {
            *quad = Quad::load(simd, quad)
                .max(gate(simd, columns, row))
                .numbers();
        }
    }
}

/// Minus infinity in the columns that have this row, and infinity in the others.
#[inline(always)]
fn gate<S: Simd>(simd: S, columns: &[u64; 4], row: usize) -> Quad<S> {
    let sign = Quad::where_set(simd, columns, row) & Quad::splat(simd, -0.0);
    sign | Quad::splat(simd, f64::INFINITY)
}

#[inline(always)]
fn in_quads(columns: [u32; WINDOW]) -> [[u64; 4]; QUADS] {
    std::array::from_fn(|k| std::array::from_fn(|lane| columns[QUADS * lane + k].into()))
}

/// From columns in order to a row's quads.
#[inline(always)]
fn interleave<S: Simd>(simd: S, numbers: &[f64; WINDOW]) -> [Quad<S>; QUADS] {
    let (fours, _) = numbers.as_chunks();
    let mut plain = [Quad::splat(simd, 0.0); QUADS];
    for k in 0..QUADS {
        plain[k] = Quad::load(simd, &fours[k]);
    }
    let [a, b, c, d] = Quad::transpose([plain[0], plain[2], plain[4], plain[6]]);
    let [e, f, g, h] = Quad::transpose([plain[1], plain[3], plain[5], plain[7]]);
    [a, b, c, d, e, f, g, h]
}

/// From a row's quads to columns in order.
#[inline(always)]
pub fn in_order<S: Simd>(quads: [Quad<S>; QUADS]) -> [f64; WINDOW] {
    let [a, c, e, g] = Quad::transpose([quads[0], quads[1], quads[2], quads[3]]);
    let [b, d, f, h] = Quad::transpose([quads[4], quads[5], quads[6], quads[7]]);
    let plain = [a, b, c, d, e, f, g, h];
    let mut fours = [[0.0; 4]; QUADS];
    for k in 0..QUADS {
        fours[k] = plain[k].numbers();
    }
    bytemuck::must_cast(fours)
}

#[inline(always)]
pub fn load_row<S: Simd>(simd: S, row: &Row) -> [Quad<S>; QUADS] {
    let mut quads = [Quad::splat(simd, 0.0); QUADS];
    for k in 0..QUADS {
        quads[k] = Quad::load(simd, &row[k]);
    }
    quads
}

/// For each cell of quad `k`, what the row holds `across` columns away: -1, 0 or 1.
#[inline(always)]
pub fn beside<S: Simd>(simd: S, row: &Row, k: usize, across: i64) -> Quad<S> {
    const LAST: usize = QUADS - 1;
    match (k, across) {
        (0, -1) => Quad::load(simd, &row[LAST]).rise(),
        (LAST, 1) => Quad::load(simd, &row[0]).fall(),
        _ => Quad::load(simd, &row[k.wrapping_add_signed(across as isize)]),
    }
}
