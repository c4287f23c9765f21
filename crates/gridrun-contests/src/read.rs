//! The one reader, which follows a [`Problem`]'s layout.

use gridrun::{Cell, Map, Terrain};
use gridrun_formats::grid::{self, Grid, Shape};
use gridrun_formats::{Glyph, Input, Legend, Line, Marks, ReadError, counted};
use gridrun_questions::Question;

use crate::{Ends, HeaderNumber, Problem, Repeat};

type Result<T> = std::result::Result<T, ReadError>;

const MOST_TITLE_LINES: usize = 5;
const END_POINTS: [&str; 4] = ["r1", "c1", "r2", "c2"];

/// One case of a contest input.
#[derive(Debug)]
pub struct Case {
    /// The grid.
    pub map: Map,
    /// Its marks and the problem's rules.
    pub question: Question,
    pub(crate) header: Line<'static>,
    /// The line with the end points, where they are numbers.
    pub(crate) ends: Option<Line<'static>>,
}

/// The cases of an input, read one at a time. Data left after the last is an error.
pub struct Cases<'a, 'b> {
    problem: &'static Problem,
    legend: Legend,
    input: &'b mut Input<'a>,
    pub(crate) first_line: Line<'static>,
    /// How many the input says it has.
    pub count: u64,
    read: u64,
}

impl<'a, 'b> Cases<'a, 'b> {
    /// Reads as far as the count of cases.
    pub fn new(problem: &'static Problem, input: &'b mut Input<'a>) -> Result<Self> {
        let first_line = below_titles(input)?;
        let count = if problem.input.has_many_cases() {
            first_line.numbers(&["cases"])?[0]
        } else {
            1
        };
        Ok(Self {
            problem,
            legend: Legend(problem.input.glyphs.to_vec()),
            input,
            first_line,
            count,
            read: 0,
        })
    }

    /// The next case, or `None` after the last.
    pub fn next_case(&mut self) -> Result<Option<Case>> {
        if self.read == self.count {
            let Some(line) = self.input.next_line()? else {
                return Ok(None);
            };
            let hint = match self.problem.input.cases {
                Repeat::Counted => format!(
                    "line {} says {}; is that, or a count of rows, too small?",
                    self.first_line.number,
                    counted(self.count as usize, "case")
                ),
                Repeat::Once => {
                    "the header may give too few rows, or the expected output was copied too"
                        .to_owned()
                }
            };
            return Err(ReadError::new("data is left after the last case")
                .at(line.place_of_word(0))
                .hint(hint));
        }
        self.read += 1;
        let header = match self.problem.input.cases {
            Repeat::Counted => {
                self.expect_line(&format!("case {} of {}", self.read, self.count))?
            }
            Repeat::Once => self.first_line.clone(),
        };
        self.case_under(header).map(Some)
    }

    fn expect_line(&mut self, expected: &str) -> Result<Line<'static>> {
        self.input
            .next_line()?
            .ok_or_else(|| self.input.stops_early(expected))
    }

    /// A line of numbers. A grid row in its place has a likely cause.
    fn numbers(&self, line: &Line<'_>, names: &[&str], follows_grid: bool) -> Result<Vec<u64>> {
        let is_row = line.words().all(|word| {
            word.chars()
                .all(|character| self.legend.glyph(character).is_some())
        });
        line.numbers(names)
            .map_err(|error| match is_row && follows_grid {
                true => error.hint("the grid above has more rows than its header says"),
                false => error,
            })
    }

    fn end_points(&mut self, follows_grid: bool) -> Result<Line<'static>> {
        let line = self.expect_line("`r1 c1 r2 c2`")?;
        self.numbers(&line, &END_POINTS, follows_grid)?;
        Ok(line)
    }

    fn case_under(&mut self, header: Line<'static>) -> Result<Case> {
        let problem = self.problem;
        let kinds = problem.input.header;
        let names: Vec<&str> = kinds.iter().map(|kind| kind.name()).collect();
        let numbers = self.numbers(&header, &names, self.read > 1)?;
        let (mut rows, mut cols, mut k) = (0, 0, 1);
        for (kind, number) in kinds.iter().zip(numbers) {
            match kind {
                HeaderNumber::Rows => rows = usize::try_from(number).unwrap_or(usize::MAX),
                HeaderNumber::Cols => cols = usize::try_from(number).unwrap_or(usize::MAX),
                HeaderNumber::K => k = number,
            }
        }
        if k == 0 && problem.rules.has_dash() {
            return Err(ReadError::new("K is 0, but a move covers at least 1 cell")
                .at(header.place_of_word(2)));
        }
        let mut ends = (problem.input.ends == Ends::BeforeGrid)
            .then(|| self.end_points(false))
            .transpose()?;
        let mut quotas = Vec::new();
        if let Ends::Marked(starts) = problem.input.ends {
            quotas.push((Glyph::Start, starts));
            quotas.extend(
                problem
                    .input
                    .character(Glyph::Goal)
                    .map(|_| (Glyph::Goal, 1)),
            );
        }
        let shape = Shape {
            rows: Some(rows),
            cols,
            header: header.place_of_word(0),
            legend: &self.legend,
            quotas: &quotas,
        };
        let grid = grid::read(self.input, &shape)?;
        if problem.input.ends == Ends::AfterGrid {
            ends = Some(self.end_points(true)?);
        }
        let sources = grid.cells_of(Glyph::Source);
        let (starts, goals) = match (&ends, problem.input.ends) {
            (Some(line), _) => (
                vec![end_point(&grid.map, line, 0)?],
                vec![end_point(&grid.map, line, 2)?],
            ),
            (None, Ends::Corners) => {
                corners(&grid.map).map_err(|error| error.at(header.place_of_word(0)))?
            }
            (None, Ends::Regions) => (
                regions(problem, &grid).map_err(|error| error.at(header.place_of_word(0)))?,
                Vec::new(),
            ),
            (None, _) => (grid.cells_of(Glyph::Start), grid.cells_of(Glyph::Goal)),
        };
        Ok(Case {
            map: grid.map,
            question: problem.rules.question(
                &Marks {
                    starts,
                    goals,
                    sources,
                },
                k,
            ),
            header,
            ends,
        })
    }
}

