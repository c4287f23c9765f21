//! One input with its right output, and the verdict on one run of it.

use gridrun::Searcher;
use gridrun_contests::{Case, Cases, Problem, StepsError, Wording, validate};
use gridrun_formats::Input;

use crate::inputs::{Draft, input_text};
use crate::{Counterexample, Run, Termination, Verdict};

/// What runtimes say when memory is refused.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];
const BYTE_ORDER_MARK: char = '\u{feff}';

/// An input that the contest's own validator and reader have passed, with its right output.
pub struct Test {
    pub drafts: Vec<Draft>,
    pub input: String,
    pub expected: String,
    problem: &'static Problem,
    cases: Vec<Case>,
}

/// Why an output is wrong.
pub enum Mismatch {
    /// It is not the expected text.
    Text,
    /// It has the form of a route, where any safe one is right, but it is not a safe one.
    Route(StepsError),
}

impl Test {
    /// `None` if the input is not valid.
    pub fn new(problem: &'static Problem, drafts: Vec<Draft>) -> Option<Self> {
        let input = input_text(problem, &drafts);
        let mut searcher = Searcher::new().threads(1);
        if !is_valid_text(problem, &input, &mut searcher) {
            return None;
        }
        let cases = read_cases(problem, &input)?;
        let mut expected = String::new();
        for case in &cases {
            expected += &problem.expected_output(&mut searcher, case).ok()?;
        }
        Some(Self {
            drafts,
            input,
            expected,
            problem,
            cases,
        })
    }

    /// A test of one case.
    pub fn of_draft(problem: &'static Problem, draft: &Draft) -> Option<Self> {
        Self::new(problem, vec![draft.clone()])
    }

    pub fn check(&self, output: &str) -> Result<(), Mismatch> {
        let wants_steps = self.problem.output.wording == Wording::YesAndSteps;
        if wants_steps && self.expected.starts_with("YES") {
            self.check_steps(output)
        } else if significant_lines(output).eq(significant_lines(&self.expected)) {
            Ok(())
        } else {
            Err(Mismatch::Text)
        }
    }

    fn check_steps(&self, output: &str) -> Result<(), Mismatch> {
        let words: Vec<&str> = output.split_whitespace().collect();
        let checked = match words[..] {
            ["YES", count] => self.cases[0].check_steps(count, ""),
            ["YES", count, letters] => self.cases[0].check_steps(count, letters),
            _ => return Err(Mismatch::Text),
        };
        checked.map_err(Mismatch::Route)
    }

    pub fn verdict(&self, run: &Run) -> Verdict {
        match run.termination {
            Termination::Finished if self.check(&run.stdout).is_ok() => Verdict::Accepted,
            Termination::Finished | Termination::OutputLimit => Verdict::WrongAnswer,
            Termination::Crashed(_) if run.stderr_mentions(&OUT_OF_MEMORY) => Verdict::MemoryLimit,
            Termination::Crashed(_) => Verdict::RuntimeError,
            Termination::MemoryLimit => Verdict::MemoryLimit,
            // Nobody looks at the verdict of a run that was cancelled.
            Termination::TimeLimit | Termination::Cancelled => Verdict::TimeLimit,
        }
    }
}

pub struct TestResult {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl TestResult {
    pub fn into_counterexample(self) -> Counterexample {
        let test = self.test;
        // Where an input has several cases, each one's answer is a line.
        let right_lines = significant_lines(&test.expected)
            .zip(significant_lines(&self.run.stdout))
            .take_while(|(expected, actual)| expected == actual)
            .count();
        Counterexample {
            failing_case: right_lines.min(test.cases.len() - 1),
            input: test.input,
            expected: test.expected,
            actual: self.run.stdout,
            cases: test.cases,
        }
    }
}

/// Whether an input of this one case keeps to the contest's limits and promises.
pub fn is_valid(problem: &'static Problem, draft: &Draft, searcher: &mut Searcher) -> bool {
    let text = input_text(problem, std::slice::from_ref(draft));
    is_valid_text(problem, &text, searcher)
}

fn is_valid_text(problem: &'static Problem, text: &str, searcher: &mut Searcher) -> bool {
    Input::from_bytes(text.as_bytes())
        .is_ok_and(|mut input| validate(problem, &mut input, searcher).breaches.is_empty())
}

fn read_cases(problem: &'static Problem, text: &str) -> Option<Vec<Case>> {
    let mut input = Input::from_bytes(text.as_bytes()).ok()?;
    let mut reader = Cases::new(problem, &mut input).ok()?;
    let mut cases = Vec::new();
    while let Some(case) = reader.next_case().ok()? {
        cases.push(case);
    }
    Some(cases)
}

/// Space at the ends of a line, and empty lines, do not count.
fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    output
        .trim_start_matches(BYTE_ORDER_MARK)
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
}
