use gridrun::{Cell, Map};

/// How a map is cut into tiles. Those at the right and at the bottom may not be whole.
#[derive(Clone, Copy)]
pub struct Scale {
    /// In cells.
    pub tile_side: usize,
    map_rows: usize,
    map_cols: usize,
}

impl Scale {
    /// The smallest tiles for which `fits(rows, cols)` holds, or else one for the whole map.
    pub fn finest(map: &Map, fits: impl Fn(usize, usize) -> bool) -> Self {
        let mut scale = Self {
            tile_side: 1,
            map_rows: map.rows(),
            map_cols: map.cols(),
        };
        let longer_side = map.rows().max(map.cols());
        while scale.tile_side < longer_side && !fits(scale.rows(), scale.cols()) {
            scale.tile_side += 1;
        }
        scale
    }

    pub fn rows(self) -> usize {
        self.map_rows.div_ceil(self.tile_side)
    }

    pub fn cols(self) -> usize {
        self.map_cols.div_ceil(self.tile_side)
    }

    pub fn tile_of(self, cell: Cell) -> Cell {
        let row = self.shrink(cell.row, self.map_rows);
        let col = self.shrink(cell.col, self.map_cols);
        Cell::new(row, col)
    }

    pub fn tiles_of(self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.tile_of(cell)).collect()
    }

    fn shrink(self, coordinate: i64, map_side: usize) -> i64 {
        if coordinate == map_side as i64 {
            // The outside stays outside, also where the last tile is not whole.
            map_side.div_ceil(self.tile_side) as i64
        } else {
            coordinate.div_euclid(self.tile_side as i64)
        }
    }
}
