//! A route as letters, one for each step.

use gridrun::Cell;

/// Each letter, and the rows and columns by which it moves.
pub const STEPS: [(char, (i64, i64)); 4] =
    [('U', (-1, 0)), ('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1))];

/// The letters for a route of single steps.
pub fn letters(cells: &[Cell]) -> String {
    let mut letters = String::new();
    for pair in cells.windows(2) {
        for (letter, by) in STEPS {
            if moved(pair[0], by) == pair[1] {
                letters.push(letter);
            }
        }
    }
    letters
}

/// The four cells that are one step away, on the map or not.
pub fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    STEPS.iter().map(move |&(_, by)| moved(cell, by))
}

pub fn moved(cell: Cell, (down, across): (i64, i64)) -> Cell {
    Cell::new(cell.row + down, cell.col + across)
}
