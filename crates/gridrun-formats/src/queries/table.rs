//! Queries as rows of a table, under any titles and a header.

use super::{COLUMNS, Pair, Row, Units, header};
use crate::error::{ReadError, Result};
use crate::line::Line;
use crate::number;

/// The lines in which the delimiter is looked for.
const SAMPLE_LINES: usize = 20;

pub fn read(lines: &[Line<'_>], units: Units<'_>) -> Result<Vec<Pair>> {
    let delimiter = delimiter(lines);
    let mut rows = Vec::new();
    for line in lines {
        let row = Row::new(line, delimiter)?;
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
    let heading = header::find(&rows)?;
    let query = |row: &Row<'_>| match heading.fields {
        Some(fields) => units.pair(row, fields),
        None => units.pair(row, only_four_fields(row, units)?),
    };
    rows[heading.rows..].iter().map(query).collect()
}

fn delimiter(lines: &[Line<'_>]) -> Option<u8> {
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    // Decimal commas may outnumber the delimiters between them.
    let parts_a_query = |delimiter: &u8| {
        sample.iter().any(|line| {
            let fields = line.text.split(char::from(*delimiter));
            fields
                .filter_map(|field| number::parse(field.trim()))
                .count()
                >= COLUMNS.len()
        })
    };
    if let Some(delimiter) = [b';', b'\t'].into_iter().find(parts_a_query) {
        return Some(delimiter);
    }
    let count = |delimiter: &u8| {
        let bytes = sample.iter().flat_map(|line| line.text.trim().bytes());
        bytes.filter(|byte| byte == delimiter).count()
    };
    let commonest = [b'|', b'\t', b';', b','].into_iter().max_by_key(count);
    commonest.filter(|delimiter| count(delimiter) > 0)
}

/// With no names to go by, a row's fields are the four from its first on.
fn only_four_fields(row: &Row<'_>, units: Units<'_>) -> Result<[usize; 4]> {
    let first = row.filled().next().unwrap_or(0);
    let fields = units.usual_order().map(|offset| first + offset);
    let Some(extra) = row.filled().find(|index| !fields.contains(index)) else {
        return Ok(fields);
    };
    let names = units.names().join(", ");
    Err(
        ReadError::new("a query has 4 fields, and this row has more")
            .at(row.place(extra))
            .hint(format!(
                "a header row that names {names} lets other columns stay"
            )),
    )
}
