//! Moving AI scenarios: bucket, map, width, height, start x, start y, goal x, goal y, length.

use gridrun::Map;

use super::{Queries, Row, Units};
use crate::error::{ReadError, Result};
use crate::line::Line;

const FIELDS: usize = 9;

pub fn read(lines: &[Line<'_>], map: &Map) -> Result<Queries> {
    let mut queries = Queries::default();
    for line in lines {
        let has_tabs = line.text.trim().split('\t').count() >= FIELDS;
        let row = Row::new(line, has_tabs.then_some(b'\t'))?;
        let count = row.filled().count();
        if count < FIELDS {
            let message = format!("a scenario has {FIELDS} fields, and this line has {count}");
            return Err(ReadError::new(message).at(row.place(count)));
        }
        // Without tabs, any fields to spare are words of the map's name.
        let name_words = if has_tabs { 1 } else { 1 + count - FIELDS };
        let numbers: Vec<usize> = row.filled().skip(1 + name_words).collect();
        let [width, height, from_x, from_y, to_x, to_y] =
            std::array::from_fn(|index| numbers[index]);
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
