//! What a contest expects to see printed.

use gridrun_questions::{Answer, Detail};

use crate::steps;

/// The output for one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputFormat {
    /// What the contest's number counts.
    pub measure: Measure,
    /// What is printed where there is a way.
    pub wording: Wording,
    /// What is printed where there is none.
    pub no_way: &'static str,
}

/// What a contest's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The route's moves.
    Moves,
    /// The moves of a route to the outside, without the last, which leaves the map.
    MovesToBorder,
    /// The route's cells, with both of its ends.
    Cells,
    /// The doors that are opened.
    Doors,
}

/// How a contest's number is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// Alone on a line.
    Number,
    /// `YES`, the number, and that many steps in the letters `UDLR`, on three lines.
    YesAndSteps,
}

impl OutputFormat {
    /// How much of an answer [`Self::text`] needs.
    pub(crate) fn detail(&self) -> Detail {
        match self.wording {
            Wording::Number => Detail::Number,
            Wording::YesAndSteps => Detail::Routes,
        }
    }

    /// The contest's number, for an answer from [`Problem::solve`](crate::Problem::solve).
    pub fn number(&self, answer: &Answer) -> Option<u64> {
        let count = answer.count?;
        Some(match self.measure {
            Measure::Moves => count,
            Measure::MovesToBorder => count - 1,
            Measure::Cells => count + 1,
            Measure::Doors if answer.question.is_rescue() => count,
            Measure::Doors => answer.doors.len() as u64,
        })
    }

    /// The contest's output with its line end, for an answer from
    /// [`Problem::solve`](crate::Problem::solve).
    pub fn text(&self, answer: &Answer) -> String {
        let Some(number) = self.number(answer) else {
            return format!("{}\n", self.no_way);
        };
        match self.wording {
            Wording::Number => format!("{number}\n"),
            Wording::YesAndSteps => {
                let cells = &answer.routes[0][..=number as usize];
                format!("YES\n{number}\n{}\n", steps::letters(cells))
            }
        }
    }
}
