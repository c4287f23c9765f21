//! `gridrun judge`, which joins the launcher to the judge.

mod error;
mod launch;
mod repeat;
mod reporter;
mod submission;

use std::ffi::OsString;

use gridrun_judge::{Locale, Verdict};

use crate::args::{Judge, Resources};
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::pictures::Pictures;
use reporter::Reporter;

pub fn run(arguments: &Judge, words: &[OsString], resources: Resources) -> Result<u8> {
    let pictures = Pictures::prepare(&arguments.pictures, arguments.json)?;
    let locale = arguments.lang.unwrap_or_else(system_locale);
    let outcome = interrupt::deferred(|must_stop| launch::judge(arguments, locale, must_stop))
        .map_err(|error| Failure::new(error.message(locale)))?;

    let reporter = Reporter {
        arguments,
        words,
        pictures,
        resources,
        locale,
    };
    match reporter.write(&outcome) {
        // The verdict is in the exit code, so a closed pipe must not change it.
        Ok(()) | Err(Failure::PipeClosed) => Ok(exit_code(outcome.verdict)),
        Err(failure) => Err(failure),
    }
}

fn exit_code(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Accepted => 0,
        _ => super::FOUND_FAULT,
    }
}

fn system_locale() -> Locale {
    for variable in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(name) = std::env::var(variable)
            && !name.is_empty()
        {
            return Locale::from_name(&name);
        }
    }
    Locale::from_name(&sys_locale::get_locale().unwrap_or_default())
}
