//! The `.map` files of the Moving AI benchmarks.

use gridrun::Map;

use crate::Glyph::{self, Floor, Wall};
use crate::error::{ReadError, Result};
use crate::grid::{self, GridFormat};
use crate::{Input, Legend, Line, text};

/// The common characters come first, as those are read fastest.
const GLYPHS: [(char, Glyph); 7] = [
    ('.', Floor),
    ('G', Floor),
    ('S', Floor),
    ('@', Wall),
    ('T', Wall),
    ('O', Wall),
    ('W', Wall),
];

pub fn read(input: &mut Input<'_>) -> Result<Map> {
    let legend = Legend::new(&GLYPHS);
    let format = read_header(input, &legend)?;
    let grid = grid::read(input, &format)?;
    if let Some(line) = input.next_line()? {
        return Err(line.error(text!(
            "the map has more rows than its `height`",
            "행이 `height`보다 많습니다"
        )));
    }
    Ok(grid.map)
}

fn read_header<'a>(input: &mut Input<'_>, legend: &'a Legend) -> Result<GridFormat<'a>> {
    let mut rows = None;
    let mut cols = None;
    let last_line = loop {
        let line = input.expect_line(&text!("the line `map`", "`map` 줄"))?;
        let mut words = line.words();
        let key = words.next().unwrap_or_default().to_lowercase();
        let values: Vec<&str> = words.collect();
        match (key.as_str(), values.as_slice()) {
            ("type", [_]) => (),
            ("height", [number]) if rows.is_none() => rows = Some(side(&line, number)?),
            ("width", [number]) if cols.is_none() => cols = Some(side(&line, number)?),
            ("map", []) => break line,
            _ => {
                return Err(line.error(text!(
                    "expected `type octile`, `height N`, `width N` and `map`",
                    "`type octile`, `height N`, `width N`, `map`이 있어야 합니다"
                )));
            }
        }
    };
    let (Some(_), Some(cols)) = (rows, cols) else {
        return Err(last_line.error(text!(
            "`height N` and `width N` must come before `map`",
            "`map` 앞에 `height N`과 `width N`이 있어야 합니다"
        )));
    };
    Ok(GridFormat {
        rows,
        cols,
        header: last_line.place_of_word(0),
        legend,
        quotas: &[],
    })
}

fn side(line: &Line<'_>, word: &str) -> Result<usize> {
    word.parse().map_err(|_| {
        ReadError::new(text!("expected a whole number", "정수가 있어야 합니다"))
            .at(line.place_of(word))
    })
}
