//! A ROS occupancy map: a YAML file that names an image.

mod occupancy;
mod settings;

use std::path::Path;

use gridrun::Map;

use super::causes::{Cause, Causes, UNKNOWN_GREY};
use super::cells::Cells;
use super::{MapFile, Options, Unknown};
use crate::error::{Note, Result};
use crate::image::{self, Pixel, PixelSink};
use crate::legend::Kind;
use crate::{Frame, Input, decode, text};
use occupancy::{Occupancy, Space};
use settings::Settings;

pub fn read(input: &mut Input<'_>, options: &Options<'_>) -> Result<MapFile> {
    let text = decode(input.rest()?);
    let settings = Settings::parse(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
    let name = settings.required("image", "a file name", |name| Some(name.to_owned()))?;
    let unknown = options.unknown.unwrap_or_default();
    let occupancy = Occupancy::new(&settings, unknown)?;
    let folder = options.path.and_then(Path::parent);
    let path = folder.unwrap_or(Path::new("")).join(name);
    let image = options
        .image
        .map_or_else(|| Input::open(&path), Input::from_bytes);
    let file = image.and_then(|mut image| read_image(&mut image, occupancy, unknown));
    let mut file = file.map_err(|mut error| {
        let (name, cause) = (path.display(), &error.message);
        error.message = text!("its image {name}: {cause}", "이미지 {name}: {cause}", cause);
        error
    })?;
    file.frame = Some(frame(&settings, &file.map));
    file.image_path = Some(path);
    Ok(file)
}

fn read_image(input: &mut Input<'_>, occupancy: Occupancy, unknown: Unknown) -> Result<MapFile> {
    let grid = image::read(input, |rows, cols| {
        Ok(OccupancyGrid {
            occupancy,
            unknown,
            cells: Cells::new(rows, cols, None)?,
            causes: Causes::new(cols),
            has_free_unknown_grey: false,
        })
    })?;
    let mut file = MapFile::plain(grid.cells.finish()?);
    file.causes = grid.causes;
    if grid.has_free_unknown_grey && unknown == Unknown::Wall {
        file.warnings.push(Note::new(text!(
"grey {UNKNOWN_GREY} is how savers write unknown space, but these settings make it \
             floor, as they do in nav2; `mode: trinary` with `free_thresh: 0.196` keeps it unknown",
            "회색 {UNKNOWN_GREY}는 보통 미탐사 영역이지만, 이 설정에서는 nav2에서처럼 바닥이 됩니다. \
             `mode: trinary`와 `free_thresh: 0.196`으로 바꾸면 미탐사 영역으로 남습니다"
        )));
    }
    Ok(file)
}

struct OccupancyGrid {
    occupancy: Occupancy,
    unknown: Unknown,
    cells: Cells,
    causes: Causes,
    has_free_unknown_grey: bool,
}

impl PixelSink for OccupancyGrid {
    #[inline]
    fn push(&mut self, pixel: Pixel) -> Result<()> {
        let grey = pixel.as_byte(pixel.luma());
        let is_opaque = pixel.as_byte(pixel.alpha) == u8::MAX;
        let is_wall = match (self.occupancy.space(grey, is_opaque), self.unknown) {
            (Space::Free, _) => {
                self.has_free_unknown_grey |= grey == UNKNOWN_GREY && pixel.is_grey();
                false
            }
            (Space::Occupied, _) => true,
            (Space::Unknown, Unknown::Floor) => false,
            (Space::Unknown, Unknown::Wall) => {
                self.causes.add(self.cells.next_cell(), Cause::UnknownSpace);
                true
            }
        };
        self.cells.push(Kind::wall_if(is_wall))
    }
}

fn frame(settings: &Settings, map: &Map) -> Result<Frame> {
    let positive =
        |text: &str| finite(text).filter(|&number| number > 0.0 && (number as f32).is_normal());
    let resolution =
        settings.required("resolution", "a cell's side in metres, above 0", positive)?;
    let [x, y, yaw] = settings.required_list("origin", "a list `[x, y, yaw]`", finite)?;
    Ok(Frame {
        resolution,
        origin: [x, y],
        yaw,
        rows: map.rows(),
        cols: map.cols(),
    })
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
