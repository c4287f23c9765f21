//! What the page's script is told, in the types of `model.js`. It is numbers and fixed names only,
//! so no user text gets into the script.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridrun::Cell;
use serde::Serialize;

use super::field_data::{self, Fields};
use super::icon_data::{self, IconData, SymbolIcons};
use crate::board::{Board, Tile, Track};
use crate::replay::{Clock, OpenedDoor};

/// A tile's row and column.
type Position = [i64; 2];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    rows: usize,
    cols: usize,
    scale: usize,
    margin: usize,
    clock: Clock,
    is_rescue: bool,
    has_dash: bool,
    counts_cost: bool,
    /// For each tile, how much of it they cover: a byte, in Base64.
    walls: String,
    door_ratios: String,
    /// Each tile's shade of cost, likewise; `None` unless costs are shaded.
    shades: Option<String>,
    fields: Fields,
    first_layer: &'static str,
    tracks: Vec<TrackData>,
    doors: Vec<DoorData>,
    starts: Vec<Position>,
    goals: Vec<Position>,
    sources: Vec<Position>,
    nearest: Option<Position>,
    symbols: SymbolIcons,
    people: Vec<IconData>,
}

impl PageData {
    pub fn new(board: &Board<'_>) -> Self {
        let tiles = &board.tiles;
        Self {
            rows: board.rows,
            cols: board.cols,
            scale: board.scale.tile_side,
            margin: board.margin(),
            clock: board.replay.clock,
            is_rescue: board.replay.question.is_rescue(),
            has_dash: board.replay.has_dash(),
            counts_cost: board.replay.counts_cost,
            walls: packed_bytes(tiles, |tile| tile.wall_ratio),
            door_ratios: packed_bytes(tiles, |tile| tile.door_ratio),
            shades: (!board.bands.is_empty()).then(|| packed_bytes(tiles, |tile| tile.shade)),
            fields: field_data::fields(board),
            first_layer: field_data::first_layer(board),
            tracks: board.tracks.iter().map(TrackData::new).collect(),
            doors: board.doors.iter().map(DoorData::new).collect(),
            starts: positions(&board.starts),
            goals: positions(&board.goals),
            sources: positions(&board.sources),
            nearest: board.nearest.map(position),
            symbols: SymbolIcons::new(),
            people: icon_data::people(),
        }
    }
}

#[derive(Serialize)]
struct TrackData {
    person: usize,
    /// Row, column and time.
    stops: Vec<(i64, i64, f64)>,
}

impl TrackData {
    fn new(track: &Track) -> Self {
        let mut stops = Vec::new();
        for stop in &track.stops {
            stops.push((stop.at.row, stop.at.col, stop.time));
        }
        let person = track.person;
        Self { person, stops }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DoorData {
    at: Position,
    time: f64,
    is_shared: bool,
}

impl DoorData {
    fn new(door: &OpenedDoor) -> Self {
        Self {
            at: position(door.at),
            time: door.time,
            is_shared: door.is_shared,
        }
    }
}

fn packed_bytes(tiles: &[Tile], byte_of: fn(&Tile) -> u8) -> String {
    let bytes: Vec<u8> = tiles.iter().map(byte_of).collect();
    BASE64_STANDARD.encode(bytes)
}

fn position(tile: Cell) -> Position {
    [tile.row, tile.col]
}

fn positions(tiles: &[Cell]) -> Vec<Position> {
    tiles.iter().copied().map(position).collect()
}
