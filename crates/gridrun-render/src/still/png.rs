use std::io::{self, Write};

use crate::colours::Rgb;

pub fn write(pixels: &[Rgb], width: usize, output: &mut dyn Write) -> io::Result<()> {
    let height = pixels.len() / width;
    let mut encoder = png::Encoder::new(output, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}
