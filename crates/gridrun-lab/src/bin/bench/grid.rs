//! A walled grid as a user would keep it, for rules that are written out by hand.

use gridrun::{Cell, Map, Query, Terrain};
use gridrun_lab::{Rng, terrain};

use crate::timing::SIDE;

pub const WIDTH: u32 = SIDE as u32;
pub const CELLS: usize = SIDE * SIDE;
/// Down, right, up and left, to be added with wrapping.
pub const SIDES: [u32; 4] = [WIDTH, 1, WIDTH.wrapping_neg(), u32::MAX];
pub const START: u32 = 870 * WIDTH + 112;
pub const GOAL: u32 = 143 * WIDTH + 921;

pub struct Grid {
    pub name: &'static str,
    /// What it costs to enter each cell, or 0 for a wall. The outermost cells are walls.
    pub costs: Vec<u8>,
}

impl Grid {
    /// With costs from 1 to `dearest`.
    pub fn all(dearest: usize) -> [Self; 2] {
        let rng = &mut Rng::new(1);
        let noise = terrain::noise(SIDE, SIDE, 20, rng).map();
        let rooms = terrain::rooms(SIDE, SIDE, 19, Terrain::Floor, rng).map();
        [("20 % walls", noise), ("rooms", rooms)].map(|(name, map)| {
            let cost_of = |place: u32| {
                let Cell { row, col } = cell(place);
                let is_inside = [row, col]
                    .iter()
                    .all(|at| (1..SIDE as i64 - 1).contains(at));
                let is_clearing = distance(place, START).min(distance(place, GOAL)) < 3;
                let is_open = is_clearing || map.get((row, col)) == Some(Terrain::Floor);
                u8::from(is_inside && is_open) * (1 + rng.below(dearest) as u8)
            };
            let costs = (0..CELLS as u32).map(cost_of).collect();
            Self { name, costs }
        })
    }

    #[inline]
    pub fn cost(&self, place: u32) -> u32 {
        self.costs[place as usize].into()
    }

    /// The open cells beside one, each with its side.
    #[inline]
    pub fn beside(&self, place: u32) -> impl Iterator<Item = (u32, u32)> {
        let cells = (0..4).map(move |side| (place.wrapping_add(SIDES[side as usize]), side));
        cells.filter(|&(next, _)| self.cost(next) != 0)
    }

    /// An open cell that is well away from both ends.
    pub fn any_open(&self, rng: &mut Rng) -> u32 {
        loop {
            let place = rng.below(CELLS) as u32;
            if self.cost(place) != 0 && distance(place, START).min(distance(place, GOAL)) > 9 {
                return place;
            }
        }
    }

    pub fn map(&self) -> Map {
        let costs = self.costs.iter().map(|&cost| match cost {
            0 => f64::INFINITY,
            cost => cost.into(),
        });
        let mut map = Map::from_fn(SIDE, SIDE, |row, col| match self.costs[row * SIDE + col] {
            0 => Terrain::Wall,
            _ => Terrain::Floor,
        })
        .unwrap();
        if self.costs.iter().any(|&cost| cost > 1) {
            map.set_costs(&costs.collect::<Vec<_>>()).unwrap();
        }
        map
    }
}

pub fn query() -> Query {
    Query::new().start(cell(START)).goal(cell(GOAL))
}

pub fn cell(place: u32) -> Cell {
    Cell::new((place / WIDTH).into(), (place % WIDTH).into())
}

#[inline]
pub fn distance(from: u32, to: u32) -> u32 {
    (from / WIDTH).abs_diff(to / WIDTH) + (from % WIDTH).abs_diff(to % WIDTH)
}
