//! Image files to pixels.

mod pgm;
mod pixel;
mod png;
mod rare;

use gridrun::MapBuilder;

pub use pixel::Pixel;

use crate::Input;
use crate::error::{ReadError, Result};
use crate::signature::{self, ImageKind, Signature};
use crate::text;

/// The most bytes of pixels held at once: a row, or an image that does not come row by row.
const MOST_BYTES: usize = 1 << 30;

/// Takes an image's pixels, in reading order.
pub trait PixelSink {
    fn push(&mut self, pixel: Pixel) -> Result<()>;
}

/// Fills the sink that `open` makes from the image's rows and columns.
pub fn read<S: PixelSink>(
    input: &mut Input<'_>,
    open: impl FnOnce(usize, usize) -> Result<S>,
) -> Result<S> {
    let Some(Signature::Image(kind)) = signature::of(input)? else {
        return Err(ReadError::new(text!(
            "is not a PNG, BMP, PBM, PGM or PPM image",
            "PNG, BMP, PBM, PGM, PPM 이미지가 아닙니다"
        )));
    };
    let open = |rows, cols| match MapBuilder::new(rows, cols) {
        Ok(_) => open(rows, cols),
        Err(error) => Err(ReadError::new(format!("a pixel is a cell; {error}"))),
    };
    match kind {
        ImageKind::Png => png::read(input.rest()?, open),
        ImageKind::Pgm => pgm::read(input, open),
        ImageKind::Bmp => rare::read(input.rest()?, rare::BMP, open),
        ImageKind::Pbm => rare::read(input.rest()?, rare::PBM, open),
        ImageKind::Ppm => rare::read(input.rest()?, rare::PPM, open),
    }
}

/// The error for a header that claims more than the `most_pixels` that its file can hold.
fn claims_too_much(
    name: &str,
    (rows, cols): (u64, u64),
    most_pixels: u64,
    bytes: usize,
) -> ReadError {
    ReadError::new(format!(
        "the header claims {rows} x {cols} pixels, past the limit of {most_pixels} \
         that a {name} of {bytes} bytes can hold"
    ))
}
