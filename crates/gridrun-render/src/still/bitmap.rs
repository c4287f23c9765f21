//! A figure in pixels, drawn by `tiny-skia`.

use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::figure::Figure;
use super::font;
use crate::colours::{self, Colour, Rgb};
use crate::graphics::{Point, Primitive, Rectangle};

const OPAQUE: u8 = u8::MAX;

pub struct Bitmap {
    pixmap: Pixmap,
}

impl Bitmap {
    pub fn new(figure: &Figure<'_>, time: f64) -> Self {
        let pixmap = Pixmap::new(figure.width as u32, figure.height as u32);
        let mut pixmap = pixmap.expect("a figure has padding, and a board of bounded size");
        let [red, green, blue] = colours::PAPER.light;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, OPAQUE));

        let mut bitmap = Self { pixmap };
        bitmap.fill_tiles(figure, time);
        for primitive in &figure.primitives(time) {
            bitmap.draw(primitive);
        }
        bitmap
    }

    /// In reading order.
    pub fn pixels(&self) -> Vec<Rgb> {
        // The paper is opaque, so premultiplied colours are the plain ones.
        let pixels = self.pixmap.pixels().iter();
        pixels
            .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
            .collect()
    }

    pub fn draw(&mut self, primitive: &Primitive) {
        match *primitive {
            Primitive::Rectangle { area, colour } => self.fill_rectangle(area, colour),
            Primitive::Polygon {
                ref corners,
                colour,
            } => self.fill_path(path_through(corners), colour),
            Primitive::Polyline {
                ref points,
                width,
                colour,
            } => self.stroke_path(path_through(points), width, colour),
            Primitive::Disc {
                centre: [x, y],
                radius,
                colour,
            } => self.fill_path(PathBuilder::from_circle(x, y, radius), colour),
            Primitive::Text {
                ref text,
                top_left,
                height,
                colour,
            } => font::draw(&mut self.pixmap, text, top_left, height, colour.light),
        }
    }

    /// Tiles cover whole pixels and may number a million, so they are stored and not drawn.
    fn fill_tiles(&mut self, figure: &Figure<'_>, time: f64) {
        let area = figure.board_area;
        let tile_colours = figure.tile_colours(time);
        let mut scanline = Vec::new();
        for (row, row_colours) in tile_colours.chunks(figure.board.cols).enumerate() {
            scanline.clear();
            for &[red, green, blue] in row_colours {
                let pixel = ColorU8::from_rgba(red, green, blue, OPAQUE).premultiply();
                scanline.extend(std::iter::repeat_n(pixel, area.tile_side));
            }
            let top = area.top + row * area.tile_side;
            for y in top..top + area.tile_side {
                let start = y * figure.width + area.left;
                let end = start + scanline.len();
                self.pixmap.pixels_mut()[start..end].copy_from_slice(&scanline);
            }
        }
    }

    fn fill_rectangle(&mut self, area: Rectangle, colour: Colour) {
        let Some(rect) = Rect::from_ltrb(area.left, area.top, area.right, area.bottom) else {
            return;
        };
        let mut paint = solid(colour);
        // Their edges lie between pixels.
        paint.anti_alias = false;
        self.pixmap
            .fill_rect(rect, &paint, Transform::identity(), None);
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        let Some(path) = path else { return };
        let paint = solid(colour);
        let rule = FillRule::Winding;
        self.pixmap
            .fill_path(&path, &paint, rule, Transform::identity(), None);
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let Some(path) = path else { return };
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap
            .stroke_path(&path, &solid(colour), &stroke, Transform::identity(), None);
    }
}

fn solid(colour: Colour) -> Paint<'static> {
    let [red, green, blue] = colour.light;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, OPAQUE);
    paint
}

/// `None` for fewer than two points, such as a track that has not moved yet.
fn path_through(points: &[Point]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut builder = PathBuilder::new();
    builder.move_to(x, y);
    for &[x, y] in rest {
        builder.line_to(x, y);
    }
    builder.finish()
}
