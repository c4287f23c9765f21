use std::fmt;
use std::sync::OnceLock;

use crate::bits::{Layout, Plane, SIDE};
use crate::error::{Error, Mark, Result};
use crate::{Cell, internal::Canvas};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// Open to runners and to the hazard.
    Floor,
    /// Open to neither.
    Wall,
    /// Open to runners, who count it, and not to the hazard.
    Door,
}

impl fmt::Display for Terrain {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Door => "door",
        })
    }
}

/// A rectangle of floor, walls and doors.
///
/// It takes one bit a cell, or two once it has a door, with each side rounded up to 16 cells.
/// Queries only read it, so any number of threads can share one.
///
/// ```
/// use gridrun::{Map, Terrain};
///
/// let mut map = Map::from_fn(2, 3, |_, col| if col == 1 { Terrain::Wall } else { Terrain::Floor })?;
/// map.set((0, 1), Terrain::Door)?;
/// assert_eq!(map.get((0, 1)), Some(Terrain::Door));
/// assert_eq!(map.get((2, 0)), None);
/// # Ok::<(), gridrun::Error>(())
/// ```
#[derive(Clone)]
pub struct Map {
    pub(crate) layout: Layout,
    pub(crate) floor: Plane,
    /// Floor and doors together; absent while there is no door.
    open: Option<Plane>,
    framed: OnceLock<Box<Map>>,
}

impl Map {
    /// The most cells in a map, of any shape.
    pub const MAX_CELLS: u64 = u32::MAX as u64;

