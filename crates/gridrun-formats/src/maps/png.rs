use std::io::Cursor;

use gridrun::Map;
use png::{BitDepth, ColorType, Decoder, DecodingError, Limits, Transformations};

use super::image::{IsWall, Pixel, Raster};
use crate::error::{ReadError, Result};

/// The most bytes of pixels held at once: a row, or the whole of an interlaced image.
const MOST_BYTES: usize = 1 << 30;
/// Deflate cannot pack data more tightly than this.
const BEST_COMPRESSION: u64 = 1032;

pub fn read(bytes: &[u8], is_wall: IsWall<'_>) -> Result<Map> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MOST_BYTES });
    decoder.set_transformations(Transformations::EXPAND);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (rows, cols, is_interlaced) = (
        header.height as usize,
        header.width as usize,
        header.interlaced,
    );
    let mut raster = Raster::new(rows, cols)?;
    let most_pixels = bytes.len() as u64 * BEST_COMPRESSION * 8 / header.bits_per_pixel() as u64;
    if rows as u64 * cols as u64 > most_pixels {
        return Err(ReadError::new(format!(
            "the header claims {rows} x {cols} pixels, past the limit of {most_pixels} that a PNG of {} bytes can hold",
            bytes.len()
        )));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (colour, depth) = reader.output_color_type();
    let (sample_bytes, white) = if depth == BitDepth::Sixteen {
        (2, 0xffff)
    } else {
        (1, 0xff)
    };
    let mut push_all = |data: &[u8]| {
        data.chunks_exact(colour.samples() * sample_bytes)
            .try_for_each(|pixel| {
                let sample = |index: usize| {
                    pixel[index * sample_bytes..][..sample_bytes]
                        .iter()
                        .fold(0, |value, &byte| value << 8 | u32::from(byte))
                };
                let channels = if colour.samples() < 3 {
                    [sample(0); 3]
                } else {
                    [0, 1, 2].map(sample)
                };
                let has_alpha = matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba);
                let is_transparent = has_alpha && 2 * sample(colour.samples() - 1) < white;
                raster.push(is_transparent || is_wall(Pixel { channels, white }))
            })
    };
    if is_interlaced {
        let size = reader
            .output_buffer_size()
            .filter(|&size| size <= MOST_BYTES)
            .ok_or_else(|| {
                ReadError::new("an interlaced PNG is past the limit of 1 GiB of pixels")
                    .hint("save it without interlacing")
            })?;
        let mut frame = Vec::new();
        frame
            .try_reserve_exact(size)
            .map_err(|_| ReadError::new("the image does not fit in memory"))?;
        frame.resize(size, 0);
        reader.next_frame(&mut frame).map_err(damaged)?;
        push_all(&frame)?;
    } else {
        for _ in 0..rows {
            let row = reader
                .next_row()
                .map_err(damaged)?
                .filter(|row| row.data().len() == cols * colour.samples() * sample_bytes);
            push_all(
                row.ok_or_else(|| {
                    ReadError::new("the PNG is damaged: its pixels do not match its header")
                })?
                .data(),
            )?;
        }
    }
    reader.finish().map_err(damaged)?;
    raster.finish()
}

fn damaged(error: DecodingError) -> ReadError {
    match error {
        DecodingError::LimitsExceeded => {
            ReadError::new("a row of the PNG is past the limit of 1 GiB")
        }
        _ => ReadError::new(format!("the PNG is damaged or cut short: {error}")),
    }
}
