//! The whole run: build, look for a failure, shrink it, explain it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use gridrun::internal::Threads;

use crate::inputs::{Dice, Draft, plan};
use crate::mistakes::sift::{self, SMALL};
use crate::outcome::Result;
use crate::process::{Limits, Runner};
use crate::trial::{Court, Test, Trial};
use crate::{Note, Options, Outcome, Subject, Tongue, Verdict, build, explain, shrink};

/// Shrinking gets the time of this many runs, within these bounds.
const SHRINK_RUNS: u32 = 200;
const SHRINK_TIME: (Duration, Duration) = (Duration::from_millis(1500), Duration::from_secs(12));

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Stage {
    Sifted,
    Small,
    Medium,
    Large,
    Shrinking,
}

impl Stage {
    /// For a progress bar.
    pub fn name(self, tongue: Tongue) -> &'static str {
        match self {
            Self::Sifted => tongue.pick("telling cases", "까다로운 입력"),
            Self::Small => tongue.pick("small cases", "작은 입력"),
            Self::Medium => tongue.pick("medium cases", "중간 입력"),
            Self::Large => tongue.pick("largest cases", "큰 입력"),
            Self::Shrinking => tongue.pick("shrinking", "줄이는 중"),
        }
    }
}

/// Judges a program. Every process that it starts has ended when it returns.
pub fn judge(subject: Subject<'_>, options: &Options<'_>) -> Result<Outcome> {
    let runner = &Runner::new(options.memory_limit, options.must_stop)?;
    let mut outcome = Outcome {
        verdict: Verdict::CompileError,
        cases: 0,
        seed: options.seed,
        time_limit: Duration::ZERO,
        memory_limit: options.memory_limit,
        failure: None,
        notes: Vec::new(),
    };
    let Some(program) = &build::build(subject, options, runner, &mut outcome.notes)? else {
        return Ok(outcome);
    };
    outcome.time_limit = program.time_limit;
    let (start, limits) = (
        Instant::now(),
        Limits {
            time: program.time_limit,
            memory: options.memory_limit,
        },
    );
    let court = Court {
        options,
        runner,
        program,
        limits,
        threads: options.threads,
    };
    (options.progress)(Stage::Sifted, 0, 1);
    let sifted = sift::telling_cases(options.problem, options.seed);
    let Some(trial) = find_failure(court, &sifted, start, &mut outcome)? else {
        return Ok(Outcome {
            verdict: Verdict::Accepted,
            ..outcome
        });
    };
    let left = (start + options.budget * 7 / 10)
        .saturating_duration_since(Instant::now())
        .max(options.budget / 10);
    let time = (runner.quickest_run() * SHRINK_RUNS)
        .clamp(SHRINK_TIME.0, SHRINK_TIME.1)
        .min(left);
    let trial = smallest(court, trial, Instant::now() + time)?;
    outcome.notes.extend(explain::notes(
        court,
        &trial,
        &sifted,
        Instant::now() + options.budget / 5,
    )?);
    Ok(Outcome {
        verdict: trial.verdict,
        failure: Some(trial.into_counterexample()),
        ..outcome
    })
}

fn find_failure(
    court: Court<'_>,
    sifted: &[Draft],
    start: Instant,
    outcome: &mut Outcome,
) -> Result<Option<Trial>> {
    let (problem, dice) = (court.options.problem, &mut Dice::new(court.options.seed));
    // Each stage ends at a share of the budget, so that a slow starter still meets large inputs.
    let stages = [
        (Stage::Sifted, 50, Vec::new()),
        (Stage::Small, 30, plan::small(problem, dice)),
        (Stage::Medium, 40, plan::medium(problem, dice)),
        (Stage::Large, 85, plan::large(problem, dice)),
    ];
    for (stage, percent, recipes) in stages {
        let count = if stage == Stage::Sifted {
            sifted.len()
        } else {
            recipes.len()
        };
        let make = |index: usize| {
            Test::new(
                problem,
                recipes.get(index).map_or_else(
                    || vec![sifted[index].clone()],
                    |recipe| recipe.cases(problem),
                ),
            )
        };
        let deadline = (start + court.options.budget * percent / 100)
            .max(Instant::now() + court.options.budget / 16);
        let (mut next, before) = (0, outcome.cases);
        loop {
            let (passed, found) = court.first(
                stage,
                count - next,
                deadline,
                |index| make(next + index),
                |verdict| verdict != Verdict::Accepted,
            )?;
            outcome.cases += passed;
            let Some((index, mut trial)) = found else {
                break;
            };
            outcome.cases += 1;
            if trial.verdict == Verdict::TimeLimit {
                // Other runs may have slowed it.
                trial = court.hear(trial.test)?;
            }
            if trial.verdict != Verdict::Accepted {
                return Ok(Some(trial));
            }
            next += index + 1;
        }
        if stage == Stage::Large && outcome.cases - before < count {
            outcome.notes.push(Note::BudgetSpent);
        }
    }
    // However small the budget, a verdict rests on at least one run.
    let last_resort = sifted
        .iter()
        .filter(|_| outcome.cases == 0)
        .find_map(|draft| Test::new(problem, vec![draft.clone()]));
    let trial = last_resort.map(|test| court.hear(test)).transpose()?;
    outcome.cases += usize::from(trial.is_some());
    Ok(trial.filter(|trial| trial.verdict != Verdict::Accepted))
}

/// Shrinks the input, keeping it valid and its verdict the same.
fn smallest(court: Court<'_>, mut best: Trial, deadline: Instant) -> Result<Trial> {
    let (problem, verdict, Limits { time, memory }) =
        (court.options.problem, best.verdict, court.limits);
    // An input that only just passes a limit might not fail again, so these have to pass it well.
    let deadline = if verdict == Verdict::TimeLimit {
        deadline.checked_sub(time * 5 / 4).unwrap_or(deadline)
    } else {
        deadline
    };
    let court = match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit if best.test.cells() <= SMALL => return Ok(best),
        Verdict::TimeLimit => Court {
            limits: Limits {
                time: time * 5 / 4,
                memory,
            },
            threads: Threads::ONE,
            ..court
        },
        Verdict::MemoryLimit => Court {
            limits: Limits {
                time,
                memory: memory * 5 / 4,
            },
            ..court
        },
        _ => court,
    };
    // Different edits often give the same input, and each is worth one run.
    let (hasher, mut passed) = (RandomState::new(), HashSet::new());
    shrink::shrink(
        problem,
        best.test.drafts.clone(),
        |cases, edits| -> Result<_> {
            let hashes: Vec<OnceLock<u64>> = edits.iter().map(|_| OnceLock::new()).collect();
            let make = |index: usize| {
                let edited = edits[index].apply(problem, cases)?;
                let is_new =
                    !passed.contains(hashes[index].get_or_init(|| hasher.hash_one(&edited)));
                Test::new(problem, is_new.then_some(edited)?)
            };
            let (_, found) =
                court.first(Stage::Shrinking, edits.len(), deadline, make, |other| {
                    other == verdict
                })?;
            Ok(found.map(|(index, trial)| {
                passed.extend(
                    hashes[..index]
                        .iter()
                        .filter_map(|hash| hash.get().copied()),
                );
                best = trial;
                (index, best.test.drafts.clone())
            }))
        },
    )?;
    Ok(best)
}
