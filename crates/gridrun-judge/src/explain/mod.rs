//! What probably went wrong. Where the evidence is thin, it says nothing.

mod diagnosis;
mod local_file;
mod presentation;

use std::time::Duration;

use crate::inputs::{Draft, total_cells};
use crate::test::{Mismatch, Test, TestResult};
use crate::tester::{Suite, Tester};
use crate::{Note, Phase, Submission, Termination, Verdict};

/// A failure that would not shrink to this many cells is put down to the input's size.
const MOST_CELLS_FOR_A_RULE: usize = 400;
/// What runtimes say when the stack is full.
const STACK_OVERFLOW: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "call stack size",
    "overflowed its stack",
];

/// `sifted` are the cases on which the submission may be tried further, until the deadline.
pub fn notes<S: Submission>(
    tester: &Tester<'_, S>,
    failure: &TestResult,
    sifted: &[Draft],
    deadline: Duration,
) -> Result<Vec<Note>, S::Error> {
    let TestResult { test, run, .. } = failure;
    let mut notes = termination_notes(failure);
    if let Some(name) = local_file::find(tester, failure)? {
        notes.push(Note::ReadsFile(name.to_owned()));
    } else if keeps_state_between_cases(tester, failure, deadline)? {
        notes.push(Note::LeftOverState);
    } else if total_cells(&test.drafts) > MOST_CELLS_FOR_A_RULE {
        notes.push(Note::OnlyWhenLarge);
    } else if run.termination == Termination::Finished {
        if let Err(Mismatch::Route(reason)) = test.check(&run.stdout) {
            notes.push(Note::BadRoute(reason));
        }
        match presentation::fault(tester.problem, &test.expected, &run.stdout) {
            Some(note) => notes.push(note),
            None => notes.extend(diagnosis::likely_mistake(
                tester, failure, sifted, deadline,
            )?),
        }
    }
    Ok(notes)
}

fn termination_notes(failure: &TestResult) -> Vec<Note> {
    let mut notes = Vec::new();
    match &failure.run.termination {
        Termination::OutputLimit => notes.push(Note::EndlessOutput),
        Termination::Crashed(status) if failure.verdict == Verdict::RuntimeError => {
            notes.push(Note::Crashed {
                status: status.clone(),
                stderr: failure.run.stderr.clone(),
            });
            if failure.run.stderr_mentions(&STACK_OVERFLOW) {
                notes.push(Note::DeepRecursion);
            }
        }
        _ => (),
    }
    notes
}

/// Whether the input has several cases, each of which passes alone.
fn keeps_state_between_cases<S: Submission>(
    tester: &Tester<'_, S>,
    failure: &TestResult,
    deadline: Duration,
) -> Result<bool, S::Error> {
    let drafts = &failure.test.drafts;
    // Many cases take longer than one, with nothing left over.
    if drafts.len() == 1 || failure.verdict == Verdict::TimeLimit {
        return Ok(false);
    }
    let findings = tester.find_first_failure(&Suite {
        phase: Phase::Shrinking,
        indices: 0..drafts.len(),
        make_test: &|index| Test::of_draft(tester.problem, &drafts[index]),
        deadline,
    })?;
    Ok(findings.others == drafts.len())
}
