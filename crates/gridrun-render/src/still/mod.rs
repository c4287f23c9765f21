//! Pictures. A scene lays one out as shapes; each format then only draws shapes.

mod gif;
mod raster;
mod scene;
pub(crate) mod shape;
pub(crate) mod svg;
pub(crate) mod symbols;

use std::io::{self, Write};

use crate::Replay;
use raster::Raster;
use scene::Scene;

/// The last tick, as SVG.
pub fn write_svg(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    svg::write(&Scene::new(replay), output)
}

/// The last tick, as PNG.
pub fn write_png(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    Raster::of(&Scene::new(replay), replay.last_tick, false).write_png(output)
}

/// The whole replay, as an animated GIF. A long one skips ticks.
pub fn write_gif(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    gif::write(&Scene::new(replay), output)
}
