//! Queries as rows of a table, under any titles and a header.

use super::{COLUMNS, Queries, Row, Units, header};
use crate::error::{ReadError, Result};
use crate::line::Line;
use crate::number;

/// The lines in which the delimiter is looked for.
const SAMPLE_LINES: usize = 20;

pub fn read(lines: &[Line<'_>], units: Units<'_>) -> Result<Queries> {
    let delimiter = delimiter(lines);
    let mut rows = Vec::new();
    for line in lines {
        let row = Row::new(line, delimiter)?;
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
    let heading = header::find(&rows)?;
    let mut pairs = Vec::new();
    for row in &rows[heading.rows..] {
        if let Some(width) = heading.width {
            check_width(row, width)?;
        }
        let fields = match heading.fields {
            Some(fields) => fields,
            None => only_four_fields(row, units)?,
        };
        pairs.push(units.pair(row, fields)?);
    }
    Ok(Queries {
        pairs,
        warning: heading.warning,
    })
}

fn check_width(row: &Row<'_>, width: usize) -> Result<()> {
    match row.filled().find(|&index| index >= width) {
        None => Ok(()),
        Some(extra) => Err(ReadError::new(format!("the header has {width} fields, and this row has more"))
            .at(row.place(extra))
            .hint("a column of row numbers needs a name too, and a name with a space needs commas round it")),
    }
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
