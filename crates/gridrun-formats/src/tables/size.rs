//! The size of a table, and the errors for a wrong one.

use std::fmt;

use gridrun::Map;

use crate::error::{ReadError, Result, counted};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn of(map: &Map) -> Self {
        Self::new(map.rows(), map.cols())
    }

    /// Fails if there is a map, and it has another size.
    pub fn check(self, wanted: Option<Self>) -> Result<()> {
        let Some(wanted) = wanted.filter(|&wanted| wanted != self) else {
            return Ok(());
        };
        let error = ReadError::new(format!("the table has {self}, but the map has {wanted}"));
        let extra = (
            self.rows.checked_sub(wanted.rows),
            self.cols.checked_sub(wanted.cols),
        );
        Err(match extra {
            _ if Self::new(self.cols, self.rows) == wanted => {
                error.hint("it looks transposed: its rows would fit as the map's columns")
            }
            (Some(0 | 1), Some(0 | 1)) => {
                error.hint("it may have a header row or an index column; save it without them")
            }
            _ => error,
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (counted(self.rows, "row"), counted(self.cols, "column"));
        write!(formatter, "{rows} and {cols}")
    }
}

/// The error for a row of `length` values, in a table whose first row has `cols`.
pub fn ragged(length: usize, cols: usize) -> ReadError {
    let too = if length < cols { "short" } else { "long" };
    let values = counted(length, "value");
    ReadError::new(text!(
        "this row is too {too}: it has {values}, but the first row has {cols}",
        "이 행에는 값이 {length}개 있는데, 첫 행에는 {cols}개 있습니다"
    ))
}
