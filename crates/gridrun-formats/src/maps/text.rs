//! A text map: rows of characters, with no header.

use super::{MapFile, Options};
use crate::error::{ReadError, Remedy, Result};
use crate::grid::{self, GridFormat};
use crate::{Input, Legend, Line, text};

pub fn read(input: &mut Input<'_>, options: &Options<'_>) -> Result<MapFile> {
    let usual = Legend::default();
    let legend = options.legend.unwrap_or(&usual);
    if let Err(error) = legend.check_characters() {
        return Err(ReadError::new(format!(
            "is a text map, so the legend gives characters, and {error}"
        )));
    }
    let Some((cols, first_line)) = grid::width_of(input, legend)? else {
        return Err(input.stops_early(&text!("the map's first row", "지도의 첫 행")));
    };
    let format = GridFormat {
        rows: None,
        cols,
        header: first_line.place_of_word(0),
        legend,
        quotas: &[],
    };
    match grid::read(input, &format) {
        Ok(grid) => {
            let marks = grid.marks();
            Ok(MapFile {
                key_names: legend.key_names(),
                ..MapFile::plain((grid.map, marks))
            })
        }
        Err(error) if is_contest_header(&first_line, legend) => {
            Err(error.remedy(Remedy::ReadAsContest))
        }
        Err(error) => Err(error),
    }
}

fn is_contest_header(line: &Line<'_>, legend: &Legend) -> bool {
    let cells_are_digits = legend.has('1');
    !cells_are_digits && line.words().all(|word| word.parse::<u32>().is_ok())
}
