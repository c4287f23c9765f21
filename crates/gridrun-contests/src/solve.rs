//! From a case to its answer, with no search that the result does not need.

use gridrun::{Error, Map, RescueQuery, Searcher};
use gridrun_questions::json::{self, Ways};
use gridrun_questions::{Answer, Detail, Question};
use serde::Serialize;

use crate::{Case, Measure, Problem};

/// One case as JSON. Programs rely on these keys, so none is ever renamed or removed.
#[derive(Serialize)]
struct CaseReport<'a> {
    problem: &'static str,
    case: u64,
    answer: Option<u64>,
    #[serde(flatten)]
    ways: Ways<'a>,
}

impl Problem {
    /// Answers a case in `detail`, or in more if the contest's output needs it.
    pub fn solve(
        &self,
        searcher: &mut Searcher,
        case: &Case,
        detail: Detail,
    ) -> Result<Answer, Error> {
        let detail = detail.max(self.output.detail());
        self.ask(searcher, &case.map, &case.question, detail)
    }

    /// The contest's output for a case, with its line end.
    pub fn expected_output(&self, searcher: &mut Searcher, case: &Case) -> Result<String, Error> {
        let answer = self.solve(searcher, case, Detail::Number)?;
        Ok(self.output.text(&answer))
    }

    /// The contest's number alone, for a question of this problem's rules. `None` if there is no way.
    pub fn number(
        &self,
        searcher: &mut Searcher,
        map: &Map,
        question: &Question,
    ) -> Result<Option<u64>, Error> {
        let answer = self.ask(searcher, map, question, Detail::Number)?;
        Ok(self.output.number(&answer))
    }

    /// One line of JSON, for an answer with [`Detail::Routes`]. Cases count from 1.
    pub fn json_line(&self, case: u64, answer: &Answer) -> String {
        json::line(&CaseReport {
            problem: self.id,
            case,
            answer: self.output.number(answer),
            ways: Ways::of(answer),
        })
    }

    fn ask(
        &self,
        searcher: &mut Searcher,
        map: &Map,
        question: &Question,
        detail: Detail,
    ) -> Result<Answer, Error> {
        let wants_only_doors = detail == Detail::Number && self.output.measure == Measure::Doors;
        match question {
            // One person's rescue counts the same doors, and does not go on to count moves.
            Question::Route(query) if wants_only_doors => {
                let alone = RescueQuery::new(query.get_starts()).goals(query.get_goals());
                Question::Rescue(alone).answer(searcher, map, detail)
            }
            _ => question.answer(searcher, map, detail),
        }
    }
}
