//! Finds a failure, shrinks it and explains it.

use std::time::Duration;

use super::phases::Search;
use super::{Contest, sift};
use crate::inputs::Draft;
use crate::shrink::{self, DraftEditor};
use crate::stop::Result;
use crate::tester::Tester;
use crate::{Outcome, Phase, explain};

/// Shrinking gets the time of this many runs, within the two bounds.
const SHRINK_RUNS: u32 = 200;
const SHORTEST_SHRINK: Duration = Duration::from_millis(1500);
const LONGEST_SHRINK: Duration = Duration::from_secs(12);

impl Contest<'_> {
    pub(crate) fn judge(self, tester: &Tester<'_>) -> Result<Outcome> {
        (tester.options.progress)(Phase::Sifted, 0, 1);
        let sifted = sift::telling_cases(self.problem, tester.options.seed);
        let mut search = Search::new(self, tester);
        let Some((phase, mut failure)) = search.find_failure(&sifted)? else {
            return tester.outcome(search.tests_run, Vec::new());
        };

        // The open maps come in rising size, so the first past a limit is about the smallest.
        let notes = if phase == Phase::Open && failure.is_past_a_limit() {
            explain::of_explosion(self, tester, &failure)?
        } else {
            let wanted = tester.quickest_run().saturating_mul(SHRINK_RUNS);
            let deadline = tester
                .budget()
                .end_of_shrinking(wanted.clamp(SHORTEST_SHRINK, LONGEST_SHRINK));
            let drafts = failure.test.drafts.clone();
            let make_test = |drafts: &Vec<Draft>| self.test(drafts.clone(), tester.budget());
            let first = failure;
            failure = shrink::shrink_failure(
                tester,
                first.clone(),
                &DraftEditor(self.problem),
                drafts,
                &make_test,
                deadline,
            )?;
            explain::of_contest(self, tester, &first, &failure, &sifted)?
        };
        Ok(Outcome::of_failure(
            failure,
            search.tests_run,
            notes,
            tester.options,
        ))
    }
}
