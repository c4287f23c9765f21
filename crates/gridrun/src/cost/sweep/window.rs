//! A copy of one tile and its halo, in the form that the kernels work on.
//!
//! A row is eight quads, and column `8 * lane + k` is in quad `k`. So a cell's left and right
//! neighbours are in the same lane of the quads beside its own, and only the ends need a shuffle.

use super::tile::{Tile, WINDOW};
use super::values::Values;
use crate::bits::Quad;
use crate::cost::Network;
use crate::cost::network::{Payer, Timing};
use crate::machine::Simd;

pub const QUADS: usize = WINDOW / 4;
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
}

impl Window {
    /// Copies the tile in. It returns whether any corner is in the way, and only then sets `gates`.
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
        let infinity = Quad::splat(simd, f64::INFINITY);
        let minus_infinity = Quad::splat(simd, f64::NEG_INFINITY);
        let open_columns = tile.columns(layout, job.open);
        let has_walls = open_columns != [!0; WINDOW];
        let open = in_quads(open_columns);
        let (rows, cols) = tile.on_map(layout);
        for row in 0..WINDOW {
            // A row that is off the map has no columns, and so comes out as walls.
            let (first, cols) = match rows.contains(&row) {
                true => (layout.index(tile.cell(row, cols.start)), cols.clone()),
                false => (0, 0..0),
            };
            let mut padded = [0.0; WINDOW];
            let stored = interleave(simd, whole_row(&values.0[first..], &cols, &mut padded));
            let mut costs = match network.costs {
                Some(costs) => {
                    interleave(simd, whole_row(&costs.table[first..], &cols, &mut padded))
                }
                None => [Quad::splat(simd, 1.0); QUADS],
            };
            if has_walls {
                for k in 0..QUADS {
                    costs[k] = Quad::where_set(simd, &open[k], row).select(costs[k], infinity);
                }
            }
            for k in 0..QUADS {
                self.values[row][k] = (stored[k] ^ infinity).numbers();
                self.costs[row][k] = costs[k].numbers();
            }
            if limit == Limit::None {
                continue;
            }
            let mut limits = [minus_infinity; QUADS];
            if let Timing::Arriving(closing) | Timing::Leaving(closing) = network.timing {
                closing.copy_to(first, &mut padded[cols]);
                limits = interleave(simd, &padded);
                for k in 0..QUADS {
                    limits[k] = match limit {
                        Limit::Before => limits[k] + Quad::splat(simd, -network.start_time()),
                        _ => limits[k] * Quad::splat(simd, -1.0),
                    };
                }
            }
            for k in 0..QUADS {
                self.limits[row][k] = Quad::where_set(simd, &open[k], row)
                    .select(limits[k], infinity)
                    .numbers();
            }
        }
        if !job.diagonal || job.cuts_corners {
            return false;
        }
        let floor_columns = tile.columns(layout, job.floor);
        if floor_columns == [!0; WINDOW] {
            return false;
        }
        let floor = in_quads(floor_columns);
        for (row, gates) in self.gates.iter_mut().enumerate() {
            for k in 0..QUADS {
                gates[k] = Quad::where_set(simd, &floor[k], row)
                    .select(minus_infinity, infinity)
                    .numbers();
            }
        }
        true
    }
}

/// The window's columns of a table's row, which `numbers` begin with. Others hold anything finite
/// that `padded` had.
#[inline(always)]
fn whole_row<'a>(
    numbers: &'a [f64],
    cols: &std::ops::Range<usize>,
    padded: &'a mut [f64; WINDOW],
) -> &'a [f64; WINDOW] {
    if let (WINDOW, Some(whole)) = (cols.len(), numbers.first_chunk()) {
        return whole;
    }
    padded[cols.clone()].copy_from_slice(&numbers[..cols.len()]);
    padded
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
