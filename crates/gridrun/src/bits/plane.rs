use std::ops::Range;

use super::{ACROSS, Block, Lanes, Layout, SIDE, Zeroed};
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

    /// Every cell of the layout.
    pub fn full(layout: Layout) -> Result<Self> {
        let mut plane = Self::new(layout.blocks())?;
        for top in (0..layout.rows).step_by(SIDE) {
            let (first_lane, _) = layout.locate(Cell::from((top, 0)));
            let missing_rows = SIDE.saturating_sub(layout.rows - top);
            let lanes = &mut plane.blocks.as_flattened_mut()[first_lane..][..layout.cols];
            lanes.fill(u16::MAX >> missing_rows);
        }
        Ok(plane)
    }

    /// These cells moved one down and one to the right, inside a ring that is all set.
    pub fn framed(&self, inner: Layout, outer: Layout) -> Result<Self> {
        let band_at = |row: i64| {
            let (first_lane, _) = inner.locate(Cell::new(row, 0));
            &self.blocks.as_flattened()[first_lane..][..inner.cols]
        };
        let mut plane = Self::new(outer.blocks())?;
        for top in (0..outer.rows as i64).step_by(SIDE) {
            let (first_lane, _) = outer.locate(Cell::new(top, 1));
            let lanes = &mut plane.blocks.as_flattened_mut()[first_lane..];
            for ((lane, above), here) in lanes.iter_mut().zip(band_at(top - 1)).zip(band_at(top)) {
                *lane = here << 1 | above >> ACROSS;
            }
        }
        outer.border().for_each(|cell| plane.set(outer, cell, true));
        Ok(plane)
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
