//! Holds an input to the contest's own limits and promises, which solving does not.

use gridrun::Searcher;
use gridrun_formats::{Input, Place, ReadError};
use gridrun_questions::Detail;

use crate::{Case, Cases, Problem, Promise};

type Result<T> = std::result::Result<T, ReadError>;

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
    ) -> Result<()> {
        let mut cases = Cases::new(problem, input)?;
        if problem.input.has_many_cases() {
            self.check_range(
                "the count of cases",
                cases.count,
                (1, problem.limits.most_cases),
                cases.first_line.place_of_word(0),
            );
        }
        while let Some(case) = cases.next_case()? {
            self.cases += 1;
            self.check_case(problem, &case, searcher)?;
        }
        Ok(())
    }

    fn check_case(
        &mut self,
        problem: &Problem,
        case: &Case,
        searcher: &mut Searcher,
    ) -> Result<()> {
        let Case {
            map,
            question,
            header,
            ends,
        } = case;
        let limits = &problem.limits;
        let names: Vec<&str> = problem
            .input
            .header
            .iter()
            .map(|kind| kind.name())
            .collect();
        for (index, (number, name)) in header.numbers(&names)?.into_iter().zip(&names).enumerate() {
            let range = match limits.most_k {
                Some(most) if index == 2 => (1, most),
                _ => (*limits.sides.start(), *limits.sides.end()),
            };
            self.check_range(
                &format!("`{name}`"),
                number,
                range,
                header.place_of_word(index),
            );
        }
        for promise in limits.promises {
            match *promise {
                Promise::MostCells(most) => {
                    self.check_range(
                        "the count of cells",
                        (map.rows() * map.cols()) as u64,
                        (1, most),
                        header.place_of_word(0),
                    );
                }
                Promise::DistinctEnds if question.starts() == question.goals() => {
                    let place = ends.as_ref().unwrap_or(header).place_of_word(2);
                    self.breaches.push(
                        ReadError::new("the start and the goal must be different cells").at(place),
                    );
                }
                Promise::DistinctEnds => (),
                Promise::Solvable => {
                    if problem.number(searcher, map, question)?.is_none()
                        && let Some(stuck) = question.answer(searcher, map, Detail::Reason)?.stuck
                    {
                        let cell = question.starts()[stuck.person];
                        let message = format!(
                            "the contest promises a way out, but the person in row {}, column {} of this case has none",
                            cell.row + 1,
                            cell.col + 1
                        );
                        self.breaches
                            .push(ReadError::new(message).at(header.place_of_word(0)));
                    }
                }
            }
        }
        Ok(())
    }

    fn check_range(&mut self, name: &str, number: u64, (least, most): (u64, u64), place: Place) {
        if !(least..=most).contains(&number) {
            let message =
                format!("{name} is {number}, but the contest's limit is {least} to {most}");
            self.breaches.push(ReadError::new(message).at(place));
        }
    }
}
