//! Holds an input to the contest's own limits and promises, which solving does not.

use std::ops::RangeInclusive;

use gridrun::{Cell, Searcher};
use gridrun_formats::{Input, Place, ReadError};
use gridrun_questions::Question;

use crate::header::Header;
use crate::{Case, Cases, HeaderNumber, Limits, Problem, Promise};

/// What [`validate`] found.
#[derive(Debug, Default)]
pub struct Validation {
    /// The cases that could be read.
    pub cases: u64,
    /// Each breach, in order. One that stops the reading comes last.
    pub breaches: Vec<ReadError>,
}

/// Checks every case of the input.
pub fn validate(
    problem: &'static Problem,
    input: &mut Input<'_>,
    searcher: &mut Searcher,
) -> Validation {
    let mut validation = Validation::default();
    if let Err(error) = validation.check_all(problem, input, searcher) {
        validation.breaches.push(error);
    }
    validation
}

impl Validation {
    fn check_all(
        &mut self,
        problem: &'static Problem,
        input: &mut Input<'_>,
        searcher: &mut Searcher,
    ) -> Result<(), ReadError> {
        let limits = &problem.limits;
        let mut cases = Cases::new(problem, input)?;
        self.check_range(
            "the count of cases",
            cases.count,
            1..=limits.most_cases,
            cases.first_line.place_of_word(0),
        );
        while let Some(case) = cases.next_case()? {
            self.cases += 1;
            self.check_header(&case.header, limits);
            for &promise in limits.promises {
                self.check_promise(promise, &case, searcher)?;
            }
        }
        Ok(())
    }

    fn check_header(&mut self, header: &Header, limits: &Limits) {
        for &(number, value) in &header.numbers {
            let range = match number {
                HeaderNumber::Rows | HeaderNumber::Cols => limits.sides.clone(),
                HeaderNumber::K => 1..=limits.most_k.unwrap_or(u64::MAX),
            };
            let name = format!("`{}`", number.name());
            self.check_range(&name, value, range, header.place_of(number));
        }
    }

    fn check_promise(
        &mut self,
        promise: Promise,
        case: &Case,
        searcher: &mut Searcher,
    ) -> Result<(), ReadError> {
        let at_header = case.header.line.place_of_word(0);
        match promise {
            Promise::MostCells(most) => {
                let cells = (case.map.rows() * case.map.cols()) as u64;
                self.check_range("the count of cells", cells, 1..=most, at_header);
            }
            Promise::DistinctEnds => {
                if case.question.starts() == case.question.goals() {
                    let place = match &case.end_points {
                        Some(end_points) => end_points.place_of_goal(),
                        None => at_header,
                    };
                    self.add_breach("the start and the goal must be different cells", place);
                }
            }
            Promise::Solvable => {
                if let Some(cell) = stuck_person(case, searcher)? {
                    let message = format!(
                        "the contest promises a way out, but the person in row {}, column {} of this case has none",
                        cell.row + 1,
                        cell.col + 1
                    );
                    self.add_breach(&message, at_header);
                }
            }
        }
        Ok(())
    }

    fn check_range(&mut self, name: &str, value: u64, range: RangeInclusive<u64>, place: Place) {
        if !range.contains(&value) {
            let (least, most) = range.into_inner();
            let message =
                format!("{name} is {value}, but the contest's limit is {least} to {most}");
            self.add_breach(&message, place);
        }
    }

    fn add_breach(&mut self, message: &str, place: Place) {
        self.breaches.push(ReadError::new(message).at(place));
    }
}

/// The start of someone who has no way. That is cheaper to learn than the case's answer.
fn stuck_person(case: &Case, searcher: &mut Searcher) -> Result<Option<Cell>, gridrun::Error> {
    let starts = case.question.starts();
    Ok(match &case.question {
        Question::Route(query) => searcher.why_no_route(&case.map, query)?.map(|_| starts[0]),
        Question::Rescue(query) => {
            let stuck = searcher.why_no_rescue(&case.map, query)?;
            stuck.map(|(person, _)| starts[person])
        }
    })
}
