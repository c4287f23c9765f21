//! NumPy's tables, in and out.

use gridrun::Terrain;
use gridrun::unstable::collect;
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::errors::Result;

/// Each with its name. Its place is its code in an array, so that a boolean one needs no change.
pub const TERRAINS: [(&str, Terrain); 3] = [
    ("wall", Terrain::Wall),
    ("floor", Terrain::Floor),
    ("door", Terrain::Door),
];

pub fn code_of(terrain: Terrain) -> u8 {
    let place = TERRAINS.iter().position(|&(_, known)| known == terrain);
    place.unwrap_or(0) as u8
}

#[derive(FromPyObject)]
pub enum Numbers<'py> {
    Singles(PyReadonlyArray2<'py, f32>),
    Doubles(PyReadonlyArray2<'py, f64>),
}

pub fn slice<'a, T: numpy::Element>(array: &'a PyReadonlyArray2<'_, T>) -> PyResult<&'a [T]> {
    Ok(array.as_slice()?)
}

pub fn of_rows<T: numpy::Element, const N: usize>(
    python: Python<'_>,
    rows: impl Iterator<Item = [T; N]>,
) -> Result<Bound<'_, PyArray2<T>>> {
    let rows = collect(rows)?;
    let array = Array2::from_shape_vec((rows.len(), N), rows.into_flattened());
    Ok(array.expect("each row has N numbers").into_pyarray(python))
}
