use gridrun_contests::{Case, StepsError};
use serde::Serialize;

use crate::{Mistake, ResourceLimits};

/// The most lines and columns of an input that is printed.
const SCREEN_LINES: usize = 32;
const SCREEN_COLUMNS: usize = 50;

/// What the judge found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

/// A verdict, and all that supports it.
#[derive(Debug)]
pub struct Outcome {
    /// The verdict.
    pub verdict: Verdict,
    /// How many inputs were run up to the verdict, the failing one included.
    pub tests_run: usize,
    /// The seed that picked them.
    pub seed: u64,
    /// What one run was allowed.
    pub limits: ResourceLimits,
    /// Present if a test failed.
    pub failure: Option<Counterexample>,
    /// What else the author should know.
    pub notes: Vec<Note>,
}

impl Outcome {
    /// A verdict for which no test has run, such as a compile error.
    pub fn new(verdict: Verdict, seed: u64, limits: ResourceLimits) -> Self {
        Self {
            verdict,
            tests_run: 0,
            seed,
            limits,
            failure: None,
            notes: Vec::new(),
        }
    }

    /// The wrong rule that the program's answers match, if there is just one.
    pub fn mistake(&self) -> Option<&'static Mistake> {
        self.notes.iter().find_map(|note| match note {
            Note::LikelyMistake { mistake, .. } => Some(*mistake),
            _ => None,
        })
    }
}

/// A valid input on which the program fails.
#[derive(Debug)]
pub struct Counterexample {
    /// Its text.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The program's output; only its start, if it had no end.
    pub actual: String,
    /// Its cases.
    pub cases: Vec<Case>,
    /// The first of them that is answered wrongly, from 0.
    pub failing_case: usize,
}

impl Counterexample {
    /// Whether it is small enough to print.
    pub fn fits_a_screen(&self) -> bool {
        self.input.lines().count() <= SCREEN_LINES
            && self.input.lines().all(|line| line.len() <= SCREEN_COLUMNS)
    }
}

/// A remark on a verdict. Those about the build come from whoever built the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// What the compiler said.
    CompilerSaid(String),
    /// The compiler was stopped at these limits.
    CompilerStopped(ResourceLimits),
    /// The usual standard or edition failed, and this one built.
    BuiltAs(&'static str),
    /// The program's answers match a wrong rule.
    LikelyMistake {
        /// The rule.
        mistake: &'static Mistake,
        /// On how many inputs they were compared.
        inputs: usize,
    },
    /// The right answer is there, with other text round it.
    ExtraText,
    /// There is no way, and this word is not what was printed.
    NoWayWord(&'static str),
    /// The output is not a right route, for this reason.
    BadRoute(StepsError),
    /// Each case is answered rightly when it comes alone.
    LeftOverState,
    /// The program reads this file and not standard input.
    ReadsFile(String),
    /// It was stopped for printing too much.
    EndlessOutput,
    /// It failed by itself.
    Crashed {
        /// How it ended.
        status: String,
        /// The start of its standard error.
        stderr: String,
    },
    /// It recursed past its stack.
    DeepRecursion,
    /// All smaller inputs passed, and this one is large.
    OnlyWhenLarge,
    /// The budget ran out before the largest inputs were done.
    BudgetSpent,
}
