//! Tells PNG from PGM, and hands the input to the reader for it.

use gridrun::Map;

use super::pixels::IsWall;
use super::{pgm, png};
use crate::Input;
use crate::error::{ReadError, Result};

const SIGNATURE_BYTES: usize = 4;

enum ImageKind {
    Png,
    Pgm,
}

fn kind_of(input: &mut Input<'_>) -> Result<Option<ImageKind>> {
    Ok(match input.peek(SIGNATURE_BYTES)? {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageKind::Png),
        [b'P', b'2' | b'5', b' ' | b'\t' | b'\n' | b'\r' | b'#', ..] => Some(ImageKind::Pgm),
        _ => None,
    })
}

pub fn is_image(input: &mut Input<'_>) -> Result<bool> {
    Ok(kind_of(input)?.is_some())
}

pub fn read(input: &mut Input<'_>, is_wall: IsWall<'_>) -> Result<Map> {
    match kind_of(input)? {
        Some(ImageKind::Png) => png::read(input.rest()?, is_wall),
        Some(ImageKind::Pgm) => pgm::read(input, is_wall),
        None => Err(ReadError::new(
            "is neither a PNG image nor a PGM image of type P2 or P5",
        )),
    }
}
