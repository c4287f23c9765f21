use std::ops::Deref;

use super::{Block, Lanes, Layout, Plane, SIDE, Word, Zeroed};
use crate::Cell;
use crate::error::Result;
use crate::machine::Simd;

/// Blocks that are tracked, and cleared, together.
const GROUP: usize = 8;

/// A plane that knows where it was written, so that clearing it costs no more than writing did.
pub(crate) struct Marks {
    plane: Plane,
    is_written: Zeroed<u8>,
    written: Vec<u32>,
}

impl Marks {
    pub fn new(blocks: usize) -> Result<Self> {
        let groups = blocks.div_ceil(GROUP);
        Ok(Self {
            plane: Plane::new(groups * GROUP)?,
            is_written: Zeroed::new(groups)?,
            written: Vec::new(),
        })
    }

    pub fn clear(&mut self) {
        for group in self.written.drain(..) {
            self.is_written[group as usize] = 0;
            self.plane.blocks[group as usize * GROUP..][..GROUP].fill([0; SIDE]);
        }
    }

    /// Whether any of a block's cells is marked. Quick where marks are sparse.
    #[inline(always)]
    pub fn meets(&self, block: usize, lanes: &Lanes) -> bool {
        self.may_have(block) && (Block::plain(lanes) & Block::plain(&self.blocks[block])).any()
    }

    /// The first of a block's cells that is marked.
    #[inline(always)]
    pub fn first_among(&self, layout: Layout, block: usize, lanes: &Lanes) -> Option<Cell> {
        if !self.meets(block, lanes) {
            return None;
        }
        layout.first_cell(
            block,
            &(Block::plain(lanes) & Block::plain(&self.blocks[block])).lanes(),
        )
    }

    #[inline(always)]
    fn may_have(&self, block: usize) -> bool {
        self.is_written[block / GROUP] != 0
    }

    #[inline(always)]
    fn track(&mut self, block: usize) {
        #[cold]
        fn first_write(marks: &mut Marks, group: usize) {
            marks.is_written[group] = 1;
            marks.written.push(group as u32);
        }
        if !self.may_have(block) {
            first_write(self, block / GROUP);
        }
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, block: usize, cells: Block<S>) {
        self.track(block);
        (self.load(cells.simd(), block) | cells).store(&mut self.plane.blocks[block]);
    }

    #[inline(always)]
    pub fn add_at_lane<S: Simd>(&mut self, lane: usize, cells: Block<S>) {
        self.track(lane / SIDE);
        self.track(lane / SIDE + 1);
        let all = self.load_at_lane(cells.simd(), lane) | cells;
        all.store(
            &mut self.plane.blocks.as_flattened_mut()[lane..lane + SIDE]
                .as_chunks_mut()
                .0[0],
        );
    }

    #[inline(always)]
    pub fn add_cell(&mut self, layout: Layout, cell: Cell) {
        self.track(layout.locate(cell).0 / SIDE);
        self.plane.set(layout, cell, true);
    }

    /// Adds the words' cells if they are absent, and removes them if they are present.
    pub fn toggle(&mut self, words: &[Word]) {
        for word in words {
            self.track(word.block());
            word.toggle_in(&mut self.plane.blocks[word.block()]);
        }
    }

    /// Every block that has a cell, in the order of first writing.
    pub fn occupied(&self) -> impl Iterator<Item = (usize, &Lanes)> {
        self.written
            .iter()
            .flat_map(|&group| group as usize * GROUP..(group as usize + 1) * GROUP)
            .map(|block| (block, &self.plane.blocks[block]))
            .filter(|(_, lanes)| **lanes != [0; SIDE])
    }

    pub fn count(&self) -> u64 {
        let words = self.occupied().flat_map(|(_, lanes)| Word::split(lanes));
        words.map(|bits| u64::from(bits.count_ones())).sum()
    }
}

impl Deref for Marks {
    type Target = Plane;

    #[inline(always)]
    fn deref(&self) -> &Plane {
        &self.plane
    }
}
