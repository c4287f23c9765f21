//! Starts and goals that are not marks in the grid.

use gridrun::{Cell, Map, Terrain};
use gridrun_formats::grid::Grid;
use gridrun_formats::{Glyph, Line, Place, ReadError, counted};

use crate::steps;

/// A line `r1 c1 r2 c2`, counted from 1.
#[derive(Debug)]
pub struct EndPoints {
    line: Line<'static>,
    numbers: Vec<u64>,
}

/// The words at which the two cells begin.
const START_WORD: usize = 0;
const GOAL_WORD: usize = 2;

impl EndPoints {
    pub fn parse(line: &Line<'static>) -> Result<Self, ReadError> {
        Ok(Self {
            numbers: line.numbers(&["r1", "c1", "r2", "c2"])?,
            line: line.clone(),
        })
    }

    pub fn start(&self, map: &Map) -> Result<Cell, ReadError> {
        self.cell(map, "start", START_WORD)
    }

    pub fn goal(&self, map: &Map) -> Result<Cell, ReadError> {
        self.cell(map, "goal", GOAL_WORD)
    }

    pub fn place_of_goal(&self) -> Place {
        self.line.place_of_word(GOAL_WORD)
    }

    fn cell(&self, map: &Map, name: &str, word: usize) -> Result<Cell, ReadError> {
        let row = self.numbers[word];
        let col = self.numbers[word + 1];
        let cell = counted_from_1(row, col);
        let error = |state: &str| {
            ReadError::new(format!("the {name} {row} {col} {state}"))
                .at(self.line.place_of_word(word))
        };
        match map.get(cell) {
            Some(Terrain::Floor) => return Ok(cell),
            Some(_) => return Err(error("is on a wall")),
            None => (),
        }
        let rows = counted(map.rows(), "row");
        let cols = counted(map.cols(), "column");
        let error = error(&format!("is off the map of {rows} and {cols}"));
        Err(if row == 0 || col == 0 {
            error.hint("rows and columns are counted from 1 here")
        } else if map.get(counted_from_1(col, row)) == Some(Terrain::Floor) {
            error.hint(format!("the row comes first: {col} {row} is floor"))
        } else {
            error
        })
    }
}

fn counted_from_1(row: u64, col: u64) -> Cell {
    let index = |number: u64| i64::try_from(number).unwrap_or(i64::MAX) - 1;
    Cell::new(index(row), index(col))
}

/// The top left and the bottom right cell.
pub fn corners(map: &Map) -> Result<(Cell, Cell), ReadError> {
    let start = Cell::new(0, 0);
    let goal = Cell::from((map.rows() - 1, map.cols() - 1));
    for (cell, name) in [(start, "top left"), (goal, "bottom right")] {
        if map.get(cell) != Some(Terrain::Floor) {
            return Err(ReadError::new(format!(
                "the {name} cell of the grid under this header must be floor"
            )));
        }
    }
    Ok((start, goal))
}

/// One cell of each region. Any would do, as a region has to be connected.
pub fn regions(glyphs: &[(char, Glyph)], grid: &Grid) -> Result<Vec<Cell>, ReadError> {
    let mut people = Vec::new();
    for &(character, glyph) in glyphs {
        if !matches!(glyph, Glyph::Region(_)) {
            continue;
        }
        let cells = grid.cells_of(glyph);
        if cells.is_empty() {
            return Err(ReadError::new(format!(
                "the grid under this header has no region `{character}`"
            )));
        }
        if let Some(cell) = cell_apart(&grid.map, &cells) {
            return Err(ReadError::new(format!(
                "region `{character}` is not connected: the cell in row {}, column {} lies apart",
                cell.row + 1,
                cell.col + 1
            )));
        }
        people.push(cells[0]);
    }
    Ok(people)
}

/// The first of `cells` that a flood fill over them, from the first, does not reach.
fn cell_apart(map: &Map, cells: &[Cell]) -> Option<Cell> {
    let index = |cell: Cell| cell.row as usize * map.cols() + cell.col as usize;
    let mut is_unreached = vec![false; map.rows() * map.cols()];
    for &cell in cells {
        is_unreached[index(cell)] = true;
    }
    let mut stack = vec![cells[0]];
    while let Some(cell) = stack.pop() {
        let is_on_map = map.get(cell).is_some();
        if is_on_map && is_unreached[index(cell)] {
            is_unreached[index(cell)] = false;
            stack.extend(steps::neighbours(cell));
        }
    }
    cells
        .iter()
        .copied()
        .find(|&cell| is_unreached[index(cell)])
}
