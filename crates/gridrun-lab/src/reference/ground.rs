//! What the runner and the hazard have in common: the terrain as it was set, and barriers.

use gridrun::{Cell, Terrain};

use crate::Instance;
use crate::instance::is_value;

/// Rows down, and columns across.
pub type Offset = (i64, i64);

const NEIGHBOURS: [Offset; 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];

pub fn directions(has_diagonals: bool) -> &'static [Offset] {
    &NEIGHBOURS[..if has_diagonals { 8 } else { 4 }]
}

pub fn shifted(cell: Cell, (down, across): Offset) -> Cell {
    Cell::new(cell.row + down, cell.col + across)
}

/// The two cells that a step to a neighbour passes between, if it is a diagonal.
pub fn flanks(from: Cell, to: Cell) -> Option<[Cell; 2]> {
    let is_diagonal = from.row != to.row && from.col != to.col;
    is_diagonal.then(|| [Cell::new(from.row, to.col), Cell::new(to.row, from.col)])
}

/// For a cell of the map or the ring, before walls grew.
pub fn terrain_as_set(instance: &Instance, cell: Cell) -> Terrain {
    if !instance.has(cell) {
        return if instance.outside {
            Terrain::Floor
        } else {
            Terrain::Wall
        };
    }
    let index = instance.index(cell);
    match instance.costs().get(index) {
        Some(&cost) if !is_value(cost) => Terrain::Wall,
        _ => instance.cells[index],
    }
}

/// Beside a cut corner, even one on a wall bars a way round.
pub fn has_barrier(instance: &Instance, from: Cell, to: Cell) -> bool {
    instance.extras.barriers.contains(&(from, to))
}

/// Whether a step to a neighbour gets past the sides that are barred.
pub fn gets_past(
    instance: &Instance,
    from: Cell,
    to: Cell,
    is_barred: impl Fn(Cell, Cell) -> bool,
) -> bool {
    let is_free = |flank| !is_barred(from, flank) && !is_barred(flank, to);
    match flanks(from, to) {
        None => !is_barred(from, to),
        Some([first, second]) if instance.cut_corners => is_free(first) || is_free(second),
        Some([first, second]) => is_free(first) && is_free(second),
    }
}
