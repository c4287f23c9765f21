//! Where the cells of a ROS map lie in the world.

use gridrun::Cell;

use crate::Note;

/// Results are rounded to this many parts of a cell or a metre, which hides the error of binary
/// fractions: 0.15 / 0.05 is 2.9999999999999996.
const PARTS: f64 = 1e9;

/// Turns metres into cells and back. A point is `[x, y]`: x runs to the right, and y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The side of a cell, in metres.
    pub resolution: f64,
    /// The map's bottom left corner.
    pub origin: [f64; 2],
    /// The map's rotation in radians, which is ignored.
    pub yaw: f64,
    /// The map's height, in cells.
    pub rows: usize,
    /// The map's width, in cells.
    pub cols: usize,
}

impl Frame {
    /// The cell that holds a point. It may be off the map.
    pub fn cell_at(&self, [x, y]: [f64; 2]) -> Cell {
        // No rounding here: a point on an edge must fall into the same cell as it does in nav2.
        let col = ((x - self.origin[0]) / self.resolution).floor();
        let rows_below = ((y - self.origin[1]) / self.resolution).floor();
        let row = self.rows as f64 - 1.0 - rows_below;
        Cell::new(row as i64, col as i64)
    }

    /// The centre of a cell.
    pub fn centre_of(&self, cell: Cell) -> [f64; 2] {
        let rows_below = self.rows as f64 - 1.0 - cell.row as f64;
        self.point(cell.col as f64 + 0.5, rows_below + 0.5)
    }

    /// A length in metres, such as a radius, as a number of cells.
    pub fn in_cells(&self, metres: f64) -> f64 {
        rounded(metres / self.resolution)
    }

    /// The points that the map covers, in words.
    pub fn extent(&self) -> String {
        let [left, bottom] = self.origin;
        let [right, top] = self.point(self.cols as f64, self.rows as f64);
        format!("x from {left} to {right} and y from {bottom} to {top}")
    }

    /// What someone who works in metres should know: that a yaw is ignored.
    pub fn warning(&self) -> Option<Note> {
        let yaw = self.yaw;
        (yaw != 0.0).then(|| Note::new(format!("the origin has a yaw of {yaw}, which is ignored")))
    }

    fn point(&self, cells_right: f64, cells_up: f64) -> [f64; 2] {
        let x = self.origin[0] + cells_right * self.resolution;
        let y = self.origin[1] + cells_up * self.resolution;
        [rounded(x), rounded(y)]
    }
}

fn rounded(number: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (number * PARTS).round() / PARTS + 0.0
}
