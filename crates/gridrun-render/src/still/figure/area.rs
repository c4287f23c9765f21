use gridrun::Cell;

use crate::graphics::Point;

const SMALLEST_DETAILED_TILE: usize = 10;
const SMALLEST_NUMBERED_TILE: usize = 30;

/// Where the board lies in a figure, in pixels.
#[derive(Clone, Copy)]
pub struct BoardArea {
    pub left: usize,
    pub top: usize,
    pub tile_side: usize,
}

impl BoardArea {
    pub fn centre_of(self, tile: Cell) -> Point {
        self.point_at([tile.row as f64, tile.col as f64])
    }

    /// A whole row and column is the centre of a tile.
    pub fn point_at(self, [row, col]: [f64; 2]) -> Point {
        let side = self.tile_side as f32;
        let x = self.left as f32 + (col as f32 + 0.5) * side;
        let y = self.top as f32 + (row as f32 + 0.5) * side;
        [x, y]
    }

    /// Whether a tile has room for grid lines, door bars and dots.
    pub fn fits_details(self) -> bool {
        self.tile_side >= SMALLEST_DETAILED_TILE
    }

    pub fn fits_numbers(self) -> bool {
        self.tile_side >= SMALLEST_NUMBERED_TILE
    }
}
