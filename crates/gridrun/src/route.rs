use crate::{Cell, Map, Terrain};

/// One runner's way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) cells: Vec<Cell>,
    pub(crate) doors: Vec<Cell>,
}

impl Route {
    pub(crate) fn new(map: &Map, cells: Vec<Cell>) -> Self {
        let entered = cells.windows(2).flat_map(|ends| ends[0].line_to(ends[1]));
        let has_doors = !std::ptr::eq(map.open(), &map.floor);
        let doors = match has_doors {
            true => entered
                .filter(|&cell| map.get(cell) == Some(Terrain::Door))
                .collect(),
            false => Vec::new(),
        };
        Self { cells, doors }
    }

    /// The number of moves, which is also the number of ticks.
    pub fn moves(&self) -> u64 {
        self.cells.len() as u64 - 1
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
