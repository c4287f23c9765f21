use crate::cell::cells_entered;
use crate::error::Result;
use crate::memory::collect;
use crate::real::Real;
use crate::{Cell, Map, Terrain};

/// One runner's way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    pub(crate) cells: Vec<Cell>,
    pub(crate) doors: Vec<Cell>,
    /// The cost from the start to each cell; empty unless cost was minimised.
    #[cfg_attr(feature = "serde", serde(default))]
    costs: Vec<Real>,
    #[cfg_attr(feature = "serde", serde(default))]
    start_time: u32,
}

impl Route {
    pub(crate) fn new(
        map: &Map,
        cells: Vec<Cell>,
        costs: Vec<f64>,
        start_time: u32,
    ) -> Result<Self> {
        let mut doors = Vec::new();
        if map.has_doors() {
            let is_door = |&cell: &Cell| map.get(cell) == Some(Terrain::Door);
            doors = collect(cells_entered(&cells).filter(is_door))?;
        }
        Ok(Self {
            cells,
            doors,
            costs: collect(costs.into_iter().map(Real))?,
            start_time,
        })
    }

    /// The number of moves. Unless cost was minimised, that is also the number of ticks.
    pub fn moves(&self) -> u64 {
        self.cells.len().saturating_sub(1) as u64
    }

    /// What its steps cost in all, without a goal's price. Unless cost was minimised, it is the moves.
    pub fn cost(&self) -> f64 {
        self.cost_to(self.moves() as usize)
    }

    /// When the runner is in each of [`Route::cells`], from the query's start time on.
    pub fn times(&self) -> impl ExactSizeIterator<Item = f64> {
        (0..self.cells.len()).map(|index| f64::from(self.start_time) + self.cost_to(index))
    }

    /// The start, each cell where the route turns, and the end.
    pub fn waypoints(&self) -> impl Iterator<Item = Cell> {
        let cells = &self.cells;
        let heading_into = |index: usize| {
            let (from, to) = (cells[index - 1], cells[index]);
            (to.row.cmp(&from.row), to.col.cmp(&from.col))
        };
        let is_waypoint = move |&index: &usize| {
            index == 0 || index + 1 == cells.len() || heading_into(index) != heading_into(index + 1)
        };
        (0..cells.len())
            .filter(is_waypoint)
            .map(|index| cells[index])
    }

    fn cost_to(&self, index: usize) -> f64 {
        self.costs.get(index).map_or(index as f64, |cost| cost.0)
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
