//! What the cells of a tile come to.

use std::ops::Range;

use gridrun::{Cell, Field, Terrain};

use super::scale::Scale;
use crate::Replay;
use crate::colours::{self, Ratio};

/// No cell of the tile has a value in the field. It is later than any tick.
pub const ABSENT: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub struct Tile {
    pub wall_ratio: Ratio,
    pub door_ratio: Ratio,
    // Of each field, the least value among the tile's cells.
    pub flood: u64,
    pub moves: u64,
    pub door_count: u64,
}

impl Tile {
    fn new(replay: &Replay<'_>, rows: Range<usize>, cols: Range<usize>) -> Self {
        let area = (rows.len() * cols.len()) as u64;
        let mut walls = 0;
        let mut doors = 0;
        let mut flood = ABSENT;
        let mut moves = ABSENT;
        let mut door_count = ABSENT;
        for row in rows {
            for col in cols.clone() {
                let cell = Cell::new(row as i64, col as i64);
                match replay.map.get(cell) {
                    Some(Terrain::Wall) => walls += 1,
                    Some(Terrain::Door) => doors += 1,
                    _ => (),
                }
                flood = flood.min(value(replay.flood, cell));
                moves = moves.min(value(replay.moves, cell));
                door_count = door_count.min(value(replay.door_counts, cell));
            }
        }
        Self {
            wall_ratio: colours::ratio(walls, area),
            door_ratio: colours::ratio(doors, area),
            flood,
            moves,
            door_count,
        }
    }

    pub fn is_flooded(&self, tick: u64) -> bool {
        self.flood <= tick
    }
}

/// The whole map's tiles, in reading order.
pub fn summarise(replay: &Replay<'_>, scale: Scale) -> Vec<Tile> {
    let map = replay.map;
    let mut tiles = Vec::with_capacity(scale.rows() * scale.cols());
    for top in (0..map.rows()).step_by(scale.tile_side) {
        let bottom = map.rows().min(top + scale.tile_side);
        for left in (0..map.cols()).step_by(scale.tile_side) {
            let right = map.cols().min(left + scale.tile_side);
            tiles.push(Tile::new(replay, top..bottom, left..right));
        }
    }
    tiles
}

fn value(field: Option<&Field>, cell: Cell) -> u64 {
    field.and_then(|field| field.get(cell)).unwrap_or(ABSENT)
}
