//! Closures, which the package keeps as an array of rows and the name of their file.

use gridrun::{Cell, Closure};
use gridrun_formats::closures;
use numpy::{PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::arrays::{self, slice};
use crate::errors::{Failure, Result};
use crate::level::Level;
use crate::rows::Rows;
use crate::values::Value;

/// Rows of `row, col, from, until`.
#[pyfunction]
pub fn read_closures<'py>(
    python: Python<'py>,
    level: &Level,
    rows: Rows,
) -> Result<Bound<'py, PyArray2<f64>>> {
    let listed = rows.read(python, level.cells(python)?.map(), closures::read)?;
    let numbers = |&Closure {
                       cell, from, until, ..
                   }| [cell.row as f64, cell.col as f64, from, until];
    arrays::of_rows(python, listed.iter().map(numbers))
}

pub fn of_keyword(value: Value<'_, '_>) -> PyResult<Vec<Closure>> {
    let table: PyReadonlyArray2<'_, f64> = value.get_item(0)?.extract()?;
    let (rows, _) = slice(&table)?.as_chunks();
    let closure = |&[row, col, from, until]: &[f64; 4]| {
        Closure::new(Cell::new(row as i64, col as i64), from, until)
    };
    let closures: Result<_, gridrun::Error> = rows.iter().map(closure).collect();
    Ok(closures.map_err(Failure::from)?)
}
