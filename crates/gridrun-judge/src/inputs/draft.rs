//! A case in a form that is easy to change.

use gridrun::{Cell, Map, Searcher};
use gridrun_contests::{Ends, Problem};
use gridrun_formats::Glyph::{self, Door, Floor, Goal, Region, Source, Start, Wall};
use gridrun_formats::Marks;

use super::Size;

/// A change of row and of column.
pub type Offset = (isize, isize);

/// Up, down, left and right.
pub const DIRECTIONS: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
/// The people of a problem whose ends are [`Ends::Regions`].
pub const REGIONS: [Glyph; 3] = [Region(0), Region(1), Region(2)];

/// A grid whose cells are known by their index, row by row.
///
/// End points are marks in the grid here, also where the problem writes them as numbers. There, a
/// draft with no goal has its goal on its start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Glyph>,
    /// 1 where the problem has no K.
    pub k: u64,
}

impl Draft {
    pub fn from_fn((rows, cols): Size, mut glyph: impl FnMut(usize, usize) -> Glyph) -> Self {
        let cells = (0..rows * cols)
            .map(|index| glyph(index / cols, index % cols))
            .collect();
        Self {
            rows,
            cols,
            cells,
            k: 1,
        }
    }

    pub fn filled(size: Size, glyph: Glyph) -> Self {
        Self::from_fn(size, |_, _| glyph)
    }

    pub fn index(&self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    pub fn row_and_col(&self, index: usize) -> (usize, usize) {
        (index / self.cols, index % self.cols)
    }

    /// The bottom right cell.
    pub fn last(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn at(&self, row: usize, col: usize) -> Glyph {
        self.cells[self.index(row, col)]
    }

    pub fn find(&self, glyph: Glyph) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&index| self.cells[index] == glyph)
    }

    /// The cell at an offset, if that is on the grid.
    #[inline]
    pub fn beside(&self, index: usize, (down, across): Offset) -> Option<usize> {
        let (row, col) = self.row_and_col(index);
        let row = row.checked_add_signed(down)?;
        let col = col.checked_add_signed(across)?;
        (row < self.rows && col < self.cols).then(|| self.index(row, col))
    }

    /// The cells from this one to the edge in one direction, without this one.
    pub fn ray(&self, index: usize, direction: Offset) -> impl Iterator<Item = usize> {
        let next = move |&index: &usize| self.beside(index, direction);
        std::iter::successors(next(&index), next)
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.cells_at(index, DIRECTIONS)
    }

    /// The cells at these offsets that are on the grid, in the same order.
    pub fn cells_at(&self, index: usize, offsets: [Offset; 4]) -> impl Iterator<Item = usize> {
        offsets
            .into_iter()
            .filter_map(move |offset| self.beside(index, offset))
    }

    pub fn is_on_border(&self, index: usize) -> bool {
        self.neighbours(index).count() < DIRECTIONS.len()
    }

    /// Whether some cell is not on the border.
    pub fn has_interior(&self) -> bool {
        self.rows > 2 && self.cols > 2
    }

    /// Replaces what the problem has no character for by the nearest thing that it has.
    pub fn fitted(mut self, problem: &Problem) -> Self {
        let has_wall = has_glyph(problem, Wall);
        let has_door = has_glyph(problem, Door);
        let has_source = has_glyph(problem, Source);
        let ends_in_corners = problem.input.ends == Ends::Corners;
        let plain = plain_glyph(problem);
        for cell in &mut self.cells {
            *cell = match *cell {
                Wall if !has_wall => Door,
                Door if !has_door => Floor,
                Source if !has_source => plain,
                Start | Goal if ends_in_corners => Floor,
                Floor => plain,
                other => other,
            };
        }
        if ends_in_corners {
            let last = self.last();
            self.cells[0] = Floor;
            self.cells[last] = Floor;
        }
        self.k = self.k.clamp(1, problem.limits.most_k.unwrap_or(1));
        self
    }

    /// The runner's start, or the people.
    pub fn starts(&self, problem: &Problem) -> Vec<usize> {
        match problem.input.ends {
            Ends::Corners => vec![0],
            Ends::Regions => REGIONS
                .into_iter()
                .filter_map(|region| self.find(region).next())
                .collect(),
            Ends::Marked(_) | Ends::BeforeGrid | Ends::AfterGrid => self.find(Start).collect(),
        }
    }

    /// `None` where the problem leads outside, or to a meeting.
    pub fn goal(&self, problem: &Problem) -> Option<usize> {
        let marked = self.find(Goal).next();
        match problem.input.ends {
            Ends::Corners => Some(self.last()),
            Ends::Regions => None,
            Ends::Marked(_) => marked,
            Ends::BeforeGrid | Ends::AfterGrid => marked.or_else(|| self.find(Start).next()),
        }
    }

    /// The contest's number, from the engine, without the detour through text. `None` if there is
    /// no way, or if the marks are not a question.
    pub fn right_number(&self, problem: &Problem, searcher: &mut Searcher) -> Option<i64> {
        let terrain = |row, col| self.at(row, col).terrain();
        let map = Map::from_fn(self.rows, self.cols, terrain).ok()?;
        let cell = |index: usize| {
            let (row, col) = self.row_and_col(index);
            Cell::new(row as i64, col as i64)
        };
        let marks = Marks {
            starts: self.starts(problem).into_iter().map(cell).collect(),
            goals: self.goal(problem).into_iter().map(cell).collect(),
            sources: self.find(Source).map(cell).collect(),
        };
        let question = problem.rules.question(&marks, self.k);
        let number = problem.number(searcher, &map, &question).ok()??;
        Some(number as i64)
    }
}

/// The cells of all of an input's cases.
pub fn total_cells(drafts: &[Draft]) -> usize {
    drafts.iter().map(|draft| draft.cells.len()).sum()
}

/// Whether the problem has a character for the glyph.
pub fn has_glyph(problem: &Problem, glyph: Glyph) -> bool {
    problem.input.character(glyph).is_some()
}

/// The simplest cell that the problem has.
pub fn plain_glyph(problem: &Problem) -> Glyph {
    let (_, glyph) = problem.input.glyphs[0];
    glyph
}
