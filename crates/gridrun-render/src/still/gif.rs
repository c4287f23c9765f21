use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::Raster;
use super::scene::Scene;
use crate::ink::{self, Rgb};

const MOST_FRAMES: u64 = 60;
/// In hundredths of a second: the whole replay if its ticks allow, and the rest at its end.
const DURATION: usize = 700;
const FINAL_REST: u16 = 250;
/// The index for a pixel that is as it was.
const UNCHANGED: u8 = 255;

pub fn write(scene: &Scene<'_>, output: &mut dyn Write) -> io::Result<()> {
    let (replay, [width, height]) = (scene.board.replay, scene.size.map(|side| side as u16));
    let mut palette = Palette::new(
        [0, replay.last_tick / 2, replay.last_tick].map(|tick| Raster::of(scene, tick, true)),
    );
    let mut encoder = Encoder::new(output, width, height, palette.colours.as_flattened())
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;
    let (ticks, mut shown) = (
        replay.frames(MOST_FRAMES),
        vec![UNCHANGED; scene.size[0] * scene.size[1]],
    );
    for &tick in &ticks {
        let change = |(&colour, shown): (&Rgb, &mut u8)| {
            let index = palette.index(colour);
            if std::mem::replace(shown, index) == index {
                UNCHANGED
            } else {
                index
            }
        };
        let buffer = Cow::Owned(
            Raster::of(scene, tick, true)
                .pixels
                .iter()
                .zip(&mut shown)
                .map(change)
                .collect(),
        );
        let delay = if tick == replay.last_tick {
            FINAL_REST
        } else {
            (DURATION / ticks.len()).min(45) as u16
        };
        let frame = Frame {
            width,
            height,
            buffer,
            delay,
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The inks, and the commonest colours of some frames. Any other takes the nearest of them.
struct Palette {
    colours: Vec<Rgb>,
    /// By the top six bits of each channel.
    known: Vec<Option<u8>>,
}

impl Palette {
    fn new(samples: [Raster; 3]) -> Self {
        let mut counts: BTreeMap<usize, (usize, Rgb)> = BTreeMap::new();
        for run in samples
            .iter()
            .flat_map(|sample| sample.pixels.chunk_by(|a, b| a == b))
        {
            counts.entry(bucket(run[0])).or_insert((0, run[0])).0 += run.len();
        }
        counts.extend(ink::all().map(|ink| (bucket(ink.light), (usize::MAX, ink.light))));
        let mut common: Vec<(usize, Rgb)> = counts.into_values().collect();
        common.sort_by_key(|&(count, _)| Reverse(count));
        let mut colours: Vec<Rgb> = common
            .into_iter()
            .take(UNCHANGED.into())
            .map(|(_, colour)| colour)
            .collect();
        colours.resize(256, ink::PAPER.light);
        Self {
            colours,
            known: vec![None; 1 << 18],
        }
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let gap = |&index: &u8| {
            (0..3)
                .map(|channel| {
                    u32::from(self.colours[usize::from(index)][channel].abs_diff(colour[channel]))
                        .pow(2)
                })
                .sum::<u32>()
        };
        *self.known[bucket(colour)]
            .get_or_insert_with(|| (0..UNCHANGED).min_by_key(gap).unwrap_or(0))
    }
}

fn bucket(colour: Rgb) -> usize {
    colour
        .iter()
        .fold(0, |bucket, channel| bucket << 6 | usize::from(channel >> 2))
}
