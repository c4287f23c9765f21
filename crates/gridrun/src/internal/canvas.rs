//! Bytes to bit planes, 32 at a time.

use std::ops::Range;

use crate::bits::{Block, Dir, Lanes, Layout, Plane, SIDE, for_each_bit};
use crate::error::Result;
use crate::machine::{Backend, Simd, dispatch};
use crate::{Map, Terrain};

const CHUNK: usize = 32;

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
        Ok(Self {
            backend: Backend::default(),
            layout,
            floor: Plane::default(),
            open,
        })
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
                plane.blocks = plane
                    .blocks
                    .grown(if 2 * room > all { all } else { room })?;
            }
        }
        Ok(())
    }

    /// The bands that hold these rows.
    pub fn bands(&mut self, rows: Range<usize>) -> Result<impl ExactSizeIterator<Item = Band<'_>>> {
        self.reserve(rows.end)?;
        let (backend, cols, stride) = (self.backend, self.layout.cols, self.layout.stride);
        let blocks = (rows.start / SIDE + 1) * stride..(rows.end.div_ceil(SIDE) + 1) * stride;
        let floor = self.floor.blocks[blocks.clone()].chunks_exact_mut(stride);
        let mut open = self
            .open
            .as_mut()
            .map(|open| open.blocks[blocks].chunks_exact_mut(stride));
        Ok(floor.map(move |floor| Band {
            backend,
            cols,
            floor: &mut floor[1..],
            open: open
                .as_mut()
                .and_then(Iterator::next)
                .map(|open| &mut open[1..]),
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
    floor: &'a mut [Lanes],
    open: Option<&'a mut [Lanes]>,
}

impl Band<'_> {
    /// Sets one cell. `row` is the map's.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, terrain: Terrain) {
        let put = |lane: &mut u16, value: bool| {
            *lane = *lane & !(1 << (row % SIDE)) | u16::from(value) << (row % SIDE);
        };
        put(
            &mut self.floor.as_flattened_mut()[col],
            terrain == Terrain::Floor,
        );
        if let Some(open) = &mut self.open {
            put(&mut open.as_flattened_mut()[col], terrain != Terrain::Wall);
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
        let Alphabet { floor, wall, door } = alphabet;
        let text = Text {
            bytes: text,
            pitch,
            rows,
        };
        dispatch!(self.backend, simd => match door {
            Some(door) => self.paint_with(simd, &text, [floor, door, wall.unwrap_or(floor)], others),
            None => self.paint_with(simd, &text, [floor, wall.unwrap_or(floor)], others),
        });
    }

    /// `kinds` are the bytes for floor, perhaps for doors, and for walls.
    #[inline(always)]
    fn paint_with<S: Simd, const KINDS: usize>(
        &mut self,
        simd: S,
        text: &Text<'_>,
        kinds: [u8; KINDS],
        others: &mut Vec<(usize, usize)>,
    ) {
        let (first_row, all_rows) = (text.rows.start, u16::MAX >> (SIDE - text.rows.len()));
        let kept = Block::rows(simd, (1 << (first_row % SIDE)) - 1);
        for chunk in (0..self.cols).step_by(CHUNK) {
            let (top, bottom) = (
                text.eight_rows(simd, kinds, chunk, 0),
                text.eight_rows(simd, kinds, chunk, 8),
            );
            let mut pairs = [[simd.splat(0); 2]; KINDS];
            for kind in 0..KINDS {
                pairs[kind] = simd.zip_bytes(top[kind], bottom[kind]);
            }
            for (half, col) in [(0, chunk), (1, chunk + SIDE)] {
                if col >= self.cols {
                    break;
                }
                let on_map = Block::cols_through(simd, (self.cols - 1 - col) as i64)
                    & Block::rows(simd, all_rows);
                let floor = Block::load(simd, &simd.store(pairs[0][half])) & on_map;
                let open =
                    floor | (Block::load(simd, &simd.store(pairs[KINDS - 2][half])) & on_map);
                write_rows(&mut self.floor[col / SIDE], floor, first_row % SIDE, kept);
                if let Some(blocks) = &mut self.open {
                    write_rows(&mut blocks[col / SIDE], open, first_row % SIDE, kept);
                }
                let unknown =
                    on_map - open - Block::load(simd, &simd.store(pairs[KINDS - 1][half]));
                if unknown.any() {
                    list_cells(unknown.lanes(), first_row, col, others);
                }
            }
        }
    }
}

#[cold]
fn list_cells(lanes: Lanes, first_row: usize, first_col: usize, cells: &mut Vec<(usize, usize)>) {
    for (col, rows) in (first_col..).zip(lanes) {
        for_each_bit(rows.into(), |row| cells.push((first_row + row, col)));
    }
}

#[inline(always)]
fn write_rows<S: Simd>(lanes: &mut Lanes, rows: Block<S>, first_row: usize, kept: Block<S>) {
    match first_row {
        // Not reading a fresh page first saves it a second fault.
        0 => rows.store(lanes),
        _ => ((Block::load(rows.simd(), lanes) & kept) | rows.shift(Dir::Down, first_row as u32))
            .store(lanes),
    }
}

/// Up to sixteen rows of text.
struct Text<'a> {
    bytes: &'a [u8],
    pitch: usize,
    rows: Range<usize>,
}

impl Text<'_> {
    /// For each kind: a byte for each column of a chunk, with a bit for each row of that kind.
    #[inline(always)]
    fn eight_rows<S: Simd, const KINDS: usize>(
        &self,
        simd: S,
        kinds: [u8; KINDS],
        col: usize,
        first: usize,
    ) -> [S::Vector; KINDS] {
        let mut columns = [simd.splat(0); KINDS];
        let (count, start) = (
            self.rows.len().saturating_sub(first).min(8),
            first * self.pitch + col,
        );
        match self
            .bytes
            .get(start..start + 7 * self.pitch + CHUNK)
            .filter(|_| count == 8)
        {
            Some(rows) => {
                for row in (0..8).rev() {
                    push_row(
                        simd,
                        &mut columns,
                        kinds,
                        rows[row * self.pitch..][..CHUNK].as_chunks().0[0],
                    );
                }
            }
            None => {
                for row in (0..count).rev() {
                    let rest = &self.bytes[start + row * self.pitch..];
                    push_row(
                        simd,
                        &mut columns,
                        kinds,
                        rest.first_chunk()
                            .map_or_else(|| padded(rest), |chunk| *chunk),
                    );
                }
            }
        }
        columns
    }
}

/// Adds a row above those that the columns have. Eight rows never carry out of a byte.
#[inline(always)]
fn push_row<S: Simd, const KINDS: usize>(
    simd: S,
    columns: &mut [S::Vector; KINDS],
    kinds: [u8; KINDS],
    row: [u8; CHUNK],
) {
    let row = simd.load(bytemuck::must_cast(row));
    for (column, kind) in columns.iter_mut().zip(kinds) {
        let matches = simd.equal_bytes(row, simd.splat(u16::from(kind) * 0x0101));
        *column = simd.or(
            simd.add(*column, *column),
            simd.and(matches, simd.splat(0x0101)),
        );
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; CHUNK] {
    let mut chunk = [0; CHUNK];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}
