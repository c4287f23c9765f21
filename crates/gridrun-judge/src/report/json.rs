//! The report for programs. They rely on these keys, so none is ever renamed or removed.

use serde::Serialize;

use super::{Hints, notes};
use crate::{Locale, Outcome, Verdict};

#[derive(Serialize)]
struct OutcomeReport<'a> {
    verdict: Verdict,
    cases: usize,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<FailureReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FailureReport<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
}

/// One object, with its line end. Its notes are always in English.
pub fn json(outcome: &Outcome, hints: &Hints) -> String {
    let failure = outcome.failure.as_ref().map(|failure| FailureReport {
        input: &failure.input,
        expected: &failure.expected,
        actual: &failure.actual,
    });
    let in_english = |note| notes::text(note, hints, Locale::English);
    gridrun_questions::json::line(&OutcomeReport {
        verdict: outcome.verdict,
        cases: outcome.tests_run,
        seed: outcome.seed,
        failure,
        mistake: outcome.mistake().map(|mistake| mistake.name),
        notes: outcome.notes.iter().map(in_english).collect(),
    })
}
