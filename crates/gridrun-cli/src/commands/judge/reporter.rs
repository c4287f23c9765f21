//! Prints an outcome, and draws its counterexample.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use gridrun_contests::{Case, Problem};
use gridrun_formats::Locale;
use gridrun_judge::report::{self, Exhibit, Extras, Solution};
use gridrun_judge::{Counterexample, Outcome};
use gridrun_questions::{Answer, Detail};
use gridrun_render::{Replay, terminal};

use super::hints::HINTS;
use super::repeat;
use crate::args::{Judge, Resources};
use crate::console;
use crate::failure::Result;
use crate::interrupt;
use crate::pictures::Pictures;

pub struct Reporter<'a> {
    pub arguments: &'a Judge,
    /// The command line as it was typed.
    pub words: &'a [OsString],
    /// The problem, if the engine's answers are the ones that count.
    pub problem: Option<&'static Problem>,
    pub pictures: Option<Pictures>,
    pub resources: Resources,
    pub locale: Locale,
}

impl Reporter<'_> {
    pub fn write(&self, outcome: &Outcome) -> Result<()> {
        let report = if self.arguments.json {
            report::json(outcome, None, &HINTS)
        } else {
            self.text(outcome)?
        };
        console::print(&report)?;
        match (&outcome.failure, self.problem, &self.pictures) {
            (Some(failure), Some(problem), Some(pictures)) => self.draw(failure, problem, pictures),
            (None, _, Some(_)) => {
                console::note(self.locale.pick(
                    "There is no counterexample to draw.",
                    "그릴 반례가 없습니다.",
                ));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn text(&self, outcome: &Outcome) -> Result<String> {
        let answer;
        let exhibit = match (&outcome.failure, self.problem) {
            (Some(failure), _) if !failure.fits_a_screen() => {
                Exhibit::Saved(self.file_with(failure)?.display().to_string())
            }
            (Some(failure), Some(problem)) => {
                let case = &failure.cases[failure.failing_case];
                answer = self.answer(problem, case, Detail::Picture)?;
                let picture = self.plain_picture(case, &answer);
                Exhibit::Printed(Some(Solution {
                    answer: &answer,
                    picture,
                }))
            }
            _ => Exhibit::Printed(None),
        };
        let extras = Extras {
            hints: &HINTS,
            repeat_command: &repeat::command_line(self.words, outcome.seed),
            exhibit,
        };
        Ok(report::text(outcome, &extras, self.locale))
    }

    fn file_with(&self, failure: &Counterexample) -> Result<PathBuf> {
        self.arguments
            .input
            .clone()
            .map_or_else(|| interrupt::deferred(|_| save(failure)), Ok)
    }

    fn answer(&self, problem: &Problem, case: &Case, detail: Detail) -> Result<Answer> {
        let answer = problem.solve(&mut self.resources.searcher(), case, detail)?;
        Ok(problem.for_picture(case, answer))
    }

    /// The report needs none where `--show` follows it.
    fn plain_picture(&self, case: &Case, answer: &Answer) -> Option<String> {
        if self.pictures.as_ref().is_some_and(Pictures::shows) {
            return None;
        }
        let replay = Replay::new(&case.map, answer, "").in_locale(self.locale);
        Some(terminal::plain(&replay))
    }

    fn draw(&self, failure: &Counterexample, problem: &Problem, pictures: &Pictures) -> Result<()> {
        pictures.check_case(failure.cases.len() as u64)?;
        let index = match self.arguments.pictures.case {
            Some(number) => number as usize - 1,
            None => failure.failing_case,
        };
        let case = &failure.cases[index];
        let answer = self.answer(problem, case, pictures.detail())?;
        let title = format!(
            "{}: {}",
            problem.id,
            self.locale.pick("counterexample", "반례")
        );
        pictures.draw(&case.map, &answer, &title, self.locale)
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

pub fn exit_code(verdict: gridrun_judge::Verdict) -> u8 {
    match verdict {
        gridrun_judge::Verdict::Accepted => 0,
        _ => crate::commands::FOUND_FAULT,
    }
}
