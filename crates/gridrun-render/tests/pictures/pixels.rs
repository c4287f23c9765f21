//! Reads pictures back.

use std::io::Cursor;

pub const RUNNER: [u8; 3] = [0xd5, 0x5e, 0x00];
pub const GOAL: [u8; 3] = [0xf0, 0xe4, 0x42];
/// Of a door's bars, and of an opened door's frame.
pub const ACCENT: [u8; 3] = [0x7a, 0x52, 0x11];
pub const DEAREST: [u8; 3] = [0x54, 0x86, 0x5c];
pub const TRAPPED: [u8; 3] = [0xf8, 0xcd, 0xd6];

pub struct DecodedPng {
    pub width: u32,
    /// Red, green and blue, or one index a pixel if the file has a palette.
    pub samples: Vec<u8>,
}

impl DecodedPng {
    pub fn new(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut samples).unwrap().width;
        Self { width, samples }
    }

    pub fn count(&self, colour: [u8; 3]) -> usize {
        let pixels = self.samples.chunks(3);
        pixels.filter(|&pixel| pixel == colour).count()
    }
}

/// For each frame of a GIF, how many pixels it turns to `colour`.
pub fn painted_by_frame(file: &[u8], colour: [u8; 3]) -> Vec<usize> {
    let [red, green, blue] = colour;
    let opaque = [red, green, blue, u8::MAX];
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut counts = Vec::new();
    for frame in options.read_info(file).unwrap() {
        let frame = frame.unwrap();
        let pixels = frame.buffer.chunks(opaque.len());
        counts.push(pixels.filter(|&pixel| pixel == opaque).count());
    }
    counts
}
