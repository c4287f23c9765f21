//! What probably went wrong. Where the evidence is thin, it says nothing.

use std::time::Instant;

use gridrun::Searcher;
use gridrun_contests::{Problem, Wording};

use crate::inputs::Draft;
use crate::mistakes::{self, Mistake};
use crate::outcome::Result;
use crate::process::End;
use crate::trial::{Court, Test, Trial, lines};
use crate::{Note, Verdict};

/// A wrong rule is named only if the program matches it on this many inputs, some of which it
/// gets wrong, and differs on none.
const PROBES: usize = 24;
const WRONG_PROBES: usize = 3;
const NO_SUCH_FILE: [&str; 3] = ["NotFound", "No such file", "ENOENT"];
const LARGE: usize = 400;
const STACK_OVERFLOW: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "call stack size",
    "overflowed its stack",
];

pub fn notes(
    court: Court<'_>,
    trial: &Trial,
    sifted: &[Draft],
    deadline: Instant,
) -> Result<Vec<Note>> {
    let (problem, Trial { test, run, verdict }, mut notes) =
        (court.options.problem, trial, Vec::new());
    match run.end {
        End::Output => notes.push(Note::EndlessOutput),
        End::Exited(status) if *verdict == Verdict::RuntimeError => {
            notes.push(Note::Crashed(status.to_string(), run.stderr.clone()));
            notes.extend(
                STACK_OVERFLOW
                    .iter()
                    .any(|sign| run.stderr.contains(sign))
                    .then_some(Note::DeepRecursion),
            );
        }
        _ => (),
    }
    if let Some(name) = local_file(court, trial)? {
        notes.push(Note::ReadsFile(name));
    } else if test.drafts.len() > 1
        && *verdict != Verdict::TimeLimit
        && passes_case_by_case(court, test, deadline)?
    {
        notes.push(Note::LeftOverState);
    } else if test.cells() > LARGE {
        notes.push(Note::OnlyWhenLarge);
    } else if *verdict == Verdict::WrongAnswer && run.end != End::Output {
        notes.extend(
            test.check(problem, &run.stdout)
                .err()
                .flatten()
                .map(Note::BadRoute),
        );
        notes.extend(match form_fault(problem, test, &run.stdout) {
            Some(fault) => Some(fault),
            None => likely_mistake(court, trial, sifted, deadline)?,
        });
    }
    Ok(notes)
}

/// A file that the source names, if the program misses it or behaves otherwise once it is there.
fn local_file(court: Court<'_>, trial: &Trial) -> Result<Option<String>> {
    // One that writes to a file too prints nothing, with its input or without.
    let is_silent = !court.program.has_guard
        && trial.verdict == Verdict::WrongAnswer
        && trial.run.stdout.is_empty();
    for name in &court.program.named_files {
        let base = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let is_local = name.strip_prefix("./").unwrap_or(name) == base;

        let is_missed = trial.run.stderr.contains(base)
            && NO_SUCH_FILE
                .iter()
                .any(|sign| trial.run.stderr.contains(sign));
        let is_read = || -> Result<bool> {
            let Some(test) = Test::new(court.options.problem, trial.test.drafts.clone()) else {
                return Ok(false);
            };
            let with_file = court.hear_unless(test, Some(base), &|| false)?;
            Ok(with_file.verdict != trial.verdict)
        };
        if is_missed || is_silent || (is_local && is_read()?) {
            return Ok(Some(name.clone()));
        }
    }
    Ok(None)
}

fn passes_case_by_case(court: Court<'_>, test: &Test, deadline: Instant) -> Result<bool> {
    let alone = |index: usize| Test::new(court.options.problem, vec![test.drafts[index].clone()]);
    let (passed, _) = court.first(
        crate::Stage::Shrinking,
        test.drafts.len(),
        deadline,
        alone,
        |verdict| verdict != Verdict::Accepted,
    )?;
    Ok(passed == test.drafts.len())
}

