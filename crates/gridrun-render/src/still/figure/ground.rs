//! What the tiles themselves show: terrain, the hazard, and how far one can get.

use super::BoardArea;
use crate::board::{Board, Tile};
use crate::colours::{self, Ratio, Rgb, WHOLE};
use crate::graphics::{Primitive, Rectangle, icons};
use crate::symbol::Symbol;

/// Water has few shades, so that they all fit in a GIF's palette.
const WATER_SHADE_STEP: Ratio = 16;
/// Flooded tiles that were once in reach are tinted, as small ones have no dots to show it.
const REACHED_TINT: Ratio = 130;

// In pixels.
const LINE_WIDTH: f32 = 1.0;
const FLOOD_TICK_INDENT: f32 = 2.0;
const SMALLEST_FLOOD_TICK: f32 = 13.0;
/// As a fraction of a tile's side.
const FLOOD_TICK_HEIGHT: f32 = 0.3;

pub fn colour(board: &Board<'_>, tile: &Tile, tick: u64) -> Rgb {
    let floor = floor_colour(board, tile, tick);
    let open_ratio = WHOLE - tile.wall_ratio;
    let doors_among_open = colours::ratio(tile.door_ratio.into(), open_ratio.into());
    let with_doors = colours::mix(floor, colours::DOOR.light, fainter(doors_among_open));
    colours::mix(with_doors, colours::WALL.light, fainter(tile.wall_ratio))
}

fn floor_colour(board: &Board<'_>, tile: &Tile, tick: u64) -> Rgb {
    let reach = colours::REACH.light;
    match (tile.is_flooded(tick), board.is_reached(tile, tick)) {
        (true, true) => colours::mix(water_colour(board, tile), reach, REACHED_TINT),
        (true, false) => water_colour(board, tile),
        (false, true) => reach,
        (false, false) => colours::FLOOR.light,
    }
}

fn water_colour(board: &Board<'_>, tile: &Tile) -> Rgb {
    let lateness = colours::ratio(tile.flood, board.replay.last_tick);
    let shade = lateness - lateness % WATER_SHADE_STEP;
    colours::mix(colours::OLD_WATER.light, colours::NEW_WATER.light, shade)
}

/// The square of a ratio, so that a tile with some walls is not too dark to show what else it has.
fn fainter(ratio: Ratio) -> Ratio {
    colours::ratio(u64::from(ratio).pow(2), u64::from(WHOLE).pow(2))
}

/// Door bars, grid lines, dots and flood ticks, where tiles have room for them.
pub fn details(board: &Board<'_>, area: BoardArea, tick: u64) -> Vec<Primitive> {
    let mut primitives = Vec::new();
    if !area.fits_details() {
        return primitives;
    }
    let side = area.tile_side as f32;
    for (at, tile) in board.tiles_with_positions() {
        let centre = area.centre_of(at);
        let square = Rectangle::square(centre, side);
        if tile.door_ratio == WHOLE {
            primitives.extend(icons::draw(Symbol::Door, centre, side));
        }
        if tile.wall_ratio == 0 {
            primitives.extend(grid_lines(square));
        }
        if board.is_reached(tile, tick) {
            let radius = icons::REACHED_RADIUS * side;
            primitives.push(Primitive::disc(centre, radius, colours::ACCENT));
        }
        let is_source = tile.flood == 0;
        if area.fits_numbers() && tile.is_flooded(tick) && !is_source {
            let top_left = [square.left + FLOOD_TICK_INDENT, square.top];
            let height = SMALLEST_FLOOD_TICK.max(FLOOD_TICK_HEIGHT * side);
            let number = tile.flood.to_string();
            primitives.push(Primitive::text(number, top_left, height, colours::SOURCE));
        }
    }
    primitives
}

/// A tile draws two of its edges, and its neighbours draw the others.
fn grid_lines(square: Rectangle) -> [Primitive; 2] {
    let bottom_edge = Rectangle {
        top: square.bottom - LINE_WIDTH,
        ..square
    };
    let right_edge = Rectangle {
        left: square.right - LINE_WIDTH,
        ..square
    };
    [bottom_edge, right_edge].map(|edge| Primitive::rectangle(edge, colours::GRID))
}

/// A line just outside the tiles.
pub fn border(board: &Board<'_>, area: BoardArea) -> Primitive {
    let outset = LINE_WIDTH / 2.0;
    let border = Rectangle {
        left: area.left as f32 - outset,
        top: area.top as f32 - outset,
        right: (area.left + board.cols * area.tile_side) as f32 + outset,
        bottom: (area.top + board.rows * area.tile_side) as f32 + outset,
    };
    Primitive::outline(border.corners(), LINE_WIDTH, colours::WALL)
}