/// The first line that is no title. If no header follows, what looked like a title is the fault.
fn below_titles(input: &mut Input<'_>) -> Result<Line<'static>> {
    let mut first = None;
    for _ in 0..=MOST_TITLE_LINES {
        let line = input
            .next_line()?
            .ok_or_else(|| input.stops_early("a header of numbers"))?;
        if !line.is_title() {
            let is_header = line
                .words()
                .next()
                .is_some_and(|word| word.contains(|digit: char| digit.is_ascii_digit()));
            return Ok(first.filter(|_| !is_header).unwrap_or(line));
        }
        first.get_or_insert(line);
    }
    first.ok_or_else(|| input.stops_early("a header of numbers"))
}

/// The cell whose row and column, counted from 1, begin at word `first`.
fn end_point(map: &Map, line: &Line<'_>, first: usize) -> Result<Cell> {
    let numbers = line.numbers(&END_POINTS)?;
    let [row, col] =
        [first, first + 1].map(|index| i64::try_from(numbers[index]).unwrap_or(i64::MAX));
    let fault = match map.get((row - 1, col - 1)) {
        Some(Terrain::Floor) => return Ok(Cell::new(row - 1, col - 1)),
        Some(_) => "is on a wall".to_owned(),
        None => {
            format!(
                "is off the map of {} and {}",
                counted(map.rows(), "row"),
                counted(map.cols(), "column")
            )
        }
    };
    let name = if first == 0 { "start" } else { "goal" };
    let error = ReadError::new(format!(
        "the {name} {} {} {fault}",
        numbers[first],
        numbers[first + 1]
    ))
    .at(line.place_of_word(first));
    Err(match map.get((col - 1, row - 1)) {
        _ if row == 0 || col == 0 => error.hint("rows and columns are counted from 1 here"),
        Some(Terrain::Floor) => error.hint(format!("the row comes first: {col} {row} is floor")),
        _ => error,
    })
}

fn corners(map: &Map) -> Result<(Vec<Cell>, Vec<Cell>)> {
    let (start, goal) = (
        Cell::new(0, 0),
        Cell::new(map.rows() as i64 - 1, map.cols() as i64 - 1),
    );
    match [(start, "top left"), (goal, "bottom right")]
        .into_iter()
        .find(|end| map.get(end.0) != Some(Terrain::Floor))
    {
        Some((_, name)) => Err(ReadError::new(format!(
            "the {name} cell of the grid under this header must be floor"
        ))),
        None => Ok((vec![start], vec![goal])),
    }
}

/// One cell of each region. Any would do, as a region has to be connected.
fn regions(problem: &Problem, grid: &Grid) -> Result<Vec<Cell>> {
    let regions = problem
        .input
        .glyphs
        .iter()
        .filter(|entry| matches!(entry.1, Glyph::Region(_)));
    let first_cell = |&(character, glyph): &(char, Glyph)| {
        let cells = grid.cells_of(glyph);
        let first = *cells.first().ok_or_else(|| {
            ReadError::new(format!(
                "the grid under this header has no region `{character}`"
            ))
        })?;
        let (cols, mut stack) = (grid.map.cols() as i64, vec![first]);
        let mut is_left = vec![false; grid.map.rows() * grid.map.cols()];
        let index = |cell: Cell| (cell.row * cols + cell.col) as usize;
        cells.iter().for_each(|&cell| is_left[index(cell)] = true);
        while let Some(cell @ Cell { row, col }) = stack.pop() {
            if grid.map.get(cell).is_some() && std::mem::take(&mut is_left[index(cell)]) {
                stack.extend(
                    [
                        (row - 1, col),
                        (row + 1, col),
                        (row, col - 1),
                        (row, col + 1),
                    ]
                    .map(Cell::from),
                );
            }
        }
        match cells.iter().find(|&&cell| is_left[index(cell)]) {
            None => Ok(first),
            Some(cell) => Err(ReadError::new(format!(
                "region `{character}` is not connected: the cell in row {}, column {} lies apart",
                cell.row + 1,
                cell.col + 1
            ))),
        }
    };
    regions.map(first_cell).collect()
}
