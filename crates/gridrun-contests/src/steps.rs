//! A route as letters, one for each step.

use gridrun::Cell;
use gridrun::check::{self, Rule};
use gridrun_questions::Question;

use crate::Case;

/// Each letter, and the rows and columns by which it moves.
const STEPS: [(char, (i64, i64)); 4] =
    [('U', (-1, 0)), ('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1))];

/// Why a program's steps are not a right way out. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum StepsError {
    #[error("the count is `{count}`, but there are {letters} letters")]
    WrongCount { count: String, letters: usize },
    #[error("the route has more steps than the grid has cells")]
    TooMany,
    #[error("`{0}` is not one of UDLR")]
    UnknownLetter(char),
    #[error("the route does not end on the border")]
    EndsInside,
    #[error("step {step} leaves the grid")]
    LeavesGrid { step: usize },
    #[error("step {step} breaks the rule that {rule}")]
    BreaksRule { step: usize, rule: Rule },
    #[error("a rescue's answer is not one route")]
    NotOneRoute,
}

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

fn moved(cell: Cell, (down, across): (i64, i64)) -> Cell {
    Cell::new(cell.row + down, cell.col + across)
}

impl Case {
    /// Checks that a program's `count` and `letters` lead safely from the start to the border.
    pub fn check_steps(&self, count: &str, letters: &str) -> Result<(), StepsError> {
        let Question::Route(query) = &self.question else {
            return Err(StepsError::NotOneRoute);
        };
        if count.parse() != Ok(letters.len()) {
            return Err(StepsError::WrongCount {
                count: count.to_owned(),
                letters: letters.len(),
            });
        }
        if letters.len() > self.map.rows() * self.map.cols() {
            return Err(StepsError::TooMany);
        }
        let mut cell = query.get_starts()[0];
        let mut cells = vec![cell];
        for letter in letters.chars() {
            let Some(&(_, by)) = STEPS.iter().find(|(known, _)| *known == letter) else {
                return Err(StepsError::UnknownLetter(letter));
            };
            cell = moved(cell, by);
            cells.push(cell);
        }
        // The contest's route stops on the border, and the engine's goes one step farther.
        let exit = neighbours(cell).find(|&neighbour| self.map.get(neighbour).is_none());
        cells.push(exit.ok_or(StepsError::EndsInside)?);
        let Err(violation) = check::route(&self.map, query, &cells) else {
            return Ok(());
        };
        let step = violation.step;
        Err(match violation.rule {
            // The route went on from the outside, so it was the step before that left the grid.
            Rule::StopsAtGoal => StepsError::LeavesGrid { step: step - 1 },
            rule => StepsError::BreaksRule { step, rule },
        })
    }
}
