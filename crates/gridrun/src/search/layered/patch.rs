//! A block and its neighbours along a heading, which is where sixteen steps can take its cells.

use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::{Block, Dir, Layout, Plane};
use crate::machine::Simd;

/// One direction, or the two that make a diagonal.
#[derive(Clone, Copy)]
pub struct Heading(pub Dir, pub Option<Dir>);

impl Heading {
    /// The blocks of the patch that begins at `block`. A straight one has the first two.
    #[inline(always)]
    pub fn blocks(self, layout: Layout, block: usize) -> [usize; 4] {
        let ahead = layout.beside(block, self.0);
        match self.1 {
            Some(dir) => [
                block,
                ahead,
                layout.beside(block, dir),
                layout.beside(ahead, dir),
            ],
            None => [block, ahead, block, ahead],
        }
    }
}

/// The cells of 2 or 4 blocks, in the order of [`Heading::blocks`].
#[derive(Clone, Copy)]
pub struct Patch<S: Simd, const BLOCKS: usize>(pub [Block<S>; BLOCKS]);

impl<S: Simd, const BLOCKS: usize> Patch<S, BLOCKS> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Self([Block::rows(simd, 0); BLOCKS])
    }

    #[inline(always)]
    pub fn load(simd: S, plane: &Plane, blocks: [usize; 4]) -> Self {
        let mut patch = Self::empty(simd);
        for (cells, block) in patch.0.iter_mut().zip(blocks) {
            *cells = plane.load(simd, block);
        }
        patch
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        let mut all = self.0[0];
        for cells in &self.0[1..] {
            all = all | *cells;
        }
        all.any()
    }

    #[inline(always)]
    pub fn step(self, Heading(first, second): Heading) -> Self {
        let moved = self.slide(first, 1);
        match second {
            Some(dir) => moved.slide(dir, 2),
            None => moved,
        }
    }

    /// For a patch of floor: the cells that a diagonal step enters between two of its cells.
    #[inline(always)]
    pub fn flanked(self, first: Dir, second: Dir) -> Self {
        self.slide(first, 1) & self.slide(second, 2)
    }

    /// One step in `dir`, in which neighbouring blocks are `apart` places apart.
    #[inline(always)]
    fn slide(self, dir: Dir, apart: usize) -> Self {
        let mut moved = self;
        for place in 0..BLOCKS {
            moved.0[place] = self.0[place].step(dir);
            if place & apart != 0 {
                moved.0[place] = moved.0[place] | self.0[place - apart].spill(dir);
            }
        }
        moved
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident) => {
        impl<S: Simd, const BLOCKS: usize> $trait for Patch<S, BLOCKS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for place in 0..BLOCKS {
                    self.0[place] = self.0[place].$method(other.0[place]);
                }
                self
            }
        }
    };
}
set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(Sub, sub);
