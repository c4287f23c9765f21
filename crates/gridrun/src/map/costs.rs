//! What it costs to step into each cell.

use super::Map;
use crate::bits::Zeroed;
use crate::error::{Quantity, Result};
use crate::real::is_value;
use crate::{Cell, Terrain, placement, table};

/// In the table, where a cell is a wall for want of a cost: the terrain that a cost brings back.
const HIDDEN: [(f64, Terrain); 3] = [
    (-1.0, Terrain::Floor),
    (-2.0, Terrain::Door),
    (-3.0, Terrain::Wall),
];
/// The cells that are looked at together when a whole table is set.
const RUN: usize = 64;

#[derive(Clone)]
pub(crate) struct Costs {
    /// Row after row. A negative entry is one of [`HIDDEN`].
    pub table: Zeroed<f64>,
    /// No cost lies outside these. They only ever widen, so that a change takes constant time.
    pub least: f64,
    pub greatest: f64,
}

impl Costs {
    /// With the entries that are no costs still as they came; and for each run, whether it has any.
    fn copy_of<T: Copy + Into<f64>>(costs: &[T]) -> Result<(Self, Vec<bool>)> {
        let mut table = Zeroed::new(costs.len())?;
        let mut runs_with_walls = Vec::new();
        // Plain comparisons in separate lanes, which the compiler turns into vector code.
        let mut least = [f64::INFINITY; RUN];
        let mut greatest = [0.0; RUN];
        for (entries, costs) in table.chunks_mut(RUN).zip(costs.chunks(RUN)) {
            let mut has_wall = false;
            for (lane, (entry, &cost)) in entries.iter_mut().zip(costs).enumerate() {
                let cost: f64 = cost.into();
                *entry = cost;
                has_wall |= !is_value(cost);
                let (low, high) = if is_value(cost) {
                    (cost, cost)
                } else {
                    (f64::INFINITY, 0.0)
                };
                least[lane] = if low < least[lane] { low } else { least[lane] };
                greatest[lane] = if high > greatest[lane] {
                    high
                } else {
                    greatest[lane]
                };
            }
            runs_with_walls.push(has_wall);
        }
        let greatest = greatest.into_iter().fold(0.0, f64::max);
        let least = least.into_iter().fold(greatest, f64::min);
        Ok((
            Self {
                table,
                least,
                greatest,
            },
            runs_with_walls,
        ))
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            table: self.table.grown(self.table.len())?,
            ..*self
        })
    }

    pub(super) fn framed(&self, cols: usize) -> Result<Self> {
        let mut costs = Self {
            table: table::framed(&self.table, cols, 1.0)?,
            ..*self
        };
        costs.widen(1.0);
        Ok(costs)
    }

    #[inline(always)]
    fn widen(&mut self, cost: f64) {
        self.least = self.least.min(cost);
        self.greatest = self.greatest.max(cost);
    }
}

impl Map {
    /// A map that is floor of these costs, row after row. See [`Map::set_costs`].
    ///
    /// ```
    /// use gridrun::{Map, Query, Searcher};
    ///
    /// let map = Map::from_costs(2, 3, &[1, 9, 1,
    ///                                   1, 2, 1])?;
    /// let round_the_swamp = Query::new().start((0, 0)).goal((0, 2));
    /// assert_eq!(Searcher::new().cost(&map, &round_the_swamp)?, Some(5.0));
    /// # Ok::<(), gridrun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Map::from_slice`].
    pub fn from_costs<T: Copy + Into<f64>>(rows: usize, cols: usize, costs: &[T]) -> Result<Self> {
        let mut map = Self::new(rows, cols)?;
        map.set_costs(costs)?;
        Ok(map)
    }

    /// Gives every cell a cost, row after row, which takes 8 bytes a cell. A query on a map with
    /// costs minimises cost unless it says otherwise.
    ///
    /// A cost is any number from 0 up. A negative one, NaN or infinity makes the cell a wall for as
    /// long as it stands.
    ///
    /// # Errors
    /// If there are not `rows * cols` costs, if one is finite and above 10¹⁵⁰, or if memory runs out.
    pub fn set_costs<T: Copy + Into<f64>>(&mut self, costs: &[T]) -> Result<()> {
        table::check_length(self.layout, costs)?;
        let (mut new, runs_with_walls) = Costs::copy_of(costs)?;
        Quantity::check_entry(new.greatest)?;
        self.framed.take();
        if let Some(old) = self.costs.take() {
            for (index, &entry) in old
                .table
                .iter()
                .enumerate()
                .filter(|(_, entry)| **entry < 0.0)
            {
                self.uncover(self.layout.cell_at(index), entry);
            }
        }
        for (run, entries) in new.table.chunks_mut(RUN).enumerate() {
            if runs_with_walls[run] {
                self.cover_run(run * RUN, entries);
            }
        }
        self.costs = Some(new);
        Ok(())
    }

