use super::{Lanes, SIDE};
use crate::cell::Offset;
use crate::machine::{Portable, Simd};

/// Four columns of a block, and which they are. Packed, as a trail holds millions.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(crate) struct Quarter {
    index: u32,
    bits: u64,
}

impl Quarter {
    pub const PER_BLOCK: usize = 4;
    const COLS: usize = SIDE / Self::PER_BLOCK;
    pub const CELLS: usize = Self::COLS * SIDE;

    #[inline(always)]
    pub fn new(block: usize, place: usize, bits: u64) -> Self {
        let index = (block * Self::PER_BLOCK + place) as u32;
        Self { index, bits }
    }

    /// The bits of each of a block's quarters.
    #[inline(always)]
    pub fn split(lanes: &Lanes) -> [u64; Self::PER_BLOCK] {
        Portable.load(*lanes)
    }

    /// From a block's top left cell to the cell of a quarter's bit.
    #[inline(always)]
    pub fn offset(place: usize, bit: usize) -> Offset {
        let (row, col) = (bit % SIDE, place * Self::COLS + bit / SIDE);
        (row as i64, col as i64)
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        self.index as usize / Self::PER_BLOCK
    }

    /// Which of its block's quarters it is, from the left.
    #[inline(always)]
    pub fn place(self) -> usize {
        self.index as usize % Self::PER_BLOCK
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.bits
    }

    #[inline(always)]
    pub fn toggle_in(self, lanes: &mut Lanes) {
        let own_lanes = &mut lanes[self.place() * Self::COLS..][..Self::COLS];
        for (col, lane) in own_lanes.iter_mut().enumerate() {
            *lane ^= (self.bits >> (SIDE * col)) as u16;
        }
    }
}
