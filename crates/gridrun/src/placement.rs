//! Whether marks stand where they may, and all the help that can be given where one does not.

use crate::bits::{Plane, SIDE};
use crate::error::{Error, Mark, Result};
use crate::{Cell, Map, Terrain};

/// Floor that is farther away than this is no help.
const FARTHEST_FLOOR: i64 = 1024;

/// Fails at the first of the cells that is no place for this mark.
pub(crate) fn check(map: &Map, mark: Mark, cells: &[Cell]) -> Result<()> {
    check_in(map, map.open(), mark, cells)
}

/// The same for a mark that may stand on the cells of this plane.
pub(crate) fn check_in(map: &Map, allowed: &Plane, mark: Mark, cells: &[Cell]) -> Result<()> {
    for &cell in cells {
        match map.get(cell) {
            None => return Err(off_map(map, Some(mark), cell)),
            Some(_) if allowed.has(map.layout, cell) => (),
            Some(terrain) => {
                return Err(Error::NotFloor {
                    mark,
                    cell,
                    terrain,
                    nearby: nearest_floor(map, cell),
                });
            }
        }
    }
    Ok(())
}

#[inline]
pub(crate) fn check_on_map(map: &Map, mark: Option<Mark>, cell: Cell) -> Result<()> {
    match map.layout.contains(cell) {
        true => Ok(()),
        false => Err(off_map(map, mark, cell)),
    }
}

fn off_map(map: &Map, mark: Option<Mark>, cell: Cell) -> Error {
    let swapped = Cell::new(cell.col, cell.row);
    let would_fit = map
        .get(swapped)
        .is_some_and(|terrain| terrain != Terrain::Wall);
    Error::OffMap {
        mark,
        cell,
        rows: map.rows(),
        cols: map.cols(),
        swapped: would_fit.then_some(swapped),
    }
}

/// In rows plus columns; of several, the first in reading order.
fn nearest_floor(map: &Map, centre: Cell) -> Option<Cell> {
    let side = SIDE as i64;
    let own_top = centre.row / side * side;
    let mut best: Option<(u64, Cell)> = None;
    // Bands are taken outwards, so that a near find narrows all later ones.
    let tops = (0..=FARTHEST_FLOOR / side)
        .flat_map(|bands| [own_top - bands * side, own_top + bands * side]);
    for top in tops.filter(|top| (0..map.rows() as i64).contains(top)) {
        let radius = best.map_or(FARTHEST_FLOOR, |(distance, _)| distance as i64);
        let nearest_row = centre.row.clamp(top, top + side - 1);
        let reach = radius - (nearest_row - centre.row).abs();
        if reach < 0 {
            continue;
        }
        let first_col = (centre.col - reach).max(0);
        let last_col = (centre.col + reach).min(map.cols() as i64 - 1);
        let (first_lane, _) = map.layout.locate(Cell::new(top, first_col));
        let lanes =
            &map.floor().blocks.as_flattened()[first_lane..][..=(last_col - first_col) as usize];
        if lanes.iter().fold(0, |all, lane| all | lane) == 0 {
            continue;
        }
        for (col, &lane) in (first_col..).zip(lanes).filter(|(_, lane)| **lane != 0) {
            let row = top + nearest_bit(lane, (nearest_row - top) as u32);
            let cell = Cell::new(row, col);
            let found = (cell.manhattan(centre), cell);
            if found.0 <= FARTHEST_FLOOR as u64 && best.is_none_or(|best| found < best) {
                best = Some(found);
            }
        }
    }
    best.map(|(_, cell)| cell)
}

/// The set bit that is nearest to `wanted`, or the lower of two. There is at least one.
fn nearest_bit(lane: u16, wanted: u32) -> i64 {
    let down = (lane << (u16::BITS - 1 - wanted)).leading_zeros();
    let up = (lane >> wanted).trailing_zeros();
    match down <= up {
        true => i64::from(wanted - down),
        false => i64::from(wanted + up),
    }
}
