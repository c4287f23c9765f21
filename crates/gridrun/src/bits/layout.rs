use super::{Dir, Lanes, Quarter, SIDE, for_each_bit};
use crate::Cell;
use crate::cell::Offset;
use crate::error::{Error, Result};
use crate::limits::MOST_CELLS;

/// Where each cell lies in a plane.
///
/// Blocks are stored band by band, a band being 16 rows. Empty blocks frame the map, so that a
/// search can look one block past any edge without a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub rows: usize,
    pub cols: usize,
    /// Blocks in a band. Its first is the frame, both to its left and to the last band's right.
    pub stride: usize,
}

impl Layout {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            stride: cols.div_ceil(SIDE) + 1,
        }
    }

    /// For a size that a user gives.
    pub fn checked(rows: usize, cols: usize) -> Result<Self> {
        match (rows as u64).checked_mul(cols as u64) {
            Some(1..=MOST_CELLS) => Ok(Self::new(rows, cols)),
            _ => Err(Error::MapSize { rows, cols }),
        }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The blocks in a plane, with its frame.
    pub fn blocks(self) -> usize {
        (self.rows.div_ceil(SIDE) + 2) * self.stride + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (cell.row as u64) < self.rows as u64 && (cell.col as u64) < self.cols as u64
    }

    /// The cell's place in a table of rows.
    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        cell.row as usize * self.cols + cell.col as usize
    }

    #[inline(always)]
    pub fn cell_at(self, index: usize) -> Cell {
        Cell::from((index / self.cols, index % self.cols))
    }

    /// The index of the cell that is one step from the one at `index`.
    #[inline(always)]
    pub fn index_beside(self, index: usize, (rows, cols): Offset) -> usize {
        index.wrapping_add_signed(rows as isize * self.cols as isize + cols as isize)
    }

    /// The lane and the bit of a cell on the map or its frame.
    #[inline(always)]
    pub fn locate(self, cell: Cell) -> (usize, u32) {
        debug_assert!(cell.row >= -(SIDE as i64) && cell.col >= -(SIDE as i64));
        let row = (cell.row + SIDE as i64) as usize;
        let col = (cell.col + SIDE as i64) as usize;
        let band = row / SIDE;
        (band * self.stride * SIDE + col, (row % SIDE) as u32)
    }

    /// The cell's block, with that cell alone in it.
    #[inline(always)]
    pub fn single(self, cell: Cell) -> (usize, Lanes) {
        let (lane, bit) = self.locate(cell);
        let mut lanes = [0; SIDE];
        lanes[lane % SIDE] = 1 << bit;
        (lane / SIDE, lanes)
    }

    /// The block's top left cell.
    #[inline(always)]
    pub fn corner(self, block: usize) -> Cell {
        let (block, stride) = (block as u32, self.stride as u32);
        let cells = |blocks: u32| (i64::from(blocks) - 1) * SIDE as i64;
        Cell::new(cells(block / stride), cells(block % stride))
    }

    /// The rows and the columns that the map has of the block with this top left cell.
    #[inline(always)]
    pub fn size_of_block(self, corner: Cell) -> (usize, usize) {
        let rows = SIDE.min(self.rows - corner.row as usize);
        (rows, SIDE.min(self.cols - corner.col as usize))
    }

    #[inline(always)]
    pub fn beside(self, block: usize, dir: Dir) -> usize {
        match dir {
            Dir::Up => block - self.stride,
            Dir::Down => block + self.stride,
            Dir::Left => block - 1,
            Dir::Right => block + 1,
        }
    }

    #[inline(always)]
    pub fn for_each_cell(self, block: usize, lanes: &Lanes, mut visit: impl FnMut(Cell)) {
        let corner = self.corner(block);
        for (quarter, bits) in Quarter::split(lanes).into_iter().enumerate() {
            for_each_bit(bits, |bit| {
                visit(corner.offset(Quarter::offset(quarter, bit)))
            });
        }
    }

    /// The block's first cell in reading order.
    pub fn first_cell(self, block: usize, lanes: &Lanes) -> Option<Cell> {
        let (row, col) = lanes
            .iter()
            .map(|lane| lane.trailing_zeros())
            .zip(0..)
            .min()?;
        (row < SIDE as u32).then(|| self.corner(block).offset((row.into(), col)))
    }

    /// The steps from a cell to the nearest of the map's outermost cells.
    #[inline]
    pub fn steps_to_border(self, cell: Cell) -> u64 {
        let below = self.rows as i64 - 1 - cell.row;
        let beyond = self.cols as i64 - 1 - cell.col;
        cell.row.min(cell.col).min(below).min(beyond) as u64
    }

    /// The map's outermost cells.
    pub fn border(self) -> impl Iterator<Item = Cell> + Clone {
        outline(self.rows, self.cols).map(Cell::from)
    }

    /// The same cells, a block at a time.
    pub fn border_blocks(self) -> impl Iterator<Item = (usize, Lanes)> {
        let blocks = outline(self.rows.div_ceil(SIDE), self.cols.div_ceil(SIDE));
        blocks.map(move |(band, place)| {
            let (top, left) = (band * SIDE, place * SIDE);
            let (height, width) = (self.rows - top, self.cols - left);
            let whole_column = u16::MAX >> SIDE.saturating_sub(height);
            let last_row = if height <= SIDE { 1 << (height - 1) } else { 0 };
            let mut lanes = [0; SIDE];
            lanes[..width.min(SIDE)].fill(u16::from(top == 0) | last_row);
            if left == 0 {
                lanes[0] = whole_column;
            }
            if width <= SIDE {
                lanes[width - 1] = whole_column;
            }
            (self.single(Cell::from((top, left))).0, lanes)
        })
    }
}

/// The rows and columns round the edge of a rectangle.
fn outline(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..rows).flat_map(move |row| {
        let is_whole = row == 0 || row == rows - 1;
        let skip = if is_whole { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(skip).map(move |col| (row, col))
    })
}
