//! Finds the smallest input on which a program fails, and the likely mistake. Internal to gridrun:
//! nothing here is stable.
//!
//! [`judge`] reaches the program, and the clock, only through a [`Submission`]. `inputs` makes
//! cases and `mistakes` models wrong rules. `sift` and `schedule` pick the tests, `phases` runs
//! them, `shrink` makes the failure small, `explain` names it, and [`report`] words it.

mod explain;
mod inputs;
mod locale;
mod mistakes;
mod options;
mod outcome;
mod phases;
pub mod report;
mod schedule;
mod shrink;
mod sift;
mod submission;
mod test;
mod tester;
mod time_shares;

pub use inputs::{FAMILIES, Family, Rng, SizeError, generate};
pub use locale::{Locale, Phrase};
pub use mistakes::Mistake;
pub use options::{Options, Phase, default_time_limit};
pub use outcome::{Counterexample, Note, Outcome, Verdict};
pub use submission::{ResourceLimits, Run, RunRequest, Submission, Termination};

use tester::Tester;
use time_shares::TimeShares;

/// A case of up to this many cells can be checked by hand.
const SMALL_CELLS: usize = 30;

/// Judges a submission, on rayon's threads. The only errors are the submission's own.
pub fn judge<S: Submission>(submission: &S, options: &Options<'_>) -> Result<Outcome, S::Error> {
    let tester = Tester::new(submission, options);
    let time_shares = TimeShares::new(tester.now(), options.budget);
    let mut outcome = Outcome::new(Verdict::Accepted, options.seed, options.limits);

    (options.progress)(Phase::Sifted, 0, 1);
    let sifted = sift::telling_cases(options.problem, options.seed);
    let Some(failure) = phases::find_failure(&tester, &time_shares, &sifted, &mut outcome)? else {
        return Ok(outcome);
    };

    let deadline = time_shares.end_of_shrinking(tester.now(), tester.quickest_run());
    let failure = shrink::shrink_failure(&tester, failure, deadline)?;

    let deadline = time_shares.end_of_explaining(tester.now());
    let notes = explain::notes(&tester, &failure, &sifted, deadline)?;

    outcome.notes.extend(notes);
    outcome.verdict = failure.verdict;
    outcome.failure = Some(failure.into_counterexample());
    Ok(outcome)
}
