use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::raster::Raster;
use super::scene::Scene;
use super::shape::{CHARACTER_WIDTH, Point, Shape};
use crate::escaped;
use crate::ink::{self, Ink, Rgb};

/// More tiles than this are embedded as an image, and not drawn one by one.
const MOST_RECTANGLES: usize = 128 * 128;

pub fn write(scene: &Scene<'_>, output: &mut dyn Write) -> io::Result<()> {
    let (board, replay) = (&scene.board, scene.board.replay);
    let ([width, height], [left, top], tile) = (scene.size, scene.origin, scene.tile);
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    writeln!(
        output,
        "<title>{}: {}</title>",
        escaped(&replay.title),
        escaped(&replay.caption)
    )?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
        ink::hex(ink::PAPER.light)
    )?;
    writeln!(
        output,
        r#"<g transform="translate({left} {top}) scale({tile})" shape-rendering="crispEdges">"#
    )?;
    let pixels: Vec<Rgb> = board
        .tiles
        .iter()
        .map(|tile| scene.colour(tile, replay.last_tick))
        .collect();
    if pixels.len() > MOST_RECTANGLES {
        let mut png = Vec::new();
        Raster {
            width: board.cols,
            pixels,
        }
        .write_png(&mut png)?;
        let (cols, rows, data) = (board.cols, board.rows, BASE64_STANDARD.encode(png));
        writeln!(
            output,
            r#"<image width="{cols}" height="{rows}" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
        )?;
    } else {
        for (y, row) in pixels.chunks(board.cols).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                writeln!(
                    output,
                    r#"<rect x="{x}" y="{y}" width="{}" height="1" fill="{}"/>"#,
                    run.len(),
                    ink::hex(run[0])
                )?;
                x += run.len();
            }
        }
    }
    writeln!(output, "</g>")?;
    for shape in scene.frame.iter().chain(&scene.shapes(replay.last_tick)) {
        writeln!(output, "{}", element(shape, |ink| ink::hex(ink.light)))?;
    }
    writeln!(output, "</svg>")
}

pub fn element(shape: &Shape, colour: impl Fn(Ink) -> String) -> String {
    let list = |points: &[Point]| {
        points
            .iter()
            .map(|[x, y]| format!("{x:.1},{y:.1}"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match shape {
        Shape::Polygon(points, ink) => {
            format!(
                r#"<polygon points="{}" fill="{}"/>"#,
                list(points),
                colour(*ink)
            )
        }
        Shape::Stroke(points, width, ink) => format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            list(points),
            colour(*ink)
        ),
        Shape::Disc([x, y], radius, ink) => {
            format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{}"/>"#,
                colour(*ink)
            )
        }
        // A monospace character is 0.6 of its font's size wide.
        Shape::Text(text, [x, y], height, ink) => format!(
            r#"<text x="{x:.1}" y="{:.1}" font-family="monospace" font-size="{:.1}" fill="{}">{}</text>"#,
            y + height * 0.77,
            height * CHARACTER_WIDTH / 0.6,
            colour(*ink),
            escaped(text)
        ),
    }
}
