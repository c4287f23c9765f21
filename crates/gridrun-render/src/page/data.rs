//! What the page's script is told, in the types of `model.js`. It is numbers and fixed names only,
//! so no user text gets into the script.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridrun::Cell;
use serde::Serialize;

use super::icon_data::{self, IconData, SymbolIcons};
use crate::board::{ABSENT, Board, Tile, Track};
use crate::colours::{self, Ratio, Rgb};
use crate::replay::OpenedDoor;

/// A tile's row and column.
type Position = [i64; 2];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    rows: usize,
    cols: usize,
    scale: usize,
    margin: usize,
    last_tick: u64,
    is_rescue: bool,
    has_dash: bool,
    /// For each tile, how much of it they cover: a byte, in Base64.
    walls: String,
    door_ratios: String,
    ramp: &'static [Rgb],
    fields: PackedFields,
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
            scale: board.scale,
            margin: board.margin(),
            last_tick: board.replay.last_tick,
            is_rescue: board.replay.question.is_rescue(),
            has_dash: board.replay.has_dash(),
            walls: packed_ratios(tiles, |tile| tile.wall_ratio),
            door_ratios: packed_ratios(tiles, |tile| tile.door_ratio),
            ramp: &colours::RAMP,
            fields: PackedFields {
                moves: PackedField::new(tiles, |tile| tile.moves),
                flood: PackedField::new(tiles, |tile| tile.flood),
                doors: PackedField::new(tiles, |tile| tile.door_count),
            },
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
struct PackedFields {
    moves: Option<PackedField>,
    flood: Option<PackedField>,
    doors: Option<PackedField>,
}

#[derive(Serialize)]
struct PackedField {
    largest: u64,
    /// The bytes for each tile: as few as hold the largest.
    width: usize,
    /// Each tile's value plus 1, or 0 for none; little-endian, in Base64.
    values: String,
}

impl PackedField {
    /// `None` if no tile has a value.
    fn new(tiles: &[Tile], value_of: fn(&Tile) -> u64) -> Option<Self> {
        let present = tiles.iter().map(value_of).filter(|&value| value != ABSENT);
        let largest = present.max()?;
        let bits = u64::BITS - (largest + 1).leading_zeros();
        let width = bits.div_ceil(u8::BITS) as usize;
        let mut bytes = Vec::with_capacity(tiles.len() * width);
        for tile in tiles {
            let stored = match value_of(tile) {
                ABSENT => 0,
                value => value + 1,
            };
            bytes.extend_from_slice(&stored.to_le_bytes()[..width]);
        }
        Some(Self {
            largest,
            width,
            values: BASE64_STANDARD.encode(bytes),
        })
    }
}

#[derive(Serialize)]
struct TrackData {
    person: usize,
    /// Row, column and tick.
    stops: Vec<(i64, i64, u64)>,
}

impl TrackData {
    fn new(track: &Track) -> Self {
        let mut stops = Vec::new();
        for stop in &track.stops {
            stops.push((stop.at.row, stop.at.col, stop.tick));
        }
        let person = track.person;
        Self { person, stops }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DoorData {
    at: Position,
    tick: u64,
    is_shared: bool,
}

impl DoorData {
    fn new(door: &OpenedDoor) -> Self {
        Self {
            at: position(door.at),
            tick: door.tick,
            is_shared: door.is_shared,
        }
    }
}

fn packed_ratios(tiles: &[Tile], ratio_of: fn(&Tile) -> Ratio) -> String {
    let ratios: Vec<Ratio> = tiles.iter().map(ratio_of).collect();
    BASE64_STANDARD.encode(ratios)
}

fn position(tile: Cell) -> Position {
    [tile.row, tile.col]
}

fn positions(tiles: &[Cell]) -> Vec<Position> {
    tiles.iter().copied().map(position).collect()
}
