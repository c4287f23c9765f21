//! Walls grown by a radius, so that a round robot can be planned for as a point.

use super::Map;
use crate::bits::Zeroed;
use crate::error::{Error, Quantity, Result};
use crate::real::ROUNDING;
use crate::{Cell, Terrain};

/// A radius is stretched by this, as 0.15 / 0.05 comes out a hair under 3.
const ROUNDING_ALLOWANCE: f64 = 1.0 + ROUNDING;

impl Map {
    /// Makes a wall of every cell whose centre is at most `radius` cells from the centre of a wall.
    /// The map's edge is no wall, and nor is a door. A radius that rounding has left a hair short
    /// of a cell still reaches it.
    ///
    /// It takes O(*N*) time whatever the radius, and memory for one row.
    ///
    /// ```
    /// use gridrun::{Map, Terrain};
    ///
    /// let (robot_radius, cell_size) = (0.15, 0.05);
    /// let mut map = Map::new(5, 5)?;
    /// map.set((0, 0), Terrain::Wall)?;
    /// map.grow_walls(robot_radius / cell_size)?;
    /// assert_eq!(map.get((0, 3)), Some(Terrain::Wall));
    /// assert_eq!(map.get((1, 3)), Some(Terrain::Floor));
    /// # Ok::<(), gridrun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the radius is negative or not finite, or if memory runs out.
    pub fn grow_walls(&mut self, radius: f64) -> Result<()> {
        if !(0.0..f64::INFINITY).contains(&radius) {
            return Err(Error::OutOfRange(Quantity::Radius));
        }
        let radius_squared = (radius * ROUNDING_ALLOWANCE).powi(2) as u64;
        let mut columns = Zeroed::<Column>::new(self.cols())?;
        for (col, column) in columns.iter_mut().enumerate() {
            column.above = Column::NO_WALL;
            column.below = self.first_wall_from(0, col);
        }
        for row in 0..self.rows() as u32 {
            // Only rows that are still unchanged are read, so new walls do not grow in their turn.
            for (col, column) in columns.iter_mut().enumerate() {
                if column.below == row {
                    column.above = row;
                    column.below = self.first_wall_from(row + 1, col);
                }
                column.span = column.span_in(row, radius_squared);
            }
            let spans = columns.iter().map(|column| column.span).enumerate();
            self.cover_spans(row, spans.clone())?;
            self.cover_spans(row, spans.rev())?;
        }
        Ok(())
    }

    fn first_wall_from(&self, first_row: u32, col: usize) -> u32 {
        let is_wall = |&row: &u32| self.get((row as usize, col)) == Some(Terrain::Wall);
        let mut rows = first_row..self.rows() as u32;
        rows.find(is_wall).unwrap_or(Column::NO_WALL)
    }

    /// Walks along a row, and from each column on makes as many walls as its span says.
    fn cover_spans(&mut self, row: u32, spans: impl Iterator<Item = (usize, u32)>) -> Result<()> {
        let mut left_to_cover = 0u32;
        for (col, span) in spans {
            left_to_cover = left_to_cover.saturating_sub(1).max(span);
            let cell = Cell::from((row as usize, col));
            if left_to_cover > 0 && self.get(cell) != Some(Terrain::Wall) {
                self.set(cell, Terrain::Wall)?;
            }
        }
        Ok(())
    }
}

/// A column's walls, as seen from the row in hand.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Column {
    /// The row of the nearest wall in or above that row.
    above: u32,
    /// The row of the nearest wall below it.
    below: u32,
    /// The cells of that row that the nearer wall covers to one side, its own column included.
    span: u32,
}

impl Column {
    /// No map has this row.
    const NO_WALL: u32 = u32::MAX;

    fn span_in(self, row: u32, radius_squared: u64) -> u32 {
        let walls = [self.above, self.below].into_iter();
        let gaps = walls
            .filter(|&wall| wall != Self::NO_WALL)
            .map(|wall| u64::from(wall.abs_diff(row)));
        let sideways_squared = gaps
            .min()
            .and_then(|gap| radius_squared.checked_sub(gap * gap));
        sideways_squared.map_or(0, |squared| (squared.isqrt() as u32).saturating_add(1))
    }
}
