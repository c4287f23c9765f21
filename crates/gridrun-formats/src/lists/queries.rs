//! Batches of queries: Moving AI `.scen` files, and CSV as spreadsheets save it.

use gridrun::{Cell, Map};

pub use super::layout::Unit;
use super::layout::{FIELDS, Layout, Shape};
use super::record::Record;
pub use super::table::Options;
use super::{columns, scenario, table};
use crate::Input;
use crate::error::{Remedy, Result};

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
    /// A sign that the file is for another map, or that its header had to be guessed at.
    pub warning: Option<String>,
}

/// Where a query's four numbers are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// The indices of the start's row or y, its column or x, and then of the goal's.
    pub fields: [usize; FIELDS],
    /// That the names were not known, and their order was taken for the usual one.
    pub warning: Option<String>,
}

/// All queries of the input, for this map.
pub fn read(input: &mut Input<'_>, map: &Map, options: &Options<'_>) -> Result<Queries> {
    let lines = table::lines_of(input)?;
    let first_word = lines.first().and_then(|line| line.words().next());
    let is_scenario = first_word.is_some_and(|word| word.eq_ignore_ascii_case("version"));
    let mut listed = match (is_scenario, options.frame) {
        (true, None) => scenario::read(&lines[1..], map, pair)?,
        (true, Some(_)) => {
            let error = lines[0].error("scenarios count cells, and not metres");
            return Err(error.remedy(Remedy::UseCells));
        }
        (false, _) => table::read(&lines, Shape::Ends, map, options, pair)?,
    };
    Ok(Queries {
        pairs: listed.items,
        warning: listed.warnings.pop().map(|note| note.message.english),
    })
}

fn pair(record: &Record<'_>) -> Result<Pair> {
    let (from, to) = record.ends()?;
    let line = record.row.line.number;
    Ok(Pair { from, to, line })
}

/// What these names of a table's columns say. `None` if they speak of no axes. It fails if they do so
/// in a way that is not understood, or that contradicts the unit.
pub fn columns(names: &[String], unit: Unit) -> Result<Option<Columns>> {
    let shape = Shape::Ends;
    let layout = Layout { shape, unit };
    let (fields, warning) = match columns::known(names, layout)? {
        None => (
            columns::guessed(names, layout)?,
            Some(columns::guess_in_words(layout).english),
        ),
        known => (known, None),
    };
    Ok(fields.map(|fields| Columns {
        fields: fields.needed,
        warning,
    }))
}
