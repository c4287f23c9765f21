//! Files of closures: rows of `row,col,from,until`.

use gridrun::{Closure, Map};

use super::layout::Shape;
use super::record::Record;
use super::table::{self, Listed, Options};
use crate::error::Result;
use crate::{Input, text};

/// All closures of the input, for this map.
pub fn read(input: &mut Input<'_>, map: &Map, options: &Options<'_>) -> Result<Listed<Closure>> {
    let lines = table::lines_of(input)?;
    table::read(&lines, Shape::Span, map, options, closure)
}

fn closure(record: &Record<'_>) -> Result<Closure> {
    let cell = record.cell(0)?;
    let (from, until) = (record.time(2)?, record.time(3)?);
    Closure::new(cell, from, until).map_err(|_| {
        let message = text!(
            "the closure ends at {until}, before it begins at {from}",
            "폐쇄가 끝나는 시각({until})이 시작하는 시각({from})보다 이릅니다"
        );
        record.error(3, message).hint(text!(
            "until is a time and not a duration, and inf means for ever",
            "until은 길이가 아니라 시각이고, inf는 영원히라는 뜻입니다"
        ))
    })
}