    /// A map that is all floor.
    ///
    /// # Errors
    /// If a side is 0, if there are more than [`Map::MAX_CELLS`] cells, or if memory runs out.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::check_size(rows, cols)?;
        Self::all_floor(Layout::new(rows, cols))
    }

    /// A map with `terrain(row, col)` in each cell, asked in reading order.
    ///
    /// # Errors
    /// As [`Map::new`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut terrain: impl FnMut(usize, usize) -> Terrain,
    ) -> Result<Self> {
        let mut canvas = Canvas::new(rows, cols, true)?;
        for (index, mut band) in canvas.bands(0..rows)?.enumerate() {
            for row in index * SIDE..rows.min((index + 1) * SIDE) {
                (0..cols).for_each(|col| band.set(row, col, terrain(row, col)));
            }
        }
        canvas.finish()
    }

    /// A map from its cells, row after row.
    ///
    /// # Errors
    /// As [`Map::new`], or if there are not `rows * cols` cells.
    pub fn from_slice(rows: usize, cols: usize, cells: &[Terrain]) -> Result<Self> {
        Self::check_size(rows, cols)?;
        if cells.len() != rows * cols {
            return Err(Error::SliceLength {
                expected: rows * cols,
                actual: cells.len(),
            });
        }
        Self::from_fn(rows, cols, |row, col| cells[row * cols + col])
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.layout.cols
    }

    /// What is in the cell, or `None` off the map.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Terrain> {
        let cell = cell.into();
        self.layout.contains(cell).then(|| {
            match (
                self.floor.has(self.layout, cell),
                self.open().has(self.layout, cell),
            ) {
                (true, _) => Terrain::Floor,
                (false, true) => Terrain::Door,
                (false, false) => Terrain::Wall,
            }
        })
    }

    /// Changes a cell, in constant time. A map's first door also copies one bit a cell.
    ///
    /// # Errors
    /// If the cell is off the map, or if memory runs out.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: Terrain) -> Result<()> {
        let cell = cell.into();
        if !self.layout.contains(cell) {
            return Err(self.off_map(None, cell));
        }
        if terrain == Terrain::Door && self.open.is_none() {
            self.open = Some(Plane {
                blocks: self.floor.blocks.grown(self.layout.blocks())?,
            });
        }
        if let Some(framed) = self.framed.get_mut() {
            framed.set(cell.offset((1, 1)), terrain)?;
        }
        self.floor.set(self.layout, cell, terrain == Terrain::Floor);
        if let Some(open) = &mut self.open {
            open.set(self.layout, cell, terrain != Terrain::Wall);
        }
        Ok(())
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
        match (rows as u64).checked_mul(cols as u64) {
            Some(1..=Self::MAX_CELLS) => Ok(()),
            _ => Err(Error::MapSize { rows, cols }),
        }
    }

    pub(crate) fn from_planes(layout: Layout, floor: Plane, open: Option<Plane>) -> Self {
        let open = open.filter(|open| *open.blocks != *floor.blocks);
        Self {
            layout,
            floor,
            open,
            framed: OnceLock::new(),
        }
    }

    pub(crate) fn all_floor(layout: Layout) -> Result<Self> {
        let mut floor = Plane::new(layout.blocks())?;
        for row in (0..layout.rows).step_by(SIDE) {
            let (lane, _) = layout.locate(Cell::new(row as i64, 0));
            let rows = u16::MAX >> SIDE.saturating_sub(layout.rows - row);
            floor.blocks.as_flattened_mut()[lane..][..layout.cols].fill(rows);
        }
        Ok(Self::from_planes(layout, floor, None))
    }

    /// Floor and doors.
    #[inline]
    pub(crate) fn open(&self) -> &Plane {
        self.open.as_ref().unwrap_or(&self.floor)
    }

    /// This map inside a ring of floor, which is how a search sees the outside.
    pub(crate) fn framed(&self) -> Result<&Self> {
        if let Some(framed) = self.framed.get() {
            return Ok(framed);
        }
        let layout = Layout::new(self.rows() + 2, self.cols() + 2);
        let frame = |inner: &Plane| -> Result<Plane> {
            let mut plane = Plane::new(layout.blocks())?;
            for row in (0..layout.rows as i64).step_by(SIDE) {
                let band = |row: i64| {
                    let (lane, _) = self.layout.locate(Cell::new(row, 0));
                    &inner.blocks.as_flattened()[lane..][..self.cols()]
                };
                let (lane, _) = layout.locate(Cell::new(row, 1));
                let lanes = plane.blocks.as_flattened_mut()[lane..].iter_mut();
                for (lane, (above, here)) in lanes.zip(band(row - 1).iter().zip(band(row))) {
                    *lane = here << 1 | above >> (SIDE - 1);
                }
            }
            layout
                .border()
                .for_each(|cell| plane.set(layout, cell, true));
            Ok(plane)
        };
        let open = self.open.as_ref().map(frame).transpose()?;
        let framed = Self::from_planes(layout, frame(&self.floor)?, open);
        Ok(self.framed.get_or_init(|| Box::new(framed)))
    }

    /// Fails, with all the help that can be given, unless each of the cells is floor.
    pub(crate) fn check_marks(&self, mark: Mark, cells: &[Cell]) -> Result<()> {
        let Some(&cell) = cells.iter().find(|&&cell| !self.is_floor(cell)) else {
            return Ok(());
        };
        Err(match self.get(cell) {
            None => self.off_map(Some(mark), cell),
            Some(terrain) => {
                let (nearby, swapped) = (self.floor_near(cell), self.swapped(cell));
                Error::NotFloor {
                    mark,
                    cell,
                    terrain,
                    nearby,
                    swapped,
                }
            }
        })
    }

    fn is_floor(&self, cell: Cell) -> bool {
        self.layout.contains(cell) && self.floor.has(self.layout, cell)
    }

    fn off_map(&self, mark: Option<Mark>, cell: Cell) -> Error {
        Error::OffMap {
            mark,
            cell,
            rows: self.rows(),
            cols: self.cols(),
            swapped: self.swapped(cell),
        }
    }

    fn swapped(&self, cell: Cell) -> Option<Cell> {
        Some(Cell::new(cell.col, cell.row)).filter(|&swapped| self.is_floor(swapped))
    }

    fn floor_near(&self, centre: Cell) -> Option<Cell> {
        let farthest = (self.rows() + self.cols()).min(1024) as i64;
        let ring = |radius: i64| {
            (-radius..=radius)
                .flat_map(move |rows| [(rows, rows.abs() - radius), (rows, radius - rows.abs())])
        };
        (1..=farthest)
            .flat_map(ring)
            .map(|step| centre.offset(step))
            .find(|&cell| self.is_floor(cell))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Map");
        fields
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .finish_non_exhaustive()
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
            && *self.floor.blocks == *other.floor.blocks
            && *self.open().blocks == *other.open().blocks
    }
}

impl Eq for Map {}
