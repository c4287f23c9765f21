//! Image files to pixels.

mod pgm;
mod pixel;
mod png;
mod rare;
mod sink;

use gridrun::MapBuilder;

pub use pixel::Pixel;
pub use sink::PixelSink;
use sink::{MOST_BYTES, claims_too_much};

use crate::Input;
use crate::error::{ReadError, Result};
use crate::signature::{self, ImageKind, Signature};
use crate::text;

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
