//! Bytes to bit planes, 64 at a time.

use std::ops::Range;

use crate::bits::{Layout, Plane, SIDE, for_each_bit};
use crate::error::Result;
use crate::machine::{Backend, dispatch};
use crate::{Map, Terrain};

const CHUNK: usize = 64;

/// The usual byte for each terrain. All others are left to the caller.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// The byte for floor.
    pub floor: u8,
    /// The byte for a wall.
    pub wall: Option<u8>,
    /// The byte for a door.
    pub door: Option<u8>,
}

/// A map in the making. Its memory grows with the rows asked for, not with the size announced.
pub struct Canvas {
    backend: Backend,
    layout: Layout,
    floor: Plane,
    open: Option<Plane>,
}

impl Canvas {
    /// All walls. Doors can be painted only with `doors`.
    pub fn new(rows: usize, cols: usize, doors: bool) -> Result<Self> {
        Map::check_size(rows, cols)?;
        let (layout, open) = (Layout::new(rows, cols), doors.then(Plane::default));
        Ok(Self { backend: Backend::default(), layout, floor: Plane::default(), open })
    }

    /// Paints with this back end.
    pub fn use_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }

    /// Changes the height, for a map that has no header. No painted row may be cut off.
    pub fn set_rows(&mut self, rows: usize) -> Result<()> {
        Map::check_size(rows, self.layout.cols)?;
        self.layout.rows = rows;
        Ok(())
    }

    /// Makes room for this many rows.
    pub fn reserve(&mut self, rows: usize) -> Result<()> {
        let needed = Layout::new(rows, self.layout.cols).blocks();
        for plane in std::iter::once(&mut self.floor).chain(&mut self.open) {
            if plane.blocks.len() < needed {
                let room = (4 * plane.blocks.len()).max(needed);
                let all = self.layout.blocks();
                plane.blocks = plane.blocks.grown(if 2 * room > all { all } else { room })?;
            }
        }
        Ok(())
    }

    /// The bands that hold these rows.
    pub fn bands(&mut self, rows: Range<usize>) -> Result<impl ExactSizeIterator<Item = Band<'_>>> {
        self.reserve(rows.end)?;
        let (backend, cols, pitch) = (self.backend, self.layout.cols, self.layout.stride * SIDE);
        let lanes = (rows.start / SIDE + 1) * pitch..(rows.end.div_ceil(SIDE) + 1) * pitch;
        let floor = self.floor.blocks.as_flattened_mut()[lanes.clone()].chunks_exact_mut(pitch);
        let mut open =
            self.open.as_mut().map(|open| open.blocks.as_flattened_mut()[lanes].chunks_exact_mut(pitch));
        Ok(floor.map(move |floor| Band {
            backend,
            cols,
            floor: &mut floor[SIDE..],
            open: open.as_mut().and_then(Iterator::next).map(|open| &mut open[SIDE..]),
        }))
    }

    /// The finished map.
    pub fn finish(mut self) -> Result<Map> {
        self.reserve(self.layout.rows)?;
        for plane in std::iter::once(&mut self.floor).chain(&mut self.open) {
            plane.blocks.truncate(self.layout.blocks());
        }
        Ok(Map::from_planes(self.layout, self.floor, self.open))
    }
}

/// Sixteen rows of a [`Canvas`], which one thread can paint while others paint theirs.
pub struct Band<'a> {
    backend: Backend,
    cols: usize,
    floor: &'a mut [u16],
    open: Option<&'a mut [u16]>,
}

impl Band<'_> {
    /// Sets one cell. `row` is the map's.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, terrain: Terrain) {
        let put = |lane: &mut u16, value: bool| {
            *lane = *lane & !(1 << (row % SIDE)) | u16::from(value) << (row % SIDE);
        };
        put(&mut self.floor[col], terrain == Terrain::Floor);
        if let Some(open) = &mut self.open {
            put(&mut open[col], terrain != Terrain::Wall);
        }
    }

    /// Paints the map's `rows`, which lie `pitch` bytes apart in `text`, and clears the band's
    /// later rows. A byte outside the alphabet becomes a wall, and its row and column join `others`.
    pub fn paint(
        &mut self,
        rows: Range<usize>,
        text: &[u8],
        pitch: usize,
        alphabet: Alphabet,
        others: &mut Vec<(usize, usize)>,
    ) {
        let text = Text { bytes: text, pitch, rows: rows.len() };
        dispatch!(self.backend, _ => for col in (0..self.cols).step_by(CHUNK) {
            let end = self.cols.min(col + CHUNK);
            let floor = text.columns_of(alphabet.floor, col);
            write_lanes(&mut self.floor[col..end], rows.start % SIDE, &floor);
            let open = text.with_columns_of(alphabet.door, col, floor);
            if let Some(lanes) = &mut self.open {
                write_lanes(&mut lanes[col..end], rows.start % SIDE, &open);
            }
            let known = &text.with_columns_of(alphabet.wall, col, open)[..end - col];
            let all_rows = u16::MAX >> (SIDE - rows.len());
            if known.iter().fold(all_rows, |common, column| common & column) != all_rows {
                for (col, column) in (col..).zip(known) {
                    for_each_bit((all_rows & !column).into(), |row| others.push((rows.start + row, col)));
                }
            }
        });
    }
}

/// Up to sixteen rows of text. The loops over a chunk are written for the compiler to vectorise.
#[derive(Clone, Copy)]
struct Text<'a> {
    bytes: &'a [u8],
    pitch: usize,
    rows: usize,
}

impl Text<'_> {
    /// For each column of a chunk, a bit for each row that has `byte` there.
    #[inline(always)]
    fn columns_of(self, byte: u8, col: usize) -> [u16; CHUNK] {
        let (top, bottom) = (self.eight_rows(byte, col, 0), self.eight_rows(byte, col, 8));
        let mut columns = [0; CHUNK];
        for index in 0..CHUNK {
            columns[index] = u16::from(top[index]) | u16::from(bottom[index]) << 8;
        }
        columns
    }

    #[inline(always)]
    fn with_columns_of(self, byte: Option<u8>, col: usize, mut columns: [u16; CHUNK]) -> [u16; CHUNK] {
        if let Some(byte) = byte {
            columns.iter_mut().zip(&self.columns_of(byte, col)).for_each(|(column, more)| *column |= more);
        }
        columns
    }

    #[inline(always)]
    fn eight_rows(self, byte: u8, col: usize, first: usize) -> [u8; CHUNK] {
        let mut columns = [0u8; CHUNK];
        for row in (first..self.rows.min(first + 8)).rev() {
            let rest = &self.bytes[row * self.pitch + col..];
            let mut padded;
            let chunk: &[u8; CHUNK] = match rest.first_chunk() {
                Some(chunk) => chunk,
                None => {
                    padded = [0; CHUNK];
                    padded[..rest.len()].copy_from_slice(rest);
                    &padded
                }
            };
            for index in 0..CHUNK {
                columns[index] = columns[index].wrapping_mul(2).wrapping_add(u8::from(chunk[index] == byte));
            }
        }
        columns
    }
}

#[inline(always)]
fn write_lanes(lanes: &mut [u16], first_row: usize, columns: &[u16; CHUNK]) {
    if let (0, Some(lanes)) = (first_row, lanes.first_chunk_mut()) {
        // Not reading a fresh page first saves it a second fault.
        *lanes = *columns;
    } else {
        let kept = (1 << first_row) - 1;
        lanes.iter_mut().zip(columns).for_each(|(lane, column)| *lane = *lane & kept | column << first_row);
    }
}
