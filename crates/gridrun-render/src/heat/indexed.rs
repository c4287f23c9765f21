//! A PNG with a palette and a square for each cell, written a row at a time.

use std::io::{self, Write};

use gridrun::{Cell, Map};

use crate::colours::Rgb;

/// A small map is enlarged by a whole factor, up to this many pixels along its longer side.
const SMALL_SIDE: usize = 800;

pub fn write(
    map: &Map,
    palette: Vec<Rgb>,
    index_of: impl Fn(Cell) -> u8,
    output: &mut dyn Write,
) -> io::Result<()> {
    let longer_side = map.rows().max(map.cols());
    let zoom = (SMALL_SIDE / longer_side).max(1);
    let width = checked_side(map.cols() * zoom)?;
    let height = checked_side(map.rows() * zoom)?;

    let mut encoder = png::Encoder::new(output, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.into_flattened());
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut scanline = vec![0; map.cols() * zoom];
    for row in 0..map.rows() {
        for (col, pixels) in scanline.chunks_mut(zoom).enumerate() {
            pixels.fill(index_of(Cell::new(row as i64, col as i64)));
        }
        for _ in 0..zoom {
            stream.write_all(&scanline)?;
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

fn checked_side(pixels: usize) -> io::Result<u32> {
    match i32::try_from(pixels) {
        Ok(side) => Ok(side.cast_unsigned()),
        Err(_) => Err(io::Error::other("a PNG's side is limited to 2^31 - 1")),
    }
}
