//! Map files. The kind is told from the first bytes, so a pipe works as well as a file.

mod image;
mod movingai;
mod pgm;
mod png;
mod ros;

use std::path::Path;

use gridrun::Map;

use crate::error::{ReadError, Result};
use crate::grid::{self, Shape};
use crate::{Glyph, Input, Legend, Marks, decode};

/// A map file's cells, and its marks.
///
/// `path` is the input's, if it has one. `legend` is for text maps alone.
pub fn read(
    input: &mut Input<'_>,
    path: Option<&Path>,
    legend: Option<&Legend>,
) -> Result<(Map, Marks)> {
    let extension = path
        .and_then(Path::extension)
        .map(|extension| extension.to_string_lossy().to_lowercase());
    let head = input.peek(1024)?;
    let head = decode(&head[..head.len().min(1024)]).to_lowercase();
    let has_line = |start: &str| {
        head.split(['\n', '\r']).any(|line| {
            line.trim_start_matches(crate::line::is_blank)
                .starts_with(start)
        })
    };
    let map = if image::is_image(input)? {
        image::read(input, &image::darker_than_mid_grey)?
    } else if matches!(extension.as_deref(), Some("yaml" | "yml")) || has_line("image:") {
        ros::read(input, path.and_then(Path::parent).unwrap_or(Path::new("")))?
    } else if has_line("type ") || has_line("type\t") {
        movingai::read(input)?
    } else if matches!(
        extension.as_deref(),
        Some("png" | "pgm" | "jpg" | "jpeg" | "gif" | "bmp" | "ppm" | "pbm")
    ) {
        return Err(ReadError::new(
            "is neither a PNG image nor a PGM image of type P2 or P5",
        ));
    } else {
        return read_text(input, legend.unwrap_or(&Legend::default()));
    };
    match legend {
        Some(_) => Err(ReadError::new(
            "is not a text map, so --legend does not apply to it",
        )),
        None => Ok((map, Marks::default())),
    }
}

fn read_text(input: &mut Input<'_>, legend: &Legend) -> Result<(Map, Marks)> {
    let (cols, first) =
        grid::width_of(input, legend)?.ok_or_else(|| input.stops_early("the map's first row"))?;
    let shape = Shape {
        rows: None,
        cols,
        header: first.place_of_word(0),
        legend,
        quotas: &[],
    };
    let grid = grid::read(input, &shape).map_err(|error| {
        match first.words().all(|word| word.parse::<u32>().is_ok()) {
            true if legend.glyph('1').is_none() => {
                error.hint("a text map has no header; for a contest input, use `gridrun solve`")
            }
            _ => error,
        }
    })?;
    let [starts, goals, sources] =
        [Glyph::Start, Glyph::Goal, Glyph::Source].map(|glyph| grid.cells_of(glyph));
    Ok((
        grid.map,
        Marks {
            starts,
            goals,
            sources,
        },
    ))
}
