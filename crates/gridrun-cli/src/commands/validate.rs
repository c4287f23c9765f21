use std::process::ExitCode;

use gridrun_contests::{Validation, validate};

use super::solve::read_through;
use crate::args::{Resources, Validate};
use crate::console;
use crate::failure::Result;
use crate::source::Source;

pub fn run(options: &Validate, resources: Resources) -> Result<ExitCode> {
    let (source, problem) = (Source::new(options.file.as_deref()), options.problem);
    let mut input = source.open_until_complete(resources.threads(), |input| {
        read_through(Some(problem), input)
    })?;
    let Validation { cases, breaches } = validate(problem, &mut input, &mut resources.searcher());
    if breaches.is_empty() {
        console::print(&format!(
            "valid: {} of {}\n",
            gridrun_formats::counted(cases as usize, "case"),
            problem.id
        ))?;
        return Ok(ExitCode::SUCCESS);
    }
    breaches
        .iter()
        .for_each(|breach| console::error(&breach.report(&source.name())));
    // The verdict is in the exit code, so a closed pipe must not change it.
    let _ = console::print(&format!(
        "invalid: {} for {}\n",
        gridrun_formats::counted(breaches.len(), "fault"),
        problem.id
    ));
    Ok(ExitCode::FAILURE)
}
