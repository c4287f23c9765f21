//! Tables of numbers, which hold costs or deadlines. The kind is told from the first bytes.

mod csv;
mod decimal_marks;
mod digits;
mod grey;
mod json;
mod npy;
mod npy_header;
mod size;
mod table;

use gridrun::{Deadlines, Map};

pub(crate) use table::Table;

use crate::Input;
use crate::error::{ReadError, Remedy, Result};
use crate::line::is_blank;
use crate::signature::{self, Signature};
use crate::text;
use size::Size;
use table::Values;

/// Gives each cell of the map its cost from a table of the same size.
pub fn add_costs(input: &mut Input<'_>, map: &mut Map) -> Result<()> {
    let table = read_costs(input, Some(Size::of(map)))?;
    set_costs(map, &table)
}

/// The map that is floor of the table's costs, with a wall wherever there is none.
pub fn map_of_costs(input: &mut Input<'_>) -> Result<Map> {
    let table = read_costs(input, None)?;
    let mut map = Map::new(table.rows, table.cols)?;
    set_costs(&mut map, &table)?;
    Ok(map)
}

/// The deadlines in a table of the map's size.
pub fn deadlines(input: &mut Input<'_>, map: &Map) -> Result<Deadlines> {
    let Table { rows, cols, values } = read_numbers(input, Some(Size::of(map)))?;
    Ok(match values {
        Values::Bytes(times) => Deadlines::new(rows, cols, &times),
        Values::Singles(times) => Deadlines::new(rows, cols, &times),
        Values::Doubles(times) => Deadlines::new(rows, cols, &times),
    }?)
}

fn set_costs(map: &mut Map, table: &Table) -> Result<()> {
    Ok(match &table.values {
        Values::Bytes(costs) => map.set_costs(costs),
        Values::Singles(costs) => map.set_costs(costs),
        Values::Doubles(costs) => map.set_costs(costs),
    }?)
}

#[derive(Clone, Copy)]
enum TableKind {
    Npy,
    Json,
    Csv,
    Digits,
    Image,
}

fn read_costs(input: &mut Input<'_>, wanted: Option<Size>) -> Result<Table> {
    let kind = kind_of(input, wanted)?;
    read(input, kind, wanted)
}

/// A table of one of the kinds that can hold any number. `wanted` is the map's size, if there is one.
pub(crate) fn read_numbers(input: &mut Input<'_>, wanted: Option<Size>) -> Result<Table> {
    match kind_of(input, wanted)? {
        TableKind::Image => Err(ReadError::new(
            "is an image, whose greys can be costs but not times",
        )
        .hint("save the table as .npy or CSV")),
        TableKind::Digits => {
            let line = input.expect_line(&"a row".into())?;
            let error = line
                .error(text!(
                    "this could be one number, or a row of single digits",
                    "수 하나인지, 한 자리 수가 이어진 행인지 알 수 없습니다"
                ))
                .hint(text!(
                    "put commas or spaces between the cells",
                    "칸 사이에 쉼표나 공백을 넣으세요"
                ));
            Err(match wanted {
                None => error.remedy(Remedy::GiveLegend),
                Some(_) => error,
            })
        }
        kind => read(input, kind, wanted),
    }
}

fn read(input: &mut Input<'_>, kind: TableKind, wanted: Option<Size>) -> Result<Table> {
    let table = match kind {
        TableKind::Npy => npy::read(input, wanted),
        TableKind::Json => json::read(input),
        TableKind::Csv => csv::read(input, wanted),
        TableKind::Digits => digits::read(input),
        TableKind::Image => grey::read(input, wanted),
    }?;
    Size::new(table.rows, table.cols).check(wanted)?;
    Ok(table)
}

fn kind_of(input: &mut Input<'_>, wanted: Option<Size>) -> Result<TableKind> {
    match signature::of(input)? {
        Some(Signature::Npy) => return Ok(TableKind::Npy),
        Some(Signature::Image(_)) => return Ok(TableKind::Image),
        None => (),
    }
    // A line of tabs is a row of empty cells, and must not be skipped.
    let Some(line) = input.peek_line(|character| character == '\t')? else {
        return Err(input.stops_early(&text!("the table's first row", "표의 첫 행")));
    };
    let text = line.text.trim_matches(is_blank);
    let is_column = wanted.is_some_and(|size| size.cols == 1);
    let is_digits = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    if text.starts_with('{') {
        let error = line.error(text!(
            "this is a JSON object, and a table is nested arrays",
            "JSON 객체입니다. 표는 배열의 배열이어야 합니다"
        ));
        return Err(error.hint(text!(
            "save only the rows, as in [[1, 2], [3, 4]]",
            "[[1, 2], [3, 4]]처럼 행만 저장하세요"
        )));
    }
    Ok(if text.starts_with('[') {
        TableKind::Json
    } else if is_digits && !is_column {
        TableKind::Digits
    } else {
        TableKind::Csv
    })
}
