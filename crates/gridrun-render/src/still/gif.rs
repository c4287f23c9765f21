use std::borrow::Cow;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::bitmap::Bitmap;
use super::figure::Figure;
use super::palette::{Palette, TRANSPARENT};
use crate::colours::Rgb;

const MOST_FRAMES: u64 = 60;

// In hundredths of a second.
const DURATION: u16 = 700;
const SLOWEST_FRAME: u16 = 45;
const FINAL_REST: u16 = 250;

pub fn write(figure: &Figure<'_>, output: &mut dyn Write) -> io::Result<()> {
    encode(figure, output).map_err(io::Error::other)
}

fn encode(figure: &Figure<'_>, output: &mut dyn Write) -> Result<(), EncodingError> {
    let replay = figure.board.replay;
    let width = figure.width as u16;
    let height = figure.height as u16;
    let mut palette = shared_palette(figure);
    let mut encoder = Encoder::new(output, width, height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let times = replay.clock.frame_times(MOST_FRAMES);
    let pace = SLOWEST_FRAME.min(DURATION / times.len() as u16);
    let mut shown = vec![TRANSPARENT; figure.width * figure.height];
    for time in times {
        let changes = update(&mut shown, &frame_pixels(figure, time), &mut palette);
        let is_last = time == replay.clock.end;
        encoder.write_frame(&Frame {
            width,
            height,
            buffer: Cow::Owned(changes),
            delay: if is_last { FINAL_REST } else { pace },
            transparent: Some(TRANSPARENT),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        })?;
    }
    encoder.into_inner()?;
    Ok(())
}

/// One palette for all frames, from the first, the middle and the last.
fn shared_palette(figure: &Figure<'_>) -> Palette {
    let clock = figure.board.replay.clock;
    let mut sample = Vec::new();
    for time in [0, clock.last_tick / 2, clock.last_tick].map(|tick| clock.time_at(tick)) {
        sample.extend(frame_pixels(figure, time));
    }
    Palette::new(&sample)
}

fn frame_pixels(figure: &Figure<'_>, time: f64) -> Vec<Rgb> {
    let mut bitmap = Bitmap::new(figure, time);
    bitmap.draw(&figure.counter(time));
    bitmap.pixels()
}

/// Makes `shown` show `pixels`, and returns the frame that does the same. It is transparent where
/// nothing changes, which compresses to almost nothing.
fn update(shown: &mut [u8], pixels: &[Rgb], palette: &mut Palette) -> Vec<u8> {
    let mut changes = vec![TRANSPARENT; shown.len()];
    for (position, &colour) in pixels.iter().enumerate() {
        let index = palette.index_of(colour);
        if shown[position] != index {
            shown[position] = index;
            changes[position] = index;
        }
    }
    changes
}
