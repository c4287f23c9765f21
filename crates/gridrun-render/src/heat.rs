//! A field as a heat map, with nothing round it, so that it can be laid over the map.

use std::io::{self, Write};

use gridrun::{Cell, Field, Map, Terrain};

use crate::ink::{self, RAMP, Rgb};

/// A small map is enlarged by a whole factor, up to this many pixels along its longer side.
const SMALL_SIDE: usize = 800;

/// Writes a PNG, and returns the largest value. Dark violet is 0 and yellow the largest; walls are
/// black, and other cells without a value are white.
pub fn write(map: &Map, field: &Field, output: &mut dyn Write) -> io::Result<Option<u64>> {
    let (zoom, largest) = (
        (SMALL_SIDE / map.rows().max(map.cols())).max(1),
        field.values().flatten().max(),
    );
    let side = |cells: usize| {
        i32::try_from(cells * zoom)
            .map(i32::cast_unsigned)
            .map_err(|_| io::Error::other("a PNG's side is limited to 2^31 - 1"))
    };
    let mut encoder = png::Encoder::new(output, side(map.cols())?, side(map.rows())?);
    encoder.set_color(png::ColorType::Indexed);
    let ramp = (0..254).map(|index| ramp(ink::share(index, 253)));
    encoder.set_palette(
        ramp.chain([[0; 3], [255; 3]])
            .flatten()
            .collect::<Vec<u8>>(),
    );
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in 0..map.rows() {
        let index = |cell: Cell| match field.get(cell) {
            Some(value) => (u32::from(ink::share(value, largest.unwrap_or(0))) * 253 / 255) as u8,
            None if map.get(cell) == Some(Terrain::Wall) => 254,
            None => 255,
        };
        let cells = (0..map.cols()).map(|col| index(Cell::new(row as i64, col as i64)));
        let pixels: Vec<u8> = cells
            .flat_map(|index| std::iter::repeat_n(index, zoom))
            .collect();
        (0..zoom).try_for_each(|_| stream.write_all(&pixels))?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(largest)
}

fn ramp(share: u8) -> Rgb {
    let place = usize::from(share) * (RAMP.len() - 1);
    ink::mix(
        RAMP[place / 255],
        RAMP[(place / 255 + 1).min(RAMP.len() - 1)],
        (place % 255) as u8,
    )
}
