//! Prints an outcome, and draws its counterexample.

use std::io::Write;
use std::path::PathBuf;

use std::ffi::OsString;

use gridrun_contests::Case;
use gridrun_judge::report::{self, Exhibit, Extras, Hints};
use gridrun_judge::{Counterexample, Locale, Outcome, Phrase};
use gridrun_questions::{Answer, Detail};
use gridrun_render::{Replay, terminal};

use super::repeat;
use crate::args::{Judge, Resources};
use crate::console;
use crate::failure::Result;
use crate::pictures::Pictures;

const HINTS: Hints = Hints {
    other_seed: Phrase {
        english: "another --seed tries other cases",
        korean: "--seed를 바꾸면 다른 입력으로 시험합니다",
    },
    more_budget: Phrase {
        english: "--budget gives more",
        korean: "--budget으로 늘릴 수 있습니다",
    },
};

pub struct Reporter<'a> {
    pub arguments: &'a Judge,
    /// The command line as it was typed.
    pub words: &'a [OsString],
    pub pictures: Option<Pictures>,
    pub resources: Resources,
    pub locale: Locale,
}

impl Reporter<'_> {
    pub fn write(&self, outcome: &Outcome) -> Result<()> {
        let Some(failure) = &outcome.failure else {
            return self.print(outcome, None);
        };
        let mut failing_answer = None;
        let exhibit = if self.arguments.json {
            None
        } else if failure.fits_a_screen() {
            let case = &failure.cases[failure.failing_case];
            let answer = failing_answer.insert(self.answer(case)?);
            let picture = self.plain_picture(case, answer);
            Some(Exhibit::Printed { answer, picture })
        } else {
            Some(Exhibit::Saved(save(failure)?.display().to_string()))
        };
        self.print(outcome, exhibit)?;
        self.draw(failure, failing_answer)
    }

    fn print(&self, outcome: &Outcome, exhibit: Option<Exhibit<'_>>) -> Result<()> {
        let text = if self.arguments.json {
            report::json(outcome, &HINTS)
        } else {
            let extras = Extras {
                hints: &HINTS,
                repeat_command: &repeat::command_line(self.words, outcome.seed),
                exhibit,
            };
            report::text(outcome, &extras, self.locale)
        };
        Ok(console::print(&text)?)
    }

    /// In enough detail for the report and for every picture.
    fn answer(&self, case: &Case) -> Result<Answer> {
        let detail = match &self.pictures {
            Some(pictures) => pictures.detail(),
            None => Detail::Picture,
        };
        let mut searcher = self.resources.searcher();
        Ok(case.question.answer(&mut searcher, &case.map, detail)?)
    }

    /// The report needs none where `--show` follows it.
    fn plain_picture(&self, case: &Case, answer: &Answer) -> Option<String> {
        if self.pictures.as_ref().is_some_and(Pictures::shows) {
            return None;
        }
        Some(terminal::plain(&Replay::new(&case.map, answer, "")))
    }

    /// `failing_answer` is that of the failing case, if the report has needed it.
    fn draw(&self, failure: &Counterexample, failing_answer: Option<Answer>) -> Result<()> {
        let Some(pictures) = &self.pictures else {
            return Ok(());
        };
        pictures.check_case(failure.cases.len() as u64)?;
        let index = match self.arguments.pictures.case {
            Some(number) => number as usize - 1,
            None => failure.failing_case,
        };
        let case = &failure.cases[index];
        let answer = match failing_answer {
            Some(answer) if index == failure.failing_case => answer,
            _ => self.answer(case)?,
        };
        let title = format!("{}: counterexample", self.arguments.problem.id);
        pictures.draw(&case.map, &answer, &title)
    }
}

/// Under a new name in the temporary folder, where it overwrites nothing.
fn save(failure: &Counterexample) -> Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("gridrun-counterexample-")
        .suffix(".txt")
        .tempfile()?;
    file.write_all(failure.input.as_bytes())?;
    let (_, path) = file.keep().map_err(|failure| failure.error)?;
    Ok(path)
}
