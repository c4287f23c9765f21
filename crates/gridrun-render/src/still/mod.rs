//! Image files. A figure lays a replay out as coloured tiles with primitives on top, and each
//! format then only draws those.

mod bitmap;
mod figure;
mod font;
mod gif;
mod palette;
mod png;
mod svg;

use std::io::{self, Write};

use crate::Replay;
use bitmap::Bitmap;
use figure::Figure;

/// The last tick, as SVG.
pub fn write_svg(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    svg::write(&Figure::new(replay), output)
}

/// The last tick, as PNG.
pub fn write_png(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    let figure = Figure::new(replay);
    let bitmap = Bitmap::new(&figure, replay.clock.end);
    png::write(&bitmap.pixels(), figure.width, output)
}

/// The whole replay, as an animated GIF. A long one skips ticks.
pub fn write_gif(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    gif::write(&Figure::new(replay), output)
}
