//! NumPy's tables, as the package hands them over.

use gridrun::Terrain;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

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
