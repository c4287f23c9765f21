//! Which rows of a table of queries are no queries, and what their names say of the order.

use super::{COLUMNS, Row};
use crate::error::{ReadError, Result};

/// The names of a row and of a column, and of the start and of the goal.
const AXES: [&[&str]; 2] = [&["y", "row", "r"], &["x", "col", "c", "column"]];
const ENDS: [&[&str]; 2] = [
    &["from", "start", "src", "1"],
    &["to", "goal", "end", "dst", "2"],
];

/// Parts of other names for axes. Such a header is refused, as its order could be either.
const AXIS_PARTS: [&str; 6] = ["row", "col", "lat", "lon", "행", "열"];

/// The titles and the header above a table's queries.
pub struct Heading {
    /// How many rows they take.
    pub rows: usize,
    /// Where each of [`COLUMNS`] is, if the header names them.
    pub fields: Option<[usize; 4]>,
}

/// Every row below the heading has to be a query, as one that is dropped shifts all later answers.
pub fn find(rows: &[Row<'_>]) -> Result<Heading> {
    let text_rows = &rows[..rows.iter().take_while(|row| row.is_text()).count()];
    for (index, row) in text_rows.iter().enumerate() {
        if let Some(fields) = named_fields(row)? {
            return Ok(Heading {
                rows: index + 1,
                fields: Some(fields),
            });
        }
    }
    let is_wide = |row: &&Row<'_>| row.filled().count() >= COLUMNS.len();
    if let Some(row) = text_rows.iter().filter(is_wide).find(|row| names_axes(row)) {
        return Err(unknown_names(row));
    }
    let header = text_rows
        .iter()
        .position(|row| is_wide(&row) && !is_comment(row));
    let rows = match header {
        // No header has the same name throughout: this is a query with no values, such as `NA`.
        Some(index) if is_one_word(&text_rows[index]) => index,
        Some(index) => index + 1,
        None => text_rows.len(),
    };
    Ok(Heading { rows, fields: None })
}

fn is_comment(row: &Row<'_>) -> bool {
    row.line.text.trim_start().starts_with('#')
}

fn is_one_word(row: &Row<'_>) -> bool {
    let mut words = row.filled().map(|index| &row.fields[index]);
    let first = words.next();
    words.all(|word| Some(word) == first)
}

/// The row's names in lower case, without punctuation.
fn plain_names(row: &Row<'_>) -> Vec<String> {
    // NumPy writes its header as a comment, whose sign is no column.
    let sign = usize::from(row.fields[0] == "#" && row.line.words().next() == Some("#"));
    let plain = |name: &String| {
        name.to_lowercase()
            .replace(|character: char| !character.is_alphanumeric(), "")
    };
    row.fields[sign..].iter().map(plain).collect()
}

/// Where each of [`COLUMNS`] is, if the row names them all.
fn named_fields(row: &Row<'_>) -> Result<Option<[usize; 4]>> {
    let mut fields = [None; 4];
    for (index, name) in plain_names(row).iter().enumerate() {
        let Some(column) = column_named(name) else {
            continue;
        };
        if fields[column].replace(index).is_some() {
            let message = format!("this header names {} twice", COLUMNS[column]);
            return Err(ReadError::new(message).at(row.place(index)));
        }
    }
    Ok(match fields {
        [Some(a), Some(b), Some(c), Some(d)] => Some([a, b, c, d]),
        _ => None,
    })
}

/// An index into [`COLUMNS`].
fn column_named(name: &str) -> Option<usize> {
    (0..COLUMNS.len()).find(|column| {
        let (ends, axes) = (ENDS[column / 2], AXES[column % 2]);
        let is_axis = |rest: Option<&str>| rest.is_some_and(|rest| axes.contains(&rest));
        ends.iter()
            .any(|end| is_axis(name.strip_prefix(end)) || is_axis(name.strip_suffix(end)))
    })
}

/// Whether the row seems to name axes. One such name may be chance, as in `a,b,c,d`.
fn names_axes(row: &Row<'_>) -> bool {
    let is_like_an_axis = |word: &str| {
        let is_initials = word.len() <= 2 && word.contains(['r', 'c']);
        let has_x_or_y = word.starts_with(['x', 'y']) || word.ends_with(['x', 'y']);
        is_initials || has_x_or_y || AXIS_PARTS.iter().any(|part| word.contains(part))
    };
    let has_axis = |name: &&String| {
        let name = name.to_lowercase();
        let mut words = name.split(|character: char| !character.is_alphabetic());
        words.any(is_like_an_axis)
    };
    row.fields.iter().filter(has_axis).count() >= 2
}

fn unknown_names(row: &Row<'_>) -> ReadError {
    let [rows, cols] = AXES.map(|names| names.join(", "));
    let [starts, goals] = ENDS.map(|names| names.join(", "));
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
