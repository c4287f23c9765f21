use crate::Cell;
use crate::bits::{Block, CellSet, Lanes, Layout, Tally};

/// Takes note of when the runner first gets to each cell. Several searches may report in turn. In
/// each, ticks never fall, and a cell that comes again has the same tick.
pub trait Arrivals {
    fn in_block(&mut self, block: usize, lanes: &Lanes, tick: u64);

    fn in_cell(&mut self, cell: Cell, tick: u64);

    /// Has to be called before a second search reports blocks. Single cells may come in any order.
    fn start_again(&mut self) {}
}

/// How far a search for arrivals got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// There are no more.
    Whole,
    /// It came to its last tick.
    CutOff,
    /// Another search has to take over.
    GivenUp,
}

impl Arrivals for Tally {
    #[inline]
    fn in_block(&mut self, block: usize, lanes: &Lanes, tick: u64) {
        self.put(block, lanes, tick as u32);
    }

    #[inline]
    fn in_cell(&mut self, cell: Cell, tick: u64) {
        self.put_cell(cell, tick as u32);
    }

    fn start_again(&mut self) {
        self.flush();
    }
}

/// The cells alone, without their ticks.
pub struct Reach<'a>(pub Layout, pub &'a mut CellSet);

impl Arrivals for Reach<'_> {
    #[inline]
    fn in_block(&mut self, block: usize, lanes: &Lanes, _: u64) {
        self.1.add(block, Block::plain(lanes));
    }

    #[inline]
    fn in_cell(&mut self, cell: Cell, _: u64) {
        self.1.add_cell(self.0, cell);
    }
}
