//! Builds the programs of a blueprint.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridrun_contests::Problem;
use gridrun_formats::{Phrase, Text, text};
use gridrun_judge::report::note_text;
use gridrun_judge::{Contest, CustomProblem, FixedInput, Helper, ResourceLimits, Task};
use rayon::prelude::*;

use super::blueprint::Blueprint;
use super::files;
use super::hints::HINTS;
use super::workshop::Workshop;

/// A helper is held to the problem's limits only loosely: these are there to end one that is broken.
const TIME_FACTOR: u32 = 4;
const EXTRA_TIME: Duration = Duration::from_secs(5);
const EXTRA_MEMORY: u64 = 1 << 30;

const REFERENCE: Phrase = Phrase::new("the reference", "정답 코드");
const GENERATOR: Phrase = Phrase::new("the generator", "생성기");
const VALIDATOR: Phrase = Phrase::new("the validator", "검증기");
const CHECKER: Phrase = Phrase::new("the checker", "체커");

/// A problem that is ready to be judged on.
pub enum BuiltProblem<'a> {
    Contest(&'static Problem, Option<Helper<'a>>),
    Custom(Box<CustomProblem<'a>>),
}

struct Builder<'a> {
    workshop: &'a Workshop<'a>,
    blueprint: &'a Blueprint,
}

impl<'a> BuiltProblem<'a> {
    pub fn new(blueprint: &'a Blueprint, workshop: &'a Workshop<'a>) -> Result<Self, Text> {
        let builder = Builder {
            workshop,
            blueprint,
        };
        match blueprint.contest {
            Some(problem) => {
                let reference = builder
                    .all(REFERENCE, blueprint.reference.as_slice())?
                    .pop();
                Ok(Self::Contest(problem, reference))
            }
            None => Ok(Self::Custom(Box::new(builder.custom_problem()?))),
        }
    }

    pub fn task(&self) -> Task<'_> {
        match self {
            Self::Contest(problem, reference) => Task::Contest(Contest {
                problem,
                reference: reference.as_ref(),
            }),
            Self::Custom(problem) => Task::Custom(problem),
        }
    }
}

impl<'a> Builder<'a> {
    fn custom_problem(&self) -> Result<CustomProblem<'a>, Text> {
        let blueprint = self.blueprint;
        let parts = [
            (REFERENCE, blueprint.reference.as_slice()),
            (GENERATOR, &blueprint.generators),
            (GENERATOR, &blueprint.single_generators),
            (VALIDATOR, blueprint.validator.as_slice()),
            (CHECKER, blueprint.checker.as_slice()),
        ];
        let built: Vec<_> = parts
            .into_par_iter()
            .map(|(part, paths)| self.all(part, paths))
            .collect();
        let mut built = built.into_iter();
        let mut next = || built.next().expect("there is one for each part");
        Ok(CustomProblem {
            reference: next()?
                .pop()
                .expect("a blueprint without a contest has a reference"),
            other_references: self.other_references(),
            generators: next()?,
            single_generators: next()?,
            validator: next()?.pop(),
            checker: next()?.pop(),
            fixed_inputs: self.fixed_inputs()?,
            spacing: blueprint.spacing,
        })
    }

    /// A verdict does not need them, so those that cannot be built here are left out.
    fn other_references(&self) -> Vec<Helper<'a>> {
        let paths = self.blueprint.other_references.par_iter();
        paths
            .filter_map(|path| self.one(REFERENCE, path).ok())
            .collect()
    }

    /// The shortest first.
    fn fixed_inputs(&self) -> Result<Vec<FixedInput>, Text> {
        let mut inputs = Vec::new();
        for path in &self.blueprint.fixed_inputs {
            inputs.push(FixedInput {
                name: files::name_of(path),
                text: files::read_input(path)?,
            });
        }
        if self.blueprint.is_output_only {
            inputs.push(FixedInput {
                name: "outputOnly".to_owned(),
                text: String::new(),
            });
        }
        inputs.sort_by_key(|input| input.text.len());
        Ok(inputs)
    }

    fn all(&self, part: Phrase, paths: &[PathBuf]) -> Result<Vec<Helper<'a>>, Text> {
        paths.iter().map(|path| self.one(part, path)).collect()
    }

    fn one(&self, part: Phrase, path: &Path) -> Result<Helper<'a>, Text> {
        let file = files::name_of(path);
        let name = text!("{part} `{file}`", "{part} `{file}`", part);
        let program = match self
            .workshop
            .build_helper(path, self.blueprint.dialect_of(path))?
        {
            Ok(program) => program,
            Err(note) => {
                let reason = note_text(&note, &HINTS);
                return Err(text!(
                    "{name} does not build\n{reason}",
                    "{name} 빌드 실패\n{reason}",
                    name,
                    reason
                ));
            }
        };
        let usual = program.limits(self.blueprint.limits);
        let limits = ResourceLimits {
            time: usual.time * TIME_FACTOR + EXTRA_TIME,
            memory: usual.memory + EXTRA_MEMORY,
        };
        Ok(Helper {
            name,
            program: Box::new(program),
            limits,
        })
    }
}
