use std::ops::Range;

use super::{Block, Lanes, Layout, SIDE, Zeroed};
use crate::Cell;
use crate::error::Result;
use crate::machine::Simd;

/// One bit for every cell of a map.
#[derive(Clone, Default)]
pub(crate) struct Plane {
    pub blocks: Zeroed<Lanes>,
}

impl Plane {
    pub fn new(blocks: usize) -> Result<Self> {
        Ok(Self {
            blocks: Zeroed::new(blocks)?,
        })
    }

    pub fn try_clone(&self) -> Result<Self> {
        let blocks = self.blocks.grown(self.blocks.len())?;
        Ok(Self { blocks })
    }

    /// The blocks of each of these bands, without the frame.
    pub fn bands_mut(
        &mut self,
        layout: Layout,
        bands: Range<usize>,
    ) -> impl Iterator<Item = &mut [Lanes]> {
        let blocks = (bands.start + 1) * layout.stride..(bands.end + 1) * layout.stride;
        self.blocks[blocks]
            .chunks_exact_mut(layout.stride)
            .map(|band| &mut band[1..])
    }

    /// Drops all that lies below the layout's last row.
    pub fn cut_to(&mut self, layout: Layout) {
        self.blocks.truncate(layout.blocks());
        let (first_lane, kept_rows) = layout.locate(Cell::new(layout.rows as i64, 0));
        let (cut_band, below) =
            self.blocks.as_flattened_mut()[first_lane..].split_at_mut(layout.cols);
        cut_band
            .iter_mut()
            .for_each(|lane| *lane &= (1 << kept_rows) - 1);
        below.fill(0);
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, block: usize) -> Block<S> {
        Block::load(simd, &self.blocks[block])
    }

    /// Sixteen columns of a band, from any lane on.
    #[inline(always)]
    pub fn load_at_lane<S: Simd>(&self, simd: S, lane: usize) -> Block<S> {
        Block::load(
            simd,
            &self.blocks.as_flattened()[lane..lane + SIDE].as_chunks().0[0],
        )
    }

    #[inline(always)]
    pub fn has(&self, layout: Layout, cell: Cell) -> bool {
        let (lane, bit) = layout.locate(cell);
        self.blocks.as_flattened()[lane] >> bit & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, layout: Layout, cell: Cell, value: bool) {
        let (lane, bit) = layout.locate(cell);
        let lane = &mut self.blocks.as_flattened_mut()[lane];
        *lane = *lane & !(1 << bit) | u16::from(value) << bit;
    }
}
