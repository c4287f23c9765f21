//! Whether the letters that a program prints are a route.

use gridrun::Cell;
use gridrun::check::{self, Rule};
use gridrun_formats::{Text, text};
use gridrun_questions::Question;

use crate::Case;
use crate::steps::{STEPS, moved, neighbours};

impl Case {
    /// Checks that a program's `count` and `letters` lead safely from the start to the goal, or to
    /// the border. The error is a clause that says why not, in which steps count from 1.
    pub fn check_steps(&self, count: &str, letters: &str) -> Result<(), Text> {
        let Question::Route(query) = &self.question else {
            unreachable!("only a runner's answer is printed as steps");
        };
        let mut cells = self.cells_along(letters)?;
        let length = letters.len();
        if count.parse() != Ok(length) {
            return Err(text!(
                "the count is `{count}`, but there are {length} letters",
                "길이는 `{count}`인데 글자는 {length}개입니다"
            ));
        }
        if query.get_outside() {
            // The contest's route stops on the border, and the engine's goes one step farther.
            let exit = neighbours(cells[length]).find(|&cell| self.map.get(cell).is_none());
            cells.push(exit.ok_or_else(|| {
                text!(
                    "the route does not end on the border",
                    "가장자리에서 끝나지 않습니다"
                )
            })?);
        }
        check::route(&self.map, query, &cells)
            .map_err(|violation| breach(violation.rule, violation.step))?;
        Ok(())
    }

    /// The start, and the cell after each step.
    fn cells_along(&self, letters: &str) -> Result<Vec<Cell>, Text> {
        let mut cell = self.question.starts()[0];
        let mut cells = vec![cell];
        for letter in letters.chars() {
            let step = cells.len();
            let Some(&(_, by)) = STEPS.iter().find(|(known, _)| *known == letter) else {
                return Err(text!(
                    "`{letter}` is not one of UDLR",
                    "`{letter}` 문자는 UDLR 중 하나가 아닙니다"
                ));
            };
            cell = moved(cell, by);
            if self.map.get(cell).is_none() {
                return Err(text!(
                    "step {step} leaves the grid",
                    "{step}번째 이동이 격자를 벗어납니다"
                ));
            }
            if step > self.map.rows() * self.map.cols() {
                return Err(text!(
                    "the route has more steps than the grid has cells",
                    "이동 횟수가 칸 수보다 많습니다"
                ));
            }
            cells.push(cell);
        }
        Ok(cells)
    }
}

fn breach(rule: Rule, step: usize) -> Text {
    match rule {
        Rule::NoWall => text!(
            "step {step} enters a wall",
            "{step}번째 이동이 벽으로 들어갑니다"
        ),
        Rule::StaysDry => text!(
            "step {step} enters a cell that a monster can reach by then",
            "{step}번째 이동에서 몬스터에게 잡힐 수 있습니다"
        ),
        // Single steps on the grid can break no other rule but by ending in the wrong place.
        _ => text!(
            "the route does not end at the goal",
            "도착점에서 끝나지 않습니다"
        ),
    }
}
