//! Which rows of a table of queries are no queries, and what their names say of the order.

use super::names::{self, Axis, COL_NAMES, GOAL_NAMES, ROW_NAMES, START_NAMES};
use super::{COLUMNS, Row};
use crate::error::{ReadError, Result};

/// What programs write for a value that is missing, as [`names::plain`] leaves it.
const MISSING: [&str; 5] = ["na", "nan", "null", "none", ""];
/// One name of an axis, or one word for a missing value, may be chance.
const NO_CHANCE: usize = 2;

/// The titles and the header above a table's queries.
#[derive(Default)]
pub struct Heading {
    /// How many rows they take.
    pub rows: usize,
    /// Where each of [`COLUMNS`] is, if the header says.
    pub fields: Option<[usize; 4]>,
    /// The most fields in a row. With more, a field is not under its name.
    pub width: Option<usize>,
    pub warning: Option<String>,
}

/// Every row below the heading has to be a query, as one that is dropped shifts all later answers.
pub fn find(rows: &[Row<'_>]) -> Result<Heading> {
    let text_rows: Vec<&Row<'_>> = rows.iter().take_while(|row| row.is_text()).collect();
    for (index, row) in text_rows.iter().enumerate() {
        let names = names_in(row);
        if let Some(fields) = named_fields(row, &names)? {
            return Ok(Heading::named(index, &names, fields));
        }
    }
    for (index, row) in text_rows.iter().enumerate() {
        let names = names_in(row);
        let axes = names.iter().filter_map(|name| names::axis(name));
        if axes.count() < NO_CHANCE && !puts_goal_first(&names) {
            continue;
        }
        let fields = row_first_fields(&names).ok_or_else(|| unknown_names(row))?;
        let warning = format!(
            "line {}: the header's names are not known, so it is read as {}",
            row.line.number,
            COLUMNS.join(",")
        );
        return Ok(Heading {
            warning: Some(warning),
            ..Heading::named(index, &names, fields)
        });
    }
    Ok(Heading {
        rows: count_without_names(&text_rows),
        ..Heading::default()
    })
}

impl Heading {
    fn named(index: usize, names: &[String], fields: [usize; 4]) -> Self {
        // Words past the end can only belong to a last column of free text.
        let are_first = fields.iter().all(|&field| field < COLUMNS.len());
        let ends_in_text = are_first && names.len() > COLUMNS.len();
        Self {
            rows: index + 1,
            fields: Some(fields),
            width: (!ends_in_text).then_some(names.len()),
            warning: None,
        }
    }
}

/// The row's fields. A header may be parted otherwise than its data, as NumPy's is.
fn names_in(row: &Row<'_>) -> Vec<String> {
    if !row.is_spaced() && row.filled().count() > 1 {
        return row.fields.clone();
    }
    let text = row.line.text.trim().trim_start_matches('#');
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter));
    match delimiter {
        Some(delimiter) => text.split(delimiter).map(str::to_owned).collect(),
        None => text.split_whitespace().map(str::to_owned).collect(),
    }
}

/// Where each of [`COLUMNS`] is, if the row names them all.
fn named_fields(row: &Row<'_>, names: &[String]) -> Result<Option<[usize; 4]>> {
    let mut fields = [0; 4];
    let mut doubled = None;
    for (column, own_name) in COLUMNS.into_iter().enumerate() {
        let is_match = |&index: &usize| names::column(&names[index]) == Some(column);
        let matches: Vec<usize> = (0..names.len()).filter(is_match).collect();
        let is_own = |index: &&usize| names::plain(&names[**index]) == names::plain(own_name);
        match (matches.iter().find(is_own), &matches[..]) {
            (_, []) => return Ok(None),
            (Some(&index), _) | (None, &[index]) => fields[column] = index,
            (None, &[_, second, ..]) => doubled = Some((own_name, second)),
        }
    }
    match doubled {
        Some((name, index)) => {
            Err(ReadError::new(format!("this header names {name} twice")).at(row.place(index)))
        }
        None => Ok(Some(fields)),
    }
}

/// The fields of a header of just a row, a column, a row and a column, which can mean one thing only.
fn row_first_fields(names: &[String]) -> Option<[usize; 4]> {
    let filled: Vec<usize> = (0..names.len())
        .filter(|&index| !names[index].is_empty())
        .collect();
    let fields: [usize; 4] = filled.try_into().ok()?;
    let axes = fields.map(|index| names::axis(&names[index]));
    let is_row_first = axes == [Axis::Row, Axis::Col, Axis::Row, Axis::Col].map(Some);
    (is_row_first && !names::speaks_of_goal(&names[fields[0]])).then_some(fields)
}

fn puts_goal_first(names: &[String]) -> bool {
    let mut filled = names.iter().filter(|name| !name.is_empty());
    filled
        .next()
        .is_some_and(|name| names::speaks_of_goal(name))
        && filled.any(|name| names::speaks_of_start(name))
}

/// The rows of a heading that names no axes.
fn count_without_names(text_rows: &[&Row<'_>]) -> usize {
    for (index, row) in text_rows.iter().enumerate() {
        let is_missing =
            |&field: &usize| MISSING.contains(&names::plain(&row.fields[field]).as_str());
        let is_wide = row.filled().count() >= COLUMNS.len();
        if is_wide && row.filled().filter(is_missing).count() >= NO_CHANCE {
            return index;
        }
        // Where spaces part the fields, any title has many.
        if is_wide && !row.is_spaced() && !row.line.text.starts_with('#') {
            return index + 1;
        }
    }
    text_rows.len()
}

fn unknown_names(row: &Row<'_>) -> ReadError {
    let [starts, goals] = [&START_NAMES[..], &GOAL_NAMES].map(|names| names.join(", "));
    let [rows, cols] = [&ROW_NAMES[..], &COL_NAMES].map(|names| names.join(", "));
    ReadError::new("this header does not say which row and column are the start's and the goal's")
        .at(row.place(0))
        .hint("name each of four columns by an end and an axis, as in from_row or x2, in any order")
        .hint(format!(
            "the start is one of {starts}; the goal one of {goals}"
        ))
        .hint(format!(
            "the row is one of {rows}; the column one of {cols}"
        ))
}
