//! The `.map` files of the Moving AI benchmarks.

use gridrun::Map;

use crate::Glyph::{Floor, Wall};
use crate::error::{ReadError, Result};
use crate::grid::{self, Shape};
use crate::{Input, Legend};

pub fn read(input: &mut Input<'_>) -> Result<Map> {
    let (mut rows, mut cols) = (None, None);
    let header = loop {
        let line = input
            .next_line()?
            .ok_or_else(|| input.stops_early("the line `map`"))?;
        let words: Vec<String> = line.words().take(3).map(str::to_lowercase).collect();
        let side = |word: &str| {
            word.parse::<usize>()
                .map_err(|_| ReadError::new("expected a whole number").at(line.place_of_word(1)))
        };
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["type", _] => (),
            ["height", number] if rows.is_none() => rows = Some(side(number)?),
            ["width", number] if cols.is_none() => cols = Some(side(number)?),
            ["map"] => break line.place_of_word(0),
            _ => {
                return Err(ReadError::new(
                    "expected `type octile`, `height N`, `width N` and `map`",
                )
                .at(line.place_of_word(0)));
            }
        }
    };
    let (Some(_), Some(cols)) = (rows, cols) else {
        return Err(ReadError::new("`height N` and `width N` must come before `map`").at(header));
    };
    // Walls are mostly `@`, or mostly `T`, and the first character of a kind is read fastest.
    let walls = if input.peek(1)?.first() == Some(&b'T') {
        "T@OW"
    } else {
        "@TOW"
    };
    let legend = Legend(
        ".GS"
            .chars()
            .map(|floor| (floor, Floor))
            .chain(walls.chars().map(|wall| (wall, Wall)))
            .collect(),
    );
    let grid = grid::read(
        input,
        &Shape {
            rows,
            cols,
            header,
            legend: &legend,
            quotas: &[],
        },
    )?;
    match input.next_line()? {
        Some(line) => {
            Err(ReadError::new("the map has more rows than its `height`").at(line.place_of_word(0)))
        }
        None => Ok(grid.map),
    }
}
