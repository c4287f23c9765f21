use std::collections::VecDeque;

use super::ground::{Ground, flanks};
use crate::{Cell, Corners, Directions, Passes, Query, Terrain};

/// Straight ones first.
const NEIGHBOURS: [(i64, i64); 8] = [
    (-1, 0),
    (1, 0),
    (0, -1),
    (0, 1),
    (-1, -1),
    (-1, 1),
    (1, -1),
    (1, 1),
];

/// When each cell floods, found with a plain queue.
pub struct Flood<'a> {
    query: &'a Query,
    /// For the map and the ring round it: each cell's steps from the nearest source, plus 1; or 0.
    /// Empty with no source.
    steps: Vec<u32>,
    /// The cells of a row, with the ring's two.
    pitch: usize,
}

impl<'a> Flood<'a> {
    pub fn new(ground: &Ground<'a>) -> Self {
        let (query, pitch) = (ground.query, ground.map.cols() + 2);
        let cells = match query.get_sources() {
            [] => 0,
            _ => (ground.map.rows() + 2) * pitch,
        };
        let mut flood = Self {
            query,
            steps: vec![0; cells],
            pitch,
        };
        flood.spread(ground);
        flood
    }

    /// For a cell of the map or the outside; infinity if it never floods.
    pub fn tick(&self, cell: Cell) -> f64 {
        let (cells, ticks) = self.query.get_hazard_speed();
        match self.steps.get(self.index(cell)) {
            Some(1) => 0.0,
            Some(&count @ 2..) if cells > 0 => {
                let at_one_cell = u64::from(count - 1) * u64::from(ticks);
                let delay = u64::from(self.query.get_hazard_delay());
                (delay + at_one_cell.div_ceil(cells.into())) as f64
            }
            _ => f64::INFINITY,
        }
    }

    fn spread(&mut self, ground: &Ground<'_>) {
        let neighbours = match self.query.get_hazard_directions() {
            Directions::Eight => &NEIGHBOURS[..],
            _ => &NEIGHBOURS[..4],
        };
        let sources = self
            .query
            .get_sources()
            .iter()
            .filter(|&&source| can_flood(ground, source));
        let mut queue: VecDeque<(Cell, u32)> = sources.map(|&source| (source, 1)).collect();
        while let Some((cell, count)) = queue.pop_front() {
            let index = self.index(cell);
            if self.steps[index] != 0 {
                continue;
            }
            self.steps[index] = count;
            for (down, across) in neighbours {
                let next = Cell::new(cell.row + down, cell.col + across);
                if can_spread(ground, cell, next) {
                    queue.push_back((next, count.saturating_add(1)));
                }
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) as usize * self.pitch + (cell.col + 1) as usize
    }
}

fn can_spread(ground: &Ground<'_>, from: Cell, to: Cell) -> bool {
    let keeps_corners = ground.query.get_corners() == Corners::Keep;
    let mut minded = flanks(from, to)
        .filter(|_| keeps_corners)
        .into_iter()
        .flatten();
    let is_thin_wall =
        |one, other| ground.map.has_barrier(one, other) && ground.map.has_barrier(other, one);
    can_flood(ground, to)
        && minded.all(|flank| can_flood(ground, flank))
        && ground.gets_past(from, to, is_thin_wall)
}

fn can_flood(ground: &Ground<'_>, cell: Cell) -> bool {
    let passes = |what| ground.query.get_hazard_passes(what);
    let can_burn = match ground.terrain_as_set(cell) {
        Some(Terrain::Floor) => true,
        Some(Terrain::Door) => passes(Passes::Doors),
        _ => false,
    };
    can_burn && (passes(Passes::Goals) || !ground.is_goal(cell))
}
