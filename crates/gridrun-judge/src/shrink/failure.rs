//! Shrinks the input on which a submission failed, by running the submission.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::time::Duration;

use super::{Edit, Reduction, shrink};
use crate::inputs::{Draft, total_cells};
use crate::test::{Test, TestResult};
use crate::tester::{Suite, Tester};
use crate::{Phase, SMALL_CELLS, Submission, Verdict};

/// An input that only just breaks a limit might not do so again. So a smaller one has to break a
/// limit that is higher by this much.
const MARGIN_PERCENT: u32 = 25;

/// Every smaller input is valid, and has the same verdict.
pub fn shrink_failure<S: Submission>(
    tester: &Tester<'_, S>,
    failure: TestResult,
    mut deadline: Duration,
) -> Result<TestResult, S::Error> {
    let is_small = total_cells(&failure.test.drafts) <= SMALL_CELLS;
    let mut tester = tester.clone();
    match failure.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit if is_small => return Ok(failure),
        Verdict::TimeLimit => {
            tester.limits.time += tester.limits.time * MARGIN_PERCENT / 100;
            // Runs side by side would slow each other.
            tester.is_parallel = false;
            // A run that starts just before the deadline takes the whole limit.
            deadline = deadline.saturating_sub(tester.limits.time);
        }
        Verdict::MemoryLimit => {
            tester.limits.memory += tester.limits.memory * u64::from(MARGIN_PERCENT) / 100;
        }
        _ => (),
    }

    let problem = tester.problem;
    let drafts = failure.test.drafts.clone();
    let mut shrinker = Shrinker {
        tester,
        deadline,
        smallest: failure,
        hasher: RandomState::new(),
        tried: HashSet::new(),
    };
    shrink(problem, drafts, |drafts, edits| {
        shrinker.first_failing(drafts, edits)
    })?;
    Ok(shrinker.smallest)
}

struct Shrinker<'a, S> {
    tester: Tester<'a, S>,
    deadline: Duration,
    smallest: TestResult,
    hasher: RandomState,
    /// The hashes of inputs that were of no use. Different edits often give the same input.
    tried: HashSet<u64>,
}

impl<S: Submission> Shrinker<'_, S> {
    fn first_failing(
        &mut self,
        drafts: &[Draft],
        edits: &[Edit],
    ) -> Result<Option<Reduction>, S::Error> {
        let problem = self.tester.problem;
        let hashes = vec![OnceLock::new(); edits.len()];
        let make_test = |index: usize| {
            let edited = edits[index].apply(problem, drafts)?;
            let hash = hashes[index].get_or_init(|| self.hasher.hash_one(&edited));
            if self.tried.contains(hash) {
                return None;
            }
            Test::new(problem, edited)
        };
        let suite = Suite {
            phase: Phase::Shrinking,
            indices: 0..edits.len(),
            make_test: &make_test,
            deadline: self.deadline,
        };
        let sought = self.smallest.verdict;
        let findings = self
            .tester
            .find_first(&suite, |verdict| verdict == sought)?;
        let Some((edit_index, result)) = findings.first else {
            return Ok(None);
        };
        // Which of the later edits were run depends on the threads, so those are forgotten.
        let earlier = hashes[..edit_index].iter().filter_map(OnceLock::get);
        self.tried.extend(earlier);
        self.smallest = result;
        Ok(Some(Reduction {
            edit_index,
            drafts: self.smallest.test.drafts.clone(),
        }))
    }
}
