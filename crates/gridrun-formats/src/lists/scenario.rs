//! Moving AI scenarios: bucket, map, width, height, start x, start y, goal x, goal y, length.

use gridrun::Map;

use super::layout::{Fields, Layout, Shape, Unit};
use super::record::Record;
use super::row::Row;
use super::table::Listed;
use crate::error::{Note, ReadError, Result};
use crate::line::Line;

const FIELDS: usize = 9;
const LAYOUT: Layout = Layout {
    shape: Shape::Ends,
    unit: Unit::Cells,
};

pub fn read<T>(
    lines: &[Line<'_>],
    map: &Map,
    parse: fn(&Record<'_>) -> Result<T>,
) -> Result<Listed<T>> {
    let mut items = Vec::new();
    let mut warning = None;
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
        if warning.is_none() {
            warning = size_warning(&row.fields[width], &row.fields[height], map);
        }
        let record = Record {
            row: &row,
            fields: Fields {
                needed: [from_y, from_x, to_y, to_x],
                cost: None,
            },
            layout: LAYOUT,
            map,
            frame: None,
        };
        match parse(&record) {
            Ok(item) => items.push(item),
            Err(error) => return Err(warning.into_iter().fold(error, ReadError::hint)),
        }
    }
    let warnings = warning.into_iter().map(Note::new).collect();
    Ok(Listed { items, warnings })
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
