//! A replay at the resolution of one output. A tile is a cell, or on a large map a square of cells.

use std::collections::BTreeMap;

use gridrun::{Cell, Field, Terrain};

use crate::Replay;
use crate::replay::OpenedDoor;

/// In a tile: no cell of it has a value.
pub const ABSENT: u64 = u64::MAX;
/// A track is thinned to this many stops, and each kind of mark to this many tiles.
const MOST_STOPS: usize = 20_000;
const MOST_MARKS: usize = 5_000;
/// More opened doors than this would hide the routes of a scaled board, so none is marked.
const MOST_SCALED_DOORS: usize = 40;

#[derive(Clone, Copy)]
pub struct Tile {
    /// The shares of its cells, of 255.
    pub walls: u8,
    pub doors: u8,
    /// The least of its cells' values.
    pub flood: u64,
    pub moves: u64,
    pub door_count: u64,
}

/// Where a runner is at a tick. Like every position on a board, it counts tiles.
#[derive(Clone, Copy)]
pub struct Stop {
    pub tick: u64,
    pub at: Cell,
}

pub struct Board<'a> {
    pub replay: &'a Replay<'a>,
    /// The cells along a tile's side.
    pub scale: usize,
    pub rows: usize,
    pub cols: usize,
    pub tiles: Vec<Tile>,
    /// Each track's person and stops.
    pub tracks: Vec<(usize, Vec<Stop>)>,
    pub doors: Vec<OpenedDoor>,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub sources: Vec<Cell>,
    pub nearest: Option<Cell>,
}

impl<'a> Board<'a> {
    /// At the finest scale at which `fits(rows, cols)` holds.
    pub fn new(replay: &'a Replay<'a>, fits: impl Fn(usize, usize) -> bool) -> Self {
        let (map, question) = (replay.map, replay.question);
        let size = |scale: usize| (map.rows().div_ceil(scale), map.cols().div_ceil(scale));
        let scale = (1..)
            .find(|&scale| size(scale) == (1, 1) || fits(size(scale).0, size(scale).1))
            .unwrap_or(1);
        let (rows, cols) = size(scale);
        // The outside stays outside, also where the last tile is not whole.
        let shrink = |place: i64, cells: usize| {
            if place == cells as i64 {
                cells.div_ceil(scale) as i64
            } else {
                place.div_euclid(scale as i64)
            }
        };
        let tile =
            |cell: Cell| Cell::new(shrink(cell.row, map.rows()), shrink(cell.col, map.cols()));
        let marks = |cells: &[Cell]| thinned(cells.iter().map(|&cell| (tile(cell), tile(cell))));
        let doors = replay.doors.iter().map(|door| {
            (
                tile(door.cell),
                OpenedDoor {
                    cell: tile(door.cell),
                    ..*door
                },
            )
        });
        Self {
            replay,
            scale,
            rows,
            cols,
            tiles: tiles(replay, scale, cols),
            tracks: replay
                .tracks
                .iter()
                .map(|track| (track.person, stops(&track.cells, scale, tile)))
                .collect(),
            doors: if scale > 1 && replay.doors.len() > MOST_SCALED_DOORS {
                Vec::new()
            } else {
                thinned(doors)
            },
            starts: if question.is_rescue() {
                question.starts().iter().map(|&cell| tile(cell)).collect()
            } else {
                marks(question.starts())
            },
            goals: marks(question.goals()),
            sources: marks(question.sources()),
            nearest: replay.no_way.map(|no_way| tile(no_way.nearest)),
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = (Cell, &Tile)> {
        self.tiles.iter().enumerate().map(|(index, tile)| {
            (
                Cell::new((index / self.cols) as i64, (index % self.cols) as i64),
                tile,
            )
        })
    }

    /// With no way: whether the runner could have been in the tile by `tick`.
    pub fn is_reached(&self, tile: &Tile, tick: u64) -> bool {
        self.nearest.is_some() && tile.moves <= tick
    }

    /// The tiles of ring that the outside needs.
    pub fn margin(&self) -> usize {
        self.replay.question.has_outside().into()
    }

    /// A remark for a board that is scaled down.
    pub fn scale_note(&self) -> Option<String> {
        (self.scale > 1).then(|| format!("Scaled down: a tile is {0} x {0} cells.", self.scale))
    }
}

/// The stops up to `tick`; never none.
pub fn so_far(stops: &[Stop], tick: u64) -> &[Stop] {
    &stops[..stops.partition_point(|stop| stop.tick <= tick)]
}

fn tiles(replay: &Replay<'_>, scale: usize, cols: usize) -> Vec<Tile> {
    let (map, mut tiles) = (replay.map, Vec::new());
    for top in (0..map.rows()).step_by(scale) {
        let mut band = vec![([0usize; 3], [ABSENT; 3]); cols];
        for row in top..map.rows().min(top + scale) {
            for (left, (counts, values)) in (0..).step_by(scale).zip(&mut band) {
                for cell in (left..map.cols().min(left + scale))
                    .map(|col| Cell::new(row as i64, col as i64))
                {
                    let terrain = map.get(cell);
                    counts[0] += 1;
                    counts[1] += usize::from(terrain == Some(Terrain::Wall));
                    counts[2] += usize::from(terrain == Some(Terrain::Door));
                    for (value, field) in
                        values
                            .iter_mut()
                            .zip([&replay.flood, &replay.moves, &replay.door_counts])
                    {
                        *value = (*value).min(
                            field
                                .and_then(|field: &Field| field.get(cell))
                                .unwrap_or(ABSENT),
                        );
                    }
                }
            }
        }
        tiles.extend(
            band.into_iter()
                .map(|([all, walls, doors], [flood, moves, door_count])| Tile {
                    walls: (255 * walls / all) as u8,
                    doors: (255 * doors / all) as u8,
                    flood,
                    moves,
                    door_count,
                }),
        );
    }
    tiles
}

/// Every stop of a short track. Of a long one, those that lie some tiles apart.
fn stops(cells: &[Cell], scale: usize, tile: impl Fn(Cell) -> Cell) -> Vec<Stop> {
    let mut stops: Vec<Stop> = (0..)
        .zip(cells)
        .map(|(tick, &cell)| Stop {
            tick,
            at: tile(cell),
        })
        .collect();
    let (last, mut gap) = (stops[stops.len() - 1], 0);
    while stops.len() > MOST_STOPS || (gap == 0 && scale > 1) {
        gap += 1 + gap / 2;
        stops.dedup_by(|stop, kept| {
            stop.tick != last.tick
                && stop
                    .at
                    .row
                    .abs_diff(kept.at.row)
                    .max(stop.at.col.abs_diff(kept.at.col))
                    < gap
        });
    }
    stops
}

/// One item for each tile, and of very many an even sample.
fn thinned<T>(items: impl Iterator<Item = (Cell, T)>) -> Vec<T> {
    let by_tile: BTreeMap<Cell, T> = items.collect();
    let skip = by_tile.len().div_ceil(MOST_MARKS).max(1);
    by_tile.into_values().step_by(skip).collect()
}
