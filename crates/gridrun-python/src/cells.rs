//! Cells from Python, and back.

use gridrun::Cell;
use gridrun::unstable::collect;
use numpy::{PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arrays;
use crate::errors::{Failure, Result};

pub type CellArray<'py> = Bound<'py, PyArray2<i64>>;

/// From one `(row, col)`, or from an int64 array of them.
pub fn read(cells: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
    if cells.is_instance_of::<PyTuple>() {
        return Ok(vec![cells.extract::<(i64, i64)>()?.into()]);
    }
    let array: PyReadonlyArray2<'_, i64> = cells.extract()?;
    let (pairs, _) = array.as_slice()?.as_chunks();
    let cells = collect(pairs.iter().map(|&[row, col]| Cell::new(row, col)));
    Ok(cells.map_err(Failure::from)?)
}

pub fn read_optional(cells: &Bound<'_, PyAny>) -> PyResult<Option<Vec<Cell>>> {
    (!cells.is_none()).then(|| read(cells)).transpose()
}

pub fn array<'py>(python: Python<'py>, cells: &[Cell]) -> Result<CellArray<'py>> {
    arrays::of_rows(python, cells.iter().map(|cell| [cell.row, cell.col]))
}
