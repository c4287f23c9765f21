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
