//! Queries as rows of a table, under any titles and a header.

use gridrun::Map;

use super::{COLUMNS, Pair, Row, header, pair};
use crate::error::{ReadError, Result};
use crate::line::Line;

/// The lines in which the delimiter is looked for.
const SAMPLE_LINES: usize = 20;

pub fn read(lines: &[Line<'_>], map: &Map) -> Result<Vec<Pair>> {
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
        Some(fields) => pair(row, fields, map),
        None => pair(row, only_four_fields(row)?, map),
    };
    rows[heading.rows..].iter().map(query).collect()
}

fn delimiter(lines: &[Line<'_>]) -> Option<u8> {
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    let count = |delimiter: &u8| {
        let bytes = sample.iter().flat_map(|line| line.text.trim().bytes());
        bytes.filter(|byte| byte == delimiter).count()
    };
    let commonest = [b'|', b'\t', b';', b','].into_iter().max_by_key(count);
    commonest.filter(|delimiter| count(delimiter) > 0)
}

/// With no names to go by, a row's fields are the four from its first on.
fn only_four_fields(row: &Row<'_>) -> Result<[usize; 4]> {
    let first = row.filled().next().unwrap_or(0);
    let fields = [first, first + 1, first + 2, first + 3];
    let Some(extra) = row.filled().find(|index| !fields.contains(index)) else {
        return Ok(fields);
    };
    let names = COLUMNS.join(", ");
    Err(
        ReadError::new("a query has 4 fields, and this row has more")
            .at(row.place(extra))
            .hint(format!(
                "a header row that names {names} lets other columns stay"
            )),
    )
}
