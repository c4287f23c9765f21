//! What the searches for a rescue are given, and what they find.

use crate::Cell;
use crate::bits::CellSet;
use crate::search::zero_one_bfs::ZeroOneBfs;

/// What has to be connected. All exits together count as one terminal.
#[derive(Clone, Copy)]
pub enum Terminal<'a> {
    /// Always on floor.
    Person(Cell),
    /// The goals; and for the outside, the border, whatever its terrain.
    Exits(&'a CellSet),
}

impl Terminal<'_> {
    pub fn seed(self, search: &mut ZeroOneBfs<'_>) {
        match self {
            Self::Person(cell) => search.seed(&[cell]),
            Self::Exits(exits) => {
                for (block, lanes) in exits.occupied() {
                    search.seed_counting_doors(block, lanes);
                }
            }
        }
    }
}

/// A best choice of doors. `doors` may be empty where only the number was asked for.
#[derive(Default)]
pub(crate) struct Choice {
    pub opened: u32,
    pub doors: Vec<Cell>,
}
