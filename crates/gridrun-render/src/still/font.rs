//! Text in pixels. `tiny-skia` has no fonts, so it is given a picture of each line.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::colours::Rgb;
use crate::graphics::Point;

const WEIGHT: FontWeight = FontWeight::Regular;
/// The font's thin strokes look faint once they are resampled, so their coverage is raised.
const COVERAGE_GAIN: f32 = 1.4;

pub fn draw(target: &mut Pixmap, text: &str, [left, top]: Point, height: f32, colour: Rgb) {
    let size = best_size(height);
    let Some(line) = typeset(text, size, colour) else {
        return;
    };
    let zoom = height / size.val() as f32;
    // On whole pixels, text in one of the font's own sizes stays sharp.
    let transform = Transform::from_scale(zoom, zoom).post_translate(left.round(), top.round());
    let paint = PixmapPaint {
        quality: FilterQuality::Bicubic,
        ..PixmapPaint::default()
    };
    target.draw_pixmap(0, 0, line.as_ref(), &paint, transform, None);
}

/// Shrunken letters look better than enlarged ones.
fn best_size(height: f32) -> RasterHeight {
    for size in [RasterHeight::Size20, RasterHeight::Size24] {
        if height <= size.val() as f32 {
            return size;
        }
    }
    RasterHeight::Size32
}

/// The text on a clear ground, or `None` if it is empty.
fn typeset(text: &str, size: RasterHeight, [red, green, blue]: Rgb) -> Option<Pixmap> {
    let advance = get_raster_width(WEIGHT, size);
    let width = advance * text.len();
    let mut line = Pixmap::new(width as u32, size.val() as u32)?;
    let pixels = line.pixels_mut();
    for (index, character) in text.chars().enumerate() {
        let Some(letter) = get_raster(character, WEIGHT, size) else {
            continue;
        };
        for (y, row) in letter.raster().iter().enumerate() {
            let start = y * width + index * advance;
            for (x, &coverage) in row.iter().enumerate() {
                // The cast saturates.
                let alpha = (f32::from(coverage) * COVERAGE_GAIN) as u8;
                pixels[start + x] = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
        }
    }
    Some(line)
}
