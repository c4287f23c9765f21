//! Moving AI scenarios: bucket, map, width, height, start x, start y, goal x, goal y, length.

use gridrun::Map;

use super::{Queries, Row, Units};
use crate::error::{ReadError, Result};
use crate::line::Line;

const FIELDS: usize = 9;

pub fn read(lines: &[Line<'_>], map: &Map) -> Result<Queries> {
    let mut queries = Queries::default();
    for line in lines {
        let row = Row::new(line, None)?;
        let count = row.fields.len();
        // A map's name may hold spaces, so the numbers are found from the end.
        let Some(extra) = count.checked_sub(FIELDS) else {
            let message = format!("a scenario has {FIELDS} fields, and this line has {count}");
            return Err(ReadError::new(message).at(row.place(count)));
        };
        let [width, height, from_x, from_y, to_x, to_y] =
            [2, 3, 4, 5, 6, 7].map(|field| field + extra);
        if queries.warning.is_none() {
            queries.warning = size_warning(&row.fields[width], &row.fields[height], map);
        }
        match Units::Cells(map).pair(&row, [from_y, from_x, to_y, to_x]) {
            Ok(pair) => queries.pairs.push(pair),
            Err(error) => return Err(queries.warning.into_iter().fold(error, ReadError::hint)),
        }
    }
    Ok(queries)
}

fn size_warning(width: &str, height: &str, map: &Map) -> Option<String> {
    let (cols, rows) = (map.cols(), map.rows());
    let fits = width.parse() == Ok(cols) && height.parse() == Ok(rows);
    (!fits).then(|| {
        format!(
            "the scenarios are for a map {width} wide and {height} high, \
             but this one is {cols} wide and {rows} high"
        )
    })
}
