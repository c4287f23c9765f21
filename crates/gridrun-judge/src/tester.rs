//! Runs a submission on tests, one alone or many at a time.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridrun_contests::Problem;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::test::{Test, TestResult};
use crate::{Options, Phase, ResourceLimits, Run, RunRequest, Submission, Termination, Verdict};

pub struct Tester<'a, S> {
    pub submission: &'a S,
    pub problem: &'static Problem,
    pub limits: ResourceLimits,
    /// Whether a suite's tests may run side by side.
    pub is_parallel: bool,
    progress: &'a (dyn Fn(Phase, usize, usize) + Sync),
    quickest_run: Arc<Mutex<Duration>>,
}

/// Numbered tests, each of which is made only when its turn comes.
pub struct Suite<'a> {
    pub phase: Phase,
    pub indices: Range<usize>,
    /// `None` for one that is to be skipped.
    pub make_test: &'a (dyn Fn(usize) -> Option<Test> + Sync),
    /// No run starts after this.
    pub deadline: Duration,
}

/// What a search of a suite found.
pub struct Findings {
    /// The first test with a verdict that was sought, and its index.
    pub first: Option<(usize, TestResult)>,
    /// How many tests ran before it; or in all, if there is none.
    pub others: usize,
}

/// What became of one test of a suite.
enum Turn<E> {
    Skipped,
    NotSought,
    Sought(Box<TestResult>),
    Error(E),
}

// A derive would ask for `S: Clone`.
impl<S> Clone for Tester<'_, S> {
    fn clone(&self) -> Self {
        Self {
            quickest_run: Arc::clone(&self.quickest_run),
            ..*self
        }
    }
}

impl<'a, S: Submission> Tester<'a, S> {
    pub fn new(submission: &'a S, options: &Options<'a>) -> Self {
        Self {
            submission,
            problem: options.problem,
            limits: options.limits,
            is_parallel: true,
            progress: options.progress,
            quickest_run: Arc::new(Mutex::new(Duration::MAX)),
        }
    }

    pub fn now(&self) -> Duration {
        self.submission.now()
    }

    /// The shortest whole run so far: about what it costs to start the program.
    pub fn quickest_run(&self) -> Duration {
        *self.lock_quickest_run()
    }

    fn lock_quickest_run(&self) -> MutexGuard<'_, Duration> {
        let lock = self.quickest_run.lock();
        lock.unwrap_or_else(PoisonError::into_inner)
    }

    pub fn run(&self, test: Test) -> Result<TestResult, S::Error> {
        self.run_until_cancelled(test, &|| false)
    }

    /// The verdict when the input also lies in a file of this name.
    pub fn verdict_with_file(&self, test: &Test, name: &str) -> Result<Verdict, S::Error> {
        let run = self.timed_run(test, Some(name), &|| false)?;
        Ok(test.verdict(&run))
    }

    fn run_until_cancelled(
        &self,
        test: Test,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<TestResult, S::Error> {
        let run = self.timed_run(&test, None, is_cancelled)?;
        let verdict = test.verdict(&run);
        Ok(TestResult { test, run, verdict })
    }

    fn timed_run(
        &self,
        test: &Test,
        input_file: Option<&str>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, S::Error> {
        let start = self.now();
        let run = self.submission.run(RunRequest {
            input: &test.input,
            input_file,
            limits: self.limits,
            is_cancelled,
        })?;
        if run.termination != Termination::Cancelled {
            let time = self.now().saturating_sub(start);
            let mut quickest = self.lock_quickest_run();
            *quickest = time.min(*quickest);
        }
        Ok(run)
    }

    /// Finds the first test in the suite's order that is not accepted.
    pub fn find_first_failure(&self, suite: &Suite<'_>) -> Result<Findings, S::Error> {
        self.find_first(suite, |verdict| verdict != Verdict::Accepted)
    }

    /// Finds the first test in the suite's order whose verdict `is_sought`. Unless the deadline
    /// comes first, the findings are the same for any number of threads.
    pub fn find_first(
        &self,
        suite: &Suite<'_>,
        is_sought: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Findings, S::Error> {
        // The tests after this index no longer matter.
        let last_needed = AtomicUsize::new(usize::MAX);
        let take_turn = |index: usize| {
            let is_cancelled = || index > last_needed.load(Ordering::SeqCst);
            let turn = self.take_turn(suite, index, &is_sought, &is_cancelled);
            if matches!(turn, Turn::Sought(_) | Turn::Error(_)) {
                last_needed.fetch_min(index, Ordering::SeqCst);
            }
            (index, turn)
        };
        let indices = suite.indices.clone();
        let mut turns: Vec<_> = if self.is_parallel {
            // A bridge hands the tests out in order. Splitting the range would spend the time on
            // late tests while early ones wait.
            indices.par_bridge().map(take_turn).collect()
        } else {
            indices.map(take_turn).collect()
        };
        turns.sort_by_key(|&(index, _)| index);

        let mut findings = Findings {
            first: None,
            others: 0,
        };
        for (index, turn) in turns {
            match turn {
                Turn::Skipped => (),
                Turn::NotSought => findings.others += 1,
                Turn::Sought(result) => {
                    findings.first = Some((index, *result));
                    break;
                }
                Turn::Error(error) => return Err(error),
            }
        }
        Ok(findings)
    }

    fn take_turn(
        &self,
        suite: &Suite<'_>,
        index: usize,
        is_sought: &dyn Fn(Verdict) -> bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Turn<S::Error> {
        if is_cancelled() || self.now() >= suite.deadline {
            return Turn::Skipped;
        }
        (self.progress)(suite.phase, index, suite.indices.end);
        let Some(test) = (suite.make_test)(index) else {
            return Turn::Skipped;
        };
        match self.run_until_cancelled(test, is_cancelled) {
            Ok(result) if is_sought(result.verdict) => Turn::Sought(Box::new(result)),
            Ok(_) => Turn::NotSought,
            Err(error) => Turn::Error(error),
        }
    }
}
