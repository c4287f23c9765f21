//! The sizes that a contest allows, and random ones among them.

use std::ops::RangeInclusive;

use gridrun_contests::{HeaderNumber, Problem, Promise};

use super::primitives::required_marks;
use super::{Rng, Size};

/// The length of a thin grid's long side.
const THIN_LENGTHS: RangeInclusive<usize> = 3..=14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeLimits {
    pub shortest_side: usize,
    pub longest_side: usize,
    pub fewest_cells: usize,
    pub most_cells: usize,
    pub is_square: bool,
}

impl SizeLimits {
    pub fn of(problem: &Problem) -> Self {
        let shortest_side = *problem.limits.sides.start() as usize;
        let longest_side = *problem.limits.sides.end() as usize;
        let promises = problem.limits.promises;

        let mut most_cells = longest_side.saturating_mul(longest_side);
        for promise in promises {
            if let Promise::MostCells(most) = *promise {
                most_cells = most as usize;
            }
        }
        let fewest_cells = if promises.contains(&Promise::DistinctEnds) {
            shortest_side.pow(2).max(2)
        } else if problem.rules.has_dash() {
            // The start and the goal may share a cell.
            1
        } else {
            required_marks(problem).len().max(shortest_side.pow(2))
        };
        Self {
            shortest_side,
            longest_side,
            fewest_cells,
            most_cells,
            is_square: problem.input.header.contains(&HeaderNumber::Side),
        }
    }

    pub fn allow(&self, (rows, cols): Size) -> bool {
        let sides = self.shortest_side..=self.longest_side;
        let cells = self.fewest_cells..=self.most_cells;
        let has_shape = rows == cols || !self.is_square;
        has_shape
            && sides.contains(&rows)
            && sides.contains(&cols)
            && cells.contains(&rows.saturating_mul(cols))
    }

    /// The size itself, or the square inside it where grids are square.
    pub fn shaped(&self, (rows, cols): Size) -> Size {
        if self.is_square {
            (rows.min(cols), rows.min(cols))
        } else {
            (rows, cols)
        }
    }

    /// An allowed size with both sides in the range.
    pub fn random(&self, sides: &RangeInclusive<usize>, rng: &mut Rng) -> Size {
        loop {
            let rows = random_in(sides, rng);
            let cols = random_in(sides, rng);
            if self.allow((rows, cols)) {
                return (rows, cols);
            }
        }
    }

    /// As few rows, or as few columns, as are allowed.
    pub fn random_thin(&self, rng: &mut Rng) -> Size {
        let length = random_in(&THIN_LENGTHS, rng);
        let size = rng.pick(&[(self.shortest_side, length), (length, self.shortest_side)]);
        self.shaped(size)
    }

    /// The side of the largest square.
    pub fn largest_square(&self) -> usize {
        self.longest_side.min(self.most_cells.isqrt())
    }
}

fn random_in(range: &RangeInclusive<usize>, rng: &mut Rng) -> usize {
    range.start() + rng.below(range.end() - range.start() + 1)
}
