//! Files of barriers: rows of `from_row,from_col,to_row,to_col`.

use gridrun::{Cell, Map};

use super::layout::Shape;
use super::record::Record;
use super::table::{self, Listed, Options};
use crate::error::{ReadError, Result};
use crate::{Input, text};

/// All barriers of the input, for this map. Each stops the step from its first cell to its second.
pub fn read(
    input: &mut Input<'_>,
    map: &Map,
    options: &Options<'_>,
) -> Result<Listed<(Cell, Cell)>> {
    let lines = table::lines_of(input)?;
    table::read(&lines, Shape::Ends, map, options, barrier)
}

fn barrier(record: &Record<'_>) -> Result<(Cell, Cell)> {
    let (from, to) = record.ends()?;
    if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1 {
        return Ok((from, to));
    }
    let error = ReadError::new(text!(
        "cells {from} and {to} share no side, so no barrier can lie between them",
        "{from} 칸과 {to} 칸은 변이 맞닿아 있지 않아서 그 사이에 장벽을 둘 수 없습니다"
    ))
    .hint(text!(
        "a long barrier takes a row for each pair of cells that it parts",
        "긴 장벽은 그것이 가르는 두 칸마다 한 행씩 적으세요"
    ));
    Err(record.at_cell(2, error))
}
