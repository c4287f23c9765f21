//! What the cells of a tile come to.

use gridrun::{Cell, Map, Terrain};

use super::bands::{self, Band};
use super::layer::{ABSENT, Layer};
use super::scale::Scale;
use crate::Replay;
use crate::colours::{self, Ratio};

/// Each time is the earliest among the tile's cells, or [`ABSENT`].
#[derive(Clone, Copy)]
pub struct Tile {
    pub wall_ratio: Ratio,
    pub door_ratio: Ratio,
    /// Of its cheapest cell: an index into [`colours::COSTS`].
    pub shade: u8,
    pub deadline: f64,
    spare: f64,
    /// With no way: when the runner could be here.
    arrival: f64,
}

impl Tile {
    fn new(map: &Map, cells: impl Iterator<Item = Cell>) -> Self {
        let mut area = 0;
        let mut walls = 0;
        let mut doors = 0;
        cells.for_each(|cell| {
            area += 1;
            match map.get(cell) {
                Some(Terrain::Wall) => walls += 1,
                Some(Terrain::Door) => doors += 1,
                _ => (),
            }
        });
        Self {
            wall_ratio: colours::ratio(walls, area),
            door_ratio: colours::ratio(doors, area),
            shade: 0,
            deadline: ABSENT,
            spare: ABSENT,
            arrival: ABSENT,
        }
    }

    pub fn is_closed(&self, time: f64) -> bool {
        self.deadline <= time
    }

    /// With no way: whether the runner could have been here by `time`.
    pub fn is_reached(&self, time: f64) -> bool {
        self.arrival <= time
    }

    /// Whether it is still open, but too late to leave. Reach hides it, as all in reach is trapped.
    pub fn is_trapped(&self, time: f64) -> bool {
        self.spare <= time && !self.is_closed(time) && !self.is_reached(time)
    }

    pub fn is_ever_trapped(&self, start: f64, end: f64) -> bool {
        self.is_trapped(self.spare.clamp(start, end))
    }
}

/// The whole map's tiles, in reading order, and the bands of their costs.
pub fn summarise(replay: &Replay<'_>, scale: Scale) -> (Vec<Tile>, Vec<Band>) {
    let mut tiles: Vec<Tile> = scale
        .tiles()
        .map(|cells| Tile::new(replay.map, cells))
        .collect();
    let values = |layer: Layer| layer.values(replay, scale).unwrap_or_default();
    let costs = values(Layer::CellCost);
    let bands = bands::fit(&costs);
    for (tile, cost) in tiles.iter_mut().zip(costs) {
        tile.shade = bands::shade_of(cost, &bands);
    }
    for (tile, deadline) in tiles.iter_mut().zip(values(Layer::Deadline)) {
        tile.deadline = deadline;
    }
    for (tile, spare) in tiles.iter_mut().zip(values(Layer::Spare)) {
        tile.spare = spare;
    }
    if replay.no_way.is_some() {
        let reach = if replay.counts_cost {
            Layer::Cost
        } else {
            Layer::Moves
        };
        for (tile, taken) in tiles.iter_mut().zip(values(reach)) {
            tile.arrival = replay.clock.start + taken;
        }
    }
    (tiles, bands)
}
