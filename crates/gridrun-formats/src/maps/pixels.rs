//! What all images share: a pixel is a cell.

use gridrun::{Alphabet, Map, MapBuilder, Terrain};

use crate::error::{ReadError, Result};

/// How bright red, green and blue look, in thousandths of white, after ITU-R BT.601.
const LUMA_WEIGHTS: [u32; 3] = [299, 587, 114];
/// In thousandths of white.
const MID_GREY: u32 = 500;

/// Red, green and blue, each from 0 to `white`.
#[derive(Clone, Copy)]
pub struct Pixel {
    pub channels: [u32; 3],
    pub white: u32,
}

/// Tells which opaque pixels are walls.
pub type IsWall<'a> = &'a dyn Fn(Pixel) -> bool;

pub fn darker_than_mid_grey(pixel: Pixel) -> bool {
    let mut luma = 0;
    for (weight, channel) in LUMA_WEIGHTS.into_iter().zip(pixel.channels) {
        luma += weight * channel;
    }
    luma < MID_GREY * pixel.white
}

/// A sample of one byte or two. Both PNG and PGM put the high byte first.
pub fn sample(bytes: &[u8]) -> u32 {
    match *bytes {
        [high, low] => u16::from_be_bytes([high, low]).into(),
        _ => bytes[0].into(),
    }
}

/// Takes an image's cells in reading order. Memory follows the pixels that really come.
pub struct PixelsToMap {
    builder: MapBuilder,
    alphabet: Alphabet,
    cols: usize,
    row: usize,
    /// The unfinished row: 1 for a wall, and 0 for floor.
    walls: Vec<u8>,
}

impl PixelsToMap {
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        let builder = MapBuilder::new(rows, cols)
            .map_err(|error| ReadError::new(format!("a pixel is a cell; {error}")))?;
        Ok(Self {
            builder,
            alphabet: Alphabet::new([(0, Terrain::Floor), (1, Terrain::Wall)]),
            cols,
            row: 0,
            walls: Vec::new(),
        })
    }

    #[inline]
    pub fn push(&mut self, is_wall: bool) -> Result<()> {
        self.walls.push(is_wall.into());
        if self.walls.len() == self.cols {
            let rows = self.row..self.row + 1;
            self.builder
                .write(rows, &self.walls, self.cols, &self.alphabet)?;
            self.row += 1;
            self.walls.clear();
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Map> {
        Ok(self.builder.finish()?)
    }
}
