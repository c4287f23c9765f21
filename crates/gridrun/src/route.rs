use crate::cell::cells_entered;
use crate::{Cell, Map, Terrain};

/// One runner's way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    pub(crate) cells: Vec<Cell>,
    pub(crate) doors: Vec<Cell>,
}

impl Route {
    pub(crate) fn new(map: &Map, cells: Vec<Cell>) -> Self {
        let mut doors = Vec::new();
        if map.has_doors() {
            doors
                .extend(cells_entered(&cells).filter(|&cell| map.get(cell) == Some(Terrain::Door)));
        }
        Self { cells, doors }
    }

    /// The number of moves, which is also the number of ticks.
    pub fn moves(&self) -> u64 {
        self.cells.len().saturating_sub(1) as u64
    }

    /// The start, then the cell where each move ends.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The doors entered, in order, including those in the middle of a dash.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }
}
