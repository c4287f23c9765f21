//! `gridrun judge`, which joins the launcher to the judge.

mod blueprint;
mod described;
mod error;
mod examiner;
mod files;
mod folder;
mod helpers;
mod hints;
mod repeat;
mod reporter;
mod table;
mod workshop;

use std::ffi::OsString;
use std::path::Path;

use gridrun_contests::validate;
use gridrun_formats::{Input, Locale, text};

use crate::args::{Judge, Resources};
use crate::failure::{Failure, Result};
use crate::input_file::InputFile;
use crate::interrupt;
use crate::pictures::Pictures;
use blueprint::Blueprint;
use examiner::Examiner;
use helpers::BuiltProblem;
use reporter::{Reporter, exit_code};
use workshop::Workshop;

pub fn run(
    arguments: &Judge,
    words: &[OsString],
    resources: Resources,
    locale: Locale,
) -> Result<u8> {
    let pictures = Pictures::prepare(&arguments.pictures, arguments.json)?;
    let blueprint = described::blueprint(arguments)?;
    let saved_input = arguments
        .input
        .as_deref()
        .map(|path| read_saved_input(path, &blueprint, resources))
        .transpose()?;
    let setting = Setting {
        arguments,
        blueprint: &blueprint,
        saved_input: saved_input.as_deref(),
        locale,
    };

    let source = match &arguments.sources[..] {
        [] => None,
        [source] if !source.is_dir() => Some(source),
        _ if pictures.is_some() => {
            return Err(Failure::new(text!(
                "--show and --render draw the counterexample of one source, not of several",
                "--show와 --render는 소스를 하나만 줄 때 쓸 수 있습니다"
            )));
        }
        paths => {
            let sources = table::sources_in(paths, locale)?;
            return setting.with_examiner(|examiner, must_stop| {
                table::judge_all(examiner, &sources, must_stop)
            });
        }
    };
    let outcome = setting.with_examiner(|examiner, _| {
        let built = match source {
            Some(source) => examiner.build(source).map_err(Failure::new)?,
            None => Ok(examiner.workshop.command(&arguments.command)),
        };
        examiner.judge(built).map_err(Failure::new)
    })?;

    let reporter = Reporter {
        arguments,
        words,
        // A reference may answer another question than the engine would draw.
        problem: blueprint.contest.filter(|_| blueprint.reference.is_none()),
        pictures,
        resources,
        locale,
    };
    reporter.write(&outcome)?;
    Ok(exit_code(outcome.verdict))
}

/// All that is known before any program is built.
struct Setting<'a> {
    arguments: &'a Judge,
    blueprint: &'a Blueprint,
    saved_input: Option<&'a str>,
    locale: Locale,
}

impl Setting<'_> {
    /// Every process and temporary file is gone when this returns, also after Ctrl-C.
    fn with_examiner<T>(
        &self,
        work: impl FnOnce(&Examiner<'_>, &dyn Fn() -> bool) -> Result<T>,
    ) -> Result<T> {
        interrupt::deferred(|must_stop| {
            let workshop = Workshop::new(must_stop).map_err(Failure::new)?;
            let problem = BuiltProblem::new(self.blueprint, &workshop).map_err(Failure::new)?;
            let examiner = Examiner {
                arguments: self.arguments,
                blueprint: self.blueprint,
                workshop: &workshop,
                task: problem.task(),
                saved_input: self.saved_input,
                locale: self.locale,
            };
            work(&examiner, must_stop)
        })
    }
}

/// A program is never blamed for an input that its contest would not give it.
fn read_saved_input(path: &Path, blueprint: &Blueprint, resources: Resources) -> Result<String> {
    let text = files::read_input(path).map_err(Failure::new)?;
    if let Some(problem) = blueprint.contest {
        let file = InputFile { path: Some(path) };
        let mut input = Input::from_bytes(text.as_bytes()).map_err(|error| file.blame(error))?;
        let validation = validate(problem, &mut input, &mut resources.searcher());
        if let Some(breach) = validation.breaches.into_iter().next() {
            return Err(file.blame(breach));
        }
    }
    Ok(text)
}
