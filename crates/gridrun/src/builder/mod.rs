//! Maps in bulk, from one byte a cell.
//!
//! It compares 32 bytes of 16 rows at a time, and stores whole blocks.

mod alphabet;
mod booleans;
mod cells;
mod strip;
mod transpose;

use std::fmt;
use std::ops::Range;

pub use alphabet::Alphabet;
pub use strip::Strip;

use crate::bits::{Layout, Plane, SIDE};
use crate::error::{Error, Result};
use crate::machine::Backend;
use crate::{Cell, Map};

/// Makes a [`Map`] from one byte a cell, at about the speed of copying those bytes.
///
/// Its memory grows with the rows that are written, and not with the size that was announced.
/// A row that is never written is all walls.
///
/// ```
/// use gridrun::{Alphabet, Cell, MapBuilder, Terrain};
///
/// let alphabet = Alphabet::new([(b'.', Terrain::Floor), (b'#', Terrain::Wall)]);
/// let mut builder = MapBuilder::new(2, 3)?;
/// // Rows begin 4 bytes apart, because of the line end.
/// let others = builder.write(0..2, b"..#\n#S.", 4, &alphabet)?;
/// assert_eq!(others, [Cell::new(1, 1)]);
/// let map = builder.finish()?;
/// assert_eq!(map.get((0, 2)), Some(Terrain::Wall));
/// # Ok::<(), gridrun::Error>(())
/// ```
pub struct MapBuilder {
    backend: Backend,
    layout: Layout,
    floor: Plane,
    /// Floor and doors together; absent until an alphabet has a door.
    open: Option<Plane>,
}

impl MapBuilder {
    /// A map of this size that is all walls so far.
    ///
    /// # Errors
    /// If a side is 0, or if there are more than [`Map::MAX_CELLS`] cells.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Layout::checked(rows, cols)?;
        Ok(Self {
            backend: Backend::default(),
            layout: Layout::new(rows, cols),
            floor: Plane::default(),
            open: None,
        })
    }

    #[doc(hidden)]
    pub fn use_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }

    /// Writes `rows` from `bytes`, in which each row begins `pitch` bytes after the one before.
    ///
    /// A byte that is not in the alphabet becomes floor. Its cell is returned, in reading order,
    /// for the caller to take as a mark or as a fault.
    ///
    /// # Errors
    /// If a row is off the map, if there are too few bytes, if rows would overlap, or if memory
    /// runs out.
    pub fn write(
        &mut self,
        rows: Range<usize>,
        bytes: &[u8],
        pitch: usize,
        alphabet: &Alphabet,
    ) -> Result<Vec<Cell>> {
        strip::check_length(rows.len(), self.layout.cols, bytes, pitch)?;
        let first_row = rows.start;
        let mut others = Vec::new();
        for mut strip in self.strips(rows, alphabet)? {
            let start = (strip.rows().start - first_row) * pitch;
            others.append(&mut strip.write(&bytes[start..], pitch)?);
        }
        Ok(others)
    }

    /// Cuts `rows` into strips, from the top down, which different threads can write at once.
    ///
    /// # Errors
    /// If a row is off the map, or if memory runs out.
    pub fn strips<'a>(
        &'a mut self,
        rows: Range<usize>,
        alphabet: &'a Alphabet,
    ) -> Result<impl Iterator<Item = Strip<'a>>> {
        self.check_height(rows.end)?;
        if alphabet.has_doors() && self.open.is_none() {
            self.open = Some(self.floor.try_clone()?);
        }
        self.reserve(rows.end)?;
        let (backend, layout) = (self.backend, self.layout);
        let bands = match rows.is_empty() {
            true => 0..0,
            false => rows.start / SIDE..rows.end.div_ceil(SIDE),
        };
        let floor = self.floor.bands_mut(layout, bands.clone());
        let mut open = (self.open.as_mut()).map(|open| open.bands_mut(layout, bands.clone()));
        Ok(bands.zip(floor).map(move |(band, floor)| Strip {
            backend,
            alphabet,
            rows: rows.start.max(band * SIDE)..rows.end.min((band + 1) * SIDE),
            cols: layout.cols,
            floor,
            open: open.as_mut().and_then(Iterator::next),
        }))
    }

    /// Keeps only the first `rows` rows, for a source whose height is not known until it ends.
    ///
    /// # Errors
    /// If `rows` is 0 or more than there are, or if memory runs out.
    pub fn truncate(&mut self, rows: usize) -> Result<()> {
        Layout::checked(rows, self.layout.cols)?;
        self.check_height(rows)?;
        self.layout.rows = rows;
        self.reserve(rows)?;
        let layout = self.layout;
        self.planes().for_each(|plane| plane.cut_to(layout));
        Ok(())
    }

    /// The finished map.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn finish(mut self) -> Result<Map> {
        self.reserve(self.layout.rows)?;
        Ok(Map::from_planes(self.layout, self.floor, self.open))
    }

    fn check_height(&self, height: usize) -> Result<()> {
        if height <= self.layout.rows {
            return Ok(());
        }
        Err(Error::OffMap {
            mark: None,
            cell: Cell::from((height - 1, 0)),
            rows: self.layout.rows,
            cols: self.layout.cols,
            swapped: None,
        })
    }

    fn planes(&mut self) -> impl Iterator<Item = &mut Plane> {
        std::iter::once(&mut self.floor).chain(&mut self.open)
    }

    /// Makes room for the first `rows` rows.
    fn reserve(&mut self, rows: usize) -> Result<()> {
        const GROWTH: usize = 4;
        let needed = Layout::new(rows, self.layout.cols).blocks();
        let whole = self.layout.blocks();
        for plane in self.planes().filter(|plane| plane.blocks.len() < needed) {
            let wanted = needed.max(GROWTH * plane.blocks.len());
            // Past half of the map, one more copy would cost more than the room does.
            let room = if wanted > whole / 2 { whole } else { wanted };
            plane.blocks = plane.blocks.grown(room)?;
        }
        Ok(())
    }
}

impl fmt::Debug for MapBuilder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("MapBuilder")
            .field("rows", &self.layout.rows)
            .field("cols", &self.layout.cols)
            .finish_non_exhaustive()
    }
}
