//! The rarer kinds of image, which are decoded whole.

use std::io::Cursor;

use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{MOST_BYTES, Pixel, PixelSink, claims_too_much};
use crate::error::{ReadError, Result};
use crate::{memory, text};

#[derive(Clone, Copy)]
pub struct Codec {
    name: &'static str,
    format: ImageFormat,
}

pub const BMP: Codec = Codec {
    name: "BMP",
    format: ImageFormat::Bmp,
};
pub const PBM: Codec = Codec {
    name: "PBM",
    format: ImageFormat::Pnm,
};
pub const PPM: Codec = Codec {
    name: "PPM",
    format: ImageFormat::Pnm,
};

/// Where a BMP's header has 1 or 2 if its pixels are packed in runs.
const BMP_COMPRESSION_OFFSET: usize = 30;
/// A run of up to 255 pixels takes two bytes.
const MOST_PIXELS_A_BYTE_IN_RUNS: u64 = 128;

pub fn read<S: PixelSink>(
    bytes: &[u8],
    codec: Codec,
    open: impl FnOnce(usize, usize) -> Result<S>,
) -> Result<S> {
    let Codec { name, format } = codec;
    let damaged = |error: ImageError| {
        ReadError::new(text!(
            "the {name} is damaged or cut short: {error}",
            "{name} 파일이 손상되었거나 중간에 잘렸습니다: {error}"
        ))
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (cols, rows) = decoder.dimensions();
    let mut sink = open(rows as usize, cols as usize)?;
    let size = (u64::from(rows), u64::from(cols));
    let most_pixels = most_pixels(bytes, format);
    if size.0 * size.1 > most_pixels {
        return Err(claims_too_much(name, size, most_pixels, bytes.len()));
    }
    if decoder.total_bytes() > MOST_BYTES as u64 {
        let error = ReadError::new(format!("the {name} is past the limit of 1 GiB of pixels"));
        return Err(error.hint("save it as PNG"));
    }
    let colour = decoder.color_type();
    let mut samples = Vec::new();
    memory::lengthen(&mut samples, decoder.total_bytes() as usize, 0)?;
    decoder.read_image(&mut samples).map_err(damaged)?;
    push_all(&samples, colour, &mut sink)?;
    Ok(sink)
}

fn most_pixels(bytes: &[u8], format: ImageFormat) -> u64 {
    let pixels_a_byte = match (format, bytes.get(BMP_COMPRESSION_OFFSET)) {
        (ImageFormat::Bmp, Some(1 | 2)) => MOST_PIXELS_A_BYTE_IN_RUNS,
        _ => u8::BITS.into(),
    };
    bytes.len() as u64 * pixels_a_byte
}

/// Samples of 16 bits are in the machine's byte order.
fn push_all(samples: &[u8], colour: ColorType, sink: &mut impl PixelSink) -> Result<()> {
    let count = colour.channel_count().into();
    let is_wide = colour.bytes_per_pixel() > colour.channel_count();
    for bytes in samples.chunks_exact(colour.bytes_per_pixel().into()) {
        let wide = |index: usize| u16::from_ne_bytes(bytes.as_chunks().0[index]).into();
        sink.push(match is_wide {
            true => Pixel::from_samples(count, u16::MAX.into(), wide),
            false => Pixel::from_samples(count, u8::MAX.into(), |index| bytes[index].into()),
        })?;
    }
    Ok(())
}
