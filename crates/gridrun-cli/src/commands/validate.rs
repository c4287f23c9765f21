use gridrun_contests::{Validation, validate};
use gridrun_formats::counted;

use super::solve::read_through;
use crate::args::{Resources, Validate};
use crate::console;
use crate::failure::Result;
use crate::input_file::InputFile;

pub fn run(options: &Validate, resources: Resources) -> Result<u8> {
    let problem = options.problem;
    let file = InputFile::new(options.file.as_deref());
    let mut input = file.open_until_complete(|input| read_through(Some(problem), input))?;
    let Validation { cases, breaches } = validate(problem, &mut input, &mut resources.searcher());
    if breaches.is_empty() {
        let cases = counted(cases as usize, "case");
        console::print(&format!("valid: {cases} of {}\n", problem.id))?;
        return Ok(0);
    }
    let faults = counted(breaches.len(), "fault");
    for breach in breaches {
        console::error(&file.report(breach));
    }
    // The verdict is in the exit code, so a closed pipe must not change it.
    let _ = console::print(&format!("invalid: {faults} for {}\n", problem.id));
    Ok(super::FOUND_FAULT)
}
