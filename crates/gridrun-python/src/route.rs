//! The engine's route, which the package's `Route` keeps for its steps and its pictures.

use gridrun::Keys;
use gridrun::unstable::collect;
use gridrun_questions::step_name;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::cells::{self, CellArray};
use crate::errors::{Failure, Result};

/// Cells, times, doors, cost, and the route itself.
pub type RouteParts<'py> = (
    CellArray<'py>,
    Bound<'py, PyArray1<f64>>,
    CellArray<'py>,
    f64,
    Route,
);
/// The kind, the cell, the time, and the kinds of key.
type StepParts = (&'static str, (i64, i64), f64, Vec<usize>);

#[pyclass(frozen, module = "gridrun._native")]
pub struct Route(pub gridrun::Route);

#[pymethods]
impl Route {
    /// From what [`Self::json`] gave in any release.
    #[new]
    fn new(json: &str) -> Result<Self> {
        let route = serde_json::from_str(json);
        route
            .map(Self)
            .map_err(|error| Failure::value(format!("this is no stored route: {error}")))
    }

    fn json(&self) -> String {
        gridrun_questions::json::line(&self.0)
    }

    fn steps(&self) -> Result<Vec<StepParts>> {
        let parts = |step: gridrun::Step| {
            (
                step_name(step.kind),
                step.to.into(),
                step.time,
                kinds(step.keys),
            )
        };
        Ok(collect(self.0.steps().map(parts))?)
    }

    fn keys_at_start(&self) -> Vec<usize> {
        kinds(self.0.keys_at_start())
    }

    fn waypoints<'py>(&self, python: Python<'py>) -> Result<CellArray<'py>> {
        cells::array(python, &collect(self.0.waypoints())?)
    }
}

pub fn parts_of(python: Python<'_>, route: gridrun::Route) -> Result<RouteParts<'_>> {
    let cells = cells::array(python, route.cells())?;
    let times = PyArray1::from_vec(python, collect(route.times())?);
    let doors = cells::array(python, route.doors())?;
    Ok((cells, times, doors, route.cost(), Route(route)))
}

fn kinds(keys: Keys) -> Vec<usize> {
    keys.iter().map(|key| key.kind()).collect()
}
