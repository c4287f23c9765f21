//! What the cells of a tile come to.

use gridrun::{Cell, Terrain};

use super::bands::{self, Band};
use super::layer::Layer;
use super::scale::{ABSENT, Scale};
use crate::colours::{Ratio, WHOLE};
use crate::replay::{Replay, is_door};

/// The share of a wall that a grown one is drawn with, so that the hazard shows through it.
pub const GROWN_WALL: Ratio = 160;

/// Each time is the earliest among the tile's cells, or [`ABSENT`].
#[derive(Clone, Copy)]
pub struct Tile {
    pub wall_ratio: Ratio,
    pub door_ratio: Ratio,
    /// Of its cheapest cell: an index into [`COSTS`](crate::colours::COSTS).
    pub shade: u8,
    pub deadline: f64,
    spare: f64,
    /// With no way: when the runner could be here.
    arrival: f64,
}

impl Tile {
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

    fn is_ever_trapped(&self, start: f64, end: f64) -> bool {
        self.is_trapped(self.spare.clamp(start, end))
    }
}

/// A whole map's tiles, as one array for each part of a [`Tile`], in reading order. An array that
/// the replay has no use for is empty, and so costs nothing.
pub struct Tiles {
    pub wall_ratios: Vec<Ratio>,
    pub door_ratios: Vec<Ratio>,
    pub shades: Vec<u8>,
    pub has_grown_walls: bool,
    cols: usize,
    deadlines: Vec<f64>,
    spares: Vec<f64>,
    arrivals: Vec<f64>,
}

impl Tiles {
    /// With the bands of their costs.
    pub fn summarise(replay: &Replay<'_>, scale: Scale) -> (Self, Vec<Band>) {
        let values = |layer: Layer| layer.values(replay, scale).unwrap_or_default();
        let costs = values(Layer::CellCost);
        let bands = bands::fit(&costs);
        let shades = costs.iter().map(|&cost| bands::shade_of(cost, &bands));
        let times_taken = match replay.no_way {
            None => Vec::new(),
            Some(_) if replay.counts_cost => values(Layer::Cost),
            Some(_) => values(Layer::Moves),
        };
        let arrivals = times_taken
            .into_iter()
            .map(|taken| replay.clock.start + taken);
        let grown_ratios = match replay.scenery.flood {
            Some(_) => scale.ratios(|cell| replay.map.before_growth(cell).is_some()),
            None => Vec::new(),
        };
        let tiles = Self {
            wall_ratios: wall_ratios(replay, scale, &grown_ratios),
            has_grown_walls: grown_ratios.iter().any(|&ratio| ratio > 0),
            cols: scale.cols(),
            door_ratios: scale.ratios(|cell| is_door(replay.map, cell)),
            shades: shades.collect(),
            deadlines: values(Layer::Deadline),
            spares: values(Layer::Spare),
            arrivals: arrivals.collect(),
        };
        (tiles, bands)
    }

    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        (0..self.wall_ratios.len()).map(|index| self.get(index))
    }

    pub fn has_walls(&self) -> bool {
        self.wall_ratios.iter().any(|&ratio| ratio > 0)
    }

    pub fn has_doors(&self) -> bool {
        self.door_ratios.iter().any(|&ratio| ratio > 0)
    }

    pub fn has_closed_doors(&self, time: f64) -> bool {
        let mut tiles = self.door_ratios.iter().zip(&self.deadlines);
        tiles.any(|(&ratio, &deadline)| ratio == WHOLE && deadline <= time)
    }

    /// It is not, off the board.
    pub fn is_closed(&self, at: Cell, time: f64) -> bool {
        let (Ok(row), Ok(col)) = (usize::try_from(at.row), usize::try_from(at.col)) else {
            return false;
        };
        let deadline = self.deadlines.get(row * self.cols + col);
        deadline.is_some_and(|&deadline| deadline <= time)
    }

    /// Whether some tile is trapped at some time between these two.
    pub fn has_trapped(&self, start: f64, end: f64) -> bool {
        !self.spares.is_empty() && self.iter().any(|tile| tile.is_ever_trapped(start, end))
    }

    fn get(&self, index: usize) -> Tile {
        let time_in = |times: &[f64]| times.get(index).copied().unwrap_or(ABSENT);
        Tile {
            wall_ratio: self.wall_ratios[index],
            door_ratio: self.door_ratios[index],
            shade: self.shades.get(index).copied().unwrap_or(0),
            deadline: time_in(&self.deadlines),
            spare: time_in(&self.spares),
            arrival: time_in(&self.arrivals),
        }
    }
}

fn wall_ratios(replay: &Replay<'_>, scale: Scale, grown_ratios: &[Ratio]) -> Vec<Ratio> {
    let mut ratios = scale.ratios(|cell| replay.map.get(cell) == Some(Terrain::Wall));
    for (ratio, &grown) in ratios.iter_mut().zip(grown_ratios) {
        let lighter = u16::from(grown) * u16::from(WHOLE - GROWN_WALL) / u16::from(WHOLE);
        *ratio = ratio.saturating_sub(lighter as Ratio);
    }
    ratios
}
