//! Tables of costs, with infinity for a wall.

use gridrun::{Map, Terrain};
use gridrun_lab::{Instance, Rng, terrain};

/// The cells from one hilltop of smooth ground to the next, roughly.
const HILL: usize = 32;
/// Land-cover classes: the height below which each lies, and its cost.
const CLASSES: [(f64, f64); 4] = [(0.38, 1.0), (0.56, 3.0), (0.74, 10.0), (1.0, 100.0)];

#[derive(Clone)]
pub struct Raster {
    pub side: usize,
    pub costs: Vec<f64>,
}

fn fraction(rng: &mut Rng) -> f64 {
    const STEPS: usize = 1 << 30;
    rng.below(STEPS) as f64 / STEPS as f64
}

impl Raster {
    /// Each cell's cost is drawn from 1 to 10.
    pub fn random(side: usize, rng: &mut Rng) -> Self {
        let costs = (0..side * side).map(|_| 1.0 + 9.0 * fraction(rng));
        Self {
            side,
            costs: costs.collect(),
        }
    }

    /// Hills, from 1 to 10.
    pub fn smooth(side: usize, rng: &mut Rng) -> Self {
        Self::heights(side, rng).changed(|_, height| 1.0 + 9.0 * height)
    }

    pub fn land_cover(side: usize, rng: &mut Rng) -> Self {
        let class = |height: f64| CLASSES.iter().find(|class| height <= class.0);
        Self::heights(side, rng).changed(|_, height| class(height).map_or(1.0, |class| class.1))
    }

    /// With this chance in 100, a cell costs `cost` instead. The top left corner is kept clear.
    pub fn sprinkled(self, chance: usize, cost: f64, rng: &mut Rng) -> Self {
        const CLEARING: usize = 4;
        let side = self.side;
        let is_clear = |index: usize| index / side < CLEARING && index % side < CLEARING;
        self.changed(|index, own| {
            if rng.percent(chance) && !is_clear(index) {
                cost
            } else {
                own
            }
        })
    }

    /// The instance's walls cost `cost` instead.
    pub fn walled(self, walls: &Instance, cost: f64) -> Self {
        self.changed(|index, own| {
            if walls.cells[index] == Terrain::Wall {
                cost
            } else {
                own
            }
        })
    }

    /// A maze whose corridors and walls are this wide.
    pub fn wide_maze(self, width: usize, rng: &mut Rng) -> Self {
        let (side, small_side) = (self.side, self.side.div_ceil(width));
        let maze = terrain::maze(small_side, small_side, rng);
        self.changed(|index, own| {
            match maze.cells[index / side / width * small_side + index % side / width] {
                Terrain::Wall => f64::INFINITY,
                _ => own,
            }
        })
    }

    pub fn changed(mut self, mut cost: impl FnMut(usize, f64) -> f64) -> Self {
        for (index, own) in self.costs.iter_mut().enumerate() {
            *own = cost(index, *own);
        }
        self
    }

    pub fn map(&self) -> Map {
        Map::from_costs(self.side, self.side, &self.costs).expect("a raster has a valid size")
    }

    /// From 0 to 1: random heights at the corners of large squares, eased across them.
    fn heights(side: usize, rng: &mut Rng) -> Self {
        let pitch = side / HILL + 2;
        let corners: Vec<f64> = (0..pitch * pitch).map(|_| fraction(rng)).collect();
        let between = |low: f64, high: f64, place: usize| {
            let share = (place % HILL) as f64 / HILL as f64;
            low + (high - low) * share * share * (3.0 - 2.0 * share)
        };
        let height = |index: usize| {
            let (row, col) = (index / side, index % side);
            let first = row / HILL * pitch + col / HILL;
            let [upper, lower] =
                [first, first + pitch].map(|left| between(corners[left], corners[left + 1], col));
            between(upper, lower, row)
        };
        Self {
            side,
            costs: (0..side * side).map(height).collect(),
        }
    }
}
