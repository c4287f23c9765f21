//! Where an image's pixels go, and how many there may be.

use super::Pixel;
use crate::error::{ReadError, Result};

/// The most bytes of pixels held at once: a row, or an image that does not come row by row.
pub const MOST_BYTES: usize = 1 << 30;

/// Takes an image's pixels, in reading order.
pub trait PixelSink {
    fn push(&mut self, pixel: Pixel) -> Result<()>;
}

/// The error for a header that claims more than the `most_pixels` that its file can hold.
pub fn claims_too_much(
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
