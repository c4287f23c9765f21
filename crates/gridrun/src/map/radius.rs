//! Walls grown by a radius, so that a round robot can be planned for as a point.

use super::Map;
use super::planes::Growth;
use crate::bits::{Plane, Zeroed};
use crate::error::{Error, Quantity, Result};
use crate::real::ROUNDING;
use crate::{Cell, Terrain, placement};

/// A radius is stretched by this, as 0.15 / 0.05 comes out a hair under 3.
const ROUNDING_ALLOWANCE: f64 = 1.0 + ROUNDING;

impl Map {
    /// Makes a wall of every cell whose centre is at most `radius` cells from the centre of a wall.
    /// The map's edge is no wall, and nor is a door. A radius that rounding has left a hair short
    /// of a cell still reaches it.
    ///
    /// The new walls stop only the runner. The hazard spreads over the map as it was, and may have its
    /// source under them. [`Map::set`] replaces one like any other wall.
    ///
    /// It takes O(*N*) time whatever the radius, and the map keeps up to 3 bits more for each cell.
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

    /// The floor or the door that a grown wall covers, or `None` for any other cell.
    ///
    /// ```
    /// use gridrun::{Map, Terrain};
    ///
    /// let mut map = Map::from_slice(1, 3, &[Terrain::Wall, Terrain::Door, Terrain::Floor])?;
    /// map.grow_walls(1.0)?;
    /// let covered = [0, 1, 2].map(|col| map.before_growth((0, col)));
    /// assert_eq!(covered, [None, Some(Terrain::Door), None]);
    /// # Ok::<(), gridrun::Error>(())
    /// ```
    pub fn before_growth(&self, cell: impl Into<Cell>) -> Option<Terrain> {
        let cell = cell.into();
        let is_grown = self.layout.contains(cell) && self.is_grown(cell);
        let covered = is_grown.then(|| self.terrain_as_set(cell));
        covered.filter(|&terrain| terrain != Terrain::Wall)
    }

    /// Puts a grown wall over the cell.
    #[doc(hidden)]
    pub fn grow_over(&mut self, cell: impl Into<Cell>) -> Result<()> {
        let cell = cell.into();
        placement::check_on_map(self, None, cell)?;
        let growth = match &mut self.growth {
            Some(growth) => growth,
            none => none.insert(Box::new(Growth {
                before: self.planes.try_clone()?,
                grown: Plane::new(self.layout.blocks())?,
            })),
        };
        growth.grown.set(self.layout, cell, true);
        let covered = growth.before.get(self.layout, cell);
        self.framed.take();
        self.put(cell, covered);
        Ok(())
    }

    #[inline]
    pub(super) fn is_grown(&self, cell: Cell) -> bool {
        let growth = self.growth.as_ref();
        growth.is_some_and(|growth| growth.grown.has(self.layout, cell))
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
                self.grow_over(cell)?;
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
