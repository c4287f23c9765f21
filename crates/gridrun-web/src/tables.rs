//! What is painted besides the cells' kinds and costs, in the rows of the command's files.

use gridrun::{Cell, Closure, Error, Map, Query};
use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
pub struct Tables {
    /// Two cells, and perhaps a cost.
    links: Vec<(i64, i64, i64, i64, Option<f64>)>,
    barriers: Vec<(i64, i64, i64, i64)>,
    /// A cell and two times. With no second, it stays closed.
    closures: Vec<(i64, i64, f64, Option<f64>)>,
}

impl Tables {
    pub fn add_to(&self, map: &mut Map) -> Result<(), Error> {
        for &(row, col, to_row, to_col, cost) in &self.links {
            map.set_link(Cell::new(row, col), Cell::new(to_row, to_col), cost)?;
        }
        for &(row, col, to_row, to_col) in &self.barriers {
            map.set_barrier(Cell::new(row, col), Cell::new(to_row, to_col), true)?;
        }
        Ok(())
    }

    /// With the closures alone.
    pub fn query(&self) -> Result<Query, Error> {
        let mut closures = Vec::new();
        for &(row, col, from, until) in &self.closures {
            let until = until.unwrap_or(f64::INFINITY);
            closures.push(Closure::new(Cell::new(row, col), from, until)?);
        }
        Ok(Query::new().closures(closures))
    }
}
