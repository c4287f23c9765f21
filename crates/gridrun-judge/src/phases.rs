//! Looks for a failure: on the sifted cases first, and then on ever larger inputs.

use crate::inputs::{Draft, Rng};
use crate::test::{Test, TestResult};
use crate::tester::{Suite, Tester};
use crate::time_shares::TimeShares;
use crate::{Note, Outcome, Phase, Submission, Verdict, schedule};

/// Each phase ends when this much of the budget is spent, so that a slow starter still meets large
/// inputs. The sifted cases tell the most, so they may use up the next two phases' time.
const SIFTED_END_PERCENT: u32 = 50;
const SMALL_END_PERCENT: u32 = 30;
const MEDIUM_END_PERCENT: u32 = 40;
const LARGE_END_PERCENT: u32 = 85;

/// Counts the tests in `outcome`, and notes there if the budget was too small.
pub fn find_failure<S: Submission>(
    tester: &Tester<'_, S>,
    time_shares: &TimeShares,
    sifted: &[Draft],
    outcome: &mut Outcome,
) -> Result<Option<TestResult>, S::Error> {
    let problem = tester.problem;
    let suite = Suite {
        phase: Phase::Sifted,
        indices: 0..sifted.len(),
        make_test: &|index| Test::of_draft(problem, &sifted[index]),
        deadline: time_shares.end_of_phase(tester.now(), SIFTED_END_PERCENT),
    };
    if let Some(failure) = run_phase(tester, suite, &mut outcome.tests_run)? {
        return Ok(Some(failure));
    }

    let mut rng = Rng::new(outcome.seed);
    let small = schedule::small(problem, &mut rng);
    let medium = schedule::medium(problem, &mut rng);
    let large = schedule::large(problem, &mut rng);
    for (phase, recipes, end_percent) in [
        (Phase::Small, small, SMALL_END_PERCENT),
        (Phase::Medium, medium, MEDIUM_END_PERCENT),
        (Phase::Large, large, LARGE_END_PERCENT),
    ] {
        let suite = Suite {
            phase,
            indices: 0..recipes.len(),
            make_test: &|index| Test::new(problem, recipes[index].drafts(problem)),
            deadline: time_shares.end_of_phase(tester.now(), end_percent),
        };
        let run_before = outcome.tests_run;
        if let Some(failure) = run_phase(tester, suite, &mut outcome.tests_run)? {
            return Ok(Some(failure));
        }
        if phase == Phase::Large && outcome.tests_run - run_before < recipes.len() {
            outcome.notes.push(Note::BudgetSpent);
        }
    }

    // However small the budget, a verdict rests on at least one run.
    if outcome.tests_run == 0
        && let Some(draft) = sifted.first()
        && let Some(test) = Test::of_draft(problem, draft)
    {
        outcome.tests_run += 1;
        let result = tester.run(test)?;
        if result.verdict != Verdict::Accepted {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn run_phase<S: Submission>(
    tester: &Tester<'_, S>,
    mut suite: Suite<'_>,
    tests_run: &mut usize,
) -> Result<Option<TestResult>, S::Error> {
    loop {
        let findings = tester.find_first_failure(&suite)?;
        *tests_run += findings.others;
        let Some((index, mut result)) = findings.first else {
            return Ok(None);
        };
        *tests_run += 1;
        if result.verdict == Verdict::TimeLimit {
            // Other runs may have slowed it, so it runs again alone.
            result = tester.run(result.test)?;
        }
        if result.verdict != Verdict::Accepted {
            return Ok(Some(result));
        }
        suite.indices.start = index + 1;
    }
}
