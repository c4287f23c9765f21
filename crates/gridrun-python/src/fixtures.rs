//! A map's keys, locks, links and barriers as arrays, and back.

use gridrun::{Cell, Key, Link, Map};
use gridrun_formats::KeyNames;
use numpy::{PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::arrays::{of_rows, slice};
use crate::errors::{Failure, Result};
use crate::values::Value;

pub type Table<'py, T> = Bound<'py, PyArray2<T>>;

/// As [`fittings`], [`links`] and [`barriers`] gave them.
#[derive(FromPyObject)]
pub struct Fixtures<'py>(
    PyReadonlyArray2<'py, i64>,
    PyReadonlyArray2<'py, i64>,
    PyReadonlyArray2<'py, f64>,
    PyReadonlyArray2<'py, i64>,
);

impl Fixtures<'_> {
    /// The map must have no costs yet, as a key would give one to a cell that has none.
    pub fn put_on(&self, map: &mut Map) -> Result<()> {
        let Self(keys, locks, links, barriers) = self;
        for &[row, col, kind] in slice(keys)?.as_chunks().0 {
            map.set_key((row, col), key_of_kind(kind)?)?;
        }
        for &[row, col, kind] in slice(locks)?.as_chunks().0 {
            map.set_lock((row, col), key_of_kind(kind)?)?;
        }
        for &[from_row, from_col, to_row, to_col, cost] in slice(links)?.as_chunks().0 {
            map.put_link(Link {
                from: Cell::new(from_row as i64, from_col as i64),
                to: Cell::new(to_row as i64, to_col as i64),
                cost: Some(cost).filter(|cost| !cost.is_nan()),
            })?;
        }
        for &[from_row, from_col, to_row, to_col] in slice(barriers)?.as_chunks().0 {
            map.set_barrier((from_row, from_col), (to_row, to_col), true)?;
        }
        Ok(())
    }
}

/// Keys or locks, as rows of `row, col, kind`.
pub fn fittings(
    python: Python<'_>,
    cells: impl Iterator<Item = (Cell, Key)>,
) -> Result<Table<'_, i64>> {
    of_rows(
        python,
        cells.map(|(cell, key)| [cell.row, cell.col, key.kind() as i64]),
    )
}

/// Rows of both ends and the cost, which is NaN where none was given.
pub fn links<'py>(python: Python<'py>, map: &Map) -> Result<Table<'py, f64>> {
    let numbers = |link: Link| {
        let [from_row, from_col, to_row, to_col] =
            ends(link.from, link.to).map(|number| number as f64);
        [
            from_row,
            from_col,
            to_row,
            to_col,
            link.cost.unwrap_or(f64::NAN),
        ]
    };
    of_rows(python, map.links().map(numbers))
}

pub fn barriers<'py>(python: Python<'py>, map: &Map) -> Result<Table<'py, i64>> {
    of_rows(python, map.barriers().map(|(from, to)| ends(from, to)))
}

/// Every kind of key.
pub fn kinds() -> impl Iterator<Item = Key> {
    (0..Key::COUNT).filter_map(Key::new)
}

/// The kind that has this character for its key, or else for its lock.
pub fn key_named(names: &KeyNames, name: Value<'_, '_>) -> Result<Key> {
    let character = name.extract::<char>().ok();
    let by_key = kinds().find(|&key| Some(names.key(key)) == character);
    let found = by_key.or_else(|| kinds().find(|&key| Some(names.lock(key)) == character));
    found.ok_or_else(|| {
        let known = String::from_iter(kinds().map(|key| names.key(key)));
        Failure::value(format!(
            "a key is named by one of the characters '{known}', not {name:?}"
        ))
    })
}

fn ends(from: Cell, to: Cell) -> [i64; 4] {
    [from.row, from.col, to.row, to.col]
}

fn key_of_kind(kind: i64) -> Result<Key> {
    let key = usize::try_from(kind).ok().and_then(Key::new);
    key.ok_or_else(|| Failure::value(format!("there is no key of the kind {kind}")))
}
