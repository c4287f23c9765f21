//! Marks in metres.

use gridrun::{Cell, Mark};
use gridrun_formats::Frame;

/// A point that no cell holds.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{mark} {},{} is off the map, which covers {}", .point[0], .point[1], .frame.extent())]
pub struct OffMap {
    mark: Mark,
    point: [f64; 2],
    frame: Frame,
}

/// The cell for a mark at `[x, y]`.
pub fn cell_at(frame: &Frame, mark: Mark, point: [f64; 2]) -> Result<Cell, OffMap> {
    let cell = frame.cell_at(point);
    let is_finite = point.iter().all(|number| number.is_finite());
    let has_row = (0..frame.rows as i64).contains(&cell.row);
    let has_col = (0..frame.cols as i64).contains(&cell.col);
    match is_finite && has_row && has_col {
        true => Ok(cell),
        false => Err(OffMap {
            mark,
            point,
            frame: *frame,
        }),
    }
}
