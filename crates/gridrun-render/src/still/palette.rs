//! Colour quantisation for GIF, by the popularity algorithm. It keeps flat areas exact, so they
//! neither flicker nor cost bytes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::colours::{self, Rgb};

/// The index that stands for no colour. All colours have lower ones.
pub const TRANSPARENT: u8 = u8::MAX;

/// Colours that agree in this many top bits of each channel share a bucket, and count as one.
const BUCKET_BITS: u32 = 6;
const BUCKETS: usize = 1 << (3 * BUCKET_BITS);

pub struct Palette {
    colours: Vec<Rgb>,
    /// For each bucket that has been asked for, the index of the nearest colour.
    nearest: Vec<Option<u8>>,
}

struct Popularity {
    colour: Rgb,
    pixels: usize,
}

impl Palette {
    /// The colours that all pictures share, and the commonest others among the sample's pixels.
    pub fn new(sample: &[Rgb]) -> Self {
        let mut by_bucket = BTreeMap::new();
        for run in sample.chunk_by(|a, b| a == b) {
            let colour = run[0];
            let unseen = Popularity { colour, pixels: 0 };
            by_bucket.entry(bucket(colour)).or_insert(unseen).pixels += run.len();
        }
        for named in colours::common() {
            let unbeatable = Popularity {
                colour: named.light,
                pixels: usize::MAX,
            };
            by_bucket.insert(bucket(named.light), unbeatable);
        }
        let mut ranking: Vec<Popularity> = by_bucket.into_values().collect();
        ranking.sort_by_key(|entry| Reverse(entry.pixels));
        ranking.truncate(TRANSPARENT.into());
        Self {
            colours: ranking.iter().map(|entry| entry.colour).collect(),
            nearest: vec![None; BUCKETS],
        }
    }

    /// Red, green and blue for every index, [`TRANSPARENT`] included.
    pub fn table(&self) -> Vec<u8> {
        let mut table = self.colours.clone();
        table.resize(usize::from(TRANSPARENT) + 1, colours::PAPER.light);
        table.into_flattened()
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let known = &mut self.nearest[bucket(colour)];
        *known.get_or_insert_with(|| nearest_index(&self.colours, colour))
    }
}

fn bucket(colour: Rgb) -> usize {
    let mut bucket = 0;
    for channel in colour {
        let top_bits = channel >> (u8::BITS - BUCKET_BITS);
        bucket = (bucket << BUCKET_BITS) | usize::from(top_bits);
    }
    bucket
}

fn nearest_index(colours: &[Rgb], wanted: Rgb) -> u8 {
    let indices = 0..colours.len();
    let nearest = indices.min_by_key(|&index| squared_distance(colours[index], wanted));
    nearest.unwrap_or(0) as u8
}

fn squared_distance(a: Rgb, b: Rgb) -> u32 {
    let mut sum = 0;
    for (a, b) in a.into_iter().zip(b) {
        sum += u32::from(a.abs_diff(b)).pow(2);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_palette_keeps_named_colours_and_its_transparent_index() {
        let mut sample = Vec::new();
        for red in 0..=u8::MAX {
            for green in 0..=u8::MAX {
                sample.push([red, green, 0]);
            }
        }
        let mut palette = Palette::new(&sample);
        let table = palette.table();
        let (table, _) = table.as_chunks::<3>();
        assert_eq!(table.len(), 256);
        for named in colours::common() {
            let index = palette.index_of(named.light);
            assert_eq!(table[usize::from(index)], named.light);
        }
        for colour in sample {
            assert_ne!(palette.index_of(colour), TRANSPARENT);
        }
    }
}
