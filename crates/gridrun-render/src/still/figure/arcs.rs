//! Links and leaps, as dotted curves.

use super::area::BoardArea;
use crate::board::{Arc, Board};
use crate::graphics::{Primitive, icons};

/// In pixels. On smaller tiles, dots keep the size that they have on these.
const SMALLEST_SIDE: f32 = 22.0;
/// Of many arcs, each gets only a few dots.
const MOST_DOTS: usize = 100_000;
const FEWEST_DOTS: usize = 4;

pub fn draw(board: &Board<'_>, area: BoardArea, time: f64) -> Vec<Primitive> {
    let side = SMALLEST_SIDE.max(area.tile_side as f32);
    let most_dots = FEWEST_DOTS.max(MOST_DOTS / board.arcs.len().max(1));
    let dots_of = |arc: &Arc| {
        let length = arc.length() as f32 * area.tile_side as f32;
        let dots = (length / (icons::DOT_SPACING * side)) as usize;
        let dots = dots.clamp(FEWEST_DOTS, most_dots);
        let parts = (0..=dots).map(|dot| dot as f64 / dots as f64);
        let (radius, colour) = icons::dot_of(arc.symbol);
        let disc = |part| Primitive::disc(area.point_at(arc.place_at(part)), radius * side, colour);
        parts.map(disc).collect::<Vec<_>>()
    };
    let shown = board.arcs.iter().filter(|arc| arc.since <= time);
    shown.flat_map(dots_of).collect()
}
