use gridrun_contests::{Validation, validate};
use gridrun_formats::{Locale, counted, text};

use super::solve::read_through;
use crate::args::{Resources, Validate};
use crate::console;
use crate::failure::{FOUND_FAULT, Result};
use crate::input_file::InputFile;

pub fn run(options: &Validate, resources: Resources, locale: Locale) -> Result<u8> {
    let problem = options.problem.find()?;
    let id = problem.id;
    let file = InputFile::new(options.file.as_deref());
    let mut input = file.open_until_complete(locale, |input| read_through(Some(problem), input))?;
    let Validation { cases, breaches } = validate(problem, &mut input, &mut resources.searcher());
    if breaches.is_empty() {
        let in_english = counted(cases as usize, "case");
        let verdict = text!(
            "valid: {in_english} of {id}\n",
            "올바른 입력: {id}의 케이스 {cases}개\n"
        );
        console::print(verdict.in_locale(locale))?;
        return Ok(0);
    }
    let count = breaches.len();
    let faults = counted(count, "fault");
    for breach in breaches {
        console::error(&file.report(breach), locale);
    }
    let verdict = text!(
        "invalid: {faults} for {id}\n",
        "잘못된 입력: {id}의 조건에 어긋난 곳 {count}개\n"
    );
    console::print(verdict.in_locale(locale))?;
    Ok(FOUND_FAULT)
}
