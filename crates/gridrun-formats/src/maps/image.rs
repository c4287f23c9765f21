//! What PNG and PGM share: a pixel is a cell.

use gridrun::Map;
use gridrun::internal::{Alphabet, Canvas};

use super::{pgm, png};
use crate::Input;
use crate::error::{ReadError, Result};

/// Red, green and blue, each from 0 to `white`.
#[derive(Clone, Copy)]
pub struct Pixel {
    pub channels: [u32; 3],
    pub white: u32,
}

/// Tells which opaque pixels are walls.
pub type IsWall<'a> = &'a dyn Fn(Pixel) -> bool;

pub fn darker_than_mid_grey(
    Pixel {
        channels: [red, green, blue],
        white,
    }: Pixel,
) -> bool {
    299 * red + 587 * green + 114 * blue < 500 * white
}

pub fn is_image(input: &mut Input<'_>) -> Result<bool> {
    Ok(matches!(
        input.peek(4)?,
        [0x89, b'P', b'N', b'G', ..] | [b'P', b'2' | b'5', b' ' | b'\t' | b'\n' | b'\r' | b'#', ..]
    ))
}

pub fn read(input: &mut Input<'_>, is_wall: IsWall<'_>) -> Result<Map> {
    match is_image(input)? {
        true if input.peek(1)?[0] == b'P' => pgm::read(input, is_wall),
        true => png::read(input.rest()?, is_wall),
        false => Err(ReadError::new(
            "is neither a PNG image nor a PGM image of type P2 or P5",
        )),
    }
}

/// Takes an image's cells in reading order. Memory follows the pixels that really come.
pub struct Raster {
    canvas: Canvas,
    cols: usize,
    row: usize,
    walls: Vec<u8>,
}

impl Raster {
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        let canvas = Canvas::new(rows, cols, false)
            .map_err(|error| ReadError::new(format!("a pixel is a cell; {error}")))?;
        Ok(Self {
            canvas,
            cols,
            row: 0,
            walls: Vec::new(),
        })
    }

    #[inline]
    pub fn push(&mut self, is_wall: bool) -> Result<()> {
        self.walls.push(is_wall.into());
        if self.walls.len() == self.cols {
            let (rows, alphabet) = (
                self.row..self.row + 1,
                Alphabet {
                    floor: 0,
                    wall: Some(1),
                    door: None,
                },
            );
            for mut band in self.canvas.bands(rows.clone())? {
                band.paint(
                    rows.clone(),
                    &self.walls,
                    self.cols,
                    alphabet,
                    &mut Vec::new(),
                );
            }
            self.row += 1;
            self.walls.clear();
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Map> {
        Ok(self.canvas.finish()?)
    }
}
