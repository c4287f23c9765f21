//! Primitives as SVG elements.

use super::primitive::{CHARACTER_WIDTH, Point, Primitive};
use crate::colours::{self, Colour};
use crate::markup::escaped;

/// From the top of a line of text, as a fraction of its height.
const BASELINE: f32 = 0.77;
/// A character's width in the usual monospace fonts, as a fraction of the font's size.
const MONOSPACE_ADVANCE: f32 = 0.6;

pub fn element(primitive: &Primitive) -> String {
    match *primitive {
        Primitive::Rectangle { area, colour } => polygon(&area.corners(), &light_hex(colour)),
        Primitive::Polygon {
            ref corners,
            colour,
        } => polygon(corners, &light_hex(colour)),
        Primitive::Polyline {
            ref points,
            width,
            colour,
        } => {
            let points = list(points);
            let stroke = light_hex(colour);
            format!(
                r#"<polyline points="{points}" fill="none" stroke="{stroke}" stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round"/>"#
            )
        }
        Primitive::Disc {
            centre: [x, y],
            radius,
            colour,
        } => {
            let fill = light_hex(colour);
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#)
        }
        Primitive::Text {
            ref text,
            top_left: [x, top],
            height,
            colour,
        } => {
            let y = top + height * BASELINE;
            let size = height * CHARACTER_WIDTH / MONOSPACE_ADVANCE;
            let fill = light_hex(colour);
            let text = escaped(text);
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-family="monospace" font-size="{size:.1}" fill="{fill}">{text}</text>"#
            )
        }
    }
}

/// A still picture has only the light theme.
pub fn light_hex(colour: Colour) -> String {
    colours::to_hex(colour.light)
}

fn polygon(corners: &[Point], fill: &str) -> String {
    let points = list(corners);
    format!(r#"<polygon points="{points}" fill="{fill}"/>"#)
}

fn list(points: &[Point]) -> String {
    let mut pairs = Vec::new();
    for [x, y] in points {
        pairs.push(format!("{x:.1},{y:.1}"));
    }
    pairs.join(" ")
}
