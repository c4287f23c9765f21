//! Map files. The kind is told from the first bytes, so a pipe works as well as a file.

mod image;
mod movingai;
mod pgm;
mod pixels;
mod png;
mod ros;
mod text;

use std::path::Path;

use gridrun::Map;

use crate::error::{ReadError, Remedy, Result};
use crate::line::is_blank;
use crate::{Input, Legend, Marks, decode};

/// The start of a file, in which its kind has to show.
const HEAD_BYTES: usize = 1024;
/// A file with one of these is never taken for text, even if it is no image that can be read.
const IMAGE_EXTENSIONS: [&str; 8] = ["png", "pgm", "jpg", "jpeg", "gif", "bmp", "ppm", "pbm"];

enum MapKind {
    Image,
    Ros,
    MovingAi,
    Text,
}

/// A map file's cells, and its marks.
///
/// `path` is the input's, if it has one. `legend` is for text maps alone.
pub fn read(
    input: &mut Input<'_>,
    path: Option<&Path>,
    legend: Option<&Legend>,
) -> Result<(Map, Marks)> {
    let path = path.unwrap_or(Path::new(""));
    let map = match kind_of(input, path)? {
        MapKind::Image => image::read(input, &pixels::darker_than_mid_grey)?,
        MapKind::Ros => ros::read(input, path.parent().unwrap_or(Path::new("")))?,
        MapKind::MovingAi => movingai::read(input)?,
        MapKind::Text => return text::read(input, legend.unwrap_or(&Legend::default())),
    };
    if legend.is_some() {
        let error = ReadError::new("is not a text map, so a legend does not apply to it");
        return Err(error.remedy(Remedy::DropLegend));
    }
    Ok((map, Marks::default()))
}

fn kind_of(input: &mut Input<'_>, path: &Path) -> Result<MapKind> {
    if image::is_image(input)? {
        return Ok(MapKind::Image);
    }
    let extension = path.extension().unwrap_or_default();
    let extension = extension.to_string_lossy().to_lowercase();
    let bytes = input.peek(HEAD_BYTES)?;
    let head = decode(&bytes[..bytes.len().min(HEAD_BYTES)]).to_lowercase();
    let has_line = |start: &str| {
        let mut lines = head.split(['\n', '\r']);
        lines.any(|line| line.trim_start_matches(is_blank).starts_with(start))
    };
    Ok(
        if extension == "yaml" || extension == "yml" || has_line("image:") {
            MapKind::Ros
        } else if has_line("type ") || has_line("type\t") {
            MapKind::MovingAi
        } else if IMAGE_EXTENSIONS.contains(&extension.as_str()) {
            MapKind::Image
        } else {
            MapKind::Text
        },
    )
}
