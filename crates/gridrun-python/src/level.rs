//! A map that never changes: a change gives another.

use std::sync::Arc;

use gridrun::{Cell, Terrain};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;

use crate::arrays::{TERRAINS, code_of};
use crate::cells::{self, CellArray};
use crate::errors::{Failure, Result};
use crate::frame::Frame;
use crate::history::{Change, Version};
use crate::rules::one_of;
use crate::work::{detached, guarded};

#[pyclass(frozen, module = "gridrun._native")]
pub struct Level {
    pub version: Arc<Version>,
    #[pyo3(get)]
    shape: (usize, usize),
    #[pyo3(get)]
    has_costs: bool,
}

impl From<gridrun_questions::Level> for Level {
    fn from(level: gridrun_questions::Level) -> Self {
        let map = level.map();
        Self {
            shape: (map.rows(), map.cols()),
            has_costs: map.has_costs(),
            version: Version::new(level),
        }
    }
}

#[pymethods]
impl Level {
    fn with_terrain(&self, cells: &Bound<'_, PyAny>, terrain: &Bound<'_, PyAny>) -> Result<Self> {
        let terrain = Some(one_of("terrain", terrain, &TERRAINS)?);
        self.changed(
            cells,
            Change {
                terrain,
                cost: None,
            },
        )
    }

    fn with_cost(&self, cells: &Bound<'_, PyAny>, cost: f64) -> Result<Self> {
        self.changed(
            cells,
            Change {
                terrain: None,
                cost: Some(cost),
            },
        )
    }

    fn with_walls_grown(&self, python: Python<'_>, radius: f64) -> Result<Self> {
        detached(python, || {
            let mut level = self.version.level()?.try_clone()?;
            level.grow_walls(radius)?;
            Ok(level.into())
        })
    }

    fn terrain_at(&self, cell: (i64, i64)) -> Result<String> {
        let terrain = self.version.level()?.map().get(cell);
        terrain
            .map(|terrain| terrain.to_string())
            .ok_or_else(|| Failure::value(self.off_map(cell.into())))
    }

    /// Each cell's terrain as it was set, though the want of a cost may hide it.
    fn copy_terrain_to(&self, codes: PyReadwriteArray2<'_, u8>) -> Result<()> {
        self.copy_to(codes, |(terrain, _)| code_of(terrain))
    }

    /// Each cell's cost as it was set, though a wall may hide it.
    fn copy_costs_to(&self, costs: PyReadwriteArray2<'_, f64>) -> Result<()> {
        self.copy_to(costs, |(_, cost)| cost)
    }

    /// The starts, the goals and the sources.
    fn marks<'py>(
        &self,
        python: Python<'py>,
    ) -> Result<(CellArray<'py>, CellArray<'py>, CellArray<'py>)> {
        let level = self.version.level()?;
        let marks = level.marks();
        let array = |cells| cells::array(python, cells);
        Ok((
            array(&marks.starts)?,
            array(&marks.goals)?,
            array(&marks.sources)?,
        ))
    }

    fn frame(&self) -> Result<Frame> {
        let frame = self.version.level()?.frame();
        frame
            .map(Frame)
            .map_err(|error| Failure::unreadable("this map's file", error))
    }
}

impl Level {
    pub fn off_map(&self, cell: Cell) -> String {
        let (rows, cols) = self.shape;
        format!("cell {cell} is off the map of {rows} rows and {cols} columns")
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (rows, cols) = self.shape;
        (0..rows as i64).contains(&cell.row) && (0..cols as i64).contains(&cell.col)
    }

    fn changed(&self, cells: &Bound<'_, PyAny>, change: Change) -> Result<Self> {
        let cells = cells::read(cells)?;
        let has_new_cost = change.cost.is_some() && !cells.is_empty();
        Ok(Self {
            version: guarded(|| Ok(self.version.changed(&cells, change)?))?,
            shape: self.shape,
            has_costs: self.has_costs || has_new_cost,
        })
    }

    fn copy_to<T: numpy::Element>(
        &self,
        mut table: PyReadwriteArray2<'_, T>,
        entry: impl Fn((Terrain, f64)) -> T,
    ) -> Result<()> {
        let level = self.version.level()?;
        for (cell, place) in table.as_array_mut().indexed_iter_mut() {
            let layers = level.map().layers(cell.into());
            *place = entry(layers.ok_or_else(|| Failure::value(self.off_map(cell.into())))?);
        }
        Ok(())
    }
}