    /// Changes one cell's cost, in constant time. See [`Map::set_costs`]. A map's first cost also
    /// makes its table, with 1 for every other cell.
    ///
    /// ```
    /// use gridrun::{Map, Terrain};
    ///
    /// let mut map = Map::new(4, 4)?;
    /// map.set_cost((1, 1), f64::INFINITY)?;
    /// assert_eq!(map.get((1, 1)), Some(Terrain::Wall));
    /// map.set_cost((1, 1), 0.5)?;
    /// assert_eq!((map.get((1, 1)), map.cost((1, 1))), (Some(Terrain::Floor), Some(0.5)));
    /// # Ok::<(), gridrun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the map, if the cost is finite and above 10¹⁵⁰, or if memory runs out.
    pub fn set_cost(&mut self, cell: impl Into<Cell>, cost: f64) -> Result<()> {
        let cell = cell.into();
        if !self.layout.contains(cell) {
            return Err(placement::off_map(self, None, cell));
        }
        Quantity::check_entry(cost)?;
        let mut costs = match self.costs.take() {
            Some(costs) => costs,
            None => {
                self.framed.take();
                let table = Zeroed::filled(self.layout.cells(), 1.0)?;
                Costs {
                    table,
                    least: 1.0,
                    greatest: 1.0,
                }
            }
        };
        let index = self.layout.index(cell);
        self.uncover(cell, costs.table[index]);
        if is_value(cost) {
            costs.table[index] = cost;
            costs.widen(cost);
        } else {
            costs.table[index] = self.cover(cell);
        }
        self.costs = Some(costs);
        match self.framed.get_mut() {
            Some(framed) => framed.set_cost(cell.offset((1, 1)), cost),
            None => Ok(()),
        }
    }

    /// What it costs to enter the cell: 1 on a map with no costs, and `None` for a wall or off the map.
    #[inline]
    pub fn cost(&self, cell: impl Into<Cell>) -> Option<f64> {
        let cell = cell.into();
        match (self.get(cell), &self.costs) {
            (None | Some(Terrain::Wall), _) => None,
            (_, Some(costs)) => Some(costs.table[self.layout.index(cell)]),
            (_, None) => Some(1.0),
        }
    }

    /// The cell's terrain and cost as they were set, though each may hide the other. No cost is infinity.
    #[doc(hidden)]
    #[inline]
    pub fn layers(&self, cell: Cell) -> Option<(Terrain, f64)> {
        let terrain = self.get(cell)?;
        let table = self.cost_table();
        let entry = table.map_or(1.0, |table| table[self.layout.index(cell)]);
        Some(hidden_by(entry).map_or((terrain, entry), |hidden| (hidden, f64::INFINITY)))
    }

    /// Whether any cost has been set.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    pub(super) fn cost_table(&self) -> Option<&[f64]> {
        self.costs.as_ref().map(|costs| &*costs.table)
    }

    /// For a cell whose terrain is being set: if it has no cost, it now costs 1.
    pub(super) fn ensure_cost(&mut self, cell: Cell) {
        let index = self.layout.index(cell);
        if let Some(costs) = self.costs.as_mut().filter(|costs| costs.table[index] < 0.0) {
            costs.table[index] = 1.0;
            costs.widen(1.0);
        }
    }

    /// Makes walls of the cells from `first` on whose entries are no costs.
    fn cover_run(&mut self, first: usize, entries: &mut [f64]) {
        let walls = entries
            .iter()
            .rev()
            .fold(0, |bits, &entry| bits << 1 | u64::from(!is_value(entry)));
        let start = self.layout.cell_at(first);
        crate::bits::for_each_bit(walls, |offset| {
            let in_same_row = start.offset((0, offset as i64));
            let cell = match self.layout.contains(in_same_row) {
                true => in_same_row,
                false => self.layout.cell_at(first + offset),
            };
            entries[offset] = self.cover(cell);
        });
    }

    /// Makes the cell a wall, and returns the entry that remembers what it was.
    #[inline]
    fn cover(&mut self, cell: Cell) -> f64 {
        let terrain = self.get(cell);
        self.put(cell, Terrain::Wall);
        let hidden = HIDDEN.iter().find(|(_, hidden)| Some(*hidden) == terrain);
        hidden.expect("the cell is on the map").0
    }

    /// Brings back the terrain that `entry` remembers, if it is no cost.
    fn uncover(&mut self, cell: Cell, entry: f64) {
        if let Some(terrain) = hidden_by(entry) {
            self.put(cell, terrain);
        }
    }
}

#[inline]
fn hidden_by(entry: f64) -> Option<Terrain> {
    let hidden = HIDDEN.iter().find(|(code, _)| *code == entry);
    hidden.map(|&(_, terrain)| terrain)
}
