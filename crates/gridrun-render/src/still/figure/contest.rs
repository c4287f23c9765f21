//! The numbers of a contest's input or output, cell by cell, so that its answer can be checked.

use gridrun::{Cell, Terrain};

use super::area::BoardArea;
use super::ground::corner_label;
use crate::board::Board;
use crate::colours;
use crate::graphics::{Primitive, Rectangle};

// As fractions of a tile's side.
const PLATE_RADIUS: f32 = 0.3;
const VALUE_HEIGHT: f32 = 0.36;

/// Each cell's cost or region in its corner, or a field's value in its middle.
pub fn numbers(board: &Board<'_>, area: BoardArea) -> Vec<Primitive> {
    let replay = board.replay;
    let Some(notation) = replay.notation.filter(|_| area.fits_numbers()) else {
        return Vec::new();
    };
    let side = area.tile_side as f32;
    let in_corner = |cell: Cell, label: String| {
        corner_label(label, Rectangle::square(area.centre_of(cell), side), side)
    };
    let mut primitives = Vec::new();
    for (person, region) in notation.regions.iter().enumerate() {
        primitives.extend(
            region
                .iter()
                .filter_map(|&cell| in_corner(cell, (person + 1).to_string())),
        );
    }
    let cells = board.tiles_with_positions().map(|(cell, _)| cell);
    for cell in cells.filter(|&cell| replay.map.get(cell) != Some(Terrain::Wall)) {
        if let Some((_, values)) = replay.field {
            let centre = area.centre_of(cell);
            let value = values.get(cell).unwrap_or(-1.0).to_string();
            primitives.push(Primitive::disc(centre, PLATE_RADIUS * side, colours::PAPER));
            primitives.push(Primitive::centred_text(
                value,
                centre,
                VALUE_HEIGHT * side,
                colours::TEXT,
            ));
        } else if let Some(cost) = replay.map.cost(cell).filter(|_| replay.has_costs()) {
            primitives.extend(in_corner(cell, cost.to_string()));
        }
    }
    primitives
}
