//! Maps from one terrain after another.

use super::{Alphabet, MapBuilder};
use crate::bits::{Layout, SIDE, Zeroed};
use crate::error::Result;
use crate::{Map, Terrain, table};

impl Map {
    /// A map with `terrain(row, col)` in each cell, asked in reading order.
    /// [`MapBuilder`] is faster, where the cells are bytes already.
    ///
    /// # Errors
    /// As [`Map::new`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut terrain: impl FnMut(usize, usize) -> Terrain,
    ) -> Result<Self> {
        let mut builder = MapBuilder::new(rows, cols)?;
        let kinds = [Terrain::Floor, Terrain::Wall, Terrain::Door];
        let alphabet = Alphabet::new(kinds.map(|kind| (kind as u8, kind)));
        let mut bytes = Zeroed::<u8>::new(rows.min(SIDE) * cols)?;
        for mut strip in builder.strips(0..rows, &alphabet)? {
            for (row, line) in strip.rows().zip(bytes.chunks_exact_mut(cols)) {
                for (col, byte) in line.iter_mut().enumerate() {
                    *byte = terrain(row, col) as u8;
                }
            }
            strip.write(&bytes, cols)?;
        }
        builder.finish()
    }

    /// A map from its cells, row after row.
    ///
    /// ```
    /// use gridrun::Map;
    /// use gridrun::Terrain::{Door, Floor, Wall};
    ///
    /// let map = Map::from_slice(2, 2, &[Floor, Wall, Door, Floor])?;
    /// assert_eq!(map.get((1, 0)), Some(Door));
    /// # Ok::<(), gridrun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Map::new`], or if there are not `rows * cols` cells.
    pub fn from_slice(rows: usize, cols: usize, cells: &[Terrain]) -> Result<Self> {
        table::check_length(Layout::checked(rows, cols)?, cells)?;
        Self::from_fn(rows, cols, |row, col| cells[row * cols + col])
    }
}
