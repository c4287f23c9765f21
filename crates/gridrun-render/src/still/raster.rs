//! Shapes to pixels, smoothed by their distance from an edge.
//!
//! Drawing crates link the maths library, and loading that slows every start of the command.

use std::io::{self, Write};

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::scene::Scene;
use super::shape::{CHARACTER_WIDTH, Point, Shape};
use crate::ink::{self, Ink, Rgb};

pub struct Raster {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Raster {
    pub fn of(scene: &Scene<'_>, tick: u64, with_counter: bool) -> Self {
        let ([width, height], [left, top]) = (scene.size, scene.origin);
        let mut raster = Self {
            width,
            pixels: vec![ink::PAPER.light; width * height],
        };
        for (row, tiles) in scene.board.tiles.chunks(scene.board.cols).enumerate() {
            let line: Vec<Rgb> = tiles
                .iter()
                .flat_map(|tile| std::iter::repeat_n(scene.colour(tile, tick), scene.tile))
                .collect();
            for y in (top + row * scene.tile..).take(scene.tile) {
                raster.pixels[y * width + left..][..line.len()].copy_from_slice(&line);
            }
        }
        let counter = with_counter.then(|| scene.counter(tick));
        scene
            .frame
            .iter()
            .chain(&scene.shapes(tick))
            .chain(&counter)
            .for_each(|shape| raster.draw(shape));
        raster
    }

    pub fn write_png(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(
            output,
            self.width as u32,
            (self.pixels.len() / self.width) as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Disc(centre, radius, ink) => self.cover(&[*centre], *radius, *ink, |at| {
                0.5 + radius - distance(at, *centre, *centre)
            }),
            Shape::Stroke(points, width, ink) => {
                for ends in points.windows(2) {
                    self.cover(ends, width / 2.0, *ink, |at| {
                        0.5 + width / 2.0 - distance(at, ends[0], ends[1])
                    });
                }
            }
            Shape::Polygon(points, ink) => {
                self.cover(points, 0.0, *ink, |at| 0.5 + depth(at, points))
            }
            Shape::Text(text, [left, top], height, ink) => {
                for (index, character) in text.chars().enumerate() {
                    self.letter(
                        character,
                        [left + index as f32 * height * CHARACTER_WIDTH, *top],
                        *height,
                        *ink,
                    );
                }
            }
        }
    }

    fn letter(&mut self, character: char, [left, top]: Point, height: f32, ink: Ink) {
        let Some(glyph) = get_raster(character, FontWeight::Regular, RasterHeight::Size24) else {
            return;
        };
        let zoom = glyph.height() as f32 / height;
        let sample = |x: f32, y: f32| {
            let row = glyph
                .raster()
                .get(((y - top) * zoom) as usize)
                .filter(|_| x >= left && y >= top);
            row.and_then(|row| row.get(((x - left) * zoom) as usize))
                .map_or(0.0, |&shade| f32::from(shade) / 255.0)
        };
        self.cover(
            &[[left, top], [left + height * CHARACTER_WIDTH, top + height]],
            0.0,
            ink,
            |[x, y]| {
                let offsets = [-0.33, 0.0, 0.33];
                // A little over the mean, as shrunken letters look faint.
                offsets
                    .iter()
                    .flat_map(|down| offsets.map(|across| sample(x + across, y + down)))
                    .sum::<f32>()
                    / 7.5
            },
        );
    }

    /// Blends `ink` by `coverage` into the pixels within `reach` of the box round the points.
    fn cover(&mut self, points: &[Point], reach: f32, ink: Ink, coverage: impl Fn(Point) -> f32) {
        let span = |axis: usize, limit: usize| {
            let (low, high) = points
                .iter()
                .fold((f32::MAX, f32::MIN), |(low, high), point| {
                    (low.min(point[axis]), high.max(point[axis]))
                });
            (low - reach - 0.5) as usize..limit.min((high + reach + 1.5) as usize)
        };
        for y in span(1, self.pixels.len() / self.width) {
            for x in span(0, self.width) {
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = ink::mix(
                    *pixel,
                    ink.light,
                    (coverage([x as f32 + 0.5, y as f32 + 0.5]) * 255.0) as u8,
                );
            }
        }
    }
}

/// From a point to a segment.
fn distance([x, y]: Point, from: Point, to: Point) -> f32 {
    let (x, y, across, down) = (x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]);
    let along =
        ((x * across + y * down) / (across * across + down * down).max(1e-6)).clamp(0.0, 1.0);
    let (x, y) = (x - along * across, y - along * down);
    (x * x + y * y).sqrt()
}

/// How far inside a polygon a point is; negative outside.
fn depth(at: Point, corners: &[Point]) -> f32 {
    let (mut nearest, mut is_inside) = (f32::MAX, false);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(distance(at, from, to));
        let is_level = (from[1] > at[1]) != (to[1] > at[1]);
        is_inside ^=
            is_level && at[0] < from[0] + (at[1] - from[1]) / (to[1] - from[1]) * (to[0] - from[0]);
    }
    if is_inside { nearest } else { -nearest }
}
