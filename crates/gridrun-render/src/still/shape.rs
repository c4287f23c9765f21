use crate::ink::Ink;

/// In pixels: across, then down.
pub type Point = [f32; 2];

/// A character's width, as a share of its line's height.
pub const CHARACTER_WIDTH: f32 = 11.0 / 24.0;

pub enum Shape {
    Polygon(Vec<Point>, Ink),
    /// A line of this width through the points, with round ends and joints.
    Stroke(Vec<Point>, f32, Ink),
    /// A centre and a radius.
    Disc(Point, f32, Ink),
    /// ASCII with this top left corner and line height.
    Text(String, Point, f32, Ink),
}

impl Shape {
    pub fn rectangle([left, top]: Point, [right, bottom]: Point, ink: Ink) -> Self {
        Self::Polygon(
            vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            ink,
        )
    }

    pub fn centred_text(text: String, [x, y]: Point, height: f32, ink: Ink) -> Self {
        let corner = [
            x - text.len() as f32 * height * CHARACTER_WIDTH / 2.0,
            y - height / 2.0,
        ];
        Self::Text(text, corner, height, ink)
    }
}
