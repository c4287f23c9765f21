//! Why a cell is a wall, where that may surprise the map's author.

use fixedbitset::FixedBitSet;
use gridrun::Cell;

use crate::error::{Note, Remedy};

/// How the savers of ROS maps write unknown space.
pub const UNKNOWN_GREY: u8 = 205;

#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Colour,
    Transparency,
    UnknownSpace,
    ZerosAndOnes,
}

const CAUSES: [Cause; 4] = [
    Cause::Colour,
    Cause::Transparency,
    Cause::UnknownSpace,
    Cause::ZerosAndOnes,
];

impl Cause {
    pub fn note(self) -> Note {
        let (message, remedy) = match self {
            Self::Colour => (
                "its pixel has a colour, and is a wall by that colour's brightness",
                Remedy::GiveColours,
            ),
            Self::Transparency => (
                "its pixel is transparent, which counts as a wall",
                Remedy::GiveWalls("<128"),
            ),
            Self::UnknownSpace => (
                "it lies in unknown space, which counts as a wall",
                Remedy::OpenUnknown,
            ),
            Self::ZerosAndOnes => (
                "the image holds only 0 and 1, and both are dark enough to be walls",
                Remedy::GiveWalls("0"),
            ),
        };
        Note::new(message).remedy(remedy)
    }
}

/// A cause takes a bit a cell, but only once it occurs.
#[derive(Clone, Debug, Default)]
pub struct Causes {
    cols: usize,
    cells: [FixedBitSet; CAUSES.len()],
    /// The cause of each wall that has none of its own.
    pub of_the_rest: Option<Cause>,
}

impl Causes {
    pub fn new(cols: usize) -> Self {
        Self {
            cols,
            ..Self::default()
        }
    }

    #[inline]
    pub fn add(&mut self, cell: Cell, cause: Cause) {
        let index = self.index(cell);
        let cells = &mut self.cells[cause as usize];
        if index >= cells.len() {
            cells.grow(index.saturating_add(self.cols));
        }
        cells.insert(index);
    }

    /// For a wall.
    pub fn of(&self, cell: Cell) -> Option<Cause> {
        let holds = |cause: &Cause| self.cells[*cause as usize].contains(self.index(cell));
        CAUSES.into_iter().find(holds).or(self.of_the_rest)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }
}
