//! The one reader, which follows a problem's [`InputFormat`].

use gridrun::Map;
use gridrun_formats::grid::{self, Grid, GridFormat, Quota};
use gridrun_formats::{Glyph, Input, Legend, Line, Marks, ReadError, counted};
use gridrun_questions::Question;

use crate::ends::{self, EndPoints};
use crate::header::{self, Header};
use crate::{Ends, HeaderNumber, InputFormat, Problem, Repeat};

/// One case of a contest input.
#[derive(Debug)]
pub struct Case {
    /// The grid.
    pub map: Map,
    /// Its marks and the problem's rules.
    pub question: Question,
    pub(crate) header: Header,
    pub(crate) end_points: Option<EndPoints>,
}

/// The cases of an input, read one at a time. Data left after the last is an error.
pub struct Cases<'a, 'b> {
    problem: &'static Problem,
    legend: Legend,
    quotas: Vec<Quota>,
    input: &'b mut Input<'a>,
    /// The count of cases, or the only case's header.
    pub(crate) first_line: Line<'static>,
    /// How many the input says it has.
    pub count: u64,
    /// The case that is being read, from 1.
    number: u64,
}

impl<'a, 'b> Cases<'a, 'b> {
    /// Reads as far as the count of cases.
    pub fn new(problem: &'static Problem, input: &'b mut Input<'a>) -> Result<Self, ReadError> {
        let first_line = header::below_titles(input)?;
        let count = match problem.input.cases {
            Repeat::Once => 1,
            Repeat::Counted => first_line.numbers(&["cases"])?[0],
        };
        Ok(Self {
            problem,
            legend: Legend::new(problem.input.glyphs),
            quotas: quotas(&problem.input),
            input,
            first_line,
            count,
            number: 0,
        })
    }

    /// The next case, or `None` after the last.
    pub fn next_case(&mut self) -> Result<Option<Case>, ReadError> {
        if self.number == self.count {
            self.check_end()?;
            return Ok(None);
        }
        self.number += 1;
        let format = &self.problem.input;
        let header = self.read_header()?;
        let mut end_points = None;
        if format.ends == Ends::BeforeGrid {
            end_points = Some(self.read_end_points()?);
        }
        let grid = self.read_grid(&header)?;
        if format.ends == Ends::AfterGrid {
            end_points = Some(self.read_end_points()?);
        }
        let marks = marks(format, &grid, &header, end_points.as_ref())?;
        Ok(Some(Case {
            map: grid.map,
            question: self.problem.rules.question(&marks, header.k()),
            header,
            end_points,
        }))
    }

    fn check_end(&mut self) -> Result<(), ReadError> {
        let Some(line) = self.input.next_line()? else {
            return Ok(());
        };
        let error = line.error("data is left after the last case");
        Err(match self.problem.input.cases {
            Repeat::Once => error
                .hint("the header may give too few rows, or the expected output was copied too"),
            Repeat::Counted => error.hint(format!(
                "line {} says {}; is that, or a count of rows, too small?",
                self.first_line.number,
                counted(self.count as usize, "case")
            )),
        })
    }

    fn read_header(&mut self) -> Result<Header, ReadError> {
        let line = match self.problem.input.cases {
            Repeat::Once => self.first_line.clone(),
            Repeat::Counted => {
                let expected = format!("case {} of {}", self.number, self.count);
                self.input.expect_line(&expected)?
            }
        };
        let header = match Header::parse(&line, self.problem.input.header) {
            Err(error) if self.number > 1 => return Err(self.under_a_grid(error, &line)),
            parsed => parsed?,
        };
        if header.k() == 0 && self.problem.rules.has_dash() {
            let error = ReadError::new("K is 0, but a move covers at least 1 cell");
            return Err(error.at(header.place_of(HeaderNumber::K)));
        }
        Ok(header)
    }

    fn read_end_points(&mut self) -> Result<EndPoints, ReadError> {
        let line = self.input.expect_line("`r1 c1 r2 c2`")?;
        let follows_grid = self.problem.input.ends == Ends::AfterGrid;
        match EndPoints::parse(&line) {
            Err(error) if follows_grid => Err(self.under_a_grid(error, &line)),
            parsed => parsed,
        }
    }

    /// Adds the likely cause, if the `line` that should be numbers is one more row of cells.
    fn under_a_grid(&self, error: ReadError, line: &Line<'_>) -> ReadError {
        let mut characters = line.words().flat_map(str::chars);
        if characters.all(|character| self.legend.has(character)) {
            error.hint("the grid above has more rows than its header says")
        } else {
            error
        }
    }

    fn read_grid(&mut self, header: &Header) -> Result<Grid, ReadError> {
        let format = GridFormat {
            rows: Some(header.rows()),
            cols: header.cols(),
            header: header.line.place_of_word(0),
            legend: &self.legend,
            quotas: &self.quotas,
        };
        grid::read(self.input, &format)
    }
}

fn quotas(format: &InputFormat) -> Vec<Quota> {
    let mut quotas = Vec::new();
    if let Ends::Marked(count) = format.ends {
        quotas.push(Quota {
            glyph: Glyph::Start,
            count,
        });
        if format.character(Glyph::Goal).is_some() {
            quotas.push(Quota {
                glyph: Glyph::Goal,
                count: 1,
            });
        }
    }
    quotas
}

/// The grid's own marks, with the starts and the goal that the format puts elsewhere.
fn marks(
    format: &InputFormat,
    grid: &Grid,
    header: &Header,
    end_points: Option<&EndPoints>,
) -> Result<Marks, ReadError> {
    let at_header = |error: ReadError| error.at(header.line.place_of_word(0));
    let mut marks = grid.marks();
    if let Some(end_points) = end_points {
        marks.starts.push(end_points.start(&grid.map)?);
        marks.goals.push(end_points.goal(&grid.map)?);
    } else if format.ends == Ends::Corners {
        let (start, goal) = ends::corners(&grid.map).map_err(at_header)?;
        marks.starts.push(start);
        marks.goals.push(goal);
    } else if format.ends == Ends::Regions {
        marks.starts = ends::regions(format.glyphs, grid).map_err(at_header)?;
    }
    Ok(marks)
}
