//! The rarer kinds of image, which are decoded whole.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{MOST_BYTES, Pixel, PixelSink, claims_too_much};
use crate::error::{ReadError, Result};
use crate::text;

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
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    push_all(&image, &mut sink)?;
    Ok(sink)
}

fn most_pixels(bytes: &[u8], format: ImageFormat) -> u64 {
    let pixels_a_byte = match (format, bytes.get(BMP_COMPRESSION_OFFSET)) {
        (ImageFormat::Bmp, Some(1 | 2)) => MOST_PIXELS_A_BYTE_IN_RUNS,
        _ => u8::BITS.into(),
    };
    bytes.len() as u64 * pixels_a_byte
}

fn push_all(image: &DynamicImage, sink: &mut impl PixelSink) -> Result<()> {
    let count = image.color().channel_count().into();
    match image.as_flat_samples_u16() {
        Some(wide) => push_samples(wide.samples, count, u16::MAX, sink),
        None => push_samples(image.as_bytes(), count, u8::MAX, sink),
    }
}

/// Each pixel has `count` samples.
fn push_samples<T: Copy + Into<u32>>(
    samples: &[T],
    count: usize,
    white: T,
    sink: &mut impl PixelSink,
) -> Result<()> {
    for samples in samples.chunks_exact(count) {
        sink.push(Pixel::from_samples(count, white.into(), |index| {
            samples[index].into()
        }))?;
    }
    Ok(())
}
