//! What a contest expects to see printed.

use gridrun::{Cell, Error, Searcher, check};

use super::{Asks, Case, Problem};
use crate::{Question, Solution};

const LETTERS: [(char, i64, i64); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

impl Problem {
    /// The contest's number for a solved case.
    pub fn number(&self, solution: &Solution) -> Option<u64> {
        solution.count.map(|count| match self.asks {
            Asks::StepsOut => count - 1,
            Asks::Cells => count + 1,
            Asks::Doors => solution.doors.len() as u64,
            _ => count,
        })
    }

    /// The contest's output for a solved case, with its line end.
    pub fn output(&self, solution: &Solution) -> String {
        match (self.number(solution), self.asks) {
            (None, _) => format!("{}\n", self.no_way),
            (Some(steps), Asks::StepsOut) => {
                let letter = |ends: &[Cell]| {
                    let step = (ends[1].row - ends[0].row, ends[1].col - ends[0].col);
                    LETTERS
                        .iter()
                        .find(|letter| (letter.1, letter.2) == step)
                        .map(|letter| letter.0)
                };
                let letters: String = solution.routes[0]
                    .windows(2)
                    .take(steps as usize)
                    .filter_map(letter)
                    .collect();
                format!("YES\n{steps}\n{letters}\n")
            }
            (Some(number), _) => format!("{number}\n"),
        }
    }

    /// The contest's output for a case. It finds a route only if the output holds one.
    pub fn answer(&self, searcher: &mut Searcher, case: &Case) -> Result<String, Error> {
        let Case { map, question, .. } = case;
        Ok(match self.asks {
            Asks::StepsOut => self.output(&question.solve(searcher, map)?),
            // One person's rescue counts the same doors, and does not go on to count moves.
            Asks::Doors => {
                let doors = Question {
                    is_rescue: true,
                    ..question.clone()
                }
                .count(searcher, map)?;
                format!(
                    "{}\n",
                    doors.map_or(self.no_way.to_owned(), |doors| doors.to_string())
                )
            }
            _ => self.output(&Solution {
                count: question.count(searcher, map)?,
                ..Solution::default()
            }),
        })
    }
}

impl Case {
    /// For [`Asks::StepsOut`]: why a program's `count` and `letters` are not a right way out.
    pub fn check_steps(&self, count: &str, letters: &str) -> Result<(), String> {
        if count.parse() != Ok(letters.len()) {
            return Err(format!(
                "the count is `{count}`, but there are {} letters",
                letters.len()
            ));
        }
        if letters.len() > self.map.rows() * self.map.cols() {
            return Err("the route has more steps than the grid has cells".to_owned());
        }
        let mut cells = self.question.starts.clone();
        let beside = |cell: Cell, letter: &(char, i64, i64)| {
            Cell::new(cell.row + letter.1, cell.col + letter.2)
        };
        for character in letters.chars() {
            let letter = LETTERS.iter().find(|letter| letter.0 == character);
            cells.push(beside(
                cells[cells.len() - 1],
                letter.ok_or_else(|| format!("`{character}` is not one of UDLR"))?,
            ));
        }
        let last = cells[cells.len() - 1];
        let mut exits = LETTERS.iter().map(|letter| beside(last, letter));
        cells.push(
            exits
                .find(|&cell| self.map.get(cell).is_none())
                .ok_or("the route does not end on the border")?,
        );
        check::route(&self.map, &self.question.query(), &cells)
            .map(drop)
            .map_err(|violation| match violation.rule {
                check::Rule::StopsAtGoal => format!("step {} leaves the grid", violation.step - 1),
                rule => format!("step {} breaks the rule that {rule}", violation.step),
            })
    }
}