/// A fault in how the answer is printed, and not in the answer.
fn form_fault(problem: &'static Problem, test: &Test, output: &str) -> Option<Note> {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '-';
    let words = |text: &'_ str| {
        text.split(is_separator)
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let (expected, actual) = (words(&test.expected), words(output));
    if lines(output).count() > 0
        && actual
            .windows(expected.len())
            .any(|window| window == expected)
    {
        return Some(Note::ExtraText);
    }
    let is_an_answer = actual
        .first()
        .is_some_and(|word| word == "YES" || word.parse::<u32>().is_ok_and(|number| number > 0));
    (expected == [problem.output.no_way] && !is_an_answer)
        .then_some(Note::NoWayWord(problem.output.no_way))
}

/// What a program's output says, in the terms of a model; `None` if it is no answer at all.
fn printed_answer(problem: &Problem, output: &str) -> Option<Option<i64>> {
    match output.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if word == problem.output.no_way => Some(None),
        // A table's "infinity", where the problem has no word for no way.
        [word] => word
            .parse()
            .ok()
            .map(|number| Some(number).filter(|&number| number < 1000)),
        ["YES", ..] if problem.output.wording == Wording::YesAndSteps => Some(Some(0)),
        _ => None,
    }
}

fn likely_mistake(
    court: Court<'_>,
    trial: &Trial,
    sifted: &[Draft],
    deadline: Instant,
) -> Result<Option<Note>> {
    let (problem, searcher) = (court.options.problem, &mut Searcher::new());
    // Routes of several lengths are right there, so only yes and no can be compared.
    let gist = |answer: Option<i64>| {
        if problem.output.wording == Wording::YesAndSteps {
            answer.map(|_| 0)
        } else {
            answer
        }
    };
    let model = |(mistake, order): (&Mistake, usize), draft: &Draft| {
        gist(mistake.answer(problem, draft, order))
    };
    let mut suspects: Vec<(&'static Mistake, usize)> = mistakes::of(problem)
        .flat_map(|mistake| (0..mistake.orders()).map(move |order| (mistake, order)))
        .collect();
    let mut unused: Vec<(&Draft, Option<i64>)> = sifted
        .iter()
        .map(|draft| (draft, gist(draft.answer(problem, searcher))))
        .collect();
    unused.retain(|probe| *probe.0 != trial.test.drafts[0]);
    let (mut draft, mut output, mut probes, mut wrong) =
        (&trial.test.drafts[0], trial.run.stdout.clone(), 0, 0);
    loop {
        let answer = printed_answer(problem, &output);
        suspects.retain(|&suspect| Some(model(suspect, draft)) == answer);
        probes += 1;
        wrong += usize::from(answer != Some(gist(draft.answer(problem, searcher))));
        let Some(&first) = suspects.first() else {
            return Ok(None);
        };
        if probes == PROBES || unused.is_empty() || Instant::now() >= deadline {
            let is_clear = wrong >= WRONG_PROBES
                && probes >= PROBES / 3
                && suspects.iter().all(|other| other.0 == first.0);
            return Ok(is_clear.then_some(Note::Likely(first.0, probes)));
        }
        // Best is a case that tells two suspects apart; then one that shows the mistake; then any.
        let worth = |&(draft, right): &(&Draft, Option<i64>)| {
            let divides = suspects
                .iter()
                .any(|&other| other.0 != first.0 && model(other, draft) != model(first, draft));
            (
                divides,
                probes % 2 == 1 && model(first, draft) != right,
                draft.cells.len() * 7 % 11,
            )
        };
        let best = (0..unused.len())
            .max_by_key(|&index| worth(&unused[index]))
            .unwrap_or(0);
        draft = unused.swap_remove(best).0;
        let Some(test) = Test::new(problem, vec![draft.clone()]) else {
            return Ok(None);
        };
        output = court.hear(test)?.run.stdout;
    }
}
