//! A case in a form that is easy to change.

use gridrun::{Cell, Map, Searcher};
use gridrun_contests::{Ends, HeaderNumber, Problem};
use gridrun_formats::Glyph::{self, Door, Floor, Goal, Region, Source, Start, Wall};
use gridrun_formats::Marks;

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
    pub fn from_fn(
        (rows, cols): (usize, usize),
        mut glyph: impl FnMut(usize, usize) -> Glyph,
    ) -> Self {
        Self {
            rows,
            cols,
            cells: (0..rows * cols)
                .map(|index| glyph(index / cols, index % cols))
                .collect(),
            k: 1,
        }
    }

    pub fn at(&self, row: usize, col: usize) -> Glyph {
        self.cells[row * self.cols + col]
    }

    pub fn find(&self, glyph: Glyph) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&index| self.cells[index] == glyph)
    }

    /// The cell a step away, if that is on the grid.
    #[inline]
    pub fn beside(&self, index: usize, (down, across): (isize, isize)) -> Option<usize> {
        let (row, col) = (
            (index / self.cols).wrapping_add_signed(down),
            (index % self.cols).wrapping_add_signed(across),
        );
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .filter_map(move |step| self.beside(index, step))
    }

    pub fn is_on_border(&self, index: usize) -> bool {
        self.neighbours(index).count() < 4
    }

    /// One of the eight ways to turn and mirror it; 0 leaves it as it is.
    pub fn turned(&self, way: usize) -> Self {
        let size = if way & 4 == 0 {
            (self.rows, self.cols)
        } else {
            (self.cols, self.rows)
        };
        let turned = Self::from_fn(size, |row, col| {
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            self.at(
                if way & 1 == 0 {
                    row
                } else {
                    self.rows - 1 - row
                },
                if way & 2 == 0 {
                    col
                } else {
                    self.cols - 1 - col
                },
            )
        });
        Self {
            k: self.k,
            ..turned
        }
    }

    /// Replaces what the problem has no character for by the nearest thing that it has.
    pub fn fitted(mut self, problem: &Problem) -> Self {
        let has = |glyph: Glyph| problem.input.character(glyph).is_some();
        let (has_wall, has_door, has_source, plain) =
            (has(Wall), has(Door), has(Source), plain_glyph(problem));
        for cell in &mut self.cells {
            *cell = match *cell {
                Wall if !has_wall => Door,
                Door if !has_door => Floor,
                Source if !has_source => plain,
                Start | Goal if problem.input.ends == Ends::Corners => Floor,
                Floor => plain,
                other => other,
            };
        }
        if problem.input.ends == Ends::Corners {
            (self.cells[0], self.cells[self.rows * self.cols - 1]) = (Floor, Floor);
        }
        self.k = self.k.clamp(1, problem.limits.most_k.unwrap_or(1));
        self
    }

    /// The starts and the goals, as indices.
    pub fn ends(&self, problem: &Problem) -> (Vec<usize>, Vec<usize>) {
        match problem.input.ends {
            Ends::Corners => (vec![0], vec![self.cells.len() - 1]),
            Ends::Regions => (
                (0..3)
                    .filter_map(|region| self.find(Region(region)).next())
                    .collect(),
                Vec::new(),
            ),
            Ends::Marked(_) => (self.find(Start).collect(), self.find(Goal).collect()),
            Ends::BeforeGrid | Ends::AfterGrid => (
                self.find(Start).collect(),
                self.find(Goal).chain(self.find(Start)).take(1).collect(),
            ),
        }
    }

    /// The contest's number, from the engine, without the detour through text. `None` if there is
    /// no way, or if the marks are not a question.
    pub fn answer(&self, problem: &Problem, searcher: &mut Searcher) -> Option<i64> {
        let map =
            Map::from_fn(self.rows, self.cols, |row, col| self.at(row, col).terrain()).ok()?;
        let (starts, goals) = self.ends(problem);
        let cell = |index: usize| Cell::new((index / self.cols) as i64, (index % self.cols) as i64);
        let [starts, goals, sources] = [starts, goals, self.find(Source).collect()]
            .map(|marks| marks.into_iter().map(cell).collect());
        let question = problem.rules.question(
            &Marks {
                starts,
                goals,
                sources,
            },
            self.k,
        );
        let number = problem.number(searcher, &map, &question).ok()?;
        number.map(|number| number as i64)
    }

    fn write(&self, problem: &Problem, text: &mut String) {
        let header = problem.input.header.iter().map(|number| match number {
            HeaderNumber::Rows => self.rows.to_string(),
            HeaderNumber::Cols => self.cols.to_string(),
            HeaderNumber::K => self.k.to_string(),
        });
        *text += &(header.collect::<Vec<_>>().join(" ") + "\n");
        let end_points = |place: Ends| {
            let (starts, goals) = if problem.input.ends == place {
                self.ends(problem)
            } else {
                return String::new();
            };
            let numbers = starts
                .iter()
                .chain(&goals)
                .map(|index| format!("{} {}", index / self.cols + 1, index % self.cols + 1));
            numbers.collect::<Vec<_>>().join(" ") + "\n"
        };
        *text += &end_points(Ends::BeforeGrid);
        for row in self.cells.chunks(self.cols) {
            text.extend(row.iter().map(|&glyph| {
                problem
                    .input
                    .character(glyph)
                    .unwrap_or(problem.input.glyphs[0].0)
            }));
            text.push('\n');
        }
        *text += &end_points(Ends::AfterGrid);
    }
}

/// The simplest cell that the problem has.
pub fn plain_glyph(problem: &Problem) -> Glyph {
    problem.input.glyphs[0].1
}

/// The input that holds these cases.
pub fn text(problem: &Problem, cases: &[Draft]) -> String {
    let mut text = String::new();
    if problem.input.has_many_cases() {
        text += &format!("{}\n", cases.len());
    }
    cases.iter().for_each(|case| case.write(problem, &mut text));
    text
}
