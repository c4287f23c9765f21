//! Batches of queries: Moving AI `.scen` files, and CSV as spreadsheets save it.

mod header;
mod row;
mod scenario;
mod table;

use gridrun::{Cell, Map};

use crate::Input;
use crate::error::{ReadError, Result, counted};
use row::Row;

/// A query's four numbers, in the order in which they are read unless a header says otherwise.
const COLUMNS: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];

/// One query of a batch. Both cells are on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The start.
    pub from: Cell,
    /// The goal.
    pub to: Cell,
    /// Its line in the file.
    pub line: usize,
}

/// What a file of queries holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queries {
    /// In the file's order.
    pub pairs: Vec<Pair>,
    /// A sign that the file is for another map.
    pub warning: Option<String>,
}

/// All queries of the input, for this map.
pub fn read(input: &mut Input<'_>, map: &Map) -> Result<Queries> {
    let mut lines = Vec::new();
    while let Some(line) = input.next_line()? {
        lines.push(line);
    }
    let first_word = lines.first().and_then(|line| line.words().next());
    match first_word {
        Some(word) if word.eq_ignore_ascii_case("version") => scenario::read(&lines[1..], map),
        _ => Ok(Queries {
            pairs: table::read(&lines, map)?,
            warning: None,
        }),
    }
}

/// The query whose numbers stand in these fields of the row, in the order of [`COLUMNS`].
fn pair(row: &Row<'_>, fields: [usize; 4], map: &Map) -> Result<Pair> {
    let number = |index: usize| row.whole_number(fields[index], COLUMNS[index]);
    let cell = |first: usize| {
        let cell = Cell::new(number(first)?, number(first + 1)?);
        match map.get(cell) {
            Some(_) => Ok(cell),
            None => Err(off_map(cell, map).at(row.place(fields[first]))),
        }
    };
    Ok(Pair {
        from: cell(0)?,
        to: cell(2)?,
        line: row.line.number,
    })
}

fn off_map(cell: Cell, map: &Map) -> ReadError {
    let (rows, cols) = (counted(map.rows(), "row"), counted(map.cols(), "column"));
    let error = ReadError::new(format!("cell {cell} is off the map of {rows} and {cols}"));
    match map.get((cell.col, cell.row)) {
        Some(_) => error.hint("rows and columns may be swapped"),
        None => error,
    }
}
