//! A field as a heat map, with nothing round it, so that it can be laid over the map.

use std::io::{self, Write};

use gridrun::{Cell, Field, Map, Terrain};

use crate::colours::{self, Rgb, WHOLE};

/// A small map is enlarged by a whole factor, up to this many pixels along its longer side.
const SMALL_SIDE: usize = 800;

// The palette's indices: the ramp from 0, and then two for cells without a value.
const RAMP_END: u8 = 253;
const WALL_INDEX: u8 = 254;
const UNREACHED_INDEX: u8 = 255;

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// Writes a PNG, and returns the largest value. Dark violet is 0 and yellow the largest; walls are
/// black, and other cells without a value are white.
pub fn write(map: &Map, field: &Field, output: &mut dyn Write) -> io::Result<Option<u64>> {
    let largest = field.values().flatten().max();
    let longer_side = map.rows().max(map.cols());
    let zoom = (SMALL_SIDE / longer_side).max(1);
    let width = checked_side(map.cols() * zoom)?;
    let height = checked_side(map.rows() * zoom)?;

    let mut encoder = png::Encoder::new(output, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette().into_flattened());
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut scanline = vec![0; map.cols() * zoom];
    for row in 0..map.rows() {
        for (col, pixels) in scanline.chunks_mut(zoom).enumerate() {
            let cell = Cell::new(row as i64, col as i64);
            pixels.fill(match field.get(cell) {
                Some(value) => ramp_index(value, largest.unwrap_or(0)),
                None if map.get(cell) == Some(Terrain::Wall) => WALL_INDEX,
                None => UNREACHED_INDEX,
            });
        }
        for _ in 0..zoom {
            stream.write_all(&scanline)?;
        }
    }
    stream.finish()?;
    writer.finish()?;
    Ok(largest)
}

fn checked_side(pixels: usize) -> io::Result<u32> {
    match i32::try_from(pixels) {
        Ok(side) => Ok(side.cast_unsigned()),
        Err(_) => Err(io::Error::other("a PNG's side is limited to 2^31 - 1")),
    }
}

fn palette() -> Vec<Rgb> {
    let mut palette = Vec::new();
    for index in 0..=RAMP_END {
        let ratio = colours::ratio(index.into(), RAMP_END.into());
        palette.push(colours::on_ramp(ratio));
    }
    palette.extend([BLACK, WHITE]);
    palette
}

fn ramp_index(value: u64, largest: u64) -> u8 {
    let ratio = u32::from(colours::ratio(value, largest));
    (ratio * u32::from(RAMP_END) / u32::from(WHOLE)) as u8
}
