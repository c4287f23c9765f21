//! One run of the program on one input, and its verdict.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use gridrun::Searcher;
use gridrun::internal::Threads;
use gridrun_contests::{Case, Cases, Problem, Wording, validate};
use gridrun_formats::Input;

use crate::build::Program;
use crate::inputs::{self, Draft};
use crate::outcome::Result;
use crate::process::{End, Limits, Run, Runner};
use crate::{Counterexample, Options, Stage, Verdict};

/// What runtimes say when memory is refused.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

pub fn is_valid(problem: &'static Problem, draft: &Draft, searcher: &mut Searcher) -> bool {
    is_valid_text(
        problem,
        &inputs::text(problem, std::slice::from_ref(draft)),
        searcher,
    )
}

fn is_valid_text(problem: &'static Problem, text: &str, searcher: &mut Searcher) -> bool {
    Input::from_bytes(text.as_bytes())
        .is_ok_and(|mut input| validate(problem, &mut input, searcher).breaches.is_empty())
}

/// An input that the contest's own validator and reader have passed, with its answer.
pub struct Test {
    pub drafts: Vec<Draft>,
    pub input: String,
    pub expected: String,
    cases: Vec<Case>,
}

impl Test {
    /// `None` if the input is not valid.
    pub fn new(problem: &'static Problem, drafts: Vec<Draft>) -> Option<Self> {
        let (input, searcher) = (
            inputs::text(problem, &drafts),
            &mut Searcher::new().threads(1),
        );
        is_valid_text(problem, &input, searcher).then_some(())?;
        let mut reader = Input::from_bytes(input.as_bytes()).ok()?;
        let mut reader = Cases::new(problem, &mut reader).ok()?;
        let cases: Vec<Case> = std::iter::from_fn(|| reader.next_case().ok()?).collect();
        let expected = cases
            .iter()
            .map(|case| problem.expected_output(searcher, case).ok())
            .collect::<Option<_>>()?;
        Some(Self {
            drafts,
            input: input.clone(),
            expected,
            cases,
        })
    }

    pub fn cells(&self) -> usize {
        self.drafts.iter().map(|draft| draft.cells.len()).sum()
    }

    /// `Err` if the output is wrong, with a reason where the route in it is at fault.
    pub fn check(&self, problem: &Problem, output: &str) -> Result<(), Option<String>> {
        if problem.output.wording == Wording::YesAndSteps && self.expected.starts_with("YES") {
            return match output.split_whitespace().collect::<Vec<_>>()[..] {
                ["YES", count] => self.cases[0]
                    .check_steps(count, "")
                    .map_err(|error| Some(error.to_string())),
                ["YES", count, letters] => self.cases[0]
                    .check_steps(count, letters)
                    .map_err(|error| Some(error.to_string())),
                _ => Err(None),
            };
        }
        if lines(output).eq(lines(&self.expected)) {
            Ok(())
        } else {
            Err(None)
        }
    }
}

/// Space at the ends of a line, and empty lines, do not count.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output
        .trim_start_matches('\u{feff}')
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
}

pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    pub fn into_counterexample(self) -> Counterexample {
        let Test {
            input,
            expected,
            cases,
            ..
        } = self.test;
        let right = lines(&expected)
            .zip(lines(&self.run.stdout))
            .take_while(|(expected, actual)| expected == actual)
            .count();
        Counterexample {
            failing_case: right.min(cases.len() - 1),
            input,
            expected,
            actual: self.run.stdout,
            cases,
        }
    }
}

/// All that a trial needs.
#[derive(Clone, Copy)]
pub struct Court<'a> {
    pub options: &'a Options<'a>,
    pub runner: &'a Runner<'a>,
    pub program: &'a Program,
    pub limits: Limits,
    pub threads: Threads,
}

impl Court<'_> {
    pub fn hear(self, test: Test) -> Result<Trial> {
        self.hear_unless(test, None, &|| false)
    }

    /// `local_file` is a name under which the input also lies in the program's folder.
    pub fn hear_unless(
        self,
        test: Test,
        local_file: Option<&str>,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Trial> {
        let limits = Limits {
            memory: self.limits.memory + self.program.runtime_memory,
            ..self.limits
        };
        let run = self.runner.run(
            &self.program.launch,
            &test.input,
            local_file,
            limits,
            is_moot,
        )?;
        let verdict = match run.end {
            End::Time | End::Moot => Verdict::TimeLimit,
            End::Memory => Verdict::MemoryLimit,
            End::Output => Verdict::WrongAnswer,
            End::Exited(status) if status.success() => {
                match test.check(self.options.problem, &run.stdout) {
                    Ok(()) => Verdict::Accepted,
                    Err(_) => Verdict::WrongAnswer,
                }
            }
            End::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) => {
                Verdict::MemoryLimit
            }
            End::Exited(_) => Verdict::RuntimeError,
        };
        Ok(Trial { test, run, verdict })
    }

    /// Runs the inputs that `make` gives, several at once, and finds the first in their order whose
    /// verdict `is_sought`. No run starts after the deadline. It also tells how many came before.
    pub fn first(
        self,
        stage: Stage,
        count: usize,
        deadline: Instant,
        make: impl Fn(usize) -> Option<Test> + Sync,
        is_sought: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<(usize, Option<(usize, Trial)>)> {
        let lowest = AtomicUsize::new(usize::MAX);
        let results = self.threads.map(
            0..count,
            || (),
            |(), index| {
                let is_moot = || lowest.load(Ordering::SeqCst) < index;
                if is_moot() || Instant::now() >= deadline {
                    return Ok(None);
                }
                (self.options.progress)(stage, index, count);
                let Some(test) = make(index) else {
                    return Ok(None);
                };
                let heard = self
                    .hear_unless(test, None, &is_moot)
                    .map(|trial| Some(Some(trial).filter(|trial| is_sought(trial.verdict))));
                if !matches!(heard, Ok(Some(None))) {
                    lowest.fetch_min(index, Ordering::SeqCst);
                }
                heard
            },
        );
        let mut passed = 0;
        for (index, result) in results.into_iter().enumerate() {
            match result? {
                Some(Some(trial)) => return Ok((passed, Some((index, trial)))),
                Some(None) => passed += 1,
                None => (),
            }
        }
        Ok((passed, None))
    }
}
